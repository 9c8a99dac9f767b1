"""A message as both networks take it: words, marks and emoji, each with what is known of it beforehand."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tertulia.spanish.words import WORD, word_key
from tertulia.understanding.tagging.labels import CONTEXTS, PRESENCES
from tertulia.understanding.tagging.tags import Context, Presence

# The selectors, joiners and skin tones of emoji, and accents typed apart, are no tokens.
_TOKEN = re.compile(
    rf"(?P<word>{WORD.pattern})|(?P<mark>[^\w\s\u0300-\u036f\u200b-\u200f\ufe00-\ufe0f🏻-🏿])(?P=mark)*"
)
_LOOSE_ACCENTS = re.compile(r"[\u0300-\u036f](?:[\u0300-\u036f]|[^\W_])*+")
_CASES = ("lower", "title", "upper", "opening")
_PRESENCES_AT = len(CONTEXTS)
_CASES_AT = _PRESENCES_AT + len(PRESENCES)
_SPACING_AT = _CASES_AT + len(_CASES)
HINTS = _SPACING_AT + 2


class Token(NamedTuple):
    text: str
    key: str
    """A word folded, or one of a run of equal marks."""
    start: int
    end: int
    is_word: bool


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    while found := _TOKEN.search(text, position):
        start, position = found.span()
        if found["mark"]:
            tokens.append(Token(found["mark"], found["mark"], start, position, False))
            continue
        if rest := _LOOSE_ACCENTS.match(text, position):
            position = rest.end()
        word = unicodedata.normalize("NFC", text[start:position])
        tokens.append(Token(word, word_key(word) or word, start, position, True))
    return tokens


def hints(tokens: Sequence[Token], context: Context, presence: Callable[[str], Presence] | None) -> list[list[int]]:
    """Return four numbers below `HINTS` for each token: the context, its presence, its case and its spacing."""
    is_shouted = not any(letter.islower() for token in tokens for letter in token.text)
    rows = []
    for place, token in enumerate(tokens):
        where = presence(token.key) if presence and token.is_word else None
        before = tokens[place - 1] if place else None
        case = "lower" if is_shouted else _case(token, before)
        is_joined = before is not None and before.end == token.start
        rows.append(
            [
                CONTEXTS.index(context),
                _PRESENCES_AT + PRESENCES.index(where),
                _CASES_AT + _CASES.index(case),
                _SPACING_AT + is_joined,
            ]
        )
    return rows


def _case(token: Token, before: Token | None) -> str:
    if not token.text[0].isupper():
        return "lower"
    if len(token.text) > 1 and token.text.isupper():
        return "upper"
    return "opening" if before is None or before.key in ".?!¿¡" else "title"
