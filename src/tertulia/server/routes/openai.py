"""OpenAI's chat completions, with Perplexity's `citations` and `search_results`."""

import secrets
import time
from collections.abc import Iterator
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tertulia.core.events import CitationEvent, DoneEvent, Event, TextEvent
from tertulia.core.reply import Reply
from tertulia.server.bodies import MAX_SENT_MESSAGES, Input, split_messages
from tertulia.server.caller import Caller, SessionHeader
from tertulia.server.streaming import STREAM, Chunk, EventStream

_MODEL = "tertulia"

router = APIRouter()


class TextPart(Input):
    type: Literal["text"]
    text: str


class CompletionMessage(Input):
    role: Literal["user", "assistant", "system", "developer", "tool", "function"]
    content: list[TextPart] | str | None = None

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.content) if isinstance(self.content, list) else self.content or ""


class StreamOptions(Input):
    include_usage: bool | None = None


class CompletionInput(Input):
    """`model`, sampling options, tools, `user` and system messages are accepted and ignored."""

    messages: list[CompletionMessage] = Field(min_length=1, max_length=MAX_SENT_MESSAGES)
    stream: bool | None = None
    stream_options: StreamOptions | None = None


class SearchResult(BaseModel):
    title: str
    url: str = Field(description="Empty for a source that has no address.")
    date: str | None
    snippet: str


class Completion(BaseModel):
    """Each `[n]` in the content leads to `citations[n - 1]` and `search_results[n - 1]`."""

    id: str
    object: Literal["chat.completion"]
    created: int
    model: str
    choices: list[dict[str, Any]]
    usage: dict[str, int]
    citations: list[str]
    search_results: list[SearchResult]


@router.get("/v1/models")
async def models() -> dict[str, Any]:
    """List the one model, `tertulia`."""
    return {"object": "list", "data": [{"id": _MODEL, "object": "model", "created": 0, "owned_by": _MODEL}]}


@router.post("/v1/chat/completions", response_model=Completion, responses=STREAM)
async def chat_completions(
    body: CompletionInput, caller: Caller, session_id: SessionHeader = None
) -> dict[str, Any] | EventStream:
    """Answer an OpenAI client. Its API key is a sign-in token, or any word without a dot for a visitor."""
    message, history = split_messages((it.role, it.text) for it in body.messages)
    turn = caller.ask(message, history=history, session_id=session_id or None)
    head = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time()), "model": _MODEL}
    if body.stream:
        with_usage = bool(body.stream_options and body.stream_options.include_usage)
        return EventStream(turn, _Chunks(head, with_usage))
    reply = await turn.reply()
    choice = {"index": 0, "message": {"role": "assistant", "content": reply.response}, "finish_reason": "stop"}
    return {**head, "object": "chat.completion", "choices": [choice], "usage": _usage(reply), **_sources(reply)}


class _Chunks:
    """A view of one turn's events as the chunks of a completion."""

    def __init__(self, head: dict[str, Any], with_usage: bool) -> None:
        self._head, self._with_usage = {**head, "object": "chat.completion.chunk"}, with_usage
        self._has_begun = False

    def __call__(self, event: Event) -> Iterator[Chunk]:
        # Clients join what each delta holds, so the role goes in only one.
        if not self._has_begun:
            self._has_begun = True
            yield self._chunk({"role": "assistant", "content": ""})
        match event:
            case TextEvent(text=text):
                yield self._chunk({"content": text})
            case CitationEvent(index=index):
                yield self._chunk({"content": f"[{index}]"})
            case DoneEvent(reply=reply):
                yield {**self._chunk({}, "stop"), **_sources(reply)}
                if self._with_usage:
                    yield {**self._head, "choices": [], "usage": _usage(reply)}
                yield "[DONE]"

    def _chunk(self, delta: dict[str, str], finish_reason: str | None = None) -> dict[str, Any]:
        return {**self._head, "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def _usage(reply: Reply) -> dict[str, int]:
    """A reply knows only its total."""
    tokens = reply.metadata.tokens_used
    return {"prompt_tokens": 0, "completion_tokens": tokens, "total_tokens": tokens}


def _sources(reply: Reply) -> dict[str, Any]:
    results = [
        SearchResult(title=it.title, url=it.url or "", date=it.date, snippet=" … ".join(q.text for q in it.quotes))
        for it in reply.sources
    ]
    return {"citations": [it.url for it in results], "search_results": [it.model_dump() for it in results]}
