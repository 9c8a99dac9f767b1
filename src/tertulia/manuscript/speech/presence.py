"""Who is on stage at each turn, judged by how lately and how prominently the text has mentioned them."""

from bisect import bisect_left
from collections.abc import Iterator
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


class _Sign(NamedTuple):
    time: float
    scene: Scene
    person: Person
    weight: float
    is_narrated: bool
    """Narration may be bringing someone in, whereas one who is addressed or speaks was already there."""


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

    def around(self, talk: list[Cues]) -> tuple[list[Person | None], Array]:
        """Return the candidates of a conversation and, for each turn, each one's share of the stage.

        The first candidate is `None`: somebody outside the cast.
        """
        times = [self._time[cues.turn.speech[0]] for cues in talk]
        low, high = (bisect_left(self._times, time) for time in (times[0] - _LOOK_BACK, times[-1] + _LOOK_AHEAD))
        signs = self._signs[low:high]
        clues = [clue for cues in talk for clue in (*cues.speaker, *cues.addressee)]
        pointed = [clue.person for clue in clues if clue.person and not clue.excludes and clue.doubt < 0.2]
        people = list(dict.fromkeys([*pointed, *(sign.person for sign in signs)]))
        columns = {person: column for column, person in enumerate(people)}
        by_person = np.zeros((len(signs), len(people)))
        arrivals: dict[Person, _Sign] = {}
        for row, sign in enumerate(signs):
            is_here = sign.scene is talk[0].turn.paragraph.scene
            by_person[row, columns[sign.person]] = sign.weight * (1 if is_here else 0.2)
            if is_here and sign.weight > _HEARSAY:
                arrivals.setdefault(sign.person, sign)
        ago = np.array(times)[:, None] - np.array([sign.time for sign in signs])
        past = np.exp(-np.abs(ago) / _FADE_BACK) + 0.04 * np.exp(-np.abs(ago) * 2 / _LOOK_BACK)
        coming = np.exp(-np.abs(ago) / _FADE_AHEAD) * np.array([0.2 if sign.is_narrated else 0.6 for sign in signs])
        weights = np.einsum("ts,sp->tp", np.where(ago >= 0, past, coming), by_person)
        for person, sign in arrivals.items():
            if sign.is_narrated:
                weights[np.array(times) < sign.time, columns[person]] *= _NOT_YET_IN
        kept = sorted({*np.argsort(-weights.max(axis=0))[:_MOST_PRESENT].tolist(), *range(len(set(pointed)))})
        on_stage = (weights[:, kept] + 0.003) ** 0.85
        shares = np.hstack([_OUTSIDER * (0.3 + on_stage.sum(axis=1, keepdims=True)), on_stage])
        return [None, *(people[column] for column in kept)], shares / shares.sum(axis=1, keepdims=True)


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
        if person:
            yield person, weight
            if person is not story.cast.narrator and mention.preposition != "de":
                latest[person.gender] = person
        elif mention.gender in latest and not mention.is_stranger:
            yield latest[mention.gender], weight / 3
    for clause in clauses:
        if (clause.verb.person == "first" and clause.verb.tense != "imperfect") or "me" in clause.clitics:
            yield story.cast.narrator, 3 if segment.kind == "tag" else 0.7
