"""How many of a product make up an amount: "2 kilos" of what comes in half-kilo bags, or is sold loose."""

import re
from typing import TypeAlias

from tertulia.core.orders import Line, full_title
from tertulia.core.records import Record
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import UNITS, measures
from tertulia.spanish.words import words

Amount: TypeAlias = tuple[str, float]
"""A base unit, or `PIECES`, and how many of it."""
PIECES = "pieces"

_PACK = re.compile(
    r"(?:\bx ?|\bpor |\bde )?\b(\d{1,3}) ?(?:u|un|unid|unidades|uds?|pzs?|pzas|piezas)\b|\bx ?(\d{1,3})$"
)
_SOLD_BY = ("g", "ml", "mm", "m2")
_LONGEST_UNIT = 12


def line_of(record: Record, quantity: float) -> Line:
    return Line(record.id, full_title(record), quantity, record.price, record.is_before_tax, _loose_unit(record))


def units_for(record: Record, amount: Amount) -> int | float | None:
    """Return None where the catalogue does not say what one unit holds, or no whole number of packs makes it."""
    (base, wanted), texts = amount, _texts(record)
    if base == PIECES:
        return _whole(wanted / next(filter(None, map(_pieces, texts)), 1))
    if unit := _loose_unit(record):
        its_base, size = UNITS[unit]
        return (_whole(wanted / size) or round(wanted / size, 3)) if its_base == base else None
    sizes = [it.value for text in texts for it in measures(text) if it.base == base and it.value]
    return _whole(wanted / sizes[0]) if sizes else None


def _texts(record: Record) -> list[str]:
    cells = [it for it in record.fields.values() if isinstance(it, str) and len(it) <= _LONGEST_UNIT]
    return [fold(it) for it in (full_title(record), *cells)]


def _loose_unit(record: Record) -> str:
    """Return a unit that ends its name, or fills a cell, with no figure. A lone letter is as likely a size."""
    last = [word for text in _texts(record) if not measures(text) for word in words(text)[-1:]]
    return next((it for it in last if len(it) > 1 and it in UNITS and UNITS[it][0] in _SOLD_BY), "")


def _pieces(text: str) -> int | None:
    if "docena" in text:
        return 6 if "media docena" in text else 12
    return int(found[1] or found[2]) if (found := _PACK.search(text.rstrip(")"))) else None


def _whole(count: float) -> int | None:
    return round(count) if round(count) >= 1 and abs(count - round(count)) < 1e-6 else None
