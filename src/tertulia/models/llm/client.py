"""Chat completions, with timeouts, bounded retries and a count of what they cost."""

import asyncio
import os
import random
import re
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, closing
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from tertulia.core.blocking import Portal
from tertulia.core.errors import SettingsError
from tertulia.core.settings.llm import LlmSettings
from tertulia.models.llm.connecting import client_options
from tertulia.models.llm.endpoints import Endpoint, chat_endpoint
from tertulia.models.llm.failures import Health, LlmError, failure
from tertulia.models.llm.prompts import Prompt, estimate_tokens
from tertulia.models.llm.schemas import strict
from tertulia.models.llm.spending import Budget, Meter, priced
from tertulia.models.llm.wire import Completion, Usage, events

if TYPE_CHECKING:
    from openai import AsyncOpenAI

M = TypeVar("M", bound=BaseModel)
Reader = Callable[[str], Awaitable[None]]

_TIMEOUTS_A_CALL = 4
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 5.0
"""Seconds before a retry. A visitor is better served by the quoting reply than by a longer wait."""
_LINGER_SECONDS = 1.0
"""How long the usage is waited for, once an answer has ended."""
_FAILURES_TOLERATED = 3
_MOST_CHARACTERS_A_TOKEN = 20
_EFFORT_REFUSED = re.compile(r"HTTP 400.*(?:reasoning|think)")
"""Older Ollamas know no "none", and are then asked with no effort."""
_REASONING = re.compile(r".*</think(?:ing)?>", re.DOTALL)


class Llm:
    """One server's chat models. Use it from a single event loop; cancelling a call closes its connection."""

    def __init__(self, endpoint: Endpoint, budget: Budget | None = None) -> None:
        self.endpoint = endpoint
        self.health = Health(endpoint, _FAILURES_TOLERATED)
        self._budget = budget
        self._effort = endpoint.reasoning_effort
        self._connecting = threading.Lock()
        self._client: AsyncOpenAI | None = None

    def room_for(self, max_tokens: int) -> int:
        """Return how many tokens a prompt may take, if its answer is to have `max_tokens`."""
        return self.endpoint.context_tokens - self.endpoint.reasoning_tokens - max_tokens

    async def stream(self, prompt: Prompt, meter: Meter, read: Reader) -> bool:
        """Give `read` each piece of text, and return whether the model ended before its cap. Raise `LlmError`."""
        return (await self._call(prompt, meter, read)).finish != "length"

    async def text(self, prompt: Prompt, meter: Meter, **fields: object) -> str:
        """Return a whole answer, less its reasoning. `fields` go in the request as they are. Raise `LlmError`."""
        text = _REASONING.sub("", (await self._call(prompt, meter, None, **fields)).text, count=1)
        return text.partition("<think")[0].strip()

    async def json(self, prompt: Prompt, meter: Meter, shape: type[M]) -> M:
        """Return an answer of the given shape. Raise `LlmError`, also for an answer of any other."""
        schema: dict[str, Any] = {"name": shape.__name__.strip("_"), "schema": shape.model_json_schema()}
        if self.endpoint.provider.strict_schemas:
            schema |= {"strict": True, "schema": strict(schema["schema"])}
        text = await self.text(prompt, meter, response_format={"type": "json_schema", "json_schema": schema})
        try:
            # A server that does not enforce the schema lets the model put a code fence around it.
            return shape.model_validate_json(text[max(text.find("{"), 0) : text.rfind("}") + 1])
        except ValidationError as error:
            raise LlmError(f"it answered with invalid JSON ({error.errors()[0]['type']})") from None

    async def aclose(self) -> None:
        if self._client:
            await self._client.close()

    async def _call(self, prompt: Prompt, meter: Meter, read: Reader | None, **fields: object) -> Completion:
        self.health.check()
        body, completion = self._body(prompt, fields), Completion(self.endpoint)
        cap, settings = body[self.endpoint.provider.cap_field], self.endpoint.settings
        worst = priced(Usage(prompt_tokens=prompt.tokens, completion_tokens=cap), body["model"], settings)
        client = self._client or await asyncio.to_thread(self._connect)
        # Admitted and settled off the event loop, and shielded so that neither can happen without the other.
        admission = asyncio.ensure_future(asyncio.to_thread(self._admit, worst))
        is_charged = False
        try:
            await asyncio.shield(admission)
            is_charged = True
            await self._retrying(client, body, completion, read, cap)
        except LlmError:
            is_charged = False
            raise
        finally:
            usage = _usage(prompt, completion, is_charged)
            used = priced(usage, body["model"], settings) if usage else Meter()
            meter.add(used)
            await asyncio.shield(self._settle(admission, worst, used))
        return completion

    def _body(self, prompt: Prompt, fields: dict[str, object]) -> dict[str, Any]:
        endpoint, settings = self.endpoint, self.endpoint.settings
        body = {
            "model": (prompt.jpeg and settings.vision_model) or endpoint.model,
            "messages": prompt.messages,
            "stream": True,
            "stream_options": {"include_usage": True},
            endpoint.provider.cap_field: prompt.max_tokens + endpoint.reasoning_tokens,
            "temperature": endpoint.provider.temperature,
            "reasoning_effort": self._effort,
            **fields,
        }
        return {name: value for name, value in body.items() if value is not None}

    def _connect(self) -> "AsyncOpenAI":
        """Importing `openai` takes a second, which no other turn should wait for."""
        from openai import AsyncOpenAI, DefaultAsyncHttpxClient

        with self._connecting:
            if not self._client:
                http = DefaultAsyncHttpxClient(follow_redirects=False) if self.endpoint.settings.public_only else None
                client = AsyncOpenAI(**client_options(self.endpoint), max_retries=0, http_client=http)
                client.chat.completions.with_streaming_response  # noqa: B018 (it imports the rest)
                self._client = client
            return self._client

    def _admit(self, worst: Meter) -> None:
        if self._budget:
            self._budget.admit(worst, self.endpoint.settings)

    async def _settle(self, admission: Awaitable[None], worst: Meter, used: Meter) -> None:
        await asyncio.gather(admission, return_exceptions=True)
        if self._budget:
            await asyncio.to_thread(self._budget.settle, worst, used, self.endpoint.settings)

    async def _retrying(
        self, client: "AsyncOpenAI", body: dict[str, Any], completion: Completion, read: Reader | None, cap: int
    ) -> None:
        """Only a call that gave nothing is tried again, and not if it has already kept the visitor waiting."""
        settings, clock = self.endpoint.settings, asyncio.get_running_loop().time
        patience = clock() + settings.timeout_seconds
        for attempt in range(settings.retries + 1):
            try:
                await self._attempt(client, body, completion, read, cap)
            except LlmError as error:
                if "reasoning_effort" in body and not settings.reasoning_effort and _EFFORT_REFUSED.search(str(error)):
                    self._effort = None
                    del body["reasoning_effort"]
                    return await self._retrying(client, body, completion, read, cap)
                wait = error.retry_after or _FIRST_WAIT * 2**attempt * random.uniform(0.75, 1)
                is_last = attempt == settings.retries or wait > _LONGEST_WAIT or clock() + wait > patience
                if is_last or not error.may_pass or completion.text:
                    self.health.failed(error)
                    raise
                await asyncio.sleep(wait)
            else:
                self.health.succeeded()
                break
        return None

    async def _attempt(
        self, client: "AsyncOpenAI", body: dict[str, Any], completion: Completion, read: Reader | None, cap: int
    ) -> None:
        """Keep-alive comments do not put the timeout off; any event does, up to a limit for the whole call."""
        seconds, clock = self.endpoint.settings.timeout_seconds, asyncio.get_running_loop().time
        end = clock() + _TIMEOUTS_A_CALL * seconds
        try:
            async with asyncio.timeout(seconds) as timeout, aclosing(self._events(client, body)) as arriving:
                async for event in arriving:
                    timeout.reschedule(None)
                    if (text := completion.take(event)) and read:
                        await read(text)
                    if len(completion.text) > cap * _MOST_CHARACTERS_A_TOKEN:
                        completion.finish = "length"
                        break
                    timeout.reschedule(min(clock() + (_LINGER_SECONDS if completion.finish else seconds), end))
        except TimeoutError:
            if not completion.finish:
                raise LlmError(f"it timed out ([llm] timeout_seconds = {seconds:g})", may_pass=True) from None
        if not completion.finish:
            raise LlmError("its answer was cut short")
        if completion.finish == "length" and not completion.text:
            raise LlmError("it used up its tokens before answering; raise [llm] reasoning_tokens")

    async def _events(self, client: "AsyncOpenAI", body: dict[str, Any]) -> AsyncGenerator[bytes, None]:
        try:
            async with client.chat.completions.with_streaming_response.create(**body) as response:
                is_streamed = "json" not in response.headers.get("content-type", "")
                async with aclosing(events(response.iter_bytes(), is_streamed)) as arriving:
                    async for event in arriving:
                        yield event
        except LlmError:
            raise
        # Once a body is being read, the errors are those of whichever HTTP library the package is built on.
        except Exception as error:
            raise failure(error, self.endpoint) from None


def _usage(prompt: Prompt, completion: Completion, is_charged: bool) -> Usage | None:
    """The server's count comes last, so that of an answer that was cut or cancelled is estimated."""
    if completion.usage and (completion.usage.read or completion.usage.written):
        return completion.usage
    written = estimate_tokens(completion.reasoning + completion.text)
    return Usage(prompt_tokens=prompt.tokens, completion_tokens=written) if written or is_charged else None


def ask_for_json(prompt: Prompt, shape: type[M], settings: LlmSettings | None = None, meter: Meter | None = None) -> M:
    """Make one blocking call to the LLM that the environment or `settings` name, outside any daily cap.

    Raise `SettingsError` if none is set, and `LlmError` if it fails or answers in another shape.
    """
    if not (endpoint := chat_endpoint(settings or LlmSettings(), os.environ)):
        raise SettingsError("No LLM is set. Set TERTULIA_LLM_BASE_URL and TERTULIA_LLM_MODEL.")

    async def ask() -> M:
        async with aclosing(Llm(endpoint)) as llm:
            return await llm.json(prompt, meter or Meter(), shape)

    with closing(Portal()) as portal:
        return portal.call(ask())
