"""Find the name of a first-person narrator: the one they give, or one that only others call them by."""

from collections import Counter

from tertulia.manuscript.cast.names import is_own_name
from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.speech.clues import Cues
from tertulia.manuscript.speech.narration import Story, fits

_SAME_EXCHANGE = 600
_LEAST_SHARE = 0.008
"""Of turns around which the narrator appears. Below it, "yo" is an author who only comments."""


def name_narrator(story: Story, turns: list[Cues]) -> list[Person]:
    """Merge into the narrator the people who are only names for them, and return those."""
    narrator = story.cast.narrator
    merged: list[Person] = []
    if introduced := _introduced(story):
        story.cast.make_narrator(introduced)
        merged.append(introduced)
    called = _called(story, turns)
    narrated, addressed = Counter[Person | None](), Counter[Person | None]()
    for segment, mentions in story.mentions.items():
        if segment.kind == "speech":
            addressed.update(mention.person for mention in mentions if mention.is_vocative)
        else:
            narrated.update(mention.person for mention in mentions if mention.kind == "name")
    if sum(narrator in cues.entering or _points_at(cues, narrator) for cues in turns) < len(turns) * _LEAST_SHARE:
        return merged
    for person, count in called.most_common():
        if person is introduced:
            continue
        # One stray "señor alguacil" is too little to name the narrator by a role.
        fewest = max(3, called[merged[0]] / 8) if merged else 3 if person.is_role else 1
        is_plain = count >= max(fewest, addressed[person] / 5)
        is_offstage = narrated[person] <= addressed[person] / 3
        if is_plain and is_offstage and fits(person, narrator.gender):
            story.cast.make_narrator(person)
            merged.append(person)
    return merged


def _introduced(story: Story) -> Person | None:
    """Return the name that the narration gives itself: "Me llamo Nuria". Several are several voices, and none is it."""
    found = {
        mention.person
        for segment, mentions in story.mentions.items()
        for mention in mentions
        if segment.kind == "narration" and mention.kind == "name" and mention.person
        if is_own_name(segment, mention.first)
    }
    if len(found) != 1:
        return None
    person = found.pop()
    # Someone whom the narration goes on naming only spoke in a letter or a dream.
    named = sum(m.person is person and m.kind == "name" for segment in story.clauses for m in story.mentions[segment])
    acts = sum(agent.person is story.cast.narrator and not agent.distance for agent in story.agents.values())
    return person if named <= max(2, acts / 10) else None


def _called(story: Story, turns: list[Cues]) -> Counter[Person]:
    """Count the vocatives of turns that are said to the narrator or next to one of the narrator's own."""
    narrator = story.cast.narrator
    own = [cues.reason in ("tag", "lead_in") and _points_at(cues, narrator) for cues in turns]
    called = Counter[Person]()
    for index, cues in enumerate(turns):
        neighbours = (other for other in (index - 1, index + 1) if 0 <= other < len(turns) and own[other])
        is_exchange = any(_gap(cues, turns[other]) < _SAME_EXCHANGE for other in neighbours)
        is_told = any(clue.person is narrator and not clue.excludes for clue in cues.addressee)
        near = range(max(index - 2, 0), min(index + 3, len(turns)))
        is_there = any(narrator in turns[other].entering for other in near)
        if not own[index] and (is_exchange or is_told or is_there):
            mentions = (mention for segment in cues.turn.speech for mention in story.mentions[segment])
            called.update(mention.person for mention in mentions if mention.is_vocative and mention.person)
    return called


def _points_at(cues: Cues, person: Person) -> bool:
    return any(clue.person is person and not clue.excludes and clue.doubt < 0.1 for clue in cues.speaker)


def _gap(one: Cues, other: Cues) -> int:
    return max(one.turn.start - other.turn.end, other.turn.start - one.turn.end)
