"""The commands for staff that a message may be, and its answers to what we asked. In doubt, none is clear."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from tertulia.dialogue.commands import (
    Answer,
    Call,
    Cancel,
    Give,
    Handoff,
    Item,
    Open,
    Ref,
    Reserve,
    Show,
    Social,
    Status,
)
from tertulia.dialogue.state import Choose
from tertulia.spanish.contacts import contacts_in, same_contact
from tertulia.spanish.quantities import write_figures
from tertulia.tools.records import held
from tertulia.tools.vehicles import places_of
from tertulia.understanding.consent import Consent, consent
from tertulia.understanding.linking.phrases import GRAMMAR, Phrase
from tertulia.understanding.linking.references import quantity, reference
from tertulia.understanding.message import Message
from tertulia.understanding.of_records import items_of
from tertulia.understanding.options import AWAITED, SURE, UNLIKELY, Option

_MOST_UNNAMED = 999
"""A larger figure on its own is more likely a price."""
_LONGEST_NAME = 60
_REASONS: dict[str, Literal["person", "visit", "complaint"]] = {
    "handoff": "person",
    "visit": "visit",
    "complain": "complaint",
}
_DOUBT, _ONE_CLAUSE = 0.3, 6
_ANSWERS: dict[Consent, Literal["yes", "faint", "no", "later"]] = {
    "yes": "yes",
    "faint": "faint",
    "shows": "faint",
    "thanks": "faint",
    "no": "no",
    "later": "later",
}
_HEDGES = frozenset(["no", "si", "cuando"])
_REQUESTS = frozenset(GRAMMAR["requests"].split())
_DOUBTS = ("reserve.maybe", "no", "later", "cancel", "haggle", "status")


def for_staff(message: Message) -> Iterator[Option]:
    turn, chance = message.turn, message.chance
    if turn.is_staff:
        return
    act = "complain" if chance("complain") > 0.5 else max(_REASONS, key=chance)
    calls = max(chance(act), chance(*_REASONS) * 0.9)
    is_clear = calls > 0.65 and chance("no", "cancel") < 0.4 and not _is_denied(message)
    yield Handoff(reason=_REASONS[act], ref=message.pointed, is_clear=is_clear), calls
    if turn.state.errands or turn.desk.persona:
        yield Status(), chance("status") * (1 - 0.8 * chance("complain"))
        yield from _cancellations(message)
    if turn.desk.persona and turn.catalogue:
        yield from _reservations(message)


def _is_denied(message: Message) -> bool:
    """Whether it is one short clause that opens with a "no", and so says what is not wanted."""
    return message.words[:1] == ["no"] and len(message.words) <= _ONE_CLAUSE and "," not in message.text


def _cancellations(message: Message) -> Iterator[Option]:
    """A question never changes a request."""
    chance, pending = message.chance("cancel"), message.turn.state.pending
    asks_how = any(it.startswith(("cancel", "anul")) for it in message.words) and not _REQUESTS.isdisjoint(
        message.words
    )
    if asks_how and message.turn.state.open_errands:
        chance = max(chance, message.chance("ask"))
    elif not message.turn.state.errands:
        chance *= 1 - message.chance("handoff")
    is_a_choice = isinstance(pending, Choose) and isinstance(pending.command, Cancel)
    if chance < UNLIKELY and not is_a_choice:
        return
    errands = message.turn.state.open_errands
    whole = message.linker.wanted([message.whole])
    named = [it for it in whole.terms if any(held(errand.title or "", [it.words]) for errand in errands)]
    ref = Ref(named=whole.model_copy(update={"terms": tuple(named)})) if named else message.ref
    if {"todo", "todas", "todos", "ambas", "ambos"} & set(message.words):
        ref = Ref(every=0)
    is_chosen = is_a_choice and ref != Ref() and not message.having("not", "field") and message.chance("no") < 0.5
    is_plain = chance >= SURE and message.chance("status", "ask", "offtopic") < 2 * _DOUBT and not _is_denied(message)
    objects = [word for article, word in pairwise(message.words) if article in ("el", "la", "mi", "los", "las")]
    is_of_something_else = bool(objects) and ref == Ref() and _REQUESTS.isdisjoint(objects)
    is_clear = (is_plain or is_chosen) and not message.is_a_question and not is_of_something_else
    yield Cancel(ref=ref, is_clear=is_clear), max(chance, AWAITED * is_chosen)


def _reservations(message: Message) -> Iterator[Option]:
    chance, state = message.chance, message.turn.state
    is_on_offer = isinstance(state.offered, Reserve) or state.selected in state.reserved
    has_a_count = bool(message.having("qty"))
    accepts = chance("yes") * (has_a_count or chance("reserve") > 0.5) * is_on_offer
    firm = min(chance("reserve") + chance("amend") * is_on_offer + accepts, 1)
    if (asks := max(firm, chance("reserve.maybe"), chance("amend") * bool(state.selected))) > UNLIKELY:
        items = tuple(
            _item(it, message) for it in items_of(message, of_any_kind=_lists_several(message)) or [message.phrases]
        )
        if chance("amend") > 0.5 and not message.phrases:
            items = (_item([message.whole.as_("qty")], message),)
        swaps = chance("amend") > 0.5 and items[-1].ref.named is not None and bool(state.reserved)
        firm = max(firm, chance("amend") * swaps)
        is_hedged = not _HEDGES.isdisjoint(message.words[1:]) and len(message.words) <= _ONE_CLAUSE
        is_in_doubt = chance(*_DOUBTS) >= 0.4 or is_hedged or (message.is_a_question and chance("reserve") < SURE)
        is_clear = firm >= (0.6 if message.having("contact") else SURE) and not is_in_doubt
        yield Reserve(items=items[-1:] if swaps else items, is_clear=is_clear, replaces=swaps), asks
    if chance("notify") > UNLIKELY:
        is_about_price = any(it.span.field == "price" for it in message.phrases) or "precio" in message.words
        is_clear = chance("notify") >= (0.5 if message.having("contact") else SURE)
        wait = Reserve(items=(Item(ref=message.ref),), is_clear=is_clear, waits=True)
        yield Social(act="no_price_alerts") if is_about_price else wait, chance("notify")
    if isinstance(state.pending, Choose) and isinstance(waiting := state.pending.command, Reserve):
        yield from _choice(message, waiting)
    elif (figure := _bare_figure(message)) and figure <= _MOST_UNNAMED and is_on_offer:
        yield Reserve(items=(Item(count=figure),), is_clear=False), AWAITED


def _lists_several(message: Message) -> bool:
    things = message.having("what", "ref")
    return any({"y", "e"} & set(it.gap.split()) or "," in it.gap for it in message.phrases[1:]) and len(things) > 1


def _item(phrases: list[Phrase], message: Message) -> Item:
    count, adds = next((quantity(it) for it in phrases if it.role == "qty"), (None, False))
    pointed, named = reference(phrases), message.linker.wanted(phrases)
    is_named = (named.narrows or named.missing or named.order) and not pointed.places
    return Item(ref=Ref(named=named) if is_named else pointed, count=count, adds=adds)


def _bare_figure(message: Message) -> int | None:
    text = write_figures(" ".join(message.words))
    return int(text) if text.isdecimal() and len(text) < 6 else None


def _choice(message: Message, waiting: Reserve) -> Iterator[Option]:
    """Take the answer to "¿cuál querés reservar?". One that is not in the list is asked about first."""
    item, figure = _item(message.phrases, message), _bare_figure(message)
    ref = Ref(places=(figure,)) if figure and figure <= len(message.turn.listed) else item.ref
    if ref == Ref() or message.is_a_question or message.having("not", "field") or message.chance(*_DOUBTS) > 0.4:
        return
    words = ref.named.words if ref.named else []
    is_listed = any(held(f"{it.title} {it.context or ''}", words) == len(words) for it in message.turn.listed)
    chosen = Item(ref=ref, count=(None if figure else item.count) or waiting.items[0].count)
    is_clear = waiting.is_clear and (is_listed or not message.turn.listed)
    yield waiting.model_copy(update={"items": (chosen,), "is_clear": is_clear}), AWAITED


def answers(message: Message) -> Iterator[Option]:
    """A yes counts only if the message says nothing else, apart from a name or a contact."""
    chance, state = message.chance, message.turn.state
    offers_a_list = isinstance(state.offered, Open | Show | Call)
    ends_in_a_name = chance("give") > 0.5 and chance(*_DOUBTS) < _DOUBT and not message.is_a_question
    formula = consent(message.text.partition(",")[0] if ends_in_a_name else message.text)
    is_for_the_offer = formula in ("yes", "faint", "no", "later") or (formula == "shows") == offers_a_list
    if formula and state.pending and is_for_the_offer and not message.turn.state.awaits("city"):
        yield Answer(answer=_ANSWERS[formula]), AWAITED * (1 - 0.9 * chance("cancel") * bool(state.open_errands))
        return
    says_more = message.is_a_question or any(
        it.role not in ("contact", "name", "ref", "place") for it in message.phrases
    )
    is_idle = state.pending is None and chance("reserve") > _DOUBT
    # "Ya veo" turns no page, and "genial" is no reservation yet.
    agrees = chance("yes", "more") * (1 - chance("thanks")) if offers_a_list else chance("yes", "faint")
    yield Answer(answer="faint"), agrees * (0.2 if says_more or is_idle else 1)
    yield Answer(answer="no"), chance("no") * (0.2 if says_more else 1) * (1 - chance("cancel") * bool(state.errands))
    puts_off = chance("later", "unsure", *["faint"] * offers_a_list)
    yield Answer(answer="later"), puts_off * (0.3 if says_more and chance("later") <= SURE else 1)


def given(message: Message) -> Give | None:
    """Return the contact, name or city that a message gives. Of "no es A, es B" the contact is B."""
    state, text, known = message.turn.state, message.tagging.text, message.turn.visitor.contact
    spans = [it.span for it in message.having("contact")]
    is_expected = state.awaits("contact") and message.chance("give") > 0.3
    found = [
        it.text
        for it in contacts_in(text)
        if it.is_email
        or is_expected
        or len(message.words) <= 3
        or any(span.start < it.end and it.start < span.end for span in spans)
    ]
    contact = min(found, key=lambda it: known is not None and same_contact(it, known), default=None)
    name = next((it.span.text[:_LONGEST_NAME] for it in message.having("name") if it.span.chance > 0.6), None)
    city = None
    if (catalogue := message.turn.catalogue) and (state.awaits("city") or message.having("place")):
        places = {it.name for it in places_of(catalogue)}
        phrases = [message.whole] if state.awaits("city") else [it.as_("what") for it in message.having("place")]
        city = next((it for it in message.linker.wanted(phrases).words if it.slot in places), None)
    is_incomplete = state.awaits("contact") and bool(spans) and not contact
    if message.turn.is_staff or not (contact or name or city or is_incomplete or state.awaits("city")):
        return None
    return Give(contact=contact, name=name, city=city, is_incomplete=is_incomplete)
