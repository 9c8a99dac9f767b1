"""A file's bytes as clean text."""

import re
import unicodedata

from tertulia.core.errors import ContentError
from tertulia.core.text import from_bytes, well_formed

_SAMPLE = 8192
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*+m")
_GARBLED = re.compile("[ÂÃâðï][^\x00-\x7f]")
"""Every doubly encoded letter begins so. ftfy is slow, and is spared the lines with none."""


def decode(data: bytes) -> str:
    """Return the text of a file, in NFC with LF line ends; raise `ContentError` if it is not text."""
    try:
        text = from_bytes(data).rstrip("\x00\x1a")
    except UnicodeDecodeError as error:
        raise ContentError("it is cut short or damaged. Save it again as UTF-8.") from error
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > len(sample) // 50 + ("\x00" not in sample):
        raise ContentError("it holds binary data, not text. Check its extension, or save it again as UTF-8.")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return repair(_COLOUR_CODE.sub("", text).replace("\x00", "")).lstrip("\ufeff")


def repair(text: str) -> str:
    """Return `text` in NFC, with doubly encoded letters ("tecnologÃ\xadas") mended. Clean text is not changed."""
    if text.isascii():
        return text
    if any(lead in text for lead in "ÃÂâðï") and _GARBLED.search(text):
        from ftfy import fix_encoding

        text = "\n".join(fix_encoding(line) if _GARBLED.search(line) else line for line in text.split("\n"))
    return unicodedata.normalize("NFC", well_formed(text))
