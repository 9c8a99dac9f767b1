"""A visitor's own conversation: opening, reloading and deleting it, and rating its replies."""

import hmac
import secrets
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Header, Path
from pydantic import BaseModel, Field

from tertulia.core.errors import NotFoundError, SessionError
from tertulia.core.reply import Reply
from tertulia.server.bodies import Id, Input
from tertulia.server.caller import Caller
from tertulia.server.identity import Identity, session_secret
from tertulia.store.rows import Feedback, Rating

_MOST_TURNS = 200

router = APIRouter()

_SessionId = Annotated[str, Path(max_length=200)]
_Secret = Annotated[str | None, Header(alias="X-Session-Secret", description="Its owner's token does instead.")]


class NewSession(BaseModel):
    session_id: str
    secret: str


class Opinion(Input):
    rating: Rating
    comment: str | None = Field(default=None, max_length=2_000)


class FeedbackInput(Opinion):
    session_id: Id
    turn_id: Id


class PastTurn(BaseModel):
    message: str
    reply: Reply
    feedback: Opinion | None


class Transcript(BaseModel):
    turns: list[PastTurn]


@router.post("/api/sessions")
async def open_session(caller: Caller) -> NewSession:
    """Issue a session's id, and the secret that reads or deletes it. Nothing is stored until its first turn."""
    session_id = secrets.token_urlsafe(18)
    return NewSession(session_id=session_id, secret=session_secret(session_id, caller.service.session_key))


@router.get("/api/sessions/{session_id}")
async def read_session(session_id: _SessionId, caller: Caller, secret: _Secret = None) -> Transcript:
    """Return a conversation's last 200 turns, oldest first."""
    store = caller.service.store

    def read() -> Transcript:
        # Read first: a session that someone else begins meanwhile is then refused, not shown.
        turns, feedback = store.turns(session_id, _MOST_TURNS), store.feedback(session_id)
        _check_access(session_id, caller, secret)
        opinions = {turn_id: Opinion(rating=it.rating, comment=it.comment) for turn_id, it in feedback.items()}
        return Transcript(
            turns=[PastTurn(message=text, reply=reply, feedback=opinions.get(reply.turn_id)) for text, reply in turns]
        )

    return await caller.service.run(read)


@router.delete("/api/sessions/{session_id}", status_code=204)
async def delete_session(session_id: _SessionId, caller: Caller, secret: _Secret = None) -> None:
    """Delete a conversation and its feedback."""

    def delete() -> None:
        _check_access(session_id, caller, secret)
        caller.service.store.delete_session(session_id)

    await caller.service.run(delete)


@router.post("/api/feedback", status_code=204)
async def give_feedback(body: FeedbackInput, caller: Caller) -> None:
    """Rate a reply, in place of any earlier rating. Only the identity that got the reply can."""
    store, identity = caller.service.store, caller.identity
    feedback = Feedback(body.rating, body.comment or None, datetime.now(UTC).isoformat(timespec="seconds"))

    def add() -> None:
        session = store.session(body.session_id)
        is_own = session and (session.role, session.user) == (identity.role, identity.user)
        if not (is_own and store.add_feedback(body.session_id, body.turn_id, feedback)):
            raise NotFoundError("You have no such turn. Send the session_id and turn_id of a reply.")

    await caller.service.run(add)


def _check_access(session_id: str, caller: Caller, secret: str | None) -> None:
    """The secret does not open a signed-in user's session: it stays in the browser after they have signed out."""
    session, identity = caller.service.store.session(session_id), caller.identity
    expected = session_secret(session_id, caller.service.session_key)
    has_secret = hmac.compare_digest((secret or "").encode(), expected.encode())
    if session and session.user:
        is_allowed = (session.role, session.user) == (identity.role, identity.user)
    else:
        is_allowed = has_secret and (not session or session.role in (identity.role, Identity().role))
    if not is_allowed:
        raise SessionError("That conversation needs its X-Session-Secret, or the token of the user who began it.")
