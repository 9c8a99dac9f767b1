"""The LLM and the remote embedder in force, which follow the owner's settings."""

from collections.abc import Mapping
from typing import TypeAlias

from tertulia.core.settings.llm import LlmSettings
from tertulia.models.llm.client import Llm
from tertulia.models.llm.embeddings import RemoteEmbedder
from tertulia.models.llm.endpoints import Endpoint, chat_endpoint, embedding_endpoint
from tertulia.models.llm.spending import Budget, Ledger

Endpoints: TypeAlias = tuple[Endpoint | None, Endpoint | None]
"""The LLM's and the embedder's."""


class Remotes:
    """A client that is replaced stays open until the end, since a turn may still be using it."""

    def __init__(self, environment: Mapping[str, str], ledger: Ledger) -> None:
        self.llm: Llm | None = None
        self.embedder: RemoteEmbedder | None = None
        self.environment = environment
        self._budget = Budget(ledger)
        self._llms: list[Llm] = []
        self._embedders: list[RemoteEmbedder] = []

    def endpoints(self, settings: LlmSettings) -> Endpoints:
        """Raise `SettingsError` if the settings and the environment name half a model."""
        return chat_endpoint(settings, self.environment), embedding_endpoint(settings, self.environment)

    def use(self, endpoints: Endpoints) -> None:
        chat, embedding = endpoints
        if chat != (self.llm and self.llm.endpoint):
            self.llm = Llm(chat, self._budget) if chat else None
            self._llms += filter(None, [self.llm])
        if embedding != (self.embedder and self.embedder.endpoint):
            self.embedder = RemoteEmbedder(embedding, self._budget) if embedding else None
            self._embedders += filter(None, [self.embedder])

    async def hang_up(self) -> None:
        """Close the LLMs' connections, on the event loop that made them."""
        for llm in self._llms:
            await llm.aclose()

    def close(self) -> None:
        for embedder in self._embedders:
            embedder.close()
