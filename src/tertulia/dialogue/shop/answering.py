"""Take the answer to an offer to reserve: a yes or a no, a quantity, or a choice."""

from dataclasses import replace

from tertulia.core.records import Collection
from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.catalogue.looking import facts
from tertulia.dialogue.catalogue.offers import accepts
from tertulia.dialogue.consent import consent
from tertulia.dialogue.message import aligned_fold, read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.shop.contacts import answer_with_contact, contact_in, note_contact, without_contact
from tertulia.dialogue.shop.counts import count_alone, take_count
from tertulia.dialogue.shop.holding import hold, offer_again
from tertulia.dialogue.shop.pointing import ask_which, meant
from tertulia.spanish.folding import fold
from tertulia.tools.evidence import Remark, Report, Statement

_OFFERS = ("details", "choice", "reservation", "back_in_stock")
_MOST_UNNAMED = 999
"""A larger figure on its own is more likely a price."""


def take_answer(turn: Turn, catalogue: Collection) -> Move | None:
    return _counted(turn, catalogue) or (_answered(turn, catalogue) if turn.state.proposal in _OFFERS else None)


def _counted(turn: Turn, catalogue: Collection) -> Move | None:
    """Take a quantity on its own, for the product under discussion. A bare figure is checked first."""
    state = turn.state
    if catalogue.preset != "shop" or not state.selected or (state.case and state.case.pending):
        return None
    if not (count := count_alone(without_contact(aligned_fold(turn.message.text)))) or state.proposal == "choice":
        return None
    if not (product := turn.selected):
        return None
    is_on_offer = state.proposal in ("reservation", "back_in_stock") or state.selected in state.reserved
    if not (count.is_firm or is_on_offer) or count.number > _MOST_UNNAMED:
        return None
    if count.adds and state.selected not in state.reserved:
        return None
    note_contact(turn)
    return hold(turn, product, count) if count.is_firm and is_on_offer else offer_again(turn, product, count)


def _answered(turn: Turn, catalogue: Collection) -> Move | None:
    proposal, text = turn.state.proposal, pattern("own_name").sub(",", fold(turn.message.text))
    has_contact = contact_in(turn) is not None
    rest = answer_with_contact(text) if has_contact else text
    answer, is_only_a_contact = consent(rest), has_contact and not rest
    if answer in ("no", "later") and not has_contact:
        return declined(turn)
    if proposal == "choice":
        return _chosen(turn, catalogue, is_undecided=is_only_a_contact or answer == "yes")
    if not answer and not is_only_a_contact:
        return None
    asking = read_against(replace(turn, message=read_message("")), catalogue)
    if proposal == "details":
        return facts(asking, asking.in_view) if accepts(turn) else None
    if answer in ("no", "later", "shows") or len(asking.in_view) != 1:
        return None
    note_contact(turn)
    turn.desk.signal("product_question")
    waits = proposal == "back_in_stock"
    if answer == "yes" or (waits and is_only_a_contact):
        return hold(turn, asking.in_view[0], waits=waits)
    return offer_again(turn, asking.in_view[0])


def _chosen(turn: Turn, catalogue: Collection, *, is_undecided: bool) -> Move | None:
    """Take the answer to "¿cuál querés reservar?"."""
    if is_undecided:
        note_contact(turn)
        kept = [Statement(Remark("contact_kept", {"contact": turn.visitor.contact}))] if contact_in(turn) else []
        asks = Report([*kept, Statement(Remark("which_to_reserve"))])
        return Move(asks, turn.state, "clarifying", conversation_type="chat", proposal="choice")
    text = without_contact(turn.message.folded)
    if "?" in text or pattern("hedges").search(text) or pattern("negates").search(text):
        return None
    place = pattern("bare_place").match(text)
    count, text = (None, f"el {place[1]}") if place else take_count(text)
    asking = read_against(replace(turn, message=read_message(text)), catalogue)
    edit = asking.edit
    if (
        not (edit.positions or edit.words or edit.picks_one)
        or (edit.asks and not edit.picks_one)
        or "compare" in edit.acts
    ):
        return None
    if len(records := meant(asking)) != 1:
        return ask_which(turn, asking, count) if edit.words else None
    note_contact(turn)
    turn.desk.signal("product_question")
    is_among_those_shown = not asking.listed or records[0] in asking.listed
    return hold(turn, records[0], count) if is_among_those_shown else offer_again(turn, records[0], count)


def declined(turn: Turn) -> Move:
    state = turn.state.but(wanted=None)
    return Move(Remark("offer_declined"), state, "social", "feedback", conversation_type="chat")
