"""A reply as text and citations, and the events that number them."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tertulia.answer.links import link_to
from tertulia.core.events import CitationEvent, Event, SourceEvent, TextEvent
from tertulia.core.records import Passage, Record
from tertulia.core.reply import Quote, Source
from tertulia.spanish.sentences import Span

_NEWLINE = "\n"
_CODE_OR_MARKER = re.compile(r"^(`{3,}+).*?^\1$|\\.|`[^`\n]+`|\[(?P<index>[0-9]{1,3})\]", re.MULTILINE | re.DOTALL)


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


def cited_ids(draft: Draft) -> list[str]:
    return [piece.record.id for piece in draft if isinstance(piece, Cite)]


def number(draft: Draft, type_of: Callable[[Cite], str], seen: Collection[str], cite: bool) -> tuple[str, list[Source]]:
    """Return the response and its sources, numbered by first mention, one a record.

    `seen` has the records that the visitor has been shown before.
    """
    sources: dict[str, Source] = {}
    response, marked = "", set[int]()
    for piece in draft:
        if isinstance(piece, str):
            response += piece
            marked = set() if piece else marked
        elif cite:
            record = piece.record
            if record.id not in sources:
                sources[record.id] = _source(piece, len(sources) + 1, type_of(piece), record.id not in seen)
            source = sources[record.id]
            if piece.passage and (quote := _quote(record, piece.passage, piece.span)) not in source.quotes:
                source.quotes.append(quote)
            if source.index not in marked:
                marked.add(source.index)
                response += f"{'' if response.endswith(_NEWLINE) else ' '}[{source.index}]"
    return response.strip(), list(sources.values())


class Outbox:
    """Turns a response that only grows into events, each sent once."""

    def __init__(self, send: Callable[[list[Event]], None]) -> None:
        self._send = send
        self._characters = self._sources = 0

    @property
    def has_sent_text(self) -> bool:
        return self._characters > 0

    def send(self, *events: Event) -> None:
        self._send([*events])

    def catch_up(self, response: str, sources: Sequence[Source], *closing: Event) -> None:
        """Send the new sources, then the new text and markers in order. Brackets in code are text."""
        events: list[Event] = [SourceEvent(source=source) for source in sources[self._sources :]]
        start = self._characters
        for found in _CODE_OR_MARKER.finditer(response, start):
            if 0 < (index := int(found["index"] or 0)) <= len(sources):
                events += [TextEvent(text=response[start : found.start()])] * (start < found.start())
                events.append(CitationEvent(index=index, source_id=sources[index - 1].id))
                start = found.end()
        events += [TextEvent(text=response[start:])] * (start < len(response))
        self._characters, self._sources = len(response), len(sources)
        self._send([*events, *closing])


def _quote(record: Record, passage: Passage, span: Span) -> Quote:
    (start, end), url = span, link_to(record, passage, span)
    return Quote(passage=passage.text, start=start, end=end, page=passage.page, text=passage.text[start:end], url=url)


def _source(cite: Cite, index: int, source_type: str, is_new: bool) -> Source:
    record, passage = cite.record, cite.passage
    return Source(
        index=index,
        id=record.id,
        title=record.title,
        url=record.url if cite.is_computed else link_to(record, passage, cite.span),
        date=record.date,
        type=source_type,
        score=round(cite.score, 2),
        kind="computed" if cite.is_computed else "record",
        is_new=is_new and not cite.is_repeat,
        image=record.image,
        price=record.price,
        availability=record.availability,
        context=record.context or (" › ".join(passage.headings) if passage else None) or None,
        fields={**record.own_fields, **record.private},
    )
