"""Styled text, a photo and choices, as the fewest messages that a service takes."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple

from pydantic import BaseModel

from tertulia.server.channels.formatting import Span
from tertulia.server.channels.wording import WORDING

_PIECE = re.compile(r"\n|[^\n]{1,400}(?:(?<= )|(?=\n)|\Z)|[^\n]{1,400}")
"""A line end, or some words of a line."""
_MOST_STYLED = 90
"""Telegram keeps 100 styles in a message."""


class Choice(NamedTuple):
    """A button. Its `id` comes back when it is pressed."""

    id: str
    label: str


class Part(BaseModel, frozen=True):
    """One message."""

    spans: list[Span] = []
    photo: str | None = None
    choices: list[Choice] = []
    template: tuple[str, str] | None = None
    """The name and the language of the WhatsApp template that carries it."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True, slots=True)
class Shape:
    """What a service takes. Lengths are in UTF-16 units, of what `written` gives."""

    written: Callable[[Span], str]
    has_links: bool
    longest_text: int
    longest_caption: int
    longest_with_choices: int
    has_room_for_a_photo: Callable[[Sequence[Choice]], bool]
    window_seconds: int | None = None
    """For how long after a customer's message it takes free text."""

    def size(self, spans: Sequence[Span]) -> int:
        return length("".join(map(self.written, spans)))


def length(text: str) -> int:
    return len(text.encode("utf-16-le", errors="replace")) // 2


def shortened(text: str, longest: int) -> str:
    if length(text) <= longest:
        return text
    return text.encode("utf-16-le")[: 2 * (longest - 1)].decode("utf-16-le", errors="ignore").rstrip() + "…"


def laid_out(
    spans: Sequence[Span], shape: Shape, photo: str | None = None, choices: Sequence[Choice] = ()
) -> list[Part]:
    pages = [page for it in _pages(spans, shape) if (page := _trimmed(it))]
    if choices and (not pages or shape.size(pages[-1]) > shape.longest_with_choices):
        pages.append([Span(WORDING["choose"])])
    parts = [Part(spans=page, choices=[*choices] if page is pages[-1] else []) for page in pages]
    if not photo or not parts:
        return parts
    first = parts[0]
    if shape.size(first.spans) <= shape.longest_caption and shape.has_room_for_a_photo(first.choices):
        return [first.model_copy(update={"photo": photo}), *parts[1:]]
    return [Part(photo=photo), *parts]


def _pages(spans: Sequence[Span], shape: Shape) -> Iterator[list[Span]]:
    """Break at the end of a line, or else between words."""
    pieces = [span._replace(text=text) for span in spans for text in _PIECE.findall(span.text)]
    sizes = [0, *accumulate(shape.size([it]) for it in pieces)]
    styles = [0, *accumulate(int(bool(it.style or it.link)) for it in pieces)]
    start = 0
    while start < len(pieces):
        ends = bisect(sizes, sizes[start] + shape.longest_text), bisect(styles, styles[start] + _MOST_STYLED)
        end = min(ends) - 1
        if end < len(pieces):
            end = next((at for at in range(end, start, -1) if pieces[at].text == "\n"), end)
        yield pieces[start:end]
        start = end


def _trimmed(page: list[Span]) -> list[Span]:
    worded = [at for at, it in enumerate(page) if it.text.strip()]
    return _joined(page[worded[0] : worded[-1] + 1]) if worded else []


def _joined(pieces: list[Span]) -> list[Span]:
    alike = groupby(pieces, lambda it: it._replace(text=""))
    return [look._replace(text="".join(it.text for it in same)) for look, same in alike]
