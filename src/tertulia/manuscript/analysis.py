"""One analysis, from the file to the findings."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from os import PathLike
from pathlib import Path
from zlib import crc32

from tertulia.core.errors import ContentError
from tertulia.core.text import to_bytes
from tertulia.manuscript.cast.cast_file import CastFile, DeclaredRelation, default_cast_path, read_cast_file
from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import Analysis, Character, Interaction, Relation, Speech
from tertulia.manuscript.relations.alerts import find_alerts
from tertulia.manuscript.relations.balance import unanswered
from tertulia.manuscript.relations.declarations import Declarations
from tertulia.manuscript.relations.patterns import find_encounters, find_patterns
from tertulia.manuscript.relations.timeline import settle_relations
from tertulia.manuscript.revisions.history import History
from tertulia.manuscript.revisions.landmarks import Landmarks
from tertulia.manuscript.revisions.neighbours import landmarks_of_owner, offered_cast
from tertulia.manuscript.second_reading import SecondReader, SecondReading
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.stages import Book, Reading
from tertulia.manuscript.text.reading import Levels, read_manuscript
from tertulia.manuscript.wording import Notice, notice
from tertulia.spanish.folding import fold


def analyze(
    path: str | PathLike[str],
    *,
    cast: str | PathLike[str] | None = None,
    second_reading: bool | SecondReader = False,
    history: bool = False,
) -> Analysis:
    """Find how the characters of a Spanish manuscript treat each other, and where that turns incoherent.

    `path` is a TXT, Markdown, DOCX or EPUB file. `cast` is a cast file; by default `NAME.cast.yaml` beside the
    manuscript, if there is one. Neither is modified. Raises `ContentError` for a manuscript that cannot be analysed
    and `SettingsError` for a cast file that cannot be used.

    With `history`, as in the command, the alerts are kept in the data folder and compared with the last draft's.

    Only with `second_reading` does anything leave the machine: doubtful passages go to the LLM that the environment
    names. A `SecondReader` that is passed again does not send the same passage twice.
    """
    reader = SecondReader() if second_reading is True else second_reading or None
    return Analyser(Path(path), None if cast is None else Path(cast), reader, history=history).run()


class Analyser:
    """Analyses one manuscript as often as asked, redoing only what its files' changes call for."""

    def __init__(self, path: Path, cast: Path | None, reader: SecondReader | None, *, history: bool) -> None:
        self._path, self._cast, self._reader, self._keeps_history = path, cast, reader, history
        self._cast_path = cast or default_cast_path(path)
        self._book: Book | None = None
        self._reading: Reading | None = None

    def run(self) -> Analysis:
        with _without_collecting():
            return self._run()

    def _run(self) -> Analysis:
        path, cast_path = self._path, self._cast_path
        text, levels = read_manuscript(path)
        has_cast = self._cast is not None or cast_path.exists()
        declared = read_cast_file(cast_path) if has_cast else CastFile()
        book, reading = self._stages(text, levels, declared)
        story, editor = reading.story, Declarations(declared, cast_path, reading.story.cast)
        if declared.characters or declared.known_names:
            editor.check_characters(book.vocabulary)
            editor.add_known(book.vocabulary)
        second = SecondReading(self._reader, text, book.chapters) if self._reader else None
        found = reading.dealings(editor.corrections(book.script), second)
        ids, speeches, interactions = found.ids, found.speeches, list(map(copy, found.interactions))
        if not speeches and not interactions:
            raise ContentError(notice("no_dialogue", file=path))

        history = History(path, text, book.landmarks) if self._keeps_history else None
        marks = {entry.key: self._landmarks(entry, book, history) for entry in declared.relations}
        spans = {entry.key: book.landmarks.follow(entry, marks[entry.key]) for entry in declared.relations}
        encounters = find_encounters(interactions)
        patterns = find_patterns(encounters)
        relations = list(editor.relations(ids, book.chapters, spans))
        relations = settle_relations(relations, found.stated, patterns, editor.denied(ids))
        by_id = {key: person for person, key in ids.items()}
        ignored = list(unanswered(interactions, speeches, story, by_id))
        alerts, justifications = find_alerts(encounters, relations, found.events, ignored, by_id)
        editor.mark(text, interactions, alerts, ids)
        characters = _characters(story, ids, speeches, interactions, relations, editor.absent)
        analysis = Analysis(
            path, cast_path, text, book.paragraphs, book.chapters, characters, speeches, interactions, relations,
            patterns, alerts, justifications, _notices(path, speeches) + editor.notices, declared.not_characters, spans,
        )  # fmt: skip
        if second:
            second.revise_alerts(analysis)
            analysis.notices += second.notices
        if not has_cast and (other := offered_cast(path, text)):
            analysis.offered_cast = other
            analysis.notices.append(notice("offer", file=path.name, other=other.name, path=other, cast=cast_path.name))
        if history:
            analysis.since_last_draft = history.compare(analysis.alerts, marks)
        return analysis

    def _stages(self, text: str, levels: Levels, declared: CastFile) -> tuple[Book, Reading]:
        if self._book is None or (self._book.text, self._book.levels) != (text, levels):
            self._book = Book(text, levels, self._book)
        if self._reading is None or not self._reading.is_of(self._book, declared):
            self._reading = None
            self._reading = Reading(self._book, declared, project_id=crc32(to_bytes(self._path.stem)))
        return self._book, self._reading

    def _landmarks(self, entry: DeclaredRelation, book: Book, history: History | None) -> dict[int, str]:
        """Return those of a relation's chapters, in the draft that it was declared for."""
        if (entry.from_chapter, entry.to_chapter) == (None, None):
            return {}
        if known := (history.recall(entry) if history else None) or entry.landmarks:
            return book.landmarks.of_relation(entry) | known
        return (self._owner or book.landmarks).of_relation(entry)

    @cached_property
    def _owner(self) -> Landmarks | None:
        return landmarks_of_owner(self._cast_path, self._path)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """An analysis makes millions of objects that all stay in use, and looking through them took a fifth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _characters(
    story: Story,
    ids: dict[Person, str],
    speeches: list[Speech],
    acts: list[Interaction],
    relations: list[Relation],
    absent: set[Person],
) -> list[Character]:
    """Return those who take part, the most active first. Someone only talked about is left out unless declared."""
    parts = Counter(key for item in acts for key in (item.initiator_id, item.receiver_id))
    parts.update(key for speech in speeches for key in (speech.speaker_id, speech.addressee_id) if key)
    parts.update(key for relation in relations for key in relation.pair)
    cast = story.cast
    people = [person for person in cast.people if parts[ids[person]] or (person.is_declared and person not in absent)]
    listed = set(people)
    doubts = [(a, b) for a, b in dict.fromkeys(cast.doubts) if a is not b and {a, b} <= listed]
    return [
        Character(
            id=ids[person],
            name=person.name,
            aliases=[
                it for it in dict.fromkeys(person.aliases) if it != person.name and fold(it) not in person.refused
            ],
            narrator=person is cast.narrator,
            declared=person.is_declared,
            gender="male" if person.gender == "m" else "female" if person.gender == "f" else None,
            in_text=person not in absent,
            possibly_same_as=[ids[b if a is person else a] for a, b in doubts if person in (a, b)],
        )
        for person in sorted(people, key=lambda person: -parts[ids[person]])
    ]


def _notices(path: Path, speeches: list[Speech]) -> list[Notice]:
    if not speeches:
        return [notice("only_narration", file=path.name)]
    if sum(speech.speaker_id is None for speech in speeches) > len(speeches) / 2:
        return [notice("unknown_speakers", file=path.name)]
    return []
