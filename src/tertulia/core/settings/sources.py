"""`[[sources]]`: content that is fetched from an address."""

import re
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from tertulia.core.validation import Strict


def source_problem(address: str) -> str | None:
    """Say what is wrong with a source's address, without repeating it: it may hold a password."""
    try:
        parts = urlsplit(address)
        host = (parts.hostname or "").encode("idna")
        is_web = parts.scheme in ("http", "https") and re.fullmatch(rb"[\w.:-]+", host) and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or not address.isprintable():
        return 'should be a web address, as "https://tienda.example" is'
    return "should hold no user or password. Only what is public is read" if "@" in parts.netloc else None


class SourceSettings(Strict):
    url: str
    refresh_minutes: float = Field(default=60, gt=0, le=525_600)
    max_pages: int = Field(default=5_000, ge=1)
    public_only: bool = False
    """Set for an address that was typed in the panel, which must never reach this machine or its network."""

    @field_validator("url")
    @classmethod
    def _is_a_web_address(cls, value: str) -> str:
        if problem := source_problem(value.strip()):
            raise ValueError(problem)
        return value.strip()
