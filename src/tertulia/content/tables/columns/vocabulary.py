"""The word lists of `concepts.toml` and `words.toml`, ready for look-up."""

from dataclasses import dataclass
from typing import Any

from tertulia.core.datafiles import load_data
from tertulia.core.records import Meaning
from tertulia.spanish.folding import fold


@dataclass(frozen=True, slots=True)
class Concept:
    """What a header may stand for. `concepts.toml` explains each field."""

    kind: Meaning
    es: tuple[str, ...]
    other: tuple[str, ...]
    last: tuple[str, ...]
    loose: tuple[str, ...]
    private: bool = False
    secret: bool = False
    positive: bool = False
    commas: bool = False
    unit: str | None = None


def _split(words: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in words.split(",") if word.strip())


def _concept(entry: dict[str, Any]) -> Concept:
    entry.update({key: _split(entry.get(key, "")) for key in ("es", "other", "last", "loose")})
    return Concept(**entry)


def _by_word(section: dict[str, str]) -> dict[str, str]:
    return {fold(word): key for key, words in section.items() for word in _split(words)}


_WORDS = load_data("content/tables/columns", "words.toml")

_CONCEPTS: dict[str, Any] = load_data("content/tables/columns", "concepts.toml")
CONCEPTS = {name: _concept(entry) for name, entry in _CONCEPTS.items()}
WORDS = {name: frozenset(map(fold, _split(words))) for name, words in _WORDS["lists"].items()}
CURRENCIES = _by_word(_WORDS["currencies"])
"""ISO codes by folded word or sign. `$` stands for a currency that the sign alone does not tell."""
UNITS = _by_word(_WORDS["units"])
MULTIPLIERS = {word: int(factor) for word, factor in _by_word(_WORDS["multipliers"]).items()}
MONTHS = {word: int(month) for word, month in _by_word(_WORDS["months"]).items()}
TRADES = {
    trade: {word: concept for concept, words in section.items() for word in _split(words)}
    for trade, section in _WORDS["trades"].items()
}
OPTION_CONCEPTS = ("variant", "color", "size", "weight", "volume", "flavor", "material", "binding", "version")
"""What the variants of one product may differ in."""
