"""Tell from the words before a name whether it is being used for a place or a thing."""

from typing import Literal

from tertulia.manuscript.cast.names import FUNCTION_WORDS, Key, NameUse
from tertulia.manuscript.text.lexicon import table, words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import parse_verb, participle_lemma
from tertulia.spanish.folding import fold

_KINDS = words("things.kinds")
_KIND_KEYS = frozenset(map(fold, _KINDS))
_KNOWN = frozenset(tuple(fold(name).split("_")) for row in table("things.known").values() for name in row.split())
_PREPOSITIONS = words("grammar.prepositions")
_REACH = 4
"""Words that may part "pensaba" from its "en"."""


def is_known_thing(key: Key) -> bool:
    """Whether a name is that of a well-known place or thing, or says what it names: "Banco Central"."""
    return key in _KNOWN or key[0] in _KIND_KEYS


def place_sign(segment: Segment, use: NameUse) -> Literal["located", "place", ""]:
    """Return `located` where only a place or a thing fits, and `place` where a person is merely less likely."""
    if use.first < use.head:
        return ""
    before = segment.word(use.first - 1)
    if before in _KINDS and segment.word(use.first - 2) not in _PREPOSITIONS - {"al", "del"}:
        # "En la calle Pedro la besó" is not about a street called Pedro.
        is_adverbial = not _PREPOSITIONS.isdisjoint((segment.word(use.first - 2), segment.word(use.first - 3)))
        return "place" if is_adverbial and not _ends_phrase(segment, use.end) else "located"
    if before in ("un", "una") or _is_bare_object(segment, use):
        return "place"
    at = use.first - 1 - (before in ("el", "la"))
    preposition = {"á": "a", "al": "a", "del": "de"}.get(segment.word(at), segment.word(at))
    if preposition not in _PREPOSITIONS:
        return ""
    noun, governors = segment.word(at - 1), _readings(segment, at - 1)
    if (preposition == "de" and noun in words("things.only_areas")) or governors & _listed("only_place", preposition):
        return "located"
    if preposition == "de" and (noun in _KINDS or noun in words("things.areas")):
        return "place"
    if governors & _listed("place", preposition) and not _turns_round(segment, at - 1):
        return "place"
    return "place" if preposition in words("things.place_prepositions") and not _takes_person(segment, at) else ""


def _listed(kind: str, preposition: str) -> frozenset[str]:
    return words(f"things.{kind}_after.{preposition}") if preposition in table(f"things.{kind}_after") else frozenset()


def _readings(segment: Segment, index: int) -> set[str]:
    """Return a word and the verbs that it may be a form of."""
    word = segment.word(index)
    verb = parse_verb(word)
    if verb is None:
        return {word, participle_lemma(word) or word}
    # "Fue" belongs to both "ser" and "ir".
    return {word, "ir" if verb.lemma == "ser" and verb.tense == "past" else verb.lemma}


def _is_bare_object(segment: Segment, use: NameUse) -> bool:
    """Whether a name is the object of a verb with no "a", which a person would need: "Ana odiaba Lugo"."""
    verb = parse_verb(segment.word(use.first - 1))
    if verb is None or verb.lemma not in words("things.transitive"):
        return False
    has_subject = (
        use.first > 1 and segment.capitals[use.first - 2] and segment.word(use.first - 2) not in FUNCTION_WORDS
    )
    return verb.person == "first" or has_subject


def _ends_phrase(segment: Segment, index: int) -> bool:
    word = segment.word(index)
    return segment.is_boundary(index) or word in _PREPOSITIONS or word in words("grammar.conjunctions")


def _turns_round(segment: Segment, index: int) -> bool:
    verb = parse_verb(segment.word(index))
    if verb is None or verb.lemma not in words("things.turning"):
        return False
    return not {"se", "me"}.isdisjoint((segment.word(index - 1), *verb.clitics))


def _takes_person(segment: Segment, at: int) -> bool:
    before = (_readings(segment, index) for index in range(at - _REACH, at))
    return segment.word(at) == "en" and any(readings & words("things.person_after_en") for readings in before)
