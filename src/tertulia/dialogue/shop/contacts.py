"""The telephone or e-mail by which staff answer a visitor."""

import re
from dataclasses import replace

from tertulia.dialogue.consent import consent
from tertulia.dialogue.message import aligned_fold
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.shop.filing import addressed, lacks_contact, said, stated
from tertulia.dialogue.state import Errand
from tertulia.spanish.verbs import is_verb
from tertulia.spanish.words import STOP_WORDS
from tertulia.tools.evidence import Remark, Statement

_FEWEST_DIGITS, _LONGEST_NAME = 8, 2
_SENT = {"reservation": "reserved", "back_in_stock": "notify_noted"}


def contacts_in(text: str) -> list[re.Match[str]]:
    """Return each e-mail, and each figure that is long enough to be a telephone."""
    found = pattern("contact").finditer(text)
    return [it for it in found if "@" in it[0] or sum(map(str.isdigit, it[0])) >= _FEWEST_DIGITS]


def contact_in(turn: Turn) -> str | None:
    """Return the message's contact. Of "no es A, es B" that is B."""
    text = turn.request.message
    given = [it[0] for it in contacts_in(text) if not pattern("not_a_contact").search(aligned_fold(text[: it.start()]))]
    return min(given, key=lambda it: it == turn.visitor.contact, default=None)


def note_contact(turn: Turn) -> None:
    turn.visitor.contact = contact_in(turn) or turn.visitor.contact


def without_contact(folded: str) -> str:
    """Return a text less its contact, the words that introduce it and the name that comes with it."""
    folded = pattern("own_name").sub(",", folded)
    if not (found := pattern("contact").search(folded)):
        return folded
    before, after = (pattern("introduces").sub(",", it) for it in (folded[: found.start()], folded[found.end() :]))
    return f"{before},{pattern('contact').sub(',', after)}"


def answer_with_contact(folded: str) -> str:
    """Return what is left of "dale, Juan Pérez 1155667788" without the contact and the name."""
    words = without_contact(folded).replace(",", " ").split()
    for _ in range(_LONGEST_NAME):
        last = words[-1] if words else ""
        if last.isalpha() and not (consent(" ".join(words)) or last in STOP_WORDS or is_verb(last, False)):
            words.pop()
    return " ".join(words)


def take_contact(turn: Turn) -> Move | None:
    """Put a contact on the conversation's requests. Given with none made, it is a request to be contacted."""
    if turn.request.is_staff:
        return None
    if not (contact := contact_in(turn)):
        return _none_given(turn) if turn.state.proposal == "contact" else None
    text, before = turn.message.folded, turn.visitor.contact
    is_offered = "@" in contact or pattern("call_me").search(text)
    if not turn.state.errands and not (turn.desk.persona and is_offered):
        return None
    is_replaced = bool(turn.state.errands) and not lacks_contact(turn) and before != contact
    if is_replaced and not (is_offered or pattern("corrects").search(aligned_fold(turn.message.text))):
        return None
    turn.visitor.contact = contact
    errands = turn.state.errands or [Errand(kind="person")]
    sent = [stated(turn, _SENT[it.kind], it) for it in errands if it.is_unsent and it.kind in _SENT]
    noted = Remark("contact_changed" if is_replaced else "contact_noted", {"contact": contact, "before": before or ""})
    return said(turn, [*sent, Statement(noted)], [addressed(turn, it) for it in errands])


def _none_given(turn: Turn) -> Move | None:
    """Answer what was said instead of the contact that we asked for."""
    answer, text = consent(turn.message.text), turn.message.bare
    if pattern("half_a_contact").match(text):
        key = "contact_incomplete"
    elif answer == "yes":
        key = "contact_awaited"
    elif answer in ("no", "later") or ("?" not in turn.message.text and pattern("withholds").search(text)):
        key = "contact_refused_unsent" if any(it.is_unsent for it in turn.state.errands) else "contact_refused"
        return replace(said(turn, [Statement(Remark(key))]), outcome="social")
    else:
        return None
    return replace(said(turn, [Statement(Remark(key))], proposal="contact"), outcome="clarifying")
