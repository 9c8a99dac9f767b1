"""Read an order: "el más barato", "de menor a mayor precio", "algo más nuevo"."""

import itertools

from tertulia.core.search import DATE, PRICE, SIZE, UNIT_PRICE, Order
from tertulia.spanish.measures import UNITS
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.understanding.linking.fields import CONCEPTS, Fields
from tertulia.understanding.linking.phrases import GRAMMAR, Phrase
from tertulia.understanding.linking.references import place_of

_ONE, _SEVERAL = (frozenset(GRAMMAR[name].split()) for name in ("singular_determiners", "plural_determiners"))
_DEGREES = frozenset(["mas", "menos", "mayor", "menor"])


def order_of(phrase: Phrase, fields: Fields) -> Order | None:
    """Return None if the table has nothing to measure it by."""
    kind, descending = phrase.span.field, phrase.role in ("most", "more")
    named = [it for word in phrase.words if word not in STOP_WORDS and fields.is_numeric(it := fields.named(word))]
    around = [*phrase.words, *phrase.after[:3]]
    is_by_unit = any(word in UNITS and before in ("por", "el") for before, word in itertools.pairwise(around))
    if (kind == "unit_price" or (kind == "price" and is_by_unit)) and fields.measured("volume") == SIZE:
        return Order(field=UNIT_PRICE, descending=descending)
    concept = "price" if kind == "unit_price" else kind
    learnt = fields.measured(concept) if concept in CONCEPTS else None
    field = next((it for it in named if it not in (PRICE, DATE)), None) or learnt or next(iter(named), None)
    if not field and unit_of(phrase, fields):
        field = SIZE
    return Order(field=field, descending=descending) if field else None


def unit_of(phrase: Phrase, fields: Fields) -> str:
    """Return the unit in which records tell an extreme that has no column: watts, for "la más potente"."""
    is_an_extreme = phrase.role in ("least", "most") and places_of(phrase) == (1, 1)
    named = [UNITS[word][0] for word in phrase.words if word in UNITS and word not in STOP_WORDS]
    # What is largest may be so in litres or in centimetres.
    concept = {} if phrase.span.field == "size" else CONCEPTS.get(phrase.span.field, {})
    units = named or concept.get("units", "").split()
    return next((it for it in units if is_an_extreme and fields.is_told_in(it)), "")


def places_of(phrase: Phrase) -> tuple[int, int] | None:
    """Tell "el más barato" from "los 3 más baratos" and "del más barato al más caro", which is no extreme."""
    said = words(write_figures(" ".join([*phrase.before, phrase.folded])))
    is_a_run = sum(word in _DEGREES for word in [*phrase.words, *phrase.after[:3]]) > 1
    if is_a_run or any(word.startswith(("orden", "acomod", "empez", "arranc")) for word in said):
        return None
    degree = max((at for at, word in enumerate(said) if word in _DEGREES), default=len(said))
    if "cual" in said:
        return 1, 1
    opening = max((at for at, word in enumerate(said[:degree]) if word in _ONE | _SEVERAL), default=None)
    if opening is None:
        return None
    following = "".join(said[opening + 1 : opening + 2])
    if said[opening] in _SEVERAL:
        return (1, int(following)) if following.isdecimal() and 0 < int(following) < 10 else None
    place = place_of(following) if degree < len(said) else None
    return (place, place) if place and place > 0 else (1, 1)
