"""The day and time that a message gives for a visit or an order."""

import re
from dataclasses import replace

from tertulia.core.orders import When
from tertulia.dialogue.flows.orders.timing import now_at_the_shop
from tertulia.spanish.appointments import appointment_in
from tertulia.spanish.folding import fold
from tertulia.spanish.mood import says_it_cannot
from tertulia.spanish.words import words
from tertulia.understanding.linking.phrases import Phrase
from tertulia.understanding.message import ONE_CLAUSE, Message

GOING = frozenset(["ir", "llegar", "asistir", "venir", "pasar"])

_WORDS_AFTER = 4
_CLAUSE_END = re.compile(r"[,;?!]|\. ")
_ALTERNATIVE = re.compile(rf"{_CLAUSE_END.pattern}| (?:pero|mejor) ")
_CHANGE = re.compile(
    rf"{_ALTERNATIVE.pattern}| (?=(?:al|para|por el|sino|digo|en vez|en lugar|que sea|el|a las?) )| a (?=[hm]\w+\b)"
)
_TAKEN_BACK = re.compile(r"\b(?:no,|(?:perdon|digo|mejor)\b)")
_COUNTED = ("contact", "name", "ref")


def when_in(message: Message, before: When | None = None) -> When | None:
    """`before` is the time that it may be moving."""
    return _offered_instead(message) or _moved(message, before) or _marked(message)


def cannot_come(message: Message) -> bool:
    """Whether it says that they cannot, and neither offers another time nor asks anything."""
    if message.is_a_question or not says_it_cannot(message.text):
        return False
    refused = filter(says_it_cannot, _ALTERNATIVE.split(message.text))
    is_of_going = any(time_in(it, message) or GOING & set(words(it)) for it in refused)
    return is_of_going and not _offered_instead(message)


def time_in(text: str, message: Message) -> When | None:
    return appointment_in(text, now_at_the_shop(message.turn).date())


def _offered_instead(message: Message) -> When | None:
    """Return the Thursday of "el martes no puedo, mejor el jueves"."""
    if not says_it_cannot(message.text):
        return None
    return time_in(" ".join(it for it in _ALTERNATIVE.split(message.text) if not says_it_cannot(it)), message)


def _moved(message: Message, before: When | None) -> When | None:
    """Of two days or two times, return the one that is new, or that corrects the other: "del lunes al miércoles"."""
    said = fold(_without(message, "contact"))
    found = [it for part in _CHANGE.split(said) if (it := time_in(part, message))]
    days, times = ([*dict.fromkeys(filter(None, it))] for it in ([it.day for it in found], [it.time for it in found]))
    has_the_old = before is not None and ((before.day in days and days[1:]) or (before.time in times and times[1:]))
    if not (has_the_old or (_TAKEN_BACK.search(said) and (days[1:] or times[1:]))):
        return None
    old = before if before and has_the_old else When()
    new_days, new_times = [it for it in days if it != old.day] or days, [it for it in times if it != old.time] or times
    when = replace(_marked(message) or When(), day=next(reversed(new_days), None))
    return replace(when, time=new_times[-1], part=None) if new_times else when


def _without(message: Message, *roles: str) -> str:
    text = message.tagging.text
    for it in reversed(message.having(*roles)):
        text = f"{text[: it.span.start]} {text[it.span.end :]}"
    return text


def _marked(message: Message) -> When | None:
    """Only the marked words count where there are any: "salgo a las 5, puedo ir a las 6"."""
    is_an_answer = message.turn.state.awaits("when") and len(message.words) <= ONE_CLAUSE
    marked = " ".join(_widened(it, message) for it in message.having("when"))
    is_all_of_it = is_an_answer and not message.having("contact", "name")
    text = marked or (message.tagging.text if is_all_of_it else _without(message, *_COUNTED))
    when = appointment_in(text, now_at_the_shop(message.turn).date(), takes_a_bare_hour=is_an_answer)
    lacks_its_day = when and when != When() and not when.day and not says_it_cannot(message.text)
    whole = time_in(_without(message, *_COUNTED), message) if marked and lacks_its_day else None
    return replace(when, day=whole.day) if when and whole else when


def _lead(before: str) -> list[str]:
    """Return the last word before a time or, if they count days, the last few: "dentro de 3 días"."""
    said = before.split()
    return said[-_WORDS_AFTER:] if fold("".join(said[-1:])).startswith(("dia", "semana")) else said[-1:]


def _widened(phrase: Phrase, message: Message) -> str:
    """A span may lack its ends, and "mañana" is not "pasado mañana". Take the words around it within its clause."""
    text, span = message.tagging.text, phrase.span
    before, after = _CLAUSE_END.split(text[: span.start])[-1], _CLAUSE_END.split(text[span.end :])[0]
    for contact in message.having("contact"):
        after = after.partition(contact.span.text)[0]
    return " ".join([*_lead(before), span.text, *after.split()[:_WORDS_AFTER]])
