"""How close two words are in meaning, from a small table of the embedder's vectors that needs no model."""

from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from tertulia.answer.claims.lexicon import root

DIMENSIONS = 256


@cache
def _table() -> tuple[dict[str, int], NDArray[np.uint8]]:
    """Return each root's row, and the rows: a bit for the sign of each dimension."""
    with files("tertulia.answer.claims").joinpath("data", "vectors.npz").open("rb") as stream:
        arrays = np.load(stream)
        return {name: row for row, name in enumerate(arrays["roots"].tobytes().decode().split())}, arrays["bits"]


@lru_cache(maxsize=4096)
def vector(word: str) -> NDArray[np.float32]:
    """Return a unit vector for a folded word, or zeros for a rare one."""
    rows, bits = _table()
    if root(word) not in rows:
        return np.zeros(DIMENSIONS, np.float32)
    signs: NDArray[np.float32] = np.unpackbits(bits[rows[root(word)]]).astype(np.float32) * 2 - 1
    return signs / np.float32(DIMENSIONS**0.5)


def relatedness(word: str, other: str) -> float:
    """Return about 0 for unrelated words, 0.3 for words of one subject and over 0.5 for most synonyms."""
    return float(vector(word) @ vector(other))
