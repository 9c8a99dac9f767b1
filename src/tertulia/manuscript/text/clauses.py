"""Cut narration into clauses, each with its verb, its pronouns and the subject that is written, if one is.

Spanish puts "a" before a person who is an object, so a person with no preposition is nearly always a subject.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypeVar

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.names import FUNCTION_WORDS, NameFinder
from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import BEFORE_VERB, SPEECH, parse_verb, participle_lemma, tag_verb
from tertulia.spanish.conjugation import Verb

_CLITICS = words("grammar.clitics")
_SUBORDINATORS = words("grammar.subordinators")
_RELATIVES = words("grammar.relatives")
_CONJUNCTIONS = words("grammar.conjunctions")
_DETERMINERS = words(
    *(f"grammar.{kind}_determiners" for kind in ("masculine", "feminine", "plural")), "grammar.possessives"
) - {"al", "del"}
_BEFORE_NOUNS = (_DETERMINERS - _CLITICS) | words("grammar.prepositions")
_JOINTS = _SUBORDINATORS | _CONJUNCTIONS | {",", ";", ":", "(", ")"}


@dataclass(eq=False, slots=True)
class Clause:
    segment: Segment
    verb: Verb
    at: int
    """The verb's position. `first`, `end` and `sentence` also count the segment's words."""
    first: int
    sentence: range
    end: int = 0
    clitics: tuple[str, ...] = ()
    subject: Mention | None = None
    complements: list[Mention] = field(default_factory=list)
    """The people that it mentions after a preposition."""
    is_negated: bool = False
    is_subordinate: bool = False
    is_about_thing: bool = False
    """Whether its subject is written and is not a person."""

    @property
    def after_verb(self) -> list[str]:
        return self.segment.words[self.at + 1 : self.end]

    @property
    def span(self) -> tuple[int, int]:
        """Its offsets in the text, without the punctuation and conjunctions at its ends."""
        first, end, segment = self.first, self.end, self.segment
        while first < self.at and (segment.is_boundary(first) or segment.words[first] in _JOINTS):
            first += 1
        while end > self.at + 1 and (segment.is_boundary(end - 1) or segment.words[end - 1] in _JOINTS | _BEFORE_NOUNS):
            end -= 1
        return segment.starts[first], segment.ends[end - 1]

    def complement(self, *prepositions: str) -> Mention | None:
        return next((mention for mention in self.complements if mention.preposition in prepositions), None)


_Part = TypeVar("_Part", Mention, Clause)


def beginning_in(parts: list[_Part], span: range) -> list[_Part]:
    """Return those of a segment's mentions or clauses that begin among some of its words."""
    low, high = (bisect_left(parts, edge, key=lambda part: part.first) for edge in (span.start, span.stop))
    return parts[low:high]


def find_clauses(segment: Segment, mentions: list[Mention], finder: NameFinder, *, in_present: bool) -> list[Clause]:
    """Return the clauses of some narration. `in_present` says that the story is told in the present tense."""
    inside = {index for mention in mentions for index in range(mention.first, mention.end)}
    found: list[Clause] = []
    opening = tag_verb(segment)
    for sentence in segment.sentences():
        clauses = list(_verbs(segment, sentence, inside, in_present))
        _set_limits(clauses, sentence)
        _attach(clauses, beginning_in(mentions, sentence))
        _attach_voices(clauses)
        if clauses and clauses[0].at == opening:
            _attach_teller(clauses, mentions)
        for clause in clauses:
            if clause.subject is None and clause.verb.is_finite:
                clause.is_about_thing = _opens_with_thing(clause) or _follows_other_name(clause, finder, inside)
        found += clauses
    return found


def _verbs(segment: Segment, sentence: range, inside: set[int], in_present: bool) -> Iterator[Clause]:
    for index in sentence:
        verb = None if index in inside else parse_verb(segment.words[index])
        if verb is None or not _is_verb_here(segment, index, verb, in_present, index - 1 in inside):
            continue
        first = index
        while verb.is_finite and first > sentence.start and segment.words[first - 1] in _CLITICS:
            first -= 1
        clitics = (*segment.words[first:index], *verb.clitics)
        if verb.lemma == "haber" and (lemma := participle_lemma(segment.word(index + 1))):
            verb = replace(verb, lemma=lemma, tense="unreal" if verb.tense == "unreal" else "imperfect")
        negated = segment.word(first - 1) in words("grammar.negations")
        yield Clause(segment, verb, index, first - negated, sentence, clitics=clitics, is_negated=negated)


def _is_verb_here(segment: Segment, index: int, verb: Verb, in_present: bool, after_person: bool) -> bool:
    before = segment.word(index - 1)
    if segment.capitals[index] and not segment.is_boundary(index - 1):
        return False
    if verb.is_finite and before in _BEFORE_NOUNS and not (verb.tense == "past" and before in ("este", "esta")):
        return False
    if verb.tense != "present" or verb.lemma == "ser":
        return True
    opens_tag = segment.kind == "tag" and all(word in _CLITICS or word == "," for word in segment.words[:index])
    if verb.lemma in SPEECH and (opens_tag or segment.word(index + 1) == ":"):
        return True
    follows_subject = after_person or before == "no"
    opens_clause = segment.is_boundary(index - 1) or before in _CLITICS or before in _JOINTS
    return in_present and segment.words[index] not in FUNCTION_WORDS and (follows_subject or opens_clause)


def _set_limits(clauses: list[Clause], sentence: range) -> None:
    """Start each clause at the first joint that follows the previous verb's complements."""
    for previous, clause in zip([None, *clauses], clauses, strict=False):
        segment = clause.segment
        between = range(previous.at + 1 if previous else sentence.start, clause.first)
        joints = [index for index in between if segment.words[index] in _JOINTS]
        if previous is None:
            clause.first = sentence.start
        else:
            strong = [index for index in joints if segment.words[index] in (";", "y", "pero")]
            clause.first = previous.end = (strong or joints or [clause.first])[-1]
        clause.is_subordinate = bool(joints) and segment.words[joints[-1]] in _SUBORDINATORS
        clause.end = sentence.stop


def _attach(clauses: list[Clause], mentions: list[Mention]) -> None:
    if not clauses:
        return
    segment = clauses[0].segment
    for previous, mention in zip([None, *mentions], mentions, strict=False):
        clause = next((clause for clause in clauses if mention.first < clause.end), clauses[-1])
        if mention.preposition:
            clause.complements.append(mention)
        elif previous and mention.first == previous.end + 1 and _is_apposition(segment, previous, mention, clauses):
            _rename(clauses, previous, mention)
        elif segment.word(mention.first - 1) != "como":
            _attach_subject(clauses, _led_by(mention, clause, clauses), mention)
        relative = mention.end + (segment.word(mention.end) == ",")
        if segment.word(relative) in _RELATIVES:
            described = next((it for it in clauses if it.at > relative and it.verb.is_finite), None)
            if described and described.verb.person in ("third", "either"):
                described.subject = described.subject or mention


def _attach_voices(clauses: list[Clause]) -> None:
    """In "se alzó la voz de Concha" it is she who speaks."""
    for clause in clauses:
        owner = clause.complement("de")
        before = clause.segment.words[max(owner.first - 5, 0) : owner.first] if owner else []
        is_heard = "voz" in before[1:] and before[before.index("voz", 1) - 1] == "la" and "con" not in before
        if is_heard and clause.subject is None and clause.verb.is_finite:
            clause.subject = owner


def _attach_teller(clauses: list[Clause], mentions: list[Mention]) -> None:
    """Give a tag's verb the subject that comes after an aside: "dijo, después de besarlo, doña Fernanda"."""
    tag = clauses[0]
    following = next((clause for clause in clauses[1:] if clause.verb.is_finite), None)
    for mention in beginning_in(mentions, range(tag.at, following.at if following else tag.sentence.stop)):
        is_apart = not (_SUBORDINATORS | {";", ":"}).isdisjoint(tag.segment.words[tag.at : mention.first])
        is_taken = following and following.subject is mention and not following.is_subordinate
        # A name just after the verb is its subject even if the accent is missing: "continuo Bruno".
        agrees = _agrees(tag, mention) or (mention.kind == "name" and mention.first == tag.at + 1)
        if tag.subject is None and not (mention.preposition or is_apart or is_taken) and agrees:
            tag.subject = mention


def _led_by(mention: Mention, clause: Clause, clauses: list[Clause]) -> Clause:
    """Return the clause of a verb that follows a person at once, if the one before has its own subject."""
    following = next((it for it in clauses if it.at >= mention.end), None)
    if following is None or clause.subject is None or not following.verb.is_finite:
        return clause
    return following if BEFORE_VERB.issuperset(clause.segment.words[mention.end : following.at]) else clause


def _is_apposition(segment: Segment, previous: Mention, mention: Mention, clauses: list[Clause]) -> bool:
    """Whether a mention only says again who the previous one is: "Marta, su hermana, ..."."""
    starts_clause = any(mention.end < clause.at <= mention.end + 2 for clause in clauses)
    differ = {previous.gender, mention.gender} == {"m", "f"} or previous.kind == mention.kind
    closed = segment.is_boundary(mention.end) or not starts_clause
    return (
        segment.word(previous.end) == "," and closed and not differ and "pronoun" not in (previous.kind, mention.kind)
    )


def _rename(clauses: list[Clause], description: Mention, name: Mention) -> None:
    for clause in clauses:
        if clause.subject is description and name.kind == "name":
            clause.subject = name


def _attach_subject(clauses: list[Clause], clause: Clause, mention: Mention) -> None:
    if mention.first > clause.at:
        between = clause.segment.words[clause.at + 1 : mention.first]
        # "Exclamó, con voz rota, Leonor, mientras..."
        is_set_off = between[:1] == between[-1:] == [","] and len(between) > 2 and mention.kind == "name"
        ends_tag = clause.verb.lemma in SPEECH and (clause is clauses[-1] or is_set_off)
        if not _JOINTS.intersection(between) or ends_tag:
            if clause.verb.lemma not in ("ser", "parecer", "tener", "haber") or mention.kind != "role":
                finite = [c for c in clauses if c.verb.is_finite and c.at <= clause.at]
                owner = (
                    finite[-1] if finite and clause.verb.tense == "infinitive" and not finite[-1].subject else clause
                )
                if not _agrees(owner, mention):
                    return _attach_ahead(clauses, clause, mention)
                owner.subject = owner.subject or mention
            return None
    return _attach_ahead(clauses, clause, mention)


def _attach_ahead(clauses: list[Clause], clause: Clause, mention: Mention) -> None:
    """Give a person to a verb that comes after them."""
    following = [c for c in clauses if c.at > mention.first and c.verb.is_finite]
    if clause.verb.tense == "gerund" and clause.at - mention.end <= 1 and clause.subject is None and following:
        # "Y Ana, mirándole, dijo": both verbs are hers.
        clause.subject = mention
    is_described = clause.segment.word(mention.end + (clause.segment.word(mention.end) == ",")) in _RELATIVES
    main = next((c for c in following if (c is clause and not is_described) or not c.is_subordinate), clause)
    # In "y Teresa, y Sab la vio" the verb is the nearer one's, unless the first was set off by an aside of its own.
    is_nearer = main.subject is not None and bool(
        {",", ";"} & set(clause.segment.words[mention.first - 2 : mention.first])
    )
    is_nearer &= BEFORE_VERB.issuperset(clause.segment.words[mention.end : main.at]) and mention.kind != "role"
    if main.at > mention.first and (main.subject is None or is_nearer) and _agrees(main, mention):
        main.subject = mention


def _agrees(clause: Clause, mention: Mention) -> bool:
    person = clause.verb.person
    return person in ("either", "none") or person == ("first" if mention.kind == "narrator" else "third")


def _opens_with_thing(clause: Clause) -> bool:
    segment, index = clause.segment, clause.first
    while index < clause.at and (segment.words[index] in _JOINTS or segment.words[index] in words("grammar.adverbs")):
        index += 1
    is_noun_phrase = segment.words[index] in _DETERMINERS and index + 1 < clause.at
    is_thing = is_noun_phrase and segment.words[index + 1] not in _CLITICS
    is_time = bool(words("grammar.time_nouns").intersection(segment.words[index + 1 : index + 3]))
    impersonal = clause.verb.lemma == "haber" or segment.words[index] in ("nadie", "alguien", "todo", "esto", "aquello")
    return impersonal or (is_thing and not is_time and clause.verb.person != "first")


def _follows_other_name(clause: Clause, finder: NameFinder, inside: set[int]) -> bool:
    """Whether a clause opens with a name that is nobody's in the cast, and then its verb: "Madrid la abrazó"."""
    segment, first = clause.segment, clause.first
    while first < clause.at and (segment.is_boundary(first) or segment.words[first] in _JOINTS):
        first += 1
    if first == clause.at or first in inside or clause.verb.person == "first":
        return False
    rest = range(first + 1, clause.at)
    is_adjacent = all(segment.capitals[index] or segment.words[index] in BEFORE_VERB for index in rest)
    return segment.capitals[first] and is_adjacent and finder.starts_name(segment, first)
