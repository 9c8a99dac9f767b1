"""The visit or the monthly payment that a message may ask for."""

import re
from collections.abc import Iterator

from tertulia.core.orders import When
from tertulia.dialogue.commands import Cancel, Command, Estimate, Handoff, Ref, Status
from tertulia.dialogue.flows.orders.filing import settings_of
from tertulia.dialogue.flows.orders.visiting import now_at_the_shop
from tertulia.dialogue.state import Choose
from tertulia.spanish.appointments import appointment_in
from tertulia.spanish.mood import is_hedged, says_it_cannot
from tertulia.spanish.quantities import amounts, write_figures
from tertulia.spanish.words import words
from tertulia.understanding.linking.phrases import Phrase
from tertulia.understanding.linking.references import reference
from tertulia.understanding.message import ONE_CLAUSE, Message
from tertulia.understanding.of_items import chosen
from tertulia.understanding.options import AWAITED, DOUBT, UNLIKELY, Option

_OTHER_MATTERS = ("ask", "cancel", "complain", "status", "instalments")
_MOST_YEARS, _WORDS_AFTER = 40, 4
_CLAUSE_END = re.compile(r"[,;?!]|\. ")
_ALTERNATIVE = re.compile(rf"{_CLAUSE_END.pattern}| (?:pero|mejor) ")
_GOING = frozenset(["ir", "llegar", "asistir", "venir"])


def visits(message: Message, chance: float, *, is_clear: bool) -> Iterator[Option]:
    """A day or a record that answers our own question about a visit needs no act."""
    state = message.turn.state
    waiting = state.pending.command if isinstance(state.pending, Choose) else None
    is_under_way = state.awaits("when") or isinstance(waiting, Handoff)
    is_of_a_visit = chance > DOUBT or (any(it.kind == "visit" for it in state.errands) and _GOING & set(message.words))
    if is_of_a_visit and _cannot_come(message):
        yield _in_place_of_a_visit(message), AWAITED * (1 - message.chance("handoff", *_OTHER_MATTERS))
        return
    if chance < UNLIKELY and not is_under_way:
        return
    is_clear = is_clear and not is_hedged(message.text)
    when, ref = _offered_instead(message) or _when(message), _subject(message)
    is_an_answer = is_under_way and message.chance(*_OTHER_MATTERS) < 0.5 + 0.5 * message.chance("visit")
    if isinstance(waiting, Handoff) and is_an_answer and (choice := chosen(message)):
        yield Handoff(reason="visit", ref=choice, when=when), AWAITED
    elif is_an_answer and when:
        # "El jueves viajo a Córdoba" has a day, and is about something else.
        tells_of_more = bool(message.having("what", "place", "need")) and chance < DOUBT
        yield Handoff(reason="visit", when=when, is_clear=not (tells_of_more or _rules_it_out(message))), AWAITED
    else:
        yield Handoff(reason="visit", ref=ref, when=when, is_clear=is_clear), chance


def _cannot_come(message: Message) -> bool:
    """Whether it says that they cannot, and neither offers another time nor asks anything."""
    if message.is_a_question or not says_it_cannot(message.text):
        return False
    today = now_at_the_shop(message.turn).date()
    refused = filter(says_it_cannot, _ALTERNATIVE.split(message.text))
    is_of_going = any(appointment_in(it, today) or _GOING & set(words(it)) for it in refused)
    return is_of_going and not _offered_instead(message)


def _offered_instead(message: Message) -> When | None:
    """Return the Thursday of "el martes no puedo, mejor el jueves"."""
    if not says_it_cannot(message.text):
        return None
    others = [it for it in _ALTERNATIVE.split(message.text) if not says_it_cannot(it)]
    return appointment_in(" ".join(others), now_at_the_shop(message.turn).date())


def _in_place_of_a_visit(message: Message) -> Command:
    """A day that is ruled out is never booked. If it is the visit's own, ask before calling that off."""
    state, when = message.turn.state, _when(message)
    visit = next((it for it in reversed(state.errands) if it.kind == "visit" and it.status != "cancelled"), None)
    if not visit:
        return Handoff(reason="visit", ref=_subject(message), is_clear=False)
    is_another_day = when and when.day and when.day != (visit.when or When()).day
    if is_another_day:
        return Handoff(reason="visit") if state.awaits("when") else Status()
    return Handoff(is_clear=False) if visit.status == "done" else Cancel(ref=Ref(ids=(visit.handle,)), is_clear=False)


def _rules_it_out(message: Message) -> bool:
    return "no" in message.words and not message.having("when")


def _when(message: Message) -> When | None:
    """Only the marked words count where there are any: "salgo a las 5, puedo ir a las 6"."""
    state, text = message.turn.state, message.tagging.text
    for it in reversed(message.having("contact", "name", "ref")):
        text = f"{text[: it.span.start]} {text[it.span.end :]}"
    is_short = len(message.words) <= ONE_CLAUSE
    marked = " ".join(_widened(it, message) for it in message.having("when"))
    today = now_at_the_shop(message.turn).date()
    if state.awaits("when") and is_short and not marked:
        text = text if message.having("contact", "name") else message.tagging.text
    return appointment_in(marked or text, today, takes_a_bare_hour=state.awaits("when") and is_short)


def _widened(phrase: Phrase, message: Message) -> str:
    """A span may lack its ends, and "mañana" is not "pasado mañana". Take the words around it within its clause."""
    text, span = message.tagging.text, phrase.span
    before, after = _CLAUSE_END.split(text[: span.start])[-1], _CLAUSE_END.split(text[span.end :])[0]
    for contact in message.having("contact"):
        after = after.partition(contact.span.text)[0]
    return " ".join([*before.split()[-1:], span.text, *after.split()[:_WORDS_AFTER]])


def _subject(message: Message) -> Ref:
    """Return the record that is pointed at, or that the catalogue has by that name."""
    things = [it for it in message.having("what", "ref", "least", "most", "exact") if not _is_a_time(it, message)]
    pointed, named = reference(things), message.linker.wanted(things)
    return Ref(named=named) if (named.narrows or named.order) and not pointed.places else pointed


def _is_a_time(phrase: Phrase, message: Message) -> bool:
    said = " ".join([*phrase.before[-1:], phrase.text]) if phrase.role != "ref" else ""
    return appointment_in(said, now_at_the_shop(message.turn).date()) is not None


def estimates(message: Message) -> Iterator[Option]:
    state, chance = message.turn.state, message.chance("instalments")
    waiting = state.pending.command if isinstance(state.pending, Choose) else None
    if isinstance(waiting, Estimate) and (choice := chosen(message) or message.ref) != Ref():
        yield waiting.model_copy(update={"ref": choice}), AWAITED * (1 - chance)
    if chance < UNLIKELY:
        return
    if settings_of(message.turn).financing and message.having("term", "down"):
        # With terms to go by, figures make it a sum and no question for the pages.
        chance = min(chance + message.chance("ask") * (chance > 0.2), 1)
    down = next(iter(message.having("down")), None)
    estimate = Estimate(question=message.text, ref=_subject(message), months=_months(message))
    yield estimate.model_copy(update=_down_payment(down)) if down else estimate, chance


def _months(message: Message) -> int | None:
    for phrase in message.having("term"):
        said = {*phrase.words, *phrase.after[:1]}
        counts = [it.value for it in amounts(write_figures(phrase.folded))] or [1] * ("año" in said)
        if counts and counts[0] >= 1:
            is_in_years = bool({"año", "años", "anos", "anios"} & said) and counts[0] <= _MOST_YEARS
            return round(12 * counts[0] + 6 * ("medio" in said)) if is_in_years else round(counts[0])
    return None


def _down_payment(phrase: Phrase) -> dict[str, object]:
    found = amounts(write_figures(phrase.folded))
    if "mitad" in phrase.words:
        return {"down_percent": 50}
    if not found:
        return {"down": 0} if {"sin", "nada", "cero"} & set(phrase.words) else {}
    is_a_share = "%" in phrase.text or "ciento" in [*phrase.words[-1:], *phrase.after[:2]]
    currency = None if found[0].currency == "any" else found[0].currency
    return {"down_percent": found[0].figure} if is_a_share else {"down": found[0].value, "currency": currency}
