"""A sync makes millions of objects that hold no cycles, which Python's collector would go over again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Of two syncs that overlap in one process, the first to begin is the one that restores the setting."""
    usual = gc.get_threshold()
    is_first = 0 < usual[0] < _OBJECTS_BETWEEN_COLLECTIONS
    if is_first:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        if is_first:
            gc.set_threshold(*usual)
