"""JSON and JSON Lines as people save them: with comments, a last comma, or one value after another."""

import json
import re
from typing import Any

from tertulia.content.reading import Notice
from tertulia.content.tables.grid import places
from tertulia.core.errors import ContentError

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?")
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+(?:[\]}}]|\Z))")
_GAP = re.compile(r"[\s,]*+")
_DECODER = json.JSONDecoder(strict=False)


def parse_json(text: str) -> tuple[Any, list[int] | None, list[Notice]]:
    """Return the value; for JSON Lines, the list of its values and their lines, with a notice for each broken one."""
    try:
        return _DECODER.decode(text), None, []
    except ValueError as error:
        fault = error
    values, lines, broken = _line_by_line(text)
    is_wrapped = (
        any(text.lstrip().partition("\n")[0].rstrip().endswith(mark) for mark in "[{") or text.lstrip()[0] == "["
    )
    if len(values) >= len(broken) and len(values) + len(broken) > 1 and not is_wrapped:
        message = f"Skipped {places('line', broken)}: not a JSON object. Mend it or export the file again."
        return values, lines, [Notice("warning", message)] if broken else []
    try:
        values = _one_after_another(_mend(text))
    except ValueError:
        raise ContentError(f"it is not valid JSON ({fault}). Mend it there or export it again.") from fault
    return values[0] if len(values) == 1 else values, None, []


def _mend(text: str) -> str:
    return _LAST_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text))


def _line_by_line(text: str) -> tuple[list[Any], list[int], list[int]]:
    values, lines, broken = [], [], []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("//"):
            continue
        if (value := _object(line)) is None and (value := _object(_mend(line))) is None:
            broken.append(number)
        else:
            values.append(value)
            lines.append(number)
    return values, lines, broken


def _object(line: str) -> dict[str, Any] | None:
    try:
        value: dict[str, Any] | None = _DECODER.decode(line) if line.lstrip().startswith("{") else None
    except ValueError:
        return None
    return value


def _one_after_another(text: str) -> list[Any]:
    values, at = [], 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        value, at = _DECODER.raw_decode(text, gap.end())
        values.append(value)
    return values
