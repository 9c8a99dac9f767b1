"""In the middle of a purchase, small talk that we only half understand is no reason to lose the thread."""

from dataclasses import replace

from tertulia.dialogue.catalogue.offers import accepts
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.shop.filing import lacks_contact
from tertulia.dialogue.social import social
from tertulia.tools.evidence import Remark

_SURE = 0.85
_LONGEST_NAME = 4


def tactful(turn: Turn, move: Move) -> Move:
    """Reword a social reply that rests on a weak guess. What the message was taken for stays on record."""
    state, text = turn.state, turn.message.bare
    if not turn.desk.persona or not text:
        return move
    is_a_name = len(text.split()) <= _LONGEST_NAME and turn.message.core.istitle()
    if lacks_contact(turn) and is_a_name and move.outcome != "answered":
        return Move(Remark("still_no_contact"), state, "clarifying", conversation_type="chat", proposal="contact")
    key = move.evidence.key if isinstance(move.evidence, Remark) else ""
    if key == "unknown_terms":
        return replace(move, proposal="person")
    if not key or not (state.search or state.case) or "thanks" in turn.message.courtesies or key not in turn.guess.acts:
        return move
    if "gracias" in text.split() and "?" not in turn.message.core:
        return social(turn, "feedback.positive", _SURE)
    if accepts(turn) is not None or pattern("closes").search(text):
        return replace(move, evidence=Remark("acknowledged"), suggestions=[])
    if key == "chitchat.identity" or (move.confidence if move.intent == "feedback" else turn.guess.acts[key]) >= _SURE:
        return move
    remark = Remark("lost_you_about", {"name": turn.selected}) if turn.selected else Remark("lost_you")
    return replace(move, evidence=remark, suggestions=[], doubtful=True)
