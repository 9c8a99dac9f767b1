"""Figures, times and replies as the panel shows them."""

import re
from datetime import UTC, datetime

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

from tertulia.core.datafiles import load_data

WORDING = load_data("server/panel", "wording")

_MARKER = re.compile(r"\[(\d{1,3})\]")
_SPANISH_MARKS = str.maketrans(",.", ".,")
_UNKNOWN = "–"
_PREVIEW_CHARACTERS = 400


def number(value: float | None, decimals: int = 0) -> str:
    return _UNKNOWN if value is None else f"{value:,.{decimals}f}".translate(_SPANISH_MARKS)


def percent(share: float | None) -> str:
    return _UNKNOWN if share is None else f"{number(100 * share)}\xa0%"


def dollars(amount: float | None) -> str:
    return _UNKNOWN if amount is None else f"US$\xa0{number(amount, 4 if 0 < amount < 0.1 else 2)}"


def duration(milliseconds: float | None) -> str:
    if milliseconds is None:
        return _UNKNOWN
    return f"{number(milliseconds)}\xa0ms" if milliseconds < 1_000 else f"{number(milliseconds / 1_000, 1)}\xa0s"


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {WORDING['nouns'][noun][count != 1]}"


def day(date: str) -> str:
    return f"{int(date[8:10])} {WORDING['months'][int(date[5:7]) - 1]}"


def moment(at: str | float | datetime) -> str:
    """Return a time in the server's zone, with its year if that is not this one."""
    if not isinstance(at, datetime):
        at = datetime.fromisoformat(at) if isinstance(at, str) else datetime.fromtimestamp(at, UTC)
    local = at.astimezone()
    return f"{day(local.isoformat())}{f' {local.year}' * (local.year != datetime.now().year)}, {local:%H:%M}"


def _marker(state: StateInline, silent: bool) -> bool:
    if not (found := _MARKER.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = f'<span class="marker">{found[1]}</span>'
    state.pos = found.end()
    return True


_MARKDOWN = MarkdownIt("zero").enable(["list", "fence", "table", "emphasis", "backticks", "escape", "newline"])
_MARKDOWN.inline.ruler.push("marker", _marker)


def preview(response: str) -> str:
    """Return the start of a reply as plain text, with no markers."""
    return markdown(re.sub(f" ?{_MARKER.pattern}", "", response[:_PREVIEW_CHARACTERS])).striptags()


def markdown(response: str) -> Markup:
    """A reply may repeat a visitor's words, so HTML, links and images in it stay text."""
    return Markup(_MARKDOWN.render(response))
