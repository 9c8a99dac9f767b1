"""A message that is consumed span by span, so that no word is read twice."""

import re
from collections.abc import Iterator
from functools import cache

from tertulia.core.datafiles import one_line

TAKEN = "¦"


@cache
def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{one_line(pattern)})(?!\w)")


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = text

    def has(self, pattern: str) -> bool:
        return whole_words(pattern).search(self.text) is not None

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        """Yield the matches that are still untaken when their turn comes."""
        for found in whole_words(pattern).finditer(self.text):
            if self.text[found.start() : found.end()] == found[0]:
                yield found

    def take(self, pattern: str) -> bool:
        """Consume every match, and return whether there was one."""
        matches = list(self.find(pattern))
        for found in matches:
            self.consume(*found.span())
        return bool(matches)

    def consume(self, start: int, end: int) -> None:
        self.text = self.text[:start] + TAKEN * (end - start) + self.text[end:]

    def ending_at(self, position: int, pattern: str) -> re.Match[str] | None:
        """Return the longest match that ends just before `position`."""
        return whole_words(rf"(?:{pattern})(?= *$)").search(self.text, max(0, position - 60), position)

    def starting_at(self, position: int, pattern: str) -> re.Match[str] | None:
        rest = self.text[position:]
        return whole_words(pattern).match(self.text, position + len(rest) - len(rest.lstrip()))
