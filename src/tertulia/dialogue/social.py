"""Turns that ask nothing of the content: greetings, thanks, complaints, calls for help and requests out of scope."""

import re

from tertulia.core.datafiles import load_data, one_line
from tertulia.core.reply import FollowUp
from tertulia.dialogue.intents import intent_of
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.suggestions import starters, suggest_documents
from tertulia.search.question import read_question
from tertulia.search.ranking import Hints
from tertulia.tools.evidence import Remark
from tertulia.tools.posts import find_posts

_INTEREST = re.compile(load_data("dialogue", "messages")["interest"])
_HELP = re.compile(load_data("dialogue", "messages")["help"])
_IDENTITY = re.compile(one_line(load_data("dialogue", "messages")["identity"]))
_FOLLOW_UPS: dict[str, FollowUp] = {"feedback.positive": "satisfied", "feedback.negative": "unsatisfied"}
_BY_RULE = 0.95


def courtesy(turn: Turn) -> Move | None:
    """Answer a message that is all courtesy, or that only says what the visitor is learning."""
    message = turn.message
    if not message.core:
        if "thanks" in message.courtesies:
            return social(turn, "feedback.positive", _BY_RULE)
        if "greeting" in message.courtesies:
            return social(turn, "chitchat.greeting", _BY_RULE)
        return social(turn, "help.capabilities" if turn.guess.intent == "question" else None)
    if _IDENTITY.search(message.bare):
        return social(turn, "chitchat.identity", _BY_RULE)
    if _HELP.fullmatch(message.bare):
        return social(turn, "help.capabilities", _BY_RULE)
    if "?" in message.core or not (found := _INTEREST.match(message.bare)):
        return None
    topic = message.as_typed(found[1])
    if not (posts := find_posts(read_question(topic, turn.library), topic, turn.library, Hints())):
        return social(turn, "chitchat.mood", _BY_RULE)
    suggestions = suggest_documents([excerpt.record for excerpt in posts.excerpts])
    remark = Remark("chitchat.interest", {"topic": topic})
    return Move(remark, turn.state, "social", "chitchat", _BY_RULE, topic, None, "chat", suggestions=suggestions)


def social(turn: Turn, act: str | None = None, confidence: float | None = None) -> Move:
    """Answer as befits `act`, by default the likeliest one."""
    act = act or turn.guess.act
    intent = intent_of(act)
    follow_up = _FOLLOW_UPS.get(act) if turn.state.seen else None
    closes = act in ("feedback.positive", "chitchat.farewell")
    return Move(
        Remark(act),
        turn.state,
        outcome="declined" if intent == "off-topic" else "social",
        intent=intent,
        confidence=confidence or turn.guess.chance(intent),
        follow_up=follow_up,
        conversation_type="follow_up_branch" if follow_up else "greeting" if act == "chitchat.greeting" else "chat",
        suggestions=[] if closes else starters(turn.library),
    )
