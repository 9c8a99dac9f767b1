"""Which words a text denies: "no es sumergible", "sin cochera ni ascensor"."""

import re

from tertulia.spanish.folding import fold
from tertulia.spanish.words import STOP_WORDS, words

NEGATORS = frozenset(["no", "sin", "ni", "nunca", "jamas", "tampoco", "carece"])
_HAS_A_NEGATOR = re.compile(rf"(?i)\b(?:{'|'.join(NEGATORS)})\b")
_CLAUSE_END = re.compile(r"[.,;:!?()\n]| - | pero | aunque | sino ")
_USING = r"(?:usar|utilizar|emplear|aplicar|meter|poner|colocar|introducir|exponer|lavar)(?:se|l[oa]s?)?"
_MODAL = re.compile(rf"\b(?:deben?|pueden?|conviene|se aconseja) (?={_USING}\b)")
"""It adds nothing to a warning: "no debe usarse en microondas"."""
_LIGHT = re.compile(
    r"(?:inclu|tra[ei]|vien|llev|cuent|dispon|acept|admit|permit|sirv|recomend|recomiend|contien|requier|necesit"
    r"|pose|funcion|compatib|indicad|apt[oa])\w{0,6}|mucho|mucha|nada|ningun[oa]?"
    rf"|{_USING}"
)
"""Words that pass a denial on to what follows them."""
_CARRIES_ON = frozenset(["a", "al", "o", "u"])


def denied_words(text: str) -> set[str]:
    """Return the folded words that the text denies, and nowhere affirms."""
    if not _HAS_A_NEGATOR.search(text):
        return set()
    plain = _MODAL.sub("", fold(text))
    marked = [it for clause in _CLAUSE_END.split(plain) for it in denials(words(clause))]
    return {word for word, is_denied in marked if is_denied} - {word for word, is_denied in marked if not is_denied}


def denials(clause: list[str]) -> list[tuple[str, bool]]:
    """Return each word of a clause that is no stop word, and whether it is denied.

    A denial takes the first word that says something, and what is tied to it: "resistente al agua".
    """
    marked, is_open, was_denied = [], False, False
    for word in clause:
        if word in NEGATORS:
            is_open = True
        elif word in STOP_WORDS:
            is_open, was_denied = is_open or (was_denied and word in _CARRIES_ON), False
        else:
            marked.append((word, is_open))
            is_open, was_denied = is_open and _LIGHT.fullmatch(word) is not None, is_open
    return marked
