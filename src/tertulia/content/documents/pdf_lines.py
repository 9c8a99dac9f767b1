"""What is taken from a PDF's page. Distances are in points, from its bottom left corner."""

from dataclasses import dataclass
from typing import NamedTuple

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""


class Word(NamedTuple):
    text: str
    left: float
    right: float


@dataclass(frozen=True, slots=True)
class Line:
    """A line of text."""

    text: str
    page: int
    left: float
    right: float
    baseline: float
    height: float
    """How far up the page it is, from 0 to 1."""
    size: float
    is_bold: bool
    is_monospaced: bool
    words: tuple[Word, ...] = ()
    """Each with its place, unless the line plainly has no gap in it."""
    cells: tuple[str, ...] = ()
    """Given when the line stands for a whole row of a table."""
    headers: tuple[str, ...] = ()


class Page(NamedTuple):
    lines: list[Line]
    """In the order that they are stored, which is usually that of reading."""
    rules: list[Box]
    """The straight lines that are drawn on it, and the sides of its boxes."""
    width: float
