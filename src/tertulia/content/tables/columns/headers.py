"""What a header says by itself: its concept, its unit and, for a price, the pack it is the price of."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tertulia.content.tables.columns.header_words import (
    ASIDE,
    CAMEL,
    KNOWN_WORDS,
    SUBJECTS,
    main_words,
    numberless,
    plain_label,
    tokens,
    unglue,
)
from tertulia.content.tables.columns.vocabulary import CONCEPTS, CURRENCIES, TRADES, UNITS, WORDS
from tertulia.spanish.folding import fold

CHOSEN, EXACT, LAST, LOOSE = range(4)
"""How sure a match is, best first: set by the owner, a listed header, one that gives way, a word within a header."""

_LONGEST_HEADER = 160
_METAFIELD = re.compile(r" ?\(\w+\.metafields\.[^()]*\)")
_TIME_UNITS = ("meses", "años", "días", "h", "min")
_SOLD_BY = ("kg", "g", "lb", "oz", "l", "ml", "cl", "cc", "cm", "m", "m2", "m3", "meses", "días", "h")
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

    @property
    def currency(self) -> str | None:
        return self.unit if self.unit and self.unit.isupper() else None


def _keys(words: list[str]) -> tuple[str, str]:
    return "".join(words), "~" + "".join(map(numberless, words))


def _index(entries: list[tuple[str, Header]]) -> dict[str, Header]:
    """Phrases with no filler go first, so that `en bodega` does not take `bodega`."""
    index: dict[str, Header] = {}
    for phrase, header in sorted(entries, key=lambda entry: tokens(entry[0]) != main_words(entry[0])):
        for key in ("=" + "".join(tokens(phrase)), *_keys(main_words(phrase))):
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
    usual = _LISTED.get(_keys(main_words(phrase))[0])
    return Header(concept, phrase if usual is None or usual.label == phrase else CONCEPTS[concept].es[0], LAST)


_LISTED = _index([entry for name in CONCEPTS for entry in _listed(name)])
_BY_TRADE = {
    trade: _index([(phrase, _in_trade(phrase, concept)) for phrase, concept in phrases.items()])
    for trade, phrases in TRADES.items()
}
_LOOSE = [
    (name, " ".join(map(numberless, main_words(phrase))))
    for name, concept in CONCEPTS.items()
    for phrase in concept.loose
]
_PACKS = {numberless(word) for word in WORDS["packs"]}
_SPELLINGS = [key for key in _LISTED if key[0].isalpha() and len(key) >= 7]


@lru_cache(maxsize=4096)
def read_header(name: str, trade: str = "", hint: str = "") -> Header:
    """Return what `name` stands for in a table of this trade. `hint` is what a second header row adds."""
    name = _METAFIELD.sub("", name[:_LONGEST_HEADER])
    if _EXPORT_PLUMBING.match(fold(name)):
        return Header("plumbing", name, EXACT)
    header = _match_path(name, trade)
    if header.concept == "stock" and name.endswith("?"):
        header = Header("in_stock", "disponible", EXACT)
    group = _match(hint, trade) if hint else None
    if group and is_private(group) and not is_private(header) and _may_inherit(header, group):
        header = replace(header, concept=group.concept, rank=LOOSE)
    unit = _unit(name, header) or _unit(f"({hint})", header)
    if header.concept is None and (fold(name) in CURRENCIES or _is_rate(name)):
        header = Header("price", "precio", LAST)
    return replace(header, unit=unit, pack=_pack(name))


def _is_rate(name: str) -> bool:
    """Whether a header is a currency and what it buys, and nothing else: `$ x kg`, `€/l`."""
    first, *rest = main_words(name) or [""]
    measures = [word for word in rest if word != "x"]
    return first in CURRENCIES and bool(measures) and all(UNITS.get(word) in _SOLD_BY for word in measures)


def is_private(header: Header) -> bool:
    return header.concept is not None and CONCEPTS[header.concept].private


def is_secret(header: Header) -> bool:
    return header.concept is not None and CONCEPTS[header.concept].secret


def _may_inherit(header: Header, group: Header) -> bool:
    """A group's name is written once and may not reach as far as it seems to, so it spares what is plainly public."""
    return group.concept == "internal" or header.concept is None or CONCEPTS[header.concept].kind == "money"


def _match_path(name: str, trade: str) -> Header:
    *parents, leaf = _PATH_DOT.split(name)
    whole = _exact(name, trade)
    if whole or not parents:
        return whole or _match(name, trade)
    own = _match(leaf, trade)
    if guard := next(filter(None, (_guard(parent, own, trade) for parent in parents)), None):
        return Header(guard, plain_label(name), LOOSE)
    parent, both = _match(parents[-1], trade), f"{parents[-1]} {leaf}"
    if fold(leaf) == "id" and (parent.concept or fold(parents[-1]) in WORDS["variant_keys"]):
        return Header("plumbing", leaf, EXACT)
    if parent.concept == "image":
        return parent if own.concept in ("url", "image") or fold(leaf) == "src" else Header("plumbing", leaf, EXACT)
    if parent.concept in (None, "title"):
        is_name = own.concept == "title" and parent.concept is None and fold(parents[-1]) not in WORDS["wrappers"]
        return Header(None, parent.label) if is_name or fold(leaf) in ("value", "valor") else own
    if fold(leaf) in WORDS["generic_leaves"]:
        return parent
    is_qualified = (parent.concept, own.concept) in (("description", "description"), ("reference", "url"))
    if own.concept in (None, "unit", "reference", "url", "description") and not is_qualified:
        return Header(None if own.concept else _loose(both), plain_label(both))
    return own


def _guard(parent: str, leaf: Header, trade: str) -> str | None:
    """Return the private concept that a parent passes on: `owner.city` is the owner's, `inventory.price` a price."""
    concept = _match(parent, trade).concept
    if concept == "owners" and leaf.concept != "stock" and leaf.label not in WORDS["counters"]:
        return "contact"
    if concept == "stock" and leaf.concept not in (None, "location", "city", "dealer", "warehouse"):
        return None
    return concept if concept and CONCEPTS[concept].private else None


def _match(name: str, trade: str) -> Header:
    bare = ASIDE.sub(" ", name)
    if found := _exact(name, trade):
        return found
    if (aside := _loose(" ".join(ASIDE.findall(name)))) and CONCEPTS[aside].private and aside not in ("stock", "notes"):
        return Header(aside, plain_label(name))
    if found := _exact(bare, trade) or _without_extras(bare, trade):
        return found
    concept = _loose(bare) or (aside if aside in ("stock", "notes") else None)
    return (None if concept else _misspelt(bare)) or Header(concept, plain_label(name))


def _exact(name: str, trade: str) -> Header | None:
    keys = ("=" + "".join(tokens(name)), *_keys(main_words(name)))
    found = (index.get(key) for index in (_BY_TRADE.get(trade, {}), _LISTED) for key in keys)
    return next(filter(None, found), None)


def _without_extras(name: str, trade: str) -> Header | None:
    """Match `Precio USD`, `marca_vehiculo` and `Nº de puertas` by what is left without the unit, subject or counter."""
    words = [piece for word in main_words(name) for piece in unglue(word)]
    words = [word for word in words if word not in CURRENCIES and UNITS.get(word, "h") in _TIME_UNITS] or words
    if found := _exact(" ".join(words), trade):
        return found
    words = [word for word in words if word not in SUBJECTS] or words[-1:]
    if found := _exact(" ".join(words), trade):
        return found
    counted = _exact(" ".join(word for word in words if word not in WORDS["counters"]), trade)
    return counted if counted and counted.concept and CONCEPTS[counted.concept].kind in ("quantity", "id") else None


def _misspelt(name: str) -> Header | None:
    words = main_words(name)
    key = "".join(words)
    if len(key) < 8 or all(word in KNOWN_WORDS for word in words):
        return None
    close = process.extractOne(key, _SPELLINGS, scorer=OSA.distance, score_cutoff=1)
    return _LISTED[close[0]] if close else None


def _loose(name: str) -> str | None:
    words = [numberless(piece) for word in main_words(name) for piece in unglue(word) if piece not in WORDS["fillers"]]
    text = f" {' '.join(words)} "
    strange = [word for word in words if word not in KNOWN_WORDS]
    for concept, phrase in _LOOSE:
        if f" {phrase} " in text:
            return concept
        if phrase in ("costo", "precio", "proveedor", "stock", "margen") and any(phrase in word for word in strange):
            return concept
    return None


def _unit(name: str, header: Header) -> str | None:
    words = [piece for word in tokens(name) for piece in unglue(word)]
    kind = CONCEPTS[header.concept].kind if header.concept else None
    currencies = [CURRENCIES[word] for word in words if word in CURRENCIES]
    if kind == "money" or (currencies and kind is None):
        return next((code for code in currencies if code != "$"), "$" if currencies else None)
    asides = tokens(" ".join(ASIDE.findall(name)))
    ending = [word for word in words[-1:] + words[:1] if len(word) > 1 or word in "%lgw"]
    ending = [word for word in ending if len(words) > 1 or UNITS.get(word) not in _TIME_UNITS]
    unit = next((UNITS[word] for word in asides + ending if word in UNITS), None)
    return "m2" if unit == "m" and header.concept == "area" else unit


def is_bare_pack(name: str) -> bool:
    """Whether a header is a pack size and nothing else: `5 kg`, `Caja x 6`, `Grande`."""
    words = [word for word in main_words(name) if word not in CURRENCIES and word not in ("x", "u", "un", "unid")]
    sizes = [word for word in words if word.isdigit() or numberless(word) in _PACKS]
    return bool(sizes) and all(word in sizes or word in UNITS for word in words)


def _pack(name: str) -> str | None:
    """Return `5 kg` for `Precio x 5 kg`, `Caja x 6` for `precio_caja_x_6`; None if it names no amount or container."""
    rest = " ".join(_PRICE_WORDS.sub(" ", CAMEL.sub(" ", _PATH_DOT.sub(" ", name)).replace("_", " ")).split())
    words = tokens(rest)
    is_counted = any(word.isdigit() for word in words) and any(word in ("x", "u", "un", "unid") for word in words)
    if not (is_counted or any(UNITS.get(word) in _SOLD_BY or numberless(word) in _PACKS for word in words)):
        return None
    label = _LEADING_LINK.sub("", rest.strip(" -:"))
    if label[:1] in "xX" and any(word in UNITS for word in words):
        label = label[1:].strip()
    if fold(label) in UNITS and len(label) <= 4 and UNITS[fold(label)] not in _TIME_UNITS and fold(label) != "kilo":
        return f"1 {label.lower()}"
    if fold(label) in ("unitario", "unidad"):
        return "Unidad"
    return label[0].upper() + label[1:].lower() if label[:1].isalpha() and label[0] != "x" else label.lower() or None
