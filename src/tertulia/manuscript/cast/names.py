"""Find the proper names of a text."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.text.lexicon import Gender, gendered, phrases, words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import parse_verb, verb_after
from tertulia.spanish.folding import fold
from tertulia.spanish.verbs import is_everyday

Key = tuple[str, ...]
"""A name's words, folded, without titles."""

TITLES = gendered("people.titles", "people.ranks")
PERSON_NOUNS = gendered("people.generic", "people.kin", "people.trades")
KIN = gendered("people.kin")
GIVEN_NAMES: dict[str, Gender] = {fold(name): "m" for name in words("people.men")}
GIVEN_NAMES |= {fold(name): "f" for name in words("people.women")}
FUNCTION_WORDS = words(
    *(f"grammar.{kind}" for kind in ("prepositions", "clitics", "negations", "subordinators", "conjunctions")),
    *(f"grammar.{kind}_determiners" for kind in ("masculine", "feminine", "plural")),
    *("grammar.possessives", "grammar.adverbs", "grammar.other_words"),
)
ARTICLES: dict[str, Gender] = {"el": "m", "al": "m", "del": "m", "la": "f"}
_INTRODUCTIONS = phrases("grammar.introductions")
_RANKS = gendered("people.ranks")
_BEFORE_VOCATIVE = frozenset([*',.;:!?¿¡…«“"—–-―(', ""])


@dataclass(frozen=True, slots=True)
class NameUse:
    """One occurrence of a name. Positions are indexes into a segment's words."""

    first: int
    """Where its titles begin."""
    head: int
    end: int
    key: Key
    gender: Gender
    """As its title gives it."""


class NameFinder:
    """Knows which capitalised words are names in this text, even at the start of a sentence."""

    def __init__(self, script: Script) -> None:
        inside, opening, lower, subject = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
        for segment in script.segments:
            for index, word in enumerate(segment.words):
                if not segment.capitals[index]:
                    lower[word] += 1
                elif index and (segment.words[index - 1].isalpha() or segment.words[index - 1] == ","):
                    inside[word] += 1
                else:
                    opening[word] += 1
                    subject[word] += segment.kind != "speech" and _is_bare_subject(segment, index)
        self._capitalised = (inside + opening).keys() - FUNCTION_WORDS
        self._inside = set(filter(_may_be_name, self._capitalised))
        self._opening = {
            word
            for word in self._inside
            if inside[word] > lower[word] / 2
            or _is_plainly_name(word, lower[word])
            or (subject[word] > 1 and not lower[word])
        }
        self._uses: dict[Segment, list[NameUse]] = {}
        self.added: frozenset[str] = frozenset()
        """The words that are names only because the editor says so."""

    def declaring(self, declared: set[str]) -> "NameFinder":
        """Return a finder for which some folded words are names too. It is this one if they already were."""
        added = frozenset(word for word in self._capitalised - self._opening if fold(word) in declared)
        if not added:
            return self
        finder = copy(self)
        finder.added, finder._inside, finder._opening = added, self._inside | added, self._opening | added
        finder._uses = {segment: uses for segment, uses in self._uses.items() if added.isdisjoint(segment.words)}
        return finder

    def uses(self, segment: Segment) -> list[NameUse]:
        if segment not in self._uses:
            self._uses[segment] = list(self._find_uses(segment))
        return self._uses[segment]

    def _find_uses(self, segment: Segment) -> Iterator[NameUse]:
        end = 0
        for index, capital in enumerate(segment.capitals):
            if capital and index >= end and self.starts_name(segment, index):
                end = self._run_end(segment, index)
                first, gender = _titles(segment, index)
                key = tuple(fold(word) for word in segment.words[index:end] if word != "-")
                yield NameUse(first, index, end, key, gender)

    def starts_name(self, segment: Segment, index: int) -> bool:
        inside = not segment.is_boundary(index - 1) or segment.word(index - 1) == ","
        word = segment.words[index]
        if inside or word not in self._opening:
            return inside and word in self._inside
        # A verb that opens a sentence is no part of its subject's name: "Vino Teresa".
        verb = parse_verb(word) if any(segment.capitals[index + 1 : index + 2]) else None
        return verb is None or verb.tense != "past" or fold(word) in GIVEN_NAMES

    def _run_end(self, segment: Segment, index: int) -> int:
        end = index + 1
        while end - index < 6:
            links: tuple[list[str], ...] = (["de", "la"], ["de", "los"], ["de"], ["del"], ["-"], [])
            following = end + len(next(link for link in links if segment.words[end : end + len(link)] == link))
            if segment.word(following) not in self._inside or not segment.capitals[following]:
                break
            end = following + 1
        return end


def _may_be_name(word: str) -> bool:
    return word.isalpha() and len(word) > 1 and word not in TITLES and word not in PERSON_NOUNS


def _is_plainly_name(word: str, in_lower_case: int) -> bool:
    if fold(word) in GIVEN_NAMES:
        return True
    return not (in_lower_case or is_everyday(word) or parse_verb(word) or word.endswith("mente"))


def _is_bare_subject(segment: Segment, index: int) -> bool:
    """Whether a sentence opens with one word and its verb. A common noun would need an article to do that."""
    word = segment.words[index]
    if not _may_be_name(word) or word in FUNCTION_WORDS or word.endswith(("mente", "ado", "ada", "ido", "ida")):
        return False
    own, verb = parse_verb(word), verb_after(segment.words, index + 1)
    return verb is not None and verb.tense != "present" and (own is None or own.tense == "present")


def _titles(segment: Segment, head: int) -> tuple[int, Gender]:
    first = head - 2 if segment.word(head - 1) == "de" and segment.word(head - 2) in _RANKS else head
    while segment.word(first - 1) in TITLES:
        first -= 1
    genders = (TITLES.get(word, "") for word in segment.words[first:head])
    return first, next(filter(None, genders), "")


def is_own_name(segment: Segment, first: int) -> bool:
    """Whether the words before a name give it as that of whoever is telling: "me llamo"."""
    before = segment.words[max(first - 4, 0) : first]
    is_given = any(end == len(before) for _, end, _ in _INTRODUCTIONS.find(before))
    return is_given and "no" not in before and not segment.is_retold(first)


def is_vocative(segment: Segment, first: int, end: int) -> bool:
    """Whether some words of a speech stand alone between punctuation, as a form of address does."""
    if segment.kind != "speech":
        return False
    while segment.word(first - 1) in words("grammar.before_vocative"):
        first -= 1
    while segment.word(end) in words("grammar.after_vocative"):
        end += 1
    if segment.words[end : end + 2] == ["de", "mi"] and segment.word(end + 2) in words("grammar.dear_things"):
        end += 3
    before = segment.word(first - 1)
    is_echo = before == "¿" and segment.word(end) == "?"
    return (
        (before in _BEFORE_VOCATIVE or before == "--")
        and segment.is_boundary(end)
        and not (is_echo or segment.is_retold(first))
    )
