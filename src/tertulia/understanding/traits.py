"""What a message is like, in figures. The scorer learns how each bears on every kind of reading."""

import math

from tertulia.spanish.words import STOP_WORDS, word_key
from tertulia.understanding.message import Message

_ACTS = ("find", "refine", "show", "ask", "describe", "sort", "count", "offtopic")
_SMALL_TALK = ("greet", "thanks", "bye", "chat", "reject", "identity", "help")
_ROLES = ("what", "need", "ref", "field", "question", "place")


def signs_of(message: Message) -> dict[str, float]:
    turn = message.turn
    return {
        **{f"act_{act}": message.chance(act) for act in _ACTS},
        **{f"has_{role}": bool(message.having(role)) for role in _ROLES},
        "small_talk": message.chance(*_SMALL_TALK),
        "unexplained": message.tagging.unexplained,
        "words_in_doubt": _words_in_doubt(message),
        "length": math.log(len(message.words) + 1) / 2,
        "goes_on": message.goes_on,
        "after_a_list": bool(turn.state.listed) and not turn.state.selected,
        "after_a_record": bool(turn.state.selected),
        "after_a_page": bool(turn.state.documents),
        "only_pages": not turn.library.collections,
    }


def _words_in_doubt(message: Message) -> float:
    """Measure how many of its telling words may have another role than they were given."""
    telling = [it.chances.values() for it in message.tagging.words if word_key(it.text) not in STOP_WORDS]
    in_doubt = sum(1 - max(1 - sum(chances), *chances, 0) for chances in telling)
    return math.sqrt(max(in_doubt, 0))
