"""What a question is about, whatever its order, inflections, synonyms and courtesies."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tertulia.core.datafiles import load_data
from tertulia.spanish.inflection import singular
from tertulia.spanish.spelling import repairs, sound
from tertulia.spanish.synonyms import Synonyms
from tertulia.spanish.words import STOP_WORDS, stem, words

_DATA = load_data("dialogue", "answers")
_KINDS = {kind: re.compile(pattern) for kind, pattern in _DATA["kinds"].items()}
_MILD_KINDS = frozenset(_DATA["mild_kinds"].split())
_FILLER = frozenset(_DATA["filler"].split())
_TURNING = frozenset(_DATA["turning"].split())
_UNSAID = (STOP_WORDS | _FILLER) - _TURNING
_PRICE = frozenset(map(stem, _DATA["price_words"].split()))
_VERBS = {stem(verb): line for line, verbs in _DATA["verbs"].items() for verb in verbs.split()}
_SAME = {word: stem(line.split()[0]) for line in _DATA["same"] for word in line.split()}
_PARTICULAR = frozenset(map(stem, _DATA["particular"].split()))
_NAME = re.compile(r"(?<=[\w,] )[A-ZÁÉÍÓÚÑ]\w+")

_MOST_IDEAS = 80
_MOST_COMPARED = 40
_ALIKE = 0.6


@dataclass(frozen=True, slots=True)
class Gist:
    ideas: frozenset[str]
    """A key for each word that matters. In a question with none, the lesser words stand in."""
    particulars: frozenset[str]
    """The ideas that no other can stand for: names, figures, days."""
    verbs: frozenset[str]
    kind: str | None
    turning: frozenset[str]
    """Words such as "sin", which make it the opposite of a question that lacks them."""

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
    """Reads questions, mending slips of the `known` words."""

    def __init__(self, synonyms: Synonyms, known: Collection[str] = ()) -> None:
        self._synonyms, self._known = synonyms, known

    def of(self, text: str) -> Gist:
        said = words(text)
        line = " ".join(said)
        kind = next((kind for kind, pattern in _KINDS.items() if pattern.search(line)), None)
        names = set() if text.istitle() or text.isupper() else set(words(" ".join(_NAME.findall(text))))
        ideas, particulars, verbs = set(), set(), set()
        for word in [word for word in dict.fromkeys(said) if word not in _UNSAID][:_MOST_IDEAS]:
            if (root := stem(word)) in _VERBS:
                verbs.add(_VERBS[root])
            elif kind != "price" or root not in _PRICE:
                ideas.add(idea := self._idea(word))
                if word in names or not word.isalpha() or root in _PARTICULAR:
                    particulars.add(idea)
        ideas = ideas or {self._idea(word) for word in said if word not in STOP_WORDS} or {line}
        return Gist(frozenset(ideas), frozenset(particulars), frozenset(verbs), kind, _TURNING.intersection(said))

    def _idea(self, word: str) -> str:
        if self._known and word not in self._known:
            word = next(iter(repairs(word, self._known)), word)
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
