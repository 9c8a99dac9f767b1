"""What tells a row from its namesakes: its place in an archive (`Notarial › Tomo 12`), or its size and colour."""

from collections import Counter
from itertools import takewhile

from tertulia.content.tables.columns.series import Alike, Series, having
from tertulia.content.tables.columns.vocabulary import OPTION_CONCEPTS
from tertulia.content.tables.grid import text_of
from tertulia.spanish.folding import fold

_SEPARATORS = ("›", "»", ">", "|", " / ", "\\", "/", ";", ",", " - ", ". ")
_DEEPEST = 50


def read_contexts(table: list[Series], titles: list[str]) -> list[str | None]:
    """Return the units above each row, without those that are above every row."""
    paths = _by_parents(table, titles) or _by_path(table, titles) or _by_columns(table, titles)
    if not paths:
        return [None] * len(titles)
    common = _common_depth([path for path in paths if len(path) > 1])
    tops = {fold(path[0]) for path in paths if len(path) == 1 and path[0]}
    if tops and common:
        is_shared_top = tops == {fold(next(path[0] for path in paths if len(path) > 1))}
        common = 1 if is_shared_top else 0
    return [" › ".join(path[common:-1]) or None for path in paths]


def _common_depth(paths: list[list[str]]) -> int:
    levels = (len(set(map(fold, set(steps)))) == 1 for steps in zip(*paths, strict=False))
    return sum(takewhile(bool, levels))


def tell_namesakes(table: list[Series], titles: list[str]) -> list[str | None]:
    """Return, for goods that share a title, the sizes and colours in which they differ."""
    options = having(table, *OPTION_CONCEPTS)
    if not options or len(set(titles)) == len(titles):
        return [None] * len(titles)
    kinds = [Counter(title for title, _ in set(zip(titles, series.cells, strict=True))) for series in options]

    def differences(row: int) -> str | None:
        labels = (series.label_at(row) for series, own in zip(options, kinds, strict=True) if own[titles[row]] > 1)
        return " / ".join(filter(None, labels)) or None

    return Alike.of(options, len(titles), titles).map(differences)


def _by_parents(table: list[Series], titles: list[str]) -> list[list[str]]:
    for parents in having(table, "parent")[:1]:
        wanted = {text_of(cell) for cell in parents.counts}
        keys = having(table, "reference", "row_number", "handle")
        key = max(keys, key=lambda series: len(wanted & set(map(text_of, series.counts))), default=None)
        rows = {text_of(cell): row for row, cell in enumerate(key.cells) if cell != ""} if key else {}
        above = [rows.get(text_of(cell)) for cell in parents.cells]
        if any(row is not None for row in above):
            return [_climb(row, above, titles) for row in range(len(titles))]
    return []


def _climb(row: int, above: list[int | None], titles: list[str]) -> list[str]:
    chain = [row]
    while (parent := above[chain[-1]]) is not None and parent not in chain and len(chain) < _DEEPEST:
        chain.append(parent)
    return [titles[step] for step in reversed(chain)]


def _holds(series: Series, mark: str) -> bool:
    return series.share(lambda cell: mark in text_of(cell)) >= 0.3


def _by_path(table: list[Series], titles: list[str]) -> list[list[str]]:
    for series in having(table, "hierarchy")[:1]:
        separator = next((mark for mark in _SEPARATORS if _holds(series, mark)), "›")
        paths = [
            [step for part in series.text_at(row).split(separator) if (step := part.strip())]
            for row in range(len(titles))
        ]
        own = [bool(path) and fold(title).endswith(fold(path[-1])) for path, title in zip(paths, titles, strict=True)]
        names_itself = sum(own) * 2 > len(own)
        return [
            path if path and (names_itself or ends) else [*path, title]
            for path, title, ends in zip(paths, titles, own, strict=True)
        ]
    return []


def _by_columns(table: list[Series], titles: list[str]) -> list[list[str]]:
    order = ("fonds", "series", "container")
    found = having(table, *order)
    levels = sorted(found, key=lambda series: (order.index(series.column.concept or ""), table.index(series)))
    if not levels:
        return []
    return [
        [*filter(None, (_step(series, row, title) for series in levels)), title] for row, title in enumerate(titles)
    ]


def _step(series: Series, row: int, title: str) -> str:
    text = series.text_at(row)
    return "" if text == title else f"{series.column.label.capitalize()} {text}" if text[:1].isdigit() else text
