"""The schema.org data of a page, as JSON-LD or as microdata: a flat list of things, each a dictionary."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from tertulia.content.documents.html import Element

Thing: TypeAlias = dict[str, Any]

_WRAPPING = re.compile(r"\A[^\[{]*+(?:\[CDATA\[[^\[{]*+)?|,(?=\s*+[\]}])")
_MOST_LEVELS = 12


class Things:
    def __init__(self, root: Element) -> None:
        self.all = [thing for value in [*_json_ld(root), *_microdata(root)] for thing in _walk(value, 0)]
        self._by_id: dict[str, Thing] = {}
        for thing in self.all:
            if isinstance(key := thing.get("@id"), str) and len(thing) > len(self._by_id.get(key, ())):
                self._by_id[key] = thing

    def of_type(self, *types: str) -> list[Thing]:
        return [thing for thing in self.all if is_a(thing, *types)]

    def each(self, thing: Thing, name: str) -> list[Any]:
        """Return a property's values, with what a reference points to in its place."""
        held = thing.get(name)
        values = held if isinstance(held, list) else [] if held in (None, "") else [held]
        return [self._by_id.get(str(it.get("@id")), it) if _is_reference(it) else it for it in values]

    def within(self, thing: Thing, name: str) -> list[Thing]:
        return [value for value in self.each(thing, name) if isinstance(value, dict)]


def is_a(thing: Thing, *types: str) -> bool:
    stated = thing.get("@type")
    return any(term(it) in types for it in (stated if isinstance(stated, list) else [stated]))


def term(value: object) -> str:
    """Return `InStock` for `https://schema.org/InStock` and for `schema:InStock`."""
    return re.split("[/:#]", str(value.get("@id", "") if isinstance(value, dict) else value).strip())[-1]


def _is_reference(value: object) -> bool:
    return isinstance(value, dict) and "@id" in value and value.keys() <= {"@id", "@type"}


def _walk(value: object, level: int) -> Iterator[Thing]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list) and level < _MOST_LEVELS:
        for member in value.values() if isinstance(value, dict) else value:
            yield from _walk(member, level + 1)


def _json_ld(root: Element) -> Iterator[object]:
    """Themes write it by hand: with raw line breaks, a last comma, or inside a comment."""
    for script in root.iter("script"):
        if "ld+json" in script.get("type", "").lower():
            with suppress(ValueError, RecursionError):
                yield json.JSONDecoder(strict=False).raw_decode(_WRAPPING.sub("", script.text or ""))[0]


def _microdata(root: Element) -> list[Thing]:
    things: dict[Element, Thing] = {}
    outermost = []
    for element in root.xpath("//*[@itemscope or @itemprop]"):
        value: object
        if element.get("itemscope") is not None:
            value = things[element] = {"@type": element.get("itemtype", "").split()}
        else:
            stated = (element.get(name) for name in ("content", "datetime", "value"))
            address = (element.get("href") or element.get("src")) if _is_an_address(element) else None
            value = next(filter(None, stated), None) or address or " ".join(map(str, element.itertext()))
        holder = next((things[it] for it in element.iterancestors() if it in things), None)
        names = element.get("itemprop", "").split()
        if holder is not None:
            for name in names:
                holder.setdefault(name.lstrip("@"), []).append(value)
        if element in things and not (holder and names):
            outermost.append(things[element])
    return outermost


def _is_an_address(element: Element) -> bool:
    return element.tag in ("link", "img") or element.get("itemprop") in ("url", "image")
