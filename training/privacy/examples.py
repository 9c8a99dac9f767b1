"""Read the labelled columns and notes as Tertulia reads a file."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

import yaml

from tertulia.content.documents.text import read
from tertulia.content.reading import Document, Origin
from tertulia.content.tables.columns.roles import assign_roles
from tertulia.content.tables.columns.series import Series
from tertulia.content.tables.grid import Grid
from tertulia.content.voices import SENTENCE_BREAK
from tertulia.core.datafiles import phrases
from tertulia.core.settings import TableSettings
from training.reading.sites import read_sites

FOLDER = Path(__file__).parent
_GOODS = {"Producto": ["Alfa", "Bravo", "Delta", "Eco"], "Precio": ["12000", "18500", "95000", "4700"]}
_TITLED = ("private", "public", "either")
_NONSENSE = 150
_PAGES_A_TONE, _TURNS_A_PAGE = 30, 5


@dataclass(frozen=True)
class Column:
    header: str
    cells: tuple[str, ...]
    is_public: bool

    def rows(self) -> list[tuple[str, ...]]:
        return [(*_GOODS, self.header), *zip(*_GOODS.values(), self.cells, strict=True)]

    def capitalised(self) -> "Column":
        return replace(self, cells=tuple(cell[:1].upper() + cell[1:] for cell in self.cells))

    def table(self) -> list[Series]:
        """Return it as the last column of a price list."""
        grid = Grid({**_GOODS, self.header or "?": list(self.cells)}, list(range(len(self.cells))))
        return assign_roles(grid, TableSettings())[0]


@dataclass(frozen=True)
class Note:
    text: str
    is_public: bool

    def document(self) -> Document:
        return read(self.text.encode(), Origin("0.txt", datetime.now(UTC))).documents[0]

    def sentences(self) -> list["Note"]:
        return [replace(self, text=it) for line in self.text.splitlines() for it in SENTENCE_BREAK.split(line)]


def columns(share: str, kind: str = "columns") -> list[Column]:
    """A line has headers parted by `;`, and then four cells that any of them may have, each after a `|`."""
    found = []
    for text, is_public in _files(share, kind):
        for line in text.splitlines():
            headers, *cells = (part.strip() for part in line.split("|"))
            found += [Column(header, tuple(cells), is_public) for header in headers.split("; ")]
    return found


def headers() -> list[Column]:
    """Return the columns of which only the header is given."""
    lines = ((line, is_public) for text, is_public in _files("data", "headers") for line in text.splitlines())
    return [Column(header, ("",) * 4, is_public) for line, is_public in lines for header in phrases(line)]


def values() -> list[Column]:
    """Return columns with no header, each with a few values from one line of a list."""
    chance, found = random.Random(0), []
    for text, is_public in _files("data", "cells"):
        for listed in map(phrases, text.splitlines()):
            found += [Column("", (cell, cell, *chance.sample(listed, 2)), is_public) for cell in listed]
    return found


def nonsense() -> list[Column]:
    """Return columns that say nothing, which must be held back."""
    chance = random.Random(0)

    def word() -> str:
        return "".join(chance.choice("bcdfglmnprstvz") + chance.choice("aeiou") for _ in range(chance.randint(3, 4)))

    flags = ("sí", "no", "sí", "no")
    return [Column(word(), tuple(word() for _ in flags) if at % 3 else flags, False) for at in range(_NONSENSE)]


def notes(share: str) -> list[Note]:
    """A line is a note, and `¶` is a line break in it."""
    lines = ((line, is_public) for text, is_public in _files(share, "notes") for line in text.splitlines())
    return [Note(line.replace(" ¶ ", "\n"), is_public) for line, is_public in lines]


def remarks() -> list[Note]:
    """A line is a cell of several words."""
    return [Note(line, is_public) for text, is_public in _files("data", "remarks") for line in text.splitlines()]


def phrases_elsewhere() -> list[Note]:
    """Return what else such a cell might say: the columns' cells, and the sentences of notes and of product sheets."""
    sites = [it for it in read_sites() if it.share != "held-out" and it.family == "sheets"]
    pages = (page.split("---\n")[-1] for site in sites for page in site.pages.values())
    sheets = [Note(re.sub(r"(?m)^- .*?: ", "", page), True) for page in pages]
    found = [Note(cell, it.is_public) for it in [*columns("data"), *values()] for cell in it.cells]
    found += [sentence for note in notes("data") + sheets for sentence in note.sentences()]
    return [it for it in dict.fromkeys(found) if " " in it.text]


def _files(share: str, kind: str) -> Iterator[tuple[str, bool]]:
    for file in sorted((FOLDER / share).glob(f"*-{kind}*.txt")):
        yield file.read_text(encoding="utf-8"), file.name.startswith("public")


def published() -> Iterator[Note]:
    """Yield the pages that other models learn from, whole and by the paragraph, and pieces of dialogue."""
    for site in read_sites():
        for title, page in site.pages.items() if site.share != "held-out" else ():
            body = re.sub(r"(?s)```.*?```", "", page.partition("\n---\n")[2])
            yield Note(f"# {title}\n{body}", True)
            yield from (Note(it, True) for it in re.split(r"\n\s*\n", body) if len(it.split()) > 12)
    for file in sorted(FOLDER.parent.glob("claims/answers/*.yaml")):
        for case in yaml.safe_load(file.read_text(encoding="utf-8")):
            grounds = (it for it in case["grounds"] if "text" in it)
            yield from (Note(f"# {it['title']}\n\n{it['text']}", True) for it in grounds)
    chance = random.Random(0)
    for file in sorted(FOLDER.parent.glob("manuscripts/written/*.txt")):
        turns = file.read_text(encoding="utf-8").splitlines()
        for start in chance.sample(range(len(turns)), _PAGES_A_TONE):
            yield Note("\n".join(turns[start : start + _TURNS_A_PAGE]), True)


def titles(kind: str) -> list[str]:
    return phrases((FOLDER / f"data/{kind}-titles.txt").read_text(encoding="utf-8"))


def varied(written: list[Note], rounds: int) -> Iterator[Note]:
    """Yield notes as files have them: joined to others of their kind, and under a title that may say nothing."""
    chance = random.Random(0)
    listed = {kind: titles(kind) for kind in _TITLED}
    alike = {kind: [it.text for it in written if it.is_public == kind] for kind in (False, True)}
    for note in written * rounds:
        texts = [note.text, *chance.sample(alike[note.is_public], chance.choice((0, 0, 1, 2, 4)))]
        title = chance.choice(listed[chance.choice(("either", "public" if note.is_public else "private"))])
        yield Note("\n\n".join([f"# {title}", *texts]), note.is_public)
