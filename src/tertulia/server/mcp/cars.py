"""A client's calls to the car tools. In a conversation, the words that matched a tool's phrase set these options."""

from typing import TypeAlias

from tertulia.core.errors import InputError
from tertulia.core.search import Search
from tertulia.core.validation import not_among
from tertulia.dialogue.move import Move, Turn
from tertulia.server.mcp.arguments import Dealership, Dealerships, History, Market, Preference, Recommendation
from tertulia.server.mcp.offers import records_with, reported
from tertulia.spanish.folding import fold
from tertulia.tools.evidence import Statement
from tertulia.tools.registry import Tool, ToolContext
from tertulia.tools.vehicles import column_of, having

_Reporting: TypeAlias = Tool[..., list[Statement] | None]

_MOST_CHOICES = 30
_GROUPS = {
    "trend": "trend",
    "best_rated": "best",
    "prices": "prices",
    "reviews": "reviews",
    "promotions": "promotions",
    "address_and_hours": "details",
    "show": "show",
    "forget": "forget",
}
"""The group of a tool's phrase that each choice stands for."""


def _matched(choice: str) -> dict[str, str]:
    return {_GROUPS[choice]: choice} if choice in _GROUPS else {}


def _searched(turn: Turn, tool: _Reporting, query: str, groups: dict[str, str]) -> Move:
    context = turn.tool_context()
    search = context.read(query)
    return reported(turn, turn.desk.call(tool, context, search, **groups), search if tool.signal else None)


def market(turn: Turn, tool: _Reporting, given: Market) -> Move:
    if not given.record_id:
        return _searched(turn, tool, given.query, _matched("trend") if given.focus == "trend" else {})
    if given.query:
        raise InputError("Give either query or record_id.")
    (record,) = records_with([given.record_id], turn.library)
    return reported(turn, turn.desk.call(tool, turn.tool_context([record]), Search(collection=record.collection)))


def dealerships(turn: Turn, tool: _Reporting, given: Dealerships) -> Move:
    return _searched(turn, tool, given.query, _matched(given.order))


def dealership(turn: Turn, tool: _Reporting, given: Dealership) -> Move:
    context = turn.tool_context()
    search = context.read("") if given.topic == "promotions" and not given.name else _of_dealer(given.name, context)
    return reported(turn, turn.desk.call(tool, context, search, **_matched(given.topic)), otherwise="cannot_tell")


def _of_dealer(name: str, context: ToolContext) -> Search:
    """Return the search for the one dealership that has this name, or this part of a name."""
    search = context.read(name)
    column = column_of(context.library.collection(search.collection), "dealer")
    assert column, "The tool is offered only with a dealer column."
    read = {value for it in search.words if not it.negated for field, value in it.cells if field == column.name}
    named = [it for it in column.values if fold(it) == fold(name)] or sorted(read)
    if len(named) != 1:
        raise InputError(not_among("name", name, (named or list(column.values))[:_MOST_CHOICES]))
    return Search(collection=search.collection, words=(having(column, named[0]),))


def recommendations(turn: Turn, tool: _Reporting, given: Recommendation) -> Move:
    return _searched(turn, tool, given.query, {})


def history(turn: Turn, tool: _Reporting, given: History) -> Move:
    return reported(turn, turn.desk.call(tool, turn.tool_context()))


def preference(turn: Turn, tool: _Reporting, given: Preference) -> Move:
    return _searched(turn, tool, given.query, _matched(given.action))
