"""A table's records, held column by column. A sync that finds few rows changed then makes few records."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import repeat, starmap
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from tertulia.core.records import Record, Value

_MARK_BYTES = 8


@dataclass(frozen=True)
class Derived:
    """An attribute that is worked out from a row of other columns, and only when its record is made."""

    sources: Mapping[str, Sequence[Any]]
    make: Callable[[tuple[Any, ...]], Any]


def named_values(columns: Mapping[str, Sequence[Value | None]]) -> Derived:
    """Return the attribute that holds each row's known values, by their column's name."""
    names = list(columns)

    def make(row: tuple[Value | None, ...]) -> dict[str, Value | None]:
        values = dict(zip(names, row))  # noqa: B905 (a keyword makes each call much slower)
        return {name: value for name, value in values.items() if value is not None} if None in row else values

    return Derived(columns, make)


def pick(column: Sequence[Any], places: Iterable[int]) -> list[Any]:
    return list(map(column.__getitem__, places))


@dataclass
class RecordColumns:
    """For some attributes of `Record`, their value in each. A record is made anew whenever it is asked for."""

    size: int
    attributes: dict[str, Sequence[Any] | Derived]

    @classmethod
    def of(cls, records: Sequence[Record]) -> "RecordColumns":
        names = (field.name for field in dataclasses.fields(Record))
        return cls(len(records), {name: [getattr(record, name) for record in records] for name in names})

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Record]:
        return self.at(range(self.size))

    def __getitem__(self, place: int) -> Record:
        return next(self.at([range(self.size)[place]]))

    def at(self, places: Sequence[int]) -> Iterator[Record]:
        columns = [
            _values(self.attributes[it.name], places) if it.name in self.attributes else _defaults(it)
            for it in dataclasses.fields(Record)
        ]
        return map(Record, *columns)

    def column(self, attribute: str) -> Sequence[Any]:
        """Return an attribute of every record, or None for each if the table does not set it."""
        column = self.attributes.get(attribute) or [None] * self.size
        return list(_values(column, range(self.size))) if isinstance(column, Derived) else column

    def known(self, name: str) -> list[Value]:
        """Return the values of a public column, in the records that have one."""
        fields = self.attributes["fields"]
        values = fields.sources.get(name, ()) if isinstance(fields, Derived) else (it.get(name) for it in fields)
        return [value for value in values if value is not None]

    def marks(self, salt: object) -> NDArray[np.int64]:
        """Return for each record a hash of all that it holds, and of `salt`."""
        columns: dict[str, Sequence[Any]] = {}
        for attribute, column in self.attributes.items():
            sources = column.sources if isinstance(column, Derived) else {"": column}
            columns |= {f"{attribute} {name}": source for name, source in sources.items()}
        rows = map(msgspec.msgpack.Encoder(enc_hook=str).encode, zip(*columns.values(), strict=True))
        marks = b"".join([blake2b(row, digest_size=_MARK_BYTES).digest() for row in rows])
        shared = blake2b(ascii((salt, *columns)).encode(), digest_size=_MARK_BYTES).digest()
        return np.asarray(np.frombuffer(marks, "<i8") ^ np.frombuffer(shared, "<i8"), np.int64)


def _defaults(field: "dataclasses.Field[Any]") -> Iterator[Any]:
    make = field.default_factory
    return repeat(field.default) if make is dataclasses.MISSING else starmap(make, repeat(()))


def _values(column: Sequence[Any] | Derived, places: Sequence[int]) -> Iterator[Any]:
    if not isinstance(column, Derived):
        return map(column.__getitem__, places)
    sources = [_values(source, places) for source in column.sources.values()]
    return map(column.make, zip(*sources, strict=True) if sources else [()] * len(places))
