"""Which relation holds between two characters in each chapter."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush

from tertulia.manuscript.findings import Interaction, Pair, Pattern, Relation, RelationType, Tone
from tertulia.manuscript.text.lexicon import table

_FAMILY = (RelationType.PARENT, RelationType.SIBLING, RelationType.RELATIVE)
_ENOUGH_TO_SUGGEST = 6

_Point = tuple[int, int]
"""A chapter and an offset, both of which only go up as the text goes on."""


def expected_tone(relation: Relation) -> Tone | None:
    tone = table("relations.types")[relation.type]["expects"]
    return Tone(tone) if tone else None


def are_opposed(one: RelationType, other: RelationType) -> bool:
    """Whether one expects kindness and the other does not. Family may be enemies all the same."""
    tones = [table("relations.types")[kind]["expects"] for kind in (one, other) if kind not in _FAMILY]
    return len({tone in (Tone.COLD, Tone.HOSTILE) for tone in tones if tone}) == 2


def settle_relations(
    declared: list[Relation], found: list[Relation], patterns: list[Pattern], denied: set[tuple[Pair, RelationType]]
) -> list[Relation]:
    """Return the editor's relations, then those that the text states, then suggestions for the remaining pairs."""
    found = [it for it in (*found, *_from_tone(patterns)) if (it.pair, it.type) not in denied]
    stated: list[Relation] = []
    latest: dict[Pair, int] = {}
    for relation in (relation for relation in found if relation.source == "stated"):
        earlier = stated[latest[relation.pair]] if relation.pair in latest else None
        if earlier and earlier.type == relation.type:
            continue
        if earlier and earlier.type not in _FAMILY and relation.type not in _FAMILY:
            last = max(earlier.from_chapter or 0, (relation.from_chapter or 0) - 1)
            stated[latest[relation.pair]] = replace(earlier, to_chapter=last)
        latest[relation.pair] = len(stated)
        stated.append(relation)
    known = {relation.pair for relation in (*declared, *stated)}
    suggested: dict[Pair, Relation] = {}
    for relation in found:
        if relation.pair not in known:
            suggested.setdefault(relation.pair, replace(relation, from_chapter=None))
    for ruling in declared:
        stated = [part for relation in stated for part in _left_by(ruling, relation)]
    return [*declared, *stated, *suggested.values()]


def _left_by(ruling: Relation, stated: Relation) -> Iterator[Relation]:
    """Yield the chapters of a stated relation that a declared one does not overrule. Enemies are still family."""
    is_still_family = stated.type in _FAMILY and ruling.type not in (*_FAMILY, RelationType.OTHER)
    if ruling.pair != stated.pair or ruling.type == stated.type or is_still_family:
        yield stated
        return
    first, last = stated.from_chapter or 0, stated.to_chapter
    if ruling.from_chapter and first < ruling.from_chapter:
        yield (
            stated
            if last is not None and last < ruling.from_chapter
            else replace(stated, to_chapter=ruling.from_chapter - 1)
        )
    if ruling.to_chapter is not None and (last is None or last > ruling.to_chapter):
        yield replace(stated, from_chapter=max(first, ruling.to_chapter + 1))


def _from_tone(patterns: list[Pattern]) -> Iterator[Relation]:
    for pattern in patterns:
        if pattern.total_interactions >= _ENOUGH_TO_SUGGEST and abs(pattern.average_score) >= 0.25:
            kind = RelationType.FRIEND if pattern.average_score > 0 else RelationType.ENEMY
            yield Relation(pattern.entity1_id, pattern.entity2_id, kind, "suggested")


class Timeline:
    """Which of a pair's relations rules at each point: the editor's before the text's, then the latest."""

    def __init__(self, relations: list[Relation]) -> None:
        ranked = sorted((relation for relation in relations if relation.source != "suggested"), key=_precedence)
        first = next((relation for relation in relations if relation.source == "stated"), None)
        beginning: dict[_Point, list[int]] = defaultdict(list)
        for rank, relation in enumerate(ranked):
            # A pair's first statement covers all its chapter; a later one marks a change, and counts from there.
            position = relation.quote.start_char if relation.quote and relation is not first else 0
            beginning[relation.from_chapter or 0, position].append(rank)
        endings = {(relation.to_chapter + 1, 0) for relation in ranked if relation.to_chapter is not None}
        self._changes = sorted(beginning.keys() | endings)
        self._ruling: list[Relation | None] = [None]
        begun: list[int] = []
        for point in self._changes:
            for rank in beginning[point]:
                heappush(begun, -rank)
            while begun and not ranked[-begun[0]].holds_in(point[0]):
                heappop(begun)
            self._ruling.append(ranked[-begun[0]] if begun else None)

    def at(self, interaction: Interaction) -> Relation | None:
        return self._ruling[bisect_right(self._changes, (interaction.chapter, interaction.start_char))]


def _precedence(relation: Relation) -> tuple[bool, bool, int, bool]:
    """Of two that start together, as colleagues and lovers may, the one that expects a tone rules."""
    expects_tone = expected_tone(relation) is not None
    return relation.source == "declared", relation.type not in _FAMILY, relation.from_chapter or 0, expects_tone
