"""Read a streamed chat completion, as the different servers write it."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Any

from pydantic import BaseModel, Field

from tertulia.models.llm.endpoints import Endpoint
from tertulia.models.llm.failures import LlmError, detail

_LONGEST_LINE = 1_000_000


class Usage(BaseModel):
    prompt_tokens: int | None = Field(default=None, ge=0, lt=10**9)
    completion_tokens: int | None = Field(default=None, ge=0, lt=10**9)
    total_tokens: int | None = Field(default=None, ge=0, lt=10**9)
    cost: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """OpenRouter says what it charged."""

    @property
    def read(self) -> int:
        return self.prompt_tokens or 0

    @property
    def written(self) -> int:
        """Reasoning may be counted in the total alone."""
        return max(self.completion_tokens or 0, (self.total_tokens or 0) - self.read)


class _Delta(BaseModel):
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    message: _Delta | None = None
    finish_reason: str | None = None


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: Usage | None = None


class Completion:
    """What has arrived of one answer."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self.text = self.reasoning = ""
        self.finish: str | None = None
        self.usage: Usage | None = None

    def take(self, event: bytes) -> str:
        """Return the text that an event adds. Raise `LlmError` for one that is an error, even under HTTP 200."""
        if event == b"[DONE]":
            self.finish = self.finish or "stop"
            return ""
        try:
            body = json.loads(event)
            if _is_an_error(body):
                raise LlmError(f"it sent an error{detail(body, self._endpoint)}")
            chunk = _Chunk.model_validate(body)
        except (ValueError, RecursionError):
            raise LlmError("it sent invalid JSON") from None
        self.usage = chunk.usage or self.usage
        choice = chunk.choices[0] if chunk.choices else _Choice()
        delta = choice.delta or choice.message or _Delta()
        self.finish = choice.finish_reason or self.finish
        if delta.refusal or self.finish in ("content_filter", "error"):
            raise LlmError("it stopped with an error" if self.finish == "error" else "it refused to answer")
        self.reasoning += delta.reasoning or delta.reasoning_content or ""
        self.text += delta.content or ""
        return delta.content or ""


def _is_an_error(body: Any) -> bool:
    return isinstance(body, list) or (
        isinstance(body, dict) and bool(body.get("error") or body.get("object") == "error")
    )


async def events(pieces: AsyncIterator[bytes], is_streamed: bool) -> AsyncGenerator[bytes, None]:
    """Yield the data of each server-sent event, or the whole body of a server that does not stream.

    The `openai` package's own reader hides `[DONE]`, which tells a finished answer from one that Ollama cut short.
    """
    rest = b""
    async for piece in pieces:
        *lines, rest = (rest + piece).split(b"\n") if is_streamed else [rest + piece]
        for line in lines:
            if line.startswith(b"data:") and (data := line[5:].strip()):
                yield data
        if len(rest) > _LONGEST_LINE:
            raise LlmError("it sent a line with no end")
    if not is_streamed:
        yield rest
        yield b"[DONE]"
