"""The words that a header is made of, however they are joined or spelt."""

import re

from tertulia.content.tables.columns.vocabulary import CONCEPTS, WORDS
from tertulia.core.datafiles import load_data
from tertulia.spanish.folding import fold

CAMEL = re.compile(r"(?<=[a-zñáéíóú])(?=[A-ZÑÁÉÍÓÚ])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_TOKEN = re.compile(r"u\$[sd]?|us\$|\bs/(?![a-z])|(?<![a-z])(?:m|mts?|cm)[23](?!\d)|[a-z]+|\d+|[€$£%]")
ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def tokens(text: str) -> list[str]:
    """Split a header into folded words, whatever joins them: `precioVenta`, `precio_venta`, `Precio (venta)`."""
    plain = fold(CAMEL.sub(" ", text.replace("º", " ").replace("#", " no ").replace("(s)", "").replace("(es)", "")))
    return _TOKEN.findall(plain.replace("ñ", "n").replace("_", " "))


_PHRASES = [phrase for concept in CONCEPTS.values() for phrase in concept.es + concept.other + concept.loose]
SUBJECTS = {word.replace("ñ", "n") for word in WORDS["subjects"]}
KNOWN_WORDS = {word for phrase in _PHRASES for word in tokens(phrase) if len(word) > 2} | WORDS["packs"] | SUBJECTS
_SHORT_PIECES = {"de", "id", "km", "kg", "cc", "cv", "hp", "ml", "cm", "usd", "eur", "mxn", "clp", "ars", "cop"}
_PIECES = KNOWN_WORDS | _SHORT_PIECES
_ENGLISH: dict[str, str] = load_data("content/tables/columns", "english.toml")
_ACCENTED = {"anio": "año", "ano": "año"} | {
    fold(word): word for concept in CONCEPTS.values() for phrase in concept.es for word in phrase.split()
}


def main_words(text: str) -> list[str]:
    found = tokens(text)
    return [word for word in found if word not in WORDS["fillers"]] or found


def numberless(word: str) -> str:
    """Return a key that a Spanish or English word shares with its plural."""
    return word.removesuffix("s").removesuffix("e") if len(word) > 3 else word


def unglue(word: str) -> list[str]:
    """Split `precioventa` into the fewest known words; a word that cannot be split stays whole."""
    if word in KNOWN_WORDS or len(word) < 5:
        return [word]
    best: dict[int, list[str]] = {0: []}
    for end in range(2, len(word) + 1):
        ways = [[*best[start], word[start:end]] for start in best if word[start:end] in _PIECES]
        if ways:
            best[end] = min(ways, key=len)
    return best.get(len(word), [word])


def plain_label(name: str) -> str:
    words = CAMEL.sub(" ", ASIDE.sub(" ", name)).lower().replace("_", " ").replace(".", " ").strip("¿?:* ").split()
    if spanish := _ENGLISH.get(" ".join(words[1:] if words[:1] in (["has"], ["is"], ["with"]) else words)):
        return spanish
    return " ".join(_ACCENTED.get(word, word) for word in words) or name.lower()
