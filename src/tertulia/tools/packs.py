"""How many of a product make up an amount: "2 kilos" of what comes in half-kilo bags, or is sold loose."""

import math
import re

from tertulia.core.datafiles import load_data
from tertulia.core.orders import Line, full_title
from tertulia.core.records import Record
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import UNITS, measures
from tertulia.spanish.portions import MONEY, PACKS, PAIRS, PIECES, SHARE, SOLD_BY, Amount
from tertulia.spanish.words import words

_PACK = re.compile(
    r"\b(\d{1,4}) ?(?:u|un|unid|unidades|uds?|pzs?|pzas|piezas|pares)\b"
    r"|(?:\b(?:pack|caja|paquete|bolsa|maple|bandeja) de|(?<!\d)(?<!\d )\bx) ?(\d{1,4})(?![\w.,/])"
)
_OF_UNITS = re.compile(r"unid|u\.? ?m\b")
_SEVERAL = re.compile(r"\b(\d{1,2}) ?x ?\d")
_WORN_IN_PAIRS = frozenset(load_data("spanish", "words")["pairs"].split())
_SYMBOLS = {unit: spelling for spelling, unit in reversed(UNITS.items())}
_LONGEST_UNIT, _A_FEW = 16, 3
_THOUSAND = 1000
"""A kilo, a litre and a metre, in their base units."""


def line_of(record: Record, quantity: float) -> Line:
    return Line(record.id, full_title(record), quantity, record.price, record.is_before_tax, loose_unit(record))


def units_for(record: Record, amount: Amount) -> int | float | None:
    """Return None where the catalogue does not say what one unit holds, or no whole number of packs makes it."""
    if not (exact := _exactly(record, amount)):
        return None
    if round(exact) >= 1 and abs(exact - round(exact)) < 1e-6:
        return round(exact)
    return round(exact, 3) or None if loose_unit(record) else None


def packs_to_offer(record: Record, amount: Amount) -> int | None:
    """Return how many packs to propose for an amount that none make up. "2 pañales" are likely two packs."""
    if loose_unit(record):
        return None
    base, wanted = amount
    return math.ceil(wanted if base == PIECES and wanted <= _A_FEW else _exactly(record, amount) or 1)


def is_measured_in(record: Record, base: str) -> bool:
    return _exactly(record, (base, 1)) is not None


def _exactly(record: Record, amount: Amount) -> float | None:
    (base, wanted), unit = amount, loose_unit(record)
    if base == MONEY:
        return wanted / record.price.amount if record.price and record.price.amount else None
    if unit:
        its_base, size = UNITS[unit]
        return wanted if base == SHARE else wanted / size if base == its_base else None
    if base == PACKS:
        return wanted
    if base == PIECES:
        return 1 if wanted == 1 else wanted / pieces_in(record)
    if base == PAIRS:
        if wanted > 1 or _comes_in_pairs(record):
            return wanted / pieces_in(record)
        # What the catalogue names in the plural may be a pair already.
        return None if "".join(words(record.title)[:1]).endswith("s") else 2 / pieces_in(record)
    if base == SHARE:
        content = _content(record, "g") or _content(record, "ml")
        return wanted * _THOUSAND / content if content else wanted
    return wanted / content if (content := _content(record, base)) else None


def _content(record: Record, base: str) -> float | None:
    """Return how much one unit holds. A length under a metre is a thickness."""
    for text in _texts(record):
        sizes = [it.value for it in measures(text) if it.base == base and it.value >= _THOUSAND * (base == "mm")]
        if any(sizes):
            several = _SEVERAL.search(text) if base in ("g", "ml") else None
            is_of_each_piece = base == "ml"
            return max(sizes) * (int(several[1]) if several else pieces_in(record) if is_of_each_piece else 1)
    return None


def _texts(record: Record) -> list[str]:
    cells = [it for it in record.fields.values() if isinstance(it, str) and len(it) <= _LONGEST_UNIT]
    return [fold(it) for it in (full_title(record), *cells)]


def _price_headers(record: Record) -> list[str]:
    """A second price, by the kilo, is only for comparing."""
    headers = [name for name, it in record.own_fields.items() if record.price and it == record.price.amount]
    return [fold(it) for it in headers] if len(headers) == 1 else []


def loose_unit(record: Record) -> str:
    """Return a unit with no figure that ends its name, a cell or its price's header. A lone letter may be a size."""
    cells = [
        f"por {fold(it)}" for name, it in record.fields.items() if isinstance(it, str) and _OF_UNITS.match(fold(name))
    ]
    for text in map(_without_measures, [*_texts(record), *cells, *_price_headers(record)]):
        *before, last = ["", *words(text)]
        is_a_unit = len(last) > 1 or before[-1:] in (["x"], ["por"])
        if is_a_unit and last in UNITS and UNITS[last][0] in SOLD_BY:
            return _SYMBOLS[UNITS[last]]
    return ""


def _without_measures(text: str) -> str:
    for measure in reversed(measures(text)):
        text = f"{text[: measure.start]} size {text[measure.end :]}"
    return text


def pieces_in(record: Record) -> int:
    """Return how many pieces one unit has, by its name or a cell: "Huevos x 6", "docena"."""
    for text in map(_without_measures, [*_texts(record), *_price_headers(record)]):
        if "docena" in text:
            return 6 if "media docena" in text or "1/2 docena" in text else 12
        if "six" in words(text) or "sixpack" in text:
            return 6
        if found := _PACK.search(text):
            return int(found[1] or found[2]) or 1
    return 1


def _comes_in_pairs(record: Record) -> bool:
    return any(not _WORN_IN_PAIRS.isdisjoint(words(text)) for text in _texts(record))
