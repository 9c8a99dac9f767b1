"""Which server is called, and how it differs from the others."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from tertulia.core.errors import SettingsError
from tertulia.core.settings.llm import LlmSettings, ProviderName, address_problem


@dataclass(frozen=True, slots=True)
class Provider:
    cap_field: str = "max_tokens"
    """Ollama silently ignores `max_completion_tokens`, and OpenAI's reasoning models refuse `max_tokens`."""
    temperature: float | None = 0.2
    """Ollama's is 1.0 unless it is given, and OpenAI's reasoning models refuse any."""
    context_tokens: int = 16_384
    reasoning_tokens: int = 2_048
    """Added to the cap, which also counts what a model thinks before it answers."""
    strict_schemas: bool = False
    """Anthropic refuses any other, and its newer models refuse a temperature."""


OPENAI_HOST = "api.openai.com"
_OLLAMA_PORT = 11_434
_ALWAYS_THINKS = "gpt-oss"
_LOCAL = Provider(context_tokens=4_096, reasoning_tokens=0)
_PROVIDERS: dict[ProviderName, Provider] = {
    "openai": Provider(cap_field="max_completion_tokens", temperature=None),
    "anthropic": Provider(temperature=None, strict_schemas=True),
    "openrouter": Provider(),
    "gemini": Provider(),
    "ollama": _LOCAL,
    "llama.cpp": _LOCAL,
}
_BY_HOST: dict[str, ProviderName] = {
    OPENAI_HOST: "openai",
    "api.anthropic.com": "anthropic",
    "openrouter.ai": "openrouter",
    "generativelanguage.googleapis.com": "gemini",
}


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A server, a model on it, and the owner's settings."""

    base_url: str
    model: str
    settings: LlmSettings
    key: str = field(default="", repr=False)

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).netloc

    @property
    def provider_name(self) -> ProviderName:
        """A server that is not recognised is taken for a local one, which asks the least of it."""
        address = urlsplit(self.base_url)
        local: ProviderName = "ollama" if address.port == _OLLAMA_PORT else "llama.cpp"
        return self.settings.provider or _BY_HOST.get(address.hostname or "", local)

    @property
    def provider(self) -> Provider:
        always_thinks = self.provider_name == "ollama" and _ALWAYS_THINKS in self.model
        return replace(_LOCAL, reasoning_tokens=1_024) if always_thinks else _PROVIDERS[self.provider_name]

    @property
    def reasoning_effort(self) -> str | None:
        """Ollama has a model think unless told otherwise, and with no room for that it would never answer."""
        if self.settings.reasoning_effort or self.provider_name != "ollama":
            return self.settings.reasoning_effort
        if _ALWAYS_THINKS in self.model:
            return "low"
        return None if self.reasoning_tokens else "none"

    @property
    def context_tokens(self) -> int:
        return self.settings.context_tokens or self.provider.context_tokens

    @property
    def reasoning_tokens(self) -> int:
        chosen = self.settings.reasoning_tokens
        return min(self.provider.reasoning_tokens if chosen is None else chosen, self.context_tokens // 2)


def chat_endpoint(settings: LlmSettings, environment: Mapping[str, str]) -> Endpoint | None:
    """Return the LLM that is set, if any; raise `SettingsError` if half of it is. The environment wins."""
    base_url = _base_url(settings, environment)
    model = environment.get("TERTULIA_LLM_MODEL", "").strip() or settings.model
    if base_url and model:
        return Endpoint(base_url, model, settings, _llm_key(base_url, environment))
    if model:
        raise SettingsError(f"The LLM {model} has no server. Set TERTULIA_LLM_BASE_URL, or [llm] base_url.")
    if base_url and not settings.embedding_model:
        raise SettingsError("The LLM server has no model. Set TERTULIA_LLM_MODEL, or [llm] model.")
    return None


def embedding_endpoint(settings: LlmSettings, environment: Mapping[str, str]) -> Endpoint | None:
    """Return the remote embedder that is set, if any. The LLM's key is never sent to another server."""
    if not settings.embedding_model:
        return None
    shared = _base_url(settings, environment)
    if not (base_url := (settings.embedding_base_url or "").rstrip("/") or shared):
        raise SettingsError(f"The embedder {settings.embedding_model} has no server. Set [llm] embedding_base_url.")
    key = _key("TERTULIA_EMBEDDING_API_KEY", environment)
    if not key and base_url == shared:
        key = _llm_key(base_url, environment)
    return Endpoint(base_url, settings.embedding_model, settings, key)


def _base_url(settings: LlmSettings, environment: Mapping[str, str]) -> str:
    address = environment.get("TERTULIA_LLM_BASE_URL", "").strip()
    if address and (problem := address_problem(address)):
        raise SettingsError(f"TERTULIA_LLM_BASE_URL {problem}")
    return (address or settings.base_url or "").rstrip("/")


def saved_key_name(base_url: str) -> str:
    """A key that is typed in the panel is saved for one server, so that no change of address sends it to another."""
    return f"TERTULIA_LLM_API_KEY for {base_url.rstrip('/')}"


def _llm_key(base_url: str, environment: Mapping[str, str]) -> str:
    return _key("TERTULIA_LLM_API_KEY", environment) or _key(saved_key_name(base_url), environment)


def _key(variable: str, environment: Mapping[str, str]) -> str:
    key = environment.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise SettingsError(f"{variable} holds a character that no key has. Copy it again.")
    return key
