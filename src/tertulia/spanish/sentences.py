"""Sentences and clauses, as offsets into text that is never changed."""

import re
from typing import TypeAlias

from tertulia.core.datafiles import load_data
from tertulia.spanish.folding import fold

Span: TypeAlias = tuple[int, int]

TITLES = frozenset(load_data("spanish", "words")["titles"].split())
"""The abbreviations that a name follows."""

_ABBREVIATIONS = TITLES.union(load_data("spanish", "words")["abbreviations"].split())
_STOP = re.compile(r"(?<![.!?…])([.!?…]++)[\"»”’')\]]*+(?:\[[^\]\[]{1,20}\])*+(\s*+)")
_GLUED_OPENING = re.compile(r"[¿¡«“]|[A-ZÁÉÍÓÚÑ][a-záéíóúüñ]*+[ ,]")
_CLAUSE_END = re.compile(r"[,;:](?=\s)|(?<=\S)(?=\s[(—–-])|\)(?=\s)")
_LOOK_BACK = 40


def sentences(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """Return the sentences of `text[start:end]`, those glued with no space included."""
    end = len(text) if end is None else end
    spans = []
    for stop in _STOP.finditer(text, start, end):
        if stop.end() < end and _ends_a_sentence(text, stop):
            spans.append((start, stop.start(2)))
            start = stop.end()
    return _trimmed(text, [*spans, (start, end)])


def clauses(text: str, start: int, end: int) -> list[Span]:
    """Return the stretches of a sentence between its commas, colons, dashes and brackets."""
    cuts = [found.end() for found in _CLAUSE_END.finditer(text, start, end)]
    return _trimmed(text, list(zip([start, *cuts], [*cuts, end], strict=True)))


def _ends_a_sentence(text: str, stop: re.Match[str]) -> bool:
    lately = text[max(0, stop.start() - _LOOK_BACK) : stop.start()].replace("\n", " ")
    before = lately.rpartition(" ")[2].lstrip("(«“\"'¿¡")
    following = text[stop.end()]
    is_full_stop = stop[1] == "."
    if not stop[2]:
        # "java.util.Scanner" and "Node.JS" are names; "ayer.El alcalde" is two sentences.
        is_prose = "." not in before and "/" not in before and len(before) > 1 and fold(before) not in _ABBREVIATIONS
        return is_prose and _GLUED_OPENING.match(text, stop.end()) is not None
    if is_full_stop and _is_abbreviation(before, following):
        return False
    if following.islower():
        return is_full_stop and stop.end(1) == stop.start(2) and before.isalpha() and len(before) > 4
    return following not in ",;:)"


def _is_abbreviation(word: str, following: str) -> bool:
    last = word.rpartition(".")[2]
    if fold(last) == "no":
        return following.isdigit()
    return (len(last) == 1 and last.isalpha()) or fold(last) in _ABBREVIATIONS


def _trimmed(text: str, spans: list[Span]) -> list[Span]:
    trimmed = []
    for start, end in spans:
        piece = text[start:end]
        if bare := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            trimmed.append((first, first + len(bare)))
    return trimmed
