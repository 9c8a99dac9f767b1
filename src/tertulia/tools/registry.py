"""How a function becomes a tool. Ours and an owner's come in by the same door."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from pydantic import BaseModel

from tertulia.core.presets.personas import Signal
from tertulia.core.records import Collection, Record
from tertulia.core.search import Search
from tertulia.search.library import Library
from tertulia.search.records import Finder

P = ParamSpec("P")
R = TypeVar("R")

_MOST_SEARCHES = 30
_NAMING = ("brand", "model", "body", "dealer")


class Visitor(BaseModel):
    """What is remembered of a visitor: for the session, or for good if they are signed in. A tool may change it."""

    searches: list[Search] = []
    preferences: Search | None = None
    city: str | None = None
    contact: str | None = None
    name: str | None = None
    dealerships: list[str] = []
    """The last list of them, which "el segundo" counts in."""

    def note(self, search: Search) -> None:
        """Put a search last in the history."""
        if search.conditions:
            earlier = [it for it in self.searches if it.conditions != search.conditions]
            self.searches = [*earlier, search][-_MOST_SEARCHES:]


@dataclass(frozen=True)
class ToolContext:
    """What a tool is given besides its arguments. Records come with private fields only if the role is staff."""

    role: str
    user: str | None
    finder: Finder = field(repr=False)
    catalogue: Collection | None
    visitor: Visitor
    read: Callable[[str], Search] = field(repr=False)
    """Turns words such as "honda automático hasta 300 mil" into a search of the catalogue."""
    in_view: Sequence[Record] = ()
    """The record under discussion, or else the last list."""
    current: Search | None = None
    """The search in force."""
    place: int = 0
    """The place in a list that the message names: from 1, from -1 for the last, or 0 for none."""

    def find(self, words: str, limit: int = 5) -> list[Record]:
        """Return the catalogue's records for words such as a visitor would type."""
        return self.finder.find(self.read(words), limit) if self.catalogue else []

    def in_force(self, search: Search) -> Search:
        """Return a search that names nothing of its own, such as "¿y de 2020?", as an edit of the one in force."""
        names = [it.name for it in self.catalogue.columns if it.concept in _NAMING] if self.catalogue else []
        stands_alone = any(it.is_topic or it.slot in names for it in search.words if not it.negated)
        return search if stands_alone or not self.current else self.current.updated(search)

    @property
    def library(self) -> Library:
        return self.finder.library


@dataclass(frozen=True)
class Tool(Generic[P, R]):
    name: str
    run: Callable[Concatenate[ToolContext, P], R]
    when: re.Pattern[str] | None = None
    signal: Signal | None = None

    def __call__(self, context: ToolContext, *args: P.args, **kwargs: P.kwargs) -> R:
        return self.run(context, *args, **kwargs)


def tool(
    *, when: str | None = None, signal: Signal | None = None
) -> Callable[[Callable[Concatenate[ToolContext, P], R]], Tool[P, R]]:
    """Make a tool of a typed function whose first parameter is a `ToolContext`.

    It is called for a message in which the regular expression `when` is found, in lower case and without accents. The
    named groups become its arguments, converted to their annotated types. It returns a list of `Statement`, or None
    to leave the message to others. `signal` is raised first, and may hand the conversation to another persona.
    """

    def register(function: Callable[Concatenate[ToolContext, P], R]) -> Tool[P, R]:
        return Tool(function.__name__, function, re.compile(when) if when else None, signal)

    return register


def tools_in(namespace: dict[str, Any]) -> dict[str, Tool[..., Any]]:
    """Return the tools that a module defines, by name."""
    return {it.name: it for it in namespace.values() if isinstance(it, Tool)}
