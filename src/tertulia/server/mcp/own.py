"""An owner's tool as a client sees it: its signature is its schema, and its docstring is its description."""

import inspect
import logging
import re
from functools import lru_cache
from typing import Any, get_type_hints

from pydantic import Field, create_model

from tertulia.core.errors import InputError
from tertulia.core.search import Search
from tertulia.dialogue.move import Move, Turn
from tertulia.server.bodies import Id
from tertulia.server.mcp.arguments import MOST_RECORDS, Arguments, Query
from tertulia.server.mcp.offers import Offer, records_with, reported
from tertulia.spanish.folding import fold
from tertulia.tools.registry import Tool

_IN_VIEW = "in_view"
_PIECE = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?P<(?P<name>\w+)>|[()]", re.DOTALL)
"""In a regular expression: an escape, a class of characters, or a bracket that opens or closes a group."""

logger = logging.getLogger(__name__)


@lru_cache(maxsize=256)
def offer_own(tool: Tool[..., Any]) -> Offer[Any] | None:
    """Return None, with a warning, for a tool whose parameters cannot be written as JSON."""
    try:
        arguments = _arguments(tool)
        arguments.model_json_schema()
    # An owner's annotations may fail in any way.
    except Exception as error:
        logger.warning("The tool %s is left to `ask`: %s", tool.name, str(error).partition("\n")[0])
        return None
    return Offer(tool, arguments, _answer, is_read_only=False)


def _arguments(tool: Tool[..., Any]) -> type[Arguments]:
    """A client fills the parameters that a message would, and no other."""
    types, groups = get_type_hints(tool.run), _groups(tool)
    fields: dict[str, Any] = {}
    for name, parameter in list(inspect.signature(tool.run).parameters.items())[1:]:
        if types.get(name) is Search:
            fields[name] = Query, Field(default="", description="Spanish words as a visitor would type them.")
        elif name in groups:
            kind, default = types.get(name, str), ... if parameter.default is parameter.empty else parameter.default
            fields[name] = (Query if kind is str else kind), Field(default=default)
    about = "The `id` of the records that the request is about, if it is about some."
    fields.setdefault(_IN_VIEW, (list[Id], Field(default=[], max_length=MOST_RECORDS, description=about)))
    description = inspect.getdoc(tool.run) or f"{tool.name.replace('_', ' ').capitalize()}: a tool of this site's own."
    return create_model(tool.name, __base__=Arguments, __doc__=description, **fields)


def _groups(tool: Tool[..., Any]) -> dict[str, re.Pattern[str]]:
    """Return what each named group of a tool's phrase matches."""
    if not tool.when:
        return {}
    source, opened, groups = tool.when.pattern, list[re.Match[str]](), {}
    for piece in _PIECE.finditer(source):
        if piece[0].startswith("("):
            opened.append(piece)
        elif piece[0] == ")" and (start := opened.pop())["name"]:
            groups[start["name"]] = re.compile(source[start.end() : piece.start()], tool.when.flags)
    return groups


def _answer(turn: Turn, tool: Tool[..., Any], given: Arguments) -> Move:
    types, groups, values = get_type_hints(tool.run), _groups(tool), dict(given)
    in_view = [] if _IN_VIEW in groups else records_with(values.pop(_IN_VIEW), turn.library)
    context = turn.tool_context(in_view)
    arguments = {
        name: context.read(value) if types.get(name) is Search else _as_matched(name, value, groups[name])
        for name, value in values.items()
        if types.get(name) is Search or name in given.model_fields_set
    }
    return reported(turn, turn.desk.call(tool, context, **arguments))


def _as_matched(name: str, value: object, group: re.Pattern[str]) -> object:
    """The owner's code counts on its phrase for what it is given, so text and numbers must fit their group."""
    if type(value) not in (str, int, float):
        return value
    text = fold(value) if isinstance(value, str) else str(value).removesuffix(".0")
    if not group.fullmatch(text):
        raise InputError(f"{name} = {text!r} should match {group.pattern}, in lower case and without accents.")
    return text if isinstance(value, str) else value
