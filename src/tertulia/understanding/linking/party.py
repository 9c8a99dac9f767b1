"""Tie whom a thing is for to a column: "somos 7" to the seats or guests, and "mi nieta de 5" to the least age."""

from itertools import pairwise

from tertulia.core.records import Column
from tertulia.core.search import Bound
from tertulia.spanish.inflection import singular, undiminished
from tertulia.spanish.measures import UNITS
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.words import words
from tertulia.understanding.linking.fields import Fields
from tertulia.understanding.linking.phrases import GRAMMAR

_BEFORE, _AFTER, _FITTING, _CHILDREN, _AGED = (
    tuple(GRAMMAR["party"][part].split()) for part in ("before", "after", "fitting", "children", "aged")
)
_FEWEST, _GROWN_UP, _NEAR = 3, 18, 4


def bounds_for_whom(text: str, fields: Fields) -> list[Bound]:
    of_people, of_least_age = fields.of_people(), fields.of_least_age()
    said = words(write_figures(text)) if of_people or of_least_age else []
    return [it for it in (_room_for_all(said, of_people), _old_enough(said, of_least_age)) if it]


def _room_for_all(said: list[str], column: Column | None) -> Bound | None:
    """The message must ask for room for them all: "somos 5" alone is no condition."""
    if not column or not any(word.startswith(_FITTING) for word in said):
        return None
    counts = [
        int(figure)
        for first, second in pairwise(said)
        for figure, is_of_people in ((second, first.endswith(_BEFORE)), (first, second in _AFTER))
        if is_of_people and figure.isdecimal() and len(figure) < 3
    ]
    most = max(counts, default=0)
    return Bound(field=column.name, low=most) if _FEWEST <= most <= (column.high or 0) else None


def _old_enough(said: list[str], column: Column | None) -> Bound | None:
    if not column:
        return None
    ages = [int(word) for at, word in enumerate(said) if _is_a_childs_age(said, at)]
    return Bound(field=column.name, high=min(ages)) if ages and min(ages) >= (column.low or 0) else None


def _is_a_childs_age(said: list[str], at: int) -> bool:
    if not (at and said[at].isdecimal() and len(said[at]) < 3 and int(said[at]) < _GROWN_UP):
        return False
    unit = UNITS.get("".join(said[at + 1 : at + 2]))
    if unit and unit != UNITS["años"]:
        return False
    is_of_a_child = any(undiminished(singular(it))[:-1] in _CHILDREN for it in said[max(at - _NEAR, 0) : at])
    return said[at - 1].startswith(_AGED) and is_of_a_child
