"""Fit the weights by which `tertulia.manuscript.relations.parties` tells who does what to whom."""

from collections.abc import Iterator
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd import value_and_grad
from labelled import Label, Novel, arguments, folds, read_novels, save_weights
from scipy.optimize import minimize

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.relations.actions import CONFIDENT_ACTION, ActionFinder
from tertulia.manuscript.relations.parties import Features, Parties
from tertulia.manuscript.relations.stage import STRANGER
from tertulia.manuscript.speech.presence import Array

STIFFNESS = 0.7
"""How firmly the weights are drawn towards those below, or else towards zero."""
OF_EACH_SIDE = {"guess": 2.0, "sure guess": 1.0, "other gender": -3.0, "stranger for somebody new": 4.0}
PRIOR = {f"{side}, {name}": weight for side in ("subject", "object") for name, weight in OF_EACH_SIDE.items()}
FIXED = {"nothing, follows a thing": 5.0, "nothing, by a thing": 5.0, "nothing, to an author": 5.0}
"""What is done to or by a thing, reported as a person's, is a worse mistake than the labels' share of it shows."""
PRIOR |= FIXED | {"nothing": -3.0}
Example = tuple[Parties, Label, set[tuple[Person, Person]]]


def examples(novel: Novel) -> Iterator[Example]:
    """Yield each labelled verb that is read as a deed, with the pairs that are right for it."""
    for clause, deed, parties in ActionFinder().candidates(novel.story, novel.reader.read({})):
        if label := novel.verbs.get(clause.segment.starts[clause.at]):
            sides = ([label.doer], label.receivers)[:: -1 if deed.is_passive else 1]
            yield parties, label, {pair for pair in parties.pairs() if all(map(novel.is_among, pair, sides))}


def fit(data: list[Example]) -> dict[str, Array]:
    every = (
        it for parties, _, _ in data for it in (*parties.subjects.values(), *parties.objects.values(), parties.nothing)
    )
    names = sorted({*PRIOR, *(name for features in every for name in features)})

    def row(features: Features) -> Array:
        return np.array([features.get(name, 0) for name in names], dtype=float)

    ranked = [(parties, right) for parties, label, right in data if label.doer and right]
    pairs = [
        (at, parties, pair, pair in right) for at, (parties, right) in enumerate(ranked) for pair in parties.pairs()
    ]
    rows = np.array([row(it.subjects[one]) + row(it.objects[other]) for _, it, (one, other), _ in pairs])
    owners = np.eye(len(ranked))[:, [at for at, *_ in pairs]]
    is_right = np.array([is_right for *_, is_right in pairs])
    doubts = np.array([row(parties.nothing) for parties, _, _ in data])
    is_nothing = np.array([not (label.doer and right) for _, label, right in data])
    prior, stiffness = row(PRIOR), STIFFNESS + 100 * row(FIXED)

    def loss(weights: Any) -> Any:
        odds, nothing = anp.exp(anp.dot(rows, weights)), anp.dot(doubts, weights)
        of_pairs = anp.log(anp.dot(owners, odds)) - anp.log(anp.dot(owners, odds * is_right))
        of_nothing = anp.logaddexp(0, nothing) - nothing * is_nothing
        return anp.sum(of_pairs) + anp.sum(of_nothing) + anp.sum(stiffness * (weights - prior) ** 2)

    best = minimize(value_and_grad(loss), prior, jac=True, method="L-BFGS-B")
    return dict(zip(names, best.x[:, None], strict=True))


def main() -> None:
    options = arguments(__doc__)
    novels = read_novels(options.novels)
    data = {id(novel): list(examples(novel)) for novel in novels}
    if not options.judge:
        save_weights("actions", fit([it for own in data.values() for it in own]))
        return
    reported, found = [], 0
    for seen, unseen in folds(novels):
        weights = fit([it for novel in seen for it in data[id(novel)]])
        for novel in unseen:
            for parties, label, right in data[id(novel)]:
                subject, other, confidence = parties.likeliest(weights)
                if confidence >= CONFIDENT_ACTION and STRANGER not in (subject, other):
                    reported.append(bool(label.doer) and (subject, other) in right)
                    found += reported[-1] and novel.is_between_characters(label)
    total = sum(novel.is_between_characters(label) for novel in novels for label in novel.verbs.values())
    print(f"precision: {100 * np.mean(reported):.1f}\nrecall: {100 * found / total:.1f}")


if __name__ == "__main__":
    main()
