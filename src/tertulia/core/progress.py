"""How long work reports its progress."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Progress: TypeAlias = Callable[[str, int, int], None]
"""Called with what is being done, how much of it is done and how much there is."""


def silent(task: str, done: int, total: int) -> None:
    """Report nothing."""


def counted(items: Iterable[T], total: int, task: str, progress: Progress, every: int = 1) -> Iterator[T]:
    """Yield the items, and report on them as they are taken."""
    for done, item in enumerate(items):
        if done % every == 0:
            progress(task, done, total)
        yield item
    if total:
        progress(task, total, total)
