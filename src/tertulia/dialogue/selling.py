"""What a seller adds to a product: its tags explained, its stock, a reservation or an alternative."""

from dataclasses import replace

from tertulia.dialogue.context import tool_context
from tertulia.dialogue.diagnosing import guide_excerpt
from tertulia.dialogue.move import Move, Turn
from tertulia.query import DESCRIPTION, PRICE, STOCK, Bound, Search
from tertulia.records import Record
from tertulia.spanish.words import words
from tertulia.tools.evidence import Basis, Card, Facts, Listing, Remark, Report, Several, Statement
from tertulia.tools.linked import purchases
from tertulia.tools.products import page, tag_key, tagged
from tertulia.tools.vehicles import column_of, having

_REGULAR_CUSTOMER = 3
_ALTERNATIVES, _CANDIDATES = 2, 40


def sell(turn: Turn, move: Move) -> Move:
    """Add to a move that shows products. Only what the catalogue and the guide say is said."""
    persona, evidence, state = turn.desk.persona, move.evidence, move.state
    shows_products = isinstance(evidence, Listing | Facts) or move.presents_product
    if not persona or persona.layout != "pitch" or move.outcome != "answered" or not shows_products:
        return move
    asked = evidence.asked if isinstance(evidence, Listing | Facts) else []
    product = next(iter(turn.library.index.records([state.selected] if state.selected else [])), None)
    statements = [] if isinstance(evidence, Facts) and asked else _tags_explained(turn, product, state.search)
    if product and product.availability == "out":
        alternatives = _alternatives(turn, product)
        statements += _sold_out(turn, product, alternatives)
        state = state.but(listed=[it.id for it in alternatives] or state.listed)
        move = replace(move, proposal="back_in_stock")
    elif (
        product
        and product.availability != "unknown"
        and set(asked) <= {PRICE, STOCK, DESCRIPTION}
        and product.id not in state.reserved
    ):
        statements += [Statement(Remark(_stock_line(turn, product)), [product]), Statement(Remark("offer_to_reserve"))]
        move = replace(move, proposal="reservation")
    if not statements:
        return move
    statements[0] = replace(statements[0], apart=True)
    return replace(move, evidence=Several(evidence, Report(statements)), state=state)


def _tags_explained(turn: Turn, product: Record | None, search: Search | None) -> list[Statement]:
    """Explain a tag that the visitor has just asked for, or else the product's first."""
    guide = turn.desk.character.guide
    meanings = {tag_key(tag): meaning for tag, meaning in guide.tags.items()} if guide else {}
    before = turn.state.search.words if turn.state.search else ()
    sought = [
        value for it in (search.words if search else ()) if it not in before and not it.negated for _, value in it.cells
    ]
    tags = [tag for tag in (product.tags if product else sought) if tag_key(tag) in meanings]
    if not guide or not tags:
        return []
    meaning = meanings[tag_key(tags[0])]
    said = {"meaning": meaning, "tag": tags[0], "guide": guide.title}
    if product:
        return [Statement(Remark("tag_of_one", said), [product, guide_excerpt(guide, tags[0], meaning)])]
    return [Statement(Remark("tag_of_all", said), [Basis(Remark("basis_tag", said), search)])]


def _stock_line(turn: Turn, product: Record) -> str:
    """Urgency is for a stock that really is low. A regular customer is told plainly, and not pressed."""
    if product.availability != "low":
        return "stock_good"
    bought = purchases(turn.library, turn.request.user) if turn.request.user else []
    if any(words(name) == words(product.title) for name in bought):
        return "stock_low_bought_before"
    return "stock_low_regular" if len(bought) >= _REGULAR_CUSTOMER else "stock_low"


def _alternatives(turn: Turn, product: Record) -> list[Record]:
    """Return products in stock of the same category, those that share most tags and words first."""
    collection = turn.library.collection(product.collection)
    column = column_of(collection, "subcategory", "category")
    kind = product.fields.get(column.name) if column else None
    if column and kind:
        alike = having(column, str(kind[-1] if isinstance(kind, list) else kind))
    elif product.tags:
        alike = tagged(collection, product.tags)
    else:
        return []
    search = Search(collection=collection.name, words=(alike,), bounds=(Bound(field=STOCK),))
    traits = {*product.tags, *words(product.title)}
    found = page(tool_context(turn), search, _CANDIDATES).records
    shared = {it.id: len(traits & {*it.tags, *words(it.title)}) for it in found}
    return sorted((it for it in found if shared[it.id]), key=lambda it: -shared[it.id])[:_ALTERNATIVES]


def _sold_out(turn: Turn, product: Record, alternatives: list[Record]) -> list[Statement]:
    collection = turn.library.collection(product.collection)
    lines = [Statement(Remark("alternative", {"card": Card(it, collection)}), [it], bullet=True) for it in alternatives]
    opening = Statement(Remark("sold_out_but" if lines else "sold_out"), [product])
    return [opening, *lines, Statement(Remark("offer_to_notify"))]
