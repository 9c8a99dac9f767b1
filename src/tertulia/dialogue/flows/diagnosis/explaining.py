"""A cause explained in the guide's words, and only then a product that helps."""

import hashlib
from dataclasses import replace

from tertulia.core.presets.guide import Cause, Guide
from tertulia.core.records import Part, Passage, Record
from tertulia.core.search import Search
from tertulia.dialogue.commands import Show
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Offer, State
from tertulia.tools.diagnosis import Case
from tertulia.tools.evidence import Card, Excerpt, Remark, Report, Statement
from tertulia.tools.products import Page, find_products_by_name


def guide_excerpt(guide: Guide, heading: str, text: str) -> Excerpt:
    """Return words of the guide as a source."""
    record = Record(hashlib.blake2b(guide.title.encode(), digest_size=10).hexdigest(), guide.title, url=guide.url)
    return Excerpt(record, Passage(text, (Part("paragraph", 0, len(text)),), (heading,)), (0, len(text)), 1.0)


def told(guide: Guide, cause: Cause, text: str) -> Statement:
    return Statement(text, [guide_excerpt(guide, cause.name, text)])


def conclude(turn: Turn, guide: Guide, cause: Cause, case: Case, opening: list[Statement], heading: str | None) -> Move:
    """Explain the cause, what to do and how to prevent it. Advice on a habit comes last, next to its product."""
    advised = {name: sign for name, sign in guide.signs.items() if name in case.present and sign.advice}
    statements = [*opening, *([Statement(Remark(heading, {"cause": cause.name}))] if heading else [])]
    statements.append(told(guide, cause, cause.explanation))
    for paragraph in ([cause.use, cause.prevention], [sign.advice for sign in advised.values()]):
        texts = filter(None, paragraph)
        statements += [replace(told(guide, cause, text), apart=at == 0) for at, text in enumerate(texts)]
    turn.desk.signal("diagnosis_complete")
    state = _concluded(turn, case, cause)
    # A habit that is no sign of the cause lies behind it, so its remedy comes first.
    behind = [tag for name, sign in advised.items() if name not in cause.signs for tag in sign.remedy_tags]
    beside = [tag for sign in advised.values() for tag in sign.remedy_tags]
    found = _remedy(turn, behind) or _remedy(turn, cause.remedy_tags) or _remedy(turn, beside)
    if not found:
        return Move(Report(statements), state, topic=cause.name)
    product = found.records[0]
    offer = [Statement(Remark("remedy", {"name": product}), [product], apart=True), Statement(Remark("offer_details"))]
    asks = Offer(command=Show(collection=product.collection))
    return Move(Report([*statements, *offer]), _discussing(state, found), topic=cause.name, asks=asks)


def remedy_for(turn: Turn, guide: Guide, cause: Cause, case: Case) -> Move:
    """The customer knows what it is, and asks what to get for it."""
    if not (found := _remedy(turn, cause.remedy_tags)):
        turn.desk.signal("problem")
        return conclude(turn, guide, cause, case, [Statement(Remark("no_remedy"))], None)
    turn.desk.signal("needs_product")
    product = found.records[0]
    said = {"card": Card(product, turn.library.collection(product.collection)), "cause": cause.name}
    statements = [Statement(Remark("remedy_asked", said), [product])]
    statements += [told(guide, cause, cause.use)] if cause.use and not case.cause else []
    state = _discussing(_concluded(turn, case, cause), found)
    return Move(Report(statements), state, topic=cause.name, presents_product=True)


def _concluded(turn: Turn, case: Case, cause: Cause) -> State:
    case = case.but(cause=cause.name, pending=None)
    return turn.state.but(case=case, diagnosis_complete=True, needs_product=False)


def _remedy(turn: Turn, tags: list[str]) -> Page | None:
    """Return the first product in stock that has one of the tags."""
    context, tool = turn.tool_context(), find_products_by_name
    if not (tags and context.catalogue and turn.desk.may_use(tool)):
        return None
    blank = Search(collection=context.catalogue.name)
    # Called with no signal, since mentioning a product is not yet a question about one.
    found = turn.desk.guarded(tool.name, lambda: tool(context, blank, 1, tags=tags))
    return found if found.records and found.records[0].availability != "out" else None


def _discussing(state: State, found: Page) -> State:
    ids = [found.records[0].id]
    return state.but(needs_product=True, search=found.search, selected=ids[0], listed=ids, paged=ids)
