"""Bytes to text, and back."""


def from_bytes(data: bytes) -> str:
    """Return the text of UTF-8, UTF-16 with its mark, or Windows-1252. Raise `UnicodeDecodeError` if UTF-16 is cut."""
    from ftfy import guess_bytes

    return guess_bytes(data)[0].lstrip("\ufeff")
