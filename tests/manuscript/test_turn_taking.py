from itertools import product

import numpy as np

from tertulia.manuscript.speech.turn_taking import MOVES, advance, decode


def test_beliefs_equal_those_of_enumerating_every_conversation():
    rng = np.random.default_rng(0)
    size, length = 3, 4
    evidence, moves = rng.random((length, size, size)), rng.random((length, len(MOVES)))
    joins = rng.random((length, 2, size))
    states = list(product(range(size), repeat=2))

    def transition(turn, state):
        certain = np.zeros((size, size))
        certain[state] = 1
        return advance(certain, moves[turn], *joins[turn])

    steps = {(turn, state): transition(turn, state) for turn in range(1, length) for state in states}
    expected = np.zeros((length, size, size))
    for path in product(states, repeat=length):
        weight = np.outer(*joins[0])[path[0]] * evidence[0][path[0]]
        for turn in range(1, length):
            weight *= steps[turn, path[turn - 1]][path[turn]] * evidence[turn][path[turn]]
        for turn, state in enumerate(path):
            expected[turn][state] += weight

    assert np.allclose(decode(evidence, moves, joins), expected / expected[0].sum())
