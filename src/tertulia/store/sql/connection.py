"""One connection, as the shared SQL uses it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Row: TypeAlias = tuple[Any, ...]


class Connection(ABC):
    """Statements hold a `?` for each value. `IN ?` and `NOT IN ?` take a list."""

    @abstractmethod
    def rows(self, query: str, *values: object) -> list[Row]: ...

    @abstractmethod
    def stream(self, query: str, *values: object) -> Iterator[Row]:
        """Yield rows without holding them all. It needs a transaction."""

    @abstractmethod
    def run(self, statement: str, *values: object) -> int:
        """Return how many rows changed."""

    @abstractmethod
    def insert(self, table: str, columns: str, rows: Iterable[Sequence[object]]) -> None:
        """Add many rows, the quickest way."""

    @property
    @abstractmethod
    def is_fit(self) -> bool:
        """Whether it is still connected, and in no transaction."""

    @abstractmethod
    def close(self) -> None: ...

    def row(self, query: str, *values: object) -> Row | None:
        return next(iter(self.rows(query, *values)), None)

    def value(self, query: str, *values: object) -> Any:
        """Return the first cell, or None if there is no row."""
        row = self.row(query, *values)
        return row[0] if row else None

    def mapping(self, query: str, *values: object) -> dict[Any, Any]:
        """Return the second cell of each row, by the first."""
        return {row[0]: row[1] for row in self.rows(query, *values)}

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(query, *values)]

    def script(self, statements: str) -> None:
        for statement in statements.split(";"):
            self.run(statement)


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
