"""Chat spelling, and typo repair that leaves real words alone."""

import re
from collections.abc import Collection
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tertulia.core.datafiles import load_data
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness

_DATA = load_data("spanish", "chat")
INTERROGATIVES: dict[str, str] = _DATA["interrogatives"]
_KEYS = {key: (row, column) for row, keys in enumerate(_DATA["keyboard"]) for column, key in enumerate(keys)}

_LOOSE_WORD = re.compile(r"(?<![\w'./-])[^\W_]+(?![\w'/-]|\.\w)")
_LOOSE_LETTER = re.compile(
    rf"(?<=[^\W\d] )[{''.join(_DATA['letters'])}](?= [^\W\d])|(?<=\d )x(?= [^\W\d]{{3}})|^x(?= [^\W\d])"
    r"|(?<=[^\W\d]{2} )(?<!vitamina )(?<!clase )(?<!serie )(?<!tipo )d(?= \$?\d)"
    r"|(?:^|(?<=[^\W\d]{2} ))x(?= (?:\$|(?!(?:19|20)\d\d\b)(?:\d{4}|\d[\d.,]{0,9} ?(?:€|k\b|[^\W\d]{3}))))"
)
_CHILEAN_TIENES = re.compile(r"(?i)\bten(?:ís?\b|is?(?= (?:alg|un|otr|m[aá]s)))")
"""Without its accent, it is a pair of trainers."""
_STRETCHED = re.compile(r"([aeiouáéíóúslmh])\1{2,}")
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("s?ch|sh", "C"),
        ("ph", "f"),
        ("oo", "u"),
        ("h", ""),
        ("qu?|ck|c(?![ei])", "k"),
        ("[cz]|x(?=[^aeiou])", "s"),
        ("^e(?=s[^aeiou])", ""),
        ("g(?=[ei])", "j"),
        ("[vw]", "b"),
        ("ll|y", "i"),
        ("ñ", "n"),
        ("m(?=[bp])", "n"),
        (r"(.)\1+", r"\1"),
    )
]

REAL_WORD = 2.7
"""From this Zipf frequency on, a word is taken as meant."""
_DOUBTFUL_WORD = 2.0
_REAL_DESPITE_ITS_SOUND = 3.4


def expand_chat(message: str) -> str:
    """Return `message` with "q", "pa", "xfa" and "holaaa" written out. Everything else stays as typed."""

    def write_out(found: re.Match[str]) -> str:
        word = _STRETCHED.sub(r"\1", found[0]) if found[0].strip("ivx") else found[0]
        is_a_name = word.isupper() and not message.isupper() and found.start() > 1
        after_a_figure = word.lower() in ("k", "grs") and message[: found.start()].rstrip()[-1:].isdigit()
        return word if is_a_name or after_a_figure else str(_DATA["spellings"].get(fold(word), word))

    message = _CHILEAN_TIENES.sub("tienes", message)
    return _LOOSE_LETTER.sub(lambda found: _DATA["letters"][found[0]], _LOOSE_WORD.sub(write_out, message))


@lru_cache(maxsize=50_000)
def sound(word: str) -> str:
    """Return a key shared by folded words that sound alike: b and v, s and z, a silent h, doubled letters."""
    for spelling, replacement in _SOUNDS:
        word = spelling.sub(replacement, word)
    return word


def repairs(word: str, known: Collection[str]) -> list[str]:
    """Return the words of `known` that the folded `word` may be a slip for, the likeliest first.

    A real word has none, so that "guano" stays a thing the content lacks and never becomes "guante".
    """
    if not word.isalpha() or len(word) < 4:
        return []
    frequency = commonness(word)
    if frequency >= _REAL_DESPITE_ITS_SOUND:
        return []
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=2 + (len(word) > 5), limit=None)
    others = [other for other, _, _ in near if other != word]
    if alike := [other for other in others if sound(other) == sound(word) and _is_likelier(other, word, 0.3)]:
        return sorted(alike, key=lambda other: (OSA.distance(word, other), -commonness(other)))
    if frequency >= REAL_WORD or len(word) < 5:
        return []
    slips = [other for other in others if _is_a_slip(word, other)]
    likely = [other for other in slips if frequency < _DOUBTFUL_WORD or _is_likelier(other, word, 1.2)]
    return sorted(likely, key=lambda other: (OSA.distance(word, other), len(other) < len(word), -commonness(other)))


def _is_likelier(other: str, word: str, margin: float) -> bool:
    """A word that the content uses is likely to be asked for, however rare it is elsewhere."""
    return max(commonness(other), 3.6) >= commonness(word) + margin


def _is_a_slip(typed: str, meant: str) -> bool:
    if sound(typed)[:1] != sound(meant)[:1]:
        return False
    if OSA.distance(typed, meant) > 1:
        return OSA.distance(sound(typed), sound(meant)) <= (len(typed) >= 6) + (
            len(typed) >= 9 and not commonness(typed)
        )
    differing = [(a, b) for a, b in zip(typed, meant, strict=False) if a != b]
    if len(typed) != len(meant) or len(differing) != 1 or len(typed) >= 7:
        return True
    # One wrong letter in a short word is as often another name ("flask", "flash") unless the keys touch.
    (row, column), (other_row, other_column) = (_KEYS.get(letter, (9, 99)) for letter in differing[0])
    return abs(row - other_row) <= 1 and abs(column - other_column) <= 1
