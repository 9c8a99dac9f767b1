"""A file's bytes as clean text."""

import re
import unicodedata

from tertulia.core.errors import ContentError
from tertulia.core.text import from_bytes, well_formed
from tertulia.spanish.verbs import is_written_so

_SAMPLE = 8192
_CODE_PAGES = {"MS-DOS": "cp850", "Macintosh": "mac-roman"}
_WORD = re.compile(r"(?<!\w)(?:[A-ZÁÉÍÓÚÑ]?[a-záéíóúñü]{2,}+|[A-Z][a-záéíóúñ]|[A-ZÁÉÍÓÚÑÜ]{3,}+)(?!\w)")
_BEYOND_ASCII = re.compile(rb"[\x80-\xff]")
_COMPARED = 50_000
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
    is_a_byte_a_letter = len(text) == len(data.rstrip(b"\x00\x1a")) and not text.isascii()
    if is_a_byte_a_letter and (saved_as := _other_code_page(data, text)):
        raise ContentError(f"it was saved as {saved_as} text, which garbles its accents. Save it again as UTF-8.")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return repair(_COLOUR_CODE.sub("", text).replace("\x00", "")).lstrip("\ufeff")


def _other_code_page(data: bytes, text: str) -> str | None:
    """Return the code page in which a file's accented words are Spanish, if they are not as `text` has them.

    No library tells these from Windows-1252 without misreading some files of that, so they are refused instead.
    """
    first = _BEYOND_ASCII.search(data)
    start = max(first.start() - _SAMPLE, 0) if first else 0
    own = _accented_words(text[start : start + _COMPARED])
    for name, encoding in _CODE_PAGES.items():
        other = _accented_words(data[start : start + _COMPARED].decode(encoding))
        if len(other) > len(own) and sum(map(is_written_so, other)) > sum(map(is_written_so, own)):
            return name
    return None


def _accented_words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(text) if not word.isascii()]


def repair(text: str) -> str:
    """Return `text` in NFC, with doubly encoded letters ("tecnologÃ\xadas") mended. Clean text is not changed."""
    if text.isascii():
        return text
    if any(lead in text for lead in "ÃÂâðï") and _GARBLED.search(text):
        from ftfy import fix_encoding

        text = "\n".join(fix_encoding(line) if _GARBLED.search(line) else line for line in text.split("\n"))
    return unicodedata.normalize("NFC", well_formed(text))
