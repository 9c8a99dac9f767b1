"""One analysis, from the file to the findings."""

import re
from collections import Counter
from os import PathLike
from pathlib import Path
from zlib import crc32

from tertulia.core.errors import ContentError
from tertulia.core.text import to_bytes
from tertulia.manuscript.cast.cast_file import CastFile, default_cast_path, read_cast_file
from tertulia.manuscript.cast.people import Cast, Person, find_cast
from tertulia.manuscript.findings import Analysis, Character, Interaction, Relation, Speech
from tertulia.manuscript.relations.alerts import find_alerts
from tertulia.manuscript.relations.balance import unanswered
from tertulia.manuscript.relations.declarations import Declarations
from tertulia.manuscript.relations.interactions import find_interactions
from tertulia.manuscript.relations.patterns import find_encounters, find_patterns
from tertulia.manuscript.relations.statements import find_statements
from tertulia.manuscript.relations.timeline import settle_relations
from tertulia.manuscript.second_reading import SecondReader, SecondReading
from tertulia.manuscript.speech.dialogue import read_script
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.rereading import attribute
from tertulia.manuscript.text.reading import read_manuscript
from tertulia.manuscript.text.structure import find_structure
from tertulia.manuscript.wording import Notice, notice
from tertulia.spanish.folding import fold


def analyze(
    path: str | PathLike[str], *, cast: str | PathLike[str] | None = None, second_reading: bool | SecondReader = False
) -> Analysis:
    """Find how the characters of a Spanish manuscript treat each other, and where that turns incoherent.

    `path` is a TXT, Markdown, DOCX or EPUB file. `cast` is a cast file; by default `NAME.cast.yaml` beside the
    manuscript, if there is one. Neither is modified. Raises `ContentError` for a manuscript that cannot be analysed
    and `SettingsError` for a cast file that cannot be used.

    Only with `second_reading` does anything leave the machine: doubtful passages go to the LLM that the environment
    names. A `SecondReader` that is passed again does not send the same passage twice.
    """
    path = Path(path)
    reader = SecondReader() if second_reading is True else second_reading
    text, levels = read_manuscript(path)
    cast_path = default_cast_path(path) if cast is None else Path(cast)
    declared = read_cast_file(cast_path) if cast is not None or cast_path.exists() else CastFile()

    chapters, paragraphs = find_structure(text, levels)
    script = read_script(text, paragraphs)
    people = find_cast(script, declared)
    editor = Declarations(declared, cast_path, people)
    editor.check_characters(text)
    story, turns = attribute(script, people, editor.corrections(script))
    second = SecondReading(reader, text, chapters) if reader else None
    if second:
        second.revise_turns(turns, people)
    ids = _identify(people)
    by_id = {key: person for person, key in ids.items()}

    speeches, interactions = find_interactions(story, turns, ids, project_id=crc32(to_bytes(path.stem)))
    if not speeches and not interactions:
        raise ContentError(notice("no_dialogue", file=path))
    encounters = find_encounters(interactions)
    patterns = find_patterns(encounters)
    stated, events = find_statements(story, turns, ids)
    relations = settle_relations(list(editor.relations(ids, chapters)), stated, patterns, editor.denied(ids))
    ignored = list(unanswered(interactions, speeches, story, by_id))
    alerts, justifications = find_alerts(encounters, relations, events, ignored, by_id)
    editor.mark(text, interactions, alerts, ids)

    characters = _characters(story, ids, speeches, interactions, relations, editor.absent)
    notices = _notices(path, speeches) + editor.notices
    analysis = Analysis(
        path, cast_path, text, paragraphs, chapters, characters, speeches, interactions, relations, patterns, alerts,
        justifications, notices, declared.not_characters,
    )  # fmt: skip
    if second:
        second.revise_alerts(analysis)
        analysis.notices += second.notices
    return analysis


def _identify(cast: Cast) -> dict[Person, str]:
    ids, taken = dict[Person, str](), Counter[str]()
    for person in cast.people:
        slug = "-".join(re.findall(r"[^\W_]+", fold(person.name))) or "personaje"
        taken[slug] += 1
        ids[person] = slug if taken[slug] == 1 else f"{slug}_{taken[slug]}"
    return ids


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
