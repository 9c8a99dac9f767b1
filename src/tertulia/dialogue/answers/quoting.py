"""Quote the owner's answer to a question that is the visitor's, or close to it."""

from collections.abc import Callable

from tertulia.dialogue.guide.diagnosing import resumed
from tertulia.dialogue.move import Move, Turn
from tertulia.tools.answers import AnswerMatch, find_answer
from tertulia.tools.evidence import Listing, Quotation


def with_owners_answers(turn: Turn, otherwise: Callable[[Turn], Move]) -> Move:
    """The same question gets the owner's answer before any other. A close one gets it if the content does no better."""
    request, speaker = turn.request, turn.desk.mode
    is_typed = turn.message.core and request.drop_filter is None and not (request.search or request.image)
    if not is_typed:
        return otherwise(turn)
    found = find_answer(turn.message.core, turn.library, by_meaning=False)
    if found and found.closeness == "same":
        return _quoted(turn, found)
    move = otherwise(turn)
    if not has_no_answer(move) and not (found and _misses(move, found)):
        return move
    if not (found := find_answer(turn.message.core, turn.library)):
        return move
    turn.desk.mode = speaker
    return _quoted(turn, found)


def has_no_answer(move: Move) -> bool:
    """Whether a message was declined, or taken for small talk on a weak guess."""
    is_a_guess = move.outcome == "social" and (move.doubtful or move.confidence < 0.7)
    return not move.requests and (move.outcome == "declined" or is_a_guess)


def _misses(move: Move, found: AnswerMatch) -> bool:
    """Whether the content's answer is a quotation, or a list of records, that leaves out part of the subject."""
    if isinstance(move.evidence, Listing) and move.search:
        sought = [move.search.topic or "", *move.search.labels, *(it.record.title for it in move.evidence.records)]
        return found.leaves_out(" ".join(sought))
    if not isinstance(move.evidence, Quotation):
        return False
    return found.leaves_out(" ".join(f"{it.record.title} {it.text}" for it in move.evidence.excerpts))


def _quoted(turn: Turn, found: AnswerMatch) -> Move:
    state = turn.state.but(documents=[], question="", read_to="", offer=None, failed=None)
    return resumed(turn, Move(found.quotation, state, doubtful=found.closeness == "doubtful"))
