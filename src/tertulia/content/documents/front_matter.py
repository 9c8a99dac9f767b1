"""The header of a page: YAML, Hugo's TOML and JSON, or Pelican's `Key: value` lines."""

import json
import math
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, time
from typing import Any, ClassVar

import yaml

from tertulia.content.decoding import repair
from tertulia.content.documents.publication import field_key, why_withheld
from tertulia.content.limits import MAX_FRONT_MATTER_CHARACTERS, MAX_FRONT_MATTER_NESTING
from tertulia.content.reading import Notice
from tertulia.core.errors import ContentError
from tertulia.core.records import Value

_OPENING = re.compile(r"(?:\s*+<!--(?:(?!-->).)*+-->)*+\s*+(-{3,}+|\+{3}|;{3})[ \t]*+(yaml|toml|json)?\n", re.DOTALL)
_CLOSING = re.compile(r"^(?:-{3,}+|\+{3}|;{3}|\.{3})[ \t]*+$", re.MULTILINE)
_JSON_OPENING = re.compile(r'\s*+\{\s*+"')
_LINE = re.compile(r"""^["']?([^\W\d][\w-]*+)["']?[ \t]*+[:=][ \t]*+(.*)""", re.MULTILINE)
_ANY_PAIR = re.compile(r"""(?<!\w)(\w++)["']?\s*+[:=](?=\s*+["']?([^\s,"']{0,40}))""")
_HEADER_KEYS = frozenset({"title", "date", "slug", "status", "draft", "tags", "titulo", "borrador", "published"})
_YAML_TAG = "tag:yaml.org,2002:"


@dataclass(slots=True)
class FrontMatter:
    """A header's values, JSON-typed and with dates as written, and the text that follows it."""

    body: str
    values: dict[str, Value] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """YAML without its surprises: `No`, `007`, `1.10`, `12:30` and dates all stay as they were written."""

    yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {}


for _tag, _pattern in {
    "bool": "(?i:true|false)",
    "int": r"0|-?[1-9]\d{0,17}",
    "float": r"-?(?:0|[1-9]\d{0,17})\.(?:\d{0,9}[1-9]|0)",
    "null": "~|null|",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(_YAML_TAG + _tag, re.compile(f"(?:{_pattern})$", re.ASCII), None)


def split_front_matter(text: str, bare_headers: bool = False) -> FrontMatter:
    """Part a page from its header. `bare_headers` also accepts the kinds that no fence marks: JSON and Pelican's.

    A broken header is read line by line, with a warning. Raises `ContentError` if it may be a draft's.
    """
    if opening := _OPENING.match(text):
        return _fenced(text, opening)
    if bare_headers and _JSON_OPENING.match(text):
        return _json(text.lstrip())
    return _pelican(text) if bare_headers else FrontMatter(text)


def load_yaml(text: str) -> Any:
    """Return the value of some YAML. Raises `yaml.YAMLError` if it is broken and `ContentError` if it is a bomb."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    total = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = total - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) + 1
            total += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 0)
        _check_limits(total, len(opened))
    return yaml.load(text, _Loader)


def _check_limits(size: int, depth: int) -> None:
    if size > MAX_FRONT_MATTER_CHARACTERS or depth > MAX_FRONT_MATTER_NESTING:
        raise ContentError(
            f"its front matter expands to more than {MAX_FRONT_MATTER_CHARACTERS} characters or "
            f"{MAX_FRONT_MATTER_NESTING} levels. Shorten it, and look for aliases that repeat each other."
        )


def _fenced(text: str, opening: re.Match[str]) -> FrontMatter:
    closing = _CLOSING.search(text, opening.end())
    header = text[opening.end() : closing.start() if closing else None].replace("\xa0", " ")
    if not _LINE.search(header) and not why_withheld(_ANY_PAIR.findall(header)) and not header.startswith(("{", " ")):
        return FrontMatter(text)  # A rule across the page, followed by prose.
    if closing is None:
        header, _, body = header.lstrip().partition("\n\n")
        _refuse_if_draft(text, "it is never closed")
        return _salvage(header, body, "it is never closed") if _LINE.match(header) else FrontMatter(text)
    is_toml = opening[1] == "+++" or opening[2] == "toml"
    return _load(header, text[closing.end() :], tomllib.loads if is_toml else load_yaml)


def _load(header: str, body: str, loads: Callable[[str], Any]) -> FrontMatter:
    _check_limits(len(header), 0)
    try:
        values = _typed(loads(header), 0)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"line {mark.line + 2}: {getattr(error, 'problem', '')}" if mark else str(error).partition("\n")[0]
        return _salvage(header, body, cause)
    if values is not None and not isinstance(values, dict):
        return _salvage(header, body, "it is not a list of keys and values")
    return FrontMatter(body, values or {})


def _json(text: str) -> FrontMatter:
    try:
        end = json.JSONDecoder().raw_decode(text)[1]
    except (ValueError, RecursionError):
        end = (text.find("\n}") + 2) if "\n}" in text else len(text.partition("\n\n")[0])
    return _load(text[:end], text[end:], json.loads)


def _pelican(text: str) -> FrontMatter:
    values: dict[str, Value] = {}
    lines = text.lstrip()[:MAX_FRONT_MATTER_CHARACTERS].partition("\n\n")[0].split("\n")
    key, used = "", 0
    for line in lines:
        if found := _LINE.match(line):
            key = found[1]
            values[key] = _unquoted(found[2])
        elif key and line.startswith(("    ", "\t")) and line.strip():
            values[key] = f"{values[key]} {line.strip()}".strip()
        else:
            break
        used += len(line) + 1
    if _HEADER_KEYS.isdisjoint(map(field_key, values)) and not (len(values) > 1 and why_withheld(values.items())):
        return FrontMatter(text)
    return FrontMatter(text.lstrip()[used:], values)


def _salvage(header: str, body: str, cause: str) -> FrontMatter:
    _refuse_if_draft(header, cause)
    values: dict[str, Value] = {
        key: _unquoted(value) for key, value in _LINE.findall(header) if value.strip(" |>-") and len(value) < 1000
    }
    message = f"its front matter is broken ({cause}), so only its plain lines were read. Check its quotes and indents."
    return FrontMatter(body, values, [Notice("warning", message)])


def _refuse_if_draft(header: str, cause: str) -> None:
    if reason := why_withheld([*_ANY_PAIR.findall(header), *_pairs_with_no_colon(header)]):
        raise ContentError(f"its front matter is broken ({cause}) and may say that {reason}. Mend it to have it read.")


def _pairs_with_no_colon(header: str) -> list[tuple[str, str]]:
    """Return lines such as `draft true`, and `draft` alone."""
    lines = (line.split() for line in header.split("\n") if not _ANY_PAIR.search(line))
    return [(words[0], words[-1]) for words in lines if 0 < len(words) <= 2]


def _unquoted(value: str) -> str:
    value = value.strip().removesuffix(",")
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else value


def _typed(value: object, depth: int) -> Value | None:
    """Return a JSON value with no nulls in it."""
    _check_limits(0, depth)
    if isinstance(value, dict):
        pairs = ((repair(str(key)), _typed(item, depth + 1)) for key, item in value.items())
        return {key: item for key, item in pairs if item is not None}
    if isinstance(value, list | tuple):
        return [item for item in (_typed(item, depth + 1) for item in value) if item is not None]
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, str):
        return repair(value)
    return value if isinstance(value, int) else None
