"""The visit that a message may ask for."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tertulia.core.orders import When
from tertulia.dialogue.commands import Cancel, Command, Handoff, Ref, Status
from tertulia.dialogue.state import Choose, Errand
from tertulia.spanish.folding import fold
from tertulia.spanish.mood import asks_for_a_visit, is_hedged, says_it_cannot, speaks_of_coming
from tertulia.spanish.words import words
from tertulia.understanding.choices import chosen
from tertulia.understanding.linking.phrases import Phrase
from tertulia.understanding.linking.references import reference
from tertulia.understanding.message import ONE_CLAUSE, Message
from tertulia.understanding.of_pickups import is_of_collecting
from tertulia.understanding.options import AWAITED, DOUBT, UNLIKELY, Option
from tertulia.understanding.tagging.tags import Span
from tertulia.understanding.times import GOING, cannot_come, time_in, when_in

_MAY_MOVE = 0.1
_OTHER_MATTERS = ("ask", "cancel", "complain", "status", "instalments")
_AFTER_AN_ARTICLE = re.compile(r"\b(?:el|la|del|al|un|una) (\w{3,})\b(?![.,]\d)", re.IGNORECASE)
_SAME_DAY = re.compile(r"\b(?:mismo dia|ese dia|misma (?:hora|cita|visita)|de paso)\b")
_INSTEAD = frozenset(["vez", "lugar", "mejor", "cambio"])


def visits(message: Message, chance: float, *, is_clear: bool) -> Iterator[Option]:
    """A day or a record that answers our own question about a visit needs no act."""
    if is_of_collecting(message):
        return
    state, booked = message.turn.state, _booked(message)
    waiting = state.pending.command if isinstance(state.pending, Choose) else None
    is_under_way = state.awaits("when") or isinstance(waiting, Handoff)
    if (chance > DOUBT or (booked and GOING & set(message.words))) and cannot_come(message):
        yield _in_place_of_a_visit(message), AWAITED * (1 - message.chance("handoff", *_OTHER_MATTERS))
        return
    if booked and not state.order and (change := _change_of(booked, message)):
        yield change, AWAITED * (1 - message.chance(*_OTHER_MATTERS))
        return
    offers_another = booked is not None and says_it_cannot(message.text) and chance > _MAY_MOVE
    is_under_way = is_under_way or offers_another or _gives_the_hour(booked, message)
    if chance < UNLIKELY and not is_under_way:
        return
    is_a_shop = message.turn.catalogue is not None and message.turn.catalogue.preset == "shop"
    is_asked_for = asks_for_a_visit(message.text) or bool(booked) or not is_a_shop
    when, ref = when_in(message, booked.when if booked else None), subject(message)
    is_of_coming = bool(message.having("when")) or speaks_of_coming(message.text)
    moves_it = bool(booked and when) and chance > 0.5 and ref == Ref() and is_of_coming
    is_clear = (is_clear or moves_it) and is_asked_for and not is_hedged(message.text)
    is_an_answer = is_under_way and message.chance(*_OTHER_MATTERS) < 0.5 + 0.5 * message.chance("visit")
    if isinstance(waiting, Handoff) and is_an_answer and (choice := chosen(message)):
        yield Handoff(reason="visit", ref=choice, when=when), AWAITED
    elif is_an_answer and when:
        # "El jueves viajo a Córdoba" has a day, and is about something else.
        tells_of_more = bool(message.having("what", "place", "need")) and chance < DOUBT
        yield Handoff(reason="visit", when=when, is_clear=not (tells_of_more or _rules_it_out(message))), AWAITED
    else:
        # A search for the same record would lose the request.
        weight = AWAITED if is_clear and (when or asks_for_a_visit(message.text)) else 1
        yield Handoff(reason="visit", ref=ref, when=when, is_clear=is_clear), chance * weight


def _booked(message: Message) -> Errand | None:
    errands = reversed(message.turn.state.errands)
    return next((it for it in errands if it.kind == "visit" and it.status != "cancelled"), None)


def _gives_the_hour(booked: Errand | None, message: Message) -> bool:
    """Whether a few words give the hour of a visit that has only a part of the day."""
    lacks_it = booked is not None and booked.when is not None and not booked.when.time
    when = when_in(message) if lacks_it and len(message.words) <= ONE_CLAUSE and not message.is_a_question else None
    return bool(when and when.time)


def _change_of(booked: Errand, message: Message) -> Handoff | None:
    """Return the same visit to another record, or one more beside it: "mejor quiero probar el Kicks"."""
    is_instead = message.chance("amend") > 0.5 or not _INSTEAD.isdisjoint(message.words)
    is_of_the_visit = asks_for_a_visit(message.text) or message.chance("visit") > DOUBT
    is_beside_it = not is_instead and bool(_SAME_DAY.search(fold(message.text)))
    if not ((is_instead or is_beside_it) and is_of_the_visit) or is_hedged(message.text):
        return None
    ref = subject(message, other_than=booked.title or "")
    when = when_in(message, booked.when)
    if is_beside_it and booked.when:
        when = replace(when, day=when.day or booked.when.day) if when else booked.when
    return Handoff(reason="visit", ref=ref, when=when, replaces=is_instead) if ref.named else None


def _in_place_of_a_visit(message: Message) -> Command:
    """A day that is ruled out is never booked. If it is the visit's own, ask before calling that off."""
    state, when, visit = message.turn.state, when_in(message), _booked(message)
    if not visit:
        return Handoff(reason="visit", ref=subject(message), is_clear=False)
    is_another_day = when and when.day and when.day != (visit.when or When()).day
    if is_another_day:
        return Handoff(reason="visit") if state.awaits("when") else Status()
    return Handoff(is_clear=False) if visit.status == "done" else Cancel(ref=Ref(ids=(visit.handle,)), is_clear=False)


def _rules_it_out(message: Message) -> bool:
    return "no" in message.words and not message.having("when") and not says_it_cannot(message.text)


def subject(message: Message, other_than: str = "", *, leaving_out_figures: bool = False) -> Ref:
    """Return the record that is pointed at, or that the catalogue has by that name."""
    things = [it for it in message.having("what", "ref", "least", "most", "exact") if not _is_a_time(it, message)]
    if leaving_out_figures:
        presence = message.linker.vocabulary.presence
        things = [it for it in things if it.after[:1] != ("parte",) and "parte" not in it.words]
        things = [it for it in things if it.role != "exact" or any(presence(word) == "named" for word in it.words)]
    things += _unmarked(message, things)
    things = [it for it in things if not set(it.words) <= set(words(other_than))]
    pointed, named = reference(things), message.linker.wanted(things)
    return Ref(named=named) if (named.narrows or named.order) and not pointed.places else pointed


def _unmarked(message: Message, things: list[Phrase]) -> list[Phrase]:
    """Return the words of titles that the tagger missed: "el 2008", and any name if it found none."""
    text, vocabulary = message.tagging.text, message.linker.vocabulary
    marked = [it.span for it in [*things, *message.having("name", "contact", "when", "place")]]
    spans = [Span("what", it[1], *it.span(1)) for it in _AFTER_AN_ARTICLE.finditer(text)]
    spans = [it for it in spans if not any(one.start <= it.start < one.end for one in marked)]
    spans = [it for it in spans if it.text.isdecimal() or not things]
    return [Phrase(it, (), (), "") for it in spans if any(one.in_title for one in vocabulary.forms(fold(it.text)))]


def _is_a_time(phrase: Phrase, message: Message) -> bool:
    return phrase.role != "ref" and time_in(" ".join([*phrase.before[-1:], phrase.text]), message) is not None
