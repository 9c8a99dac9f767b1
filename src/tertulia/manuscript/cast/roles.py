"""Find out which named character a role such as "el médico" or "su madre" stands for."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.names import KIN
from tertulia.manuscript.cast.people import Cast, Person, Role, is_generic, make_role, refuses
from tertulia.manuscript.speech.narration import Story, fits
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.text.tokens import Segment

_Link = tuple[Role, Person]


@dataclass(frozen=True, slots=True)
class Holders:
    """The named people who keep turning out to be the ones that a role stands for, the likeliest first."""

    people: list[Person]
    is_fixed: bool


def give_role(cast: Cast, role: Role, holders: Holders) -> None:
    """Record who has a role, unless the editor says otherwise."""
    own = cast.by_role.get(role, [])
    if any(person.is_declared for person in own):
        return
    named = [person for person in holders.people if not refuses(person, role)]
    if named and holders.is_fixed and named[0] is holders.people[0]:
        named[0].aliases += [alias for holder in own for alias in holder.aliases]
        cast.fixed_roles.add(role)
        own = []
    cast.by_role[role] = named + own


def find_holders(story: Story, turns: list[Attribution]) -> Iterator[tuple[Role, Holders]]:
    votes, rivals = _votes(turns)
    for (role, person), weight in _identifications(story).items():
        votes[role][person] += weight
    apart = Counter(chain(_set_apart(story), _spoken_of(turns), _answered(turns)))
    for role, counts in votes.items():
        named = [
            person
            for person, count in counts.most_common()
            if not person.is_role and count >= max(3, counts.total() / 5, rivals[role, person] + 1)
            if apart[role, person] < count / 6
        ]
        # Anybody is somebody's mother or cousin, so a word of kinship never belongs to one person for good.
        if named and not is_generic(role):
            yield role, Holders(named, counts[named[0]] >= max(5, counts.total() * 0.7) and role[0] not in KIN)


def _votes(turns: list[Attribution]) -> tuple[dict[Role, Counter[Person]], Counter[_Link]]:
    """Count whom each role's turns went to, and how often they were nobody else's though a named person was talking."""
    votes: dict[Role, Counter[Person]] = defaultdict(Counter)
    rivals = Counter[_Link]()
    for index, turn in enumerate(turns):
        if (role := turn.cues.role) and turn.speaker and turn.confidence > 0.5:
            votes[role][turn.speaker] += 1
            near = turns[max(index - 6, 0) : index + 7]
            others = {other.speaker for other in near if other.cues.role is None and other.reason != "turn_taking"}
            rivals.update((role, other) for other in others if other and other is not turn.speaker)
        if turn.addressee and not turn.addressee.is_role and turn.is_sure:
            for noun in sorted(turn.cues.habits & words("people.elder") & KIN.keys()):
                votes[noun, KIN[noun]][turn.addressee] += turn.addressee.gender == KIN[noun]
    return votes, rivals


def _identifications(story: Story) -> Counter[_Link]:
    """Weigh what the narration shows about who has each role."""
    found = Counter[_Link]()
    for segment, clauses in story.clauses.items():
        mentions = story.mentions[segment]
        for link in chain(_titled(segment, mentions, story.cast), _apposed(segment, mentions)):
            found[link] += 3
        found.update(_successive(clauses))
    return found


def _titled(segment: Segment, mentions: list[Mention], cast: Cast) -> Iterator[_Link]:
    """Read "el doctor Ruiz"."""
    for name in mentions:
        for noun in segment.words[name.first : name.end - 1] if name.kind == "name" else ():
            if name.person and noun in cast.nouns:
                yield make_role(noun, cast.nouns[noun] or name.person.gender), name.person


def _apposed(segment: Segment, mentions: list[Mention]) -> Iterator[_Link]:
    """Read "Ruiz, el médico," or "su madre, doña Elvira,"."""
    for one, other in pairwise(mentions):
        name, described = (one, other) if one.kind == "name" else (other, one)
        is_apposed = other.first == one.end + 1 and segment.word(one.end) == "," and not other.preposition
        is_closed = segment.is_boundary(other.end) or segment.word(other.end) == "de"
        if not (is_apposed and is_closed and name.kind == "name" and name.preposition != "de"):
            continue
        if name.person and described.role and fits(name.person, described.gender):
            yield described.role, name.person


def _successive(clauses: list[Clause]) -> Iterator[_Link]:
    """Read "Ruiz entró. El médico cerró la puerta", which is only a hint."""
    for before, clause in pairwise(clause for clause in clauses if clause.subject):
        first, second = before.subject, clause.subject
        is_about_another = clause.complements or set(clause.clitics) - {"se"}
        if not (first and second) or is_about_another or before.sentence == clause.sentence or second.is_stranger:
            continue
        if first.kind == "name" and first.person and second.role and fits(first.person, second.gender):
            yield second.role, first.person


def _set_apart(story: Story) -> Iterator[_Link]:
    """Yield the roles and people that narration shows to differ: "Luis miró al médico", "el médico de Luis"."""
    for mentions in story.mentions.values():
        for noun, owner in pairwise(mentions):
            if noun.role and owner.person and owner.preposition == "de" and owner.first <= noun.end + 1:
                yield noun.role, owner.person
    for clause, agent in story.agents.items():
        other, subject = clause.complement("a", "con"), agent.mention if agent.distance < 2 else None
        for described, name in ((subject, other), (other, subject)):
            if described and described.role and name and name.kind == "name" and name.person:
                yield described.role, name.person


def _answered(turns: list[Attribution]) -> Iterator[_Link]:
    """Yield the roles and people that the tags of two turns in a row give."""
    for before, after in pairwise(turns):
        for one, other in ((before, after), (after, before)) if after.cues.turn.before is None else ():
            is_named = other.reason == "tag" and other.cues.role is None
            if one.cues.role and is_named and other.speaker and after.cues.verb_kind != "continuation":
                yield one.cues.role, other.speaker


def _spoken_of(turns: list[Attribution]) -> Iterator[_Link]:
    """Yield each role with the people whom it often names, since nobody keeps saying their own name."""
    totals = Counter(turn.cues.role for turn in turns)
    named = Counter((turn.cues.role, person) for turn in turns for person in turn.cues.named)
    for (role, person), count in named.items():
        if role and count >= max(2, totals[role] / 8):
            yield from [(role, person)] * count
