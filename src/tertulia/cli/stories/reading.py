"""Read a file of stories, and say where a mistake in it is."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import yaml
from pydantic import BaseModel, ValidationError

from tertulia.cli.stories.schema import Filter, Order, Rule, Step, Story
from tertulia.content.decoding import decode
from tertulia.core.errors import ContentError, InputError

_Place: TypeAlias = tuple[str | int, ...]
_MOST_VALUES = 200_000
_NULL = "tag:yaml.org,2002:null"
_ENTRIES: dict[str | int, type[BaseModel]] = {"turns": Step, "filters": Filter, "order": Order, "every_record": Rule}
_PROBLEMS = {
    "missing": "is missing",
    "too_short": "is empty",
    "string_too_short": "is empty",
    "list_type": "should be a list, with a dash before each item",
    "string_type": "should be text; put it in quotes if it holds a colon or brackets",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
}


def read_stories(file: Path) -> list[Story]:
    """Return the stories in `file`; raise `InputError` naming the first mistake."""
    values, lines = _load(file)
    if not isinstance(values, list) or not values:
        raise InputError(f'{file} should be a list of stories, each starting with "- name:".')
    stories = []
    for number, value in enumerate(values):
        try:
            stories.append(Story.model_validate(value))
        except ValidationError as error:
            # A misspelt key is also a missing one, and the misspelling says more.
            first = min(error.errors(), key=lambda it: it["type"] != "extra_forbidden")
            place = (number, *first["loc"])
            line = next(lines[place[:end]] for end in range(len(place), 0, -1) if place[:end] in lines)
            name = value.get("name") if isinstance(value, dict) else None
            story = f'"{name}"' if isinstance(name, str) and name else number + 1
            turn = f", turn {int(place[2]) + 1}" if place[1:2] == ("turns",) and len(place) > 2 else ""
            raise InputError(f"{file}, line {line}, story {story}{turn}: {_explain(first)}") from error
    return stories


def _text(file: Path) -> str:
    try:
        return decode(file.read_bytes())
    except FileNotFoundError as error:
        raise InputError(f"{file} does not exist. Write the stories there, or name their file after PATH.") from error
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}.") from error
    except ContentError as error:
        raise InputError(f"{file}: {error}") from error


def _load(file: Path) -> tuple[object, dict[_Place, int]]:
    """Return the file's lists, mappings and text, and the line of each."""
    lines: dict[_Place, int] = {}

    def plain(node: yaml.Node, place: _Place) -> object:
        lines.setdefault(place, node.start_mark.line + 1)
        if len(lines) > _MOST_VALUES:
            raise InputError(f"{file} holds over {_MOST_VALUES:,} values. Split it into several files.")
        if isinstance(node, yaml.SequenceNode):
            return [plain(item, (*place, number)) for number, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return None if node.tag == _NULL else node.value
        mapping = {}
        for key, item in node.value:
            name = str(plain(key, (*place, "")))
            lines[(*place, name)] = line = key.start_mark.line + 1
            if name in mapping:
                raise InputError(f"{file}, line {line}: {name} is written twice. Is a dash missing before it?")
            mapping[name] = plain(item, (*place, name))
        return mapping

    try:
        root = yaml.compose(_text(file), yaml.SafeLoader)
        return root and plain(root, ()), lines
    except RecursionError as error:
        raise InputError(f"{file} is nested too deeply to be a list of stories.") from error
    except yaml.MarkedYAMLError as error:
        where = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        hint = "Indent with spaces, and put text that holds a colon or a question mark in quotes."
        raise InputError(f"{file}{where}: not valid YAML: {error.problem}. {hint}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{file}: not valid YAML: {' '.join(str(error).split())}.") from error


def _explain(error: Mapping[str, Any]) -> str:
    keys = [step for step in error["loc"] if isinstance(step, str)]
    if error["type"] == "extra_forbidden":
        choices = list(_entry_at(keys[:-1]).model_fields)
        close = difflib.get_close_matches(keys[-1], choices, n=1)
        hint = f" Did you mean {close[0]}?" if close else ""
        return f"unknown key {keys[-1]}.{hint} The choices are {', '.join(choices)}."
    name = ".".join(key for key in keys if key != "turns") or ("turns" if keys else "it")
    if error["type"] == "model_type":
        return f"{name} should hold keys with their values. The choices are {', '.join(_entry_at(keys).model_fields)}."
    if error["input"] is None:
        return f"{name} has no value."
    problem = _PROBLEMS.get(error["type"]) or error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    written = f" = {error['input'][:60]!r}" if isinstance(error["input"], str) else ""
    return f"{name}{written} {problem}."


def _entry_at(keys: list[str]) -> type[BaseModel]:
    return _ENTRIES[keys[-1]] if keys else Story
