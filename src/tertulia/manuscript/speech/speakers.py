"""Who says each turn, and to whom."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from itertools import pairwise

from tertulia.manuscript.cast.people import Person, Role
from tertulia.manuscript.findings import Quote
from tertulia.manuscript.speech.clues import Cues, Reason
from tertulia.manuscript.speech.cues import read_cues
from tertulia.manuscript.speech.evidence import Evidence, Habits, Witness
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.text.tokens import Turn
from tertulia.manuscript.weights import weights

Corrections = Mapping[Turn, tuple[Person, Person | None]]
"""The speaker, and perhaps the addressee, that the editor gave a turn."""

_LONGEST_PAUSE = 4000
_LONGEST_CONVERSATION, _LARGEST_CROWD = 400, 60
_SAME_OUTSIDER = 4
"""Turns from a tag within which somebody nameless is taken to be the one that it tells of."""
_UNKNOWN_BELOW = 0.3
_DOUBTFUL = 0.5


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
        self._story, self._turns = story, [read_cues(turn, story) for turn in story.script.turns]
        _mark_thoughts(self._turns)
        self.witness = Witness(story, self._turns, habits)
        self._decoded: dict[tuple[Cues, ...], list[Attribution]] = {}

    def read(self, corrections: Corrections) -> list[Attribution]:
        """Return every turn in reading order."""
        turns = [
            _corrected(cues, *corrections[cues.turn]) if cues.turn in corrections else cues for cues in self._turns
        ]
        self._decoded = {talk: self._read(talk) for talk in map(tuple, conversations(turns))}
        found = (copy(turn) for talk in self._decoded.values() for turn in talk)
        return sorted(found, key=lambda turn: turn.cues.turn.start)

    def _read(self, talk: tuple[Cues, ...]) -> list[Attribution]:
        if talk in self._decoded:
            return self._decoded[talk]
        silent = self.witness.silent - {cues.fixed[0] for cues in talk if cues.fixed}
        return list(_attribute(list(talk), self.witness.gather(list(talk)), self._story, silent))


def _corrected(cues: Cues, speaker: Person, addressee: Person | None) -> Cues:
    cues = replace(cues, speaker=[], fixed=(speaker, addressee), reason="corrected")
    return replace(cues, addressee=[], is_thought=False) if addressee else cues


def _mark_thoughts(turns: list[Cues]) -> None:
    """Where the tags show that a book keeps quotation marks for thoughts, untagged quotations are thoughts too."""
    tagged = [cues.is_thought for cues in turns if cues.turn.is_quoted and cues.source]
    mostly_dashes = sum(cues.turn.is_quoted for cues in turns) < len(turns) / 2
    if mostly_dashes and sum(tagged) >= len(tagged) * 0.4:
        for cues in turns:
            cues.is_thought |= cues.turn.is_quoted and not cues.source
    for previous, cues in pairwise(turns):
        cues.is_thought |= cues.turn.continues and previous.is_thought


def conversations(turns: list[Cues]) -> Iterator[list[Cues]]:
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


def _attribute(talk: list[Cues], evidence: Evidence, story: Story, silent: set[Person]) -> Iterator[Attribution]:
    people, beliefs = list(evidence.people), evidence.beliefs(weights("people"), weights("moves"))
    rows = beliefs.sum(axis=2).argmax(axis=1).tolist()
    nouns = {at: cues.role for at, cues in enumerate(talk) if rows[at] == 0 and cues.role and story.knows_roles}
    for at, (cues, row, belief) in enumerate(zip(talk, rows, beliefs[range(len(talk)), rows].tolist(), strict=True)):
        column, confidence = belief.index(max(belief)), sum(belief)
        if 0 in (row, column):
            noun = _noun_of_outsider(nouns, at if row == 0 else at - 1, rows)
            people[0] = story.cast.extra(noun) if noun else None
        speaker = people[row] if confidence >= _UNKNOWN_BELOW else None
        is_heard = not cues.is_thought and belief[column] >= confidence * 0.4 and people[column] is not speaker
        ceiling = _DOUBTFUL if speaker in silent else 1
        confidences = min(confidence, ceiling), min(belief[column], ceiling)
        yield Attribution(cues, speaker, people[column] if is_heard else None, *confidences)


def _noun_of_outsider(nouns: Mapping[int, Role], at: int, rows: list[int]) -> Role | None:
    """Return what the tags call somebody nameless: their only noun if near, or the nearest on the same side."""
    if len(set(nouns.values())) == 1 and min(abs(at - tagged) for tagged in nouns) <= _SAME_OUTSIDER:
        return next(iter(nouns.values()))
    for step in (-2, 2):
        near = at
        while 0 <= near < len(rows) and rows[near] == 0:
            if near in nouns:
                return nouns[near]
            near += step
    return None
