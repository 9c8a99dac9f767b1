"""Search keys: text without case or accents."""

import unicodedata


class _Letters(dict[int, str]):
    """A translation table that learns each character on first sight."""

    def __missing__(self, code: int) -> str:
        letters = unicodedata.normalize("NFKD", chr(code)).casefold()
        # The tilde of ñ is no accent: "año" and "ano", "campaña" and "campana" are different words.
        plain = "ñ" if chr(code) in "ñÑ" else "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
        self[code] = plain
        return plain


_LETTERS = _Letters()


def fold(text: str) -> str:
    """Return `text` in lower case with no accents, keeping ñ. The length may change, so offsets do not carry over."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text).translate(_LETTERS)


def fold_in_place(text: str) -> str:
    """Return `text` folded but for the characters that would change its length, so that offsets hold."""
    return "".join(letter if len(letter := fold(it)) == 1 else it for it in text)
