"""How well some stems stand for the terms of a question, and the linear models that weigh such signs."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from operator import mul
from typing import TypeAlias

from tertulia.core.datafiles import load_data
from tertulia.search.question import Term

Signs: TypeAlias = dict[str, float]
"""What speaks for or against something, by the names that `data/weights.yaml` weighs."""

_SHARED_PREFIX = 5
_PREFIX_FIT = 0.6


class Stems:
    """The stems of some text, ready to be matched many times."""

    def __init__(self, stems: Iterable[str]) -> None:
        self.held = frozenset(stems)
        self._prefixes = frozenset(stem[:_SHARED_PREFIX] for stem in self.held)

    def fits(self, terms: Sequence[Term]) -> list[float]:
        """Return how well they stand for each term, from 0 to 1."""
        return [self._fit(term) for term in terms]

    def coverage(self, terms: Sequence[Term]) -> float:
        """Return the weighted share of the terms that they stand for."""
        return share([term.weight for term in terms], self.fits(terms))

    def mass(self, terms: Sequence[Term]) -> float:
        """Return the weight of the terms that they stand for."""
        return mass([term.weight for term in terms], self.fits(terms))

    def named_by(self, terms: Sequence[Term]) -> float:
        """Return the share of them that the terms name."""
        return len(self.held & {stem for term in terms for stem in term.stems}) / (len(self.held) or 1)

    def _fit(self, term: Term) -> float:
        best = 0.0
        for stem, fit in term.stems.items():
            if fit > best and stem in self.held:
                best = fit
        is_kin = not best and len(term.word) > _SHARED_PREFIX and term.word[:_SHARED_PREFIX] in self._prefixes
        return _PREFIX_FIT if is_kin else best


def best_of(*rows: Sequence[float]) -> list[float]:
    return [max(fits) for fits in zip(*rows, strict=True)]


def mass(weights: Iterable[float], fits: Iterable[float]) -> float:
    return float(sum(map(mul, weights, fits)))


def share(weights: Collection[float], fits: Iterable[float]) -> float:
    return mass(weights, fits) / (sum(weights) or 1)


def saturations(terms: Sequence[Term], counts: Mapping[str, int], damping: float) -> list[float]:
    """Return BM25's measure of each term's frequency, in which a word and its synonyms count once."""
    found = []
    for term in terms:
        best = 0.0
        for stem, fit in term.stems.items():
            if count := counts.get(stem):
                best = max(best, fit * count / (count + damping))
        found.append(best)
    return found


@cache
def weights_of(model: str, with_models: bool) -> dict[str, float]:
    weights = load_data("search", "weights")["with_models" if with_models else "by_words"][model]
    return {name: float(weight) for name, weight in weights.items()}


def weigh(signs: Signs, model: str, with_models: bool) -> float:
    return sum(weight * signs.get(name, 0) for name, weight in weights_of(model, with_models).items())


def log_chances(rivals: Sequence[Signs], model: str, with_models: bool) -> list[float]:
    """Return the logarithm of each rival's chance of being the one, given that one is."""
    scores = [weigh(signs, model, with_models) for signs in rivals]
    best = max(scores, default=0)
    total = sum(math.exp(score - best) for score in scores)
    return [score - best - math.log(total) for score in scores]
