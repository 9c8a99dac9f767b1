"""Spanish verb forms: lemma, person, tense and attached pronouns, from endings and a frequency list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from tertulia.manuscript.text.lexicon import table, words

Person = Literal["first", "third", "either", "plural", "none"]
"""`either` is the imperfect's "yo" or "él"; `none` is a gerund or an infinitive."""
Tense = Literal["past", "imperfect", "present", "unreal", "gerund", "infinitive"]
"""`unreal` is the conditional or the past subjunctive."""

SPEECH = {lemma: kind for kind in table("verbs.speech") for lemma in words(f"verbs.speech.{kind}")}
"""The kind of each verb that can introduce speech: plain, reply, continuation or thought."""

BEFORE_VERB = words("grammar.clitics", "grammar.negations", "grammar.adverbs")
"""What may stand between a subject and its verb."""

_ACTIONS = frozenset(lemma for row in table("actions.direct") for lemma in row.split()) | words("things.human_verbs")
_AR, _ER_IR = ("ar",), ("er", "ir")
_ENDINGS: tuple[tuple[str, tuple[str, ...], Person, Tense], ...] = (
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
_IRREGULAR_SLOTS: tuple[tuple[Person, Tense], ...] = (
    ("first", "past"),
    ("third", "past"),
    ("plural", "past"),
    ("first", "present"),
    ("third", "present"),
    ("plural", "present"),
    ("either", "imperfect"),
    ("none", "gerund"),
)
_ENCLITICS = ("les", "las", "los", "nos", "le", "la", "lo", "me", "se", "te")
_UNACCENTED = str.maketrans("áéíóú", "aeiou")
_EVERYDAY_WORD = 1e-6


@dataclass(frozen=True, slots=True)
class Verb:
    lemma: str
    person: Person
    tense: Tense
    clitics: tuple[str, ...] = ()

    @property
    def is_finite(self) -> bool:
        return self.person != "none"


@cache
def _frequencies() -> dict[str, float]:
    from wordfreq import get_frequency_dict  # Half a second, which only an analysis should pay.

    return get_frequency_dict("es", "large")


def is_everyday(word: str) -> bool:
    """Whether a word is among the thirty thousand or so most used in Spanish."""
    return _frequencies().get(word, 0) > _EVERYDAY_WORD


@cache
def _irregular() -> dict[str, Verb]:
    forms = {"eran": Verb("ser", "plural", "imperfect"), "éramos": Verb("ser", "plural", "imperfect")}
    forms |= {form: Verb(lemma, "either", "unreal") for form, lemma in table("verbs.irregular_unreal").items()}
    for lemma, row in table("verbs.irregular").items():
        forms[lemma] = Verb(lemma, "none", "infinitive")
        for spellings, (person, tense) in zip(row.split(), _IRREGULAR_SLOTS, strict=True):
            forms |= {form: Verb(lemma, person, tense) for form in spellings.split("/") if form != "-"}
    return forms


@lru_cache(maxsize=200_000)
def parse_verb(word: str) -> Verb | None:
    """Read a lower-case word as a verb. Many nouns pass for a present tense, which only context can confirm."""
    if word in words("verbs.not_verbs") or not word.isalpha():
        return None
    plain = _conjugated(word)
    if plain and plain.tense != "present":
        return plain
    return _with_enclitics(word) or plain


def participle_lemma(word: str) -> str | None:
    for ending, gerund in (("ado", "ando"), ("ido", "iendo")):
        if word.endswith(ending) and (verb := parse_verb(word.removesuffix(ending) + gerund)):
            return verb.lemma
    return {"dicho": "decir", "visto": "ver", "hecho": "hacer", "vuelto": "volver"}.get(word)


def verb_after(text: Sequence[str], index: int, *, plural: bool = False) -> Verb | None:
    """Return the verb in the third person that some words open with, past any pronouns and adverbs."""
    for at in range(index, min(index + 4, len(text))):
        if text[at] not in BEFORE_VERB:
            verb = parse_verb(text[at])
            if verb is None or not (verb.person in ("third", "either") or (plural and verb.person == "plural")):
                return None
            # In "la casa" or "los libros" there is no verb.
            if verb.tense == "present" and at > index and text[at - 1] in ("la", "las", "los"):
                return None
            lemma = participle_lemma(text[at + 1]) if verb.lemma == "haber" and at + 1 < len(text) else None
            return replace(verb, lemma=lemma) if lemma else verb
    return None


def _conjugated(word: str) -> Verb | None:
    if word in _irregular():
        return _irregular()[word]
    for ending, classes, person, tense in _ENDINGS:
        if word.endswith(ending) and len(word) > len(ending) + 1:
            stem = word[: -len(ending)]
            for lemma in _lemmas(stem, classes, ending, tense):
                if _is_infinitive(lemma):
                    return Verb(lemma, person, tense)
    return None


def _lemmas(stem: str, classes: tuple[str, ...], ending: str, tense: Tense) -> Iterator[str]:
    """Yield the infinitives that a stem may come from, undoing changes of spelling and of the root's vowel."""
    if ending == "é":
        for written, root in (("qu", "c"), ("gu", "g"), ("c", "z")):
            if stem.endswith(written):
                yield stem.removesuffix(written) + root + "ar"
    yield from (stem + suffix for suffix in classes)
    changes = [("ie", "e", classes), ("ue", "o", classes)] if tense == "present" else []
    if "ir" in classes and tense not in ("infinitive", "imperfect"):
        changes += [("i", "e", ("ir",)), ("u", "o", ("ir",))]
    for written, root, suffixes in changes:
        head, found, tail = stem.rpartition(written)
        if found:
            yield from (head + root + tail + suffix for suffix in suffixes)


def _is_infinitive(lemma: str) -> bool:
    if lemma in SPEECH or lemma in _ACTIONS or lemma in _irregular():
        return True
    known, stem = _frequencies(), lemma[:-2]
    participle, imperfect = ("ado", "aba") if lemma.endswith("ar") else ("ido", "ía")
    evidence = (stem + participle in known or stem + "iendo" in known) and stem + imperfect in known
    return evidence and known.get(lemma, 0) > max(known.get(stem + imperfect, 0) / 50, 3e-8)


def _with_enclitics(word: str) -> Verb | None:
    """Read "abrazándola", "díjole" or "volviose"."""
    host, clitics = word, list[str]()
    for _ in range(2):
        clitic = next((clitic for clitic in _ENCLITICS if host.endswith(clitic)), None)
        if clitic is None or len(host) < len(clitic) + 2:
            return None
        host = host.removesuffix(clitic)
        clitics.insert(0, clitic)
        bare = host.translate(_UNACCENTED)
        stressed = bare[:-1] + {"o": "ó", "e": "é", "i": "í"}.get(bare[-1], bare[-1])
        for verb in map(_conjugated, (host, bare, stressed)):
            # A finite verb takes pronouns only in literary prose, whereas "abuelo" and "dile" are everyday words.
            if verb and verb.tense != "present" and not (verb.is_finite and is_everyday(word)):
                return replace(verb, clitics=tuple(clitics))
    return None
