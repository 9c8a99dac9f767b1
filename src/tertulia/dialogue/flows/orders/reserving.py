"""Ask staff to hold products, or to tell the visitor when one is back."""

from dataclasses import replace

from tertulia.core.orders import full_title
from tertulia.core.records import Record
from tertulia.core.search import Search
from tertulia.dialogue.commands import Item, Ref, Reserve
from tertulia.dialogue.flows.catalogue.listing import results
from tertulia.dialogue.flows.catalogue.pointing import meant
from tertulia.dialogue.flows.orders import basket
from tertulia.dialogue.flows.orders.choosing import variants_of
from tertulia.dialogue.flows.orders.editing import spoken_of
from tertulia.dialogue.flows.orders.filing import asking, filed, is_held_back, new_alias, said, stated
from tertulia.dialogue.flows.orders.pickups import due_ahead, said_due
from tertulia.dialogue.move import Move, Turn, remark
from tertulia.dialogue.state import Choose, Errand, Offer, State
from tertulia.tools.evidence import Link, Listing, Remark, Report, Several, Statement
from tertulia.tools.packs import line_of, loose_unit, units_for


def reserve(turn: Turn, command: Reserve) -> Move:
    """One product is asked of staff at once. Several, or one more, make an order."""
    if not turn.catalogue:
        return remark(turn, "what_to_reserve")
    if _is_for_an_order(turn, command):
        return basket.edit(turn, command)
    item = command.items[0]
    records = meant(turn, item.ref, turn.catalogue.name)
    if command.waits:
        records = [it for it in records if it.availability == "out"] or records
    elif len(records) > 1 and item.ref.every == len(records):
        return basket.edit(turn, command)
    if len(records) != 1:
        return _ask_which(turn, command, item, records)
    record, order = records[0], turn.state.order
    is_a_second = order is not None and record.id != order.record and (command.replaces or _adds_up(turn, command))
    lacks_a_variant = len(variants_of(turn, item.ref, record)) > 1
    comes_in_packs = item.amount is not None and units_for(record, item.amount) != item.count
    lacks_an_amount = not item.count and bool(loose_unit(record)) and record.availability != "out"
    if not command.waits and (is_a_second or lacks_a_variant or comes_in_packs or lacks_an_amount):
        return basket.edit(turn, command)
    turn.desk.signal("product_question")
    if not command.is_clear or (item.ref.named and item.ref.named.unknown):
        return _offer_again(turn, record, item)
    return _hold(turn, record, item, waits=command.waits)


def _is_for_an_order(turn: Turn, command: Reserve) -> bool:
    state = turn.state
    has_an_order = state.order is not None and state.order.kind == "order" and _adds_up(turn, command)
    is_under_way = bool(state.basket or state.checkout) or has_an_order
    is_by_weight = any(it.amount and not it.count for it in command.items)
    is_plain = len(command.items) == 1 and not command.removed and not is_by_weight
    return not command.waits and (is_under_way or not is_plain)


def _adds_up(turn: Turn, command: Reserve) -> bool:
    """Whether a product joins the open order. A second car is a request of its own."""
    order, is_a_shop = turn.state.order, turn.catalogue is not None and turn.catalogue.preset == "shop"
    return order is not None and (is_a_shop or order.kind == "order") and (order.is_recent or command.amends)


def _ask_which(turn: Turn, command: Reserve, item: Item, records: list[Record]) -> Move:
    """Ask which product is meant. If the message names a kind that is not in view, the question is over its list."""
    named = item.ref.named
    if named and not records:
        words = [f"«{it}»" for it in named.missing or [" ".join(it.text for it in named.words)]]
        return remark(turn, "not_for_reserving", "declined", words=words)
    choose = Choose(command=command.model_copy(update={"items": (Item(count=item.count, amount=item.amount),)}))
    question = Statement(Remark("which_to_reserve" if records or turn.listed else "what_to_reserve"), apart=True)
    if not named or not named.words or {it.id for it in records} == set(turn.state.listed):
        return asking(turn, [question], choose)
    move = results(turn, Search(collection=records[0].collection, words=tuple(named.words)))
    if not isinstance(move.evidence, Listing):
        return asking(turn, [question], choose)
    evidence = Several(replace(move.evidence, has_more=False), Report([question]))
    return replace(move, evidence=evidence, outcome="clarifying", asks=choose)


def offer_to_reserve(state: State, record: Record, count: int | None = None) -> Statement:
    count = count or spoken_of(state, record) or 1
    if state.basket or (state.order and state.order.kind == "order" and state.order.is_recent):
        return Statement(Remark("offer_to_add_some", {"count": count}) if count > 1 else Remark("offer_to_add"))
    return Statement(Remark("offer_to_reserve_some", {"count": count}) if count > 1 else Remark("offer_to_reserve"))


def _offer_again(turn: Turn, record: Record, item: Item) -> Move:
    """Answer what may have been a yes: say that nothing is done yet, and ask."""
    turn, name = turn.but(selected=record.id), {"name": record}
    items = (item.model_copy(update={"ref": Ref(ids=(record.id,))}),)
    offer = Offer(command=Reserve(items=items, waits=record.availability == "out"))
    if record.availability == "out":
        lines = [Statement(Remark("not_noted_yet", name), [record]), Statement(Remark("offer_to_notify"))]
    elif not (errand := _reserved(turn, record)):
        lines = [
            Statement(Remark("not_reserved_yet", name), [record]),
            *([Statement(Remark("buy_at", {"link": Link(record.url)}), [record])] if record.url else []),
            offer_to_reserve(turn.state, record, item.count),
        ]
    elif item.count:
        lines = [Statement(Remark("confirm_quantity", {**name, "count": _total(turn, record, item)}), [record])]
    else:
        return said(turn, [stated(turn, "already_reserved", errand)])
    return asking(turn, lines, offer)


def _reserved(turn: Turn, record: Record) -> Errand | None:
    return next((it for it in turn.state.open_errands if (it.kind, it.record) == ("reservation", record.id)), None)


def _total(turn: Turn, record: Record, item: Item) -> int:
    had = before.quantity if (before := _reserved(turn, record)) else 0
    return item.count + had * item.adds if item.count else spoken_of(turn.state, record) or had or 1


def _hold(turn: Turn, record: Record, item: Item, *, waits: bool = False) -> Move:
    """`waits` is for a visitor who asked to be told, and not to reserve."""
    count = _total(turn, record, item)
    errand = Errand(kind="reservation", record=record.id, title=full_title(record), quantity=count)
    turn, before = turn.but(selected=record.id, spoken_of=None), _reserved(turn, record)
    if item.count == 0:
        return asking(turn, [stated(turn, "how_many", errand.but(quantity=1))], None)
    if record.availability == "out":
        errand = errand.but(kind="back_in_stock")
        key = "to_notify" if is_held_back(turn) else "notify_noted" if waits else "notify_instead"
        return filed(turn, errand, [stated(turn, key, errand)])
    if waits:
        statements = [stated(turn, "no_need_to_wait", errand)]
        if before:
            return said(turn, statements)
        return said(turn, [*statements, offer_to_reserve(turn.state, record)], asks=Offer(command=Reserve()))
    became_an_order = any(it.is_like(errand) and it.kind == "order" for it in turn.state.errands)
    alias = before.alias if before else new_alias(turn.state, "reservation") if became_an_order else None
    when, turn = (before.when if before else None) or due_ahead(turn), turn.but(due=None)
    errand = errand.but(lines=(line_of(record, count),), alias=alias, when=when)
    if is_held_back(turn):
        news = stated(turn, "to_reserve", errand)
    elif not before or before.is_unsent:
        news = stated(turn, "reserved", errand)
    elif errand.quantity == before.quantity:
        news = stated(turn, "already_reserved", errand)
    else:
        news = Statement(Remark("quantity_changed", {"count": errand.quantity, "name": record}), [record])
    # One who takes a second product may have meant it instead of the first.
    others = [it for it in turn.state.open_errands if it.kind == "reservation" and not it.is_unsent and not before]
    reminders = [stated(turn, "also_reserved", it) for it in others[-1:]]
    return filed(turn, errand, [news, *said_due(when), *_caveat(record, errand.quantity), *reminders])


def _caveat(record: Record, quantity: int) -> list[Statement]:
    """It depends on availability alone, so that trying quantities tells nothing of the stock."""
    key = "quantity_doubtful" if record.availability == "low" else "quantity_unchecked"
    return [Statement(Remark(key))] if quantity > 1 else []
