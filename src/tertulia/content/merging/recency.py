"""Which of two lists is the newer, where they say so. A file's time is no sign: copying a folder changes it."""

import re

from tertulia.content.reading import Table
from tertulia.content.tables.columns.dates import read_period
from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.vocabulary import MONTHS, WORDS

_COUNTER = re.compile(r"\(\d+\)")
_MONTHS_APART = 4
"""Months with no year that lie further apart than this may be of either year."""


def is_newer(table: Table, other: Table) -> bool:
    """Whether `table` clearly replaces `other`."""
    own, others = _words(table), _words(other)
    if (age := _age(own) - _age(others)) != 0:
        return age > 0
    for first, second in ((_period(table), _period(other)), (_stated(table), _stated(other))):
        if first and second and first != second:
            return first[0] > second[1]
    if _period(table) != _period(other):
        return False
    month, other_month = (next((MONTHS[it] for it in words if it in MONTHS), 0) for words in (own, others))
    return bool(month and other_month) and 0 < (month - other_month) % 12 <= _MONTHS_APART


def _name(table: Table) -> str:
    file, _, sheet = table.collection.name.partition("#")
    return _COUNTER.sub("", f"{file.rpartition('.')[0]} {sheet}").replace("_", " ").replace("/", " ").strip()


def _words(table: Table) -> list[str]:
    return tokens(_name(table))


def _age(words: list[str]) -> int:
    return any(word in WORDS["current"] for word in words) - any(word in WORDS["outdated"] for word in words)


def _period(table: Table) -> tuple[str, str] | None:
    """Return the first and last day of the date in its name."""
    name = re.sub(r"(?<=[^\W\d])-?(?=\d{4})", " ", _name(table))
    period = read_period(name)
    return (period.first, period.last) if period else None


def _stated(table: Table) -> tuple[str, str] | None:
    """Return the day that its heading gives, or else the last on which a row was updated."""
    dated = [it.name for it in table.collection.columns if it.concept == "updated" and "actualiz" in it.label]
    days = (day for name in dated for day in table.records.known(name))
    day = table.issued or max((day for day in days if isinstance(day, str) and day[:4].isdigit()), default=None)
    return (day, day) if day else None
