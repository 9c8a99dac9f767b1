"""The words around a table, such as terms of sale, which are content too."""

import re
from itertools import pairwise

from tertulia.content.documents.html import html_text
from tertulia.content.reading import Block, Notice
from tertulia.content.tables.columns.dates import read_period
from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.headers import is_secret, read_header
from tertulia.content.tables.columns.vocabulary import CURRENCIES
from tertulia.content.tables.grid import Row, Sheet, places, text_of
from tertulia.spanish.folding import fold

_MARKUP = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]{0,9}(?:\s[^<>]{0,2000}+)?/?>|&(?:[a-zA-Z]{2,8}|#\w{2,7});")
_BRACKETED = re.compile(r"<([a-zA-Z][\w:-]{0,30}+)[^<>]{0,2000}+>")
_NEVER_CLOSED = {"br", "hr", "wbr", "p", "li", "ul", "div", "span", "strong", "em", "td", "tr"}
_DATED = re.compile(r"\b(?:vigen\w+|actualiza\w+|lista|tarifas?|precios|a partir del?)\b")
_PRICED_IN = re.compile(r"\b(?:precios?|valores|importes|prices|moneda|currency)\b([^.;]{0,60})")


def strip_markup(text: str) -> str:
    """Return what a browser would show of a cell. A lone `<` is no markup, nor is a word in angle brackets."""
    if ("<" not in text and "&" not in text) or not _MARKUP.search(text):
        return text
    escaped = _BRACKETED.sub(lambda found: found[0] if _is_tag(found, text) else f"&lt;{found[0][1:]}", text)
    return html_text(escaped.replace("\\n", " "))


def _is_tag(found: re.Match[str], text: str) -> bool:
    """`<USB>` and the size `<S>` are words: a tag has attributes, is closed, or is one that needs no closing."""
    name = found[1].lower()
    return name in _NEVER_CLOSED or "=" in found[0] or found[0].endswith("/>") or f"</{name}" in text.lower()


def lines_to_prose(sheet: Sheet, rows: list[Row], place: str) -> Sheet:
    """Add rows to the sheet's prose, but for those labelled as the owner's own, such as `Margen: 40%`."""
    secret = []
    for line, cells in rows:
        first, *rest = (strip_markup(text_of(cell)) for cell in cells if cell != "")
        label = first.partition(":")[0]
        if (rest or ":" in first) and len(label.split()) <= 4 and is_secret(read_header(label)):
            secret.append(line)
        elif text := _join(first.lstrip("#* "), rest, is_sheet=place == "row"):
            sheet.prose.append(Block("paragraph", text))
    if secret:
        sheet.notices.append(Notice("info", f"Left out {places(place, secret)}: it looks private."))
    return sheet


def _join(first: str, rest: list[str], is_sheet: bool) -> str:
    """In CSV a sentence with commas arrives cut into cells; a short first cell is a label."""
    if not rest:
        return first
    is_label = first.endswith(":") or (len(first.split()) <= 3 and (is_sheet or len(rest) == 1))
    return f"{first.rstrip(':')}: {', '.join(rest)}" if is_label else ", ".join([first, *rest])


def stated_date(prose: list[Block]) -> str | None:
    """Return the first day of a line such as `Lista vigente desde el 1/3/2026`."""
    periods = (read_period(block.text) for block in prose if _DATED.search(fold(block.text)))
    return next((period.first for period in periods if period), None)


def stated_currency(prose: list[Block]) -> str | None:
    """Return the currency of a line such as `Precios en pesos chilenos`, if the prose names just one."""
    named = set()
    for block in prose:
        for found in _PRICED_IN.finditer(fold(block.text)):
            words = tokens(found[1])
            pairs = {CURRENCIES.get(" ".join(pair)) for pair in pairwise(words)} - {None}
            named |= pairs or {CURRENCIES[word] for word in words if word in CURRENCIES and word != "$"}
    return named.pop() if len(named) == 1 and named != {"$"} else None
