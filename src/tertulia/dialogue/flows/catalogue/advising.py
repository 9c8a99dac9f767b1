"""Questions that a seller gets about the product at hand: how it is used, what is like it, what a tag means."""

from dataclasses import replace

from tertulia.core.records import Record
from tertulia.core.search import DESCRIPTION, STOCK, Bound, Search
from tertulia.dialogue.commands import Advise, Asked, Compare, Reserve, Similar
from tertulia.dialogue.flows.catalogue.pointing import meant
from tertulia.dialogue.flows.catalogue.revising import category_of
from tertulia.dialogue.flows.catalogue.showing import compare, facts
from tertulia.dialogue.flows.catalogue.surveying import ask_what_kind
from tertulia.dialogue.flows.diagnosis.explaining import guide_excerpt
from tertulia.dialogue.move import Move, Turn, remark
from tertulia.dialogue.state import Offer
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.tools.evidence import Card, Remark, Report, Statement
from tertulia.tools.products import page
from tertulia.tools.records import whole_description

_ALTERNATIVES, _CANDIDATES = 2, 60
_AS_ALIKE = 0.7


def advise(turn: Turn, command: Advise) -> Move:
    catalogue, guide = turn.catalogue, turn.desk.character.guide
    if guide and command.about == "tags":
        meanings = {tag: guide.tags[tag] for tag in command.tags}
        lines = [
            Statement(Remark("tag_meaning", {"tag": tag, "meaning": meaning}), [guide_excerpt(guide, tag, meaning)])
            for tag, meaning in meanings.items()
        ]
        return Move(Report(lines), turn.state, conversation_type="chat")
    if not catalogue or not (records := meant(turn, command.ref, catalogue.name)):
        return (
            ask_what_kind(turn, catalogue) if catalogue and command.about == "choice" else remark(turn, "which_record")
        )
    if command.about == "restock":
        return _restock(turn, records)
    if command.about == "choice" and len(records) > 1:
        return compare(turn, Compare(collection=catalogue.name, refs=(command.ref,)))
    if not (described := [it for record in records[:_ALTERNATIVES] if (it := whole_description(record))]):
        return facts(turn, records, Asked(fields=(DESCRIPTION,))) if command.about == "choice" else _untold(turn)
    lines = [
        Statement(Remark("its_sheet_says", {"name": it.record, "words": it}), [it], apart=True) for it in described
    ]
    return Move(Report(lines), turn.state)


def _untold(turn: Turn) -> Move:
    return replace(remark(turn, "cannot_tell", "declined"), doubtful=True)


def _restock(turn: Turn, records: list[Record]) -> Move:
    if len(sold_out := [it for it in records if it.availability == "out"]) != 1:
        return facts(turn, sold_out or records, Asked(fields=(STOCK,)))
    (product,) = sold_out
    state, no_date = (
        turn.state.but(selected=product.id),
        Statement(Remark("no_restock_date", {"name": product}), [product]),
    )
    if any((it.kind, it.record) == ("back_in_stock", product.id) and not it.is_unsent for it in state.open_errands):
        return Move(Report([no_date, Statement(Remark("waiting_status", {"name": product}))]), state)
    asks = Offer(command=Reserve(waits=True))
    return Move(Report([no_date, Statement(Remark("offer_to_notify"))]), state, asks=asks)


def similar(turn: Turn, command: Similar) -> Move:
    if not turn.catalogue or not (records := meant(turn, command.ref, turn.catalogue.name)):
        return remark(turn, "which_record")
    turn.desk.signal("product_question")
    if not (others := alternatives(turn, records[0], cheaper=command.is_cheaper)):
        return remark(turn, "no_alternatives", "declined", name=records[0])
    ids = [it.id for it in others]
    state = turn.state.but(listed=ids, selected=ids[0] if len(ids) == 1 else None, compared=[], paged=[])
    report = Report([Statement(Remark("alternatives")), *offered(turn, others)])
    return Move(report, state, presents_product=len(ids) == 1)


def alternatives(turn: Turn, product: Record, *, cheaper: bool = False) -> list[Record]:
    """Return records in stock of the same kind, those that share its rarest tags and words first."""
    collection = turn.library.collection(product.collection)
    alike = category_of(product, collection)
    diets = [it for it in turn.state.search.words if it.diet] if turn.state.search else []
    search = Search(collection=collection.name, words=(alike, *diets), bounds=(Bound(field=STOCK),))
    found = page(turn.tool_context(), search, _CANDIDATES, [product.id]).records
    traits = {it.id: _traits(it) & _traits(product) for it in found}
    rarity = {trait: 1 / sum(trait in held for held in traits.values()) for held in traits.values() for trait in held}
    if cheaper:
        found = [it for it in found if it.price and product.price and it.price.amount < product.price.amount]
    likeness = {it.id: sum(rarity[trait] for trait in traits[it.id]) for it in found}
    bar = _AS_ALIKE * max(likeness.values(), default=0)
    return sorted((it for it in found if 0 < likeness[it.id] >= bar), key=lambda it: -likeness[it.id])[:_ALTERNATIVES]


def offered(turn: Turn, records: list[Record]) -> list[Statement]:
    cards = [Card(it, turn.library.collection(it.collection)) for it in records]
    return [Statement(Remark("alternative", {"card": card}), [card.record], bullet=True) for card in cards]


def _traits(record: Record) -> set[str]:
    """Its tags, and the words that say what it is. A brand or a size makes nothing alike."""
    return {*record.tags, *[word for word in words(record.title) if word.isalpha() and word not in STOP_WORDS][:1]}
