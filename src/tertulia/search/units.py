"""The stretches of a passage that can be quoted by themselves."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from tertulia.content.passages import ENUMERATED
from tertulia.core.records import Part, PartKind, Passage
from tertulia.spanish.sentences import Span, sentences

_FEWEST_WORDS, _MOST_WORDS = 9, 40
"""Sentences are joined until they are no fragment, and for as long as they are quick to read."""
_SHORT_LIST_WORDS = 50
_SHORT_LINE_WORDS = 25


@dataclass(frozen=True, slots=True)
class Unit:
    """A few sentences, a list, or one of its items or rows, with whatever it announces."""

    kind: Literal["prose", "list", "item", "row", "code"]
    span: Span
    lead: Span | None = None
    """What it answers to: the question above it, or the lead-in of its list."""
    whole: Span | None = None
    """For an item or a row, its list with the lead-in."""


def mark_of(passage: Passage, offset: int) -> str:
    """Return a mark for a place in a passage, which holds none of its words."""
    return f"{zlib.crc32(passage.text.encode())}:{offset}"


def offset_of(mark: str, passage: Passage) -> int | None:
    """Return the place that a mark stands for, if it is in this passage."""
    offset = mark.partition(":")[2]
    return int(offset) if offset and mark_of(passage, int(offset)) == mark else None


def word_count(passage: Passage, span: Span) -> int:
    return len(passage.text[span[0] : span[1]].split())


def parts_in(passage: Passage, span: Span) -> list[Part]:
    return [part for part in passage.parts if part.start < span[1] and span[0] < part.end]


def kind_of(passage: Passage, part: Part) -> PartKind:
    """A paragraph that its author numbered by hand is an item."""
    is_numbered = part.kind == "paragraph" and ENUMERATED.match(passage.text, part.start)
    return "item" if is_numbered else part.kind


def units(passage: Passage) -> list[Unit]:
    """Return the units of a passage in reading order. A long list comes whole, and then item by item."""
    found: list[Unit] = []
    asked: Span | None = None
    for kind, parts in _runs(passage):
        span = parts[0].start, parts[-1].end
        before = found[-1] if found and found[-1].kind == "prose" and found[-1].span[1] + 1 == span[0] else None
        if kind == "question":
            asked = span
        elif kind == "prose":
            found += [Unit("prose", window, asked) for window in _windows(passage, parts)]
        elif kind == "code" and before:
            found[-1] = Unit("prose", (before.span[0], span[1]), before.lead)
        elif kind == "code":
            found.append(Unit("code", span, asked))
        else:
            lead_in = found.pop() if before and _introduces(passage, before.span) else None
            found += _listed(passage, parts, lead_in.span if lead_in else None, asked)
    return found


def _runs(passage: Passage) -> Iterator[tuple[str, list[Part]]]:
    """Yield the parts in runs of one kind. The code that follows a step belongs to its list."""
    kinds: list[str] = []
    for part in passage.parts:
        kind = kind_of(passage, part)
        if kind in ("item", "row") or (kind == "code" and kinds[-1:] == ["list"]):
            kinds.append("list")
        elif kind == "code":
            kinds.append("code")
        else:
            kinds.append("question" if _is_a_question(passage, part) else "prose")
    for run, pairs in groupby(zip(kinds, passage.parts, strict=True), key=lambda pair: pair[0]):
        yield run, [part for _, part in pairs]


def _is_a_question(passage: Passage, part: Part) -> bool:
    """Whether a paragraph is a question that what follows it answers, as in a FAQ."""
    is_short = word_count(passage, (part.start, part.end)) <= _SHORT_LINE_WORDS
    is_alone = len(sentences(passage.text, part.start, part.end)) == 1
    return passage.text[part.end - 1] == "?" and is_short and is_alone and part is not passage.parts[-1]


def _introduces(passage: Passage, span: Span) -> bool:
    return passage.text[span[1] - 1] not in ".!" or word_count(passage, span) <= _SHORT_LINE_WORDS


def _windows(passage: Passage, paragraphs: Sequence[Part]) -> list[Span]:
    """Join sentences into stretches that are no fragment, and that never end on a colon or a question."""
    windows: list[Span] = []
    is_announced = False
    for paragraph in paragraphs:
        size = word_count(passage, (paragraph.start, paragraph.end))
        follows_a_colon = bool(windows) and passage.text[windows[-1][1] - 1] == ":"
        is_announced = follows_a_colon or (is_announced and size <= _SHORT_LINE_WORDS)
        for sentence in sentences(passage.text, paragraph.start, paragraph.end):
            if windows and (is_announced or _goes_on(passage, windows[-1], sentence, paragraph)):
                windows[-1] = windows[-1][0], sentence[1]
                is_announced = is_announced and size <= _SHORT_LINE_WORDS
            else:
                windows.append(sentence)
    return windows


def _goes_on(passage: Passage, window: Span, sentence: Span, paragraph: Part) -> bool:
    held, added = word_count(passage, window), word_count(passage, sentence)
    if held < _FEWEST_WORDS or (passage.text[window[1] - 1] in ":?" and held < 2 * _MOST_WORDS):
        return True
    is_a_fragment = sentence[1] == paragraph.end and added < _FEWEST_WORDS and passage.text[sentence[1] - 1] != ":"
    if is_a_fragment:
        return held < _MOST_WORDS + _FEWEST_WORDS
    return sentence[0] != paragraph.start and held + added <= _MOST_WORDS


def _listed(passage: Passage, parts: list[Part], lead_in: Span | None, asked: Span | None) -> Iterator[Unit]:
    whole = lead_in[0] if lead_in else parts[0].start, parts[-1].end
    yield Unit("list", whole, asked)
    is_short = word_count(passage, whole) <= _SHORT_LIST_WORDS and parts[0].kind != "row"
    if is_short or (len(parts) == 1 and not lead_in):
        return
    lead = sentences(passage.text, *lead_in)[-1] if lead_in else asked
    for span in entries(passage, whole):
        part, *code = parts_in(passage, span)
        is_long = word_count(passage, span) > 2 * _MOST_WORDS and not code
        for window in _windows(passage, [part]) if is_long else [span]:
            yield Unit("row" if part.kind == "row" else "item", window, lead, whole)


def entries(passage: Passage, whole: Span) -> list[Span]:
    """Return each item or row of a list, with the code that follows it."""
    found: list[Span] = []
    for part in parts_in(passage, whole):
        if kind_of(passage, part) in ("item", "row"):
            found.append((part.start, part.end))
        elif found:
            found[-1] = found[-1][0], part.end
    return found
