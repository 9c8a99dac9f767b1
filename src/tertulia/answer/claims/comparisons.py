"""Work out "más barato que" and "el más nuevo" from the records' own figures."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tertulia.answer.claims.attribution import Plan
from tertulia.answer.claims.evidence import Evidence
from tertulia.answer.claims.lexicon import WORDS

_PATTERNS = [
    (kind, side == "more", re.compile(rf"\b(?:{pattern})\b(?! del? [$\d])"))
    for kind, sides in WORDS["comparisons"].items()
    for side, pattern in sides.items()
]
_NEGATED = re.compile(r"\bno (?:\w+ ){0,2}\Z")


class Comparison(NamedTuple):
    start: int
    end: int
    kind: str
    is_more: bool


def find_comparisons(folded: str, grounds: Sequence[Evidence]) -> list[Comparison]:
    """Return the comparisons of a sentence that the grounds have the figures for."""
    return [
        Comparison(*found.span(), kind, is_more)
        for kind, is_more, pattern in _PATTERNS
        for found in pattern.finditer(folded)
        if not _NEGATED.search(folded, 0, found.start())
        and sum(evidence.first(kind) is not None for evidence in grounds) > 1
        and any(evidence.is_record for evidence in grounds)
        and not any(found[0] in evidence.ground.text.lower() for evidence in grounds)
    ]


def without(sentence: str, comparisons: Sequence[Comparison]) -> str:
    """Return the sentence with its comparisons blanked out, since no ground has their words."""
    for start, end, *_ in comparisons:
        sentence = sentence[:start] + " " * (end - start) + sentence[end:]
    return sentence


def holds(comparison: Comparison, plan: Plan, grounds: Sequence[Evidence]) -> bool:
    """Whether it is true against the other grounds of the sentence or, if there are none, against every record."""
    begun = [part for part in plan.parts if any(it.weight and it.start < comparison.start for it in part.terms)]
    subject = begun[-1] if begun else plan.parts[0]
    others = [part.evidence for part in plan.parts if part is not subject]
    others = others or [evidence for evidence in grounds if evidence.is_record and evidence is not subject.evidence]
    own = subject.evidence.first(comparison.kind)
    values = [value for evidence in others if (value := evidence.first(comparison.kind)) is not None]
    return own is not None and bool(values) and all(own > it if comparison.is_more else own < it for it in values)
