"""Calls for a person, and the telephone or e-mail by which staff answer a visitor."""

from dataclasses import replace

from tertulia.dialogue.commands import Give, Handoff
from tertulia.dialogue.flows.orders.filing import CONTACT, NAME, addressed, asked_name, asking, filed, said, stated
from tertulia.dialogue.flows.orders.pickups import note_due
from tertulia.dialogue.flows.orders.visiting import visit
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Choose, Collect, Errand, Offer
from tertulia.tools.evidence import Remark, Statement
from tertulia.tools.orders import whatsapp_link

_SENT = {"reservation": "reserved", "order": "order_sent_as", "back_in_stock": "notify_noted"}


def ways_to_reach(turn: Turn) -> list[Statement]:
    settings = turn.desk.character.settings
    link = whatsapp_link(settings.whatsapp or "")
    ways = [Statement(Remark("whatsapp", {"link": link}))] if settings.whatsapp else []
    return ways + ([Statement(Remark("owner_contact", {"contact": settings.contact}))] if settings.contact else [])


def hand_off(turn: Turn, command: Handoff) -> Move:
    apology = [Statement(Remark("apology"))] * (command.reason == "complaint")
    if not command.is_clear:
        reason = "visit" if command.reason == "visit" else "person"
        offer = Offer(command=command.model_copy(update={"reason": reason, "is_clear": True}))
        move = said(turn, [*apology, *ways_to_reach(turn), Statement(Remark(f"offer_{reason}"))], asks=offer)
        return replace(move, intent="help", outcome="clarifying", doubtful=bool(apology))
    if command.reason == "visit":
        return replace(visit(turn, command), intent="help")
    errand = Errand(kind="person")
    queued = Statement(Remark("complaint_queued" if apology else "person_queued"))
    return replace(filed(turn, errand, [*apology, queued, *ways_to_reach(turn)]), intent="help", outcome="social")


def note(turn: Turn, command: Give) -> Move:
    """Put a contact or a name on the conversation's requests, and say nothing of it. It reopens none."""
    turn.visitor.contact = command.contact or turn.visitor.contact
    turn.visitor.name = command.name or turn.visitor.name
    errands = [addressed(turn, it) for it in turn.state.errands]
    was_unsent = [old.is_unsent for old in turn.state.errands]
    move = said(turn, [], [it for it, is_new in zip(errands, was_unsent, strict=True) if is_new])
    readdressed = [it for it, is_new in zip(errands, was_unsent, strict=True) if not is_new]
    move = replace(move, state=turn.state.but(errands=errands), readdressed=readdressed, doubtful=bool(errands))
    if not command.due:
        return move
    due = note_due(replace(turn, state=move.state), command.due)
    others = [it for it in readdressed if not any(map(it.is_like, due.requests))]
    return replace(due, requests=[*move.requests, *due.requests], readdressed=others)


def give(turn: Turn, command: Give) -> Move:
    """Answer a message that only gives a contact or a name. With no request made, it asks to be contacted."""
    state, before = turn.state, turn.visitor.contact
    if command.is_incomplete:
        return asking(turn, [Statement(Remark("contact_incomplete"))], CONTACT)
    move = note(turn, command)
    if not command.contact:
        if any(not it.contact for it in state.open_errands) and not turn.user:
            return replace(asking(turn, [Statement(Remark("still_no_contact"))], CONTACT), readdressed=move.readdressed)
        if state.awaits("name") and command.name:
            return replace(move, evidence=Remark("name_noted", {"name": command.name}))
        return replace(move, evidence=Remark("acknowledged"), outcome="social", asks=state.pending)
    if isinstance(state.pending, Choose) and state.pending.command.kind == "reserve":
        kept = [Remark("contact_kept", {"contact": command.contact}), Remark("which_to_reserve")]
        return asking(turn, [Statement(it) for it in kept], state.pending)
    is_replaced = before not in (None, command.contact) and all(it.contact for it in state.errands) and state.errands
    key = "contact_changed" if is_replaced else "contact_noted"
    noted = Statement(Remark(key, {"contact": command.contact, "before": before or ""}))
    question = [] if before else asked_name(turn)
    asks = NAME if question else None
    if not state.errands:
        return said(turn, [noted, *question], [addressed(turn, Errand(kind="person"))], asks)
    if not state.open_errands:
        closed = [stated(turn, f"status_{it.status}", it) for it in state.errands]
        lines = [
            Statement(Remark("contact_only", {"contact": command.contact})),
            *closed,
            Statement(Remark("offer_person")),
        ]
        return replace(move, evidence=said(turn, lines).evidence, asks=Offer(command=Handoff()))
    sent = [stated(turn, _SENT[it.kind], it) for it in state.errands if it.is_unsent and it.kind in _SENT]
    if state.awaits("when"):
        question, asks = [Statement(Remark("ask_when"))], Collect(what="when")
    return replace(move, evidence=said(turn, [*sent, noted, *question]).evidence, asks=asks)


def withheld(turn: Turn) -> Move:
    """Answer a visitor who will not give a contact."""
    key = "contact_refused_unsent" if any(it.is_unsent for it in turn.state.errands) else "contact_refused"
    return replace(said(turn, [Statement(Remark(key))]), outcome="social")
