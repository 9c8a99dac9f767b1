"""One client for every OpenAI-compatible server. The `openai` package is imported on the first call."""

from tertulia.models.llm.client import Llm, ask_for_json
from tertulia.models.llm.embeddings import RemoteEmbedder
from tertulia.models.llm.failures import LlmError
from tertulia.models.llm.prompts import Prompt, as_data
from tertulia.models.llm.remotes import Remotes
from tertulia.models.llm.spending import Meter

__all__ = ["Llm", "LlmError", "Meter", "Prompt", "RemoteEmbedder", "Remotes", "as_data", "ask_for_json"]
