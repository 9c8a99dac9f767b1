"""What all readers do alike to text."""

import re
from collections.abc import Container, Sequence

from tertulia.content.reading import Block

ASIDE = " — "
"""In a cell, what parts a name from the small print under it."""

_WEB_ADDRESS = re.compile(r"https?://[^\s/?#@{}<>]++(?:[/?#][^\n\t{}<>]*+)?", re.IGNORECASE)
_BULLET = re.compile(r"\s*+(?:[•◦▪●■‣\uf0a7\uf0b7]\s*+|(?:[-*+·]|\d{1,2}[.)]-?|[a-z]\))\s++)(?=\S)")
_TYPED_SEPARATORS = [re.compile(pattern) for pattern in (r"\|", r"\t", r"\t++", r" {2,}+")]
_NO_NAME = re.compile(r"^\W*+\d|: |@|[$€] ?\d")
_LONGEST_NAME = 5


def collapse(text: str) -> str:
    """Return `text` with each run of white space made one space, and none at the ends."""
    return " ".join(text.split())


def row_text(headers: Sequence[str], cells: Sequence[str]) -> str:
    """Return a table row as words that make sense alone: `Plan: Básico; Precio: 5 €`.

    A cell that spans columns is given once for each, and said once. Empty cells are left out.
    """
    said: list[str] = []
    for column, cell in enumerate(cells):
        header = headers[column].rstrip(": ") if column < len(headers) else ""
        words = f"{header}: {cell}" if header and header != cell else cell
        if cell and words not in said[-1:]:
            said.append(words)
    return "; ".join(said)


def row_block(headers: Sequence[str], cells: Sequence[str], page: int | None = None) -> Block:
    """Return a table row. It keeps its cells, so that a private column can be taken out of it."""
    if len(cells) > 2 and len(set(cells)) == 1:
        return Block("row", cells[0], page=page)
    return Block("row", row_text(headers, cells), page=page, cells=(*cells,), headers=(*headers,))


def pair_block(label: str, value: str) -> Block:
    """Return a row of a table that has its names down the side."""
    return Block("row", row_text([label], [value]), cells=(label, value))


def are_names(cells: Sequence[str]) -> bool:
    """Tell whether a row reads like the names of columns: short, and with no figure, colon or address for a cell."""
    return any(cells) and all(len(cell.split()) <= _LONGEST_NAME and not _NO_NAME.search(cell) for cell in cells)


def lone_text(cells: Sequence[str]) -> str:
    """Return the text of a row that is a title across its table, or nothing if it is any other."""
    texts = set(filter(None, cells))
    return texts.pop() if len(texts) == 1 and cells[0] and (len(cells) > 2 or all(cells)) and len(cells) > 1 else ""


def typed_table(lines: Sequence[str]) -> list[Block]:
    """Return the rows of a table that was typed with tabs, bars or runs of spaces, or nothing if it is not one."""
    for separator in _TYPED_SEPARATORS:
        names, *rows = ([*map(collapse, separator.split(line.strip(" |")))] for line in lines)
        if rows and len(names) > 2 and are_names(names) and all(len(row) == len(names) for row in rows):
            return [row_block(names, row) for row in rows]
    return []


def web_address(value: object) -> str | None:
    """Return `value` if it is an absolute http(s) address, else None."""
    address = value.strip() if isinstance(value, str) else ""
    return address.replace(" ", "%20") if _WEB_ADDRESS.fullmatch(address) else None


def without_bullet(line: str) -> str | None:
    """Return the words of a line that begins with a bullet or a list number, or None if it does not."""
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else None


def ends_sentence(text: str) -> bool:
    """Tell whether `text` ends in closing punctuation."""
    return text.rstrip("\"'”’») ").endswith((".", "!", "?", "…", ":"))


def join_lines(lines: Sequence[str], compounds: Container[str] = ()) -> str:
    """Return wrapped lines as one, with the words that a hyphen broke made whole unless they are in `compounds`."""
    pieces: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        line, following = line.strip(), following.strip()
        if line.endswith("\xad"):
            pieces.append(line)
        elif line.endswith("-") and line[-2:-1].isalnum() and following[:1].isalnum():
            whole = (line.split()[-1] + following.split()[0]).strip(".,;:()«»“”").lower()
            is_broken = line[-2].isalpha() and following[0].islower() and whole not in compounds
            pieces.append(line[:-1] if is_broken else line)
        else:
            pieces.append(line + " ")
    return collapse("".join(pieces).replace("\xad", ""))


def compounds_in(text: str) -> set[str]:
    """Return the words that `text` writes with a hyphen in the middle of a line, in lower case."""
    return {word.strip(".,;:()«»“”").lower() for word in text.split() if "-" in word[1:-1]}
