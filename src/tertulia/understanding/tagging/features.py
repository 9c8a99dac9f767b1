"""What the light models see of a word: hashes of its pieces, and its place in a lexicon."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np

from tertulia.core.text import to_bytes
from tertulia.understanding.tagging.labels import Floats
from tertulia.understanding.tagging.tokens import Token
from tertulia.understanding.tagging.weights import load_weights

WORD_BUCKETS = 24_000
SPAN_BUCKETS = 8_192
MESSAGE_BUCKETS = 32_000
_LONGEST_WORD = 24
_NEIGHBOURS = 3
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")


def hashed(feature: str) -> int:
    return crc32(to_bytes(feature))


@lru_cache(maxsize=50_000)
def word_features(key: str) -> tuple[int, ...]:
    """Return the buckets of a token: its own first, then those of its shape and its letters."""
    word = _plain(key)
    edged = f"<{word}>"
    grams = [edged[start : start + size] for size in (3, 4) for start in range(len(edged) - size + 1)]
    return _buckets([f"word {word}", f"shape {_shape(key)}", f"end {word[-2:]}", *grams], WORD_BUCKETS)


def span_features(tokens: Sequence[Token], first: int, end: int) -> tuple[int, ...]:
    """Return the buckets of the span `tokens[first:end]`, whose figures are masked."""
    low = max(first - _NEIGHBOURS, 0)
    masked = [re.sub(r"[\d.]*\d", "0", _plain(token.key)) for token in tokens[low : end + _NEIGHBOURS]]
    before, inside, after = masked[: first - low], masked[first - low : end - low], masked[end - low :]
    edged = ["<", *inside, ">"]
    negation = "no" if {"no", "ni", "nada", "sin", "tampoco"} & {*inside, *before[-1:]} else ""
    features = ["bias", f"figures {sum('0' in word for word in inside)}"]
    features += [" ".join(edged[at : at + size]) for size in (1, 2, 3) for at in range(len(edged) - size + 1)]
    features += [f"piece {f'<{word}>'[at : at + 4]}" for word in inside for at in range(len(word) - 1)]
    features += [f"sign {negation} {word[:5]}" for word in inside]
    features += [f"before {word}" for word in before] + [f"after {word}" for word in after]
    features += [f"just before {before[-1:]}", f"just after {after[:1]}"]
    return _buckets(dict.fromkeys(features), SPAN_BUCKETS)


def message_features(tokens: Sequence[Token], context: str) -> tuple[int, ...]:
    """Return the buckets of a message as a bag of words, each also paired with the context."""
    words = [_plain(token.key) for token in tokens if token.is_word or token.key not in ",.!¡¿"]
    edged = ["<", *words, ">"]
    features = ["bias", f"{context} {min(len(words), 5)}", f"{context} opens {edged[1]}"]
    features += [f"{it} whole {[word for word in words if word != '?']}" for it in ("", context) if len(words) < 5]
    features += [f"{it} word {word}" for it in ("", context) for word in words]
    features += [f"{one[:5]} {other[:5]}" for one, other in pairwise(edged)]
    buckets = {*_buckets(features, MESSAGE_BUCKETS)}
    return tuple(sorted(buckets.union(*(word_features(token.key)[3:] for token in tokens))))


def meanings(keys: Sequence[str]) -> Floats:
    """Return a row for each token with what the embedder makes of it and how common it is, or zeros if it is rare."""
    lexicon = load_weights("lexicon")
    wanted = np.array([_lexicon_hash(key) for key in keys], np.uint32)
    places = np.searchsorted(lexicon["hashes"], wanted) % len(lexicon["hashes"])
    is_known = lexicon["hashes"][places] == wanted
    rows: Floats = lexicon["vectors"][places] * _scales() * is_known[:, None]
    return rows


@cache
def _scales() -> Floats:
    return load_weights("lexicon")["scales"].astype(np.float32)


def _lexicon_hash(key: str) -> int:
    return hashed(_STRETCHED.sub(r"\1", key[:_LONGEST_WORD]))


def _plain(key: str) -> str:
    """Cut "holaaaa" to "holaa", and keep only the length of a figure above ten."""
    is_small = len(key) == 1 or key == "10"
    return key if is_small else re.sub(r"\d", "0", _STRETCHED.sub(r"\1\1", key[:_LONGEST_WORD]))


def _shape(key: str) -> str:
    if _YEAR.fullmatch(key):
        return "year"
    if key.isdigit():
        return f"figure {min(len(key), 10)} {'round' if key.endswith('0') else ''}"
    if key[0].isalnum():
        return f"word {min(len(key), 8)}" if key.isalpha() else f"mixed {key[0].isdigit()}"
    return unicodedata.category(key[0])


def _buckets(features: Iterable[str], count: int) -> tuple[int, ...]:
    return tuple(hashed(feature) % count for feature in features)
