"""Number and gender, which are all that separates two forms of one noun or adjective."""

import re
from functools import lru_cache

_PLURAL_IN_ES = re.compile(r"(?<=[aeiou][lrndjy])es$|(?<=[eiu]s)es$")
_DIMINUTIVE = re.compile(r"(\w{3,}?)(?:ec)?it([oa]s?)")
_DIMINUTIVE_IN_C = re.compile(r"(\w{2,}o[nr])cit[oa]s?")


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    """Return a folded word without its plural ending. It is a key, and not always a word."""
    if len(word) <= 3 or not word.isalpha():
        return word
    if word.endswith("ces") and word[-4] in "aeiou":
        return word[:-3] + "z"
    word = _PLURAL_IN_ES.sub("", word) if len(word) > 4 else word
    return word[:-1] if word.endswith("s") and len(word) > 3 else word


def same_but_for_number(first: str, second: str) -> bool:
    return singular(first).removesuffix("e") == singular(second).removesuffix("e")


def same_but_for_gender(first: str, second: str) -> bool:
    """Whether two folded words may be one adjective: "rojo" and "rojas", "español" and "española"."""
    return singular(first).rstrip("aoe") == singular(second).rstrip("aoe")


def undiminished(word: str) -> str:
    """Return a folded word without its diminutive ending: "puntitas" is "puntas", and "mosquita" is "mosca"."""
    if found := _DIMINUTIVE_IN_C.fullmatch(word):
        return found[1]
    found = _DIMINUTIVE.fullmatch(word)
    return re.sub(r"qu$", "c", re.sub(r"gu$", "g", found[1])) + found[2] if found else word
