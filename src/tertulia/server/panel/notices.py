"""What the engine says of a file or a failure, in Spanish. It is stored and logged in English."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from tertulia.core.datafiles import load_data

_SLOT = re.compile(r"\{(\w+)\}")
_LONGEST = 2_000


class _Entry(NamedTuple):
    english: re.Pattern[str]
    spanish: str


def in_spanish(message: str) -> str | None:
    """Return a message as one or more Spanish sentences, or None if some part of it is not in the catalogue."""
    if len(message) > _LONGEST or not (text := _translated(message)):
        return None
    return text[0].upper() + text[1:] + "." * (not text.endswith((".", "?")))


@lru_cache(maxsize=2_048)
def _translated(message: str) -> str | None:
    for english, spanish in _catalogue():
        if found := english.fullmatch(message):
            slots = {name: _filled(name, text) for name, text in found.groupdict().items()}
            if None not in slots.values():
                return f"{spanish.format_map(slots)} {slots.get('REST', '')}".strip()
    return None


def _filled(slot: str, text: str | None) -> str | None:
    return _translated(text) if text and slot.isupper() else text or ""


@cache
def _catalogue() -> list[_Entry]:
    """The entry with the most words of its own comes first, as it is the most particular."""
    entries = load_data("server/panel", "notices")
    ordered = sorted(entries, key=lambda english: -len(_SLOT.sub("", english)))
    return [_Entry(_pattern(english), entries[english]) for english in ordered]


def _pattern(english: str) -> re.Pattern[str]:
    parts = [f"(?P<{it}>.+?)" if at % 2 else re.escape(it) for at, it in enumerate(_SLOT.split(english))]
    more_sentences = "(?: (?P<REST>.+))?" if english.endswith((".", "?")) else ""
    return re.compile("".join(parts) + more_sentences, re.DOTALL)
