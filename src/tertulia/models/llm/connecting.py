"""What the `openai` package is told of a server."""

import os
from typing import Any

from tertulia.models.llm.endpoints import OPENAI_HOST, Endpoint


def client_options(endpoint: Endpoint) -> dict[str, Any]:
    """Left to itself, the package sends the environment's OpenAI key, account and extra headers to any server."""
    from openai import Omit

    key = endpoint.key or "none"
    extra = [line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()]
    withheld = [] if endpoint.host == OPENAI_HOST else ["OpenAI-Organization", "OpenAI-Project", *extra]
    headers = {name: Omit() for name in withheld if name.lower() != "authorization"}
    return {
        "base_url": endpoint.base_url,
        "api_key": key,
        "default_headers": {**headers, "Authorization": f"Bearer {key}"},
    }
