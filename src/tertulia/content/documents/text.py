"""Plain text, whether it has a paragraph a line or is wrapped by hand."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from tertulia.content.decoding import decode
from tertulia.content.documents.blocks import (
    collapse,
    compounds_in,
    ends_sentence,
    join_lines,
    typed_table,
    without_bullet,
)
from tertulia.content.documents.document import one_document
from tertulia.content.documents.front_matter import split_front_matter
from tertulia.content.reading import Block, Origin, Reading

_RULE = re.compile(r"\s*+(?:[-=_*~#] ?){3,}+\s*+")
_HASHES = re.compile(r"(#{1,6}) ++(?=\S)")
_CHAPTER = re.compile(r"(?:cap[ií]tulo|parte|secci[oó]n|anexo|chapter) \w|\d++(?:\.\d++)++\.? ", re.IGNORECASE)
_WIDEST_WRAP = 130
_NARROWEST_WRAP = 50
_FULL_LINE = 0.85
_LONGEST_HEADING = 70


def read(data: bytes, origin: Origin) -> Reading:
    """Return the document in a text file."""
    header = split_front_matter(decode(data))
    blocks = list(_with_tables(header.body))
    for index, (block, following) in enumerate(pairwise(blocks)):
        if _looks_like_heading(block, following):
            blocks[index] = replace(block, kind="heading", level=2 if index else 1)
    return one_document(Reading("text", notices=header.notices), origin, blocks, header.values)


def _with_tables(text: str) -> Iterator[Block]:
    prose: list[str] = []
    for has_columns, group in groupby(text.splitlines(), key=_may_have_columns):
        lines = list(group)
        if has_columns and (rows := typed_table([it for it in lines if any(map(str.isalnum, it))] or [""])):
            yield from _blocks("\n".join(prose))
            yield from rows
            prose = []
        else:
            prose += lines
    yield from _blocks("\n".join(prose))


def _may_have_columns(line: str) -> bool:
    return "\t" in line or "|" in line or "---" in line or "  " in line.strip()


def _blocks(text: str) -> Iterator[Block]:
    lines = [line.rstrip() for line in text.splitlines()]
    lengths = sorted(len(line) for line in lines if line)
    width = max(lengths[len(lengths) * 19 // 20] if lengths else 0, _NARROWEST_WRAP)
    compounds = compounds_in(text) if "-\n" in text else set()
    group: list[str] = []
    for line in [*lines, ""]:
        is_rule = _RULE.fullmatch(line) is not None
        if is_rule and len(group) == 1 and len(group[0]) <= _LONGEST_HEADING and not group[0].endswith("."):
            yield Block("heading", collapse(group.pop()), level=1 if "=" in line else 2)
        if group and (is_rule or not line or _starts_anew(group[-1], line, width)):
            if (block := _block(join_lines(group, compounds))).text:
                yield block
            group = []
        if line and not is_rule:
            group.append(line)


def _starts_anew(previous: str, line: str, width: int) -> bool:
    """A line break is the author's, not the wrapping's, when the next word would have fitted before it."""
    had_room = width > _WIDEST_WRAP or len(previous) + len(line.split()[0]) < _FULL_LINE * width
    if _HASHES.match(previous) or _HASHES.match(line):
        return True
    if without_bullet(line) is not None:
        return had_room or ends_sentence(previous) or without_bullet(previous) is not None or not line[0].isdigit()
    if line.lstrip()[0].islower():
        return False
    is_indented = line[0].isspace() and not previous[0].isspace() and without_bullet(previous) is None
    return had_room or (ends_sentence(previous) and (is_indented or line[0] in "—―"))


def _block(text: str) -> Block:
    if hashes := _HASHES.match(text):
        return Block("heading", text[hashes.end() :], level=len(hashes[1]))
    item = without_bullet(text)
    return Block("paragraph", text) if item is None else Block("item", item)


def _looks_like_heading(block: Block, following: Block) -> bool:
    """Headings are not quoted, so a short line that may state a fact ("Teléfono: 555 0100") stays a paragraph."""
    text = block.text
    if block.kind != "paragraph" or len(text) > _LONGEST_HEADING or text.endswith((".", ",", ";", ":", "!", "…")):
        return False
    if _CHAPTER.match(text):
        return True
    if any(character.isdigit() or character in ":@" for character in text) or not text.lstrip("¿")[:1].isupper():
        return False
    leads_text = following.kind == "item" or ends_sentence(following.text)
    return text.isupper() or (leads_text and len(text.split()) <= 8)
