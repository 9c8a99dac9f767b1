"""Judge the wording of a sentence whose figures, names, conditions and causes are in order.

`training/claims/fit.py` writes the weights.
"""

import math
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tertulia.answer.claims.lexicon import is_a_verb
from tertulia.answer.claims.premise import premise
from tertulia.answer.claims.relatedness import vector
from tertulia.answer.claims.signs import sentence_signs, word_signs
from tertulia.answer.claims.terms import Term
from tertulia.answer.claims.wording import Wording
from tertulia.core.datafiles import load_data
from tertulia.models.encoders import Models

_LONGEST_GAP_IN_A_RECORD = 0.8
_STEEPNESS = 6
_DECISIVE = 2.0
_BEFORE_A_NOUN = frozenset("el la los las un una su sus de del con en es son tiene tienen".split())  # noqa: SIM905


def score(wording: Wording, models: Models | None) -> float:
    """Return 0.5 or more if the sentence says no more than its evidence."""
    if wording.is_of_fields:
        return _chance(_STEEPNESS * _margin_in_a_record(wording))
    if not wording.is_grounded:
        return 0.0
    novelty = {term: _novelty(term, wording) for term in wording.nearest}
    by_words = _weighed(sentence_signs(wording, novelty), "sentence")
    if models is None or not is_open(wording, by_words):
        return _chance(by_words)
    return _chance(_weighed({"by_words": by_words, "borne_out": borne_out(wording, models)}, "with_models"))


def is_open(wording: Wording, by_words: float) -> bool:
    """Whether the reader is worth its time: there are new words, and the logit from words alone is not decisive."""
    return bool(wording.nearest) and abs(by_words) < _DECISIVE


def borne_out(wording: Wording, models: Models) -> float:
    """Return the reader's logit that the evidence bears the sentence out."""
    grounds = list(dict.fromkeys(part.evidence for part in wording.plan.parts))
    return models.read(wording.sentence, [premise(wording.sentence, grounds)])[0].bears_out


def _novelty(term: Term, wording: Wording) -> float:
    """Return the chance that a word which the evidence lacks is a new fact, and not another way to put an old one."""
    return _chance(_weighed(word_signs(term, wording), "word") + float(vector(term.key) @ _meaning_weights()))


def _weighed(signs: dict[str, float], model: str) -> float:
    weights = load_data("answer/claims", "weights")[model]
    return float(weights["bias"]) + sum(float(weights[name]) * sign for name, sign in signs.items())


@cache
def _meaning_weights() -> NDArray[np.float32]:
    return np.array(load_data("answer/claims", "weights")["meaning"].split(), np.float32)


def _chance(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


def _margin_in_a_record(wording: Wording) -> float:
    """Short values leave little to paraphrase, so a word that the record lacks is a new fact."""
    credit, joining = wording.credit, _joining_verbs(wording)
    terms = [term for term in wording.terms if term not in joining]
    gap = run = 0.0
    for term in terms:
        run = 0.0 if credit[term] else run + term.weight
        gap = max(gap, run)
    share = sum(term.weight * credit[term] for term in terms) / (sum(term.weight for term in terms) or 1)
    return min(share - 0.5, (_LONGEST_GAP_IN_A_RECORD - gap) / 2)


def _joining_verbs(wording: Wording) -> set[Term]:
    """Return the verbs that only lead to a value, as "mide" does in "mide 58 m²"."""
    return {
        verb
        for verb, value in pairwise(wording.terms)
        if not wording.credit[verb] and wording.credit[value] and verb.clause == value.clause
        if is_a_verb(verb.key) and not verb.is_negated and not _BEFORE_A_NOUN.intersection(verb.lead[-1:])
    }
