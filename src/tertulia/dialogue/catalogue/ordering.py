"""Read an order: "el más barato", "de menor a mayor precio", "algo más nuevo"."""

import re

from tertulia.core.datafiles import load_data
from tertulia.core.search import DATE, PRICE, Order
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.fields import CONCEPTS, Fields
from tertulia.dialogue.catalogue.positions import ORDINAL
from tertulia.dialogue.catalogue.scanner import Scanner
from tertulia.search.vocabulary import Vocabulary

_PATTERNS = load_data("dialogue", "edits")["order"]
_ORDINALS = load_data("dialogue", "edits")["ordinals"]
_ADJECTIVES = {
    re.sub("[oe]$", "", word): (name, side == "up")
    for name, concept in CONCEPTS.items()
    for side in ("up", "down")
    for word in concept.get(side, "").split()
}
_ADJECTIVE = rf"({'|'.join(_ADJECTIVES)})(?:[oae]s?)?"
_DEGREE = r"(mas|menos|mayor|menor|mejor|peor|poc[oa]s?|much[oa]s?|baj[oa]|alt[oa])"
_LOWER = ("menos", "menor", "peor", "poc", "baj")
_ONE = r"(?:el|la|lo|cual|quien|que)(?: [^\s,.?]+){0,6}"
_SEVERAL = r"(?:los|las|cuales)(?: [^\s,.?]+){0,4}"
_SOMETHING = (
    r"(?:algo|un[oa]?s?|otr[oa]s?|algun[oa]?s?|hay|nada|que sean?|que tengan?|pero|todavia|aun)(?: [^\s,.?]+){0,3}"
)


def read_order(scanner: Scanner, fields: Fields, vocabulary: Vocabulary, edit: Edit) -> None:
    asks_to_sort = scanner.take(_PATTERNS["sort"]) or scanner.has(_PATTERNS["sorted_by"])
    for found in scanner.find(
        rf"(?:el|la) {ORDINAL}(?= (?:\w+ )?(?:mas|menos) {_ADJECTIVE})"
        r"|(?:los|las) ([2-9])(?= (?:\w+ )?(?:mas|menos|mejor\w*) )"
    ):
        edit.place, edit.limit = max(int(_ORDINALS.get(found[1], 1)), 1), int(found[3]) if found[3] else None
        scanner.consume(scanner.text.index(" ", found.start()) + 1, found.end())
    _read_from_to(scanner, fields, edit)
    for name, descending in (("newest", True), ("oldest", False)):
        for found in scanner.find(_PATTERNS[name]):
            if vocabulary.years:
                scanner.consume(*found.span())
                edit.order, edit.picks_one = Order(field=DATE, descending=descending), found[0][:3] in ("el ", "la ")
    if vocabulary.prices and scanner.take(_PATTERNS["too_dear"]):
        edit.beyond = Order(field=PRICE)
    for found in scanner.find(_PATTERNS["by_cost"]) if vocabulary.prices else ():
        scanner.consume(*found.span())
        _place(scanner, found.start(), Order(field=PRICE, descending="mas" in found[0]), edit, asks_to_sort)
    _read_adjectives(scanner, fields, vocabulary, edit, asks_to_sort)
    _read_nouns(scanner, fields, edit, asks_to_sort)
    for found in scanner.find(r"por (\w+)") if asks_to_sort else ():
        if (field := fields.named(found[1])) and fields.is_numeric(field):
            scanner.consume(*found.span())
            # A buyer wants the newest first, and a researcher the earliest.
            edit.order = edit.order or Order(field=field, descending=field == DATE and bool(vocabulary.prices))


def _read_from_to(scanner: Scanner, fields: Fields, edit: Edit) -> None:
    for found in scanner.find(
        rf"(?:del?|desde)(?: (?:el|la|los|las|lo))? mas {_ADJECTIVE} (?:al?|hasta)(?: \w+)? (?:mas|menos) \w+"
    ):
        concept, descending = _ADJECTIVES[found[1]]
        if field := fields.measured(concept):
            scanner.consume(*found.span())
            edit.order = Order(field=field, descending=descending)
    for found in scanner.find(
        r"(?:por (\w+),? )?de (menor|mayor|menos|mas)(?: (\w+))? a (?:menor|mayor|menos|mas)(?: (\w+))?"
    ):
        named = [fields.named(word) for word in (found[1], found[3], found[4]) if word]
        if field := next(filter(fields.is_numeric, named), None) or fields.of_concept("price"):
            scanner.consume(*found.span())
            edit.order = Order(field=field, descending=found[2] in ("mayor", "mas"))


def _read_adjectives(scanner: Scanner, fields: Fields, vocabulary: Vocabulary, edit: Edit, sorts: bool) -> None:
    negation = r"(no(?: (?:sean?|esten?|salgan?|resulten?|quiero|busco|algo|nada|un[oa]))* )?"
    for found in scanner.find(rf"{negation}(?:(mas|menos|mejor|peor) |({_PATTERNS['too']}) )?{_ADJECTIVE}"):
        negated, degree, too, adjective = found.groups()
        concept, descending = _ADJECTIVES[adjective]
        field = fields.measured(concept)
        word = found[0].split()[-1]
        # With no "más", "nuevo" or "grande" is as likely a word of the catalogue, or of no weight.
        if not field or (not degree and (concept != "price" and (not (negated or too) or vocabulary.forms(word)))):
            continue
        # "2023 o más nuevo" is a bound.
        if (not degree and word == "premium") or scanner.ending_at(found.start(), r"\d+(?: \w+)? o"):
            continue
        scanner.consume(*found.span())
        complains = (
            bool(too) and not negated and (descending if concept == "price" else concept == "date" and not descending)
        )
        order = Order(field=field, descending=descending ^ bool(negated or complains or degree in ("menos", "peor")))
        if complains or (negated and too == "tan"):
            edit.beyond = order
        elif degree:
            _place(scanner, found.start(), order, edit, sorts)
        else:
            edit.order = edit.order or order
            edit.picks_one = edit.picks_one or bool(scanner.ending_at(found.start(), "el|la"))


def _read_nouns(scanner: Scanner, fields: Fields, edit: Edit, sorts: bool) -> None:
    """Read "menos km", "mejor precio" and "el precio más bajo"."""
    for found in scanner.find(r"(\w+) mas (baj|alt)[oa]s?"):
        if (field := fields.named(found[1])) and fields.is_numeric(field):
            scanner.consume(*found.span())
            _place(scanner, found.start(), Order(field=field, descending=found[2] == "alt"), edit, sorts)
    for found in scanner.find(rf"{_DEGREE} (?:cantidad de |numero de )?(?!(?:mas|menos) )(\w+)"):
        if not (field := fields.named(found[2])) or not fields.is_numeric(field):
            continue
        scanner.consume(*found.span())
        is_lower = found[1].startswith(_LOWER) or (found[1] == "mejor" and field == PRICE)
        # "Menos años" is newer.
        order = Order(field=field, descending=is_lower == (field == DATE and found[2].endswith("s")))
        if found[1].startswith("much"):
            edit.beyond = Order(field=field)
        elif found[1].startswith(("poc", "baj", "alt")):
            edit.order = order
        else:
            _place(scanner, found.start(), order, edit, sorts)


def _place(scanner: Scanner, start: int, order: Order, edit: Edit, sorts: bool) -> None:
    """Tell "el más barato" from "los más baratos" and "algo más barato", by the nearest word that shows which."""
    leads = {
        name: scanner.ending_at(start, pattern)
        for name, pattern in (("one", _ONE), ("several", _SEVERAL), ("beyond", _SOMETHING))
    }
    if leads["one"] and leads["one"][0].startswith(("que sea", "que tenga", "que no")):
        leads["one"] = None
    nearest = max(
        (name for name in leads if leads[name]), key=lambda name: _last_start(scanner, start, name), default="beyond"
    )
    if sorts or scanner.has("primero(?= *$)|^primero") or nearest != "beyond":
        edit.order, edit.picks_one, edit.beyond = order, nearest == "one" and not sorts, None
    else:
        edit.beyond = order


def _last_start(scanner: Scanner, end: int, name: str) -> int:
    opener = {
        "one": r"el|la|lo|cual|quien",
        "several": "los|las|cuales",
        "beyond": r"algo|un[oa]?s?|otr[oa]s?|algun\w*|nada",
    }
    before = scanner.text[:end]
    # "El más barato" and "cuál de los dos es más barato" both ask for one.
    if name == "one" and re.search(r"\bcual\b", before):
        return end
    return max((found.start() for found in re.finditer(rf"\b(?:{opener[name]})\b", before)), default=-1)
