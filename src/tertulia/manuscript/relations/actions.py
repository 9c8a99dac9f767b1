"""What characters do to one another in narration, with dropped subjects and pronouns supplied."""

from collections.abc import Iterator
from dataclasses import dataclass

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import InteractionType
from tertulia.manuscript.relations.deeds import Deed, read_deed
from tertulia.manuscript.relations.factuality import is_imagined
from tertulia.manuscript.relations.parties import Parties, find_parties
from tertulia.manuscript.relations.stage import STRANGER, Stage, guess_doer, guess_receiver
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.parsing import Parse
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.text.clauses import Clause, beginning_in
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.weights import weights

CONFIDENT_ACTION = 0.5


@dataclass(frozen=True, slots=True)
class Action:
    clause: Clause
    deed: Deed
    doer: Person
    receiver: Person
    confidence: float


class ActionFinder:
    """Keeps what each clause does, which is the same whoever does it."""

    def __init__(self) -> None:
        self._deeds: dict[Parse, dict[Clause, Deed]] = {}

    def find(self, story: Story, turns: list[Attribution]) -> Iterator[Action]:
        for clause, deed, parties in self.candidates(story, turns):
            subject, other, confidence = parties.likeliest(weights("actions"))
            if confidence >= CONFIDENT_ACTION and STRANGER not in (subject, other):
                doer, receiver = (other, subject) if deed.is_passive else (subject, other)
                yield Action(clause, deed, doer, receiver, confidence)

    def candidates(self, story: Story, turns: list[Attribution]) -> Iterator[tuple[Clause, Deed, Parties]]:
        """Yield each clause that may be something done to somebody, with the evidence of who they are."""
        by_segment = {segment: turn for turn in turns for segment in (*turn.cues.turn.speech, *turn.cues.turn.tags)}
        leading = {turn.cues.turn.before: turn for turn in turns if turn.cues.turn.before}
        stage, scene = Stage(story.cast.narrator), None
        for segment, parse in story.parses.items():
            if segment.paragraph.scene is not scene:
                stage, scene = Stage(story.cast.narrator), segment.paragraph.scene
            if turn := by_segment.get(segment):
                stage.turn, stage.subject = turn, (None, 0)
                stage.see(turn.addressee, segment.start)
                stage.see(turn.speaker or (STRANGER if turn.confidence > 0.6 else None), segment.start)
            if parse.clauses:
                if parse not in self._deeds:
                    self._deeds[parse] = dict(_deeds(segment, parse.clauses))
                yield from _read_segment(segment, self._deeds[parse], story, stage, leading.get(segment))


def _deeds(segment: Segment, clauses: list[Clause]) -> Iterator[tuple[Clause, Deed]]:
    for previous, clause in zip([None, *clauses], clauses, strict=False):
        if (deed := read_deed(clause, previous)) and not is_imagined(clauses, segment, clause.sentence, clause.at):
            yield clause, deed


def _read_segment(
    segment: Segment, deeds: dict[Clause, Deed], story: Story, stage: Stage, coming: Attribution | None
) -> Iterator[tuple[Clause, Deed, Parties]]:
    clauses, mentions = story.clauses[segment], story.mentions[segment]
    for clause in clauses:
        position = segment.starts[clause.at]
        leads_in = coming if coming and segment.words[-1] == ":" and clause.sentence == clauses[-1].sentence else None
        doer, sure = guess_doer(clause, story, stage, leads_in)
        if (deed := deeds.get(clause)) and not _is_manner_of_speech(clause, deed, stage):
            turn = leads_in or (stage.turn if segment.kind == "tag" else None)
            receiver = guess_receiver(deed, doer, clause, stage, turn)
            yield clause, deed, find_parties(clause, deed, ((doer, sure), receiver), story, stage, coming)
            stage.see(receiver[0] if doer else None, position)
        for mention in beginning_in(mentions, range(clause.first, clause.end)) if mentions else ():
            if mention.preposition != "de":
                stage.see(STRANGER if mention.kind == "name" and mention.is_stranger else mention.person, position)
        stage.see(doer, position)
        if doer and clause.verb.is_finite and not clause.is_subordinate:
            stage.subject = doer, sure


def _is_manner_of_speech(clause: Clause, deed: Deed, stage: Stage) -> bool:
    """In a tag, "le escupió" is a way of speaking."""
    return deed.type == InteractionType.PHYSICAL and stage.turn is not None and stage.turn.cues.source is clause
