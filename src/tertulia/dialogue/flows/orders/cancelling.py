"""Take back a request that was made in this conversation, and say how each one stands."""

from dataclasses import replace

from tertulia.dialogue.commands import Basket, Cancel, Handoff, Ref, Reserve, Status, Total
from tertulia.dialogue.flows.orders.basket import total
from tertulia.dialogue.flows.orders.filing import CONTACT, asking, filed, named, said, stated, subject_of
from tertulia.dialogue.flows.orders.visiting import described
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Choose, Errand, Offer
from tertulia.tools.evidence import Remark, Statement
from tertulia.tools.records import held

_PERSON = Offer(command=Handoff())
_MOST_TOLD = 6
_CONFIRMED = ("order", "visit")
"""Once staff have closed one of these they are at work on it, and only they can call it off."""


def cancel(turn: Turn, command: Cancel) -> Move:
    ref, errands = command.ref, turn.state.open_errands
    quoted = turn.state.checkout and turn.state.checkout.basket
    if (basket := turn.state.basket or quoted) and not basket.amends and not (ref.ids or _meant(ref, errands)):
        return _emptied(turn) if command.is_clear and not ref.named else _offer_to_empty(turn)
    if not errands:
        last = turn.state.errands[-1] if turn.state.errands else None
        if last and last.status == "done" and last.kind in _CONFIRMED and command.is_clear:
            return filed(turn, Errand(kind="person"), [stated(turn, "cancel_confirmed", last)])
        if last:
            return status(turn, Status())
        if not command.is_clear:
            return said(turn, [Statement(Remark("nothing_reserved"))], asks=_PERSON)
        return filed(turn, Errand(kind="person"), [Statement(Remark("cannot_cancel"))])
    meant = _meant(ref, errands)
    # Words that name none of the requests may be about something else: "cancelá el envío".
    names_another = ref.named is not None and not meant
    meant = meant or errands
    if command.is_clear and not names_another and (len(meant) == 1 or ref.every is not None or ref.ids):
        return cancelled(turn, meant)
    if len(meant) > 1:
        question = Remark("which_to_cancel", {"names": [named(turn, it) for it in errands]})
        return asking(turn, [Statement(question)], Choose(command=Cancel()))
    offer = Offer(command=Cancel(ref=Ref(ids=(meant[0].handle,))))
    return asking(turn, [Statement(Remark("confirm_cancellation", {"name": named(turn, meant[0])}))], offer)


def _emptied(turn: Turn) -> Move:
    others = [stated(turn, "still_asked", it) for it in turn.state.open_errands]
    return said(turn.but(basket=Basket()), [Statement(Remark("basket_emptied")), *others])


def _offer_to_empty(turn: Turn) -> Move:
    return asking(turn, [Statement(Remark("offer_to_empty"))], Offer(command=Cancel()))


def _meant(ref: Ref, errands: list[Errand]) -> list[Errand]:
    if ref.ids:
        return [it for it in errands if it.handle in ref.ids]
    if ref.places:
        return [errands[place - (place > 0)] for place in ref.places if abs(place) <= len(errands)]
    words = [it.model_copy(update={"phrases": it.phrases or it.spelt}) for it in ref.named.words] if ref.named else []
    shared = [held(it.title or "", words) for it in errands]
    return [it for it, count in zip(errands, shared, strict=True) if count == max(shared) > 0]


def cancelled(turn: Turn, errands: list[Errand]) -> Move:
    statements = [stated(turn, f"cancelled_{it.kind}", it) for it in errands]
    if turn.state.basket.amends and turn.state.order in errands:
        turn = turn.but(basket=Basket())
    return said(turn, statements, [it.but(status="cancelled") for it in errands])


def kept(turn: Turn) -> Move:
    return replace(said(turn, [Statement(Remark("kept"))]), outcome="social")


def status(turn: Turn, _: Status) -> Move:
    """Say how the store has each request, and never that something is reserved when it is not."""
    errands, selected = turn.state.errands[-_MOST_TOLD:], turn.selected
    is_only_an_order = len(errands) == 1 and errands[0].kind == "order" and turn.state.order
    if turn.state.basket or (is_only_an_order and not errands[0].is_unsent):
        return total(turn.but(pending=None) if turn.state.checkout else turn, Total())
    statements = [it for errand in errands for it in _standing(turn, errand)]
    if any(it.is_unsent for it in errands):
        return said(turn, [*statements, Statement(Remark("needs_contact"))], asks=CONTACT)
    if errands:
        return said(turn, statements)
    if selected and isinstance(turn.state.offered, Reserve):
        lines = [
            Statement(Remark("not_reserved_yet", {"name": selected}), [selected]),
            Statement(Remark("offer_to_reserve")),
        ]
        return asking(turn, lines, turn.state.pending)
    return replace(said(turn, [Statement(Remark("nothing_reserved"))], asks=_PERSON), outcome="declined", doubtful=True)


def _standing(turn: Turn, errand: Errand) -> list[Statement]:
    if errand.is_unsent:
        key = {"reservation": "to_reserve", "order": "to_reserve", "back_in_stock": "to_notify"}.get(errand.kind)
        return [stated(turn, key, errand)] if key else []
    if errand.kind == "visit":
        return [described(turn, f"visit_{errand.status}", errand)]
    if (errand.kind, errand.status) == ("order", "done"):
        return [stated(turn, "order_done", errand)]
    if errand.status in ("done", "cancelled"):
        return [stated(turn, f"status_{errand.status}", errand)]
    if errand.kind == "person":
        return [Statement(Remark("no_time_given"))]
    if errand.kind == "order":
        return [stated(turn, "reservation_status", errand)]
    if not subject_of(turn, errand):
        return [stated(turn, "status_removed", errand)]
    if errand.status == "restocked":
        return [stated(turn, "status_restocked", errand)]
    return [stated(turn, "reservation_status" if errand.kind == "reservation" else "waiting_status", errand)]
