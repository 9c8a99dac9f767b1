"""Which columns only staff may see. In doubt, a column is private."""

import re
from collections.abc import Sequence
from statistics import median

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.headers import LOOSE
from tertulia.content.tables.columns.numbers import find_figure, to_number
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.columns.vocabulary import CONCEPTS
from tertulia.content.tables.grid import Cell, Grid, text_of
from tertulia.content.tables.privacy.evidence import unexplained
from tertulia.core.records import Doubt
from tertulia.spanish.contacts import contacts_in
from tertulia.spanish.folding import fold

UNEXPLAINED = "nothing shows that it describes what is for sale"

_BARE_PHONE = re.compile(r"[3679]\d{8,9}|[1-9]\d{9}")
_PERSONAL_NUMBER = re.compile(r"\d{1,2}\.\d{3}\.\d{3}-[\dkK]|\d\d-\d{8}-\d|(?=.*[A-Z])(?=.*\d)[A-HJ-NPR-Z\d]{17}")
_DOUBTFUL: dict[str | None, Doubt] = {
    "notes": "notes",
    "donor": "donor",
    "other_price": "amounts",
    "wholesale_price": "trade_prices",
}
_REASONS: dict[Doubt, str] = {
    "notes": "notes may be meant for staff",
    "donor": "donors may not have agreed to be named",
    "amounts": "it holds amounts of money that are not the price",
    "trade_prices": "trade prices may not be for every visitor",
    "net_price": "a net price may be what the shop pays",
    "contacts": "it holds contacts or personal numbers",
    "dealings": "its header speaks of buying or earning",
    "number": "its numbers may be costs or counts of stock",
    "percentage": "its percentages may be margins",
    "name": "its names may be those of suppliers or of people",
    "remark": "its remarks may be meant for staff",
    "tracking": "it looks like the owner's record of tasks or dates",
    "link": "its links may lead to suppliers",
    "unexplained": UNEXPLAINED,
    "unnamed": "it has no header",
    "hidden": "the file hides it",
    "guarded": 'the settings hide it in "{other}", and this may be that table under another name',
    "new": "it is new since the first sync",
}
_MAY_QUOTE_AMOUNTS = ("shipping", "financing", "warranty")
_TAX = (1.03, 1.28)
"""How many times a price with its tax may be the price without."""
_LONGEST_CONTACT = 120
_MIN_SECRET = 4
_SAMPLE_ROWS = 500


def is_contact(cell: Cell) -> bool:
    """Whether a cell is little more than an e-mail address, a telephone, a tax number or a VIN."""
    text = text_of(cell)
    if len(text) > _LONGEST_CONTACT or "://" in text:
        return False
    if _PERSONAL_NUMBER.fullmatch(text):
        return True
    # A product's code is as likely as a telephone to be bare digits, or a few in groups.
    return not text.isdigit() and any(it.is_email or _is_long_and_grouped(it.text) for it in contacts_in(text))


def _is_long_and_grouped(telephone: str) -> bool:
    return not telephone.isdigit() and sum(map(str.isdigit, telephone)) >= 9


def mark_private(table: list[Series], grid: Grid, known: Sequence[str] | None, is_for_sale: bool) -> list[Notice]:
    """Decide each column's privacy, and warn of those that are private only because they were not recognised."""
    notices = []
    familiar = None if known is None else {fold(name) for name in [*known, *grid.derived]}
    for series in table:
        column = series.column
        if series.chosen.private is not None:
            column.private, column.reason = series.chosen.private, "the settings"
        elif column.concept and column.concept not in _DOUBTFUL and CONCEPTS[column.concept].private:
            column.private = True
        elif doubt := _doubt(series, table, grid, familiar, is_for_sale):
            column.private, column.doubt = True, doubt if series.counts else None
            column.reason = _REASONS[doubt].format(other=grid.guarded.get(fold(series.name)))
            way_out = "To show it, set private = false for it in tertulia.toml."
            if series.counts:
                notices.append(Notice("warning", f'Column "{column.name}" is private: {column.reason}. {way_out}'))
    return notices


def _doubt(
    series: Series, table: list[Series], grid: Grid, familiar: set[str] | None, is_for_sale: bool
) -> Doubt | None:
    concept = series.column.concept
    if series.name in grid.hidden:
        return "hidden"
    if series.name in grid.unnamed:
        return "unnamed"
    if fold(series.name) in grid.guarded:
        return "guarded"
    if concept in _DOUBTFUL:
        return _DOUBTFUL[concept]
    is_option = series.name in grid.options
    if not is_option and _is_money(series, table):
        return "amounts"
    if concept == "net_price" and "net" in fold(series.name) and not _is_before_tax(series, table):
        return "net_price"
    if _holds_contacts(series):
        return "contacts"
    # An owner who says what a column means, or what to call it, has recognised it.
    is_described = bool(series.chosen.meaning or series.chosen.label or series.chosen.unit)
    if is_for_sale and not (is_option or is_described) and (doubt := unexplained(series, table)):
        return doubt
    return None if familiar is None or fold(series.name) in familiar else "new"


def _holds_contacts(series: Series) -> bool:
    concept = series.column.concept
    may_hold_them = series.kind in (None, "category") or (series.rank == LOOSE and series.kind != "money")
    if may_hold_them and concept != "isbn" and series.share(is_contact) >= 0.3:
        return True
    return concept is None and series.share(lambda cell: _BARE_PHONE.fullmatch(text_of(cell))) >= 0.8


def _is_money(series: Series, table: list[Series]) -> bool:
    if series.column.concept is not None:
        is_vague = series.kind in ("category", "tags") and series.column.concept not in _MAY_QUOTE_AMOUNTS
        return is_vague and _has_currency(series)
    if series.header.unit is not None:
        return series.header.currency is not None or series.header.unit == "$"
    return _has_currency(series) or any(_follows(series, price) for price in having(table, "price")[:1])


def _has_currency(series: Series) -> bool:
    return series.share(lambda cell: (figure := find_figure(cell)) and figure.currency) >= 0.3


def _follows(series: Series, price: Series) -> bool:
    """Whether its numbers rise and fall with the price, as a cost does."""
    known = _beside(series, price)
    if len(known) < 3:
        return False
    ratios, amounts = sorted(own / amount for own, amount in known), sorted(amount for _, amount in known)
    edge = len(known) // 10
    low, high = ratios[edge], ratios[-1 - edge]
    return 0.1 <= low <= high <= 2 and high / low < min(2, (amounts[-1 - edge] / amounts[edge]) ** 0.5)


def _is_before_tax(series: Series, table: list[Series]) -> bool:
    ratios = [amount / own for price in having(table, "price")[:1] for own, amount in _beside(series, price)]
    return not ratios or (_TAX[0] <= median(ratios) <= _TAX[1] and max(ratios) < _TAX[1] * 1.1)


def _beside(series: Series, price: Series) -> list[tuple[float, float]]:
    pairs = zip(map(_plain_number, series.cells[:_SAMPLE_ROWS]), map(_plain_number, price.cells), strict=False)
    return [(own, amount) for own, amount in pairs if own and amount]


def _plain_number(cell: Cell) -> float | None:
    figure = find_figure(cell)
    number = to_number(figure, None) if figure and figure.unit is None else None
    return number if number and number > 0 else None


def find_leaks(table: list[Series], grid: Grid) -> list[Notice]:
    """Warn where a row's public text repeats one of its private values, which visitors can then read."""
    texts = [series for series in table if not series.column.private and series.column.meaning in ("title", "text")]
    notices = []
    for secret in table:
        if not secret.column.private or secret.column.concept in ("stock", "warehouse", "margin", "tracked"):
            continue
        words = {cell: text for cell in secret.counts if len(text := text_of(cell)) >= _MIN_SECRET}
        for public in texts if words else ():
            pairs = enumerate(zip(secret.cells, public.cells, strict=True))
            if rows := [row for row, (cell, text) in pairs if cell in words and _holds(text_of(text), words[cell])]:
                message = f'Column "{public.name}" repeats the private "{secret.name}" on {grid.where(rows)}.'
                notices.append(Notice("warning", f"{message} Visitors can read it there."))
    return notices


def _holds(text: str, secret: str) -> bool:
    before, found, after = text.partition(secret)
    return bool(found) and not before[-1:].isalnum() and not after[:1].isalnum()
