"""Compare what an owner wrote with what a reply holds: without case or accents, and figures by value."""

import re
from collections.abc import Iterator

from tertulia.spanish.folding import fold
from tertulia.spanish.measures import figure
from tertulia.spanish.words import words

_NUMBER = re.compile(r"(-?)(\d+(?:[.,]\d+)*)")
_DATE = re.compile(r"\d{4}(?:-\d\d){1,2}")
_FLAGS = {"true": "si", "yes": "si", "false": "no"}


def mentions(text: str, phrase: str) -> bool:
    """Whether `phrase` is in `text`, from the start of a word. A figure must be there whole."""
    if not (wanted := words(phrase)):
        return phrase in text
    ending = r"(?![\d.])" if wanted[-1][-1].isdigit() else ""
    return re.search(rf"(?<!\S){re.escape(' '.join(wanted))}{ending}", " ".join(words(text))) is not None


def same(value: object, written: str) -> bool:
    if (order := compare(value, written)) is not None:
        return order == 0
    first, second = (" ".join(fold(str(it)).split()) for it in (value, written))
    return _FLAGS.get(first, first) == _FLAGS.get(second, second)


def compare(value: object, written: str) -> int | None:
    """Return -1, 0 or 1 as `value` is under, at or over `written`, or None unless both are figures or dates.

    Dates are compared as far as the vaguer one goes, so that 1975-03-02 is at 1975.
    """
    if any(_DATE.match(str(it)) for it in (value, written)):
        if not all(re.match(r"\d{4}(?!\d)", str(it)) for it in (value, written)):
            return None
        length = min(len(str(value)), len(written))
        return (str(value)[:length] > written[:length]) - (str(value)[:length] < written[:length])
    first, second = _number(value), _number(written)
    return None if first is None or second is None else (first > second) - (first < second)


def leaves(value: object) -> Iterator[object]:
    """Yield the single values of a field or of a whole reply."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    elif value is not None:
        yield value


def _number(value: object) -> float | None:
    if isinstance(value, int | float):
        return None if isinstance(value, bool) else value
    found = _NUMBER.fullmatch(str(value))
    return figure(found[2]) * (-1 if found[1] else 1) if found else None
