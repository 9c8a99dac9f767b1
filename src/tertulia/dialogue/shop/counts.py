"""Read how many of a product a visitor wants."""

import re
from typing import NamedTuple

from tertulia.core.datafiles import any_of, load_data
from tertulia.core.records import Record
from tertulia.dialogue.consent import consent
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.state import State, Wanted
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import UNITS
from tertulia.spanish.quantities import amounts, write_figures
from tertulia.spanish.words import words

_IDIOMS = load_data("dialogue", "service")["count_idioms"]
_IDIOM = re.compile(rf"\b{any_of(_IDIOMS)}\b")


class Count(NamedTuple):
    number: int
    adds: bool = False
    """Whether it comes on top of what is reserved."""
    is_firm: bool = True
    """Whether it is asked for, and not just a figure."""


def in_digits(folded: str) -> str:
    return write_figures(_IDIOM.sub(lambda found: _IDIOMS[found[0]], folded))


def _number(found: re.Match[str]) -> int:
    return int(found["count"]) if found["count"].isdigit() else 1


def _is_a_measure(text: str, found: re.Match[str]) -> bool:
    return any(
        it.start == found.start("count")
        and (it.currency or it.multiplier > 1 or (it.unit in UNITS and it.unit[:4] != "unid"))
        for it in amounts(text)
    )


def take_count(folded: str) -> tuple[Count | None, str]:
    """Return the quantity in what follows "reservame", and the text without it."""
    text = in_digits(folded)
    found = pattern("count_first").search(text) or pattern("count_last").search(text)
    if not found or _is_a_measure(text, found):
        return None, text
    adds = bool(found.groupdict().get("more") or pattern("count_adds").search(found[0])) or found["count"][0] == "o"
    return Count(_number(found), adds), f"{text[: found.start()]} {text[found.end() :]}"


def count_alone(folded: str) -> Count | None:
    """Return the quantity that is all that a message says: "mejor 3", "dale, dos", "uno más"."""
    if "?" in folded or not (found := pattern("count_alone").match(in_digits(folded).strip())):
        return None
    lead = found["lead"]
    rest = pattern("count_links").sub(" ", pattern("count_asks").sub(" ", lead))
    answer = consent(rest)
    if (any(map(str.isalpha, rest)) and answer not in ("yes", "faint")) or pattern("refuses").search(lead):
        return Count(_number(found), is_firm=False) if lead.strip() == "no" else None
    is_firm = answer == "yes" or pattern("count_asks").search(lead) or found["more"] or found["tail"]
    return Count(_number(found), bool(found["more"] or pattern("count_adds").search(lead)), bool(is_firm))


def wanted_in(folded: str) -> Wanted | None:
    """Return the quantity in a search such as "quiero 2 martillos"."""
    text = in_digits(folded).lstrip("¿¡")
    found = pattern("count_of").search(text)
    if not found or _is_a_measure(text, found) or not _number(found):
        return None
    return Wanted(count=_number(found), word=singular(found["word"]))


def wanted_of(state: State, record: Record) -> int | None:
    """Return how many of a record the visitor spoke of. A figure of its own title is no quantity."""
    if not (wanted := state.wanted):
        return None
    keys = [*map(singular, words(record.title))]
    if wanted.word:
        is_its_name = f" {wanted.count} {wanted.word} " in f" {' '.join(keys)} "
        return wanted.count if wanted.word in keys and not is_its_name else None
    return wanted.count if wanted.record == record.id or (not wanted.record and state.proposal == "choice") else None
