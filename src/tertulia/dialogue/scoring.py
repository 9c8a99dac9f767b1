"""Weigh what each reading of a message leads to. `training/understanding/scorer.py` fits the weights."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

from tertulia.core.datafiles import load_data
from tertulia.dialogue.move import Move

_LEAST_CHANCE = 0.002


def signs_of(move: Move) -> dict[str, float]:
    """Return what is known of a move: how likely its reading was, of what kind, and how its search went."""
    assert move.reading
    commands, chance = move.reading.commands, move.reading.chance
    kind = next((it.kind for it in commands if it.kind != "give"), "give")
    return {
        "log_chance": math.log(max(chance, _LEAST_CHANCE)),
        kind: 1,
        f"is_{move.outcome}": 1,
        f"{kind}.{move.outcome}": 1,
        "two_requests": len(commands) > 1,
        **{f"{kind}.{name}": float(value) for name, value in move.signs.items()},
    }


def score(move: Move) -> float:
    """Return a move's merit among those of the same message."""
    return weighed(_weights("choice"), signs_of(move))


def signs_of_choice(moves: Sequence[Move], scores: Sequence[float]) -> dict[str, float]:
    """Return what tells whether the best move is right. Only rivals that say something else count against it."""
    top = max(scores)
    best = moves[scores.index(top)]
    rivals = [merit for move, merit in zip(moves, scores, strict=True) if move.evidence != best.evidence]
    share = 1 / (1 + sum(math.exp(merit - top) for merit in rivals))
    return {**signs_of(best), **(best.reading.signs if best.reading else {}), "share": share, "bias": 1}


def confidence(moves: Sequence[Move]) -> float:
    """Return the chance that the best of the moves is what the visitor wanted."""
    return 1 / (1 + math.exp(-weighed(_weights("confidence"), signs_of_choice(moves, list(map(score, moves))))))


def weighed(weights: Mapping[str, float], signs: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0) * value for name, value in signs.items())


@cache
def _weights(model: Literal["choice", "confidence"]) -> dict[str, float]:
    return {name: float(weight) for name, weight in load_data("dialogue", "scorer")[model].items()}
