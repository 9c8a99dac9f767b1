"""What staff and channels change in a turn: silence during a takeover, the opening hours, and a known customer."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime

from tertulia.answer.wording import Style
from tertulia.core.reply import Intent, Metadata, Reply
from tertulia.core.request import Request
from tertulia.core.settings.hours import HoursSettings
from tertulia.dialogue.character import Character
from tertulia.dialogue.move import Move
from tertulia.dialogue.state import State
from tertulia.spanish.dates import spell_day
from tertulia.spanish.words import WEEKDAYS
from tertulia.store import Store
from tertulia.store.rows import Session

_ASKED = ("pending", "buttons")


def keep_silent(store: Store, request: Request, session: Session) -> Reply | None:
    """Store a message for staff, as a turn with no response. Return None if another turn took its place."""
    reply = Reply(
        session_id=session.id,
        turn_id=secrets.token_urlsafe(12),
        response="",
        outcome="social",
        conversation_type="chat",
        intent=Intent(type="help", confidence=0.99),
        metadata=Metadata(responded_at=datetime.now(UTC), model="person", duration_ms=0, requires_human_review=False),
    )
    # A later "sí" answers the person, and not what the assistant had asked.
    state = {name: value for name, value in session.state.items() if name not in _ASKED}
    after = replace(session, turns=session.turns + 1, state=state)
    return reply if store.add_turn(after, request.request_id, request.message, reply) else None


def knowing_customer(state: State, session: Session) -> State:
    """A channel tells who writes and how to answer them, so neither is asked for."""
    if session.channel not in ("telegram", "whatsapp"):
        return state
    known = {"name": state.visitor.name or session.name, "contact": state.visitor.contact or session.contact}
    return state.but(visitor=state.visitor.model_copy(update=known))


def on_channel(character: Character, session: Session) -> Character:
    """Nobody is sent to WhatsApp from WhatsApp."""
    if session.channel != "whatsapp":
        return character
    return replace(character, settings=character.settings.model_copy(update={"whatsapp": None}))


def out_of_hours(move: Move, hours: HoursSettings, style: Style) -> list[str]:
    """Return a paragraph on when staff answer, if the visitor now waits for them and they are not there."""
    asks_after = move.reading is not None and any(it.kind == "status" for it in move.reading.commands)
    errands = move.state.open_errands if asks_after else move.requests
    if not any(it.status == "open" and it.kind != "back_in_stock" and not it.is_unsent for it in errands):
        return []
    now = hours.local(datetime.now(UTC))
    opening = hours.next_opening(now)
    if not opening or opening == now:
        return []
    time = style.say("opens_at_one" if opening.hour == 1 else "opens_at", time=f"{opening.hour}:{opening:%M}")
    return ["\n\n" + style.say("out_of_hours", day=_day(opening, now, style), time=time)]


def _day(opening: datetime, now: datetime, style: Style) -> str:
    ahead = (opening.date() - now.date()).days
    if ahead < 2:
        return style.say("opens_tomorrow" if ahead else "opens_today")
    return style.say("on_day", day=WEEKDAYS[opening.weekday()] if ahead < 7 else spell_day(opening))
