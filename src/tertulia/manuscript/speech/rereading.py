"""Read the dialogue twice: once to learn this book's people and their habits, and again knowing them.

The first reading does without the editor's cast, so that a correction does not call for another.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from tertulia.manuscript.cast.cast_file import CastFile
from tertulia.manuscript.cast.census import Census
from tertulia.manuscript.cast.narrator import name_narrator
from tertulia.manuscript.cast.people import Cast, Person, Role, find_cast
from tertulia.manuscript.cast.roles import Holders, find_holders, give_role
from tertulia.manuscript.speech.evidence import TALKS, Habits
from tertulia.manuscript.speech.narration import fits, read_story
from tertulia.manuscript.speech.parsing import Parser
from tertulia.manuscript.speech.speakers import Attribution, TurnReader
from tertulia.manuscript.text.lexicon import Gender


@dataclass(frozen=True, slots=True)
class Lessons:
    """What the first reading shows, of the people that it found."""

    narrator: Person
    narrator_names: list[Person]
    roles: dict[Role, Holders]
    genders: dict[Person, Gender]
    stand_ins: list[tuple[Person, Person]]
    habits: Habits

    def teach(self, cast: Cast) -> Habits:
        """Give a cast the narrator's name, genders and who each role stands for, and return its people's habits."""
        for place, name in enumerate(self.narrator_names if not cast.narrator.is_declared else ()):
            person = cast.find(name.name)
            if person and person is not cast.narrator and not (place and person.is_declared):
                cast.make_narrator(person)

        @cache
        def own(person: Person) -> Person | None:
            return cast.narrator if person is self.narrator else cast.find(person.name)

        for role, holders in self.roles.items():
            people = list(dict.fromkeys(filter(None, map(own, holders.people))))
            is_fixed = holders.is_fixed and own(holders.people[0]) is not None
            give_role(cast, role, replace(holders, people=people, is_fixed=is_fixed))
        for found, gender in self.genders.items():
            if person := own(found):
                person.gender = person.gender or gender
        pairs = ((own(one), own(other)) for one, other in self.stand_ins)
        cast.doubts += [(one, other) for one, other in pairs if one and other]
        habits: dict[tuple[Person, Person], Counter[str]] = defaultdict(Counter)
        for (one, other), counts in self.habits.items():
            if (speaker := own(one)) and (addressee := own(other)):
                habits[speaker, addressee] += counts
        return dict(habits)


def first_reading(parser: Parser, census: Census) -> Lessons:
    story = read_story(parser, find_cast(census, CastFile()))
    turns = TurnReader(story, {}).read({})
    roles, genders, stand_ins = dict(find_holders(story, turns)), _genders(turns), _stand_ins(turns)
    names = name_narrator(story, [turn.cues for turn in turns])
    return Lessons(story.cast.narrator, names, roles, genders, stand_ins, _habits(turns))


def _habits(turns: list[Attribution]) -> Habits:
    habits: dict[tuple[Person, Person], Counter[str]] = defaultdict(Counter)
    for turn in turns:
        if turn.speaker and turn.addressee and turn.is_sure:
            habits[turn.speaker, turn.addressee].update(turn.cues.habits | {TALKS})
    return dict(habits)


def _genders(turns: list[Attribution]) -> dict[Person, Gender]:
    votes: dict[Person, Counter[Gender]] = defaultdict(Counter)
    for turn in (turn for turn in turns if turn.is_sure):
        for person, clues in ((turn.speaker, turn.cues.speaker), (turn.addressee, turn.cues.addressee)):
            if person and not person.gender:
                votes[person].update(clue.gender for clue in clues if clue.gender and clue.doubt <= 0.15)
    return {
        person: gender
        for person, counts in votes.items()
        for gender, count in counts.items()
        if count >= max(2, 0.8 * counts.total())
    }


def _stand_ins(turns: list[Attribution]) -> list[tuple[Person, Person]]:
    """Return the names that keep taking each other's side of a dialogue and never answer each other: nicknames."""
    tagged = [
        turn.speaker if turn.reason == "tag" and turn.speaker and not turn.speaker.is_role else None for turn in turns
    ]
    answers = Counter(frozenset(pair) for pair in pairwise(tagged))
    swaps = Counter(
        (one, other) if one.name < other.name else (other, one)
        for one, other in zip(tagged, tagged[2:], strict=False)
        if one and other and one is not other and fits(one, other.gender)
    )
    return [pair for pair, count in swaps.items() if count >= 3 and not answers[frozenset(pair)]]
