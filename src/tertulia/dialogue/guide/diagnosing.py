"""A diagnosis, turn by turn: tell a complaint from a purchase, ask, and narrow down."""

from dataclasses import replace

from tertulia.core.presets.guide import Cause, Guide
from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.context import catalogue_of, tool_context
from tertulia.dialogue.guide.explaining import conclude, guide_excerpt, remedy_for, told
from tertulia.dialogue.guide.hunches import broadest, hunch
from tertulia.dialogue.guide.signs import Hearing, is_an_answer, is_unsure, updated
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.tools.diagnosis import Case, Verdict, diagnose
from tertulia.tools.evidence import Remark, Report, Several, Statement

_MOST_NAMED = 2
_LONGEST_PRODUCT_NAME = 5
_SET_ASIDE = ("chitchat.identity", "chitchat.farewell", "chitchat.joke", "feedback.positive")


def diagnosis(turn: Turn) -> Move | None:
    """Answer a message that reports a problem, answers the guide's question or asks about its conclusion."""
    guide, case = turn.desk.character.guide, turn.state.case
    if not guide or not turn.desk.may_use(diagnose):
        return _photo(turn) if turn.request.image else None
    hearing = Hearing(f"{turn.message.core}. {turn.photo}", guide)
    if (cause := hearing.cause()) and not (case and case.pending and is_an_answer(case, hearing, guide)):
        return _named(turn, guide, cause, hearing)
    if case and case.pending is not None and _goes_on(turn, guide, case, hearing):
        is_impatient = pattern("what_to_do").search(hearing.text) is not None
        return _step(turn, guide, updated(case, hearing, guide), hearing, asks=not is_impatient)
    if case and case.cause and (move := _afterwards(turn, guide, case, hearing)):
        return move
    if _is_a_complaint(turn, guide, hearing):
        paused = case if case and not case.cause else Case()
        return _step(turn, guide, updated(paused, hearing, guide), hearing)
    return _photo(turn) if turn.request.image else None


def resumed(turn: Turn, move: Move) -> Move:
    """After answering an interruption, ask the guide's question again. If the customer has moved on, let it rest."""
    guide, case = turn.desk.character.guide, move.state.case
    if not guide or not case or case.pending is None:
        return move
    if move.state.search != turn.state.search or move.state.offer or move.intent in ("feedback", "chitchat"):
        return replace(move, state=move.state.but(case=case.but(pending=None)))
    if not case.pending:
        return move
    again = Report([Statement(Remark("back_to_it", {"question": _asked(guide, case.pending)}), apart=True)])
    return replace(move, evidence=Several(move.evidence, again), suggestions=[])


def _goes_on(turn: Turn, guide: Guide, case: Case, hearing: Hearing) -> bool:
    """While we wait for an answer, whatever is not plainly something else is taken as one."""
    message = turn.message
    if pattern("what_to_do").search(hearing.text):
        return True
    if not message.core or message.business or _is_shopping(hearing):
        return False
    if turn.photo or (is_an_answer(case, hearing, guide) and not pattern("may_i").search(hearing.text)):
        return True
    is_an_aside = turn.guess.act in _SET_ASIDE and turn.guess.acts[turn.guess.act] > 0.6
    return not (
        "?" in message.core
        or (case.cause and pattern("prefers").search(hearing.text))
        or is_an_aside
        or _names_a_product(turn)
    )


def _is_a_complaint(turn: Turn, guide: Guide, hearing: Hearing) -> bool:
    symptoms = {sign for sign, is_there in hearing.signs().items() if is_there and sign in guide.symptoms}
    complains = any(pattern(name).search(hearing.text) for name in ("problem", "story"))
    if _is_shopping(hearing) and not complains and not pattern("remedy").search(hearing.text):
        return False
    # A sign that only answers a question, such as "abajo", is no complaint by itself.
    if symptoms and not complains and ((turn.state.selected and "?" in turn.message.core) or _names_a_product(turn)):
        return False
    if symptoms - guide.choices:
        return True
    if pattern("observes").search(hearing.text) and "?" not in turn.message.core:
        complains = complains or hunch(guide, updated(Case(), hearing, guide)) is not None
    return complains and not turn.message.business and not _is_shopping(hearing)


def _is_shopping(hearing: Hearing) -> bool:
    return pattern("asks_to_buy").search(hearing.text) is not None


def _names_a_product(turn: Turn) -> bool:
    said, catalogue = turn.message.bare.split(), catalogue_of(turn)
    if not catalogue or len(said) > _LONGEST_PRODUCT_NAME:
        return False
    asking = read_against(turn, catalogue)
    first = next((word for word in words(turn.message.core) if word not in STOP_WORDS), "")
    return any(it.in_lead for it in asking.vocabulary.forms(first)) and not asking.edit.strange


def _named(turn: Turn, guide: Guide, cause: Cause, hearing: Hearing) -> Move | None:
    """The customer knows what it is, so there is nothing to ask."""
    if _is_shopping(hearing) and not pattern("remedy").search(hearing.text):
        return None
    if pattern("remedy").search(hearing.text):
        return remedy_for(turn, guide, cause, Case())
    turn.desk.signal("problem")
    return conclude(turn, guide, cause, Case(), [], "if_it_is")


def _afterwards(turn: Turn, guide: Guide, case: Case, hearing: Hearing) -> Move | None:
    """Answer what follows a conclusion: how to prevent it, what to get, or one more sign of it."""
    if not (cause := next((it for it in guide.causes if it.name == case.cause), None)):
        return None
    if pattern("prevention").search(hearing.text) and cause.prevention:
        return Move(Report([told(guide, cause, cause.prevention)]), turn.state, topic=cause.name)
    if pattern("outlook").search(hearing.text) and cause.use:
        return Move(Report([Statement(Remark("no_promises")), told(guide, cause, cause.use)]), turn.state)
    if pattern("what_to_do").search(hearing.text) and not hearing.signs():
        return remedy_for(turn, guide, cause, case)
    heard = hearing.signs()
    unexplained = {sign for sign in heard if heard[sign] and sign in guide.symptoms} - guide.choices - {*cause.signs}
    is_still_answering = turn.state.proposal == "details" and _goes_on(turn, guide, case, hearing)
    is_an_observation = heard and not unexplained and not _is_shopping(hearing) and "?" not in turn.message.core
    if "new_subject" in turn.message.courtesies or not (is_still_answering or is_an_observation):
        return None
    known = updated(case, hearing, guide)
    if (unexplained or case.present) and cause not in turn.desk.call(diagnose, tool_context(turn), guide, known).causes:
        return _step(turn, guide, known, hearing)
    said = [Statement(Remark("still_likely", {"cause": cause.name}), told(guide, cause, cause.explanation).sources)]
    state = turn.state.but(case=known.but(cause=cause.name))
    if is_still_answering:
        said.append(
            Statement(Remark("offer_details_again", {"name": turn.library.index.records([state.selected or ""])}))
        )
    return Move(Report(said), state, topic=cause.name, proposal="details" if is_still_answering else None)


def _photo(turn: Turn) -> Move:
    turn.desk.signal("image")
    return _asking(turn, [Statement(Remark("photo_unclear" if turn.photo else "cannot_see"))], Case(pending=""))


def _step(turn: Turn, guide: Guide, case: Case, hearing: Hearing, asks: bool = True) -> Move:
    """Ask what tells most, or conclude. With `asks` off, say what can be said by now."""
    verdict = turn.desk.call(diagnose, tool_context(turn), guide, case)
    is_new = not (turn.state.case and turn.state.case.pending is not None)
    opening = [Remark("photo_seen" if turn.photo else "cannot_see_but")] if turn.request.image else []
    opening += [Remark("sympathy")] if is_new else [Remark("never_mind")] * (is_unsure(hearing) and not hearing.signs())
    statements = [Statement(it) for it in opening]
    question = verdict.question if verdict.is_sure else hunch(guide, case) or verdict.question
    if verdict.causes and (not question or (not asks and len(verdict.causes) <= _MOST_NAMED)):
        return _conclusion(turn, guide, verdict, case, statements)
    if not question and is_new:
        return _asking(turn, [*statements, Statement(Remark("describe_it"))], case.but(pending=""))
    if not (question := question or broadest(guide, case)):
        given_up = Report([Statement(Remark("beyond_the_guide"))])
        return Move(given_up, turn.state.but(case=None), "declined", conversation_type="chat", doubtful=True)
    if not asks:
        statements.append(Statement(Remark("not_yet")))
    elif 0 < len(verdict.causes) <= _MOST_NAMED and case.present != (turn.state.case or Case()).present:
        sources = [guide_excerpt(guide, cause.name, cause.explanation) for cause in verdict.causes]
        statements.append(Statement(Remark("could_be", {"causes": [it.name for it in verdict.causes]}), sources))
    statements = statements or [Statement(Remark("noted"))]
    case = case.but(asked=[*case.asked, question], pending=question)
    return _asking(turn, [*statements, Statement(_asked(guide, question))], case)


def _asked(guide: Guide, name: str) -> str | Remark:
    question = guide.question(name)
    if question and question.if_yes and not question.ask:
        return Remark("is_it_like", {"sign": guide.signs[question.if_yes].says[0]})
    return question.ask if question else Remark("describe_it")


def _asking(turn: Turn, statements: list[Statement], case: Case) -> Move:
    state = turn.state.but(case=case, diagnosis_complete=False, needs_product=False, offer=None)
    return Move(Report(statements), state, "clarifying", conversation_type="chat")


def _conclusion(turn: Turn, guide: Guide, verdict: Verdict, case: Case, opening: list[Statement]) -> Move:
    if len(causes := verdict.causes[:_MOST_NAMED]) == 1:
        move = conclude(turn, guide, causes[0], case, opening, "likely" if verdict.is_sure else "possible")
        return replace(move, doubtful=not verdict.is_sure)
    doubt = Statement(Remark("could_be_unsure", {"causes": [it.name for it in causes]}))
    lines = [
        Statement(
            Remark("cause", {"cause": it.name, "words": it.explanation}),
            told(guide, it, it.explanation).sources,
            bullet=True,
        )
        for it in causes
    ]
    state = turn.state.but(case=case.but(pending=""), diagnosis_complete=False, needs_product=False, offer=None)
    return Move(Report([*opening, doubt, *lines, Statement(Remark("anything_else"))]), state, doubtful=True)
