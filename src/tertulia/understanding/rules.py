"""An owner's own rules: the tools that a regular expression calls."""

import re
from collections.abc import Iterator
from typing import get_type_hints

from tertulia.core.search import Search
from tertulia.dialogue.commands import Call
from tertulia.spanish.folding import fold
from tertulia.understanding.message import Message


def by_rule(message: Message) -> Iterator[Call]:
    """Yield a call for each tool whose phrase is in the message. A `Search` parameter gets the rest of its words."""
    turn, text = message.turn, fold(message.text)
    for tool in turn.desk.triggered():
        if tool.when and (found := tool.when.search(text) or tool.when.search(text.strip("¿?¡!. "))):
            groups = {name: value for name, value in found.groupdict().items() if value is not None}
            takes_a_search = turn.desk.guarded(tool.name, lambda it=tool: Search in get_type_hints(it.run).values())  # type: ignore[misc]
            search = turn.read(_rest(found), message.collection) if takes_a_search else None
            yield Call(tool=tool.name, arguments=groups, search=search, ref=message.pointed)


def _rest(found: re.Match[str]) -> str:
    """Return the message without its phrase, nor any group that the phrase only looks ahead to."""
    taken = {at for group in (0, *found.re.groupindex.values()) for at in range(*found.span(group))}
    return re.sub("\0+", ", ", "".join("\0" if at in taken else it for at, it in enumerate(found.string))).strip(", ")
