"""Read the relations that one sentence of narration states."""

from collections.abc import Iterator

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import RelationType
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.text.clauses import Clause, beginning_in
from tertulia.manuscript.text.lexicon import phrases, table, words
from tertulia.manuscript.text.sentences import Sentence
from tertulia.manuscript.text.tokens import Segment

_NOUNS = {
    noun: RelationType(kind) for kind, entry in table("relations.types").items() for noun in entry["nouns"].split()
}
_OWNED = {noun: RelationType(kind) for noun, kind in table("relations.owned").items()}
_NOUNS |= _OWNED
_COUPLES = (RelationType.SPOUSE, RelationType.LOVER)
_WEDDINGS = phrases("relations.weddings")
_FILLERS = words("relations.fillers", "relations.durations", "grammar.numbers", "grammar.tens")


def may_state_ties(segment: Segment, story: Story) -> bool:
    if segment.kind == "speech":
        return False
    has_noun = not _NOUNS.keys().isdisjoint(segment.words)
    return has_noun or any(
        it.verb.lemma in table("relations.reciprocal") or _entered(it) for it in story.clauses[segment]
    )


def read_ties(sentence: Sentence, story: Story) -> Iterator[tuple[RelationType, Person, Person, bool]]:
    """Yield each relation that a sentence gives, and whether the narrator asserts it of the present."""
    segment = sentence.segment
    clauses = beginning_in(story.clauses.get(segment, []), sentence.span)
    if segment.kind == "speech":
        return
    is_current = words("relations.ended").isdisjoint(sentence.words)
    is_lasting = words("relations.dissolved").isdisjoint(sentence.words)
    for index in sentence.span:
        noun = segment.words[index]
        is_bond = noun in _NOUNS and (noun not in _OWNED or segment.word(index - 1) in words("relations.owning"))
        found = _parties(sentence, index, clauses, story) if is_bond else None
        if found and sentence.asserts(index, in_passing=_is_in_passing(segment, index)):
            first, second, is_firm = found
            is_firm &= is_lasting or _NOUNS[noun] not in _COUPLES
            first, second = (second, first) if noun in words("relations.reversed") else (first, second)
            yield _NOUNS[noun], first, second, is_firm and is_current
    for clause in clauses:
        kind = table("relations.reciprocal").get(clause.verb.lemma)
        is_mutual = kind and clause.verb.person == "plural" and {"se", "nos"} & set(clause.clitics)
        if is_mutual and (couple := _couple(sentence, clause, story)) and sentence.asserts(clause.at):
            yield RelationType(kind), couple[0], couple[1], couple[2] and is_current
        kind = _entered(clause)
        if kind and (couple := _partners(sentence, clause, story)) and sentence.asserts(clause.at):
            yield kind, couple[0], couple[1], couple[2] and is_lasting


def _entered(clause: Clause) -> RelationType | None:
    """Return the relation that a completed verb begins: "se casó", "habían contraído matrimonio"."""
    segment = clause.segment
    is_perfect = segment.words[clause.at] in words("relations.perfect")
    if clause.is_negated or not (is_perfect or clause.verb.tense == "past"):
        return None
    if _WEDDINGS.occur_in(segment.words[clause.at + is_perfect : clause.at + is_perfect + 2]):
        return RelationType.SPOUSE
    kind = table("relations.entered").get(clause.verb.lemma)
    return RelationType(kind) if kind and {"se", "me", "nos"} & set(clause.clitics) else None


def _partners(sentence: Sentence, clause: Clause, story: Story) -> tuple[Person, Person, bool] | None:
    """Return a verb's subject and who follows its "con", or its two subjects."""
    if clause.verb.person == "plural":
        return None if "con" in clause.after_verb else _couple(sentence, clause, story)
    agent, other = story.agents.get(clause), clause.complement("con")
    if agent and agent.person and other and other.person and other.kind != "role":
        return agent.person, other.person, agent.distance < 2
    return None


def _parties(sentence: Sentence, index: int, clauses: list[Clause], story: Story) -> tuple[Person, Person, bool] | None:
    segment = sentence.segment
    first = index
    while _is_filler(segment, first - 1):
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
            is_duration = segment.word(index + 1) in words("relations.durations")
            if not is_duration and words("relations.lifelong").isdisjoint(following):
                return None
        if segment.word(index + 1) == "con":
            return None
        couple = _couple(sentence, copula, story)
        return couple and (couple[0], couple[1], couple[2] and is_firm)
    link, reach = ("con", 7) if segment.words[index] in words("relations.with") else ("de", 3)
    after = (m for m in names if m.preposition == link and 0 < m.first - index <= reach)
    owner = next((m.person for m in after if link == "de" or _is_adjacent(segment, index + 1, m.first - 1)), None)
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
    return _in_apposition(sentence, index, story) or _possessed(sentence, index, clauses, story)


def _is_filler(segment: Segment, index: int) -> bool:
    return segment.word(index) in _FILLERS or segment.word(index).isdecimal()


def _is_in_passing(segment: Segment, index: int) -> bool:
    """Whether a noun is set beside a name, with no verb to state it."""
    while _is_filler(segment, index - 1):
        index -= 1
    return segment.word(index - 1) in (",", "su")


def _is_adjacent(segment: Segment, first: int, end: int) -> bool:
    return all(_is_filler(segment, index) for index in range(first, end))


def _in_apposition(sentence: Sentence, index: int, story: Story) -> tuple[Person, Person, bool] | None:
    """Read "Julián, su marido," and "su marido, Julián,". It is firm if "su" can only mean one person."""
    segment, first = sentence.segment, index
    while segment.word(first - 1) in _FILLERS:
        first -= 1
    role = next((m for m in sentence.mentions if m.kind == "role" and m.first <= index < m.end), None)
    gender = role.gender if role else ""
    sides = [
        mention
        for mention in sentence.mentions
        if mention.kind == "name" and mention.preposition != "de" and {mention.gender, gender} != {"m", "f"}
        if (mention.end == first - 2 and segment.word(mention.end) == "," and segment.is_boundary(index + 1))
        or (mention.first == index + 2 and segment.word(index + 1) == "," and segment.is_boundary(mention.end))
    ]
    # In "Ana, su madre, Luis y el cura" they are different people.
    is_list = any(
        segment.word(m.end) in (",", "y") and m.first == index + 2 and m not in sides for m in sentence.mentions
    )
    if segment.word(first - 1) not in ("su", "mi") or len(sides) != 1 or is_list or not (named := sides[0].person):
        return None
    if segment.word(first - 1) == "mi":
        return named, story.cast.narrator, True
    others = [m for m in sentence.mentions if m.person and m.person is not named and m is not role]
    before = [m.person for m in others if m.first < index]
    candidates = before or [*(m.person for m in others), *reversed(sentence.earlier)]
    owners = [it for it in dict.fromkeys(candidates) if it and it not in (named, story.cast.narrator)]
    if _NOUNS[segment.words[index]] in _COUPLES:
        owners = [it for it in owners if it.gender != named.gender] or owners
    has_stranger = any(m.first < index and not m.person and m is not role for m in sentence.mentions)
    return (
        (named, owners[0], len(owners) == 1 and not has_stranger and (bool(others) or segment.kind != "tag"))
        if owners
        else None
    )


def _is_copula(clause: Clause) -> bool:
    becomes = clause.verb.lemma in ("hacer", "volver", "convertir") and bool({"se", "nos"} & set(clause.clitics))
    return becomes or clause.verb.lemma in words("relations.copulas")


def _is_present(copula: Clause, sentence: Sentence) -> bool:
    """Whether it holds now: "eran amigos" and "se hicieron amigos" do, "fueron" and "habían sido" may not."""
    is_perfect = copula.segment.word(copula.at + 1) in ("sido", "estado")
    is_over = is_perfect or (copula.verb.lemma in ("ser", "estar") and copula.verb.tense == "past")
    return copula.verb.tense != "unreal" and (not is_over or not {"desde", "siempre"}.isdisjoint(sentence.words))


def _couple(sentence: Sentence, clause: Clause, story: Story) -> tuple[Person, Person, bool] | None:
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


def _meant(mention: Mention, partner: Mention, sentence: Sentence) -> Person | None:
    """Return one of two subjects. A pronoun is the only one on the page whom it fits: "Ella y Luis"."""
    if mention.person:
        return mention.person
    fitting = [
        person for person in sentence.earlier if person is not partner.person and person.gender == mention.gender
    ]
    return fitting[0] if len(fitting) == 1 else None


def _possessed(
    sentence: Sentence, index: int, clauses: list[Clause], story: Story
) -> tuple[Person, Person, bool] | None:
    """Read "su amiga Inés" as a hint about Inés and the clause's subject."""
    possessive = sentence.segment.word(index - 1)
    named = next((m.person for m in sentence.mentions if m.kind == "name" and m.first <= index < m.end), None)
    agent = next((story.agents.get(clause) for clause in clauses if clause.first <= index < clause.end), None)
    if named and possessive == "mi":
        return named, story.cast.narrator, True
    return (named, agent.person, False) if named and possessive == "su" and agent and agent.person else None
