"""A name and a telephone weaken the request beside them, so that is read again on its own."""

import re
from collections.abc import Callable
from dataclasses import replace

from tertulia.core.datafiles import any_of
from tertulia.spanish.contacts import contacts_in
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.tagging.tags import Span, Tagging

_REQUESTS = ("reserve", "visit", "checkout", "notify")
_CONTACT = any_of(GRAMMAR["contacts"].split())
_CALLED_A_CONTACT = re.compile(rf"\bmi {_CONTACT}(?: es)?:? ?$", re.IGNORECASE)
_OPENING = re.compile(rf"\b(?:y )?(?:mi|soy|me llamo|a nombre|{_CONTACT})\b[^,.;]{{0,24}}$", re.IGNORECASE)


def undiluted(tagging: Tagging, tag: Callable[[str], Tagging]) -> Tagging:
    tagging = _with_contacts(tagging)
    if not (given := [it for it in tagging.spans if it.role in ("contact", "name")]):
        return tagging
    rest = _blanked(tagging, given)
    alone = tag(rest)
    if alone.chance(*_REQUESTS) < max(tagging.chance(*_REQUESTS), 0.5):
        return tagging
    spans = [*given, *(it for it in alone.spans if tagging.text[it.start : it.end] == it.text)]
    words = [*alone.words, *(it for it in tagging.words if rest[it.start].isspace())]
    return replace(
        tagging,
        acts={**alone.acts, "give": tagging.chance("give")},
        spans=tuple(sorted(spans, key=lambda it: it.start)),
        words=tuple(sorted(words, key=lambda it: it.start)),
    )


def _with_contacts(tagging: Tagging) -> Tagging:
    """What follows "mi teléfono es" and could be dialled is one, however it was tagged."""
    text, spans = tagging.text, tagging.spans
    for found in contacts_in(text) if any(map(str.isdigit, text)) else ():
        is_tagged = any(it.role == "contact" and it.start < found.end and found.start < it.end for it in spans)
        if not is_tagged and _CALLED_A_CONTACT.search(text, 0, found.start):
            others = [it for it in spans if it.end <= found.start or it.start >= found.end]
            spans = tuple(
                sorted([*others, Span("contact", found.text, found.start, found.end)], key=lambda it: it.start)
            )
    return replace(tagging, spans=spans)


def _blanked(tagging: Tagging, given: list[Span]) -> str:
    """Return the text with spaces for what is given and the words that bring it in, so that offsets hold."""
    text = tagging.text
    for span in given:
        last_end = max((it.end for it in tagging.spans if it.end <= span.start), default=0)
        start = found.start() if (found := _OPENING.search(text, last_end, span.start)) else span.start
        start = len(text[:start].rstrip(" ,.;"))
        end = len(text) - len(text[span.end :].lstrip(" ,.;")) if not text[:start].strip() else span.end
        text = text[:start] + " " * (end - start) + text[end:]
    return text
