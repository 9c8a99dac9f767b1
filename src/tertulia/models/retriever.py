"""A vector for each word, learnt so that a message's sum is near the passages and products that it asks for.

It knows "se me tapó el lavabo" for a drain cleaner, which the neural embedder does not, and needs no download.
`training/networks/retriever.py` makes the table.
"""

import zlib
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tertulia.spanish.frequency import commonness
from tertulia.spanish.negation import denied_words
from tertulia.spanish.spelling import sound
from tertulia.spanish.words import STOP_WORDS, root, words

Vector: TypeAlias = NDArray[np.float32]

RETRIEVER = "tertulia/retriever-1"
"""The name that its vectors are stored under. A new table needs a new one."""
FILE = Path(__file__).parent / "data" / "retriever.npz"
DIMENSIONS, LEVELS = 256, 16
DENIED = "no "
_MOST_CHARACTERS = 1200


def encode(text: str) -> Vector:
    """Return a unit vector for the opening of a text, or zeros if it has only stop words."""
    summed: Vector = sum(map(_vector, clues_of(text)), np.zeros(DIMENSIONS, np.float32))
    return summed / np.float32(np.linalg.norm(summed) or 1)


def clues_of(text: str) -> list[str]:
    """Return its telling words. One that is denied is a clue of its own too: "sin cable" is not "con cable"."""
    opening = text[:_MOST_CHARACTERS]
    said = dict.fromkeys(word for word in words(opening) if word not in STOP_WORDS)
    return [*said, *(DENIED + word for word in sorted(denied_words(opening)))]


def key_of(clue: str) -> str:
    word = clue.removeprefix(DENIED)
    return clue.removesuffix(word) + sound(root(word))


def hashed(key: str) -> int:
    return zlib.crc32(key.encode(errors="replace"))


def weight_of(clue: str) -> float:
    return min(max((6.6 - commonness(clue.removeprefix(DENIED))) / 2.6, 0.2), 1)


def arbitrary(key: str) -> Vector:
    """Return the unit vector of a word that was never learnt, which is near only to itself."""
    digest = blake2b(key.encode(errors="replace"), digest_size=DIMENSIONS // 8).digest()
    signs: Vector = np.unpackbits(np.frombuffer(digest, np.uint8)).astype(np.float32) * 2 - 1
    return signs / np.float32(DIMENSIONS**0.5)


@lru_cache(maxsize=8_000)
def _vector(clue: str) -> Vector:
    table, key = _table(), key_of(clue)
    row = table["hashes"].searchsorted(np.uint32(hashed(key))) % len(table["hashes"])
    if table["hashes"][row] != hashed(key):
        return arbitrary(key) * np.float32(weight_of(clue))
    levels = np.concatenate(np.divmod(table["levels"][row], LEVELS)) - (LEVELS - 1) / 2
    return np.asarray(levels * table["scales"][row] * weight_of(clue), np.float32)


@cache
def _table() -> dict[str, NDArray[Any]]:
    """`levels` has two dimensions to a byte."""
    with np.load(FILE) as file:
        return dict(file)
