"""Follow who the narration is about, so that a dropped subject can be supplied."""

from dataclasses import dataclass, field

from tertulia.manuscript.cast.mentions import Mention, Mentions
from tertulia.manuscript.cast.people import Cast, Person
from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.speech.parsing import Parse, Parser
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import Gender, words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import SPEECH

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
    parses: dict[Segment, Parse]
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


def read_story(parser: Parser, cast: Cast) -> Story:
    script, parses = parser.script, parser.parse(cast)
    story = Story(script, cast, parses, {segment: parse.mentions for segment, parse in parses.items()})
    focus = _Focus(cast.narrator, story.objects)
    scene = None
    for segment in script.segments:
        if segment.kind == "speech" or segment.paragraph.scene is not scene:
            focus, scene = _Focus(cast.narrator, story.objects), segment.paragraph.scene
        if segment.kind != "speech":
            story.clauses[segment] = parses[segment].clauses
            story.agents |= focus.follow(story.clauses[segment], story.mentions[segment])
    tags = [clauses[0].verb for segment, clauses in story.clauses.items() if segment.kind == "tag" and clauses]
    own = sum(verb.person == "first" and (parser.in_present or verb.tense == "past") for verb in tags)
    story.narrator_speaks = cast.narrator.is_declared or own >= len(tags) / _TAGS_FOR_ONE_OWN
    return story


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
        target = clause.complement("a", "con")
        if target and target.kind == "name" and target.person is topic.person and not clause.clitics:
            # "Miró a Ana" is not Ana's doing, whoever the narration was about.
            return Agent(None, 2)
        return Agent(
            topic.mention, 1 if self.topic_sentence == (clause.segment, clause.sentence) else 2, topic.antecedent
        )

    def _antecedent(self, mention: Mention) -> Person | None:
        if (mention.person and not mention.person.is_role) or mention.is_stranger:
            return None
        # "La otra" is not the one just spoken of.
        is_other = mention.role is not None and mention.role[0] in ("otro", "otra")
        ruled_out = (self.narrator, self.topic.person if is_other else mention.person)
        others = (it for it in reversed(self.named[-12:]) if it not in ruled_out)
        return next((it for it in others if fits(it, mention.gender)), None)

    def _move(self, clause: Clause, agent: Agent) -> None:
        sentence = (clause.segment, clause.sentence)
        experiencer = clause.complement("a") if clause.verb.lemma in words("verbs.experiencer") else None
        if experiencer:
            agent = Agent(experiencer, 0, self._antecedent(experiencer))
        has_main = self.topic_sentence == sentence or clause.first > clause.sentence.start
        is_aside = (clause.is_subordinate and has_main) or (
            not clause.verb.is_finite and self.topic_sentence == sentence
        )
        is_aside |= clause.is_subordinate and "que" in clause.segment.words[clause.first : clause.first + 2]
        # Whoever comes in takes over: "cuando entró Juana, y dijo".
        is_aside &= not (clause.verb.lemma in words("verbs.entering") and clause.verb.tense == "past")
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
