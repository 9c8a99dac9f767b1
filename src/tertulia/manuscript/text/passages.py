"""Passages of the manuscript: what surrounds a quotation, and where some words are."""

import re
import unicodedata
from bisect import bisect_right

from tertulia.manuscript.findings import Analysis, Quote
from tertulia.manuscript.text.structure import Chapter

_WRAPPED_LINE = re.compile(r"(?<![\n.?!…:»”])\n(?!\n)|(?<!\n)\n(?=[a-zñáéíóú])")


def chapter_at(chapters: list[Chapter], position: int) -> Chapter:
    return chapters[max(bisect_right(chapters, position, key=lambda chapter: chapter.start_char) - 1, 0)]


def surroundings(analysis: Analysis, quote: Quote, reach: int) -> tuple[str, str, str]:
    """Return what precedes a quotation in its chapter, the quotation and what follows, tidied for reading."""
    text, chapter = analysis.text, chapter_at(analysis.chapters, quote.start_char)
    opening, closing = chapter.start_char * (chapter.start_char <= quote.start_char), chapter.end_char
    first, last = max(quote.start_char - reach, opening), min(quote.end_char + reach, closing)
    before, after = text[first : quote.start_char], text[quote.end_char : last]
    if first > opening:
        before = before.partition("\n\n")[2] if "\n\n" in before[: -reach // 4] else "…" + before.partition(" ")[2]
    if last < closing:
        after = after.rpartition("\n\n")[0] if "\n\n" in after[reach // 4 :] else after.rpartition(" ")[0] + "…"
    return _tidy(before).lstrip(), _tidy(quote.text), _tidy(after).rstrip()


def _tidy(text: str) -> str:
    """Undo hard wrapping, and drop Markdown's heading marks and runs of blank lines."""
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^#{1,6} ", "", _WRAPPED_LINE.sub(" ", text)))


def locate(words: str, text: str, chapters: list[Chapter], start: int, end: int) -> Quote | None:
    """Find the same whole words in the same order within a stretch, whatever the case, spacing and punctuation."""
    for form in ("NFC", "NFD"):
        wanted = re.findall(r"(?:[^\W_]|[\u0300-\u036f])+", unicodedata.normalize(form, words))
        pattern = re.compile(r"(?<![^\W_])" + r"[\W_]+".join(wanted) + r"(?![^\W_])", re.IGNORECASE)
        if wanted and (found := pattern.search(text, start, end)):
            return Quote(found[0], chapter_at(chapters, found.start()).number, *found.span())
    return None
