"""How common a word is in Spanish at large, which tells a real word from a slip of the finger."""

import threading
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from tertulia.spanish.folding import fold

_lock = threading.Lock()


@lru_cache(maxsize=50_000)
def commonness(word: str) -> float:
    """Return a folded word's Zipf frequency: 6 for "casa", 3 for "paella", 0 for one never seen."""
    with _lock:
        hashes, frequencies = _table()
    position = int(np.searchsorted(hashes, hash(word)))
    return float(frequencies[position]) if position < len(hashes) and hashes[position] == hash(word) else 0.0


@cache
def _table() -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Keep wordfreq's list as sorted hashes, in a tenth of the memory that a dictionary would take."""
    import wordfreq

    bands = wordfreq.read_cBpack(wordfreq.available_languages("large")["es"])
    hashes = np.fromiter((hash(fold(word)) for band in bands for word in band), np.int64)
    frequencies = np.repeat(9 - np.arange(len(bands), dtype=np.float32) / 100, [len(band) for band in bands])
    # Bands go from common to rare, so the first of the words that fold alike is the commonest.
    unique, first = np.unique(hashes, return_index=True)
    return unique, frequencies[first].astype(np.float32)
