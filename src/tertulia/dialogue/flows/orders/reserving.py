"""Ask staff to hold products, or to tell the visitor when one is back."""

from collections.abc import Sequence
from dataclasses import replace

from tertulia.core.records import Record
from tertulia.core.search import Search
from tertulia.dialogue.commands import Item, Ref, Reserve
from tertulia.dialogue.flows.catalogue.listing import results
from tertulia.dialogue.flows.catalogue.pointing import meant
from tertulia.dialogue.flows.orders.cancelling import cancelled
from tertulia.dialogue.flows.orders.filing import asking, filed, is_held_back, said, stated
from tertulia.dialogue.move import Move, Turn, remark
from tertulia.dialogue.state import Choose, Errand, Offer, State
from tertulia.tools.evidence import Link, Listing, Remark, Report, Several, Statement


def reserve(turn: Turn, command: Reserve) -> Move:
    if not turn.catalogue:
        return remark(turn, "what_to_reserve")
    chosen: list[tuple[Record, Item]] = []
    for item in command.items:
        records = meant(turn, item.ref, turn.catalogue.name)
        if command.waits:
            records = [it for it in records if it.availability == "out"] or records
        is_the_whole_list = len(records) > 1 and item.ref.every == len(records)
        if len(records) != 1 and not is_the_whole_list:
            return _ask_which(turn, command, item, records)
        chosen += [(record, item) for record in records]
    turn.desk.signal("product_question")
    is_in_doubt = any(item.ref.named and item.ref.named.unknown for _, item in chosen)
    if not command.is_clear or is_in_doubt:
        return _offer_again(turn, chosen, command)
    last = [it for it in turn.state.open_errands if it.kind == "reservation"][-1:]
    if command.replaces and last and chosen[0][0].id != last[0].record:
        record, item = chosen[0]
        if record.availability == "out":
            return _offer_again(turn, chosen[:1], Reserve())
        return _hold_each(turn, [(record, Item(count=item.count or last[0].quantity))], cancelled(turn, last))
    return _hold(turn, *chosen[0], waits=command.waits) if len(chosen) == 1 else _hold_each(turn, chosen)


def _ask_which(turn: Turn, command: Reserve, item: Item, records: list[Record]) -> Move:
    """Ask which product is meant. If the message names a kind that is not in view, the question is over its list."""
    named = item.ref.named
    if named and not records:
        words = [f"«{it}»" for it in named.missing or [" ".join(it.text for it in named.words)]]
        return remark(turn, "not_for_reserving", "declined", words=words)
    choose = Choose(command=command.model_copy(update={"items": (Item(count=item.count),)}))
    question = Statement(Remark("which_to_reserve" if records or turn.listed else "what_to_reserve"), apart=True)
    if not named or not named.words or {it.id for it in records} == set(turn.state.listed):
        return asking(turn, [question], choose)
    move = results(turn, Search(collection=records[0].collection, words=tuple(named.words)))
    if not isinstance(move.evidence, Listing):
        return asking(turn, [question], choose)
    evidence = Several(replace(move.evidence, has_more=False), Report([question]))
    return replace(move, evidence=evidence, outcome="clarifying", asks=choose)


def _spoken_of(state: State, record: Record) -> int | None:
    return state.spoken_of.count if state.spoken_of and record.id in state.spoken_of.ref.ids else None


def offer_to_reserve(state: State, record: Record, count: int | None = None) -> Statement:
    count = count or _spoken_of(state, record) or 1
    return Statement(Remark("offer_to_reserve_some", {"count": count}) if count > 1 else Remark("offer_to_reserve"))


def _offer_again(turn: Turn, chosen: Sequence[tuple[Record, Item]], command: Reserve) -> Move:
    """Answer what may have been a yes: say that nothing is done yet, and ask."""
    record, item = chosen[0]
    turn, name = turn.but(selected=record.id), {"name": record}
    items = tuple(it.model_copy(update={"ref": Ref(ids=(one.id,))}) for one, it in chosen)
    offer = Offer(command=Reserve(items=items, waits=record.availability == "out", replaces=command.replaces))
    if len(chosen) > 1:
        each = [Statement(Remark("not_reserved_yet", {"name": it}), [it]) for it, _ in chosen]
        return asking(turn, [*each, Statement(Remark("offer_to_reserve_all"))], offer)
    if record.availability == "out":
        lines = [Statement(Remark("not_noted_yet", name), [record]), Statement(Remark("offer_to_notify"))]
    elif record.id not in turn.state.reserved:
        lines = [
            Statement(Remark("not_reserved_yet", name), [record]),
            *([Statement(Remark("buy_at", {"link": Link(record.url)}), [record])] if record.url else []),
            offer_to_reserve(turn.state, record, item.count),
        ]
    elif item.count:
        lines = [Statement(Remark("confirm_quantity", {**name, "count": _total(turn, record, item)}), [record])]
    else:
        errand = next(it for it in turn.state.open_errands if it.record == record.id)
        return said(turn, [stated(turn, "already_reserved", errand)])
    return asking(turn, lines, offer)


def _reserved(turn: Turn, record: Record) -> Errand | None:
    return next((it for it in turn.state.open_errands if (it.kind, it.record) == ("reservation", record.id)), None)


def _total(turn: Turn, record: Record, item: Item) -> int:
    had = before.quantity if (before := _reserved(turn, record)) else 0
    return item.count + had * item.adds if item.count else _spoken_of(turn.state, record) or had or 1


def _hold(turn: Turn, record: Record, item: Item, *, waits: bool = False, reminds: bool = True) -> Move:
    """`waits` is for a visitor who asked to be told, and not to reserve."""
    title = f"{record.title} ({record.context})" if record.context else record.title
    errand = Errand(kind="reservation", record=record.id, title=title, quantity=_total(turn, record, item))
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
    reminders = [stated(turn, "also_reserved", it) for it in others[-1:] if reminds]
    return filed(turn, errand, [news, *_caveat(record, errand.quantity), *reminders])


def _hold_each(turn: Turn, chosen: Sequence[tuple[Record, Item]], first: Move | None = None) -> Move:
    """Hold several products in one reply, after what `first` does."""
    moves = [first] if first else []
    for record, item in chosen:
        moves.append(_hold(replace(turn, state=moves[-1].state) if moves else turn, record, item, reminds=False))
    statements = [it for move in moves if isinstance(move.evidence, Report) for it in move.evidence.statements]
    # What each of them says alike, such as asking for a contact, is said once, in its last place.
    once = [it for at, it in enumerate(statements) if it not in statements[at + 1 :]]
    return replace(moves[-1], evidence=Report(once), requests=[it for move in moves for it in move.requests])


def _caveat(record: Record, quantity: int) -> list[Statement]:
    """It depends on availability alone, so that trying quantities tells nothing of the stock."""
    key = "quantity_doubtful" if record.availability == "low" else "quantity_unchecked"
    return [Statement(Remark(key))] if quantity > 1 else []
