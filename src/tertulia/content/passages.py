"""Cut a document into passages."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tertulia.content.reading import Block
from tertulia.core.records import Part, Passage
from tertulia.spanish.sentences import sentences

_TARGET = 700
"""Characters at which a passage is closed: about what the embedder reads."""
_LONGEST_PARAGRAPH = 1_400
_LONGEST_LIST = 2_100
ENUMERATED = re.compile(r"(?:\d{1,2}[.)ºª°-]{1,2}|[A-Za-z][.)]|[-–•*·✔✓→]|Paso \d+[.:]?) ")
"""How a paragraph begins when its author numbered it by hand."""


def cut(blocks: Iterable[Block]) -> list[Passage]:
    """Return passages that cross no heading, tab or page, and that keep what is announced with its lead-in."""
    passages: list[Passage] = []
    trail: list[Block] = []
    held: list[Block] = []

    def close() -> None:
        if held:
            passages.append(_join(held, (*(heading.text for heading in trail), *held[0].labels)))
            held.clear()

    for block in _pieces(blocks):
        if block.kind == "heading":
            close()
            trail = [*(heading for heading in trail if heading.level < block.level), block]
            continue
        if held and (block.page != held[-1].page or block.labels != held[-1].labels or _is_full(held, block)):
            close()
        held.append(block)
    close()
    return passages


def _is_full(held: list[Block], following: Block) -> bool:
    last, size = held[-1], sum(len(block.text) for block in held)
    if last.kind != "code" and last.text.endswith((":", "?")) and size <= 2 * _LONGEST_PARAGRAPH:
        return False
    if following.kind == "code":
        return last.kind == "code" and size > _TARGET
    if _is_listed(following):
        is_same_list = _is_listed(last) or last.kind == "code"
        return is_same_list and size + len(following.text) > _LONGEST_LIST
    return size + len(following.text) > _TARGET


def _is_listed(block: Block) -> bool:
    return block.kind in ("item", "row") or (block.kind == "paragraph" and ENUMERATED.match(block.text) is not None)


def _pieces(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        if block.kind in ("heading", "code") or len(block.text) <= _LONGEST_PARAGRAPH:
            yield block
        else:
            yield from (replace(block, text=text) for text in _split(block.text))


def _split(text: str) -> Iterator[str]:
    """Split a long paragraph between sentences, or between words where it has no full stops."""
    start = 0
    for _, end in sentences(text):
        while end - start > 2 * _LONGEST_PARAGRAPH:
            limit = start + _LONGEST_PARAGRAPH
            space = text.rfind(" ", start + _TARGET, limit)
            yield text[start : (stop := space if space > 0 else limit)].strip()
            start = stop
        if end - start >= _TARGET and len(text) - end >= _TARGET // 2:
            yield text[start:end].strip()
            start = end
    yield text[start:].strip()


def _join(blocks: list[Block], headings: tuple[str, ...]) -> Passage:
    parts, start = [], 0
    for block in blocks:
        assert block.kind != "heading"
        parts.append(Part(block.kind, start, start + len(block.text), block.language, block.is_link))
        start += len(block.text) + 1
    return Passage("\n".join(block.text for block in blocks), tuple(parts), headings, blocks[0].page)
