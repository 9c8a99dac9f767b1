"""Weigh what each reading of a message leads to. `training/understanding/scorer.py` fits the weights."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, TypeAlias

from tertulia.core.datafiles import load_data
from tertulia.dialogue.move import Move

Signs: TypeAlias = dict[str, float]

_LEAST_CHANCE = 0.002


def signs_of(move: Move) -> Signs:
    """Return what is known of a move: its reading's chance and kind, its message's traits, and how it went."""
    assert move.reading
    commands, chance = move.reading.commands, move.reading.chance
    main = next((it for it in commands if it.kind != "give"), commands[0])
    kind, manner = main.kind, main.manner if main.kind == "find" else main.kind
    return {
        "log_chance": math.log(max(chance, _LEAST_CHANCE)),
        kind: 1,
        f"is_{move.outcome}": 1,
        f"{kind}.{move.outcome}": 1,
        "two_requests": len(commands) > 1,
        **{f"{kind}.{name}": float(value) for name, value in move.signs.items()},
        **move.reading.signs,
        **{f"{manner}.given.{name}": float(value) for name, value in move.reading.signs.items()},
    }


def score(move: Move) -> float:
    """Return a move's merit among those of the same message."""
    return weighed(_weights("choice"), signs_of(move))


def sayings_of(moves: Sequence[Move]) -> list[int]:
    """Number the moves so that those that say the same have the same number."""
    said = [it.evidence for it in moves]
    return [said.index(it) for it in said]


def signs_of_choice(signs: Sequence[Signs], sayings: Sequence[int], scores: Sequence[float]) -> Signs:
    """Return what tells whether the best move is right. Only rivals that say something else count against it."""
    best = scores.index(max(scores))
    rivals = [merit for saying, merit in zip(sayings, scores, strict=True) if saying != sayings[best]]
    share = 1 / (1 + sum(math.exp(merit - scores[best]) for merit in rivals))
    return {**signs[best], "share": share, "bias": 1}


def confidence(moves: Sequence[Move]) -> float:
    """Return the chance that the best of the moves is what the visitor wanted."""
    signs = signs_of_choice(list(map(signs_of, moves)), sayings_of(moves), list(map(score, moves)))
    return 1 / (1 + math.exp(-weighed(_weights("confidence"), signs)))


def weighed(weights: Mapping[str, float], signs: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0) * value for name, value in signs.items())


@cache
def _weights(model: Literal["choice", "confidence"]) -> dict[str, float]:
    return {name: float(weight) for name, weight in load_data("dialogue", "scorer")[model].items()}
