"""One client for every OpenAI-compatible server. The `openai` package is imported on the first call."""

from tertulia.llm.client import Llm, ask_for_json
from tertulia.llm.embeddings import RemoteEmbedder
from tertulia.llm.endpoints import Endpoint, chat_endpoint, embedding_endpoint
from tertulia.llm.failures import LlmError
from tertulia.llm.prompts import Prompt, as_data, estimate_tokens
from tertulia.llm.spending import Budget, Meter

__all__ = [
    "Budget",
    "Endpoint",
    "Llm",
    "LlmError",
    "Meter",
    "Prompt",
    "RemoteEmbedder",
    "as_data",
    "ask_for_json",
    "chat_endpoint",
    "embedding_endpoint",
    "estimate_tokens",
]
