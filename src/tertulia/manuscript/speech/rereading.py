"""Read the dialogue twice: once to learn this book's people and their habits, and again knowing them."""

from collections import Counter, defaultdict
from itertools import pairwise

from tertulia.manuscript.cast.narrator import name_narrator
from tertulia.manuscript.cast.people import Cast, Person
from tertulia.manuscript.cast.roles import link_roles
from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.speech.narration import Story, fits, read_story
from tertulia.manuscript.speech.speakers import Attribution, Habits, TurnReader
from tertulia.manuscript.text.lexicon import Gender


def first_reading(script: Script, cast: Cast) -> tuple[Story, Habits]:
    """Return what the second needs. `cast` gains the narrator's name, genders, and who each role stands for."""
    story = read_story(script, cast)
    turns = TurnReader(story, {}).read({})
    link_roles(story, turns)
    _learn_genders(turns)
    cast.doubts += _stand_ins(turns)
    name_narrator(story, [turn.cues for turn in turns])
    habits = _habits(turns)
    del story, turns
    story = read_story(script, cast)
    story.knows_roles = True
    return story, habits


def _habits(turns: list[Attribution]) -> Habits:
    habits: dict[tuple[Person, Person], Counter[str]] = defaultdict(Counter)
    for turn in turns:
        if turn.speaker and turn.addressee and turn.is_sure:
            habits[turn.speaker, turn.addressee].update(turn.cues.habits)
    return dict(habits)


def _learn_genders(turns: list[Attribution]) -> None:
    votes: dict[Person, Counter[Gender]] = defaultdict(Counter)
    for turn in (turn for turn in turns if turn.is_sure):
        for person, clues in ((turn.speaker, turn.cues.speaker), (turn.addressee, turn.cues.addressee)):
            if person and not person.gender:
                votes[person].update(clue.gender for clue in clues if clue.gender and clue.doubt <= 0.15)
    for person, counts in votes.items():
        for gender, count in counts.items():
            if count >= max(2, 0.8 * counts.total()):
                person.gender = gender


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
