"""The body of `POST /api/ai/chat` that has `messages`, and its answer: text with citations, streamed or whole."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, Field

from tertulia.core.events import CitationEvent, DoneEvent, Event, SourceEvent, TextEvent
from tertulia.core.reply import Source
from tertulia.server.bodies import Input, split_messages
from tertulia.server.caller import Caller
from tertulia.server.streaming import Chunk, EventStream

_OWN_KEYS = {"id", "title", "url", "type", "date"}


class PlainMessage(Input):
    role: Literal["user", "assistant", "system"]
    content: str


class CitationsInput(Input):
    """The last message is the user's. Those of the system are ignored."""

    messages: list[PlainMessage] = Field(min_length=1)
    stream: bool = True


class Citation(BaseModel):
    index: int
    id: str
    title: str
    url: str | None
    date: str | None
    type: str


class CitationsOutput(BaseModel):
    content: str
    citations: list[Citation]


async def answer_with_citations(
    body: CitationsInput, caller: Caller, session_id: str | None
) -> CitationsOutput | EventStream:
    message, history = split_messages((it.role, it.content) for it in body.messages)
    turn = caller.ask(message, history=history, session_id=session_id)
    if body.stream:
        return EventStream(turn, _chunks)
    reply = await turn.reply()
    return CitationsOutput(content=reply.response, citations=[Citation(**it.model_dump()) for it in reply.sources])


def _chunks(event: Event) -> Iterator[Chunk]:
    """The `content` chunks add up to the response, markers included."""
    match event:
        case SourceEvent(source=source):
            yield {"type": "source", "data": {"index": source.index, "source": _source(source)}}
        case TextEvent(text=text):
            yield {"type": "content", "data": {"text": text, "citationRefs": []}}
        case CitationEvent(index=index):
            yield {"type": "citation", "data": {"index": index, "sourceId": event.source_id}}
            yield {"type": "content", "data": {"text": f"[{index}]", "citationRefs": [index]}}
        case DoneEvent(reply=reply):
            yield {"type": "done", "data": reply.model_dump(mode="json")}


def _source(source: Source) -> dict[str, Any]:
    return {
        "id": source.id,
        "title": source.title,
        "url": source.url,
        "type": source.type,
        "timestamp": source.date,
        "metadata": source.model_dump(mode="json", exclude=_OWN_KEYS),
    }
