"""The costly stages of an analysis. Each is kept until what it depends on changes, so a correction shows quickly."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from tertulia.manuscript.cast.cast_file import CastFile
from tertulia.manuscript.cast.census import Census
from tertulia.manuscript.cast.people import Cast, Person, find_cast
from tertulia.manuscript.findings import Interaction, Relation, Speech
from tertulia.manuscript.relations.interactions import InteractionFinder
from tertulia.manuscript.relations.statements import Event, Statements
from tertulia.manuscript.revisions.landmarks import Landmarks
from tertulia.manuscript.second_reading import SecondReading
from tertulia.manuscript.speech.attitude import embed_turns
from tertulia.manuscript.speech.dialogue import read_script
from tertulia.manuscript.speech.evidence import Habits
from tertulia.manuscript.speech.narration import Story, read_story
from tertulia.manuscript.speech.parsing import Parser
from tertulia.manuscript.speech.rereading import first_reading
from tertulia.manuscript.speech.speakers import Corrections, TurnReader
from tertulia.manuscript.text.reading import Levels
from tertulia.manuscript.text.structure import find_structure
from tertulia.models.encoders import Vectors
from tertulia.spanish.folding import fold
from tertulia.spanish.words import words


class Book:
    """What depends on the text alone."""

    def __init__(self, text: str, levels: Levels, earlier: "Book | None" = None) -> None:
        self.text, self.levels = text, levels
        self.chapters, self.paragraphs = find_structure(text, levels)
        self.script = read_script(text, self.paragraphs)
        self.vectors: dict[str, Vectors] = embed_turns(self.script, earlier.vectors if earlier else {})
        self._parser, self._census = Parser(self.script), Census(self.script)
        self._lessons = first_reading(self._parser, self._census)
        self.interactions, self.statements = InteractionFinder(self.vectors), Statements()

    def story(self, declared: CastFile) -> tuple[Story, Habits]:
        """Return the text with the people of a cast located. Any story returned before is no longer of use."""
        cast = find_cast(self._census, declared)
        habits = self._lessons.teach(cast)
        story = read_story(self._parser, cast)
        story.knows_roles = True
        return story, habits

    @cached_property
    def landmarks(self) -> Landmarks:
        return Landmarks(self.text, self.paragraphs)

    @cached_property
    def vocabulary(self) -> set[str]:
        return set(words(" ".join(set(normalize("NFC", self.text).split()))))


@dataclass(frozen=True, slots=True)
class Dealings:
    """What depends on who speaks each turn."""

    ids: dict[Person, str]
    speeches: list[Speech]
    interactions: list[Interaction]
    stated: list[Relation]
    events: list[Event]


class Reading:
    """What depends on the text and on who its characters are."""

    def __init__(self, book: Book, declared: CastFile, project_id: int) -> None:
        self._book, self._declared, self._project_id = book, declared, project_id
        self.story, habits = book.story(declared)
        self._turns = TurnReader(self.story, habits)
        self._last: tuple[Corrections, Dealings] | None = None

    def is_of(self, book: Book, declared: CastFile) -> bool:
        own = self._declared
        return book is self._book and (declared.characters, declared.not_characters) == (
            own.characters,
            own.not_characters,
        )

    def dealings(self, corrections: Corrections, second: SecondReading | None) -> Dealings:
        cast = self.story.cast
        if self._last and not second:
            known, dealings = self._last
            if known == corrections and len(dealings.ids) == len(cast.people):
                return dealings
        turns = self._turns.read(corrections)
        if second:
            second.revise_turns(turns, cast)
        ids = _identify(cast)
        speeches, interactions = self._book.interactions.find(self.story, turns, ids, self._project_id)
        stated, events = self._book.statements.find(self.story, turns, ids)
        self._last = corrections, Dealings(ids, speeches, interactions, stated, events)
        return self._last[1]


def _identify(cast: Cast) -> dict[Person, str]:
    ids, taken = dict[Person, str](), Counter[str]()
    for person in cast.people:
        slug = "-".join(re.findall(r"[^\W_]+", fold(person.name))) or "personaje"
        taken[slug] += 1
        ids[person] = slug if taken[slug] == 1 else f"{slug}_{taken[slug]}"
    return ids
