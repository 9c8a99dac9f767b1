"""What a question is about, whatever its order, inflections, synonyms and courtesies."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tertulia.core.datafiles import load_data
from tertulia.search.answers.particulars import is_particular, letters_in, names_in, particular_key, with_plain_figures
from tertulia.spanish.inflection import singular
from tertulia.spanish.spelling import expand_chat, repairs, sound
from tertulia.spanish.synonyms import Synonyms
from tertulia.spanish.words import STOP_WORDS, stem

_DATA = load_data("search", "answers")
_KINDS = {kind: re.compile(pattern) for kind, pattern in _DATA["kinds"].items()}
_MILD_KINDS = frozenset(_DATA["mild_kinds"].split())
_FILLER = frozenset(_DATA["filler"].split())
_TURNING = frozenset(_DATA["turning"].split())
_UNSAID = (STOP_WORDS | _FILLER) - _TURNING
_PRICE = frozenset(map(stem, _DATA["price_words"].split()))
_VERBS = {stem(verb): line for line, verbs in _DATA["verbs"].items() for verb in verbs.split()}
_SAME = {word: stem(line.split()[0]) for line in _DATA["same"] for word in line.split()}
_PARTICULAR = frozenset(map(stem, _DATA["particular"].split()))
_COURTESIES = re.compile(_DATA["courtesies"])
_CODE = re.compile(r"[A-ZÑ]|[a-z]+\d\w*")

_MOST_WORDS = 400
_MOST_COMPARED = 40
_ALIKE = 0.6


@dataclass(frozen=True, slots=True)
class Gist:
    ideas: frozenset[str]
    """A key for each word that matters. In a question with none, the lesser words stand in."""
    particulars: frozenset[str]
    """The ideas that no other can stand for: letters, codes, figures, names, days."""
    verbs: frozenset[str]
    kind: str | None
    turning: frozenset[str]
    """Words such as "sin", which make it the opposite of a question that lacks them."""
    said: tuple[tuple[str, str | None], ...]
    """Each word, folded and mended, with its idea if it has one."""

    @property
    def codes(self) -> frozenset[str]:
        """The particulars such as the A of "factura A", or B2."""
        return frozenset(it for it in self.particulars if _CODE.fullmatch(it))

    def line(self, without: Collection[str] = ()) -> str:
        """Return its words, less those of some ideas."""
        return " ".join(word for word, idea in self.said if idea not in without)

    def words_for(self, ideas: Collection[str]) -> str:
        return " ".join(word for word, idea in self.said if idea in ideas)

    def is_same_as(self, other: "Gist") -> bool:
        return (self.ideas, self.kind) == (other.ideas, other.kind) and self.asks_as(other)

    def clashes_with(self, other: "Gist") -> bool:
        """Whether the two ask different things, however many words they share."""
        return (
            len({self.kind, other.kind} - {None}) > 1
            or bool(self.verbs and other.verbs and not self.verbs & other.verbs)
            or self.turning != other.turning
            or not self.particulars <= other.ideas
        )

    def asks_as(self, other: "Gist") -> bool:
        """Whether both want the same kind of answer."""
        is_covered = self.kind == other.kind or {self.kind, other.kind} - {None} <= _MILD_KINDS
        return is_covered and self.verbs ^ other.verbs <= {"offering"}

    def likeness(self, other: "Gist") -> float:
        """Return the share of their ideas that they have in common, from 0 to 1."""
        return 2 * len(self.ideas & other.ideas) / (len(self.ideas) + len(other.ideas))


class Gists:
    """Reads questions, mending slips of the `known` words. The `names` are taken as such with no capital too."""

    def __init__(self, synonyms: Synonyms, known: Collection[str] = (), names: Collection[str] = ()) -> None:
        self._synonyms, self._known, self._names = synonyms, known, frozenset(names)

    def of(self, text: str) -> Gist:
        text = expand_chat(text)
        plain = _COURTESIES.sub("", " ".join(with_plain_figures(text)[:_MOST_WORDS]))
        said = [self._mended(word) for word in plain.split()]
        line, names = " ".join(said), names_in(text)
        kind = next((kind for kind, pattern in _KINDS.items() if pattern.search(line)), None)
        particulars, verbs = set(letters_in(text)), set()
        ideas = {letter.lower(): letter for letter in particulars}
        for word in [word for word in said if word not in _UNSAID and word not in ideas]:
            if (root := stem(word)) in _VERBS:
                verbs.add(_VERBS[root])
            elif is_particular(word, self._names):
                ideas[word] = particular_key(word)
                particulars.add(ideas[word])
            elif kind != "price" or root not in _PRICE:
                ideas[word] = self._idea(word)
                if root in _PARTICULAR or word in names:
                    particulars.add(ideas[word])
        # "Sin gluten" and "sin lactosa" are alike to any measure but a coeliac's.
        particulars |= {ideas[word] for before, word in pairwise(said) if before in _TURNING and word in ideas}
        ideas = ideas or {word: self._idea(word) for word in said if word not in STOP_WORDS}
        return Gist(
            ideas=frozenset(ideas.values() or [line]),
            particulars=frozenset(particulars),
            verbs=frozenset(verbs),
            kind=kind,
            turning=_TURNING.intersection(said),
            said=tuple((word, ideas.get(word)) for word in said),
        )

    def _mended(self, word: str) -> str:
        is_unknown = self._known and word not in self._known
        return next(iter(repairs(word, self._known)), word) if is_unknown else word

    def _idea(self, word: str) -> str:
        others = [singular(word), *(singular(it.words[0]) for it in self._synonyms.of([word]) if len(it.words) == 1)]
        root = next((_SAME[it] for it in (word, *others) if it in _SAME), min(map(stem, others)))
        return sound(root) if root.isalpha() else root


def grouped(gists: Sequence[Gist]) -> list[list[int]]:
    """Return the places of the questions that are alike. Each joins the group whose first question is most like it."""
    groups: dict[int, list[int]] = {}
    leaders: dict[str, list[int]] = defaultdict(list)
    for place, gist in enumerate(gists):
        # A question that is alike enough cannot lack all of the rarer ideas.
        rarer = sorted(gist.ideas, key=lambda idea: (len(leaders[idea]), idea))[: len(gist.ideas) // 2 + 1]
        near = sorted({leader for idea in rarer for leader in leaders[idea][:_MOST_COMPARED]})
        alike = [it for it in near if _are_alike(gist, gists[it])]
        if alike:
            groups[max(alike, key=lambda it: gist.likeness(gists[it]))].append(place)
        else:
            groups[place] = [place]
            for idea in gist.ideas:
                leaders[idea].append(place)
    return list(groups.values())


def _are_alike(one: Gist, other: Gist) -> bool:
    # Where each has a word that the other lacks, those words may be the very subjects.
    is_within = one.ideas <= other.ideas or other.ideas <= one.ideas
    return (
        one.likeness(other) >= (_ALIKE if is_within else 0.75)
        and one.asks_as(other)
        and not (one.clashes_with(other) or other.clashes_with(one))
    )
