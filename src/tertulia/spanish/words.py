"""Words and their stems. A key depends only on the folded word, so a missing accent never changes a search."""

import re
import threading
from collections.abc import Iterator
from functools import lru_cache

import snowballstemmer

from tertulia.core.datafiles import load_data
from tertulia.spanish.folding import fold
from tertulia.spanish.inflection import undiminished

_DATA = load_data("spanish", "words")
STOP_WORDS = frozenset(_DATA["stop"].split())
MONTHS: list[str] = _DATA["months"].split()
WEEKDAYS: list[str] = _DATA["weekdays"].split()
_INFINITIVES = {form: verb for verb, forms in _DATA["irregular"].items() for form in forms.split()}

WORD = re.compile(r"\d+(?:[.,]\d+)+|(?<!\w)[cCfF](?:\+\+|#)|[^\W_]+")
"""A figure with its separators, a name such as C++, or a run of letters and digits."""
_COMPOUND = re.compile(r"(?<![^\W_])[^\W_]{1,20}+(?:[-.][^\W_]{1,20}+){1,2}+(?![^\W_])")
_THOUSANDS = re.compile(r"\d{1,3}(?:[.,]\d{3})+")

# This is PyStemmer where that is installed, and the same algorithm in Python elsewhere.
_stemmer = snowballstemmer.stemmer("spanish")
_stemmer_lock = threading.Lock()


@lru_cache(maxsize=200_000)
def word_key(word: str) -> str:
    """Return one match of `WORD` folded, with `2.500` as `2500` and `6,5` as `6.5`."""
    folded = fold(word)
    if folded.isalnum():
        return folded
    if _THOUSANDS.fullmatch(folded):
        return re.sub(r"\D", "", folded)
    return _DATA["symbols"].get(folded) or re.sub(r"[^\w.]", "", folded.replace(",", "."))


def words(text: str) -> list[str]:
    """Return the folded words of `text`, in order."""
    return list(filter(None, map(word_key, WORD.findall(text))))


def compounds(text: str) -> Iterator[str]:
    """Yield names such as `CR-V` and `Node.js` as one folded word, which is how people often type them."""
    for compound in _COMPOUND.findall(text):
        if not compound.replace(".", "").replace("-", "").isdigit():
            yield "".join(words(compound))


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """Return the stem of a folded word."""
    if not word.isalpha():
        return word
    word = _INFINITIVES.get(word, word)
    if len(word) > 4 and word.endswith(("eses", "ises", "uses")):
        word = word[:-2]
    with _stemmer_lock:
        root: str = _stemmer.stemWord(word)
    # Snowball leaves the plural on short words ("días"), and needs the accent to strip "-ía" and "-ió".
    if root == word and len(root) > 3 and root[-1] == "s" and root[-2] in "aeiou":
        root = root[:-1]
    if len(root) > 3 and root[-1] == "i":
        root = root[:-1]
    return root[:-1] + "c" if root[-1] == "z" else root


def root(word: str) -> str:
    """Return the stem of a folded word, less any diminutive ending."""
    return stem(undiminished(word))


def stems(text: str) -> list[str]:
    """Return the stems under which `text` is indexed."""
    return [stem(word) for word in (*words(text), *compounds(text)) if word and word not in STOP_WORDS]
