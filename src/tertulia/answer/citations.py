"""A reply as text and citations, and the events that number them."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tertulia.answer.links import link_to
from tertulia.events import CitationEvent, SourceEvent, TextEvent
from tertulia.records import Passage, Record
from tertulia.reply import Quote, Reply, Source
from tertulia.spanish.sentences import Span

_NEWLINE = "\n"
_CODE_OR_MARKER = re.compile(r"^(`{3,}+).*?^\1$|\\.|\[(?P<index>\d+)\]", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class Cite:
    """A marker, with the record and the exact words that it leads to."""

    record: Record
    score: float = 1.0
    passage: Passage | None = None
    span: Span = (0, 0)
    is_repeat: bool = False
    is_computed: bool = False
    """Whether the record only states the basis of a count."""


Draft: TypeAlias = list[str | Cite]


def word_count(draft: Sequence[str | Cite]) -> int:
    return len("".join(piece if isinstance(piece, str) else " [1]" for piece in draft).split())


def number(draft: Draft, type_of: Callable[[Cite], str], seen: Collection[str], cite: bool) -> tuple[str, list[Source]]:
    """Return the response and its sources, numbered by first mention, one a record.

    `seen` has the records that the visitor has been shown before.
    """
    sources: dict[str, Source] = {}
    response = ""
    for piece in draft:
        if isinstance(piece, str):
            response += piece
        elif cite:
            record = piece.record
            if record.id not in sources:
                sources[record.id] = _source(piece, len(sources) + 1, type_of(piece), record.id not in seen)
            source = sources[record.id]
            if piece.passage and (quote := _quote(piece.passage, piece.span)) not in source.quotes:
                source.quotes.append(quote)
            response += f"{'' if response.endswith(_NEWLINE) else ' '}[{source.index}]"
    return response.strip(), list(sources.values())


def events_of(reply: Reply) -> Iterator[SourceEvent | TextEvent | CitationEvent]:
    """Yield a reply's sources, then its text and markers in order. Brackets in code are text."""
    yield from (SourceEvent(source=source) for source in reply.sources)
    start = 0
    for found in _CODE_OR_MARKER.finditer(reply.response):
        if found["index"]:
            yield TextEvent(text=reply.response[start : found.start()])
            source = reply.sources[int(found["index"]) - 1]
            yield CitationEvent(index=source.index, source_id=source.id)
            start = found.end()
    if start < len(reply.response):
        yield TextEvent(text=reply.response[start:])


def _quote(passage: Passage, span: Span) -> Quote:
    start, end = span
    return Quote(passage=passage.text, start=start, end=end, page=passage.page, text=passage.text[start:end])


def _source(cite: Cite, index: int, source_type: str, is_new: bool) -> Source:
    record, passage = cite.record, cite.passage
    return Source(
        index=index,
        id=record.id,
        title=record.title,
        url=link_to(record, passage, cite.span),
        date=record.date,
        type=source_type,
        score=round(cite.score, 2),
        kind="computed" if cite.is_computed else "record",
        is_new=is_new and not cite.is_repeat,
        image=record.image,
        price=record.price,
        availability=record.availability,
        context=record.context or (" › ".join(passage.headings) if passage else None) or None,
        fields={**record.fields, **record.private},
    )
