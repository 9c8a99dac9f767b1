"""`[llm]`: the language model that may write the replies. No key is among them."""

from typing import Literal, TypeAlias
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from tertulia.core.validation import Strict

ProviderName: TypeAlias = Literal["openai", "anthropic", "openrouter", "gemini", "ollama", "llama.cpp"]


def address_problem(address: str) -> str | None:
    """Say what is wrong with a server's address, without repeating it: it may hold a key."""
    try:
        parts = urlsplit(address)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web:
        return "should be an address such as https://api.openai.com/v1."
    if "@" in parts.netloc or parts.query or parts.fragment:
        return "should hold no password or query. A key goes in TERTULIA_LLM_API_KEY."
    return None


class Price(Strict):
    """Dollars a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(default=0, ge=0)


class LlmSettings(Strict):
    """What is left as None takes the provider's default, or is off."""

    base_url: str | None = None
    model: str | None = None
    provider: ProviderName | None = None
    public_only: bool = False
    """Set for an address that was typed in the panel. Its redirects, which could lead anywhere, are not followed."""
    vision_model: str | None = None
    embedding_model: str | None = None
    embedding_base_url: str | None = None

    general_topics: bool = False
    interpret: bool = True

    context_tokens: int | None = Field(default=None, ge=2_048)
    reasoning_tokens: int | None = Field(default=None, ge=0)
    reasoning_effort: str | None = None
    timeout_seconds: float = Field(default=30, gt=0)
    retries: int = Field(default=2, ge=0, le=5)

    daily_usd: float = Field(default=5, ge=0)
    daily_tokens: int | None = Field(default=None, ge=0)
    prices: dict[str, Price] = {}

    @model_validator(mode="after")
    def _has_web_addresses(self) -> "LlmSettings":
        for name, address in (("base_url", self.base_url), ("embedding_base_url", self.embedding_base_url)):
            if address is not None and (problem := address_problem(address)):
                raise ValueError(f"{name} {problem}")
        return self
