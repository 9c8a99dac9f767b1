"""Make a condition of a span with figures: a range, a ceiling, a floor or a size."""

from datetime import date

from tertulia.core.search import DATE, PRICE, SIZE, Bound, Words
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.measures import measure_key, span_key
from tertulia.spanish.periods import years
from tertulia.understanding.linking.fields import Fields, figure_in
from tertulia.understanding.linking.figures import AGE, Figure, is_a_most
from tertulia.understanding.linking.phrases import Phrase

_NEW_YEAR = 20010101 - 20001231
_ABOUT, _ABOUT_A_DATE = 0.15, 2 * 10_000
_NOMINAL = 0.03
"""An engine of 149 cc is a 150."""


def limit(phrase: Phrase, figures: list[Figure], vocabulary: Vocabulary, fields: Fields) -> Bound | Words:
    """Return the condition for figures that have a field."""
    first = figures[0]
    assert first.field
    column, negated = fields.column(first.field), phrase.role == "outside"
    role = "min" if column and is_a_most(column) and phrase.role in ("exact", "about") else phrase.role
    if column and column == fields.of_least_age():
        # What is for children of eight, or of eight and over, may be for younger ones too.
        role = "max"
    low, high, strict = _ends(figures, role, column.concept if column else None)
    if first.field == AGE:
        first_day, last_day = years(*[date.today().year - int(min(first.low, 200))] * 2)
        return Bound(field=DATE, high=last_day) if high is None else Bound(field=DATE, low=first_day)
    if first.field == SIZE:
        keys = _size_keys(first.base, round(low or 0, 2), round(high or 1e18, 2), strict, vocabulary)
        return Words(text=phrase.text.removeprefix("de "), phrases=keys, slot=SIZE, negated=negated)
    if column and not fields.is_numeric(column.name):
        values = [
            it for it in column.values if (size := figure_in(it)) and _holds(size, low or 0, high or 1e18, strict)
        ]
        cells = tuple((column.name, it) for it in values or [""])
        return Words(text=phrase.text, cells=cells, slot=column.name, negated=negated)
    return Bound(field=first.field, low=low, high=high, strict=strict, negated=negated)


def _holds(size: float, low: float, high: float, strict: bool) -> bool:
    return low < size < high if strict else low <= size <= high


def _ends(figures: list[Figure], role: str, concept: str | None) -> tuple[float | None, float | None, bool]:
    """Return the ends of a bound, and whether they are left out. A bare budget or mileage is a ceiling."""
    field, low, high = figures[0].field, min(it.low for it in figures), max(it.high for it in figures)
    if len(figures) > 1 and role not in ("max", "min"):
        return low, high, False
    if field == DATE and role in ("below", "above"):
        step = _NEW_YEAR if (low % 10_000, high % 10_000) == (101, 1231) else 1
        return (None, low - step, False) if role == "below" else (high + step, None, False)
    if role in ("max", "below") or (role in ("exact", "range") and (field == PRICE or concept == "mileage")):
        return None, high, role == "below"
    if role in ("min", "above") or (role == "exact" and concept == "seats"):
        return low, None, role == "above"
    if role == "about":
        margin = _ABOUT_A_DATE * (high - low < 10_000) if field == DATE else low * _ABOUT
    else:
        margin = low * _NOMINAL * (concept == "engine")
    return low - margin, high + margin, False


def _size_keys(base: str, low: float, high: float, strict: bool, vocabulary: Vocabulary) -> tuple[str, ...]:
    if low != high and vocabulary.word(whole := span_key(base, low, high)):
        return (whole,)
    keys = [key for key, size in vocabulary.sizes(base).items() if _holds(size, low, high, strict)]
    keys += vocabulary.spans_holding(base, low) if low == high else []
    return tuple(keys) or (measure_key(base, -1),)


def joined(first: Bound, second: Bound) -> Bound | None:
    """Return "menos de 100 o más de 400" as one bound."""
    if first.field != second.field:
        return None
    for under, over in ((first, second), (second, first)):
        if under.low is None and over.high is None and under.high and over.low and under.high < over.low:
            return Bound(field=first.field, low=under.high, high=over.low, strict=not under.strict, negated=True)
    lows, highs = [it.low for it in (first, second) if it.low], [it.high for it in (first, second) if it.high]
    return Bound(field=first.field, low=min(lows), high=max(highs)) if len(lows) == len(highs) == 2 else None
