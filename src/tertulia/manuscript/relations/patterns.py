"""How each pair of characters treats one another, scene by scene and over the book."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean, linear_regression, pvariance
from typing import Literal

from tertulia.manuscript.findings import Interaction, Pair, Pattern, Tone

_PAUSE = 6000
"""Characters without an interaction after which two people meet anew, though the scene has no marked break."""
_TREND = 0.25
"""The change in score from the first meeting to the last that makes a trend."""


@dataclass(frozen=True, slots=True)
class Encounter:
    """The interactions of one pair in one scene."""

    interactions: list[Interaction]

    @property
    def chapter(self) -> int:
        return self.interactions[0].chapter

    @property
    def start(self) -> int:
        return self.interactions[0].start_char

    @property
    def score(self) -> float:
        return _mean_score(self.interactions)

    @property
    def peak(self) -> Interaction:
        """The interaction that best shows its tone."""
        side = -1 if self.score < 0 else 1
        return max(self.interactions, key=lambda interaction: interaction.sentiment_score * side)


def _mean_score(interactions: list[Interaction]) -> float:
    """Weigh by intensity, since most of what even lovers or enemies say to each other is neutral."""
    return fmean([item.sentiment_score for item in interactions], [item.intensity for item in interactions])


def find_encounters(interactions: list[Interaction]) -> dict[Pair, list[Encounter]]:
    by_pair: dict[Pair, list[Interaction]] = defaultdict(list)
    for interaction in interactions:
        by_pair[interaction.pair].append(interaction)
    encounters: dict[Pair, list[Encounter]] = {pair: [] for pair in by_pair}
    for pair, shared in by_pair.items():
        for _, scene in groupby(shared, key=lambda interaction: (interaction.chapter, interaction.scene_index)):
            current: list[Interaction] = []
            for interaction in scene:
                if not current or interaction.start_char - current[-1].end_char > _PAUSE:
                    current = []
                    encounters[pair].append(Encounter(current))
                current.append(interaction)
    return encounters


def find_patterns(encounters: dict[Pair, list[Encounter]]) -> list[Pattern]:
    """Return a pattern for each pair, the busiest first."""
    return sorted(map(_pattern, encounters.values()), key=lambda pattern: -pattern.total_interactions)


def _pattern(encounters: list[Encounter]) -> Pattern:
    interactions = [interaction for encounter in encounters for interaction in encounter.interactions]
    first, average = interactions[0], round(_mean_score(interactions), 2)
    return Pattern(
        entity1_id=first.initiator_id,
        entity2_id=first.receiver_id,
        total_interactions=len(interactions),
        interactions_by_type=dict(Counter(interaction.interaction_type for interaction in interactions).most_common()),
        average_tone=Tone.of(average),
        average_score=average,
        tone_variance=round(pvariance([float(interaction.sentiment_score) for interaction in interactions]), 3),
        tone_trend=_trend(encounters),
        first_interaction_chapter=first.chapter,
        last_interaction_chapter=interactions[-1].chapter,
    )


def _trend(encounters: list[Encounter]) -> Literal["improving", "deteriorating", "stable"]:
    """Fit a line through the encounters, in which a long scene counts more than a passing glance."""
    if len(encounters) < 2:
        return "stable"
    scores = [encounter.score for encounter in encounters]
    points = [(x, scores[x]) for x, encounter in enumerate(encounters) for _ in encounter.interactions[:8]]
    change = linear_regression([x for x, _ in points], [y for _, y in points]).slope * (len(encounters) - 1)
    return "improving" if change >= _TREND else "deteriorating" if change <= -_TREND else "stable"
