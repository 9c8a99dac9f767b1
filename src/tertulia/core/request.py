"""What a turn is given, and the checks that it passes first."""

import re
import unicodedata
from itertools import pairwise
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from tertulia.core.errors import InputError
from tertulia.core.settings import MIN_WORDS, Personality

MAX_MESSAGE_CHARACTERS = 2_000
MAX_HISTORY_MESSAGES = 40
MAX_IMAGE_BYTES = 8_000_000
STAFF_ROLES = ("admin", "colaborador")

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\u2060\ufeff]")


def plain_text(text: str) -> str:
    """Return text on one line, with no character that cannot be printed."""
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text)).split())


class HistoryMessage(BaseModel):
    role: Literal["user", "assistant"]
    content: str


def check_alternation(history: list[HistoryMessage]) -> None:
    if any(first.role == second.role for first, second in pairwise(history)):
        raise ValueError("must alternate between user and assistant")


class Request(BaseModel):
    """One message and everything that came with it. An option left as None takes the owner's setting."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    message: str
    session_id: str | None = Field(default=None, min_length=1, max_length=200)
    request_id: str | None = Field(default=None, min_length=1, max_length=200)
    role: str = Field(default="visitor", min_length=1, max_length=200)
    user: str | None = Field(default=None, max_length=200)
    history: list[HistoryMessage] = Field(default=[], max_length=MAX_HISTORY_MESSAGES)
    current_page: str | None = Field(default=None, max_length=2_000)
    recent_posts: list[str] = Field(default=[], max_length=20)
    user_intent: Literal["question", "chitchat", "help", "feedback"] | None = None
    personality: Personality | None = None
    max_words: int | None = Field(default=None, ge=MIN_WORDS)
    cite_sources: bool | None = None
    drop_filter: int | None = Field(default=None, ge=0, le=100)
    search: str | None = Field(default=None, max_length=8_000)
    image: bytes | None = Field(default=None, min_length=1, max_length=MAX_IMAGE_BYTES, strict=True, repr=False)

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF_ROLES

    @field_validator("message", mode="before")
    @classmethod
    def _is_a_message(cls, message: object) -> str:
        if not isinstance(message, str):
            raise ValueError("should be text")
        if len(message) > MAX_MESSAGE_CHARACTERS:
            raise ValueError(f"has {len(message):,} characters, and the limit is {MAX_MESSAGE_CHARACTERS:,}")
        if not (plain := plain_text(message)):
            raise ValueError("must not be empty")
        return plain

    @field_validator("history")
    @classmethod
    def _alternates(cls, history: list[HistoryMessage]) -> list[HistoryMessage]:
        check_alternation(history)
        return [HistoryMessage(role=m.role, content=plain_text(m.content[:MAX_MESSAGE_CHARACTERS])) for m in history]


def parse_request(values: dict[str, Any]) -> Request:
    """Return the request in `values`, where None means left out; raise `InputError` naming the first mistake."""
    try:
        return Request.model_validate({name: value for name, value in values.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join(map(str, first["loc"]))
        problem = {"missing": "is missing", "extra_forbidden": "is not a known option"}.get(first["type"])
        problem = problem or re.sub(r"^(Value error,|Input|String|List|Data) ", "", first["msg"])
        raise InputError(f"The {name} {problem}.") from error
