"""Which of a table's amounts is the price, which are the prices of pack sizes, and which a price by the kilo."""

from tertulia.content.tables.columns.headers import CHOSEN, EXACT, LOOSE, is_bare_pack
from tertulia.content.tables.columns.kinds import is_amount
from tertulia.content.tables.columns.series import Series, having
from tertulia.content.tables.grid import keyword, text_of

PRICES = ("price", "list_price", "net_price", "financed_price")
"""The concepts that can give a record its price when it is not on sale, best first."""

_MEASURES = ("1 kg", "kilo", "1 l", "1 lt", "litro", "1 m", "metro", "100 g", "100 ml")
_AREAS = ("1 m2", "1 mt2", "1 mts2", "metro cuadrado")


def may_be_price(series: Series) -> bool:
    concept = series.column.concept
    if concept in (*PRICES, "sale_price", "wholesale_price", "pack_price") or series.chosen.meaning == "money":
        return True
    return concept is None and series.header.pack is not None and is_bare_pack(series.name)


def settle_prices(table: list[Series]) -> None:
    """Leave the table with a price or with a price for each pack, if any of its columns can be one."""
    has_price = any(series.counts and not series.header.pack for series in having(table, "price"))
    packs = [series for series in table if series.rank != CHOSEN and _is_pack_price(series, has_price)]
    measures = (*_AREAS, *_MEASURES) if has_price else _AREAS if len(packs) > 1 else ()
    for series in [series for series in packs if keyword(series.header.pack or "") in measures]:
        packs.remove(series)
        series.become("unit_price", _pack_label(series), EXACT)
    for series in packs:
        if has_price or len(packs) > 1:
            series.become("pack_price", _pack_label(series), EXACT)
        else:
            series.become("price", rank=EXACT)
    if not any(series.rank < LOOSE and series.counts for series in having(table, "price")):
        _promote(table, has_packs=len(packs) > 1)


def _promote(table: list[Series], has_packs: bool) -> None:
    """With no column that is plainly the price, it is the one that comes nearest."""
    candidates = having(table, "price")
    if not has_packs and not having(table, "pack_price"):
        candidates += [series for series in table if series.chosen.meaning == "money" and not series.column.concept]
        candidates += having(table, "list_price", "net_price", "sale_price", "financed_price", "wholesale_price")
    for series in [series for series in candidates if series.counts and series.rank != CHOSEN][:1]:
        series.become("price", rank=EXACT)


def _pack_label(series: Series) -> str:
    return f"precio por {(series.header.pack or '').lower().removeprefix('1 ')}"


def _is_pack_price(series: Series, has_price: bool) -> bool:
    if series.header.pack is None or series.share(is_amount) < 0.5:
        return False
    if series.column.concept == "price":
        return not (has_price and series.header.pack == "Unidad")
    if series.column.concept is not None or not is_bare_pack(series.name):
        return False
    has_sign = series.share(lambda cell: "$" in text_of(cell) or "€" in text_of(cell)) > 0.5
    return has_sign or not has_price
