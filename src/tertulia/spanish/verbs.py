"""Verb forms, from their endings and a frequency list: exactly in edited prose, and roughly in folded words."""

import re
from dataclasses import replace
from functools import cache, lru_cache

from tertulia.core.datafiles import load_data
from tertulia.spanish.conjugation import (
    FOLDED_ENDINGS,
    NARRATIVE_ENDINGS,
    Person,
    Tense,
    Verb,
    everyday_forms,
    hosts,
    readings,
)
from tertulia.spanish.frequency import commonness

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
_UNACCENTED = str.maketrans("áéíóú", "aeiou")
_EVERYDAY_WORD = 1e-6
_COMMON_INFINITIVE = 3.3
"""In Zipf frequency, as is `_RARE_INFINITIVE`."""
_RARE_INFINITIVE, _IN_USE = 2.8, 2.2
_ALSO_OF_NOUNS = {"a", "e", "i", "o", "as", "es", "ia", "io", "yo", "ara", "ase", "iera", "iese", "endo", "eron"}
_MOSTLY_OF_NOUNS = {"i", "o", "as", "es"}


@lru_cache(maxsize=50_000)
def is_verb(word: str, after_pronoun: bool = False) -> bool:
    """Whether a folded word is a form of a common verb. "Estiro" may be a noun, but not after "me"."""
    endings = _endings_of(word, _COMMON_INFINITIVE)
    if endings - _ALSO_OF_NOUNS or without_pronouns(word) != word:
        return not _has_plural(word)
    if command := next((host for host, clitics in hosts(word) if clitics[0] == "me" and len(host) > 3), None):
        is_a_noun = commonness(word + "s") > max(commonness(word) - 1.5, 0)
        return bool(_endings_of(command, _COMMON_INFINITIVE)) and not is_a_noun
    return after_pronoun and bool(endings)


def is_plainly_a_verb(word: str) -> bool:
    """Whether a folded word has an ending that only verbs have, however rare its verb is: "enchufar", "purgarlos"."""
    bare = without_pronouns(word, _IN_USE)
    return bool(_endings_of(bare, _IN_USE) - _ALSO_OF_NOUNS - {"an", "en", "amos", "imos", "abas"}) and not _has_plural(
        bare
    )


def may_be_verb(word: str) -> bool:
    """Whether a folded word may be a form or the participle of a verb, even a rare one. Many nouns may."""
    gerund = re.sub(r"id[oa]s?$", "iendo", re.sub(r"ad[oa]s?$", "ando", word))
    is_rare = len(word) > 4 and bool(_endings_of(gerund, _RARE_INFINITIVE) - _MOSTLY_OF_NOUNS)
    return is_verb(word, after_pronoun=True) or (is_rare and not _has_plural(word))


def without_pronouns(word: str, least: float = _COMMON_INFINITIVE) -> str:
    """Return a folded infinitive or gerund without the pronouns that it carries, and any other word as it is."""
    bare = (host for host, _ in hosts(word) if host.endswith(("r", "ndo")))
    return next((host for host in bare if _endings_of(host, least)), word)


def _endings_of(word: str, least: float) -> set[str]:
    """Adjectives look like infinitives in -iar, and would make verbs of "familia" and "auxilio"."""
    found = ((ending, verb.lemma) for ending, verb in readings(word, FOLDED_ENDINGS))
    return {end for end, lemma in found if commonness(lemma) >= least and not (len(end) == 1 and lemma[-3:] == "iar")}


def _has_plural(word: str) -> bool:
    """ "Collar" and "taller" end like infinitives, but have plurals."""
    return word[-1] in "rn" and commonness(word + "es") >= commonness(word) - 1.2


def parse_verb(word: str, known: frozenset[str] = frozenset()) -> Verb | None:
    """Read a lower-case word of a story as a verb. Many nouns pass for a present tense, which only context confirms.

    `known` has infinitives that may be too rare for the frequency list to vouch for.
    """
    if word in _not_verbs() or not word.isalpha():
        return None
    plain = _conjugated(word, known)
    if plain and plain.tense != "present":
        return plain
    return _with_enclitics(word, known) or plain


def participle_lemma(word: str, known: frozenset[str] = frozenset()) -> str | None:
    for ending, gerund in (("ado", "ando"), ("ido", "iendo")):
        if word.endswith(ending) and (verb := parse_verb(word.removesuffix(ending) + gerund, known)):
            return verb.lemma
    return {"dicho": "decir", "visto": "ver", "hecho": "hacer", "vuelto": "volver"}.get(word)


def is_written_so(word: str) -> bool:
    """Whether a lower-case word is known with these very accents, however rare it is."""
    return word in _frequencies()


def is_everyday(word: str) -> bool:
    """Whether a word is among the thirty thousand or so most used in Spanish."""
    return _frequencies().get(word, 0) > _EVERYDAY_WORD


@cache
def _frequencies() -> dict[str, float]:
    from wordfreq import get_frequency_dict  # Half a second, which only an analysis should pay.

    return get_frequency_dict("es", "large")


@cache
def _not_verbs() -> frozenset[str]:
    return frozenset(load_data("spanish", "verbs")["not_verbs"].split())


@cache
def _irregular() -> dict[str, Verb]:
    data = load_data("spanish", "verbs")
    forms = {"eran": Verb("ser", "plural", "imperfect"), "éramos": Verb("ser", "plural", "imperfect")}
    forms |= {form: Verb(lemma, "either", "unreal") for form, lemma in data["irregular_unreal"].items()}
    for lemma, row in data["irregular"].items():
        forms[lemma] = Verb(lemma, "none", "infinitive")
        for spellings, (person, tense) in zip(row.split(), _IRREGULAR_SLOTS, strict=True):
            forms |= {form: Verb(lemma, person, tense) for form in spellings.split("/") if form != "-"}
    return forms


def _conjugated(word: str, known: frozenset[str]) -> Verb | None:
    if word in _irregular():
        return _irregular()[word]
    verbs = (verb for _, verb in readings(word, NARRATIVE_ENDINGS))
    real = [verb for verb in verbs if verb.lemma in known or _is_infinitive(verb.lemma)]
    # Verbs in -er and -ir share most of their forms, so each vouches for the other: "rugió" is not of "ruger".
    alike = (verb for verb in real if verb.lemma in known and verb.lemma[:-2] == real[0].lemma[:-2])
    return next((verb for verb in alike if verb.tense == real[0].tense), real[0] if real else None)


def _is_infinitive(lemma: str) -> bool:
    if lemma in _irregular():
        return True
    known, stem = _frequencies(), lemma[:-2]
    participle, imperfect = ("ado", "aba") if lemma.endswith("ar") else ("ido", "ía")
    evidence = (stem + participle in known or stem + "iendo" in known) and stem + imperfect in known
    return evidence and known.get(lemma, 0) > max(known.get(stem + imperfect, 0) / 50, 3e-8)


def _with_enclitics(word: str, known: frozenset[str]) -> Verb | None:
    """Read "abrazándola", "díjole" or "volviose"."""
    for host, clitics in hosts(word):
        bare = host.translate(_UNACCENTED)
        stressed = bare[:-1] + {"o": "ó", "e": "é", "i": "í"}.get(bare[-1], bare[-1])
        for verb in (_conjugated(form, known) for form in (host, bare, stressed)):
            # A finite verb takes pronouns only in literary prose, whereas "abuelo" and "dile" are everyday words.
            if verb and verb.tense != "present" and not (verb.is_finite and is_everyday(word)):
                return replace(verb, clitics=clitics)
    return None


@lru_cache(maxsize=20_000)
def infinitive(word: str) -> str | None:
    """Return the commonest verb that a folded word may be a form of: "reventar" for "revientan"."""
    bare = without_pronouns(word, _IN_USE)
    if len(bare) > 3 and bare in _irregular():
        return _irregular()[bare].lemma
    lemmas = (verb.lemma for _, verb in readings(bare, FOLDED_ENDINGS))
    return max((it for it in lemmas if commonness(it) >= _IN_USE), key=commonness, default=None)


@lru_cache(maxsize=20_000)
def forms_of(verb: str) -> tuple[str, ...]:
    """Return an infinitive and those of its forms that texts use most."""
    return verb, *(it for it in everyday_forms(verb) if commonness(it) >= _IN_USE)


def adjectives_of(word: str) -> list[str]:
    """Return the words for what can be so done or does so, if a folded word is a verb: "plegable" for "pliegue"."""
    if not (verb := infinitive(word)):
        return []
    endings = ("able", "ante", "atorio") if verb.endswith("ar") else ("ible", "ente")
    return [verb[:-2] + it for it in endings if commonness(verb[:-2] + it) > 0]
