"""The chapters that a message names: one, a range or a list."""

import re

from tertulia.core.datafiles import load_data, one_line
from tertulia.manuscript import Analysis
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.roman import roman_number

_DATA = load_data("manuscript", "questions")
_ORDINALS = {form: number for number, forms in enumerate(_DATA["ordinals"], 1) for form in forms.split()}
_CHAPTERS = re.compile(rf"(?<![\w@])(?:{one_line(_DATA['chapters'])})(?![\w@])")
_STEP = re.compile(r"(?P<link>\D*)(?P<number>\d+)")


def take_chapters(text: str, analysis: Analysis, before: tuple[int, ...] | None) -> tuple[str, tuple[int, ...] | None]:
    """Return folded words without the chapters that they name, and those in order. `before` were last asked about."""
    first, last = analysis.chapters[0].number, analysis.chapters[-1].number
    text = _in_figures(text, last, before)
    if not (found := _CHAPTERS.search(text)):
        return text, None
    one = int(found["one"])
    numbers = [one]
    for step in _STEP.finditer(found["others"]):
        number = int(step["number"])
        is_range = found["edge"] == "entre" or not {"a", "hasta"}.isdisjoint(step["link"].split())
        numbers += range(min(numbers[-1], number), max(numbers[-1], number) + 1) if is_range else [number]
    if len(numbers) == 1:
        spans = {"desde": (one, last), "partir": (one, last), "hasta": (first, one), "antes": (first, one - 1)}
        low, high = (spans | {"despues": (one + 1, last)}).get(found["edge"], (one, one))
        numbers = [*range(low, high + 1)] or [last + 1]
    return f"{text[: found.start()]} {text[found.end() :]}".strip(), tuple(sorted(set(numbers)))


def _in_figures(text: str, last: int, before: tuple[int, ...] | None) -> str:
    """Write every way of naming a chapter as "cap 3"."""
    numbers = _ORDINALS | {"ultimo": last, "final": last}
    if before:
        numbers |= {"siguiente": before[-1] + 1, "anterior": max(before[0] - 1, 0)}
    ordinal = "|".join(numbers)
    text = re.sub(r"\bcap(?:itulo|s|i)?s?(?![^\W\d]) ?", "cap ", text)
    text = re.sub(
        rf"\b({ordinal}) cap\b|\bcap ({ordinal})\b|(?<=en el )(siguiente|anterior)$",
        lambda it: f"cap {numbers[key]}" if (key := it[1] or it[2] or it[3]) in numbers else it[0],
        text,
    )
    text = re.sub(r"(?<=\bcap )[ivxl]+\b", lambda it: str(roman_number(it[0].upper()) or it[0]), text)
    return re.sub(r"\bcap uno\b", "cap 1", write_figures(text))
