"""A program's search of records, as the same `Search` that a visitor's words make."""

import re
from typing import Annotated, Literal

from pydantic import Field, StrictBool, ValidationError, ValidatorFunctionWrapHandler, field_validator

from tertulia.content.keys import number_facets, phrase_key
from tertulia.core.errors import InputError
from tertulia.core.records import DOCUMENTS, Collection
from tertulia.core.search import DATE, PRICE, STOCK, Bound, Order, Search, Words
from tertulia.search.records import Finder
from tertulia.server.bodies import Id, Input
from tertulia.tools.products import tagged
from tertulia.understanding.queries import read_query

_MOST_VALUES = 50
_TEXT = "@text"
_ALWAYS = {"text": _TEXT, "price": PRICE, "date": DATE, "availability": STOCK}
_NEGATED = ("ne", "not_in", "not_contains", "not_between")
_DAY = re.compile(r"([1-9]\d{3})(?:-(0[1-9]|1[0-2])(?:-(0[1-9]|[12]\d|3[01]))?)?", re.ASCII)

_Whole = Annotated[int, Field(gt=-(10**15), lt=10**15)]
_Value = StrictBool | _Whole | Annotated[float, Field(gt=-1e15, lt=1e15)] | Id


class Filter(Input):
    field: Id = Field(description="A public column, or `text`, `price`, `date` or `availability`.")
    op: Literal[
        "eq", "ne", "in", "not_in", "lt", "lte", "gt", "gte", "between", "not_between", "contains", "not_contains"
    ] = "eq"
    value: _Value | Annotated[list[_Value], Field(min_length=1, max_length=_MOST_VALUES)]

    @field_validator("value", mode="wrap")
    @classmethod
    def _say_what_it_takes(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        """Left to itself, a union complains of its first member, whichever was meant."""
        try:
            return validate(value)
        except ValidationError as error:
            if isinstance(value, list) and not 1 <= len(value) <= _MOST_VALUES:
                raise ValueError(f"should list 1 to {_MOST_VALUES} values, not {len(value)}") from error
            kinds = "a text of 1 to 200 characters, a number of up to 15 digits, true or false"
            raise ValueError(f"should be {kinds}, or a list of those") from error

    @property
    def values(self) -> list[bool | int | float | str]:
        return self.value if isinstance(self.value, list) else [self.value]

    def mistake(self, takes: str) -> InputError:
        return InputError(f"The filter on {self.field!r} takes {takes}.")


class Sorting(Input):
    field: Id
    direction: Literal["asc", "desc"] = "asc"


class Criteria(Input):
    query: Id | None = Field(default=None, description="Words as a visitor would type them.")
    collection: Id | None = Field(default=None, description="A table, or `documents`. Default: the largest table.")
    tags: list[Id] = Field(default=[], max_length=20, description="Any of these tags or categories.")
    filters: list[Filter] = Field(default=[], max_length=20)
    order: Sorting | None = None


def build_search(criteria: Criteria, finder: Finder, staff: bool) -> Search:
    """Raise `InputError` for what is unknown. A private column or a linked table gets that same answer."""
    library = finder.library
    name = criteria.collection or (library.catalogue.name if library.catalogue else DOCUMENTS)
    parts = [part.name for it in library.collections.values() for part in it.parts]
    if name not in (names := list(dict.fromkeys([*library.collections, *parts, DOCUMENTS]))):
        raise InputError(f"The collection {name!r} is unknown. The choices are {', '.join(names)}.")
    table = library.collection(name)
    search = read_query(criteria.query, table, finder, staff) if criteria.query else Search(collection=table.name)
    if criteria.tags:
        cells = tuple(("tags", tag.lstrip("#")) for tag in criteria.tags)
        search = search.needing(Words(text="", cells=cells) if name == DOCUMENTS else tagged(table, criteria.tags))
    conditions = [_condition(it, table) for it in criteria.filters]
    search = search.needing(*(it for it in conditions if isinstance(it, Words)))
    search = search.but(bounds=(*search.bounds, *(it for it in conditions if isinstance(it, Bound))))
    if order := criteria.order:
        ordered = {name: field for name, field in _fields(table).items() if _is_ordered(field, table)}
        search = search.but(order=Order(field=_among(order.field, ordered), descending=order.direction == "desc"))
    return search


def _fields(table: Collection) -> dict[str, str]:
    """Return the field of a `Search` for each name that a filter may use."""
    cells = [it.name for it in table.columns if it.meaning in ("category", "tags", "flag") and not it.private]
    return {**_ALWAYS, **{name: name for name in [*cells, *number_facets(table)]}}


def _is_ordered(field: str, table: Collection) -> bool:
    return field in (PRICE, DATE, *number_facets(table))


def _among(name: str, fields: dict[str, str]) -> str:
    if name not in fields:
        raise InputError(f"The field {name!r} cannot be used here. The choices are {', '.join(fields)}.")
    return fields[name]


def _condition(wanted: Filter, table: Collection) -> Words | Bound:
    field, negated = _among(wanted.field, _fields(table)), wanted.op in _NEGATED
    if _is_ordered(field, table):
        return _bound(wanted, field)
    if field == STOCK:
        if wanted.op not in ("eq", "ne") or wanted.value != "out":
            raise wanted.mistake('eq or ne, and the value "out"')
        return Bound(field=STOCK, negated=not negated)
    if field == _TEXT:
        phrases = tuple(phrase_key(str(it)) for it in wanted.values)
        if wanted.op not in ("contains", "not_contains") or not all(phrases):
            raise wanted.mistake("contains or not_contains, and words")
        return Words(text="", phrases=phrases, slot=_TEXT, negated=negated)
    if wanted.op not in ("eq", "ne", "in", "not_in"):
        raise wanted.mistake("eq, ne, in or not_in")
    return Words(text="", cells=tuple((field, str(it)) for it in wanted.values), slot=field, negated=negated)


def _bound(wanted: Filter, field: str) -> Bound:
    op = wanted.op
    if op in ("in", "not_in", "contains", "not_contains") or len(wanted.values) != 1 + op.endswith("between"):
        raise wanted.mistake("eq, ne, lt, lte, gt or gte with one value, or between or not_between with two")
    spans = [_days(wanted, it) if field == DATE else _number(wanted, it) for it in wanted.values]
    first, last = spans[0][0], spans[-1][1]
    low, high = {"lt": (None, first), "lte": (None, last), "gt": (last, None), "gte": (first, None)}.get(
        op, (first, last)
    )
    return Bound(field=field, low=low, high=high, strict=op in ("lt", "gt"), negated=op in _NEGATED)


def _number(wanted: Filter, value: object) -> tuple[float, float]:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise wanted.mistake("numbers")
    return value, value


def _days(wanted: Filter, value: object) -> tuple[float, float]:
    """Return the first and last day of a year, a month or a day, as `Bound` writes them."""
    if not (found := _DAY.fullmatch(str(value))):
        raise wanted.mistake('dates such as 1975, "1975-03" or "1975-03-02"')
    year, month, day = found.groups()
    return int(f"{year}{month or '01'}{day or '01'}"), int(f"{year}{month or 12}{day or 31}")
