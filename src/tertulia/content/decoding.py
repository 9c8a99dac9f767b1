"""Bytes to clean text, however the file was saved."""

import codecs
import re
import unicodedata
from contextlib import suppress

from tertulia.core.errors import ContentError

_SAMPLE = 8192
# The UTF-32 marks go first, as one of them begins like a UTF-16 one.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Where the zero bytes of Latin text fall, in each group of four.
_ZERO_BYTES = {
    (False, True, True, True): "utf-32-le",
    (True, True, True, False): "utf-32-be",
    (False, True, False, True): "utf-16-le",
    (True, False, True, False): "utf-16-be",
}
# Accented letters of the "Macintosh" and "MS-DOS" export options, which Windows-1252 would show as ‡ Ž ‚ ¢ ¤.
_OLD_CODE_PAGES = {
    "mac-roman": re.compile(rb"[A-Za-z][\x87\x8e]|[\x87\x8e][a-z]|ci\x97n"),
    "cp850": re.compile(rb"[A-Za-z][\x82\xa1\xa2\xa4][a-z]"),
}
_WESTERN_LETTER = re.compile(rb"[\xe1\xe9\xed\xf3\xfa\xf1]")
_WESTERN = {byte: bytes([byte]).decode("cp1252", errors="ignore") or chr(byte) for byte in range(0x80, 0x100)}
_WESTERN_BYTES = {ord(character): byte for byte, character in _WESTERN.items() if ord(character) != byte}
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_SAYS_LITTLE = re.compile("utf.*|ascii|iso8859-1|cp1252")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*+m")
_CONTINUATION = "\x80-\xbf" + "".join(map(chr, _WESTERN_BYTES))
_DOUBLY_ENCODED = re.compile(f"[ÂÃ][{_CONTINUATION}]|[âðï][{_CONTINUATION}]{{2}}")


def decode(data: bytes, declared: str | None = None) -> str:
    """Return the text of a file, in NFC with LF line ends; raise `ContentError` if it is not text.

    `declared` is the encoding that the file names. It is often wrong, so a byte-order mark or valid UTF-8 wins over it.
    """
    text = _decode(data, declared).lstrip("\ufeff").rstrip("\x00\x1a")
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
    if _looks_doubly_encoded(text):
        text = _undo_throughout(text)
    if _looks_doubly_encoded(text):
        from ftfy import fix_encoding

        text = "\n".join(fix_encoding(line) if _looks_doubly_encoded(line) else line for line in text.split("\n"))
    try:
        text.encode()
    except UnicodeEncodeError:
        text = text.encode("utf-16", errors="surrogatepass").decode("utf-16", errors="replace")
    return unicodedata.normalize("NFC", text)


def _looks_doubly_encoded(text: str) -> bool:
    return any(lead in text for lead in "ÃÂâðï") and _DOUBLY_ENCODED.search(text) is not None


def _undo_throughout(text: str) -> str:
    """Text whose every byte spells UTF-8 needs no guessing, even where one line alone would be too short to tell."""
    try:
        return text.translate(_WESTERN_BYTES).encode("latin-1").decode()
    except UnicodeError:
        return text


def _decode(data: bytes, declared: str | None) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeDecodeError):
        return data.decode()
    with suppress(LookupError, ValueError):
        if declared and not _SAYS_LITTLE.fullmatch(codecs.lookup(declared).name):
            return data.decode(declared)
    return _decode_mixed(data)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    if b"\x00" not in sample:
        return None
    lanes = [sample[start::4] or sample[start % 2 :: 4] for start in range(4)]
    first, second, third, fourth = (2 * lane.count(0) > len(lane) for lane in lanes)
    return _ZERO_BYTES.get((first, second, third, fourth))


def _decode_mixed(data: bytes) -> str:
    """Read UTF-8 with stray Windows-1252 bytes or, when the strays are most, a code page throughout."""
    text = data.decode(errors="surrogateescape")
    mended, strays = _STRAY_BYTE.subn(lambda found: _WESTERN[ord(found[0]) - 0xDC00], text)
    if len(text) - len(text.encode("ascii", errors="ignore")) > 2 * strays:
        return mended
    western = len(_WESTERN_LETTER.findall(data))
    for encoding, telltale in _OLD_CODE_PAGES.items():
        if len(telltale.findall(data)) > western:
            return data.decode(encoding)
    return data.decode("latin-1").translate(_WESTERN)
