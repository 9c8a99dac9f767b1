"""Who says each turn, and to whom."""

from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import Quote
from tertulia.manuscript.speech.clues import Clue, Cues, Reason
from tertulia.manuscript.speech.cues import read_cues
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.presence import Array, Presence
from tertulia.manuscript.speech.turn_taking import decode, moves_between
from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.text.tokens import Turn

Corrections = Mapping[Turn, tuple[Person, Person | None]]
"""The speaker, and perhaps the addressee, that the editor gave a turn."""

_LONGEST_PAUSE = 4000
_LONGEST_CONVERSATION, _LARGEST_CROWD = 400, 60
_UNKNOWN_BELOW = 0.3
_ENTRANCE = 1.0
_STAGE_WEIGHT = 0.1
"""How much being on stage counts at every turn, besides when someone joins in."""
_SILENT_AFTER = 8
"""Mentions in the narration after which someone who is never said to speak, such as a dog, probably does not."""
_SILENT_ODDS, _DOUBTFUL = 0.2, 0.5

Habits = Mapping[tuple[Person, Person], Counter[str]]


@dataclass(eq=False, slots=True)
class Attribution:
    cues: Cues
    speaker: Person | None
    addressee: Person | None
    confidence: float
    """The probability of the speaker."""
    pair_confidence: float
    """The probability of the speaker and the addressee together."""
    evidence: Quote | None = None
    """The words by which a second reading attributed it."""

    @property
    def is_sure(self) -> bool:
        """Whether there is enough to learn from."""
        return self.pair_confidence > 0.8

    @property
    def reason(self) -> Reason:
        return "second_reading" if self.evidence else self.cues.reason if self.speaker else "unknown"


class TurnReader:
    """Reads a story's turns, and again only those conversations in which a correction has changed."""

    def __init__(self, story: Story, habits: Habits) -> None:
        self._story, self._habits, self._presence = story, habits, Presence(story)
        self._turns = [read_cues(turn, story) for turn in story.script.turns]
        _mark_thoughts(self._turns)
        self._silent = _silent(self._turns, story)
        self._decoded: dict[tuple[Cues, ...], list[Attribution]] = {}

    def read(self, corrections: Corrections) -> list[Attribution]:
        """Return every turn in reading order."""
        turns = [
            _corrected(cues, *corrections[cues.turn]) if cues.turn in corrections else cues for cues in self._turns
        ]
        self._decoded = {talk: self._read(talk) for talk in map(tuple, _conversations(turns))}
        found = (copy(turn) for talk in self._decoded.values() for turn in talk)
        return sorted(found, key=lambda turn: turn.cues.turn.start)

    def _read(self, talk: tuple[Cues, ...]) -> list[Attribution]:
        if talk in self._decoded:
            return self._decoded[talk]
        silent = self._silent - {cues.speaker[0].person for cues in talk if cues.reason == "corrected"}
        return list(_decode(list(talk), self._presence, self._habits, self._story, silent))


def _corrected(cues: Cues, speaker: Person, addressee: Person | None) -> Cues:
    cues = replace(cues, speaker=[Clue(1e-9, speaker)], reason="corrected")
    return replace(cues, addressee=[Clue(1e-9, addressee)], is_thought=False) if addressee else cues


def _silent(turns: list[Cues], story: Story) -> set[Person]:
    """Return those whom the narration often names, and never gives a line."""
    narrated = Counter(it.person for segment in story.clauses for it in story.mentions[segment] if it.kind == "name")
    tags = (cues.source for cues in turns if cues.source and cues.source.verb.lemma not in words("verbs.cries"))
    heard = {agent.person for tag in tags if (agent := story.agents.get(tag)) and agent.distance < 2}
    return {person for person, count in narrated.items() if person and count >= _SILENT_AFTER} - heard


def _mark_thoughts(turns: list[Cues]) -> None:
    """Where the tags show that a book keeps quotation marks for thoughts, untagged quotations are thoughts too."""
    tagged = [cues.is_thought for cues in turns if cues.turn.is_quoted and cues.source]
    mostly_dashes = sum(cues.turn.is_quoted for cues in turns) < len(turns) / 2
    if mostly_dashes and sum(tagged) >= len(tagged) * 0.4:
        for cues in turns:
            cues.is_thought |= cues.turn.is_quoted and not cues.source
    for previous, cues in pairwise(turns):
        cues.is_thought |= cues.turn.continues and previous.is_thought


def _conversations(turns: list[Cues]) -> Iterator[list[Cues]]:
    """Yield runs of speech within a scene. Nobody answers a thought, so each stands alone."""
    talk: list[Cues] = []
    crowd: set[Person | None] = set()
    for cues in turns:
        if cues.is_thought:
            yield [cues]
            continue
        if talk:
            last = talk[-1].turn
            moved_on = cues.turn.paragraph.scene is not last.paragraph.scene
            is_full = len(talk) == _LONGEST_CONVERSATION or len(crowd) > _LARGEST_CROWD
            if moved_on or cues.turn.start - last.end > _LONGEST_PAUSE or is_full:
                yield talk
                talk, crowd = [], set()
        talk.append(cues)
        crowd |= cues.entering | cues.named
    if talk:
        yield talk


def _decode(
    talk: list[Cues], presence: Presence, habits: Habits, story: Story, silent: set[Person]
) -> Iterator[Attribution]:
    people, shares = presence.around(talk)
    entering = np.array([[person in cues.entering for person in people] for cues in talk])
    moves = [moves_between(previous, cues) for previous, cues in pairwise(talk)]
    speaks = np.array([[_SILENT_ODDS if person in silent else 1] for person in people])
    beliefs = decode(
        [speaks * it for it in _evidence(talk, people, shares, habits)], moves, shares + _ENTRANCE * entering
    )
    rows = [int(belief.sum(axis=1).argmax()) for belief in beliefs]
    # If all that tags the outsider is one noun, that is what to call them.
    nouns = {cues.role for cues, row in zip(talk, rows, strict=True) if row == 0 and cues.role}
    if len(nouns) == 1 and story.knows_roles:
        people[0] = story.cast.extra(nouns.pop())
    for cues, belief, row in zip(talk, beliefs, rows, strict=True):
        column, confidence = int(belief[row].argmax()), float(belief[row].sum())
        speaker = people[row] if confidence >= _UNKNOWN_BELOW else None
        is_heard = not cues.is_thought and belief[row, column] >= confidence * 0.4 and people[column] is not speaker
        ceiling = _DOUBTFUL if speaker in silent else 1
        confidences = min(confidence, ceiling), min(float(belief[row, column]), ceiling)
        yield Attribution(cues, speaker, people[column] if is_heard else None, *confidences)


def _evidence(talk: list[Cues], people: list[Person | None], shares: Array, habits: Habits) -> list[Array]:
    """Return, for each turn, the likelihood of its cues under each speaker and addressee."""
    known = [
        (row, column, habits[speaker, addressee])
        for row, speaker in enumerate(people)
        for column, addressee in enumerate(people)
        if speaker and addressee and (speaker, addressee) in habits
    ]
    evidence = []
    for cues, share in zip(talk, shares**_STAGE_WEIGHT, strict=True):
        likelihood = np.outer(_weigh(cues.speaker, people) * share, _weigh(cues.addressee, people) * share)
        for row, column, counts in known if cues.habits else ():
            likelihood[row, column] *= _habit_odds(cues.habits, counts)
        evidence.append(likelihood)
    return evidence


def _weigh(clues: list[Clue], people: list[Person | None]) -> Array:
    weights = np.ones(len(people))
    for clue in clues:
        weights *= [clue.likelihood(person) for person in people]
    return weights


def _habit_odds(habits: set[str], counts: Counter[str]) -> float:
    """How much likelier some ways of address are between two people, given those they have used."""
    odds = 1.0
    for habit in sorted(habits):
        if habit in ("tú", "usted"):
            odds *= max(2 * (counts[habit] + 1) / (counts["tú"] + counts["usted"] + 2), 0.15)
        elif counts[habit] > 1:
            odds *= 2.5
    return odds
