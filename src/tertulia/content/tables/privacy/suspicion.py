"""What a column beside a price looks like that may be the owner's own: costs, suppliers, remarks, tasks."""

import re
from collections.abc import Sequence

from tertulia.content.tables.columns.dates import read_period
from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.headers import LOOSE
from tertulia.content.tables.columns.kinds import is_year, web_addresses
from tertulia.content.tables.columns.numbers import find_figure
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.grid import Cell, as_flag, text_of
from tertulia.content.tables.privacy.phrasing import (
    is_a_clause,
    is_a_task_or_an_event,
    is_explained,
    names_a_measure,
    names_an_attribute,
    says,
    speaks_of_dealings,
    tells_where,
)
from tertulia.content.tables.privacy.signs import given_name, is_only_a_name
from tertulia.core.datafiles import load_data, phrases
from tertulia.core.records import Doubt
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness

_LISTS = load_data("content/tables/privacy", "attributes.toml")
_FORMS, _LEADS = (frozenset(map(fold, phrases(_LISTS["firms"][kind]))) for kind in ("forms", "leads"))

_SOME, _MANY, _MOST = 0.3, 0.55, 0.8
_SENTENCE_WORDS = 4
_RARE = 2.5
"""The Zipf frequency under which a capitalised word is taken for a name."""
_LONG_SPANS = ("días", "meses")
"""They measure debts and old stock as often as goods, so in a header they explain no number."""
_WORD = re.compile(r"[^\W\d_]+")
_LIST_MARK = re.compile(r"[,;|>/]")
_MEDIA = re.compile(r"\.(?:jpe?g|png|webp|gif|avif|svg|mp[34])\b", re.IGNORECASE)
_FILING_CODE = re.compile(r"[A-Za-z]{1,2}\d{0,2}[-/.]\d{1,3}(?:[-/.]\w{1,3})?|0\d+-\d+")
"""A place on a shelf, or the number of a delivery note."""
_INSTRUCTION = re.compile(r"(?:no (?!\w+[ai]d[oa]s?\b)|ojo\b|\w{2,}(?:ar|er|ir)(?:l[eoa]s?)? )")
_MARKED_UP = re.compile(r"[x×*] ?\d[\d.,]*|\d[\d.,]* ?[x×]|[\d.,]+%?(?: ?\+ ?[\d.,]+%?)+", re.IGNORECASE)
"""A factor or a chain of discounts: `x1,7`, `10+5`."""


def suspect(series: Series, table: Sequence[Series]) -> Doubt | None:
    """Return what a column's header or values look like, unless its header is listed as an attribute that has such."""
    header, concept = series.name, series.column.concept
    if is_flag(series):
        is_paid = len(tokens(header)) == 1 and speaks_of_dealings(header)
        return "tracking" if concept is None and (is_paid or is_a_task_or_an_event(header)) else None
    if names_dealings(series):
        return "dealings"
    doubt = _by_loose_concept(series, table) if concept else _shape(series, table) or _by_phrasing(series)
    if series.header.concept is not None and doubt in ("name", "remark"):
        return None  # A second description or brand, which gave way to the first.
    if doubt is None or says(header, "contents"):
        return None
    is_named = names_a_measure(header) if doubt == "number" else names_an_attribute(header)
    return None if doubt != "percentage" and is_named and not names_firms(series) else doubt


def names_dealings(series: Series) -> bool:
    """Whether its header is about buying or earning. `Trae estuche` and `Factor (mm)` are about the goods."""
    return speaks_of_dealings(series.name) and not is_flag(series) and not is_measured(series, unless=_LONG_SPANS)


def names_firms(series: Series) -> bool:
    return series.share(_is_firm) >= _SOME


def _by_loose_concept(series: Series, table: Sequence[Series]) -> Doubt | None:
    """One known word does not vouch for the rest of a header: `Link del mayorista`, `Fecha de ingreso`."""
    if series.kind not in ("url", "date") or is_explained(series.name):
        return None
    return "tracking" if series.kind == "date" else "link" if _leads_elsewhere(series, table) else None


def _by_phrasing(series: Series) -> Doubt | None:
    if is_a_clause(series.name) or is_a_task_or_an_event(series.name):
        return "tracking"
    if tells_where(series.name) and series.share(find_figure) >= _SOME:
        return "number"
    return "dealings" if series.share(lambda cell: speaks_of_dealings(text_of(cell)[:80])) >= _SOME else None


def _leads_elsewhere(series: Series, table: Sequence[Series]) -> bool:
    """Whether its addresses are neither of pictures nor on a site that the table's own links and photos are on."""
    links = [other for other in having(table, "url", "image") if other is not series and other.rank < LOOSE]
    own = {_host(address) for other in links for cell, _ in other.sample() for address in web_addresses(cell)}
    return series.share(lambda cell: any(_host(it) in own or _MEDIA.search(it) for it in web_addresses(cell))) < _MOST


def _host(address: str) -> str:
    return address.partition("//")[2].partition("/")[0].removeprefix("www.")


def is_flag(series: Series) -> bool:
    return all(as_flag(cell) is not None for cell in series.counts)


def is_measured(series: Series, unless: tuple[str, ...] = ()) -> bool:
    """Whether its numbers have a physical unit, in the header or in the cells, but for those in `unless`."""
    if series.header.unit not in (None, "%", "$", *_LONG_SPANS) and not series.header.currency:
        return series.share(find_figure) >= _SOME
    return series.share(lambda cell: (it := find_figure(cell)) and it.unit not in (None, "%", *unless)) >= _MOST


def _shape(series: Series, table: Sequence[Series]) -> Doubt | None:
    if series.share(_is_percentage) >= _SOME or (series.header.unit == "%" and series.share(_is_number) >= _SOME):
        return "percentage"
    if series.share(_is_number) >= _SOME:
        is_years = series.share(lambda cell: is_year(cell) and "1900" < text_of(cell) < "2040") == 1
        return None if is_years or is_measured(series) else "number"
    if series.share(web_addresses) >= _MOST:
        return "link" if _leads_elsewhere(series, table) else None
    if series.share(is_date) >= _MOST:
        return "tracking"
    if names_firms(series) or series.share(_is_a_person) > _MANY:
        return "name"
    if series.share(lambda cell: _FILING_CODE.fullmatch(text_of(cell))) >= _MOST:
        return "number"
    # A note is written on some rows only, and may be one verb: `liquidar`.
    is_sparse = sum(series.counts.values()) < _MOST * len(series.cells)
    if series.share(_is_remark) >= _SOME or (is_sparse and series.share(_is_instruction) >= _SOME):
        return "remark"
    # Words are looked up last, since their list takes a moment to load.
    is_known = names_an_attribute(series.name) or says(series.name, "contents")
    return "name" if not is_known and series.share(_is_name) >= 0.5 else None


def _is_percentage(cell: Cell) -> bool:
    figure = find_figure(cell)
    return figure is not None and figure.unit == "%"


def _is_number(cell: Cell) -> bool:
    """A number that says what it counts, as `12 porciones` does, explains itself."""
    figure = find_figure(cell)
    if figure is None:
        return _MARKED_UP.fullmatch(text_of(cell)) is not None
    return figure.unit is None and not figure.has_remark


def is_date(cell: Cell) -> bool:
    period = read_period(cell)
    return period is not None and period.is_plain


def _is_firm(cell: Cell) -> bool:
    words = _WORD.findall(fold(text_of(cell)[:80]).replace(".", ""))
    is_name = 1 < len(words) <= 6 and not isinstance(cell, tuple)
    # `Spa` ends a company's name and `sa` begins none, but `Spa de manos` is a service.
    return is_name and (words[-1] in _FORMS or (words[0] in _FORMS and len(words[0]) > 3))


def _is_a_person(cell: Cell) -> bool:
    """`Marta`, `Gómez` or `Pepe R.`"""
    words = _WORD.findall(text_of(cell)[:40])
    return 0 < len(words) <= 3 and is_only_a_name(words[0])


def _is_remark(cell: Cell) -> bool:
    """Whether it is a sentence or an instruction, as opposed to a value or a list of values."""
    if isinstance(cell, tuple):
        return False
    text = text_of(cell)
    longest = max(len(_WORD.findall(piece)) for piece in _LIST_MARK.split(text))
    return longest >= _SENTENCE_WORDS or _INSTRUCTION.match(fold(text)) is not None


def _is_instruction(cell: Cell) -> bool:
    return _INSTRUCTION.match(f"{fold(text_of(cell))} ") is not None


def _is_name(cell: Cell) -> bool:
    text = text_of(cell)
    words = [word for word in _WORD.findall(text) if len(word) > 2]
    if not words or isinstance(cell, tuple) or _LIST_MARK.search(text) or any(map(str.isdigit, text)):
        return False
    if len(words) > 1 and (words[-1].istitle() or fold(words[0]) in _LEADS or given_name(text)):
        return True
    is_proper = len(words) == 1 and words[0].istitle() and _has_no_plural(fold(words[0]))
    return is_proper or any(len(word) > 3 and commonness(fold(word)) < _RARE for word in words)


def _has_no_plural(word: str) -> bool:
    """Nouns and adjectives have one in use, even those of materials. Surnames and brands have none."""
    plural = max(commonness(word + "s"), commonness(word + "es"))
    return not word.endswith(("s", "z", "x")) and plural < commonness(word) - _RARE
