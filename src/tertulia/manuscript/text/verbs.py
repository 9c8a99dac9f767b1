"""The verbs of a story: those of speech and of action, and the one that some words open with."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tertulia.manuscript.text.lexicon import table, words
from tertulia.manuscript.text.tokens import Segment
from tertulia.spanish import verbs
from tertulia.spanish.conjugation import Person, Tense, Verb

SPEECH = {lemma: kind for kind in table("verbs.speech") for lemma in words(f"verbs.speech.{kind}")}
"""The kind of each verb that can introduce speech: plain, reply, continuation or thought."""

BEFORE_VERB = words("grammar.clitics", "grammar.negations", "grammar.adverbs")
"""What may stand between a subject and its verb."""

_ACTIONS = frozenset(lemma for row in table("actions.direct") for lemma in row.split()) | words("things.human_verbs")
_KNOWN = _ACTIONS.union(SPEECH)
_ONLY_OF_VERBS: tuple[tuple[tuple[str, ...], Person, Tense], ...] = (
    (("ó", "puso", "dujo", "tuvo"), "third", "past"),
    (("aba",), "either", "imperfect"),
    (("aban",), "plural", "imperfect"),
)
_LEADING = 3
"""The most marks and pronouns before the verb of a tag."""


@lru_cache(maxsize=200_000)
def parse_verb(word: str) -> Verb | None:
    """Read a lower-case word as a verb, be it a rare one that the analysis lists, or that only its ending shows."""
    if verb := verbs.parse_verb(word, _KNOWN):
        return verb
    rare = (Verb(word, person, tense) for ending, person, tense in _ONLY_OF_VERBS if word.endswith(ending))
    return next(rare, None) if len(word) > 5 else None


def tag_verb(segment: Segment) -> int | None:
    """Return the place of the verb that a tag opens with, in lower case."""
    if segment.kind != "tag":
        return None
    at = next((at for at, word in enumerate(segment.words) if word.isalpha() and word not in BEFORE_VERB), None)
    if at is None or at > _LEADING or any(segment.capitals[: at + 1]):
        return None
    verb = parse_verb(segment.words[at])
    return at if verb and verb.is_finite else None


def participle_lemma(word: str) -> str | None:
    return verbs.participle_lemma(word, _KNOWN)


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
