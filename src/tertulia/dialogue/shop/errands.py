"""What a visitor asks of staff: a reservation, word when something is back, or a person to talk to."""

import re
from dataclasses import replace

from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.catalogue.looking import pointed_at
from tertulia.dialogue.consent import consent
from tertulia.dialogue.context import catalogue_of
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.shop.cancelling import cancellation
from tertulia.dialogue.shop.contacts import note_contact, take_contact
from tertulia.dialogue.shop.filing import filed, said, stated
from tertulia.dialogue.shop.holding import offer_again
from tertulia.dialogue.shop.reserving import reservation
from tertulia.dialogue.state import Errand
from tertulia.tools.evidence import Link, Remark, Statement

_STATUS = {"reservation": "reservation_status", "back_in_stock": "waiting_status"}
_UNSENT = {"reservation": "to_reserve", "back_in_stock": "to_notify"}


def errand(turn: Turn) -> Move | None:
    return cancellation(turn) or _status(turn) or reservation(turn) or _person(turn) or take_contact(turn)


def _person(turn: Turn) -> Move | None:
    settings, text = turn.desk.character.settings, turn.message.folded
    link = Link("https://wa.me/" + re.sub(r"\D", "", settings.whatsapp or ""))
    ways = [Statement(Remark("whatsapp", {"link": link}))] if settings.whatsapp else []
    ways += [Statement(Remark("owner_contact", {"contact": settings.contact}))] if settings.contact else []
    answer = consent(turn.message.text) if turn.state.proposal == "person" else None
    asks = pattern("person").search(text) or (pattern("person_tersely").search(text) if turn.desk.persona else None)
    if answer in ("no", "later") or (asks and turn.desk.persona and pattern("unwilling").search(text[: asks.end()])):
        return Move(Remark("offer_declined"), turn.state, "social", "feedback", conversation_type="chat")
    if wanted := _visit(turn) or (Errand(kind="person") if asks or answer == "yes" else None):
        note_contact(turn)
        move = filed(turn, wanted, [Statement(Remark("person_queued")), *ways])
    elif ways and pattern("how_to_reach").search(text):
        move = said(turn, ways)
    else:
        return None
    return replace(move, intent="help", outcome="social")


def _visit(turn: Turn) -> Errand | None:
    """Return a request to see something in person, which tells staff what that is."""
    state, catalogue = turn.state, catalogue_of(turn)
    is_of_a_car = state.selected and not state.offer and catalogue and catalogue.preset == "cars"
    asks = pattern("visit").search(turn.message.folded) or pattern("appointment").search(turn.message.folded)
    asks = asks or (pattern("see_it").search(turn.message.bare) if is_of_a_car else None)
    if not asks or pattern("refuses").search(asks.string[: asks.start()]):
        return None
    rest = read_message(asks.string[asks.end() :])
    pointed = pointed_at(read_against(replace(turn, message=rest), catalogue)) if catalogue else None
    found = pointed[0] if pointed else turn.selected
    return Errand(kind="person", record=found.id, title=found.title) if found else Errand(kind="person")


def _status(turn: Turn) -> Move | None:
    """Say what has been asked of staff, and never that something is reserved when it is not."""
    state, asks = turn.state, pattern("reservation_status").search(turn.message.folded)
    if any(it.contact for it in state.errands) and pattern("when_called").search(turn.message.folded):
        return said(turn, [Statement(Remark("no_time_given"))])
    if not asks or not turn.desk.persona or turn.request.is_staff:
        return None
    errands = [it for it in state.errands if it.kind in _STATUS]
    statements = [stated(turn, (_UNSENT if it.is_unsent else _STATUS)[it.kind], it) for it in errands]
    if any(it.is_unsent for it in errands):
        return said(turn, [*statements, Statement(Remark("needs_contact"))], proposal="contact")
    if errands:
        return said(turn, statements)
    # "¿Está apartado?" asks whether someone else has taken it, which the listing answers.
    if asks[0].startswith("esta"):
        return None
    if turn.selected:
        return offer_again(turn, turn.selected)
    return said(turn, [Statement(Remark("nothing_reserved"))], proposal="person")
