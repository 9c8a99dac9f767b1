"""One client for every OpenAI-compatible server. The `openai` package is imported on the first call."""

from tertulia.llm.client import Llm, ask_for_json
from tertulia.llm.embeddings import RemoteEmbedder
from tertulia.llm.failures import LlmError
from tertulia.llm.prompts import Prompt, as_data
from tertulia.llm.remotes import Remotes
from tertulia.llm.spending import Meter

__all__ = ["Llm", "LlmError", "Meter", "Prompt", "RemoteEmbedder", "Remotes", "as_data", "ask_for_json"]
