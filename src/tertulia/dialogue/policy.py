"""Choose a move from the readings of a message, after trying them on the data."""

from collections.abc import Sequence
from dataclasses import replace

from tertulia.dialogue.commands import Handoff, Reading, Unclear
from tertulia.dialogue.move import Move, Suggestion, Turn
from tertulia.dialogue.running import carry_out
from tertulia.dialogue.scoring import confidence, score
from tertulia.tools.evidence import Remark

NEEDS_REVIEW = 0.7
"""The confidence under which a turn is flagged."""
_OUT_OF_REACH = 4.0
"""How much the data can add to a reading's score. One that is further behind is not tried."""
_FAR_BEHIND = 0.35
_COMPROMISES = ("near", "let_go", "suggested", "unchanged", "empty", "lacking", "refine_subject", "out_of_view")
_TOO_UNSURE = 0.3
_GIVEN = 0.99
_AS_LIKELY_AS_NOT, _FOR_REVIEW = 0.5, NEEDS_REVIEW - 0.01
"""A reading that the words alone make unlikely is flagged, however well its search went."""
_BUTTONS = {"find": "button_catalogue", "show": "button_catalogue", "ask": "button_pages", "browse": "button_pages"}


def decide(turn: Turn, readings: Sequence[Reading]) -> Move:
    """Return the best move, with the chance that it is right. `readings` come likeliest first."""
    moves = tried(turn, readings)
    if not moves:
        return _unclear(turn, [])
    best = max(moves, key=score)
    if best.reading and best.reading.is_given:
        return replace(best, confidence=_GIVEN)
    is_a_guess = best.reading is not None and best.reading.chance < _AS_LIKELY_AS_NOT
    chance = min(confidence(moves), _FOR_REVIEW if is_a_guess else 1)
    is_a_weak_guess = chance < _TOO_UNSURE and best.outcome == "social" and not best.requests
    if is_a_weak_guess and turn.desk.persona:
        return replace(_unclear(turn, moves), confidence=chance)
    return replace(best, confidence=chance)


def tried(turn: Turn, readings: Sequence[Reading]) -> list[Move]:
    """Return the move of each reading that could still win."""
    moves: list[Move] = []
    for reading in readings:
        if moves and (_is_settled(moves, reading) or _at_best(moves[0], reading) < max(map(score, moves))):
            break
        if move := carry_out(turn, reading):
            if reading.is_given:
                return [move]
            moves.append(move)
    return moves


def _is_settled(moves: Sequence[Move], following: Reading) -> bool:
    """A search that gave up nothing spares the searches of readings that are far less likely."""
    first = moves[0]
    is_far_behind = first.reading is not None and following.chance < _FAR_BEHIND * first.reading.chance
    is_a_plain_list = first.searched is not None and not any(map(first.signs.get, _COMPROMISES))
    return is_far_behind and first.outcome == "answered" and is_a_plain_list


def _at_best(first: Move, reading: Reading) -> float:
    return score(replace(first, reading=reading, outcome="answered", signs={})) + _OUT_OF_REACH


def _unclear(turn: Turn, moves: Sequence[Move]) -> Move:
    """Ask what was meant, with a button for each reading that has an answer, and one for a person."""
    commands = [it.reading.commands[-1] for it in moves if it.reading and it.outcome == "answered"]
    buttons = {_BUTTONS[it.kind]: it for it in reversed(commands) if it.kind in _BUTTONS}
    move = carry_out(turn, Reading((Unclear(),)))
    assert move
    suggestions = [Suggestion(Remark(key), it) for key, it in {**buttons, "button_person": Handoff()}.items()]
    return replace(move, suggestions=suggestions)
