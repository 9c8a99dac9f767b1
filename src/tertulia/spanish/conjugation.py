"""The endings of Spanish verbs, and the infinitives that a word may come from by them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tertulia.spanish.folding import fold

Person = Literal["first", "second", "third", "either", "plural", "none"]
"""`either` is the imperfect's "yo" or "él"; `none` is a gerund or an infinitive."""
Tense = Literal["past", "imperfect", "present", "future", "unreal", "gerund", "infinitive"]
"""`unreal` is the conditional or the past subjunctive."""

Ending = tuple[str, tuple[str, ...], Person, Tense]

_ENCLITICS = ("les", "las", "los", "nos", "le", "la", "lo", "me", "se", "te")
_BEFORE_E = (("qu", "c"), ("gu", "g"), ("c", "z"))
_STRESSED = (("e", "ie"), ("o", "ue"), ("e", "i"))
_AR, _ER_IR, _EVERY = ("ar",), ("er", "ir"), ("ar", "er", "ir")
NARRATIVE_ENDINGS: tuple[Ending, ...] = (
    ("ando", _AR, "none", "gerund"),
    ("iendo", _ER_IR, "none", "gerund"),
    ("yendo", _ER_IR, "none", "gerund"),
    ("endo", ("ir",), "none", "gerund"),
    ("aron", _AR, "plural", "past"),
    ("ieron", _ER_IR, "plural", "past"),
    ("yeron", _ER_IR, "plural", "past"),
    ("eron", ("ir",), "plural", "past"),
    ("ábamos", _AR, "plural", "imperfect"),
    ("íamos", _ER_IR, "plural", "imperfect"),
    ("amos", _AR, "plural", "past"),
    ("imos", _ER_IR, "plural", "past"),
    ("aban", _AR, "plural", "imperfect"),
    ("ían", _ER_IR, "plural", "imperfect"),
    ("aría", _AR, "either", "unreal"),
    ("ería", ("er",), "either", "unreal"),
    ("iría", ("ir",), "either", "unreal"),
    ("iera", _ER_IR, "either", "unreal"),
    ("iese", _ER_IR, "either", "unreal"),
    ("ara", _AR, "either", "unreal"),
    ("ase", _AR, "either", "unreal"),
    ("aba", _AR, "either", "imperfect"),
    ("ía", _ER_IR, "either", "imperfect"),
    ("ió", _ER_IR, "third", "past"),
    ("yó", _ER_IR, "third", "past"),
    ("ó", ("ar", "ir"), "third", "past"),
    ("é", _AR, "first", "past"),
    ("í", _ER_IR, "first", "past"),
    ("ar", _AR, "none", "infinitive"),
    ("er", ("er",), "none", "infinitive"),
    ("ir", ("ir",), "none", "infinitive"),
    ("an", _AR, "plural", "present"),
    ("en", _ER_IR, "plural", "present"),
    ("a", _AR, "third", "present"),
    ("e", _ER_IR, "third", "present"),
    ("o", ("ar", "er", "ir"), "first", "present"),
)
"""Those that a story is told in, the longer of two first."""
_SPOKEN_ENDINGS: tuple[Ending, ...] = (
    *(("abas", _AR, "second", "imperfect"), ("aste", _AR, "second", "past"), ("iste", _ER_IR, "second", "past")),
    *(("áis", _AR, "second", "present"), ("éis", ("er",), "second", "present")),
    *(("as", _AR, "second", "present"), ("es", _ER_IR, "second", "present")),
    ("emos", ("ar", "er", "ir"), "plural", "present"),
    *((f"{it}ías", (it,), "second", "unreal") for it in _EVERY),
    *((f"{it}ían", (it,), "plural", "unreal") for it in _EVERY),
    *((f"{it}án", (it,), "plural", "future") for it in _EVERY),
)
FOLDED_ENDINGS: tuple[Ending, ...] = tuple(
    # The subjunctive swaps the vowels of the present: "compre", "vendan".
    (fold(ending), _EVERY if tense == "present" and len(ending) < 3 else classes, person, tense)
    for ending, classes, person, tense in (*_SPOKEN_ENDINGS, *NARRATIVE_ENDINGS)
)
"""All of them, for words with no accents."""


@dataclass(frozen=True, slots=True)
class Verb:
    lemma: str
    person: Person
    tense: Tense
    clitics: tuple[str, ...] = ()

    @property
    def is_finite(self) -> bool:
        return self.person != "none"


def readings(word: str, endings: tuple[Ending, ...]) -> Iterator[tuple[str, Verb]]:
    """Yield each ending that a word has with each verb that it would then be, whether or not that verb exists."""
    for ending, classes, person, tense in endings:
        if word.endswith(ending) and len(word) > len(ending) + 1:
            for lemma in _lemmas(word[: -len(ending)], classes, ending, tense):
                yield ending, Verb(lemma, person, tense)


def everyday_forms(infinitive: str) -> Iterator[str]:
    """Yield a verb's third persons, participle and gerund, with its root's vowel changed or not, real or not."""
    root, is_first = infinitive[:-2], infinitive.endswith("ar")
    present = ("a", "an") if is_first else ("e", "en")
    yield from (root + it for it in (*present, *(("ado", "ando") if is_first else ("ido", "iendo"))))
    for plain, stressed in _STRESSED[: 2 + infinitive.endswith("ir")]:
        head, found, tail = root.rpartition(plain)
        if found and not set(tail) & set("aeiou"):
            yield from (head + stressed + tail + it for it in present)


def hosts(word: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield what is left of a word without one attached pronoun, then without two, and those pronouns."""
    clitics: tuple[str, ...] = ()
    for _ in range(2):
        clitic = next((clitic for clitic in _ENCLITICS if word.endswith(clitic)), None)
        if clitic is None or len(word) < len(clitic) + 2:
            return
        word, clitics = word.removesuffix(clitic), (clitic, *clitics)
        yield word, clitics


def _lemmas(stem: str, classes: tuple[str, ...], ending: str, tense: Tense) -> Iterator[str]:
    """Yield the infinitives that a stem may come from, undoing changes of spelling and of the root's vowel."""
    if ending[0] in "eé" and "ar" in classes:
        for written, root in _BEFORE_E:
            if stem.endswith(written):
                yield from _lemmas(stem.removesuffix(written) + root, _AR, "a", tense)
    yield from (stem + suffix for suffix in classes)
    changes = [("ie", "e", classes), ("ue", "o", classes)] if tense == "present" else []
    if "ir" in classes and tense not in ("infinitive", "imperfect"):
        changes += [("i", "e", ("ir",)), ("u", "o", ("ir",))]
    for written, root, suffixes in changes:
        head, found, tail = stem.rpartition(written)
        if found:
            yield from (head + root + tail + suffix for suffix in suffixes)
