"""The lines of a footer or a letterhead that say when a business opens, where it is and how to reach it."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tertulia.content.reading import Block
from tertulia.core.datafiles import alternatives, load_data
from tertulia.spanish.contacts import contacts_in
from tertulia.spanish.folding import fold

_DATA = load_data("content", "letterheads")
_DAY, _OPENING, _PLACE = (re.compile(rf"\b{alternatives(_DATA[kind])}\b") for kind in ("days", "opening", "places"))
_STREET = alternatives(f"{load_data('content', 'private')['people']['streets']}, {_DATA['streets']}")
_ADDRESS = re.compile(rf"\b{_STREET}(?:\W|(?<=/))[^\d;©]{{0,40}}\d|\bs/n\b|\bc\.? ?p\.? ?\d{{4,5}}\b")
_BARE_ADDRESS = re.compile(
    r"[A-ZÁÉÍÓÚ][^\W\d]++,? (?:n[.º°o]{1,2} ?|#)?(?!(?:19|20)\d\d)\d{1,5}(?:,| [-–·|]) (?:\d{4,5} )?[A-ZÁÉÍÓÚ]"
)
"""A street that is only a name, and then its town: `Sarmiento 455, Rosario`."""
_TIME = r"[012]?\d(?:[:.][0-5]\d)?(?: ?(?:h|hs|hrs|horas|[ap]\.? ?m)\b\.?)?"
_HOURS = re.compile(rf"(?<![\d/.-]){_TIME} ?(?:a|a las|hasta|hasta las|[-–—]) ?{_TIME}(?![\d/-])")
_CLOCK = re.compile(r"\d:[0-5]\d|\d ?(?:h|hs|hrs|horas|[ap]\.? ?m)\b")
_PAGE_COUNT = re.compile(r"\W*\bp[aá]g(?:ina|\.)? ?\d*(?: ?(?:de|/) ?\d*)?\s*$", re.IGNORECASE)
_LONGEST_LINE = 400
_LABEL_WORDS = 5


def contact_lines(blocks: Iterable[Block]) -> list[Block]:
    """Return those lines, each under a heading that says what it gives. A label above, such as a branch's, is kept."""
    found: list[Block] = []
    label = heading = ""
    for block in blocks:
        text = _PAGE_COUNT.sub("", block.text) if len(block.text) <= _LONGEST_LINE else ""
        if block.text != text and Block("paragraph", text) in found:
            continue
        facts = _facts(text)
        if block.is_link and "," not in text:  # The title of a post may name a day or a road.
            facts = tuple(fact for fact in facts if fact in ("telephone", "email"))
        if not facts:
            is_label = len(text.split()) <= _LABEL_WORDS and not block.is_link and "©" not in text
            label = text.rstrip(":") if is_label else ""
            continue
        if label and _OPENING.search(fold(label)) and "hours" not in facts:
            label = ""
        names = ", ".join(_DATA["headings"][fact] for fact in facts)
        if heading != (heading := f"{label}: {names}" if label and label not in names else names):
            found.append(Block("heading", heading, level=2))
        elif facts == ("hours",) and _lacks_its_hours(found[-1].text):
            text = f"{found.pop().text} {text}"
        found.append(Block("paragraph", text))
    return found


def _lacks_its_hours(text: str) -> bool:
    """Days and their hours may stand in two cells."""
    return not any(map(str.isdigit, text)) and not _OPENING.search(fold(text))


@lru_cache(maxsize=256)
def _facts(text: str) -> tuple[str, ...]:
    """Return the kinds of thing that a line gives. Every page of a site asks about the same lines."""
    plain, contacts = fold(text), contacts_in(text)
    has_digits = any(map(str.isdigit, text))
    is_of_opening = bool(_DAY.search(plain) or _OPENING.search(plain))
    has_hours = bool(_HOURS.search(plain)) and (is_of_opening or bool(_CLOCK.search(plain)))
    is_days_alone = not has_digits and bool(_DAY.match(plain) or plain.startswith("cerrado"))
    is_called_a_place = bool(_PLACE.match(plain)) and has_digits and not contacts
    gives = {
        "hours": has_hours or is_days_alone or bool(_OPENING.search(plain) and _CLOCK.search(plain)),
        "address": is_called_a_place or bool(_ADDRESS.search(plain) or _BARE_ADDRESS.search(text)),
        "telephone": any(not contact.is_email for contact in contacts),
        "email": any(contact.is_email for contact in contacts),
    }
    return tuple(fact for fact, is_given in gives.items() if is_given)
