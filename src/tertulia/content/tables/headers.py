"""What a header says by itself: its concept, its unit and, for a price, the pack it is the price of."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tertulia.content.tables.vocabulary import CONCEPTS, CURRENCIES, TRADES, UNITS, WORDS
from tertulia.spanish.folding import fold

CHOSEN, EXACT, LAST, LOOSE = range(4)
"""How sure a match is, best first: set by the owner, a listed header, one that gives way, a word within a header."""

_LONGEST_HEADER = 160
_CAMEL = re.compile(r"(?<=[a-zñáéíóú])(?=[A-ZÑÁÉÍÓÚ])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_TOKEN = re.compile(r"u\$[sd]?|us\$|\bs/(?![a-z])|(?<![a-z])(?:m|mts?|cm)[23](?!\d)|[a-z]+|\d+|[€$£%]")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_PATH_DOT = re.compile(r"(?<=\w\w)\.(?=[^\W\d]\w)")
_PRICE_WORDS = re.compile(r"\b(?:precios?|prices?|pvp|valor|venta|p\.|usd|ars|clp|mxn|cop|eur)(?![^\W\d])|[$€()]", re.I)
_LEADING_LINK = re.compile(r"^(?:(?:por|per|de|del|la|el) |x (?!\d)|/ ?)+", re.I)
_EXPORT_PLUMBING = re.compile(
    r"meta:|(?:download|descarga) \d|(?:nombre|url) de la descarga|included /|(?:compare at )?price /"
)


@dataclass(frozen=True, slots=True)
class Header:
    concept: str | None
    label: str
    rank: int = LOOSE
    unit: str | None = None
    """A currency code, `$` or a unit's symbol."""
    pack: str | None = None
    """What it would be the price of, should its cells be prices: `Caja x 6`."""


def tokens(text: str) -> list[str]:
    """Split a header into folded words, whatever joins them: `precioVenta`, `precio_venta`, `Precio (venta)`."""
    plain = fold(_CAMEL.sub(" ", text.replace("º", " ").replace("(s)", "").replace("(es)", "")))
    return _TOKEN.findall(plain.replace("ñ", "n").replace("_", " "))


def _words(text: str) -> list[str]:
    found = tokens(text)
    return [word for word in found if word not in WORDS["fillers"]] or found


def _singular(word: str) -> str:
    return word.removesuffix("s").removesuffix("e") if len(word) > 3 else word


def _keys(words: list[str]) -> tuple[str, str]:
    return "".join(words), "~" + "".join(map(_singular, words))


def _index(entries: list[tuple[str, Header]]) -> dict[str, Header]:
    index: dict[str, Header] = {}
    for phrase, header in entries:
        for key in ("=" + "".join(tokens(phrase)), *_keys(_words(phrase))):
            index.setdefault(key, header)
    return index


def _listed(name: str) -> list[tuple[str, Header]]:
    concept = CONCEPTS[name]
    usual = concept.es[0] if concept.es else name
    return [
        (phrase, Header(name, phrase if phrase in concept.es else usual, LAST if phrase in concept.last else EXACT))
        for phrase in concept.es + concept.other
    ]


def _in_trade(phrase: str, concept: str) -> Header:
    if concept == "none":
        return Header(None, phrase, EXACT)
    usual = _LISTED.get(_keys(_words(phrase))[0])
    return Header(concept, phrase if usual is None or usual.label == phrase else CONCEPTS[concept].es[0], LAST)


_LISTED = _index([entry for name in CONCEPTS for entry in _listed(name)])
_BY_TRADE = {
    trade: _index([(phrase, _in_trade(phrase, concept)) for phrase, concept in phrases.items()])
    for trade, phrases in TRADES.items()
}
_LOOSE = [
    (name, " ".join(map(_singular, _words(phrase)))) for name, concept in CONCEPTS.items() for phrase in concept.loose
]
_PHRASES = [phrase for concept in CONCEPTS.values() for phrase in concept.es + concept.other + concept.loose]
_KNOWN_WORDS = {word for phrase in _PHRASES for word in tokens(phrase) if len(word) > 2} | WORDS["packs"]
_PIECES = _KNOWN_WORDS | {
    "de",
    "id",
    "km",
    "kg",
    "cc",
    "cv",
    "hp",
    "ml",
    "cm",
    "usd",
    "eur",
    "mxn",
    "clp",
    "ars",
    "cop",
}
_SPELLINGS = [key for key in _LISTED if key[0].isalpha() and len(key) >= 7]
_ACCENTED = {fold(word): word for concept in CONCEPTS.values() for phrase in concept.es for word in phrase.split()}


@lru_cache(maxsize=4096)
def read_header(name: str, trade: str = "", hint: str = "") -> Header:
    """Return what `name` stands for in a table of this trade. `hint` is what a second header row adds."""
    name = name[:_LONGEST_HEADER]
    if _EXPORT_PLUMBING.match(fold(name)):
        return Header("plumbing", name, EXACT)
    header = _match_path(name, trade)
    group = _match(hint, trade) if hint else None
    if group and is_private(group) and not is_private(header) and _may_inherit(header, group):
        header = replace(header, concept=group.concept, rank=LOOSE)
    unit = _unit(name, header) or _unit(f"({hint})", header)
    if header.concept is None and header.label == name.lower() and tokens(name) and tokens(name)[0] in CURRENCIES:
        header = Header("price", "precio", LAST) if len(tokens(name)) == 1 else header
    return replace(header, unit=unit, pack=_pack(name))


def is_private(header: Header) -> bool:
    return header.concept is not None and CONCEPTS[header.concept].private


def _may_inherit(header: Header, group: Header) -> bool:
    """A group's name is written once and may not reach as far as it seems to, so it spares what is plainly public."""
    return group.concept == "internal" or header.concept is None or CONCEPTS[header.concept].kind == "money"


def _match_path(name: str, trade: str) -> Header:
    *parents, leaf = _PATH_DOT.split(name)
    whole = _exact(name, trade)
    if whole or not parents:
        return whole or _match(name, trade)
    own, above = _match(leaf, trade), [_match(parent, trade) for parent in parents]
    if guarded := next((header for header in above if is_private(header) and not _is_wrapper(header, own)), None):
        return Header(guarded.concept, _label(name), LOOSE)
    if fold(leaf) in WORDS["generic_leaves"] and above[-1].concept != "title":
        return above[-1] if above[-1].concept or own.concept != "title" else Header(None, above[-1].label)
    if above[-1].concept == "image":
        return above[-1]
    joined = _loose(f"{parents[-1]} {leaf}")
    if own.concept is None or (own.concept in ("unit", "reference", "url", "description") and above[-1].concept):
        return Header(
            joined if own.concept is None else None, _label(f"{parents[-1]} {leaf}") if above[-1].concept else own.label
        )
    return own


def _is_wrapper(parent: Header, leaf: Header) -> bool:
    """`inventory.price` is a price, and `stock.available` says more than its parent; `owner.city` is the owner's."""
    return parent.concept == "stock" and leaf.concept is not None and leaf.concept != "location"


def _match(name: str, trade: str) -> Header:
    if found := _exact(name, trade):
        return found
    concept = _loose(name)
    if not (concept and CONCEPTS[concept].private):
        bare = _ASIDE.sub(" ", name)
        if found := _exact(bare, trade) or _without_measures(bare, trade) or _misspelt(bare):
            return found
    elif (found := _without_measures(name, trade)) is not None:
        return found
    return Header(concept, _label(name))


def _exact(name: str, trade: str) -> Header | None:
    keys = ("=" + "".join(tokens(name)), *_keys(_words(name)))
    found = (index.get(key) for index in (_BY_TRADE.get(trade, {}), _LISTED) for key in keys)
    return next(filter(None, found), None)


def _without_measures(name: str, trade: str) -> Header | None:
    """Match `Precio USD`, `mileage_km` and `Nº de puertas` by what is left without the unit or the counter."""
    words = [piece for word in _words(name) for piece in _unglue(word)]
    words = [word for word in words if word not in CURRENCIES and word not in UNITS] or words
    if found := _exact(" ".join(words), trade):
        return found
    counted = _exact(" ".join(word for word in words if word not in WORDS["counters"]), trade)
    return counted if counted and counted.concept and CONCEPTS[counted.concept].kind in ("quantity", "id") else None


def _misspelt(name: str) -> Header | None:
    words = _words(name)
    key = "".join(words)
    if len(key) < 8 or all(word in _KNOWN_WORDS for word in words):
        return None
    close = process.extractOne(key, _SPELLINGS, scorer=OSA.distance, score_cutoff=1)
    return _LISTED[close[0]] if close else None


def _loose(name: str) -> str | None:
    words = [_singular(piece) for word in _words(name) for piece in _unglue(word) if piece not in WORDS["fillers"]]
    text = f" {' '.join(words)} "
    strange = [word for word in words if word not in _KNOWN_WORDS]
    for concept, phrase in _LOOSE:
        if f" {phrase} " in text:
            return concept
        if phrase in ("costo", "precio", "proveedor", "stock", "margen") and any(phrase in word for word in strange):
            return concept
    return None


def _unglue(word: str) -> list[str]:
    """Split `precioventa` into the fewest known words; a word that cannot be split stays whole."""
    if word in _KNOWN_WORDS or len(word) < 5:
        return [word]
    best: dict[int, list[str]] = {0: []}
    for end in range(2, len(word) + 1):
        ways = [[*best[start], word[start:end]] for start in best if word[start:end] in _PIECES]
        if ways:
            best[end] = min(ways, key=len)
    return best.get(len(word), [word])


def _label(name: str) -> str:
    words = _CAMEL.sub(" ", _ASIDE.sub(" ", name)).lower().replace("_", " ").replace(".", " ").strip("¿?:* ").split()
    return " ".join(_ACCENTED.get(word, word) for word in words) or name.lower()


def _unit(name: str, header: Header) -> str | None:
    words = [piece for word in tokens(name) for piece in _unglue(word)]
    kind = CONCEPTS[header.concept].kind if header.concept else None
    currencies = [CURRENCIES[word] for word in words if word in CURRENCIES]
    if kind == "money" or (currencies and kind is None):
        return next((code for code in currencies if code != "$"), "$" if currencies else None)
    asides = tokens(" ".join(_ASIDE.findall(name)))
    ending = [word for word in (words[-1:] + words[:1]) if len(word) > 1 or word in "%lg"]
    return next((UNITS[word] for word in asides + ending if word in UNITS), None)


def _pack(name: str) -> str | None:
    """Return `5 kg` for `Precio x 5 kg`, `Caja x 6` for `precio_caja_x_6`; None if it names no amount or container."""
    rest = " ".join(_PRICE_WORDS.sub(" ", _CAMEL.sub(" ", _PATH_DOT.sub(" ", name)).replace("_", " ")).split())
    words = tokens(rest)
    is_counted = any(word.isdigit() for word in words) and any(word in ("x", "u", "un", "unid") for word in words)
    if not (is_counted or any(word in UNITS.keys() - {"%"} or _singular(word) in _PACKS for word in words)):
        return None
    label = _LEADING_LINK.sub("", rest.strip(" -:"))
    if label[:1] in "xX" and any(word in UNITS for word in words):
        label = label[1:].strip()
    return label.capitalize() if label[:1].isalpha() and label.lower() not in UNITS and label[0] != "x" else label


_PACKS = {_singular(word) for word in WORDS["packs"]}
