"""What no other word can stand for in a question: a letter, a code, a figure, a name or a day."""

import re
from collections.abc import Collection, Iterator

from tertulia.core.datafiles import load_data
from tertulia.spanish.folding import fold
from tertulia.spanish.inflection import singular
from tertulia.spanish.quantities import amounts, write_figures
from tertulia.spanish.spelling import sound
from tertulia.spanish.words import MONTHS, STOP_WORDS, WORD, word_key, words

_DATA = load_data("search", "answers")
_DAYS = frozenset(singular(it) for it in [*MONTHS, *_DATA["days"].split()])
_ALSO_WORDS = "aeou"
_AFTER_A_VOWEL = re.compile(r"\s*(?:$|[?!.,;)»”])")
_AFTER_THE_A = re.compile(rf"{_AFTER_A_VOWEL.pattern}| (?:{'|'.join(_DATA['after_a_letter'].split())})\b")
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-ZÁÉÍÓÚÑ]\w+")
_SPLIT_CODE = re.compile(r"\b([^\W\d_]{1,3})-(?=\d)")


def names_in(text: str) -> set[str]:
    """Return the folded words that have a capital in the middle of a sentence, unless nearly all do."""
    lines = [it for it in text.splitlines() if not (it.istitle() or it.isupper())]
    return {word for line in lines for name in _CAPITALISED.findall(line) for word in words(name)} - STOP_WORDS


def with_plain_figures(text: str) -> list[str]:
    """Return the folded words of a text, with "tres" as 3, "10 mil" as 10000 and "B-2" as b2."""
    folded = write_figures(_SPLIT_CODE.sub(r"\1", fold(text)))
    for amount in reversed(amounts(folded)):
        if amount.multiplier > 1:
            folded = f"{folded[: amount.start]}{amount.value:.0f} {folded[amount.end :]}"
    return words(folded)


def is_particular(word: str, names: Collection[str]) -> bool:
    return not word.isalpha() or word in names or singular(word) in _DAYS


def particular_key(word: str) -> str:
    """A stem would make one of "Mario" and "María"."""
    return sound(singular(word).removesuffix("e")) if word.isalpha() else word


def letters_in(text: str) -> Iterator[str]:
    """Yield in capitals the letters that name something: the A of "factura A" or "factura a?", not of "a Lima"."""
    text = _SPLIT_CODE.sub(r"\1", text)
    shows_capitals = not (text.isupper() or text.istitle())
    for found in WORD.finditer(text):
        if len(letter := word_key(found[0])) != 1 or not letter.isalpha() or found[0] == "y":
            continue
        before, after = text[: found.start()].rstrip(), fold(text[found.end() :])
        if not before or before[-1] in ".¿¡?!":
            continue
        is_capital = shows_capitals and found[0].isupper()
        ends_its_phrase = (_AFTER_THE_A if letter == "a" else _AFTER_A_VOWEL).match(after)
        if letter not in _ALSO_WORDS or is_capital or (ends_its_phrase and not before[-1].isdigit()):
            yield letter.upper()
