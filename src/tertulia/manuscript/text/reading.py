"""A manuscript file as plain text, with the headings that its format marks."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from tertulia.content.decoding import decode
from tertulia.content.documents import docx
from tertulia.content.documents.blocks import ends_sentence
from tertulia.content.limits import read_bytes
from tertulia.content.reading import Block, Origin
from tertulia.core.errors import ContentError
from tertulia.core.text import from_bytes
from tertulia.manuscript.text.epub import epub_blocks
from tertulia.manuscript.text.lexicon import words

Levels = dict[int, int]
"""The level of each heading, by its offset."""

MAX_CHARACTERS = 5_000_000
"""Some 850,000 words, whose analysis takes about 400 MB."""

_MARKDOWN_HEADING = re.compile(r"^(#{1,6})[^\S\n]+\S", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---\n\w+:[^\n]*+\n(?:(?!---)[^\n]*+\n){0,60}+---\n")
_OTHER_FORMATS = (".pdf", ".doc", ".odt", ".rtf", ".pages", ".html", ".htm", ".mobi")
_FORMATS = "Save it as TXT, Markdown, DOCX or EPUB."
_UNTITLED = "Untitled manuscript"
_LANGUAGE_SAMPLE = 500_000


def read_manuscript(path: Path) -> tuple[str, Levels]:
    """Raise `ContentError`, naming the file, unless it holds Spanish text."""
    try:
        if path.is_dir():
            raise ContentError("it is a folder. Give the manuscript's file.")
        if not path.exists():
            raise ContentError("there is no such file. Check the path.")
        text, levels = _read(read_bytes(path), path.suffix.lower())
        _check_language(text)
    except ContentError as error:
        raise ContentError(f"{path}: {error}") from error
    return text, levels


def _read(data: bytes, suffix: str) -> tuple[str, Levels]:
    if not data:
        return "", {}
    if suffix == ".docx":
        return _join(_word_blocks(data))
    if suffix == ".epub":
        return _join(epub_blocks(data, _check_length))
    if suffix in _OTHER_FORMATS:
        raise ContentError(f"{suffix} files are not read. {_FORMATS}")
    # No encoding takes over four bytes a character, and decoding takes many times the memory of its input.
    _check_length(len(data) // 4)
    text = decode(data)
    _check_length(len(text))
    # Offsets point into a UTF-8 file as it is, even where its accents are separate characters.
    if (raw := from_bytes(data)) != text and unicodedata.normalize("NFC", raw) == text:
        text = raw
    if front_matter := _FRONT_MATTER.match(text):
        text = "\n" * front_matter.end() + text[front_matter.end() :]
    return text, {heading.start(): len(heading[1]) for heading in _MARKDOWN_HEADING.finditer(text)}


def _join(blocks: Iterator[Block]) -> tuple[str, Levels]:
    parts, levels, position = list[str](), Levels(), 0
    for block in blocks:
        if block.kind == "heading":
            levels[position] = block.level
        parts.append(block.text)
        position += len(block.text) + 2
        _check_length(position - 2)
    return "\n\n".join(parts), levels


def _word_blocks(data: bytes) -> Iterator[Block]:
    for document in docx.read(data, Origin(f"{_UNTITLED}.docx", datetime.now(UTC))).documents:
        headings = [block for block in document.blocks if block.kind == "heading"]
        if document.record.title not in (_UNTITLED, *(heading.text for heading in headings)):
            # The reader takes the first heading for the title, and here it may open the first chapter.
            yield Block("heading", document.record.title, level=min((block.level for block in headings), default=1))
        for block in document.blocks:
            if block.kind != "item" or not any(map(str.isalnum, block.text)):
                yield block
            elif ends_sentence(block.text):
                # Word turns a line of dialogue that opens with a hyphen into a list item.
                yield Block("paragraph", block.text if block.text[0] in "—–-«" else f"—{block.text}")
            else:
                yield Block("heading", block.text, level=4)


def _check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise ContentError(f"it is over the limit of {MAX_CHARACTERS:,} characters. Analyse one volume at a time.")


def _check_language(text: str) -> None:
    sample = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", text[:_LANGUAGE_SAMPLE]).lower())
    if not sample:
        raise ContentError("it has no text. Check that it is the right file.")
    spanish, foreign = (
        sum(map(words(f"grammar.common_{kind}").__contains__, sample)) for kind in ("spanish", "foreign")
    )
    if foreign > spanish or (len(sample) > 100 and spanish < len(sample) / 25):
        raise ContentError("it does not seem to be in Spanish, the only language that can be analysed.")
