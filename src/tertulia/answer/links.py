"""Links that land on the quote."""

from urllib.parse import quote

from tertulia.records import DOCUMENTS, Passage, Record
from tertulia.spanish.sentences import Span

_WORDS_AT_EACH_END = 4


def link_to(record: Record, passage: Passage | None, span: Span) -> str | None:
    """Return the record's address, with the page or a text fragment where there is a quote."""
    if not record.url or not passage or record.collection != DOCUMENTS:
        return record.url
    if passage.page:
        return f"{record.url.partition('#')[0]}#page={passage.page}"
    # Each end of a fragment must lie within one block of the page, so the first block of the quote will do.
    words = passage.text[span[0] : span[1]].strip().partition("\n")[0].split()
    ends = [words[:_WORDS_AT_EACH_END], words[-_WORDS_AT_EACH_END:]] if len(words) > 2 * _WORDS_AT_EACH_END else [words]
    fragment = ",".join(quote(" ".join(end), safe="").replace("-", "%2D") for end in ends)
    return f"{record.url}{'' if '#' in record.url else '#'}:~:text={fragment}"
