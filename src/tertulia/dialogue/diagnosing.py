"""A diagnosis, turn by turn: ask, narrow down, explain, and only then mention a product."""

import hashlib
from dataclasses import replace

from tertulia.dialogue.context import tool_context
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.signs import Hearing, updated
from tertulia.dialogue.state import State
from tertulia.presets.guide import Cause, Guide
from tertulia.query import Search
from tertulia.records import Part, Passage, Record
from tertulia.tools.diagnosis import Case, Verdict, diagnose
from tertulia.tools.evidence import Card, Excerpt, Remark, Report, Several, Statement
from tertulia.tools.products import Page, find_products_by_name

_MOST_NAMED = 2


def diagnosis(turn: Turn) -> Move | None:
    """Answer a message that reports a problem or answers the guide's question, if it is one."""
    guide, case = turn.desk.character.guide, turn.state.case
    if not guide or not turn.desk.may_use(diagnose):
        return _photo(turn) if turn.request.image else None
    hearing = Hearing(f"{turn.message.text}. {turn.photo}", guide)
    if (cause := hearing.cause()) and not (case and case.pending):
        return _named(turn, guide, cause, wants_remedy=pattern("remedy").search(hearing.text) is not None)
    is_shopping = pattern("asks_to_buy").search(hearing.text) and not hearing.has_any(guide.topics)
    known = None if is_shopping and " para " not in hearing.text else updated(case or Case(), hearing, guide)
    if known and (case or _opens_a_case(known, hearing, guide)):
        return _step(turn, guide, known, is_new=not (case and case.asked))
    if turn.request.image:
        return _photo(turn)
    if not case and pattern("problem").search(hearing.text) and hearing.has_any(guide.topics) and not is_shopping:
        turn.desk.signal("problem")
        return _asking(turn, [Statement(Remark("describe_it"))], Case())
    return None


def resumed(turn: Turn, move: Move) -> Move:
    """After answering an interruption, ask the guide's question again."""
    guide, case = turn.desk.character.guide, move.state.case
    question = guide.questions.get(case.pending or "") if guide and case else None
    if not question or move.state.search != turn.state.search or move.requests or move.intent == "feedback":
        return move
    again = Report([Statement(Remark("back_to_it", {"question": question.ask}), apart=True)])
    return replace(move, evidence=Several(move.evidence, again), suggestions=[])


def guide_excerpt(guide: Guide, heading: str, text: str) -> Excerpt:
    """Return words of the guide as a source."""
    record = Record(hashlib.blake2b(guide.title.encode(), digest_size=10).hexdigest(), guide.title, url=guide.url)
    return Excerpt(record, Passage(text, (Part("paragraph", 0, len(text)),), (heading,)), (0, len(text)), 1.0)


def _opens_a_case(case: Case, hearing: Hearing, guide: Guide) -> bool:
    """A sign that only answers a question, such as "abajo", opens none unless the message is a complaint."""
    answers = {sign for it in guide.questions.values() for sign in it.options}
    symptoms = [sign for sign in case.present if any(sign in cause.signs for cause in guide.causes)]
    return bool(set(symptoms) - answers or (symptoms and pattern("problem").search(hearing.text)))


def _photo(turn: Turn) -> Move:
    turn.desk.signal("image")
    return _asking(
        turn, [Statement(Remark("photo_unclear" if turn.photo else "cannot_see"))], turn.state.case or Case()
    )


def _asking(turn: Turn, statements: list[Statement], case: Case) -> Move:
    state = turn.state.but(case=case, diagnosis_complete=False, needs_product=False, offer=None)
    return Move(Report(statements), state, "clarifying", conversation_type="chat")


def _step(turn: Turn, guide: Guide, case: Case, is_new: bool) -> Move:
    verdict = turn.desk.call(diagnose, tool_context(turn), guide, case)
    opening = [Statement(Remark("photo_seen" if turn.photo else "cannot_see_but"))] if turn.request.image else []
    opening += [Statement(Remark("sympathy"))] if is_new else []
    if not verdict.causes:
        return _asking(turn, [*opening, Statement(Remark("describe_it"))], case)
    if not verdict.question:
        return _conclusion(turn, guide, verdict, case, opening)
    if len(verdict.causes) <= _MOST_NAMED:
        sources = [guide_excerpt(guide, cause.name, cause.explanation) for cause in verdict.causes[:1]]
        opening.append(Statement(Remark("could_be", {"causes": [it.name for it in verdict.causes]}), sources))
    elif not is_new:
        opening.append(Statement(Remark("noted")))
    case = case.model_copy(update={"asked": [*case.asked, verdict.question], "pending": verdict.question})
    return _asking(turn, [*opening, Statement(guide.questions[verdict.question].ask)], case)


def _conclusion(turn: Turn, guide: Guide, verdict: Verdict, case: Case, opening: list[Statement]) -> Move:
    state = turn.state.but(case=None, diagnosis_complete=True, needs_product=False, offer=None)
    causes = verdict.causes[:_MOST_NAMED]
    if len(causes) > 1:
        doubt = Statement(Remark("could_be_unsure", {"causes": [it.name for it in causes]}))
        lines = [
            replace(_told(guide, it.name, f"{it.name.capitalize()}: {it.explanation}"), bullet=True) for it in causes
        ]
        return Move(Report([*opening, doubt, *lines]), state.but(case=case, diagnosis_complete=False), doubtful=True)
    (cause,) = causes
    advised = [guide.signs[name] for name in case.present if name in guide.signs and guide.signs[name].advice]
    statements = [*opening, *(_told(guide, cause.name, sign.advice) for sign in advised)]
    statements += _explained(guide, cause, Remark("likely", {"cause": cause.name}))
    tags = [tag for sign in advised for tag in sign.remedy_tags] or cause.remedy_tags
    turn.desk.signal("diagnosis_complete")
    return _with_remedy(turn, statements, state, tags, cause)


def _named(turn: Turn, guide: Guide, cause: Cause, wants_remedy: bool) -> Move:
    """The customer knows what it is, so there is nothing to ask."""
    state = turn.state.but(case=None, diagnosis_complete=True, offer=None)
    if wants_remedy and (found := _remedy(turn, cause.remedy_tags)):
        turn.desk.signal("needs_product")
        product = found.records[0]
        said = Remark(
            "remedy_asked", {"card": Card(product, turn.library.collection(product.collection)), "cause": cause.name}
        )
        statements = [Statement(said, [product]), *([_told(guide, cause.name, cause.use)] if cause.use else [])]
        return Move(Report(statements), _discussing(state, found), topic=cause.name, presents_product=True)
    turn.desk.signal("problem")
    opening = [Statement(Remark("no_remedy"))] if wants_remedy else []
    return _with_remedy(turn, [*opening, *_explained(guide, cause, None)], state, cause.remedy_tags, cause)


def _explained(guide: Guide, cause: Cause, heading: Remark | None) -> list[Statement]:
    told = [_told(guide, cause.name, text) for text in (cause.explanation, cause.use, cause.prevention) if text]
    return [
        *([Statement(heading, apart=True)] if heading else []),
        told[0],
        *(replace(it, apart=at == 0) for at, it in enumerate(told[1:])),
    ]


def _told(guide: Guide, heading: str, text: str) -> Statement:
    return Statement(text, [guide_excerpt(guide, heading, text)])


def _with_remedy(turn: Turn, statements: list[Statement], state: State, tags: list[str], cause: Cause) -> Move:
    """End an explanation with a product that helps, if the shop has one."""
    if not (found := _remedy(turn, tags)):
        return Move(Report(statements), state, topic=cause.name)
    product = found.records[0]
    offer = [Statement(Remark("remedy", {"name": product}), [product], apart=True), Statement(Remark("offer_details"))]
    return Move(Report([*statements, *offer]), _discussing(state, found), topic=cause.name, proposal="details")


def _remedy(turn: Turn, tags: list[str]) -> Page | None:
    """Return the first product in stock that has one of the tags."""
    context, tool = tool_context(turn), find_products_by_name
    if not (tags and context.catalogue and turn.desk.may_use(tool)):
        return None
    blank = Search(collection=context.catalogue.name)
    # Called with no signal, since mentioning a product is not yet a question about one.
    found = turn.desk.guarded(tool.name, lambda: tool(context, blank, 1, tags=tags))
    return found if found.records and found.records[0].availability != "out" else None


def _discussing(state: State, found: Page) -> State:
    ids = [found.records[0].id]
    return state.but(needs_product=True, search=found.search, selected=ids[0], listed=ids, paged=ids, failed=None)
