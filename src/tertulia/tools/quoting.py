"""Read a document in order: how it opens, and what follows the last quotation."""

from collections.abc import Iterator

from tertulia.core.records import Record
from tertulia.search.library import Library
from tertulia.search.units import entries, mark_of, offset_of, parts_in, units
from tertulia.spanish.folding import fold
from tertulia.spanish.sentences import sentences
from tertulia.tools.evidence import Excerpt

_OPENING_WORDS = 45
_MOST_PASSAGES = 400


def opening(record: Record, library: Library, heading: str | None = None) -> Excerpt | None:
    """Return how a document sums itself up or begins, or how its section `heading` begins."""
    passages = [it for it in library.index.passages_of(record.id, _MOST_PASSAGES if heading else 4) if it.passage.parts]
    if heading:
        passages = [it for it in passages if fold(heading) in map(fold, it.passage.headings)]
    # A summary of a few words is a subtitle, and the first paragraph says more.
    telling = (it for it in passages if heading or len(it.passage.text.split()) >= 12)
    if (stored := next(telling, None) or next(iter(passages), None)) is None:
        return None
    passage, parts = stored.passage, stored.passage.parts
    if not heading and len(parts) > 1 and parts[1].kind == "paragraph" and _is_a_caption(passage.text[: parts[0].end]):
        parts = parts[1:]
    start, end = parts[0].start, 0
    for part in parts:
        spans = sentences(passage.text, part.start, part.end) if part.kind == "paragraph" else [(part.start, part.end)]
        for _, following in spans:
            is_introduced = passage.text[:end].endswith(":")
            if end and not is_introduced and len(passage.text[start:following].split()) > _OPENING_WORDS:
                return Excerpt(record, passage, (start, end), 1.0)
            end = following
    return Excerpt(record, passage, (start, end), 1.0)


def _is_a_caption(text: str) -> bool:
    """Whether a first line is a greeting or a subtitle, which says nothing of the document."""
    return len(text.split()) < 5 and not text.endswith(":")


def continuation(record: Record, library: Library, after: str) -> Excerpt | None:
    """Return the unit that follows the quotation whose `ending` is `after`."""
    return next(_unread(record, library, after), None)


def example(record: Record, library: Library, after: str) -> Excerpt | None:
    """Return the next code block, with the words that introduce it, or the next sentences that give an example."""
    for excerpt in _unread(record, library, after):
        has_code = any(part.kind == "code" for part in parts_in(excerpt.passage, excerpt.span))
        if has_code or "por ejemplo" in fold(excerpt.text):
            return excerpt
    return None


def listed_item(record: Record, library: Library, read_to: str, place: int) -> Excerpt | None:
    """Return an item of the list that was quoted up to `read_to`. `place` counts from 1, and -1 is the last."""
    for stored in library.index.passages_of(record.id, _MOST_PASSAGES):
        passage = stored.passage
        if (offset := offset_of(read_to, passage)) is None:
            continue
        begun = [unit for unit in units(passage) if unit.kind == "list" and unit.span[0] < offset]
        items = entries(passage, begun[-1].span) if begun else []
        if 0 < abs(place) <= len(items):
            return Excerpt(record, passage, items[place - 1 if place > 0 else place], 1.0)
    return None


def _unread(record: Record, library: Library, after: str) -> Iterator[Excerpt]:
    """Yield the units past the point whose `ending` is `after`, or else past the document's opening."""
    passages = [it.passage for it in library.index.passages_of(record.id, _MOST_PASSAGES)]
    if all(offset_of(after, it) is None for it in passages):
        if not (first := opening(record, library)):
            return
        after = ending(first)
    place, read = next((at, read) for at, it in enumerate(passages) if (read := offset_of(after, it)) is not None)
    for passage in passages[place:]:
        for start, end in (unit.span for unit in units(passage) if not unit.whole and unit.span[1] > read):
            rest = passage.text[max(start, read) : end].lstrip()
            yield Excerpt(record, passage, (end - len(rest), end), 1.0)
        read = 0


def ending(excerpt: Excerpt) -> str:
    return mark_of(excerpt.passage, excerpt.span[1])
