"""Tertulia's own chat routes: a Reply, or the events that lead to it."""

from functools import partial
from typing import Self

from fastapi import APIRouter, Response
from pydantic import Field, model_validator

from tertulia.core.reply import Reply
from tertulia.server.bodies import Id, Input, Message, Page
from tertulia.server.caller import Caller, SessionHeader
from tertulia.server.photos import find_photo
from tertulia.server.streaming import STREAM, EventStream, RunningTurn

router = APIRouter()


class ChatInput(Input):
    """One of `message` and `query` is required."""

    message: Message | None = None
    query: Message | None = Field(default=None, description="Another name for `message`.")
    session_id: Id | None = Field(default=None, description="Left out, a new session begins.")
    request_id: Id | None = Field(default=None, description="A random value. A retry with it gets the stored reply.")
    current_page: Page | None = Field(default=None, description="The address that the visitor is reading.")
    photo_id: Id | None = Field(default=None, description="From `POST /api/photos`.")
    drop_filter: int | None = Field(default=None, ge=0, le=100, description="A place in `search.labels` to remove.")
    search: str | None = Field(default=None, max_length=8_000, description="From the link of a computed source.")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.message or self.query):
            raise ValueError("should have a message")
        return self


@router.post("/api/chat")
async def chat(body: ChatInput, caller: Caller, session_id: SessionHeader = None) -> Reply:
    """Answer one message."""
    return await (await _begin(body, caller, session_id)).reply()


@router.post("/api/chat/stream", responses=STREAM, response_class=Response)
async def chat_stream(body: ChatInput, caller: Caller, session_id: SessionHeader = None) -> Response:
    """Answer one message as server-sent events: `status`, `source`, `text`, `citation`, then `done` or `error`."""
    return EventStream(await _begin(body, caller, session_id), lambda event: [event])


async def _begin(body: ChatInput, caller: Caller, session_id: str | None) -> RunningTurn:
    service = caller.service
    image = await service.run(partial(find_photo, service.store, body.photo_id)) if body.photo_id else None
    return caller.ask(
        body.message or body.query or "",
        session_id=body.session_id or session_id or None,
        request_id=body.request_id,
        current_page=body.current_page,
        drop_filter=body.drop_filter,
        search=body.search,
        image=image,
    )
