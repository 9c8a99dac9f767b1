"""What a shop attendant knows: the other names of a thing, and how people speak of it when they lack its name.

`training/lore` compiles it. A concept has names, and cues such as "entra frío por la rendija" for a draught excluder.
"""

import math
import zlib
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tertulia.models.encoders import Vectors
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular
from tertulia.spanish.negation import denied_words
from tertulia.spanish.words import STOP_WORDS, root

FILE = Path(__file__).parent / "data" / "lore.npz"

_MOST_EVOKED, _LEAST_STRENGTH = 80, 0.4
_PAIR, _NEAR = 0.4, 4
_MEANING = 3.0
"""What closeness in meaning counts for beside shared words."""


@dataclass(frozen=True, slots=True)
class Concept:
    number: int
    written: tuple[str, ...]
    """Its names in catalogues and pages."""
    said: tuple[str, ...]
    """Its regional and colloquial ones."""


@dataclass(frozen=True, slots=True)
class Evoked:
    concept: Concept
    strength: float
    """About 1 for two telling words of its cues."""
    by: Mapping[str, float]
    """The words of the message that its cues have, and what each adds."""


def name_key(name: Sequence[str]) -> int:
    """Return the key of a name's folded words, whatever their number. Only "sin" tells among its stop words."""
    telling = [singular(word).removesuffix("e") for word in name if word not in STOP_WORDS or word == "sin"]
    return zlib.crc32(" ".join(telling).encode())


def clue_keys(word: str, *, is_denied: bool) -> list[int]:
    """A denied word is the word, and a clue of its own too: "sin cable" is nearer to "que no lleve cable"."""
    base = root(word)
    return [zlib.crc32(it.encode()) for it in [base, *[f"no {base}"] * is_denied]]


def pair_key(one: str, other: str) -> int:
    """Two words of one cue say much more than each does: "cae" and "pelo"."""
    return zlib.crc32(" + ".join(sorted([root(one), root(other)])).encode())


def named(name: Sequence[str]) -> list[Concept]:
    """Return the concepts that have a name, given as folded words."""
    lore = _arrays()
    return [concept(int(it)) for it in lore["named"][_stretch(lore["names"], name_key(name))]]


@lru_cache(maxsize=5_000)
def concept(number: int) -> Concept:
    lore = _arrays()
    line = lore["lines"][lore["line_starts"][number] : lore["line_starts"][number + 1]].tobytes().decode()
    written, said = (tuple(filter(None, it.split(","))) for it in line.split("|"))
    return Concept(number, written, said)


def evoked(
    text: str, weights: Mapping[str, float], meaning: Vectors | None = None, unwanted: Collection[str] = ()
) -> list[Evoked]:
    """Return the concepts that a text brings to mind, the strongest first.

    `weights` says how much each of its folded words counts, and `meaning` is its embedding. An `unwanted` word
    evokes only what denies it too: "sin embrague" is no cue for a manual gearbox.
    """
    lore = _arrays()
    strengths = np.zeros(len(lore["vectors"])) if meaning is None else _MEANING * _closeness(meaning) ** 2
    added: dict[int, dict[str, float]] = defaultdict(dict)
    for key, (word, weight) in _clues(weights, denied_words(text), unwanted).items():
        stretch = _stretch(lore["clues"], key)
        concepts, amounts = lore["clued"][stretch], weight * lore["clue_weights"][stretch]
        strengths[concepts] += amounts
        for number, amount in zip(concepts.tolist(), amounts.tolist(), strict=True):
            added[number][word] = added[number].get(word, 0) + amount
    best = [int(it) for it in np.argsort(-strengths)[:_MOST_EVOKED] if strengths[it] >= _LEAST_STRENGTH]
    return [Evoked(concept(it), float(strengths[it]), added[it]) for it in best]


def _clues(weights: Mapping[str, float], denied: set[str], unwanted: Collection[str]) -> dict[int, tuple[str, float]]:
    clues: dict[int, tuple[str, float]] = {}
    for word, weight in sorted(weights.items(), key=lambda it: it[1]):
        telling = min(max((6.6 - commonness(word)) / 2.2, 0.25), 1)
        keys = clue_keys(word, is_denied=word in denied or word in unwanted)
        for key in () if word in STOP_WORDS else keys[-1:] if word in unwanted else keys:
            clues[key] = word, weight * telling
    said = [word for word in weights if word not in STOP_WORDS and word not in unwanted]
    for at, word in enumerate(said):
        for other in said[at + 1 : at + _NEAR]:
            heavier, lighter = sorted((word, other), key=lambda it: -weights[it])
            clues[pair_key(word, other)] = heavier, _PAIR * math.sqrt(weights[heavier] * weights[lighter])
    return clues


def _closeness(meaning: Vectors) -> NDArray[Any]:
    lore = _arrays()
    reduced = np.vecdot(lore["components"].T, meaning - lore["centre"])
    # A matrix product would start BLAS's threads, which then spin on a core for longer than the turn lasts.
    closeness: NDArray[Any] = np.maximum(np.vecdot(_vectors(), reduced), 0)
    return closeness


def _stretch(keys: NDArray[Any], key: int) -> slice:
    sought = np.uint32(key)
    return slice(keys.searchsorted(sought), keys.searchsorted(sought, "right"))


@cache
def _vectors() -> NDArray[Any]:
    scaled: NDArray[Any] = _arrays()["vectors"] * _arrays()["scale"]
    return scaled


@cache
def _arrays() -> dict[str, NDArray[Any]]:
    with np.load(FILE) as file:
        return dict(file)
