"""Read the labels in `labels/` against the novels that they were made on."""

import argparse
import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from zlib import crc32

import numpy as np

import tertulia.manuscript
from tertulia.manuscript.cast.cast_file import CastFile
from tertulia.manuscript.cast.people import Cast, Person
from tertulia.manuscript.findings import Tone
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.presence import Array
from tertulia.manuscript.speech.speakers import TurnReader
from tertulia.manuscript.stages import Book
from tertulia.manuscript.text.tokens import Turn

HERE = Path(__file__).parent
DATA = Path(tertulia.manuscript.__file__).parent / "data"
FOLDS = 4


@dataclass(frozen=True)
class Label:
    doer: str
    """Empty for a verb that is nothing done to anybody, or a paragraph that is no speech."""
    receivers: list[str]
    """Any of them is right."""
    tones: list[Tone]


@dataclass
class Novel:
    author: str
    book: Book
    story: Story
    reader: TurnReader
    names: dict[Person, str] = field(default_factory=dict)
    """What the labels call each person that the analysis finds."""
    turns: dict[Turn, Label] = field(default_factory=dict)
    verbs: dict[int, Label] = field(default_factory=dict)
    """By the verb's offset."""

    def is_among(self, person: Person | None, labels: list[str]) -> bool:
        name = self.names.get(person, "UNNAMED") if person else "UNNAMED"
        return name in labels or "GROUP" in labels

    def is_between_characters(self, label: Label) -> bool:
        return all(set(side) - {"", "?", "UNNAMED", "GROUP", "SELF"} for side in ([label.doer], label.receivers))


def arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("novels", type=Path, help="a folder with NAME.txt for each labels/NAME.tsv")
    parser.add_argument("--judge", action="store_true", help="leave authors out in turn, print figures, save nothing")
    return parser.parse_args()


def read_novels(folder: Path) -> list[Novel]:
    return [_read(path, folder / f"{path.stem}.txt") for path in sorted(HERE.glob("labels/*.tsv"))]


def folds(novels: list[Novel]) -> Iterator[tuple[list[Novel], list[Novel]]]:
    """Yield novels to fit on and novels to judge on, with no author in both."""
    authors = sorted({novel.author for novel in novels})
    for left_out in (authors[fold::FOLDS] for fold in range(FOLDS)):
        yield [it for it in novels if it.author not in left_out], [it for it in novels if it.author in left_out]


def save_weights(model: str, rows: Mapping[str, Array]) -> None:
    lines = (f"{json.dumps(name)}: {json.dumps(np.round(row, 2).tolist())}" for name, row in sorted(rows.items()))
    (DATA / "weights" / f"{model}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def read_text(author: str, text: str) -> Novel:
    book = Book(text, {})
    story, habits = book.story(CastFile())
    novel = Novel(author, book, story, TurnReader(story, habits))
    novel.reader.read({})
    return novel


def _read(labels: Path, source: Path) -> Novel:
    (author, checksum), *rows = (line.split("\t") for line in labels.read_text(encoding="utf-8").splitlines())
    text = source.read_text(encoding="utf-8")
    letters = [offset for offset, letter in enumerate(text) if letter.isalpha()]
    if crc32("".join(filter(str.isalpha, text)).encode()) != int(checksum):
        sys.exit(f"{source} is not the text that {labels.name} labels. See the README for its edition.")
    novel = read_text(author, text)
    by_paragraph = {turn.paragraph: turn for turn in reversed(novel.book.script.turns)}
    for kind, *cells in rows:
        if kind == "person":
            for name in cells:
                # A description that the analysis takes for somebody with a name does not make them this person.
                person = _find(name, novel.story.cast)
                if person and (person.is_role or name[0].isupper() or name == cells[0]):
                    novel.names.setdefault(person, cells[0])
            continue
        place, doer, receivers, tones, *_ = *cells, "", "", ""
        offset, label = letters[int(place)], Label(doer, receivers.split("|"), list(map(Tone, tones.split())))
        if kind == "verb":
            novel.verbs[offset] = label
        elif turn := next((it for at, it in by_paragraph.items() if at.start <= offset < at.end), None):
            novel.turns[turn] = label
    return novel


def _find(name: str, cast: Cast) -> Person | None:
    return cast.narrator if name == "NARRATOR" else cast.find(name)
