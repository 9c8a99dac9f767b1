"""Where the bars of a chart go. The template draws them as SVG, in percentages of the plot."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from tertulia.server.panel.formats import day


class Bar(NamedTuple):
    label: str
    x: float
    width: float
    height: float


class Chart(NamedTuple):
    bars: list[Bar]
    top: str
    """The value at the top of the plot."""
    first: str
    last: str


def bar_chart(values: Mapping[str, float | None], write: Callable[[float], str], top: float | None = None) -> Chart:
    """Return a bar for each ISO date that has a value."""
    top = top or _round_up(max(filter(None, values.values()), default=1))
    step = 100 / len(values)
    bars = [
        Bar(f"{day(date)}: {write(value)}", (place + 0.14) * step, 0.72 * step, 100 * value / top)
        for place, (date, value) in enumerate(values.items())
        if value is not None
    ]
    return Chart(bars, write(top), day(min(values)), day(max(values)))


def _round_up(value: float) -> float:
    unit = 10.0 ** math.floor(math.log10(value))
    return math.ceil(value / unit) * unit
