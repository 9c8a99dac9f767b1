"""Links that land on the quote."""

from urllib.parse import quote

from tertulia.core.records import DOCUMENTS, Passage, Record
from tertulia.spanish.sentences import Span

_WORDS_AT_EACH_END = 4


def link_to(record: Record, passage: Passage | None, span: Span) -> str | None:
    """Return the record's address, with the page or a text fragment where there is a quote."""
    if not record.url or not passage or record.collection != DOCUMENTS:
        return record.url
    if passage.page:
        return f"{record.url.partition('#')[0]}#page={passage.page}"
    # Each end of a fragment must lie within one block of the page.
    lines = [line.split() for line in passage.text[span[0] : span[1]].splitlines() if line.strip()] or [[]]
    is_short = len(lines) == 1 and len(lines[0]) <= 2 * _WORDS_AT_EACH_END
    ends = lines if is_short else [lines[0][:_WORDS_AT_EACH_END], lines[-1][-_WORDS_AT_EACH_END:]]
    fragment = ",".join(quote(" ".join(end), safe="").replace("-", "%2D") for end in ends)
    return f"{record.url}{'' if '#' in record.url else '#'}:~:text={fragment}"
