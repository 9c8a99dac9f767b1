"""A visitor's own conversation: opening, reloading and deleting it, hearing from staff, and rating its replies."""

import asyncio
import hmac
import secrets
from datetime import UTC, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Header, Path, Query
from pydantic import BaseModel, Field

from tertulia.core.errors import NotFoundError, SessionError
from tertulia.core.reply import Reply
from tertulia.server.bodies import Id, Input
from tertulia.server.caller import Caller
from tertulia.server.identity import Identity, session_secret
from tertulia.store.rows import Feedback, Rating

_MOST_TURNS = 200
_LONGEST_WAIT_SECONDS = 25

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
    request_id: str | None
    reply: Reply
    feedback: Opinion | None


class Transcript(BaseModel):
    turns: list[PastTurn]


class StaffMessage(BaseModel):
    number: int
    at: datetime
    author: Literal["staff", "notice"]
    text: str = Field(description="Plain text.")


class News(BaseModel):
    held: bool = Field(description="Whether a person has taken over. Meanwhile a reply's `response` is empty.")
    messages: list[StaffMessage]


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
        request_ids = store.request_ids(session_id)
        _check_access(session_id, caller, secret)
        opinions = {turn_id: Opinion(rating=it.rating, comment=it.comment) for turn_id, it in feedback.items()}
        return Transcript(
            turns=[
                PastTurn(
                    message=text, request_id=request_ids.get(it.turn_id), reply=it, feedback=opinions.get(it.turn_id)
                )
                for text, it in turns
            ]
        )

    return await caller.service.run(read)


@router.get("/api/sessions/{session_id}/messages")
async def read_messages(
    session_id: _SessionId,
    caller: Caller,
    secret: _Secret = None,
    after: Annotated[int, Query(ge=0, le=1_000_000_000, description="The `number` of the last one read.")] = 0,
    wait: Annotated[int, Query(ge=0, le=_LONGEST_WAIT_SECONDS, description="Seconds to wait if there is none.")] = 0,
) -> News:
    """Return what staff have written, and notices. Staff can take over a session only once this has been asked."""
    conversations, waiting = caller.service.store.conversations, caller.service.waiting

    def read() -> News:
        messages, conversation = conversations.messages(session_id, after), conversations.find(session_id)
        _check_access(session_id, caller, secret)
        if conversation and not conversation.channel:
            conversations.note_listener(session_id)
        shown = [StaffMessage.model_validate(it, from_attributes=True) for it in messages]
        return News(held=bool(conversation and conversation.is_held), messages=shown)

    async def leaves() -> None:
        while (await caller.request.receive())["type"] != "http.disconnect":
            pass

    with waiting.place():
        if (news := await waiting.read(read)).messages or not wait:
            return news
        ends = [waiting.for_message(session_id, after), asyncio.create_task(leaves())]
        try:
            ended, _ = await asyncio.wait(ends, timeout=wait, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for end in ends:
                end.cancel()
        return await waiting.read(read) if ends[0] in ended else news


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
