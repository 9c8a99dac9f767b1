"""Call the tool that a message's words ask for."""

import inspect
import re
from dataclasses import replace
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.looking import pointed_at
from tertulia.dialogue.catalogue.positions import read_positions
from tertulia.dialogue.catalogue.scanner import Scanner
from tertulia.dialogue.context import catalogue_of, tool_context
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.query import Search
from tertulia.records import Record
from tertulia.tools.evidence import Basis, Excerpt, Report, Statement
from tertulia.tools.registry import Tool, ToolContext


def call_tool(turn: Turn) -> Move | None:
    """Return the answer of the first tool whose phrase is in the message and that takes it."""
    for tool in turn.desk.triggered():
        if tool.when and (found := tool.when.search(turn.message.folded)) and (move := _call(turn, tool, found)):
            return move
    return None


def _call(turn: Turn, tool: Tool[..., Any], found: re.Match[str]) -> Move | None:
    core, desk = turn.message.core, turn.desk
    rest = f"{core[: found.start()]}, {core[found.end() :]}".strip(", ")
    in_view, place = _in_view(replace(turn, message=read_message(rest)))
    context = tool_context(turn, in_view, place)
    mode = desk.mode
    given: dict[str, object] = {name: value for name, value in found.groupdict().items() if value is not None}
    arguments = desk.guarded(tool.name, lambda: _arguments(tool, given, rest, context))
    result = desk.call(tool, context, **arguments)
    if not (statements := desk.guarded(tool.name, lambda: _statements(result))):
        desk.mode = mode
        return None
    state = turn.state.but(offer=None, failed=None)
    catalogue = context.catalogue.name if context.catalogue else None
    listed = [
        it.id
        for line in statements
        if line.bullet
        for it in line.sources
        if isinstance(it, Record) and it.collection == catalogue
    ]
    searches = [it.search for line in statements for it in line.sources if isinstance(it, Basis) and it.search]
    if listed and searches:
        state = state.but(search=searches[0], listed=listed, paged=listed, selected=None, compared=[])
    elif len(in_view) == 1:
        state = state.but(selected=in_view[0].id)
    has_sources = any(line.sources for line in statements)
    return Move(
        Report(statements),
        state,
        "answered" if has_sources else "clarifying",
        conversation_type="search" if has_sources else "chat",
    )


def _in_view(turn: Turn) -> tuple[list[Record], int]:
    """Return the records that the rest of the message is about, and the place in a list that it names."""
    if not (catalogue := catalogue_of(turn)):
        return [], 0
    asking = read_against(turn, catalogue)
    named = Edit()
    read_positions(Scanner(turn.message.folded), asking.vocabulary, 0, named)
    return pointed_at(asking) or asking.in_view, next(iter(named.positions), 0)


def _arguments(tool: Tool[..., Any], given: dict[str, object], rest: str, context: ToolContext) -> dict[str, object]:
    """Fill each parameter from the group of its name. One that takes a `Search` gets the rest of the message."""
    types = get_type_hints(tool.run)
    arguments: dict[str, object] = {}
    for name in list(inspect.signature(tool.run).parameters)[1:]:
        if types.get(name) is Search:
            arguments[name] = context.read(rest)
        elif name in given:
            arguments[name] = TypeAdapter(types.get(name, str)).validate_python(given[name])
    return arguments


def _statements(result: object) -> list[Statement]:
    statements = [] if result is None else result
    if not isinstance(statements, list) or not all(isinstance(it, Statement) for it in statements):
        raise TypeError("it should return a list of Statement, or None")
    if not all(isinstance(source, Record | Excerpt | Basis) for it in statements for source in it.sources):
        raise TypeError("a source should be a record or a Basis")
    return statements
