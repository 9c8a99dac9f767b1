"""Ask staff to hold one product, or to tell the visitor when it is back."""

from collections.abc import Sequence
from dataclasses import replace

from tertulia.core.records import Record
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.shop.counts import Count, wanted_of
from tertulia.dialogue.shop.filing import filed, is_held_back, said, stated
from tertulia.dialogue.state import Errand, State, Wanted
from tertulia.tools.evidence import Remark, Report, Statement


def offer_to_reserve(state: State, record: Record) -> Statement:
    count = wanted_of(state, record) or 1
    return Statement(Remark("offer_to_reserve_some", {"count": count}) if count > 1 else Remark("offer_to_reserve"))


def offer_again(turn: Turn, record: Record, count: Count | None = None) -> Move:
    """Answer what may have been a yes: say that nothing is done yet, and ask."""
    wanted = Wanted(count=count.number, record=record.id) if count else turn.state.wanted
    turn, name = replace(turn, state=turn.state.but(selected=record.id, wanted=wanted)), {"name": record}
    if record.availability == "out":
        asks = [Statement(Remark("not_noted_yet", name), [record]), Statement(Remark("offer_to_notify"))]
    elif record.id not in turn.state.reserved:
        asks = [Statement(Remark("not_reserved_yet", name), [record]), offer_to_reserve(turn.state, record)]
    elif count:
        asks = [Statement(Remark("confirm_quantity", {**name, "count": count.number}), [record])]
    else:
        return hold(turn, record)
    move = said(turn, asks, proposal="back_in_stock" if record.availability == "out" else "reservation")
    return replace(move, outcome="clarifying")


def hold(turn: Turn, record: Record, count: Count | None = None, *, waits: bool = False, reminds: bool = True) -> Move:
    """`waits` is for a visitor who asked to be told, and not to reserve."""
    spoken_of = wanted_of(turn.state, record)
    turn = replace(turn, state=turn.state.but(selected=record.id, wanted=None))
    title = f"{record.title} ({record.context})" if record.context else record.title
    errand = Errand(
        kind="back_in_stock" if record.availability == "out" else "reservation", record=record.id, title=title
    )
    if waits and errand.kind == "reservation":
        statements = [stated(turn, "no_need_to_wait", errand)]
        if record.id in turn.state.reserved:
            return said(turn, statements)
        return said(turn, [*statements, offer_to_reserve(turn.state, record)], proposal="reservation")
    if count and not count.number:
        return replace(said(turn, [stated(turn, "how_many", errand)]), outcome="clarifying")
    before = next((it for it in turn.state.errands if it.is_like(errand)), None)
    had = before.quantity if before else 0
    errand.quantity = count.number + had * count.adds if count else spoken_of or had or 1
    if errand.kind == "back_in_stock":
        key = "to_notify" if is_held_back(turn) else "notify_noted" if waits else "notify_instead"
        return filed(turn, errand, [stated(turn, key, errand)])
    if is_held_back(turn):
        news = stated(turn, "to_reserve", errand)
    elif not before or before.is_unsent:
        news = stated(turn, "reserved", errand)
    elif errand.quantity == had:
        news = stated(turn, "already_reserved", errand)
    else:
        news = Statement(Remark("quantity_changed", {"count": errand.quantity, "name": record}), [record])
    # One who takes a second product may have meant it instead of the first.
    others = [it for it in turn.state.errands if it.kind == "reservation" and not it.is_unsent and not before]
    reminders = [stated(turn, "also_reserved", it) for it in others[-1:] if reminds]
    return filed(turn, errand, [news, *_caveat(record, errand.quantity), *reminders])


def hold_each(turn: Turn, items: Sequence[tuple[Record, Count | None]], first: Move | None = None) -> Move:
    """Hold several products in one reply, after what `first` does."""
    moves = [first] if first else []
    for record, count in items:
        moves.append(hold(replace(turn, state=moves[-1].state) if moves else turn, record, count, reminds=False))
    statements = [it for move in moves if isinstance(move.evidence, Report) for it in move.evidence.statements]
    # What each of them says alike, such as asking for a contact, is said once, in its last place.
    once = [it for at, it in enumerate(statements) if it not in statements[at + 1 :]]
    return replace(moves[-1], evidence=Report(once), requests=[it for move in moves for it in move.requests])


def _caveat(record: Record, quantity: int) -> list[Statement]:
    """It depends on availability alone, so that trying quantities tells nothing of the stock."""
    key = "quantity_doubtful" if record.availability == "low" else "quantity_unchecked"
    return [Statement(Remark(key))] if quantity > 1 else []
