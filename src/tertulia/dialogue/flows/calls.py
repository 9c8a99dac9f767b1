"""Call a tool, ours or an owner's, and leave in view what it shows."""

import inspect
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from tertulia.core.records import Record
from tertulia.core.search import Search
from tertulia.dialogue.commands import Call, Command, Open
from tertulia.dialogue.flows.catalogue.pointing import meant
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Offer, State
from tertulia.tools.builtin import BUILT_IN
from tertulia.tools.evidence import Basis, Excerpt, Remark, Report, Statement
from tertulia.tools.registry import Tool

_QUESTIONS = ("which_record", "which_dealership", "recommend_what", "preferences_unclear")


def call(turn: Turn, command: Call) -> Move | None:
    """Return None if the tool leaves the message to others."""
    desk, catalogue = turn.desk, turn.catalogue
    if not (tool := desk.character.own_tools.get(command.tool) or BUILT_IN.get(command.tool)):
        return None
    name = catalogue.name if catalogue else ""
    search = command.search or Search(collection=name)
    is_of_dealerships = bool(command.ref.places and turn.visitor.dealerships and _is_of_dealerships(turn.state))
    in_view = [] if is_of_dealerships else meant(turn, command.ref, name) or turn.in_view
    arguments = desk.guarded(tool.name, lambda: _arguments(tool, command.arguments, search))
    places = command.ref.places[: None if is_of_dealerships else 1] or (0,)
    results = [desk.call(tool, turn.tool_context(in_view, place), **arguments) for place in places]
    if not (statements := desk.guarded(tool.name, lambda: [line for it in results for line in _statements(it)])):
        return None
    has_sources = any(line.sources for line in statements)
    asks = isinstance(says := statements[-1].says, Remark) and says.key in _QUESTIONS
    state, on_offer = _after(turn, tool, statements, search)
    offer: Command | None = Open(search=on_offer) if on_offer else None
    if says == Remark("offer_more"):
        offer = command.model_copy(update={"arguments": {**command.arguments, "more": "more"}})
    return Move(
        Report(statements),
        state.but(last_call=command.model_copy() if command.search and tool.signal else None),
        "answered" if has_sources else "clarifying" if asks else "declined" if tool.signal else "social",
        conversation_type="search" if has_sources else "chat",
        asks=Offer(command=offer) if offer else None,
    )


def _is_of_dealerships(state: State) -> bool:
    return state.last_call is not None and "dealership" in state.last_call.tool


def _after(
    turn: Turn, tool: Tool[..., Any], statements: list[Statement], sought: Search
) -> tuple[State, Search | None]:
    """Return the state with what the tool has shown in view, and the search that a yes would list."""
    state = turn.state
    cited = [(line, it) for line in statements for it in line.sources]
    records = [(line, it.id) for line, it in cited if isinstance(it, Record) and it.collection == sought.collection]
    search = next((it.search for _, it in cited if isinstance(it, Basis) and it.search), None)
    if not tool.signal:
        return state, search
    search = search or (sought if cited and sought.conditions and turn.finder.has_any(sought) else None)
    if listed := [record for line, record in records if line.bullet]:
        return state.but(search=search or state.search, listed=listed, paged=listed, selected=None, compared=[]), None
    if records:
        return state.but(selected=records[0][1]), None
    if search and (search != state.search or not state.listed):
        return state.but(search=search, listed=[], paged=[], selected=None, compared=[]), search
    return state, None


def _arguments(tool: Tool[..., Any], given: dict[str, str], search: Search) -> dict[str, object]:
    """Fill each parameter from the argument of its name. One that takes a `Search` gets the command's."""
    types = get_type_hints(tool.run)
    arguments: dict[str, object] = {}
    for name in list(inspect.signature(tool.run).parameters)[1:]:
        if types.get(name) is Search:
            arguments[name] = search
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
