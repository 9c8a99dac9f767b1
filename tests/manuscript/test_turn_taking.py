from itertools import product

import numpy as np

from tertulia.manuscript.speech.turn_taking import Moves, _advance, decode


def test_beliefs_equal_those_of_enumerating_every_conversation():
    rng = np.random.default_rng(0)
    size, length = 3, 4
    evidence = [rng.random((size, size)) for _ in range(length)]
    moves = [Moves(*rng.random(7)) for _ in range(length - 1)]
    shares = rng.random((length, size))
    states = [(a, b) for a, b in product(range(size), repeat=2) if a != b or a == 0]

    def transition(turn, state):
        certain = np.zeros((size, size))
        certain[state] = 1
        odds = _advance(certain, moves[turn - 1], shares[turn])
        return odds / sum(odds[following] for following in states)

    steps = {(turn, state): transition(turn, state) for turn in range(1, length) for state in states}
    expected = np.zeros((length, size, size))
    for path in product(states, repeat=length):
        weight = shares[0][path[0][0]] * shares[0][path[0][1]] * evidence[0][path[0]]
        for turn in range(1, length):
            weight *= steps[turn, path[turn - 1]][path[turn]] * evidence[turn][path[turn]]
        for turn, state in enumerate(path):
            expected[turn][state] += weight

    assert np.allclose(decode(evidence, moves, shares), expected / expected[0].sum())
