"""The last step of every many-document format: the posts of a feed or an export become records, or stay out."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from tertulia.content.documents.blocks import collapse
from tertulia.content.documents.dates import When, parse_date
from tertulia.content.documents.html import html_prose, html_text
from tertulia.content.documents.publication import schedule, split_private
from tertulia.content.reading import Document, Notice, Reading
from tertulia.core.errors import ContentError
from tertulia.core.records import Record, Value

_LONGEST_SUMMARY = 500
_TITLE_WORDS = 8


@dataclass(slots=True)
class Entry:
    """A post as its file gives it. `content` and `summary` are HTML."""

    key: str
    title: str
    url: str | None
    date: str
    content: str
    summary: str
    tags: list[str] = field(default_factory=list)
    author: str = ""
    image: str | None = None
    withheld: str | None = None
    """Why it is not public."""
    due: datetime | None = None
    """When it becomes public, where that is known better than `date` tells."""


def add_entries(reading: Reading, entries: Iterable[Entry], now: datetime) -> Reading:
    """Add the public entries to `reading`, each under an id of its own. One that is broken is reported."""
    documents: dict[str, Document] = {}
    for entry in entries:
        label = entry.title or entry.url or entry.key
        when = parse_date(entry.date, now.tzinfo)
        due = entry.due or (when.start if when else now)
        if entry.withheld:
            reading.notices.append(Notice("info", f'"{label}" is left out: {entry.withheld}.'))
        elif due > now:
            schedule(reading, due, label)
        else:
            if when is None and entry.date.strip():
                message = f'"{label}": "{collapse(entry.date)[:60]}" is not a date. Write it as YYYY-MM-DD.'
                reading.notices.append(Notice("warning", message))
            try:
                _keep(documents, _document(entry, when), entry.key)
            except ContentError as error:
                reading.notices.append(Notice("warning", f'"{label}" is left out: {error}'))
    reading.documents = list(documents.values())
    if not reading.documents and not reading.notices:
        reading.notices.append(Notice("warning", "it has no posts. Export it again, or exclude the file."))
    return reading


def _keep(documents: dict[str, Document], document: Document, key: str) -> None:
    """Entries that share an address are told apart by their own key, title or order. A repeat is dropped."""
    record = document.record
    if not record.title:
        return
    for candidate in filter(None, (record.id, key, f"{record.id} {record.title}", f"{record.id} {len(documents)}")):
        twin = documents.setdefault(candidate, document)
        if twin is document:
            record.id = candidate
        if (twin.record.title, twin.blocks) == (record.title, document.blocks):
            return


def _document(entry: Entry, when: When | None) -> Document:
    prose = html_prose(entry.content)
    summary = html_text(entry.summary) if prose.blocks else ""
    if not prose.blocks:
        prose = html_prose(entry.summary)
    blocks = prose.blocks
    title = entry.title or " ".join(blocks[0].text.split()[:_TITLE_WORDS] if blocks else ())
    if blocks and blocks[0].kind == "heading" and blocks[0].text == title:
        blocks = blocks[1:]
    tags = list(dict.fromkeys(filter(None, map(collapse, entry.tags))))
    values: dict[str, Value] = {"author": collapse(entry.author), "date": when.iso if when else "", "tags": [*tags]}
    fields, private = split_private({key: value for key, value in values.items() if value})
    record = Record(
        id=entry.url or entry.key or f"{title} {entry.date.strip()}",
        title=title,
        url=entry.url,
        date=when.iso if when else None,
        period=when.period if when else None,
        summary=summary if len(summary) <= _LONGEST_SUMMARY else "",
        tags=tags,
        image=entry.image,
        fields=fields,
        private=private,
    )
    return Document(record, blocks, list(dict.fromkeys(prose.links)))
