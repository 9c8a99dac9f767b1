"""What a seller adds to a product: its tags explained, its stock, a reservation or an alternative."""

from dataclasses import replace

from tertulia.core.records import Record
from tertulia.core.search import DESCRIPTION, PRICE, STOCK, Bound
from tertulia.dialogue.commands import Open, Reserve, Show
from tertulia.dialogue.flows.catalogue.advising import alternatives, offered
from tertulia.dialogue.flows.diagnosis.explaining import guide_excerpt
from tertulia.dialogue.flows.orders.reserving import offer_to_reserve
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Offer
from tertulia.spanish.words import words
from tertulia.tools.evidence import Basis, Facts, Listing, NoMatch, Remark, Report, Several, Statement
from tertulia.tools.linked import purchases
from tertulia.tools.products import tag_key

_REGULAR_CUSTOMER = 3


def sell(turn: Turn, move: Move) -> Move:
    """Add to a move that shows products. Only what the catalogue and the guide say is said."""
    persona, evidence, state = turn.desk.persona, move.evidence, move.state
    if persona and persona.layout == "pitch" and isinstance(evidence, NoMatch) and (kept := _cheapest(turn, evidence)):
        return replace(move, evidence=Remark("nothing_cheaper", {"name": kept}), state=turn.state, asks=None)
    shows_products = isinstance(evidence, Listing | Facts) or move.presents_product
    if not persona or persona.layout != "pitch" or move.outcome != "answered" or not shows_products:
        return move
    asked, notes = (evidence.asked, evidence.notes) if isinstance(evidence, Listing | Facts) else ([], [])
    is_in_doubt = bool(notes) or (isinstance(evidence, Listing) and move.signs.get("near"))
    product = next(iter(turn.library.index.records([state.selected] if state.selected else [])), None)
    is_news = product is not None and product.id != turn.state.selected
    statements = []
    if (is_news or not product) and (tag := _tag_to_explain(turn, move, product)):
        statements, state = [_explained(turn, move, tag, product)], state.but(explained=[*state.explained, tag])
    # A doubtful match is not pressed, nor is the same offer made at every turn.
    is_due = (
        is_news or move.presents_product or isinstance(turn.state.offered, Show) or {PRICE, STOCK} & set(asked)
    ) and not is_in_doubt
    if product and product.availability == "out" and (is_due or is_news):
        others = alternatives(turn, product)
        opening = Statement(Remark("sold_out_but" if others else "sold_out"), [product])
        statements = [opening, *offered(turn, others), Statement(Remark("offer_to_notify"))]
        move, state = (
            replace(move, asks=Offer(command=Reserve(waits=True))),
            move.state.but(listed=[it.id for it in others] or state.listed),
        )
    elif (
        product
        and is_due
        and product.availability != "unknown"
        and product.id not in state.reserved
        and set(asked) <= {PRICE, STOCK, DESCRIPTION}
    ):
        statements += [Statement(Remark(_stock_line(turn, product)), [product]), offer_to_reserve(state, product)]
        move = replace(move, asks=Offer(command=Reserve()))
    if not statements:
        return move
    statements[0] = replace(statements[0], apart=True)
    if isinstance(evidence, Listing) and evidence.has_more:
        # The question belongs at the end.
        evidence = replace(evidence, has_more=False)
        statements += [Statement(Remark("offer_more"))] * (move.asks == Offer(command=Open(more=True)))
    return replace(move, evidence=Several(evidence, Report(statements)), state=state)


def _cheapest(turn: Turn, failure: NoMatch) -> Record | None:
    """Return the product under discussion, if all that failed was the search for a cheaper one."""
    before = turn.state.search
    added = [it for it in failure.search.conditions if before and it not in before.conditions]
    product = None if failure.missing else turn.selected
    if product and product.price and added == [Bound(field=PRICE, high=product.price.amount, strict=True)]:
        return product
    return None


def _tag_to_explain(turn: Turn, move: Move, product: Record | None) -> str | None:
    """Return a tag that the visitor asked for and all that is shown has, or else the product's first."""
    search, meanings = move.state.search, _tag_meanings(turn)
    shown = [it.record for it in move.evidence.records] if isinstance(move.evidence, Listing) else []
    sought = [value for it in (search.words if search else ()) if not it.negated for _, value in it.cells]
    tags = product.tags[:1] if product else [tag for tag in sought if shown and all(tag in it.tags for it in shown)]
    return next((tag for tag in tags if tag_key(tag) in meanings and tag not in move.state.explained), None)


def _explained(turn: Turn, move: Move, tag: str, product: Record | None) -> Statement:
    guide, meaning = turn.desk.character.guide, _tag_meanings(turn)[tag_key(tag)]
    assert guide
    said = {"meaning": meaning, "tag": tag, "guide": guide.title}
    if product:
        return Statement(Remark("tag_of_one", said), [product, guide_excerpt(guide, tag, meaning)])
    return Statement(Remark("tag_of_all", said), [Basis(Remark("basis_tag", said), move.state.search)])


def _stock_line(turn: Turn, product: Record) -> str:
    """Urgency is for a stock that really is low. A regular customer is told plainly, and not pressed."""
    if product.availability != "low":
        return "stock_good"
    bought = purchases(turn.library, turn.user) if turn.user else []
    if any(words(name) == words(product.title) for name in bought):
        return "stock_low_bought_before"
    return "stock_low_regular" if len(bought) >= _REGULAR_CUSTOMER else "stock_low"


def _tag_meanings(turn: Turn) -> dict[str, str]:
    guide = turn.desk.character.guide
    return {tag_key(tag): meaning for tag, meaning in guide.tags.items()} if guide else {}
