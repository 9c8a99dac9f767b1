"""Who is on stage at each turn, judged by how lately and how prominently the text has mentioned them."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.speech.clues import Cues
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.text.lexicon import Gender
from tertulia.manuscript.text.structure import Scene
from tertulia.manuscript.text.tokens import Segment

Array = NDArray[np.float64]

# Time is counted in characters of narration. People seldom leave unannounced while they talk, so speech counts less.
_SPEECH_PACE = 0.25
_LOOK_BACK, _LOOK_AHEAD = 15_000, 3000
_FADE_BACK, _FADE_AHEAD = 1200, 700
_SCENE_BREAK = 1200
_HEARSAY = 0.005
"""The weight of being talked about."""
_NOT_YET_IN = 0.05
_OUTSIDER = 0.02
_MOST_PRESENT = 10
_CLOSE = 200


class _Sign(NamedTuple):
    time: float
    scene: Scene
    person: Person
    weight: float
    is_narrated: bool
    """Narration may be bringing someone in, whereas one who is addressed or speaks was already there."""


class Stage(NamedTuple):
    people: list[Person | None]
    """The candidates of a conversation. The first is `None`: somebody outside the cast."""
    shares: Array
    """For each turn, each one's share of the stage."""
    traits: dict[str, Array]
    """Other measures of how much each one is there, in the same shape."""


class Presence:
    def __init__(self, story: Story) -> None:
        self._time: dict[Segment, float] = {}
        self._signs: list[_Sign] = []
        latest: dict[Gender, Person] = {}
        now, previous = 0.0, None
        for segment in story.script.segments:
            scene = segment.paragraph.scene
            if scene is not previous:
                latest = latest if previous and previous.chapter == scene.chapter else {}
                now, previous = now + _SCENE_BREAK, scene
            self._time[segment] = now
            now += (segment.end - segment.start) * (_SPEECH_PACE if segment.kind == "speech" else 1)
            middle = (self._time[segment] + now) / 2
            self._signs += (
                _Sign(middle, scene, *sign, segment.kind == "narration") for sign in _signs(segment, story, latest)
            )
        self._times = [sign.time for sign in self._signs]

    def around(self, talk: list[Cues]) -> Stage:
        times = [self._time[cues.turn.speech[0]] for cues in talk]
        low, high = (bisect_left(self._times, time) for time in (times[0] - _LOOK_BACK, times[-1] + _LOOK_AHEAD))
        signs = self._signs[low:high]
        clues = [clue for cues in talk for clue in (*cues.speaker, *cues.addressee)]
        pointed = [clue.person for clue in clues if clue.person and not clue.excludes and clue.doubt < 0.2]
        pointed += [person for cues in talk for person in cues.fixed or () if person]
        people = list(dict.fromkeys([*pointed, *(sign.person for sign in signs)]))
        columns = {person: column for column, person in enumerate(people)}
        whose = np.eye(len(people))[[columns[sign.person] for sign in signs]]
        weight, when, is_narrated = np.array([(it.weight, it.time, it.is_narrated) for it in signs]).reshape(-1, 3).T
        is_here = np.array([sign.scene is talk[0].turn.paragraph.scene for sign in signs], dtype=bool)
        ago = np.array(times)[:, None] - when
        fading = np.exp(-np.abs(ago) / _FADE_BACK)
        past = fading + 0.04 * np.exp(-np.abs(ago) * 2 / _LOOK_BACK)
        coming = np.exp(-np.abs(ago) / _FADE_AHEAD) * np.where(is_narrated, 0.2, 0.6)
        weights = (np.where(ago >= 0, past, coming) * weight * np.where(is_here, 1, 0.2)) @ whose
        arrivals = {sign.person: sign for sign in compress(signs[::-1], (is_here & (weight > _HEARSAY))[::-1])}
        entries = [sign.time if (sign := arrivals.get(it)) and sign.is_narrated else 0 for it in people]
        is_to_come = np.array(times)[:, None] < np.array(entries)
        weights *= np.where(is_to_come, _NOT_YET_IN, 1)

        kept = sorted({*np.argsort(-weights.max(axis=0))[:_MOST_PRESENT].tolist(), *range(len(set(pointed)))})
        on_stage = (weights[:, kept] + 0.003) ** 0.85
        shares = np.hstack([_OUTSIDER * (0.3 + on_stage.sum(axis=1, keepdims=True)), on_stage])
        whose = np.hstack([np.zeros((len(signs), 1)), whose[:, kept]]) * is_here[:, None]
        close = np.exp(-np.abs(ago) / _CLOSE)
        traits = {
            "narrated just before": (close * (ago >= 0) * weight * is_narrated) @ whose,
            "narrated just after": (close * (ago < 0) * weight * is_narrated) @ whose,
            "narrated before": (fading * (ago >= 0) * weight * is_narrated) @ whose,
            "in the talk nearby": (close * (weight >= 2)) @ whose,
            "in the talk": (fading * (weight >= 2)) @ whose,
            "talked about nearby": (close * (weight == _HEARSAY)) @ whose,
            "talked about": (fading * (weight == _HEARSAY)) @ whose,
        }
        traits = {name: np.log1p(3 * values) for name, values in traits.items()}
        traits["not yet in"] = np.hstack([np.zeros((len(talk), 1)), is_to_come[:, kept]])
        return Stage([None, *(people[column] for column in kept)], shares / shares.sum(axis=1, keepdims=True), traits)


def _signs(segment: Segment, story: Story, latest: dict[Gender, Person]) -> Iterator[tuple[Person, float]]:
    """Yield who a segment shows to be there, and how clearly. `latest` has the last man and woman narrated."""
    clauses = story.clauses.get(segment, [])
    subjects = {clause.subject for clause in clauses}
    for mention in story.mentions[segment]:
        person = mention.person
        if segment.kind == "speech":
            if person:
                yield person, 2 if mention.is_vocative else _HEARSAY
            continue
        weight = (3 if segment.kind == "tag" else 1.2) if mention in subjects else 0.7
        weight *= 0.3 if mention.preposition == "de" else 1
        # "El viejo" or "su madre" is as often somebody who has just been named.
        describes = person is None or person.kind_of_role not in ("", "trade")
        other = latest.get(mention.gender) if describes and not mention.is_stranger else None
        if other:
            yield other, weight / 3
        if person:
            yield person, weight / 3 if other else weight
            if person is not story.cast.narrator and mention.preposition != "de" and not describes:
                latest[person.gender] = person
    for clause in clauses:
        if (clause.verb.person == "first" and clause.verb.tense != "imperfect") or "me" in clause.clitics:
            yield story.cast.narrator, 3 if segment.kind == "tag" else 0.7
