"""Tie "somos 7" to the column of seats or guests, where the message asks for room for them all."""

from itertools import pairwise

from tertulia.core.search import Bound
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.words import words
from tertulia.understanding.linking.fields import Fields
from tertulia.understanding.linking.phrases import GRAMMAR

_BEFORE, _AFTER, _FITTING = (tuple(GRAMMAR["party"][part].split()) for part in ("before", "after", "fitting"))
_FEWEST = 3


def room_for_all(said: list[str], fields: Fields) -> Bound | None:
    column = fields.of_people()
    if not column or not any(word.startswith(_FITTING) for word in said):
        return None
    counts = [
        int(figure)
        for first, second in pairwise(words(write_figures(" ".join(said))))
        for figure, is_of_people in ((second, first.endswith(_BEFORE)), (first, second in _AFTER))
        if is_of_people and figure.isdecimal() and len(figure) < 3
    ]
    most = max(counts, default=0)
    return Bound(field=column.name, low=most) if _FEWEST <= most <= (column.high or 0) else None
