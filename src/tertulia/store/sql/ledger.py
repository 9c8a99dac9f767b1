"""Which rows of a stored table must be written again for it to equal a new version.

Keys follow the order of the file, and leave gaps, so that a row can be added without moving the others.
"""

from bisect import bisect_left
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.int64]

KEYS_A_FILE = 2**32
"""Each file has its own range of record keys."""
_SPACING = 4
_NEW = -1


class Ledger(NamedTuple):
    """For each row of a table, in order: its mark, its key, and the key of its product's first variant."""

    marks: Numbers
    keys: Numbers
    families: Numbers

    @classmethod
    def first(cls, file: int, marks: Numbers, leaders: Numbers) -> "Ledger":
        """Begin halfway through the file's keys, since some exports put what is new at the top."""
        keys = file * KEYS_A_FILE + KEYS_A_FILE // 2 + _SPACING * np.arange(len(marks), dtype=np.int64)
        return cls(marks, keys, keys[leaders])

    @classmethod
    def load(cls, data: bytes) -> "Ledger":
        return cls(*np.frombuffer(data, "<i8").reshape(3, -1))

    def dump(self) -> bytes:
        return np.array(self, "<i8").tobytes()


class Changes(NamedTuple):
    ledger: Ledger
    added: list[int]
    """The places of the rows to write."""
    dropped: list[int]
    """The keys of the rows to delete first."""


def compare(old: Ledger, marks: Numbers, leaders: Numbers, most: int) -> Changes | None:
    """Return what turns `old` into these rows, or None if over `most` are to be added or dropped."""
    if not len(old.marks):
        return None
    by_mark = np.argsort(old.marks)
    before = by_mark[np.searchsorted(old.marks[by_mark], marks).clip(max=len(by_mark) - 1)]
    keys = np.where(old.marks[before] == marks, old.keys[before], _NEW)
    _keep_those_in_order(keys)
    if np.count_nonzero(keys != _NEW) < max(len(marks), len(old.marks)) - most or (keys == _NEW).all():
        return None
    _give_keys(keys)
    ledger = Ledger(marks, keys, keys[leaders])
    is_kept = np.logical_and.reduce([was[before] == now for was, now in zip(old, ledger, strict=True)])
    added, dropped = np.flatnonzero(~is_kept), np.delete(old.keys, before[is_kept])
    return Changes(ledger, added.tolist(), dropped.tolist()) if max(len(added), len(dropped)) <= most else None


def _keep_those_in_order(keys: Numbers) -> None:
    """Mark as new the rows that have moved: all but the longest series of rising keys."""
    places = np.flatnonzero(keys != _NEW)
    if (np.diff(keys[places]) > 0).all():
        return
    ends: list[int] = []
    lengths = []
    for key in keys[places].tolist():
        lengths.append(length := bisect_left(ends, key))
        ends[length : length + 1] = [key]
    wanted = len(ends) - 1
    for place, length in zip(reversed(places.tolist()), reversed(lengths), strict=True):
        if length == wanted:
            wanted -= 1
        else:
            keys[place] = _NEW


def _give_keys(keys: Numbers) -> None:
    """Spread each run of new rows over the gap where it falls. If that is too small, the rows that follow move on."""
    end = 0
    for start in np.flatnonzero(keys == _NEW).tolist():
        if start < end:
            continue
        end = start + 1
        while end < len(keys) and (keys[end] == _NEW or (start and keys[end] - keys[start - 1] <= end - start)):
            end += 1
        steps = end - start + 1
        low = keys[start - 1] if start else keys[end] - _SPACING * steps
        high = keys[end] if end < len(keys) else low + _SPACING * steps
        keys[start:end] = low + (high - low) * np.arange(1, steps) // steps
