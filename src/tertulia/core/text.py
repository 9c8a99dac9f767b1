"""Bytes to text, and back."""

import re

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def from_bytes(data: bytes) -> str:
    """Return the text of UTF-8, UTF-16 with its mark, or Windows-1252. Raise `UnicodeDecodeError` if UTF-16 is cut."""
    from ftfy import guess_bytes

    return guess_bytes(data)[0].lstrip("\ufeff")


def to_bytes(text: str) -> bytes:
    """Return UTF-8. JSON and file names can hold half a surrogate pair, which UTF-8 cannot: it becomes `?`."""
    return text.encode(errors="replace")


def well_formed(text: str) -> str:
    """Return `text` with no half of a surrogate pair, which tokenisers, parsers and databases refuse."""
    return text if text.isascii() else to_bytes(text).decode()


def xml_text(text: str) -> str:
    """Return `text` with a space for each character that XML cannot hold."""
    return _NOT_XML.sub(" ", well_formed(text))
