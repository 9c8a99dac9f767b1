"""A tool as a client sees it, and what its calls have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tertulia.core.errors import InputError
from tertulia.core.records import Record
from tertulia.core.search import Search
from tertulia.dialogue.move import Move, Turn
from tertulia.search.library import Library
from tertulia.server.mcp.arguments import Arguments
from tertulia.tools.evidence import Remark, Report, Statement
from tertulia.tools.registry import Tool

A = TypeVar("A", bound=Arguments)


@dataclass(frozen=True)
class Offer(Generic[A]):
    tool: Tool[..., Any]
    arguments: type[A]
    answer: Callable[[Turn, Tool[..., Any], A], Move]
    """Calls the tool. The move's state has the search to remember, if any."""
    is_read_only: bool = True


def records_with(ids: Sequence[str], library: Library) -> list[Record]:
    """Return records of the catalogues. A row of a linked table, such as an order, is as unknown as a made-up id."""
    found = {it.id: it for it in library.index.records(ids) if it.collection in library.collections}
    if unknown := [it for it in ids if it not in found]:
        raise InputError(f"The catalogue has no record with the id {unknown[0]!r}. Use the `id` of a search's source.")
    return list(found.values())


def reported(
    turn: Turn, statements: list[Statement] | None, search: Search | None = None, otherwise: str = "try_other_words"
) -> Move:
    """Return the move that says a tool's statements, or the wording `otherwise` if it had none."""
    if not statements:
        return Move(Remark(otherwise), turn.state)
    return Move(Report(statements), turn.state.but(search=search if any(it.sources for it in statements) else None))
