"""What a folded word means to the check: how much it asserts, what may stand for it and what denies it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from tertulia.core.datafiles import load_data
from tertulia.spanish.conjugation import hosts
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular
from tertulia.spanish.synonyms import Synonyms
from tertulia.spanish.verbs import is_verb, may_be_verb, without_pronouns
from tertulia.spanish.words import STOP_WORDS, stem

WORDS = load_data("answer/claims", "words")
PROMISES = frozenset(WORDS["promises"].split())
MAGNITUDES = frozenset(WORDS["magnitudes"].split())
FUNCTION_WORDS = STOP_WORDS - {"bajo"} | {"otro", "otra"}

_MEANINGS = load_data("answer/claims", "meanings")
_SYNONYMS = Synonyms({})
_NEGATIVE_PREFIXES = ("in", "im", "i", "ir", "des", "anti")
_RARE = 3.0


@lru_cache(maxsize=50_000)
def root(word: str) -> str:
    """Return a word's stem, without the pronouns that a verb may carry."""
    bare = without_pronouns(word)
    if bare == word and commonness(word) < _RARE:
        commands = (host for host, _ in hosts(word) if len(host) > 3)
        bare = next((command for command in commands if is_verb(command, after_pronoun=True)), word)
    # The irregular verbs of `spanish` are mostly listed in the third person alone.
    if bare.endswith(("as", "es", "an", "en")) and _is_irregular(bare[:-1]):
        bare = bare[:-1]
    return stem(bare)


def _is_irregular(word: str) -> bool:
    return not word.startswith(stem(word)[:-1])


def _roots(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


def _base(word: str) -> str:
    return singular(word).rstrip("aoe") or word


def _related(pairs: Iterable[tuple[Iterable[str], Iterable[str]]]) -> dict[str, frozenset[str]]:
    table: dict[str, frozenset[str]] = defaultdict(frozenset)
    for keys, others in pairs:
        for key in keys:
            table[key] |= frozenset(others)
    return dict(table)


_ABSOLUTES = frozenset(WORDS["absolutes"].split())
_FRAMING = frozenset(WORDS["framing"].split())
_FRAMING_ROOTS = _roots(WORDS["framing_verbs"])
_DENIALS = _roots(WORDS["implied_negations"])
_SAME = _related((_roots(line), _roots(line)) for line in _MEANINGS["same"])
_SIDES = [[_roots(side) for side in line.split("|")] for line in _MEANINGS["opposites"]]
_OPPOSITES = _related(pair for first, second in _SIDES for pair in ((first, second), (second, first)))
_KINDS = [[{_base(name) for name in value.split("/")} for value in line.split()] for line in _MEANINGS["kinds"]]
_ALIASES = _related((value, value) for kind in _KINDS for value in kind)
_RIVALS = _related((value, set().union(*kind)) for kind in _KINDS for value in kind)


@lru_cache(maxsize=50_000)
def weight(word: str) -> float:
    """Return how much a word asserts: nothing for "además", 0.4 for "tiempo", over 1 for "blindado"."""
    if word in _ABSOLUTES:
        return 1.2
    if word in _FRAMING or (root(word) in _FRAMING_ROOTS and _is_conjugated(word)):
        return 0.0
    return min(max((6.6 - commonness(word)) / 2.2, 0.4), 1.2)


@lru_cache(maxsize=50_000)
def _meanings(word: str) -> frozenset[str]:
    synonyms = (stem(other.words[0]) for other in _SYNONYMS.of([word]) if len(other.words) == 1)
    return frozenset({root(word), *synonyms, *_SAME.get(root(word), ())})


@lru_cache(maxsize=200_000)
def are_alike(word: str, other: str) -> bool:
    """Whether one word may stand for the other: forms of one word, a word derived from it, or synonyms."""
    if word == other or _base(other) in _ALIASES.get(_base(word), ()):
        return True
    if are_rivals(word, other) or are_opposite(word, other):
        return False
    shorter, longer = sorted((root(word), root(other)), key=len)
    is_derived = len(shorter) >= 4 and longer.startswith(shorter[: max(len(shorter) - 1, 5)])
    return is_derived or root(other) in _meanings(word) or _base(word) == _base(other)


@lru_cache(maxsize=200_000)
def are_opposite(word: str, other: str) -> bool:
    """Whether one word denies the other: "abierto" and "cerrado", "útil" and "inútil"."""
    shorter, longer = sorted((_base(word), _base(other)), key=len)
    is_prefixed = len(shorter) >= 4 and longer.endswith(shorter) and longer[: -len(shorter)] in _NEGATIVE_PREFIXES
    return is_prefixed or root(other) in _OPPOSITES.get(root(word), ())


def implies_denial(word: str) -> bool:
    """Whether a word may do the work of a negation, as "suspendido" does."""
    return root(word) in _DENIALS


def is_a_verb(word: str) -> bool:
    """Whether a word may be a verb that is not a participle. Many nouns may."""
    return _is_conjugated(word) and not re.search(r"(?:[ai]d[oa]|ble)s?$", word)


def are_rivals(word: str, other: str) -> bool:
    """Whether two words are different values of one kind: "rojo" and "azul"."""
    return _base(other) in _RIVALS.get(_base(word), ()) and _base(other) not in _ALIASES[_base(word)]


@lru_cache(maxsize=50_000)
def is_ordinary(word: str) -> bool:
    """Whether a word exists in lower case too, so that a capital need not make it a name."""
    if not weight(word) or word in PROMISES or _is_conjugated(word) or word.endswith("mente"):
        return True
    other_numbers = (singular(word), word[:-1]) if word.endswith("s") else (word + "s", word + "es")
    return any(commonness(other) >= max(commonness(word) - 1.3, 2.5) for other in other_numbers if other != word)


def _is_conjugated(word: str) -> bool:
    return root(word) != stem(word) or may_be_verb(word) or _is_irregular(word)
