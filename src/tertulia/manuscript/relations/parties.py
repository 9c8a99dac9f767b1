"""Rank those who may have done a deed and those who may have undergone it, against its being nothing of the kind.

`training/manuscripts/` fits the weights. The rules' guess is the main feature, and the rest tell when to distrust it.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import exp

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.people import Person, kind_of
from tertulia.manuscript.findings import InteractionType
from tertulia.manuscript.relations.deeds import Deed
from tertulia.manuscript.relations.stage import FORGOTTEN, JUST_AFTER, STRANGER, Guess, Stage
from tertulia.manuscript.speech.narration import Story, fits
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import Gender, words
from tertulia.manuscript.weights import Weights

Features = dict[str, float]
_MOST_RECALLED = 5
_AFTER_A_CALL = words("grammar.prepositions", "grammar.conjunctions", "grammar.adverbs")


@dataclass(frozen=True, slots=True)
class Parties:
    """`STRANGER` is a candidate for either part."""

    subjects: dict[Person, Features]
    objects: dict[Person, Features]
    nothing: Features

    def likeliest(self, weights: Weights) -> tuple[Person, Person, float]:
        """Return the clause's subject, the other person, and the probability of the two together."""

        def odds(features: Features) -> float:
            return exp(sum(weights[name].item() * value for name, value in features.items() if name in weights))

        subjects, objects = ({it: odds(side[it]) for it in side} for side in (self.subjects, self.objects))
        pairs = {(one, other): subjects[one] * objects[other] for one, other in self.pairs()}
        if not pairs:
            return STRANGER, STRANGER, 0
        best = max(pairs, key=pairs.__getitem__)
        return *best, pairs[best] / sum(pairs.values()) / (1 + odds(self.nothing))

    def pairs(self) -> list[tuple[Person, Person]]:
        return [(one, other) for one in self.subjects for other in self.objects if one is not other or one is STRANGER]


def find_parties(
    clause: Clause, deed: Deed, guesses: tuple[Guess, Guess], story: Story, stage: Stage, coming: Attribution | None
) -> Parties:
    """`coming` is the turn that follows the clause's narration."""
    agent = story.agents.get(clause)
    around = _around(clause, stage, coming)
    subject = agent.mention if agent else None
    is_written = agent is not None and agent.distance == 0
    subjects = _side("subject", guesses[0], subject, is_written, subject.gender if subject else "", around)
    gender = deed.target.gender if deed.target else deed.gender
    objects = _side("object", guesses[1], deed.target, deed.target is not None, gender, around)
    if agent and agent.antecedent in subjects:
        subjects[agent.antecedent]["subject, antecedent"] = 1
    if agent is None and STRANGER in subjects:
        subjects[STRANGER]["subject, a thing or a group"] = 1
    for person, features in objects.items():
        if not fits(person, deed.leans_to):
            features["object, a woman for le"] = 1
    if deed.clitic in ("me", "nos") and story.narrator_speaks:
        objects = {stage.narrator: {}}
    elif deed.type == InteractionType.THOUGHT and deed.target and not (deed.target.person or deed.target.is_vague):
        # Whoever is thought of need not be there.
        objects = {STRANGER: {}}
    return Parties(subjects, objects, dict.fromkeys(_signs_of_nothing(clause, deed, story), 1))


def _around(clause: Clause, stage: Stage, coming: Attribution | None) -> dict[Person, Features]:
    """Return who has come up lately or is about to, and how."""
    segment, around = clause.segment, defaultdict[Person, Features](dict)
    position, opening = segment.starts[clause.at], segment.starts[clause.sentence.start]
    for rank, (person, last) in enumerate(list(stage.seen.items())[: -_MOST_RECALLED - 1 : -1]):
        if position - last < FORGOTTEN:
            around[person] |= {"recent": exp((last - position) / 500), "latest": rank == 0, "here": last >= opening}
    if stage.subject[0]:
        around[stage.subject[0]]["last subject"] = 1
    if stage.turn:
        _note_turn(around, stage.turn, "own" if segment.kind == "tag" else "last", position - stage.turn.cues.turn.end)
    if coming:
        leads_in = segment.words[-1] == ":" and clause.sentence.stop == len(segment.words)
        _note_turn(around, coming, "own" if leads_in else "next", segment.end - position)
    around.pop(STRANGER, None)
    return around


def _note_turn(around: dict[Person, Features], turn: Attribution, name: str, distance: int) -> None:
    weight = exp(-max(distance, 0) / JUST_AFTER)
    for part, person in (("speaker", turn.speaker), ("addressee", turn.addressee)):
        if person and weight > 0.05:
            around[person] |= {f"{name} {part}": weight, "talking": weight}


def _side(
    side: str, guess: Guess, mention: Mention | None, is_written: bool, gender: Gender, around: dict[Person, Features]
) -> dict[Person, Features]:
    if mention and is_written and mention.kind in ("name", "narrator") and not mention.namesakes:
        return {mention.person or STRANGER: {}}
    if mention and is_written and mention.person and mention.person.is_declared:
        return {mention.person: {}}
    people = {person: {f"{side}, {name}": value for name, value in it.items()} for person, it in around.items()}
    way = "unsaid" if mention is None else kind_of(mention.role) if mention.role else mention.kind
    if mention and mention.person:
        is_named = not mention.person.is_role
        people.setdefault(mention.person, {})[f"{side}, {way} {'with' if is_named else 'without'} a name"] = 1
    if guess[0]:
        people.setdefault(guess[0], {}).update({f"{side}, guess": 1, f"{side}, sure guess": 5 * (guess[1] - 0.7)})
    for person, features in people.items():
        features[f"{side}, role"] = person.is_role
        features[f"{side}, other gender"] = not fits(person, gender)
    is_new = mention is not None and mention.is_stranger
    people[STRANGER] = {f"{side}, stranger": 1, f"{side}, stranger for {'somebody new' if is_new else way}": 1}
    people[STRANGER][f"{side}, stranger for lack of a guess"] = guess[0] is None
    return people


def _signs_of_nothing(clause: Clause, deed: Deed, story: Story) -> Iterator[str]:
    yield "nothing"
    yield f"nothing, {deed.type}"
    yield f"nothing, {clause.verb.tense}"
    yield f"nothing, with {deed.clitic or (deed.target.kind if deed.target else '')}"
    if abs(deed.score) >= 0.5:
        yield "nothing, heartfelt"
    if deed.may_be_thing:
        yield "nothing, follows a thing"
    if clause.is_subordinate:
        yield "nothing, subordinate"
    if clause not in story.agents:
        yield "nothing, by a thing"
    if deed.clitic in ("me", "nos") and not story.narrator_speaks:
        yield "nothing, to an author"
    following = clause.segment.word(clause.at + 1)
    if clause.verb.lemma == "llamar":
        # "Le llamaba Chato" gives a name, and "la llamó a gritos" calls.
        yield "nothing, names" if following not in _AFTER_A_CALL or following == "por" else "nothing, calls"
