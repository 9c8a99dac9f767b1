"""Sizes as titles and visitors write them. "Medio litro", "500Ml" and "0,5 L" share one key."""

import re
from typing import NamedTuple

from tertulia.core.datafiles import load_data

UNITS: dict[str, tuple[str, float]] = {
    spelling: (base, float(factor))
    for base, factors in load_data("spanish", "units").items()
    for factor, spellings in factors.items()
    for spelling in spellings.split()
}
"""Each spelling of a unit, with its base unit and how many of those it is."""

_FIGURE = r"\d{1,6}(?:[.,]\d{1,3})?"
_MEASURE = re.compile(rf"(?<![\d.,/])(?<![^\W\dx])({_FIGURE})(?:/(\d{{1,2}}))? ?([a-zñ]{{1,12}}[23]?)(?![^\W_])")
_DIMENSIONS = re.compile(rf"(?<![\d.,]){_FIGURE}(?: ?(?:[cm]?m ?)?[x×] ?{_FIGURE}){{1,2}}(?: ?[cm]?m\b)?")
_FROM = re.compile(rf"({_FIGURE}) ?(?:[a-z]{{1,3}} )?(?:a|-|hasta) ?$")


class Measure(NamedTuple):
    start: int
    end: int
    base: str
    value: float

    @property
    def key(self) -> str:
        return measure_key(self.base, self.value)


def measure_key(base: str, value: float) -> str:
    return f"{base}_{round(value, 2):.10g}"


def figure(text: str) -> float:
    """Read `1.500` as fifteen hundred, and `1,5` or `0.750` as fractions."""
    if text.isdecimal():
        return float(text)
    if re.fullmatch(r"[1-9]\d{0,2}(?:[.,]\d{3})+(?:[.,]\d{1,2})?", text):
        whole, _, cents = re.sub(r"[.,](?=\d{3})", "", text).replace(",", ".").partition(".")
        return float(f"{whole}.{cents or 0}")
    whole, _, rest = text.replace(",", ".").partition(".")
    return float(f"{whole}.{rest.replace('.', '') or 0}")


def measures(folded: str) -> list[Measure]:
    """Return each figure with a unit in folded text."""
    found = []
    for match in _MEASURE.finditer(folded):
        if match[3] in UNITS and int(match[2] or 1):
            base, factor = UNITS[match[3]]
            found.append(Measure(*match.span(), base, figure(match[1]) / int(match[2] or 1) * factor))
    return found


def dimensions(folded: str) -> list[tuple[int, int, str]]:
    """Return the start, end and key of each size such as `20 x 30 cm`. The key keeps the order, not the unit."""
    return [
        (*match.span(), "x_" + "_".join(f"{side:g}" for side in map(figure, re.findall(_FIGURE, match[0]))))
        for match in _DIMENSIONS.finditer(folded)
    ]


def spans_of_sizes(folded: str, sizes: list[Measure] | None = None) -> list[str]:
    """Return a key for each stretch of sizes, such as `g_10000_20000` for "10 a 20 kg". Open ends count too."""
    keys = []
    for measure in measures(folded) if sizes is None else sizes:
        before = folded[max(0, measure.start - 24) : measure.start]
        if found := _FROM.search(before):
            factor = measure.value / (figure(re.split(r"[^\d.,]", folded[measure.start : measure.end])[0]) or 1)
            keys.append(span_key(measure.base, figure(found[1]) * factor, measure.value))
        elif before.endswith(("hasta ", "menos de ")):
            keys.append(span_key(measure.base, 0, measure.value))
        elif before.endswith(("mas de ", "desde ", "+", "> ")):
            keys.append(span_key(measure.base, measure.value, 1e9))
    return keys


def span_key(base: str, low: float, high: float) -> str:
    return f"{measure_key(f'span{base}', low)}_{round(high, 2):.10g}"
