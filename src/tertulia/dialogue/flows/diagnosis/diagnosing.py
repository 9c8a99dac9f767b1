"""A diagnosis, turn by turn: ask, narrow down and conclude."""

from dataclasses import replace

from tertulia.core.presets.guide import Cause, Guide
from tertulia.dialogue.commands import Advise, Describe, Show
from tertulia.dialogue.flows.diagnosis.choices import choices
from tertulia.dialogue.flows.diagnosis.explaining import conclude, guide_excerpt, remedy_for, told
from tertulia.dialogue.flows.diagnosis.hunches import broadest, hunch
from tertulia.dialogue.move import Move, Turn
from tertulia.tools.diagnosis import Case, Verdict, diagnose
from tertulia.tools.evidence import Remark, Report, Several, Statement

_MOST_NAMED = 2
_LONGEST_TOLD = 400


def describe(turn: Turn, command: Describe) -> Move:
    """Answer a message that reports a problem, answers the guide's question or adds to its conclusion."""
    guide, case = turn.desk.character.guide, turn.state.case
    has_nothing_but_a_photo = command.photo and not command.signs and not command.cause
    if not guide or not turn.desk.may_use(diagnose) or has_nothing_but_a_photo:
        turn.desk.signal("image")
        said = Remark("photo_unclear" if command.photo == "seen" else "cannot_see")
        return _asking(turn, [Statement(said)], Case(pending=""))
    is_answering = case is not None and case.pending is not None
    if (cause := _cause(guide, command.cause)) and not (is_answering and command.signs):
        if command.wants_remedy:
            return remedy_for(turn, guide, cause, Case())
        turn.desk.signal("problem")
        return conclude(turn, guide, cause, Case(), [], "if_it_is")
    if case and (concluded := _cause(guide, case.cause)) and not is_answering:
        if move := _afterwards(turn, guide, case, concluded, command):
            return move
        case = None
    return _step(
        turn, guide, updated(case or Case(), command, guide), command, asks=not (is_answering and command.wants_remedy)
    )


def follow_up(turn: Turn, command: Advise) -> Move | None:
    """Answer what follows a conclusion: what to get, how to prevent it, whether it will mend."""
    guide, case = turn.desk.character.guide, turn.state.case
    if not guide or not case:
        return None
    if not (cause := _cause(guide, case.cause)):
        is_impatient = command.about == "remedy" and case.pending is not None
        return describe(turn, Describe(wants_remedy=True)) if is_impatient else None
    if command.about == "prevent" and cause.prevention:
        return Move(Report([told(guide, cause, cause.prevention)]), turn.state, topic=cause.name)
    if command.about == "outlook" and cause.use:
        return Move(Report([Statement(Remark("no_promises")), told(guide, cause, cause.use)]), turn.state)
    return remedy_for(turn, guide, cause, case) if command.about == "remedy" else None


def resumed(turn: Turn, move: Move) -> Move:
    """After answering an interruption, ask the guide's question again. If the customer has moved on, let it rest."""
    guide, case = turn.desk.character.guide, move.state.case
    if not guide or not case or case.pending is None or case is not turn.state.case:
        return move
    if move.state.search != turn.state.search or move.asks or move.requests or move.intent in ("feedback", "chitchat"):
        return replace(move, state=move.state.but(case=case.but(pending=None)))
    if not case.pending:
        return move
    again = Report([Statement(Remark("back_to_it", {"question": _asked(guide, case.pending)}), apart=True)])
    return replace(move, evidence=Several(move.evidence, again), suggestions=choices(guide, case.pending))


def updated(case: Case, command: Describe, guide: Guide) -> Case:
    """Return the case with what a message adds to it."""
    heard = dict(command.signs)
    for question in guide.questions.values():
        # Of signs that exclude one another, the one reported rules the rest out.
        if len(chosen := [sign for sign in question.signs if heard.get(sign)]) == 1:
            heard |= {sign: False for sign in question.signs if sign not in chosen}
    signs = {**dict.fromkeys(case.present, True), **dict.fromkeys(case.absent, False), **heard}
    return Case(
        present=[it for it in signs if signs[it]],
        absent=[it for it in signs if not signs[it]],
        asked=case.asked,
        told=f"{case.told} {command.told}"[-_LONGEST_TOLD:],
    )


def _cause(guide: Guide, name: str | None) -> Cause | None:
    return next((it for it in guide.causes if it.name == name), None)


def _afterwards(turn: Turn, guide: Guide, case: Case, cause: Cause, command: Describe) -> Move | None:
    """Take one more sign of what was concluded. Return None for a new problem."""
    if command.wants_remedy and not command.signs:
        return remedy_for(turn, guide, cause, case)
    present = {sign for sign, is_there in command.signs.items() if is_there and sign in guide.symptoms}
    unexplained = present - guide.choices - {*cause.signs}
    is_still_answering = isinstance(turn.state.offered, Show)
    if not (is_still_answering or (command.signs and not unexplained)):
        return None
    known = updated(case, command, guide)
    if (unexplained or case.present) and cause not in turn.desk.call(
        diagnose, turn.tool_context(), guide, known
    ).causes:
        return _step(turn, guide, known, command)
    said = [Statement(Remark("still_likely", {"cause": cause.name}), told(guide, cause, cause.explanation).sources)]
    if is_still_answering:
        said.append(Statement(Remark("offer_details_again", {"name": turn.in_view})))
    state = turn.state.but(case=known.but(cause=cause.name))
    return Move(Report(said), state, topic=cause.name, asks=turn.state.pending if is_still_answering else None)


def _step(turn: Turn, guide: Guide, case: Case, command: Describe, asks: bool = True) -> Move:
    """Ask what tells most, or conclude. With `asks` off, say what can be said by now."""
    verdict = turn.desk.call(diagnose, turn.tool_context(), guide, case)
    is_new = not (turn.state.case and turn.state.case.pending is not None)
    opening = [Remark("photo_seen" if command.photo == "seen" else "cannot_see_but")] if command.photo else []
    opening += [Remark("sympathy")] if is_new else [Remark("never_mind")] * (command.is_unsure and not command.signs)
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
    asking = _asking(turn, [*statements, Statement(_asked(guide, question))], case)
    return replace(asking, suggestions=choices(guide, question))


def _asked(guide: Guide, name: str) -> str | Remark:
    question = guide.question(name)
    if question and question.if_yes and not question.ask:
        return Remark("is_it_like", {"sign": guide.signs[question.if_yes].says[0]})
    return question.ask if question else Remark("describe_it")


def _asking(turn: Turn, statements: list[Statement], case: Case) -> Move:
    state = turn.state.but(case=case, diagnosis_complete=False, needs_product=False)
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
    state = turn.state.but(case=case.but(pending=""), diagnosis_complete=False, needs_product=False)
    return Move(Report([*opening, doubt, *lines, Statement(Remark("anything_else"))]), state, doubtful=True)
