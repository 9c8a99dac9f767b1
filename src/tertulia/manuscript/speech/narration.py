"""Follow who the narration is about, so that a dropped subject can be supplied."""

from collections import Counter
from dataclasses import dataclass, field

from tertulia.manuscript.cast.mentions import Mention, Mentions, find_mentions
from tertulia.manuscript.cast.people import Cast, Person
from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.text.clauses import Clause, find_clauses
from tertulia.manuscript.text.lexicon import Gender, words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import SPEECH, parse_verb

_TAGS_FOR_ONE_OWN = 100


@dataclass(frozen=True, slots=True)
class Agent:
    """The subject of a clause, as far as the narration since the last speech gives it."""

    mention: Mention | None
    distance: int = 0
    """0 if it is written in the clause, 1 if earlier in the sentence, 2 if in an earlier sentence."""
    antecedent: Person | None = None
    """Whom a pronoun or a description probably means."""

    @property
    def person(self) -> Person | None:
        return self.mention.person if self.mention else None


@dataclass(slots=True)
class Story:
    """A text with its people located."""

    script: Script
    cast: Cast
    mentions: Mentions
    clauses: dict[Segment, list[Clause]] = field(default_factory=dict)
    agents: dict[Clause, Agent] = field(default_factory=dict)
    """It lacks the clauses whose subject is a thing or a group."""
    objects: dict[Clause, Person] = field(default_factory=dict)
    """Whom the "la" or "lo" of a clause probably means, when the narration has just named someone who fits."""
    narrator_speaks: bool = True
    """False in a book whose tags are not in the first person, where a stray "digo" is some character's word."""
    knows_roles: bool = False
    """Whether it is settled if "el herrero" is a character of his own or somebody who has a name."""


def read_story(script: Script, cast: Cast) -> Story:
    story = Story(script, cast, find_mentions(script.segments, cast))
    in_present = _is_told_in_present(script)
    focus = _Focus(cast.narrator, story.objects)
    scene = None
    for segment in script.segments:
        if segment.kind == "speech" or segment.paragraph.scene is not scene:
            focus, scene = _Focus(cast.narrator, story.objects), segment.paragraph.scene
        if segment.kind != "speech":
            story.clauses[segment] = find_clauses(segment, story.mentions[segment], cast.finder, in_present=in_present)
            story.agents |= focus.follow(story.clauses[segment], story.mentions[segment])
    tags = [clauses[0].verb for segment, clauses in story.clauses.items() if segment.kind == "tag" and clauses]
    own = sum(verb.person == "first" and (in_present or verb.tense == "past") for verb in tags)
    story.narrator_speaks = cast.narrator.is_declared or own >= len(tags) // _TAGS_FOR_ONE_OWN
    return story


def _is_told_in_present(script: Script) -> bool:
    """Go by the verbs that follow an unstressed pronoun, which cannot be nouns."""
    tenses = Counter[bool]()
    for segment in script.segments:
        for index, word in enumerate(segment.words if segment.kind != "speech" else ()):
            if word in ("se", "le", "me") and (verb := parse_verb(segment.word(index + 1))):
                tenses[verb.tense == "present"] += 1
    return tenses[True] > tenses[False] / 2


def fits(person: Person, gender: Gender) -> bool:
    return not gender or not person.gender or person.gender == gender


@dataclass(slots=True)
class _Focus:
    narrator: Person
    objects: dict[Clause, Person]
    topic: Agent = Agent(None)
    third: Agent = Agent(None)
    """The latest topic that is not the narrator."""
    named: list[Person] = field(default_factory=list)
    """Those met so far, the most prominent last."""
    topic_sentence: tuple[Segment, range] | None = None

    def follow(self, clauses: list[Clause], mentions: list[Mention]) -> dict[Clause, Agent]:
        agents: dict[Clause, Agent] = {}
        governor: Agent | None = None
        for index, clause in enumerate(clauses):
            opens_sentence = index == 0 or clauses[index - 1].sentence != clause.sentence
            if clause.verb.is_finite or clause.subject:
                agent = governor = self._subject(clause)
            elif opens_sentence or governor is None:
                # "Mirándola, dijo Pedro": a gerund that comes first takes the subject of the verb after it.
                main = next((c for c in clauses[index:] if c.verb.is_finite and c.sentence == clause.sentence), clause)
                agent, governor = self._subject(main), None
            else:
                agent = Agent(governor.mention, max(governor.distance, 1), governor.antecedent)
            if agent:
                agents[clause] = agent
                self._move(clause, agent)
                self._note_object(clause, agent)
            self._meet(clause, agent)
        if not clauses:
            self.named += [mention.person for mention in mentions if mention.person]
        return agents

    def _subject(self, clause: Clause) -> Agent | None:
        person = clause.verb.person
        if clause.subject:
            return Agent(clause.subject, 0, self._antecedent(clause.subject))
        if person == "first":
            return Agent(Mention("narrator", clause.at, clause.at + 1, person=self.narrator))
        if person == "plural" or clause.is_about_thing:
            return None
        is_third = person == "third" or ("me" in clause.clitics and clause.verb.lemma in SPEECH)
        topic = self.third if is_third else self.topic
        return Agent(
            topic.mention, 1 if self.topic_sentence == (clause.segment, clause.sentence) else 2, topic.antecedent
        )

    def _antecedent(self, mention: Mention) -> Person | None:
        if mention.person or mention.is_stranger:
            return None
        return next((p for p in reversed(self.named[-12:]) if fits(p, mention.gender) and p is not self.narrator), None)

    def _move(self, clause: Clause, agent: Agent) -> None:
        sentence = (clause.segment, clause.sentence)
        experiencer = clause.complement("a") if clause.verb.lemma in words("verbs.experiencer") else None
        if experiencer:
            agent = Agent(experiencer, 0, self._antecedent(experiencer))
        is_aside = (clause.is_subordinate or not clause.verb.is_finite) and self.topic_sentence == sentence
        is_aside |= clause.is_subordinate and "que" in clause.segment.words[clause.first : clause.first + 2]
        if agent.distance == 0 and not is_aside:
            self.topic, self.topic_sentence = agent, sentence
            if agent.person is not self.narrator:
                self.third = agent

    def _note_object(self, clause: Clause, agent: Agent) -> None:
        gender = "f" if "la" in clause.clitics else "m" if "lo" in clause.clitics else None
        if gender and agent.person and "se" not in clause.clitics:
            others = (person for person in reversed(self.named[-12:]) if person not in (agent.person, self.narrator))
            if person := next((person for person in others if person.gender == gender), None):
                self.objects[clause] = person

    def _meet(self, clause: Clause, agent: Agent | None) -> None:
        self.named += [mention.person for mention in clause.complements if mention.person]
        if agent and agent.distance == 0 and agent.person:
            self.named.append(agent.person)
        objects = [mention for mention in clause.complements if mention.preposition in ("a", "con")]
        if agent and agent.person is self.narrator and objects:
            # After "Miré a Pedro", a verb in the third person is his.
            self.third = Agent(objects[0], 2, self._antecedent(objects[0]))
