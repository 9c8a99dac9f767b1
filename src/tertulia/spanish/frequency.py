"""How common a word is in Spanish at large, which tells a real word from a slip of the finger."""

import threading
from functools import cache, lru_cache
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tertulia.core.caching import cache_folder, kept
from tertulia.spanish import folding

_lock = threading.Lock()


@lru_cache(maxsize=50_000)
def commonness(word: str) -> float:
    """Return a folded word's Zipf frequency: 6 for "casa", 3 for "paella", 0 for one never seen."""
    with _lock:
        hashes, frequencies = _table()
    key = _hash(word)
    position = int(np.searchsorted(hashes, key))
    return float(frequencies[position]) if position < len(hashes) and hashes[position] == key else 0.0


def _hash(word: str) -> int:
    """Python's own differs from one process to the next."""
    return int.from_bytes(blake2b(word.encode(errors="surrogatepass"), digest_size=8).digest(), signed=True)


@cache
def _table() -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Keep wordfreq's list as sorted hashes, in a tenth of the memory that a dictionary would take."""
    package = find_spec("wordfreq")
    assert package and package.origin
    listed = Path(package.origin).with_name("data") / "large_es.msgpack.gz"
    packed = kept(cache_folder() / "words", [listed, Path(folding.__file__), Path(__file__)], lambda: _pack(listed))
    count = len(packed) // (8 + 4)
    return np.frombuffer(packed, np.int64, count), np.frombuffer(packed, np.float32, offset=8 * count)


def _pack(listed: Path) -> bytes:
    import wordfreq

    bands = wordfreq.read_cBpack(str(listed))
    hashes = np.fromiter((_hash(folding.fold(word)) for band in bands for word in band), np.int64)
    frequencies = np.repeat(9 - np.arange(len(bands), dtype=np.float32) / 100, [len(band) for band in bands])
    # Bands go from common to rare, so the first of the words that fold alike is the commonest.
    unique, first = np.unique(hashes, return_index=True)
    return unique.tobytes() + frequencies[first].astype(np.float32).tobytes()
