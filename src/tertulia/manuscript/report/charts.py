"""The geometry of the character network and of the tone timelines."""

from collections import Counter
from dataclasses import dataclass
from math import cos, log, pi, sin

from tertulia.manuscript.findings import Analysis, Pattern, Quote, Tone
from tertulia.manuscript.relations.patterns import Encounter

MOST_NODES = 16
_RADIUS = 170
_MOST_TICKS = 12


@dataclass(frozen=True, slots=True)
class Node:
    id: str
    x: float
    y: float
    radius: float
    label_x: float
    label_y: float
    anchor: str


@dataclass(frozen=True, slots=True)
class Edge:
    pattern: Pattern
    path: str
    width: float


@dataclass(frozen=True, slots=True)
class Point:
    """An encounter. `x` and `y` are percentages of the chart, from its top left."""

    x: float
    y: float
    radius: float
    tone: Tone
    quote: Quote
    has_alert: bool


def network(patterns: list[Pattern]) -> tuple[list[Node], list[Edge]]:
    """Lay the busiest characters on a circle around the origin."""
    activity = Counter[str]()
    for pattern in patterns:
        activity.update(dict.fromkeys((pattern.entity1_id, pattern.entity2_id), pattern.total_interactions))
    ring = _ring([key for key, _ in activity.most_common(MOST_NODES)], patterns)
    nodes = {}
    for place, key in enumerate(ring):
        angle = 2 * pi * place / len(ring) + pi
        across, down, radius = cos(angle), sin(angle), 5 + 11 * (activity[key] / max(activity.values())) ** 0.5
        reach = _RADIUS + radius + 10
        anchor = "start" if across > 0.15 else "end" if across < -0.15 else "middle"
        label = across * reach, down * (reach + 6)
        nodes[key] = Node(key, across * _RADIUS, down * _RADIUS, radius, *label, anchor)
    edges = []
    for pattern in reversed(patterns):
        one, other = nodes.get(pattern.entity1_id), nodes.get(pattern.entity2_id)
        if one and other:
            bend = (one.x + other.x) * 0.25, (one.y + other.y) * 0.25
            path = f"M{one.x:.0f} {one.y:.0f}Q{bend[0]:.0f} {bend[1]:.0f} {other.x:.0f} {other.y:.0f}"
            weight = log(pattern.total_interactions + 1) / log(patterns[0].total_interactions + 1)
            edges.append(Edge(pattern, path, round(1 + 7 * weight**2, 1)))
    return list(nodes.values()), edges


def _ring(keys: list[str], patterns: list[Pattern]) -> list[str]:
    """Order characters so that each sits beside the one left with whom they deal most."""
    totals = Counter({frozenset((p.entity1_id, p.entity2_id)): p.total_interactions for p in patterns})
    ring, left = keys[:1], keys[1:]
    while left:
        ring.append(max(left, key=lambda key: totals[frozenset((ring[-1], key))]))
        left.remove(ring[-1])
    return ring


def points(encounters: list[Encounter], analysis: Analysis) -> list[Point]:
    alerted = {
        alert.interaction_ids[0]: alert.quote
        for alert in analysis.alerts
        if alert.severity == "warning" and not alert.intentional
    }
    found = []
    for encounter in encounters:
        quote = next((alerted[item.id] for item in encounter.interactions if item.id in alerted), None)
        x, y = _across(encounter.start, analysis), round(50 - 42 * encounter.score, 1)
        radius = round(min(4 + log(len(encounter.interactions)), 8), 1)
        found.append(Point(x, y, radius, Tone.of(encounter.score), quote or encounter.peak.quote, quote is not None))
    return found


def ticks(analysis: Analysis) -> list[tuple[float, int]]:
    """Return where some chapters start, with their numbers, far enough apart to be read."""
    found: list[tuple[float, int]] = []
    for chapter in analysis.chapters:
        x = _across(chapter.start_char, analysis)
        if not found or x - found[-1][0] >= 60 / _MOST_TICKS:
            found.append((x, chapter.number))
    return found


def _across(position: int, analysis: Analysis) -> float:
    return round(1 + 97 * position / len(analysis.text), 2)
