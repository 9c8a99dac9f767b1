"""OpenAI's chat completions, with Perplexity's `citations` and `search_results`."""

import re
import secrets
import time
from collections.abc import Iterator
from typing import Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from tertulia.answer.citations import Outbox
from tertulia.answer.markdown import inert
from tertulia.core.errors import InputError
from tertulia.core.events import CitationEvent, DoneEvent, Event, TextEvent
from tertulia.core.reply import Reply, Source
from tertulia.server.bodies import Input, split_messages
from tertulia.server.caller import Caller, SessionHeader
from tertulia.server.routes.housekeeping import answer_to_housekeeping
from tertulia.server.streaming import STREAM, Chunk, EventStream, data_lines

_MODEL = "tertulia"
_SAFE_IN_A_LINK = "%/:?#@!$&+,;=~"

router = APIRouter()


class Part(Input):
    """Only text is read. An image or a file is refused in the last message, and passed over in the others."""

    type: str
    text: str = ""


class CompletionMessage(Input):
    role: Literal["user", "assistant", "system", "developer", "tool", "function"]
    content: list[Part] | str | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content if part.type == "text")
        return self.content or ""

    @property
    def has_only_text(self) -> bool:
        return not isinstance(self.content, list) or all(part.type == "text" for part in self.content)


class StreamOptions(Input):
    include_usage: bool | None = None


class CompletionInput(Input):
    """`model`, sampling options, tools, `user` and system messages are accepted and ignored."""

    messages: list[CompletionMessage] = Field(min_length=1)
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
) -> dict[str, Any] | Response:
    """Answer an OpenAI client. Its API key is a sign-in token, or any word without a dot for a visitor."""
    head = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time()), "model": _MODEL}
    chunks = _Chunks(head, with_usage=bool(body.stream_options and body.stream_options.include_usage))
    if (text := answer_to_housekeeping(body.messages[-1].text)) is not None:
        message = {"role": "assistant", "content": text}
        if body.stream:
            return Response(data_lines(chunks.ending(message, [], 0)), media_type=EventStream.media_type)
        return _completion(head, message, [], 0)
    if not body.messages[-1].has_only_text:
        raise InputError("The last message has an image or a file, and only text is read here. Ask again in words.")
    question, history = split_messages((it.role, it.text) for it in body.messages)
    turn = caller.ask(question, history=history, session_id=session_id or None)
    if body.stream:
        return EventStream(turn, chunks)
    reply = await turn.reply()
    said = {"role": "assistant", "content": reply.response + _links(reply), "annotations": _annotations(reply)}
    return _completion(head, said, reply.sources, reply.metadata.tokens_used)


def _completion(head: dict[str, Any], message: dict[str, Any], sources: list[Source], tokens: int) -> dict[str, Any]:
    choice = {"index": 0, "message": message, "finish_reason": "stop"}
    return {**head, "object": "chat.completion", "choices": [choice], "usage": _usage(tokens), **_sources(sources)}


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
                links = _links(reply)
                last = {"content": links, "annotations": _annotations(reply)} if links else None
                yield from self.ending(last, reply.sources, reply.metadata.tokens_used)

    def ending(self, last: dict[str, Any] | None, sources: list[Source], tokens: int) -> Iterator[Chunk]:
        if last:
            yield self._chunk(last)
        yield {**self._chunk({}, "stop"), **_sources(sources)}
        if self._with_usage:
            yield {**self._head, "choices": [], "usage": _usage(tokens)}
        yield "[DONE]"

    def _chunk(self, delta: dict[str, Any], finish_reason: str | None = None) -> dict[str, Any]:
        return {**self._head, "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def _links(reply: Reply) -> str:
    """Return a closing list of the sources that have an address, for the clients that show nothing but the text."""
    lines = []
    for source in reply.sources:
        if source.url:
            title = re.sub(r"\\.|([\[\]])", lambda it: f"\\{it[1]}" if it[1] else it[0], inert(source.title))
            lines.append(f"\n- [{source.index}] [{title}]({quote(source.url, _SAFE_IN_A_LINK)})")
    # The rule keeps it from joining a list that the reply ends with.
    return "\n\n---" + "".join(lines) if lines else ""


def _annotations(reply: Reply) -> list[dict[str, Any]]:
    """Return a `url_citation` for each marker whose source has an address. Its offsets count characters."""
    events: list[Event] = []
    Outbox(events.extend).catch_up(reply.response, reply.sources)
    annotations, end = [], 0
    for event in events:
        if isinstance(event, TextEvent):
            end += len(event.text)
        elif isinstance(event, CitationEvent):
            start, end, source = end, end + len(f"[{event.index}]"), reply.sources[event.index - 1]
            if source.url:
                citation = {"url": source.url, "title": source.title, "start_index": start, "end_index": end}
                annotations.append({"type": "url_citation", "url_citation": citation})
    return annotations


def _usage(tokens: int) -> dict[str, int]:
    """A reply knows only its total."""
    return {"prompt_tokens": 0, "completion_tokens": tokens, "total_tokens": tokens}


def _sources(sources: list[Source]) -> dict[str, Any]:
    results = [
        SearchResult(title=it.title, url=it.url or "", date=it.date, snippet=" … ".join(q.text for q in it.quotes))
        for it in sources
    ]
    return {"citations": [it.url for it in results], "search_results": [it.model_dump() for it in results]}
