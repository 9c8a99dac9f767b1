"""Which relation holds between two characters in each chapter."""

from collections.abc import Iterator
from dataclasses import replace

from tertulia.manuscript.findings import Pair, Pattern, Relation, RelationType, Tone
from tertulia.manuscript.lexicon import table

_FAMILY = (RelationType.PARENT, RelationType.SIBLING, RelationType.RELATIVE)
_ENOUGH_TO_SUGGEST = 6


def expected_tone(relation: Relation) -> Tone | None:
    tone = table("relations.types")[relation.type]["expects"]
    return Tone(tone) if tone else None


def settle_relations(declared: list[Relation], found: list[Relation], patterns: list[Pattern]) -> list[Relation]:
    """Return the editor's relations, then those that the text states, then suggestions for the remaining pairs."""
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
    for relation in (*found, *_from_tone(patterns)):
        if relation.pair not in known:
            suggested.setdefault(relation.pair, replace(relation, from_chapter=None))
    return [*declared, *stated, *suggested.values()]


def _from_tone(patterns: list[Pattern]) -> Iterator[Relation]:
    for pattern in patterns:
        if pattern.total_interactions >= _ENOUGH_TO_SUGGEST and abs(pattern.average_score) >= 0.25:
            kind = RelationType.FRIEND if pattern.average_score > 0 else RelationType.ENEMY
            yield Relation(pattern.entity1_id, pattern.entity2_id, kind, "suggested")


def relation_at(relations: list[Relation], chapter: int, position: int) -> Relation | None:
    """Return the one of a pair's relations that rules at a point: the editor's before the text's, then the latest."""
    holding = [
        relation
        for relation in relations
        if relation.source != "suggested" and relation.holds_in(chapter)
        if relation.quote is None or relation.quote.start_char <= position or _is_first(relation, relations)
    ]
    return max(reversed(holding), key=_precedence, default=None)


def _is_first(relation: Relation, relations: list[Relation]) -> bool:
    """A pair's first statement covers all its chapter; a later one marks a change, and counts from where it stands."""
    return relation is next(other for other in relations if other.source == "stated")


def _precedence(relation: Relation) -> tuple[bool, bool, int]:
    return relation.source == "declared", relation.type not in _FAMILY, relation.from_chapter or 0
