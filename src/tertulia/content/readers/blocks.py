"""What all readers do alike to text."""

from collections.abc import Sequence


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
