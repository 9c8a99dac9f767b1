"""Reading the files that an owner writes, and saying what is wrong with them."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from tertulia.core.datafiles import TextLoader
from tertulia.core.errors import SettingsError
from tertulia.core.text import from_bytes

_MOST_BYTES = 1_000_000
_DEEPEST = 100

M = TypeVar("M", bound=BaseModel)


class Strict(BaseModel):
    """A section of an owner's file, in which an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


def read_text(file: Path) -> str:
    """Raise `SettingsError` for a file that cannot be read, or is too large."""
    try:
        if file.stat().st_size > _MOST_BYTES:
            raise SettingsError(f"{file} is over the limit of {_MOST_BYTES:,} bytes.")
        return from_bytes(file.read_bytes())
    except OSError as error:
        raise SettingsError(f"{file}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise SettingsError(f"{file} is cut short or damaged. Save it again as UTF-8.") from error


def parse_yaml(text: str, file: Path | str) -> Any:
    """Return YAML with every scalar as text, so that "no" and "on" stay words. Raise `SettingsError`."""
    try:
        # Text that was copied from a web page is indented with no-break spaces.
        text = text.replace("\xa0", " ")
        depth = 0
        for event in yaml.parse(text, TextLoader):
            if isinstance(event, yaml.AliasEvent):
                raise SettingsError(f"{file} uses a YAML alias (*name). Write the value out, or put it in quotes.")
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            # The loader recurses in C, where a stack that overflows ends the process.
            if depth > _DEEPEST:
                raise SettingsError(f"{file} is not valid YAML: it nests more than {_DEEPEST} levels.")
        return yaml.load(text, TextLoader) or {}
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}," if error.problem_mark else ""
        hint = "Text that holds ?, : or braces needs quotes."
        raise SettingsError(f"{file}{line} is not valid YAML: {error.problem}. {hint}") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise SettingsError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from error


def parse_model(text: str, file: Path | str, model: type[M]) -> M:
    """Return a file's YAML as `model`; raise `SettingsError` naming the file, the key and the choices."""
    try:
        return model.model_validate(parse_yaml(text, file), strict=False)
    except ValidationError as error:
        raise SettingsError(f"{file}: {explain(error, model)}") from error


def not_among(key: str, value: str, choices: Iterable[str]) -> str:
    """Word a value that is none of the choices."""
    return f"{key}: {value!r} is unknown.{_hint(value, list(choices))}"


def explain(error: ValidationError, model: type[BaseModel]) -> str:
    """Word the first mistake in a file that should have been a `model`."""
    first = error.errors()[0]
    path = [str(step) for step in first["loc"] if not str(step).startswith(("literal[", "[key]"))]
    problem = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
    if first["type"] == "extra_forbidden":
        return f"unknown setting {'.'.join(path)}.{_hint(path[-1], _keys_at(model, path[:-1]))}"
    if first["type"] == "missing":
        return f"{'.'.join(path)} is missing."
    if isinstance(first["input"], dict) and first["type"] == "value_error":
        return problem if not path else f"{'.'.join(path)}: {problem}"
    return f"{'.'.join(path) or 'the file'} = {repr(first['input'])[:80]} {problem}."


def _hint(value: str, choices: list[str]) -> str:
    close = difflib.get_close_matches(value, choices, n=1)
    return (f" Did you mean {close[0]}?" if close else "") + f" The choices are {', '.join(choices) or 'none'}."


def _keys_at(model: type[BaseModel], path: list[str]) -> list[str]:
    kind: Any = model
    for step in path:
        kind = kind.model_fields[step].annotation if hasattr(kind, "model_fields") else get_args(kind)[-1]
    return list(kind.model_fields)
