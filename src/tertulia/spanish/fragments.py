"""One thought that was sent as several messages, or on several lines."""

from collections.abc import Iterable
from itertools import pairwise

from tertulia.core.datafiles import load_data
from tertulia.spanish.folding import fold

_LINKING = frozenset(load_data("spanish", "words")["linking"].split())
_UNFINISHED = _LINKING | frozenset(load_data("spanish", "words")["leading"].split())


def as_one_message(fragments: Iterable[str]) -> str:
    """Join them with the commas that the breaks stood for: "no" and "quiero la roja" is not "no quiero la roja"."""
    lines = [line.strip() for fragment in fragments for line in fragment.splitlines() if line.strip()]
    return "".join(lines[:1]) + "".join(_between(before, after) + after for before, after in pairwise(lines))


def _between(before: str, after: str) -> str:
    goes_on = fold(before.split()[-1]) in _UNFINISHED or fold(after.split()[0]) in _LINKING
    return " " if goes_on or before[-1] in ".,;:!?…" else ", "
