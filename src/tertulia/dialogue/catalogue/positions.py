"""Read references to the last list: "el segundo", "los dos primeros", "ese"."""

from tertulia.core.datafiles import load_data
from tertulia.core.search import DATE, Order
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.scanner import Scanner
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.words import STOP_WORDS

_DATA = load_data("dialogue", "edits")
ORDINAL = rf"({'|'.join(_DATA['ordinals'])})(?:[oa])?"
_SEVERAL = r"(?:los|las|es[oa]s|est[oa]s) (?:([2-5]) (primer|ultim)[oa]s|(primer|ultim)[oa]s ([2-5])|(2))(?! ?\w*\d)"
_BY_NUMBER = r"(?:numero |opcion |nro |#|n° ?)?([1-9])(?:ro|do|er|to|ra|da|º|°)?(?![.,]\d)"
_ONE = (
    rf"(?:el|la|del|al|lo) (?:{ORDINAL}|{_BY_NUMBER})"
    rf"|(?:y|con|o|vs|opcion|numero) (?:{ORDINAL}|([1-5])(?= *(?:$|[?,.])))"
)
_AFTER_AN_ORDINAL, _AFTER_A_PLACE = (frozenset(_DATA[name].split()) for name in ("take_ordinals", "follow_places"))


def read_positions(scanner: Scanner, vocabulary: Vocabulary, listed: int, edit: Edit) -> None:
    """Read the references to a list of `listed` records."""
    for found in scanner.find(_SEVERAL):
        count, sign = int(found[1] or found[4] or 2), -1 if "ultim" in found[0] else 1
        if not found[5] or "compare" in edit.acts:
            edit.positions += sorted(sign * place for place in range(1, count + 1))
            scanner.consume(*found.span())
    for found in scanner.find(_ONE):
        digit, following = found[2] or found[4], scanner.starting_at(found.end(), r"(?:de )?(\w+)")
        is_loose = found[4] and not edit.positions and not found[0].startswith(("opcion", "numero"))
        if not is_loose and not (following and _takes_it(following[1], bool(digit), vocabulary)):
            edit.positions.append(int(digit or _DATA["ordinals"][found[1] or found[3]]))
            scanner.consume(*found.span())
    if edit.positions == [-1] and vocabulary.years and not vocabulary.prices and listed >= vocabulary.profile.page:
        # Of a long run of documents, "la última" is the latest, and not the fifth of the page.
        edit.positions, edit.order, edit.picks_one = [], Order(field=DATE, descending=True), True
    elif not edit.positions and scanner.take(_DATA["pointer"]):
        edit.acts.add("pointer")


def _takes_it(word: str, is_digit: bool, vocabulary: Vocabulary) -> bool:
    """Whether the number belongs to the word after it, as in "el segundo piso" and "el 3 de mayo"."""
    if word in STOP_WORDS or vocabulary.is_generic(word):
        return False
    return word in _AFTER_AN_ORDINAL or (is_digit and word not in _AFTER_A_PLACE)
