"""The linear models that tell what is meant for visitors. `training/privacy` fits them, and they need no download."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from tertulia.core.text import to_bytes

WEIGHTS = Path(__file__).parent / "data" / "audience.npz"
STEP = 0.04
"""What one unit of a stored weight is worth."""

Part: TypeAlias = Literal["header", "cells", "remark", "note"]
Clues: TypeAlias = Mapping[str, float]
"""How much each clue counts. One that is all letters is a folded word, which has a weight if it is common at all."""


def weigh(evidence: Mapping[Part, Clues]) -> float:
    """Return the log-odds that it is meant for visitors. A clue that was never seen counts for nothing."""
    weights, odds = _weights(), 0.0
    for part, clues in evidence.items():
        wanted = hashes_of(clues)
        places = np.searchsorted(weights["hashes"], wanted) % len(weights["hashes"])
        is_known = weights["hashes"][places] == wanted
        odds += STEP * float((weights[part][places] * is_known) @ np.fromiter(clues.values(), float))
    return odds


def hashes_of(clues: Iterable[str]) -> NDArray[np.uint32]:
    return np.fromiter(map(crc32, map(to_bytes, clues)), np.uint32)


def shared_out(clues: Iterable[str], worth: float = 1) -> dict[str, float]:
    """Return each clue once, counting less the more there are, so that length alone is no evidence."""
    distinct = dict.fromkeys(clues)
    return dict.fromkeys(distinct, worth / (len(distinct) or 1) ** 0.5)


@cache
def _weights() -> dict[str, NDArray[Any]]:
    with np.load(WEIGHTS) as file:
        return dict(file)
