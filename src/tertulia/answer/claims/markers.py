"""Citation markers, in the forms that models write them."""

import re

OPENERS = "[【［"
CLOSERS = "]】］"
LONGEST_MARKER = 64

_LABEL = r"(?:\^|(?:fuentes?|source|doc|documento|ref)\.?:? ?)?"
_RANGE = re.compile(r"(\d{1,3})(?: ?[-–] ?(\d{1,3}))?")
_ITEM = rf"{_LABEL}\d{{1,3}}(?: ?[-–] ?\d{{1,3}})?"
_MARKER = re.compile(
    rf"[\[【［] ?(?P<numbers>{_ITEM}(?:(?: ?[,;，、] ?| y ){_ITEM})*) ?(?:(?::\d+)?†[^\[\]【】［］\n]*)?[\]】］]\Z",
    re.IGNORECASE,
)
_WIDEST_RANGE = 30


def closing_marker(text: str) -> tuple[int, list[int]] | None:
    """Return where the marker that ends `text` starts, and its numbers."""
    found = _MARKER.search(text, max(0, len(text) - LONGEST_MARKER))
    if not found:
        return None
    numbers: list[int] = []
    for first, last in _RANGE.findall(found["numbers"]):
        low, high = int(first), int(last or first)
        numbers += range(low, high + 1) if 0 <= high - low <= _WIDEST_RANGE else (low, high)
    return found.start(), numbers


def may_become_marker(text: str) -> bool:
    """Whether `text` is an open bracket that more characters could still turn into a marker."""
    return text[0] in OPENERS and len(text) < LONGEST_MARKER and not any(mark in text for mark in CLOSERS + "\n")
