"""Find the proper names of a text, and judge which of them are people."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from tertulia.manuscript.dialogue import Script
from tertulia.manuscript.lexicon import Gender, gendered, words
from tertulia.manuscript.tokens import Segment
from tertulia.manuscript.verbs import SPEECH, is_everyday, parse_verb
from tertulia.spanish.folding import fold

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
_NOT_NAMES = frozenset(map(fold, words("people.not_names")))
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


@dataclass(slots=True)
class Name:
    """What the whole text shows about one form of a name."""

    spellings: Counter[str] = field(default_factory=Counter)
    genders: Counter[Gender] = field(default_factory=Counter)
    signs: Counter[str] = field(default_factory=Counter)
    """How often it is a speaker, a subject, a vocative, titled, or a place."""
    positions: list[int] = field(default_factory=list)
    sentences: set[int] = field(default_factory=set)
    """The offsets of the sentences that it appears in."""


class NameFinder:
    """Knows which capitalised words are names in this text, even at the start of a sentence."""

    def __init__(self, script: Script, declared: set[str]) -> None:
        inside, opening, lower = Counter[str](), Counter[str](), Counter[str]()
        for segment in script.segments:
            for index, word in enumerate(segment.words):
                if not segment.capitals[index]:
                    lower[word] += 1
                elif index and (segment.words[index - 1].isalpha() or segment.words[index - 1] == ","):
                    inside[word] += 1
                else:
                    opening[word] += 1
        self._inside = {word for word in inside + opening if _may_be_name(word) or fold(word) in declared}
        self._inside -= FUNCTION_WORDS
        self._opening = {
            word
            for word in self._inside
            if inside[word] > lower[word] / 2 or fold(word) in declared or _is_plainly_name(word, lower[word])
        }

    def uses(self, segment: Segment) -> Iterator[NameUse]:
        end = 0
        for index, capital in enumerate(segment.capitals):
            if capital and index >= end and self._starts_name(segment, index):
                end = self._run_end(segment, index)
                first, gender = _titles(segment, index)
                key = tuple(fold(word) for word in segment.words[index:end] if word != "-")
                yield NameUse(first, index, end, key, gender)

    def _starts_name(self, segment: Segment, index: int) -> bool:
        inside = not segment.is_boundary(index - 1) or segment.word(index - 1) == ","
        return segment.words[index] in (self._inside if inside else self._opening)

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


def _titles(segment: Segment, head: int) -> tuple[int, Gender]:
    first = head - 2 if segment.word(head - 1) == "de" and segment.word(head - 2) in _RANKS else head
    while segment.word(first - 1) in TITLES:
        first -= 1
    genders = (TITLES.get(word, "") for word in segment.words[first:head])
    return first, next(filter(None, genders), "")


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


def find_names(script: Script, finder: NameFinder) -> dict[Key, Name]:
    """Return the forms that name people."""
    names: dict[Key, Name] = {}
    for segment in script.segments:
        uses = list(finder.uses(segment))
        openings = [sentence.start for sentence in segment.sentences()] if uses else []
        for use in uses:
            name = names.setdefault(use.key, Name())
            shown = use.first if segment.word(use.head - 1) in ("de", "don", "doña") else use.head
            name.spellings[" ".join(script.text[segment.starts[shown] : segment.ends[use.end - 1]].split())] += 1
            name.genders[use.gender or ARTICLES.get(segment.word(use.first - 1), "")] += 1
            name.signs.update(_signs(segment, use))
            name.positions.append(segment.starts[use.head])
            name.sentences.add(segment.starts[openings[bisect_right(openings, use.head) - 1]])
    names = {key: name for key, name in names.items() if not _is_accident(key, names)}
    people = {key for key, name in names.items() if _is_person(key, name)}
    return {key: name for key, name in names.items() if key in people or _extends(key, name, people)}


def _signs(segment: Segment, use: NameUse) -> Iterator[str]:
    first = use.first - (segment.word(use.first - 1) in ("el", "la"))
    before = segment.word(first - 1)
    if before == "en" or words("people.place_words") & {before, segment.word(first - 2 if before == "de" else -1)}:
        yield "place"
    if before == "," or before.isalpha():
        yield "inside"
    if before in words("grammar.prepositions"):
        yield "object"
    if use.first < use.head:
        yield "title"
    if is_vocative(segment, use.first, use.end):
        yield "vocative"
    if segment.kind == "speech" or before in words("grammar.prepositions"):
        return
    verb = parse_verb(before)
    if verb and verb.is_finite and verb.lemma in SPEECH and (segment.kind == "tag" or segment.word(use.end) == ":"):
        yield "speaker"
    following = segment.word(use.end)
    verb = parse_verb(following)
    if (verb and verb.person in ("third", "either")) or following in ("se", "le", "me", "lo", "no"):
        yield "subject"


def _is_accident(key: Key, names: dict[Key, Name]) -> bool:
    """Whether a rare form is just two capitals side by side: "Apreciable Pedro", "le dijo a Pedro Marta"."""
    count = len(names[key].positions)
    if len(key) > 1 and not names[key].signs["inside"] and key[0] not in GIVEN_NAMES and key[:1] not in names:
        return key[1:] in names and count < 3
    if len(key) != 2 or count > 2 or names[key].signs["object"] < count:
        return False
    return all(part in names and names[part].signs["subject"] > 2 for part in (key[:1], key[1:]))


def _is_person(key: Key, name: Name) -> bool:
    signs, count = name.signs, len(name.positions)
    if key[0] in _NOT_NAMES:
        return signs["speaker"] > count / 20
    # "Pensaba en Elena" looks like "vivía en Zamora", so a first name needs more against it.
    if (
        signs["place"] > (max(2, count / 2) if key[0] in GIVEN_NAMES else count / 4)
        and signs["place"] > signs["speaker"] + signs["title"]
    ):
        return False
    if signs["speaker"] or signs["title"] or key[0] in GIVEN_NAMES:
        return True
    acts = signs["subject"] + signs["vocative"]
    return acts >= max(2, count / 5) and (signs["inside"] > 0 or signs["subject"] > 1)


def _extends(key: Key, name: Name, people: set[Key]) -> bool:
    """Whether a form adds a surname to a known name, or a first name to a known surname."""
    is_longer = len(key) > 1 and (key[:1] in people or key[-1:] in people)
    return is_longer and not name.signs["place"] and key[0] not in _NOT_NAMES
