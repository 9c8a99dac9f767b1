"""What a model is sent: our rules, and other people's text as data."""

import base64
import json
import math
import re
from dataclasses import dataclass, field
from typing import Any

from tertulia.core.text import to_bytes, well_formed

_BYTES_A_TOKEN = 2.5
_TEMPLATE_TOKENS = 30
_PHOTO_TOKENS = 1_000
_CONTROL_TOKEN = re.compile(r"<(?=[|｜]|/?(?:s|think|start_of_turn|end_of_turn)>)|\[(?=/?(?:INST|SYSTEM_PROMPT)\])")


@dataclass(frozen=True, slots=True)
class Prompt:
    rules: str
    data: str
    max_tokens: int
    """The most that the answer may take, reasoning apart."""
    jpeg: bytes | None = field(default=None, repr=False)

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.rules + self.data) + _TEMPLATE_TOKENS + _PHOTO_TOKENS * bool(self.jpeg)

    @property
    def messages(self) -> list[dict[str, Any]]:
        content: object = self.data
        if self.jpeg:
            address = f"data:image/jpeg;base64,{base64.b64encode(self.jpeg).decode()}"
            content = [{"type": "text", "text": self.data}, {"type": "image_url", "image_url": {"url": address}}]
        return [{"role": "system", "content": self.rules}, {"role": "user", "content": content}]


def as_data(value: object) -> str:
    """Return JSON that no text inside it can break out of, not even with a chat template's control tokens."""
    text = well_formed(json.dumps(value, ensure_ascii=False))
    return _CONTROL_TOKEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def estimate_tokens(text: str) -> int:
    """Err on the high side: small models cut Spanish finely, and give each digit a token."""
    digits = sum(map(str.isdigit, text))
    return digits + math.ceil((len(to_bytes(text)) - digits) / _BYTES_A_TOKEN)
