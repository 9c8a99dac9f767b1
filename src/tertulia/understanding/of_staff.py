"""The commands for staff that a message may be, and its answers to what we asked. In doubt, none is clear."""

from collections.abc import Iterator
from typing import Literal

from tertulia.dialogue.commands import (
    Answer,
    Call,
    Give,
    Handoff,
    Open,
    Show,
    Status,
)
from tertulia.spanish.contacts import contacts_in, same_contact
from tertulia.tools.vehicles import places_of
from tertulia.understanding.consent import Consent, consent
from tertulia.understanding.message import Message
from tertulia.understanding.of_orders import cancellations, reservations
from tertulia.understanding.options import AWAITED, DOUBT, DOUBTS, SURE, Option

_LONGEST_NAME = 60
_REASONS: dict[str, Literal["person", "visit", "complaint"]] = {
    "handoff": "person",
    "visit": "visit",
    "complain": "complaint",
}
_ANSWERS: dict[Consent, Literal["yes", "faint", "no", "later"]] = {
    "yes": "yes",
    "faint": "faint",
    "shows": "faint",
    "thanks": "faint",
    "no": "no",
    "later": "later",
}


def for_staff(message: Message) -> Iterator[Option]:
    turn, chance = message.turn, message.chance
    if turn.is_staff:
        return
    act = "complain" if chance("complain") > 0.5 else max(_REASONS, key=chance)
    calls = max(chance(act), chance(*_REASONS) * 0.9)
    is_clear = calls > 0.65 and chance("no", "cancel") < 0.4 and not message.is_denied
    yield Handoff(reason=_REASONS[act], ref=message.pointed, is_clear=is_clear), calls
    if turn.state.errands or turn.desk.persona:
        yield Status(), chance("status") * (1 - 0.8 * chance("complain"))
        yield from cancellations(message)
    if turn.desk.persona and turn.catalogue:
        yield from reservations(message)


def answers(message: Message) -> Iterator[Option]:
    """A yes counts only if the message says nothing else, apart from a name or a contact."""
    chance, state = message.chance, message.turn.state
    offers_a_list = isinstance(state.offered, Open | Show | Call)
    ends_in_a_name = chance("give") > 0.5 and chance(*DOUBTS) < DOUBT and not message.is_a_question
    formula = consent(message.text.partition(",")[0] if ends_in_a_name else message.text)
    is_for_the_offer = formula in ("yes", "faint", "no", "later") or (formula == "shows") == offers_a_list
    if formula and state.pending and is_for_the_offer and not message.turn.state.awaits("city"):
        yield Answer(answer=_ANSWERS[formula]), AWAITED * (1 - 0.9 * chance("cancel") * bool(state.open_errands))
        return
    says_more = message.is_a_question or any(
        it.role not in ("contact", "name", "ref", "place") for it in message.phrases
    )
    is_idle = state.pending is None and chance("reserve") > DOUBT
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
