"""Vectors from an OpenAI-compatible server, in place of the local embedder's."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from tertulia.models.encoders import Vectors
from tertulia.models.llm.connecting import client_options
from tertulia.models.llm.endpoints import Endpoint
from tertulia.models.llm.failures import Health, LlmError, failure
from tertulia.models.llm.prompts import estimate_tokens
from tertulia.models.llm.spending import Budget, Meter, priced
from tertulia.models.llm.wire import Usage

if TYPE_CHECKING:
    from openai import OpenAI

_QUESTION_SECONDS = 2.0
_QUESTIONS_AT_ONCE = 2
"""A question is embedded in the middle of a turn, so a slow server may hold only so many of the turns' threads."""
_QUEUE_SECONDS = 0.25
_LONGEST_TEXT = 1_200


class RemoteEmbedder:
    """Safe to use from several threads."""

    def __init__(self, endpoint: Endpoint, budget: Budget) -> None:
        self.endpoint = endpoint
        self.name = endpoint.model
        self.health = Health(endpoint, tolerance=1)
        self._budget = budget
        self._asking = threading.Semaphore(_QUESTIONS_AT_ONCE)
        self._connecting = threading.Lock()
        self._client: OpenAI | None = None

    def embed_each(self, texts: Sequence[str]) -> list[Vectors]:
        """Return a unit vector for each text; raise `LlmError`."""
        settings = self.endpoint.settings
        return self._embed(texts, settings.timeout_seconds, settings.retries, Meter()) if texts else []

    def embed_question(self, text: str, meter: Meter) -> Vectors | None:
        """Return a unit vector, or None if the server does not give one at once."""
        if not text.strip() or not self._asking.acquire(timeout=_QUEUE_SECONDS):
            return None
        try:
            return self._embed([text], min(_QUESTION_SECONDS, self.endpoint.settings.timeout_seconds), 0, meter)[0]
        except LlmError as error:
            self.health.log(error, "Searching by words alone.")
            return None
        finally:
            self._asking.release()

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _embed(self, texts: Sequence[str], seconds: float, retries: int, meter: Meter) -> list[Vectors]:
        self.health.check()
        texts, settings = [text[:_LONGEST_TEXT] or " " for text in texts], self.endpoint.settings
        worst, used = priced(Usage(prompt_tokens=estimate_tokens("".join(texts))), self.name, settings), Meter()
        client = self._connect().with_options(timeout=seconds, max_retries=retries)
        self._budget.admit(worst, settings)
        try:
            answer = client.embeddings.create(model=self.name, input=texts, encoding_format="float")
            tokens = answer.usage and answer.usage.prompt_tokens
            used = priced(Usage(prompt_tokens=tokens), self.name, settings) if tokens else worst
            # Gemini leaves out an index of zero.
            vectors = np.array([it.embedding for it in sorted(answer.data, key=lambda it: it.index or 0)], np.float32)
            lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
            if len(vectors) != len(texts) or not np.all(np.isfinite(lengths) & (lengths > 0)):
                raise ValueError("not one vector a text")
        # The package does not validate an answer, so a wrong one may fail in any way.
        except Exception as error:
            self.health.failed(cause := failure(error, self.endpoint))
            raise cause from None
        finally:
            meter.add(used)
            self._budget.settle(worst, used, settings)
        self.health.succeeded()
        return list(vectors / lengths)

    def _connect(self) -> "OpenAI":
        from openai import OpenAI

        with self._connecting:
            self._client = self._client or OpenAI(**client_options(self.endpoint))
            return self._client
