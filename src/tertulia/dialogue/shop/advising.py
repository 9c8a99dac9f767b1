"""Questions that a seller gets about the product at hand: how it is used, what is like it, what a tag means."""

from dataclasses import replace

from tertulia.core.records import Record
from tertulia.core.search import STOCK, Bound, Search
from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.context import tool_context
from tertulia.dialogue.guide.explaining import guide_excerpt
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.spanish.words import STOP_WORDS, stems, words
from tertulia.tools.evidence import Card, Remark, Report, Statement
from tertulia.tools.products import page, tag_key, tagged
from tertulia.tools.records import whole_description
from tertulia.tools.vehicles import column_of, having

_ALTERNATIVES, _CANDIDATES = 2, 60
_AS_ALIKE = 0.7


def advise(turn: Turn) -> Move | None:
    persona, text = turn.desk.persona, turn.message.folded
    if not persona or persona.staff:
        return None
    if turn.desk.character.guide and not turn.request.image and pattern("photo").search(text):
        return Move(Remark("send_photo"), turn.state, "social", "help", conversation_type="chat")
    return _tag(turn) or _about_the_product(turn)


def tag_meanings(turn: Turn) -> dict[str, str]:
    guide = turn.desk.character.guide
    return {tag_key(tag): meaning for tag, meaning in guide.tags.items()} if guide else {}


def _tag(turn: Turn) -> Move | None:
    guide = turn.desk.character.guide
    if not guide or not (asks := pattern("meaning").search(turn.message.folded)):
        return None
    said = set(stems(turn.message.core))
    if asks["difference"]:
        # Between tags, and not between products that have them.
        if said - {*stems(" ".join([asks[0], *guide.tags]))}:
            return None
        said |= {root for it in (turn.state.search.words if turn.state.search else ()) for root in stems(it.text)}
    statements = [
        Statement(Remark("tag_meaning", {"tag": tag, "meaning": meaning}), [guide_excerpt(guide, tag, meaning)])
        for tag, meaning in guide.tags.items()
        if said & set(stems(tag))
    ]
    return Move(Report(statements[:2]), turn.state, conversation_type="chat") if statements else None


def _about_the_product(turn: Turn) -> Move | None:
    text, state = turn.message.folded, turn.state
    asks = next((name for name in ("restock", "alike", "how_to_use") if pattern(name).search(text)), None)
    in_view = turn.library.index.records([state.selected] if state.selected else state.listed) if asks else []
    product = in_view[0] if len(in_view) == 1 or (in_view and asks == "how_to_use") else None
    collection = turn.library.collections.get(product.collection) if product else None
    if not product or not collection or collection.preset != "shop":
        return None
    edit = read_against(turn, collection).edit
    if edit.positions or any(it.leads and not set(it.phrases) & set(words(product.title)) for it in edit.words):
        return None
    if asks == "alike":
        return _alike(turn, product)
    if asks == "restock" and product.availability == "out":
        said = [
            Statement(Remark("no_restock_date", {"name": product}), [product]),
            Statement(Remark("offer_to_notify")),
        ]
        if any((it.kind, it.record) == ("back_in_stock", product.id) and not it.is_unsent for it in state.errands):
            return Move(Report([said[0], Statement(Remark("waiting_status", {"name": product}))]), state)
        return Move(Report(said), state, proposal="back_in_stock")
    described = [it for record in in_view[:_ALTERNATIVES] if (it := whole_description(record))]
    if asks == "how_to_use" and turn.desk.character.guide and described:
        lines = [
            Statement(Remark("its_sheet_says", {"name": it.record, "words": it}), [it], apart=True) for it in described
        ]
        return Move(Report(lines), state)
    return None


def _alike(turn: Turn, product: Record) -> Move:
    turn.desk.signal("product_question")
    others = alternatives(turn, product, cheaper=pattern("cheaper").search(turn.message.folded) is not None)
    if not others:
        return Move(Remark("no_alternatives", {"name": product}), turn.state, "declined")
    ids = [it.id for it in others]
    state = turn.state.but(listed=ids, selected=ids[0] if len(ids) == 1 else None, offer=None)
    move = Move(Report([Statement(Remark("alternatives")), *offered(turn, others)]), state)
    return replace(move, presents_product=len(ids) == 1)


def alternatives(turn: Turn, product: Record, *, cheaper: bool = False) -> list[Record]:
    """Return products in stock of the same category, those that share its rarest tags and words first."""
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
    found = page(tool_context(turn), search, _CANDIDATES, [product.id]).records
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
