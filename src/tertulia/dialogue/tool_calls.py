"""Call the tool that a message's words ask for."""

import inspect
import re
from dataclasses import replace
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from tertulia.core.records import Record
from tertulia.core.search import Search
from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.looking import pointed_at
from tertulia.dialogue.catalogue.positions import ORDINAL, read_positions
from tertulia.dialogue.catalogue.scanner import Scanner
from tertulia.dialogue.context import catalogue_of, tool_context
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.state import Call, State
from tertulia.tools.evidence import Basis, Excerpt, Remark, Report, Statement
from tertulia.tools.registry import Tool, ToolContext

_LONGEST_VARIATION = 7
_QUESTIONS = ("which_record", "which_dealership", "recommend_what", "preferences_unclear")


def call_tool(turn: Turn) -> Move | None:
    """Return the answer of the first tool whose phrase is in the message and that takes it."""
    tools, core = turn.desk.triggered(), turn.message.core
    for tool in tools:
        if tool.when and (found := tool.when.search(turn.message.folded)):
            groups = {name: value for name, value in found.groupdict().items() if value is not None}
            if move := _call(turn, tool, groups, _rest(core, found)):
                return move
    last = turn.state.last_call
    again = next((tool for tool in tools if last and tool.name == last.tool), None)
    return _call(turn, again, last.groups, core, last.search) if last and again and _only_varies(turn) else None


def _rest(text: str, found: re.Match[str]) -> str:
    """Return the message without its phrase, nor any group that the phrase only looks ahead to."""
    taken = {at for group in (0, *found.re.groupindex.values()) for at in range(*found.span(group))}
    return re.sub("\0+", ", ", "".join("\0" if at in taken else it for at, it in enumerate(text))).strip(", ")


def _only_varies(turn: Turn) -> bool:
    """Whether the message is "¿y en Puebla?": nothing but another value for the last question."""
    catalogue, said = catalogue_of(turn), turn.message.bare.split()
    if not catalogue or len(said) > _LONGEST_VARIATION:
        return False
    edit = read_against(turn, catalogue).edit
    is_bare = not (edit.asks or edit.order or edit.acts - {"compare"} or edit.names_records or edit.missing)
    is_bare &= "checks" not in edit.cues
    is_a_place = pattern("a_place").fullmatch(turn.message.bare) is not None and not turn.state.listed
    return is_a_place or (
        bool(edit.words or edit.bounds) and is_bare and not pattern("wants_a_list").search(turn.message.bare)
    )


def _call(
    turn: Turn, tool: Tool[..., Any], groups: dict[str, str], rest: str, base: Search | None = None
) -> Move | None:
    desk, speaker = turn.desk, turn.desk.mode
    in_view, place = _in_view(replace(turn, message=read_message(rest)))
    context = tool_context(turn, in_view, place)
    # "La primera" is a place in the list, and no word to look for.
    rest = re.sub(rf"(?i)\b{ORDINAL}\b", "", rest) if place else rest
    arguments = desk.guarded(tool.name, lambda: _arguments(tool, groups, rest, base, context))
    result = desk.call(tool, context, **arguments)
    if not (statements := desk.guarded(tool.name, lambda: _statements(result))):
        desk.mode = speaker
        return None
    sources = [it for line in statements for it in line.sources]
    asks = not sources and isinstance(says := statements[-1].says, Remark) and says.key in _QUESTIONS
    sought = next((it for it in arguments.values() if isinstance(it, Search)), None)
    return Move(
        Report(statements),
        _after(turn, tool, statements, context, sought),
        "answered" if sources else "clarifying" if asks else "declined" if tool.signal else "social",
        conversation_type="search" if sources else "chat",
        call=Call(tool=tool.name, groups=groups, search=sought) if sought and tool.signal else None,
    )


def _after(
    turn: Turn, tool: Tool[..., Any], statements: list[Statement], context: ToolContext, sought: Search | None
) -> State:
    """Leave in view what a tool about the catalogue has shown, so that the next message can refer to it."""
    state, name = turn.state.but(offer=None, failed=None), context.catalogue.name if context.catalogue else None
    cited = [(line, it) for line in statements for it in line.sources]
    records = [(line, it.id) for line, it in cited if isinstance(it, Record) and it.collection == name]
    search = next((it.search for _, it in cited if isinstance(it, Basis) and it.search), None)
    if not tool.signal:
        return state.but(offer=search)
    search = search or (sought if cited and sought and sought.conditions and context.finder.count(sought) else None)
    if listed := [record for line, record in records if line.bullet]:
        return state.but(search=search or state.search, listed=listed, paged=listed, selected=None, compared=[])
    if records:
        return state.but(selected=records[0][1])
    if search and (search != state.search or not state.listed):
        return state.but(search=search, listed=[], paged=[], selected=None, compared=[], offer=search)
    return state


def _in_view(turn: Turn) -> tuple[list[Record], int]:
    """Return the records that the rest of the message is about, and the place in a list that it names."""
    if not (catalogue := catalogue_of(turn)):
        return [], 0
    asking = read_against(turn, catalogue)
    named = Edit()
    read_positions(Scanner(turn.message.folded), asking.vocabulary, 0, named)
    return pointed_at(asking) or asking.in_view, next(iter(named.positions), 0)


def _arguments(
    tool: Tool[..., Any], given: dict[str, str], rest: str, base: Search | None, context: ToolContext
) -> dict[str, object]:
    """Fill each parameter from the group of its name. One that takes a `Search` gets the rest of the message."""
    types = get_type_hints(tool.run)
    arguments: dict[str, object] = {}
    for name in list(inspect.signature(tool.run).parameters)[1:]:
        if types.get(name) is Search:
            arguments[name] = base.updated(context.read(rest)) if base else context.read(rest)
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
