"""What the text says outright about two people: their relation, or an event that changes it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from tertulia.manuscript.cast import Person
from tertulia.manuscript.clauses import Clause, beginning_in
from tertulia.manuscript.findings import Pair, Quote, Relation, RelationType
from tertulia.manuscript.lexicon import Phrases, table, words
from tertulia.manuscript.mentions import Mention
from tertulia.manuscript.narration import Story
from tertulia.manuscript.speakers import Attribution
from tertulia.manuscript.tokens import Segment

_NOUNS = {
    noun: RelationType(kind) for kind, entry in table("relations.types").items() for noun in entry["nouns"].split()
}
_EVENTS = Phrases({entry: kind for kind in table("relations.events") for entry in words(f"relations.events.{kind}")})
_FILLERS = words("relations.fillers")
_DOUBTS = words("grammar.negations", "grammar.hypotheticals") | {"¿"}


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    """reconciliation, quarrel or pretence."""
    people: Pair
    quote: Quote


@dataclass(frozen=True, slots=True)
class _Sentence:
    segment: Segment
    span: range
    mentions: list[Mention]
    context: list[Person]
    """The two who were last narrated or who are talking."""
    earlier: list[Person]
    """The same two as they stood before this sentence."""

    @property
    def words(self) -> list[str]:
        return self.segment.words[self.span.start : self.span.stop]

    def quote(self, text: str) -> Quote:
        start, end = self.segment.starts[self.span.start], self.segment.ends[self.span.stop - 1]
        return Quote(text[start:end], self.segment.paragraph.scene.chapter, start, end)

    def is_doubted(self, index: int) -> bool:
        """Whether the words at a position are denied, asked or supposed."""
        before = self.segment.words[max(self.span.start, index - 5) : index]
        return not _DOUBTS.isdisjoint(before[max((i for i, word in enumerate(before) if word in ",;"), default=0) :])


def find_statements(
    story: Story, turns: list[Attribution], ids: Mapping[Person, str]
) -> tuple[list[Relation], list[Event]]:
    relations, events = list[Relation](), list[Event]()
    for sentence in _sentences(story, turns):
        for kind, first, second, is_firm in _relations(sentence, story):
            if first is not second:
                quote = sentence.quote(story.script.text)
                source: Literal["stated", "suggested"] = "stated" if is_firm else "suggested"
                relations.append(Relation(ids[first], ids[second], kind, source, quote.chapter, None, quote))
        for start, _, event in _EVENTS.find(sentence.words):
            if not sentence.is_doubted(sentence.span.start + start):
                people = frozenset(ids[person] for person in _involved(sentence, event, sentence.words[start]))
                events.append(Event(event, people, sentence.quote(story.script.text)))
    return relations, events


def _involved(sentence: _Sentence, event: str, opening: str) -> list[Person]:
    """Return whom an event concerns: those named with it and, if they are too few, those already on the page."""
    named = list(dict.fromkeys(mention.person for mention in sentence.mentions if mention.person))
    if sentence.segment.kind == "speech":
        return named + sentence.context
    is_complete = len(named) >= (1 if event == "pretence" else 2)
    # "Discutieron" is about the last two people; "una pelea" may be anybody's.
    return named if is_complete or opening == "una" else named + sentence.context


def _sentences(story: Story, turns: list[Attribution]) -> Iterator[_Sentence]:
    by_segment = {segment: turn for turn in turns for segment in turn.cues.turn.speech}
    context: list[Person] = []
    scene = None
    for segment in story.script.segments:
        if segment.paragraph.scene is not scene:
            context, scene = [], segment.paragraph.scene
        if turn := by_segment.get(segment):
            context = [person for person in (turn.addressee, turn.speaker) if person]
        for span in segment.sentences():
            mentions, earlier = beginning_in(story.mentions[segment], span), context
            for person in (mention.person for mention in mentions if mention.person and not turn):
                context = [*(other for other in context if other is not person), person][-2:]
            yield _Sentence(segment, span, mentions, context, earlier)


def _relations(sentence: _Sentence, story: Story) -> Iterator[tuple[RelationType, Person, Person, bool]]:
    """Yield each relation that a sentence gives, and whether the narrator asserts it of the present."""
    segment = sentence.segment
    clauses = beginning_in(story.clauses.get(segment, []), sentence.span)
    if segment.kind == "speech":
        return
    is_current = words("relations.ended").isdisjoint(sentence.words)
    for index in sentence.span:
        noun = segment.words[index]
        if noun in _NOUNS and not sentence.is_doubted(index) and (found := _parties(sentence, index, clauses, story)):
            first, second, is_firm = found
            first, second = (second, first) if noun in words("relations.reversed") else (first, second)
            yield _NOUNS[noun], first, second, is_firm and is_current
    for clause in clauses:
        kind = table("relations.reciprocal").get(clause.verb.lemma)
        is_mutual = kind and clause.verb.person == "plural" and {"se", "nos"} & set(clause.clitics)
        if is_mutual and not sentence.is_doubted(clause.at) and (couple := _couple(sentence, clause, story)):
            yield RelationType(kind), couple[0], couple[1], couple[2] and is_current


def _parties(
    sentence: _Sentence, index: int, clauses: list[Clause], story: Story
) -> tuple[Person, Person, bool] | None:
    segment = sentence.segment
    first = index
    while segment.word(first - 1) in _FILLERS:
        first -= 1
    copula = next((clause for clause in clauses if clause.at == first - 1 and _is_copula(clause)), None)
    is_firm = copula is None or _is_present(copula, sentence)
    names = [mention for mention in sentence.mentions if mention.kind in ("name", "narrator") and mention.person]
    if copula and copula.verb.tense == "gerund":
        # "Seguían siendo amigos".
        copula = next((clause for clause in clauses if clause.at == copula.at - 1), None)
    if copula and copula.verb.person == "plural":
        if {"de", "del"}.intersection(segment.words[index + 1 : index + 3]):
            following = segment.words[index + 2 : index + 5]
            if words("relations.lifelong").isdisjoint(following):
                return None
        couple = _couple(sentence, copula, story)
        return couple and (couple[0], couple[1], couple[2] and is_firm)
    owner = next((m.person for m in names if m.preposition == "de" and 0 < m.first - index <= 3), None)
    if segment.word(first - 1) == "mi":
        owner, first = story.cast.narrator, first - 1
        copula = next((c for c in clauses if c.at == first - 1 and c.verb.lemma == "ser"), None)
    agent = story.agents.get(copula) if copula else None
    if owner and agent and agent.person:
        return agent.person, owner, is_firm and agent.distance < 2
    beside = next(
        (m.person for m in names if m.end == first - 1 and segment.word(m.end) == "," and m.preposition != "de"), None
    )
    if owner and beside:
        return beside, owner, True
    return _possessed(sentence, index, clauses, story)


def _is_copula(clause: Clause) -> bool:
    becomes = clause.verb.lemma in ("hacer", "volver", "convertir") and bool({"se", "nos"} & set(clause.clitics))
    return becomes or clause.verb.lemma in ("ser", "estar")


def _is_present(copula: Clause, sentence: _Sentence) -> bool:
    """Whether it holds now: "eran amigos" and "se hicieron amigos" do, "fueron" and "habían sido" may not."""
    is_perfect = copula.segment.word(copula.at + 1) in ("sido", "estado")
    is_over = is_perfect or (copula.verb.lemma == "ser" and copula.verb.tense == "past")
    return copula.verb.tense != "unreal" and (not is_over or not {"desde", "siempre"}.isdisjoint(sentence.words))


def _couple(sentence: _Sentence, clause: Clause, story: Story) -> tuple[Person, Person, bool] | None:
    """Return the two subjects of a plural verb, and whether the text leaves no doubt about them."""
    before = [m for m in sentence.mentions if m.first < clause.at and (m.person or m.kind == "pronoun")]
    if len(before) > 1 and sentence.segment.word(before[-1].first - 1) in ("y", "e"):
        one, other = _meant(before[-2], before[-1], sentence), _meant(before[-1], before[-2], sentence)
        is_list = before[-2].preposition or before[-1].first - before[-2].end > 1
        return (one, other, not is_list) if one and other else None
    opening = sentence.segment.words[sentence.span.start : clause.at]
    has_no_subject = all(word in words("grammar.clitics", "grammar.adverbs", "relations.both") for word in opening)
    if has_no_subject and len(sentence.context) == 2:
        return sentence.context[0], sentence.context[1], True
    return None


def _meant(mention: Mention, partner: Mention, sentence: _Sentence) -> Person | None:
    """Return one of two subjects. A pronoun is the only one on the page whom it fits: "Ella y Luis"."""
    if mention.person:
        return mention.person
    fitting = [
        person for person in sentence.earlier if person is not partner.person and person.gender == mention.gender
    ]
    return fitting[0] if len(fitting) == 1 else None


def _possessed(
    sentence: _Sentence, index: int, clauses: list[Clause], story: Story
) -> tuple[Person, Person, bool] | None:
    """Read "su amiga Inés" as a hint about Inés and the clause's subject."""
    possessive = sentence.segment.word(index - 1)
    named = next((m.person for m in sentence.mentions if m.kind == "name" and m.first <= index < m.end), None)
    agent = next((story.agents.get(clause) for clause in clauses if clause.first <= index < clause.end), None)
    if named and possessive == "mi":
        return named, story.cast.narrator, True
    return (named, agent.person, False) if named and possessive == "su" and agent and agent.person else None
