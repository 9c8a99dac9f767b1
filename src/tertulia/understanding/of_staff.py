"""The commands for staff that a message may be, and its answers to what we asked. In doubt, none is clear."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from tertulia.core.datafiles import load_data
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
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.tools.vehicles import places_of
from tertulia.understanding.consent import Consent, consent
from tertulia.understanding.linking.phrases import GRAMMAR, Phrase
from tertulia.understanding.message import Message
from tertulia.understanding.of_estimates import estimates
from tertulia.understanding.of_orders import for_orders
from tertulia.understanding.of_pickups import due_in
from tertulia.understanding.of_visits import visits
from tertulia.understanding.options import AWAITED, DOUBT, DOUBTS, SURE, Option

_LONGEST_NAME, _MOST_IN_A_NAME = 60, 4
_NO_NAMES = STOP_WORDS | {*GRAMMAR["openers"].split(), *GRAMMAR["contacts"].split()}
_LIKE_A_NAME = ("give", "find", "refine")
"""What the tagger takes a name for when it stands alone."""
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
    if act != "visit":
        yield Handoff(reason=_REASONS[act], ref=message.pointed, is_clear=is_clear), calls
    yield from visits(message, calls * (act == "visit"), is_clear=is_clear)
    yield from estimates(message)
    if turn.state.errands or turn.desk.persona:
        yield Status(), chance("status") * (1 - 0.8 * chance("complain"))
    yield from for_orders(message)


def answers(message: Message) -> Iterator[Option]:
    """A yes counts only if the message says nothing else, apart from a name or a contact."""
    chance, state = message.chance, message.turn.state
    offers_a_list = isinstance(state.offered, Open | Show | Call)
    ends_in_a_name = chance("give") > 0.5 and chance(*DOUBTS) < DOUBT and not message.is_a_question
    has_an_aside = ends_in_a_name or (state.pending is not None and due_in(message) is not None)
    formula = consent(message.text.partition(",")[0] if has_an_aside else message.text)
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
    """Return the contact, name, city or time for an order that a message gives. Of "no es A, es B" the contact is B."""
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
    name = next((it.span.text[:_LONGEST_NAME] for it in message.having("name") if _is_a_name(it)), None)
    name = name or (None if due_in(message) else _bare_name(message))
    city = None
    if (catalogue := message.turn.catalogue) and (state.awaits("city") or message.having("place")):
        places = {it.name for it in places_of(catalogue)}
        phrases = [message.whole] if state.awaits("city") else [it.as_("what") for it in message.having("place")]
        city = next((it for it in message.linker.wanted(phrases).words if it.slot in places), None)
    is_incomplete = state.awaits("contact") and bool(spans) and not contact
    due = due_in(message)
    if message.turn.is_staff or not (contact or name or city or due or is_incomplete or state.awaits("city")):
        return None
    return Give(contact=contact, name=name, city=city, due=due, is_incomplete=is_incomplete)


def _is_a_name(phrase: Phrase) -> bool:
    return phrase.span.chance > 0.6 or not _given_names().isdisjoint(phrase.words[:1])


@cache
def _given_names() -> frozenset[str]:
    return frozenset(load_data("spanish", "names")["given"].split())


def _bare_name(message: Message) -> str | None:
    """A few words that answer our question for a name are one, unless they are something else."""
    state, text = message.turn.state, message.tagging.text
    if not (state.awaits("name") or state.awaits("contact")):
        return None
    for contact in reversed(contacts_in(text)):
        text = f"{text[: contact.start]} {text[contact.end :]}"
    text = text.strip(" .,!-")
    said, presence = words(expand_chat(text)), message.linker.vocabulary.presence
    looks_like_one = text.istitle() or not _given_names().isdisjoint(said[:1])
    is_alone = said == message.words
    is_unasked = state.awaits("contact") and not state.visitor.name
    was_asked = (state.awaits("name") and (is_alone or looks_like_one)) or (is_unasked and looks_like_one)
    if not was_asked or message.is_a_question or consent(text):
        return None
    are_names = all(it.isalpha() and presence(it) == "absent" and it not in _NO_NAMES for it in said)
    is_something_else = any(it > 0.5 for act, it in message.tagging.acts.items() if act not in _LIKE_A_NAME)
    is_a_name = 0 < len(said) <= _MOST_IN_A_NAME and are_names and not is_something_else
    return text[:_LONGEST_NAME] if is_a_name else None
