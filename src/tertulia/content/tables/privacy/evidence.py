"""A column beside a price that no concept names is public only if something shows that it describes the goods."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tertulia.content.tables.columns.header_words import numberless, plain_label, tokens
from tertulia.content.tables.columns.headers import LOOSE
from tertulia.content.tables.columns.numbers import find_figure
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.grid import is_unknown, text_of
from tertulia.content.tables.privacy.phrasing import is_explained, key, names_an_attribute, says, speaks_of_dealings
from tertulia.content.tables.privacy.remarks import commonest, holds_own_remarks
from tertulia.content.tables.privacy.suspicion import (
    is_date,
    is_flag,
    is_measured,
    names_dealings,
    names_firms,
    suspect,
)
from tertulia.content.weighing import Clues, Part, shared_out, weigh
from tertulia.core.records import Doubt
from tertulia.spanish.words import STOP_WORDS

_ENOUGH = {"listed": -1.8, "explained": -0.8, "vouched": 0, "unknown": 0.4, "suspect": 2.4}
"""The log-odds from which a column is shown."""
_LEARNT_HEADER = 1
_WEIGHED_KINDS = (None, "category", "tags", "text", "quantity", "flag", "id")
"""The other concepts, such as a price or a photo, have been checked against the values already."""
_SAMPLE_ROWS = 200
_MOST = 0.6
_SIGN = 0.7
_STANDARD = re.compile(r"([A-Za-z]{1,4}) ?\d{1,4}")
"""`M8` and `IP65` are told from the number of a shelf by their letters."""
_RUNS = ((re.compile(r"[^\W\d_A-Z]+"), "a"), (re.compile(r"[A-Z]{2,}"), "AA"), (re.compile(r"\d+"), "0"))


def unexplained(series: Series, table: Sequence[Series]) -> Doubt | None:
    """Return what a column of a catalogue for sale holds that may be the owner's own, or None if it is an attribute."""
    if series.kind != "title" and holds_own_remarks(series) and not _names_the_rows(series, table):
        return "remark"
    if is_recognised(series) or not series.counts:
        return "name" if series.column.concept == "origin" and names_firms(series) else None
    if names_dealings(series):
        return "dealings"
    doubt = suspect(series, table)
    if series.kind in _WEIGHED_KINDS and doubt not in ("link", "percentage") and not names_firms(series):
        doubt = None if _is_an_attribute(series, doubt) else doubt or "unexplained"
    may_name_the_rows = doubt in ("name", "remark", "tracking", "unexplained")
    if doubt is None or _is_told_anyway(series, table) or (may_name_the_rows and series is _naming_column(table)):
        return None
    return doubt


def is_recognised(series: Series) -> bool:
    """Whether its whole header is listed, and its values are what that says."""
    return series.rank < LOOSE and (series.column.concept is not None or series.header.concept is None)


def _is_an_attribute(series: Series, doubt: Doubt | None) -> bool:
    """The less that the lists and the values' shape say for a column, the more its words must."""
    evidence, header = evidence_of(series), series.name
    odds, is_learnt = weigh(evidence), weigh({"header": evidence["header"]}) >= _LEARNT_HEADER
    if doubt:
        return is_learnt and odds >= _ENOUGH["suspect"]
    if series.rank < LOOSE:
        return odds >= _ENOUGH["listed"]  # Its header is listed, and gave way to another column's.
    has_a_word = any(len(word) > 2 for word in tokens(header))
    is_listed = names_an_attribute(header)
    if (has_a_word and is_explained(header)) or (is_listed and (is_measured(series) or series.share(is_date) >= _MOST)):
        return is_flag(series) or odds >= _ENOUGH["explained"]
    if is_learnt or says(header, "attributes") or series.column.concept or is_measured(series):
        return odds >= _ENOUGH["vouched"]
    return odds >= _ENOUGH["unknown" if has_a_word else "suspect"]


def evidence_of(series: Series) -> dict[Part, Clues]:
    """Return the clues by which a column is weighed. Changing them calls for fitting the weights again."""
    signs = {"is flag": is_flag(series), "is measured": is_measured(series)}
    cells = {} if signs["is flag"] else _cell_clues(series)
    return {"header": _header_clues(series), "cells": cells | _present(signs)}


def _present(signs: dict[str, bool]) -> dict[str, float]:
    return {sign: _SIGN for sign, is_present in signs.items() if is_present}


def _header_clues(series: Series) -> dict[str, float]:
    header = series.name
    words = tokens(plain_label(header))
    main = [word for word in words if word not in STOP_WORDS]
    signs = {
        "is listed": says(header, "attributes"),
        "is vague": says(header, "vague"),
        "is contents": says(header, "contents"),
        "has a unit": series.header.unit is not None,
        "is short": all(len(word) < 4 for word in words),
    }
    forms = [f"opens {word}" for word in words[:1]] + [f"ends {word[-3:]}" for word in main[:1]]
    forms += [f"{one} {other}" for one, other in pairwise(words)]
    return (
        shared_out(words)
        | shared_out(f"root {numberless(word)[:5]}" for word in main)
        | shared_out(forms, 0.7)
        | _present(signs)
    )


def _cell_clues(series: Series) -> dict[str, float]:
    """The commonest cells speak for the column, each as much as another."""
    texts = commonest(series)
    clues: dict[str, float] = {}
    for text in texts:
        words = [word for word in tokens(text) if len(word) > 1 and not word.isdigit()]
        own = shared_out(words) | shared_out(f"root {word[:5]}" for word in words) | {f"shape {_shape(text)}": 0.35}
        if standard := _STANDARD.fullmatch(text):
            own[f"code {standard[1].lower()}"] = 1
        for clue, worth in own.items():
            clues[clue] = clues.get(clue, 0) + 1.3 * worth / len(texts)
    return clues


def _shape(text: str) -> str:
    """Return `Aa-0` for `Caja-12`."""
    for run, mark in _RUNS:
        text = run.sub(mark, text)
    return re.sub("[A-Z]", "A", text)[:6]


def _is_told_anyway(series: Series, table: Sequence[Series]) -> bool:
    """Whether the rows' own titles or descriptions give its values, as `Bicicleta rodado 26` does.

    Any text has `a` and `no`, so it tells no grade and no flag by having them.
    """
    others = [other for other in having(table, "title", "description", "model", "version") if other is not series]
    values = {row: text_of(cell) for row, cell in enumerate(series.cells[:_SAMPLE_ROWS]) if not is_unknown(cell)}
    told = sum(
        any(key(value) in key(text_of(other.cells[row])) for other in others)
        for row, value in values.items()
        if not STOP_WORDS.issuperset(tokens(value))
    )
    return bool(values) and told >= _MOST * len(values)


def _names_the_rows(series: Series, table: Sequence[Series]) -> bool:
    """Without that column, nothing would be left of the table."""
    return series is (_naming_column(table) or next(iter(having(table, "title", "model", "description")), None))


def _naming_column(table: Sequence[Series]) -> Series | None:
    """Return the column that names the rows where no header says which does: the first of the most varied."""
    if having(table, "title", "model"):
        return None
    unknown = [series for series in table if series.column.concept is None and not speaks_of_dealings(series.name)]
    worded = [series for series in unknown if series.share(find_figure) < 0.3 and not names_firms(series)]
    most = max((len(series.counts) for series in worded), default=0)
    first = next((series for series in worded if len(series.counts) >= most * _MOST), None)
    # A short description, or a listing's type and address, also names a row.
    rivals = having(table, "description", "address")
    return first if first and all(table.index(first) < table.index(rival) for rival in rivals) else None
