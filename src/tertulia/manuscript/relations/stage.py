"""Who is in the reader's mind at a point of a scene, and the rules' guess at a clause's doer and receiver."""

from dataclasses import dataclass, field

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import InteractionType
from tertulia.manuscript.relations.deeds import Deed
from tertulia.manuscript.speech.narration import Story, fits
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import Gender, words

FORGOTTEN = 2500
"""Characters after which a pronoun is unlikely to mean someone."""

JUST_AFTER = 400
STRANGER = Person("")
"""Stands on the stage for whoever is outside the cast, so that what is done to them goes to nobody else."""

Guess = tuple[Person | None, float]
"""A person and how sure it is."""


@dataclass(slots=True)
class Stage:
    narrator: Person
    seen: dict[Person, int] = field(default_factory=dict)
    """Where each person last came up, the latest last."""
    turn: Attribution | None = None
    """The latest turn."""
    subject: Guess = (None, 0)
    resolved: dict[Mention, Guess] = field(default_factory=dict)

    def see(self, person: Person | None, position: int) -> None:
        if person:
            self.seen.pop(person, None)
            self.seen[person] = position

    def recall(self, clause: Clause, gender: Gender, other: Person | None) -> Guess:
        """Return the likeliest third person of a gender, apart from `other`."""
        position, opening = (clause.segment.starts[index] for index in (clause.at, clause.sentence.start))
        people = [
            person
            for person, last in reversed(self.seen.items())
            if position - last < FORGOTTEN and fits(person, gender) and person not in (other, self.narrator)
        ]
        people = [person for person in people if gender and person.gender == gender] or people
        if not people or people[0] is STRANGER:
            return None, 0
        has_rival = len(people) > 1 and self.seen[people[0]] - self.seen[people[1]] < 300
        has_rival = has_rival and not self.seen[people[1]] < opening <= self.seen[people[0]]
        return people[0], 0.7 if has_rival else 0.9

    def partner(self, person: Person, clause: Clause) -> Guess:
        """Return with whom someone has just been talking, unless anybody else has come up since."""
        turn = self.turn
        if turn is None or clause.segment.starts[clause.at] - turn.cues.turn.end > JUST_AFTER:
            return None, 0
        pair = {turn.speaker, turn.addressee}
        is_alone = pair.issuperset(it for it, last in self.seen.items() if last > turn.cues.turn.end)
        other = turn.addressee if person is turn.speaker else turn.speaker
        return (other, 0.9 * turn.pair_confidence**0.5) if person in pair and is_alone else (None, 0)


def guess_doer(clause: Clause, story: Story, stage: Stage, leads_in: Attribution | None) -> Guess:
    agent, turn = story.agents.get(clause), stage.turn
    if agent is None:
        return None, 0
    mention = agent.mention
    if mention and mention.kind in ("name", "narrator"):
        return mention.person, (1, 0.95, 0.8)[agent.distance]
    if leads_in and leads_in.speaker and not clause.is_subordinate:
        return leads_in.speaker, leads_in.confidence
    if turn and clause.segment.kind == "tag" and turn.speaker and (not mention or _is_tag_subject(mention, turn)):
        return turn.speaker, turn.confidence
    if mention:
        if mention not in stage.resolved:
            stage.resolved[mention] = _described(mention, clause, stage)
        return stage.resolved[mention]
    if stage.subject[0]:
        return stage.subject
    if turn and clause.segment.starts[clause.at] - turn.cues.turn.end < JUST_AFTER:
        return _after_speech(clause, turn, stage)
    return _left_over(clause, stage)


def _left_over(clause: Clause, stage: Stage) -> Guess:
    """With no subject to carry on, take the latest person who cannot be the clause's object."""
    target = clause.complement("a")
    other = target.person if target else stage.recall(clause, "f", None)[0] if "la" in clause.clitics else None
    person, sure = stage.recall(clause, "", other) if other else (None, 0)
    return person, sure * 0.8


def _is_tag_subject(mention: Mention, turn: Attribution) -> bool:
    return turn.cues.source is not None and turn.cues.source.subject is mention


def _described(mention: Mention, clause: Clause, stage: Stage) -> Guess:
    if mention.person or mention.is_stranger:
        return mention.person, 0.9
    named = next((other.person for other in clause.complements if other.preposition == "a"), None)
    person, sure = stage.recall(clause, mention.gender, named)
    return person, sure * (1 if mention.is_vague else 0.7)


def _after_speech(clause: Clause, turn: Attribution, stage: Stage) -> Guess:
    """Choose between the two who were talking, for a sentence that opens with no subject."""
    people = [person for person in (turn.speaker, turn.addressee) if person]
    named = clause.complement("a")
    if named and named.person in people:
        people.remove(named.person)
    elif clause.verb.person == "third" and stage.narrator in people:
        people.remove(stage.narrator)
    elif "la" in clause.clitics and [person.gender for person in people].count("f") == 1:
        people = [person for person in people if person.gender != "f"]
    elif len(people) == 2:
        goes_on = clause.segment.words[0] in words("actions.continuers")
        return people[0], turn.confidence * (0.85 if goes_on else 0.55)
    return (people[0], turn.pair_confidence * 0.9) if people else (None, 0)


def guess_receiver(deed: Deed, doer: Person | None, clause: Clause, stage: Stage, turn: Attribution | None) -> Guess:
    target = deed.target
    if target and (target.person or target.is_stranger):
        return target.person, 1 if target.kind != "role" else 0.9
    if deed.clitic in ("me", "nos"):
        return stage.narrator, 1
    gender = target.gender if target else deed.gender
    if target and not target.is_vague and deed.type == InteractionType.THOUGHT:
        return None, 0
    doubt = 0.72 if target and not target.is_vague else 0.5 if deed.may_be_thing else 1
    listener = turn.addressee if turn and turn.speaker is doer else None
    if turn and listener and listener is not stage.narrator and fits(listener, gender):
        return listener, doubt * turn.pair_confidence / turn.confidence
    person, sure = stage.recall(clause, gender, doer)
    partner, also_sure = stage.partner(doer, clause) if doer else (None, 0)
    if partner and partner is not stage.narrator and fits(partner, gender):
        return partner, max(also_sure, sure * (partner is person)) * doubt
    if person and not fits(person, deed.leans_to):
        man, also_sure = stage.recall(clause, deed.leans_to, doer)
        person, sure = (man, also_sure * 0.8) if man else (person, sure)
    return person, sure * doubt
