"""Find a passage among the runs of a Word document, and cut them at its ends without changing what they show."""

import re
from bisect import bisect_left, bisect_right
from copy import deepcopy
from itertools import accumulate
from typing import Any, TypeAlias
from unicodedata import combining, normalize

from docx.oxml.ns import qn

Element: TypeAlias = Any
_SHOWN = ".//w:t[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name()='Fallback'])]"
_NOT_LETTERS = re.compile(r"[\W_]+")
_CONTEXTS = (200, 40, 0)
_ENDS = 20


def _letters(text: str) -> str:
    """Leave what is the same in the document and in the text read from it, however its accents are stored."""
    return _NOT_LETTERS.sub("", normalize("NFD", text))


class Runs:
    def __init__(self, body: Element, text: str) -> None:
        self._text, self._nodes = text, body.xpath(_SHOWN)
        letters = [_letters(node.text or "") for node in self._nodes]
        self._shown, self._read = "".join(letters), _letters(text)
        self._starts = [0, *accumulate(map(len, letters))][:-1]

    def around(self, start: int, end: int) -> tuple[Element, Element, bool]:
        """Return the first and last run of a span of the text as read, and whether they hold exactly that."""
        quote = self._text[start:end]
        first, size = len(_letters(self._text[:start])), len(_letters(quote))
        opening, closing = self._find(first, size), None
        if opening is not None:
            closing = opening + size
        elif size > 2 * _ENDS:
            # Hidden or struck-out words lie within it.
            opening, ending = self._find(first, _ENDS), self._find(first + size - _ENDS, _ENDS)
            closing = ending + _ENDS if ending is not None else None
        if opening is None or closing is None or closing <= opening:
            nearest = min(bisect_left(self._starts, first), len(self._nodes) - 1)
            return self._nodes[nearest].getparent(), self._nodes[nearest].getparent(), False
        marks = re.fullmatch(r"(?s)([\W_]*).*?([\W_]*)", quote)
        before, after = marks.groups() if marks else ("", "")
        low = self._cut(opening, before, is_end=False)
        return low, self._cut(closing - 1, after, is_end=True), True

    def _find(self, first: int, size: int) -> int | None:
        """Of several passages with the same words and surroundings, take the one that has the same rank."""
        for context in _CONTEXTS:
            low = max(first - context, 0)
            wanted = re.compile(f"(?={self._read[low : first + size + context]})")
            rank = sum(found.start() < low for found in wanted.finditer(self._read))
            if places := [found.start() for found in wanted.finditer(self._shown)]:
                return places[min(rank, len(places) - 1)] + first - low
        return None

    def _cut(self, letter: int, marks: str, *, is_end: bool) -> Element:
        """Return a run that begins or ends at a letter, or at the punctuation beside it that is among `marks`."""
        index = bisect_right(self._starts, letter) - 1
        text = self._nodes[index].text
        at = bisect_right(list(accumulate(len(_letters(it)) for it in text)), letter - self._starts[index])
        if is_end:
            at += 1
            while at < len(text) and (text[at] in marks or combining(text[at])):
                at += 1
        while not is_end and at and text[at - 1] in marks:
            at -= 1
        if 0 < at < len(text):
            self._split(index, at)
            index += not is_end
        return self._nodes[index].getparent()

    def _split(self, index: int, at: int) -> None:
        node = self._nodes[index]
        run, rest = node.getparent(), deepcopy(node)
        node.text, rest.text = node.text[:at], node.text[at:]
        following = run.makeelement(run.tag, run.attrib)
        following.extend([*map(deepcopy, run.findall(qn("w:rPr"))), rest, *node.itersiblings()])
        run.addnext(following)
        for part in (node, rest):
            part.set(qn("xml:space"), "preserve")
        self._nodes.insert(index + 1, rest)
        self._starts.insert(index + 1, self._starts[index] + len(_letters(node.text)))
