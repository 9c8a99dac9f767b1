"""Put a question that names no column to one record: to its description, and to its columns as lines of text."""

from dataclasses import dataclass, replace

from tertulia.core.records import Collection, Column, Record, Value
from tertulia.models.encoders import Text
from tertulia.search.library import Library
from tertulia.search.units import units
from tertulia.spanish.sentences import sentences
from tertulia.tools.evidence import Excerpt
from tertulia.tools.records import whole_description

_DESCRIPTION_ANSWERS, _COLUMN_ANSWERS = -2.0, 1.0
"""The reader's logit from which each is taken to answer. A wrong column misleads more than a description does."""
_MOST_UNITS, _MOST_LINES, _LONGEST_VALUE = 3, 16, 80


@dataclass(frozen=True, slots=True)
class Finding:
    """Where a record answers: in a sentence of its description, or else in a column."""

    logit: float
    excerpt: Excerpt | None = None
    column: str | None = None


def answer_in(record: Record, collection: Collection, question: str, library: Library) -> Finding | None:
    """Return what the reader takes for the answer, if anything. It reads public values only."""
    if not question or not library.models:
        return None
    description, lines = whole_description(record), _lines(record, collection)
    spans = [it.span for it in units(description.passage)][:_MOST_UNITS] if description else []
    bodies = [*(record.summary[slice(*it)] for it in spans), *["\n".join(lines.values())] * bool(lines)]
    verdicts = library.models.read(f"{question}?", [Text(f"{record.title}.", it) for it in bodies])
    bars = [*[_DESCRIPTION_ANSWERS] * len(spans), _COLUMN_ANSWERS]
    answering = [it for it, bar in zip(verdicts, bars, strict=False) if it.answers >= bar]
    if not (best := max(answering, key=lambda it: it.answers, default=None)):
        return None
    place, (first, end) = verdicts.index(best), best.answer
    if not description or place == len(spans):
        return Finding(best.answers, column=list(lines)[bodies[place].count("\n", 0, end)])
    start = spans[place][0]
    held = [it for it in sentences(record.summary, *spans[place]) if it[0] < start + end and start + first < it[1]]
    return Finding(best.answers, replace(description, span=(held[0][0], held[-1][1]) if held else spans[place]))


def _lines(record: Record, collection: Collection) -> dict[str, str]:
    telling = [it for it in collection.columns if it.name in record.fields and not _says_nothing(it)]
    values = {it.name: (it, _written(record.fields[it.name], it)) for it in telling}
    lines = [
        (name, f"{column.label}: {value}")
        for name, (column, value) in values.items()
        if len(value) <= _LONGEST_VALUE and value != record.summary
    ]
    return dict(lines[:_MOST_LINES])


def _says_nothing(column: Column) -> bool:
    """A question about the price never gets this far."""
    return column.meaning in ("title", "image", "url", "id") or column.concept == "price"


def _written(value: Value, column: Column) -> str:
    if isinstance(value, bool):
        return "sí" if value else "no"
    text = ", ".join(map(str, value)) if isinstance(value, list) else f"{value} {column.unit or ''}"
    return " ".join(text.split())
