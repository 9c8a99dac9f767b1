"""All that bears on who talks in a conversation, as named features, and the weights that are learnt for them.

`training/manuscripts/` fits the weights.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import log

import numpy as np

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.speech.clues import Clue, Cues
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.presence import Array, Presence
from tertulia.manuscript.speech.turn_taking import MOVES, decode, signs_of_move
from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.weights import Weights

Habits = Mapping[tuple[Person, Person], Counter[str]]
TALKS = "talks"
"""The habit that every turn counts towards."""

_ACQUAINTANCE = 0.025
PARTS = ("speaker", "addressee", "joins as speaker", "joins as addressee")
_SILENT_AFTER = 8
"""Mentions in the narration after which someone who is never said to speak, such as a dog, probably does not."""
_OVERRULED = 1e-60


@dataclass(frozen=True, slots=True)
class Evidence:
    people: list[Person | None]
    features: dict[str, Array]
    """For each turn, a value for each person."""
    moves: list[list[str]]
    """For each turn, the signs of how it follows the one before."""
    pairs: Array
    """For each turn, the odds of each speaker and addressee together, by their habits and the editor's word."""

    def beliefs(self, of_people: Weights, of_moves: Weights) -> Array:
        """A feature that was never fitted counts for nothing."""
        names = [name for name in self.features if name in of_people]
        scores = np.tensordot([of_people[name] for name in names], [self.features[name] for name in names], (0, 0))
        odds = np.exp(scores - scores.max(axis=2, keepdims=True))
        joins = (odds[2:] / odds[2:].sum(axis=2, keepdims=True)).swapaxes(0, 1)
        even = np.zeros(len(MOVES))
        moves = np.exp([sum((of_moves.get(sign, even) for sign in signs), even) for signs in self.moves])
        return decode(odds[0][:, :, None] * odds[1][:, None, :] * self.pairs, moves, joins)


class Witness:
    """Gathers the evidence of a story's conversations."""

    def __init__(self, story: Story, turns: list[Cues], habits: Habits) -> None:
        self._story, self._habits, self._presence = story, habits, Presence(story)
        tags = (cues.source for cues in turns if cues.source and cues.source.verb.lemma not in words("verbs.cries"))
        self._heard = Counter(agent.person for tag in tags if (agent := story.agents.get(tag)) and agent.distance < 2)
        self._narrated = Counter(it.person for segment in story.clauses for it in story.mentions[segment])
        named = Counter(it.person for segment in story.clauses for it in story.mentions[segment] if it.kind == "name")
        self.silent = {it for it, count in named.items() if it and count >= _SILENT_AFTER and not self._heard[it]}
        """Those whom the narration often names, and never gives a line."""

    def gather(self, talk: list[Cues]) -> Evidence:
        people, shares, traits = self._presence.around(talk)
        entering = np.array([[person in cues.entering for person in people] for cues in talk])
        features = traits | {"share": np.log(shares), "entrance": np.log(shares + entering)}
        for name, values in self._traits(people).items():
            features[name] = np.broadcast_to(values, shares.shape)
        if talk[0].is_thought:
            features["share of a thought"] = features["share"]
        moves = [[], *(list(signs_of_move(previous, cues, self._story)) for previous, cues in pairwise(talk))]
        return Evidence(people, features | _clues(talk, people), moves, self._pairs(talk, people))

    def _traits(self, people: list[Person | None]) -> dict[str, Array]:
        narrator, speaks = self._story.cast.narrator, self._story.narrator_speaks
        traits: dict[str, list[float]] = {
            "outsider": [it is None for it in people],
            "narrator": [it is narrator and speaks for it in people],
            "mute narrator": [it is narrator and not speaks for it in people],
            "silent": [it in self.silent for it in people],
            "talkative": [log((self._heard[it] + 1) / (self._narrated[it] / 5 + 1)) if it else 0 for it in people],
        }
        for kind in {it.kind_of_role for it in people if it} - {""}:
            traits[kind] = [it is not None and it.kind_of_role == kind for it in people]
        return {name: np.array(values, dtype=float) for name, values in traits.items()}

    def _pairs(self, talk: list[Cues], people: list[Person | None]) -> Array:
        pairs = np.tile(1 - np.eye(len(people)), (len(talk), 1, 1))
        pairs[:, 0, 0] = 1
        known = [
            (row, column, self._habits[speaker, addressee])
            for row, speaker in enumerate(people)
            for column, addressee in enumerate(people)
            if speaker and addressee and (speaker, addressee) in self._habits
        ]
        for row, column, counts in known:
            pairs[:, [row, column], [column, row]] *= (1 + counts[TALKS]) ** _ACQUAINTANCE
        for cues, odds in zip(talk, pairs, strict=True):
            for row, column, counts in known if cues.habits else ():
                odds[row, column] *= _habit_odds(cues.habits, counts)
            for side, person in zip((odds, odds.T), cues.fixed or (), strict=False):
                side[[person is not None and it is not person for it in people]] *= _OVERRULED
        return pairs


def _clues(talk: list[Cues], people: list[Person | None]) -> dict[str, Array]:
    @cache
    def logarithms(clue: Clue) -> Array:
        return np.log([clue.likelihood(person) for person in people])

    features: dict[str, Array] = defaultdict(lambda: np.zeros((len(talk), len(people))))
    for index, cues in enumerate(talk):
        for side, clues in (("speaker", cues.speaker), ("addressee", cues.addressee), ("hint", cues.hints)):
            for clue in clues:
                features[f"{side}, {clue.kind}"][index] += logarithms(clue)
    return features


def _habit_odds(habits: set[str], counts: Counter[str]) -> float:
    """How much likelier some ways of address are between two people, given those they have used."""
    odds = 1.0
    for habit in sorted(habits):
        if habit in ("tú", "usted"):
            odds *= max(2 * (counts[habit] + 1) / (counts["tú"] + counts["usted"] + 2), 0.15)
        elif counts[habit] > 1:
            odds *= 2.5
    return odds
