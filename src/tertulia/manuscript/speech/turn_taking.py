"""A conversation as a hidden Markov chain whose state is a speaker and an addressee.

A belief is a square matrix: rows are speakers, columns are addressees, and index 0 is somebody outside the cast.
"""

from typing import NamedTuple

import numpy as np

from tertulia.manuscript.speech.clues import Cues
from tertulia.manuscript.speech.presence import Array


class Moves(NamedTuple):
    """The odds of each way in which a turn follows one where A spoke to B. C and D are anyone else."""

    b_to_a: float
    a_to_b: float
    a_to_c: float
    b_to_c: float
    c_to_a: float
    c_to_b: float
    c_to_d: float


_AT_ONCE = Moves(0.88, 0.012, 0.004, 0.035, 0.05, 0.025, 0.004)
_AFTER_A_LINE = Moves(0.52, 0.27, 0.04, 0.04, 0.06, 0.04, 0.03)
_AFTER_A_PARAGRAPH = Moves(0.33, 0.24, 0.08, 0.07, 0.08, 0.06, 0.14)
_AFTER_A_PAGE = Moves(0.14, 0.14, 0.09, 0.07, 0.08, 0.06, 0.42)
_SAME_SPEECH = Moves(0.01, 0.97, 0.01, 0.002, 0.002, 0.002, 0.004)
_THIRD_PARTY = 1.5
"""Newcomers are drawn from the whole stage, most of which the two who were talking hold. This makes up for it."""


def moves_between(previous: Cues, cues: Cues) -> Moves:
    turn = cues.turn
    gap = turn.start - previous.turn.end
    if turn.continues:
        return _SAME_SPEECH
    if turn.before is None and gap < 400:
        moves = _AT_ONCE
    else:
        moves = _AFTER_A_LINE if gap < 300 else _AFTER_A_PARAGRAPH if gap < 1200 else _AFTER_A_PAGE
    if cues.verb_kind == "reply":
        # Whoever answers, answers the last to speak.
        return Moves(*(odds * 0.1 for odds in moves))._replace(b_to_a=moves.b_to_a, c_to_a=moves.c_to_a)
    again = 6.0 if cues.verb_kind == "continuation" else 1.0
    if turn.before and cues.verb_kind != "continuation" and "?" in previous.turn.speech[-1].words[-2:]:
        again *= 0.5
    return moves._replace(a_to_b=moves.a_to_b * again, a_to_c=moves.a_to_c * again)


def decode(evidence: list[Array], moves: list[Moves], shares: Array) -> list[Array]:
    """Return the belief at each turn given the whole conversation, by the forward-backward algorithm.

    `evidence` has each turn's likelihoods, `moves` what leads to each turn after the first, and `shares` the odds
    that each person is the one who joins in.
    """
    pairs = 1 - np.eye(shares.shape[1])
    pairs[0, 0] = 1
    seen = [likelihood * pairs for likelihood in evidence]
    # Nobody addresses themselves, so the odds of leaving a state add up to a total of its own.
    totals = [_retreat(pairs, move, share) for move, share in zip(moves, shares[1:], strict=True)]
    forward = [_normal(np.outer(shares[0], shares[0]) * seen[0])]
    for index, move in enumerate(moves, 1):
        forward.append(_normal(_advance(forward[-1] / totals[index - 1], move, shares[index]) * seen[index]))
    beliefs, backward = [forward[-1]], pairs
    for index in range(len(moves), 0, -1):
        backward = _normal(_retreat(backward * seen[index], moves[index - 1], shares[index]) / totals[index - 1])
        beliefs.append(_normal(forward[index - 1] * backward))
    return beliefs[::-1]


def _advance(belief: Array, move: Moves, share: Array) -> Array:
    spoke, listened = belief.sum(axis=1), belief.sum(axis=0)
    stays = move.b_to_a * belief.T + move.a_to_b * belief
    turns_to = (move.a_to_c * spoke + move.b_to_c * listened)[:, None] * share
    joins = share[:, None] * (move.c_to_a * spoke + move.c_to_b * listened + move.c_to_d * spoke.sum() * share)
    return np.asarray(stays + _THIRD_PARTY * (turns_to + joins))


def _retreat(future: Array, move: Moves, share: Array) -> Array:
    """The transpose of `_advance`."""
    as_speaker, as_addressee = future @ share, share @ future
    stays = move.b_to_a * future.T + move.a_to_b * future
    of_speaker = move.a_to_c * as_speaker + move.c_to_a * as_addressee
    of_addressee = move.b_to_c * as_speaker + move.c_to_b * as_addressee
    return np.asarray(stays + _THIRD_PARTY * (of_speaker[:, None] + of_addressee + move.c_to_d * (share @ as_speaker)))


def _normal(belief: Array) -> Array:
    return np.asarray(belief / belief.sum())
