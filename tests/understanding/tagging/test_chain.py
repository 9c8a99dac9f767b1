"""The chain's chances against a sum over every tagging."""

from itertools import product

import numpy as np
import pytest

from tertulia.understanding.tagging.chain import Chain, barriers
from tertulia.understanding.tagging.labels import KINDS, TAGS, first_tag
from tertulia.understanding.tagging.tokens import tokenise

WHAT, BOUND = first_tag("what"), first_tag("bound")


def test_chances_are_those_of_all_taggings_summed():
    random = np.random.default_rng(0)
    tags, transitions = random.normal(size=(3, TAGS)), random.normal(size=(TAGS, TAGS))
    tags[[0, 1], [WHAT, WHAT + 1]] = tags[2, 0] = 6
    paths = np.array(list(product(range(TAGS), repeat=3)))
    moves = (transitions + barriers())[paths[:, :-1], paths[:, 1:]].sum(axis=1)
    chances = np.exp(tags[range(3), paths].sum(axis=1) + moves + barriers()[0, paths[:, 0]])
    chances /= chances.sum()
    chain = Chain(tokenise("mesa baja hay"), tags, transitions)

    assert paths[chances.argmax()].tolist() == [WHAT, WHAT + 1, 0]
    assert chain.spans() == [("what", 0, 2)]
    assert chain.surprise([WHAT, WHAT + 1, 0]) == pytest.approx(-np.log(chances.max()))
    is_the_span = (paths[:, 0] == WHAT) & (paths[:, 1] == WHAT + 1) & (paths[:, 2] != WHAT + 1)
    assert chain.chance("what", 0, 2) == pytest.approx(chances[is_the_span].sum())
    is_wanted = np.isin(paths[:, 1], [WHAT, WHAT + 1])
    assert chain.kind_chances()[1][KINDS.index("what")] == pytest.approx(chances[is_wanted].sum())


@pytest.mark.parametrize(
    ("tag", "spans"), [(WHAT, [("what", 0, 1), ("what", 2, 3)]), (BOUND, [("bound", 0, 3)])], ids=["list", "range"]
)
def test_a_conjunction_parts_a_list_and_not_a_range(tag, spans):
    tags = np.zeros((3, TAGS))
    tags[:, 0], tags[:, tag], tags[:, tag + 1] = 1, 5, 9
    assert Chain(tokenise("200 y 300"), tags, np.zeros((TAGS, TAGS))).spans() == spans
