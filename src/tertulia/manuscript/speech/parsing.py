"""The mentions and clauses of each segment. A change of cast alters whom they mean, and seldom their shape."""

from collections import Counter
from dataclasses import dataclass

from tertulia.manuscript.cast.mentions import LastSeen, Mention, find_named, identify, with_descriptions
from tertulia.manuscript.cast.people import Cast
from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.text.clauses import Clause, find_clauses
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import parse_verb


@dataclass(frozen=True, eq=False, slots=True)
class Parse:
    """It stays the same object while its shape holds, so what follows from the shape can be kept under it."""

    names: list[Mention]
    mentions: list[Mention]
    clauses: list[Clause]


class Parser:
    def __init__(self, script: Script) -> None:
        self.script, self.in_present = script, _is_told_in_present(script)
        self._parses: dict[Segment, Parse] = {}
        self._words: set[str] = set()

    def parse(self, cast: Cast) -> dict[Segment, Parse]:
        """Return every segment's parse. Those returned earlier now point at the people of this cast."""
        known, self._words = self._words, cast.nouns.keys() | cast.finder.added
        changed = known ^ self._words
        last_seen: LastSeen = {}
        for segment in self.script.segments:
            names, kept = list(find_named(segment, cast, last_seen)), self._parses.get(segment)
            if kept and _shape(kept.names) == _shape(names) and not (changed and changed.intersection(segment.words)):
                for old, new in zip(kept.names, names, strict=True):
                    old.person, old.namesakes = new.person, new.namesakes
            else:
                self._parses[segment] = self._parse(segment, names, cast)
            for mention in self._parses[segment].mentions:
                if mention.kind != "name":
                    identify(mention, segment, cast, last_seen)
        return self._parses

    def _parse(self, segment: Segment, names: list[Mention], cast: Cast) -> Parse:
        mentions = with_descriptions(segment, names, cast)
        if segment.kind == "speech":
            return Parse(names, mentions, [])
        return Parse(names, mentions, find_clauses(segment, mentions, cast.finder, in_present=self.in_present))


def _shape(names: list[Mention]) -> list[tuple[str, int, int, str, bool]]:
    return [(name.kind, name.first, name.end, name.gender, name.is_stranger) for name in names]


def _is_told_in_present(script: Script) -> bool:
    """Go by the verbs that follow an unstressed pronoun, which cannot be nouns."""
    tenses = Counter[bool]()
    for segment in script.segments:
        for index, word in enumerate(segment.words if segment.kind != "speech" else ()):
            if word in ("se", "le", "me") and (verb := parse_verb(segment.word(index + 1))):
                tenses[verb.tense == "present"] += 1
    return tenses[True] > tenses[False] / 2
