"""Words that say what a thing is like, in any catalogue: colours, kinds of vehicle, adjectives."""

import re

from tertulia.core.datafiles import load_data
from tertulia.spanish.inflection import singular

_DATA = load_data("search", "vocabulary")
_ADJECTIVE_ENDINGS = tuple(_DATA["adjective_endings"].split())
_QUALITIES, _COLOURS, _BODIES = (
    frozenset(word.rstrip("aoe") for word in _DATA[name].split()) for name in ("qualities", "colours", "bodies")
)


def is_quality(word: str) -> bool:
    return is_colour(word) or singular(word).rstrip("aoe") in _QUALITIES


def is_colour(word: str) -> bool:
    return singular(word).rstrip("aoe") in _COLOURS


def is_a_body(word: str) -> bool:
    return singular(word).rstrip("aoe") in _BODIES


def is_adjective_like(word: str) -> bool:
    return (
        is_quality(word)
        or re.sub("a$", "o", singular(word)).endswith(_ADJECTIVE_ENDINGS)
        or singular(word).endswith("ble")
    )
