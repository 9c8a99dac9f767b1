"""Fit linear models whose weights keep the sign that their meaning gives them, which is what lets them travel."""

import re

import numpy as np
from scipy import optimize, special

_RESTRAINT = 2
_AGAINST = re.compile(r"lacks_|^is_")
_EITHER_WAY = (
    "bias",
    "length",
    "just_quoted",
    "is_summary",
    "question_length",
    "tells_a_story",
    "small_site",
    "only_the_subject",
    "asks_a_fact",
)


_EXPECTED = {
    "overview_cosine": 2.5,
    "title_rarity": 1,
    "dated_as_asked": 2.5,
    "latest_wanted": 1.5,
    "read_lately": 1,
    "denies_unwanted": 3,
    "earlier_in_document": 1.5,
    "ellipsis_filled": 1,
    "opening_defines": 1,
    "section_defines": 2,
    "section_has_code": 1,
    "code_wanted": 2,
    "defines": 2,
    "is_link": -2,
    "is_unfinished": -1,
}
_EXPECTED_OF_ANSWERS = {"defines": 2, "lacks_price": -3, "unit_lacks_case": -2, "is_link": -1, "is_unfinished": -1}
_EXPECTED_OF_PAGES = {"lacks_price": -3, "unit_lacks_case": -2, "subject_is_the_title": 3, "how_to_in_title": 3}
"""Where a weight stays unless the data moves it. Our short pages seldom show what these signs are worth."""


def _minimise(surprise, names, expected):
    def loss(weights):
        value, slope = surprise(weights)
        return value + _RESTRAINT * (weights - expected) @ (weights - expected), slope + 2 * _RESTRAINT * (
            weights - expected
        )

    bounds = [(None, None) if it in _EITHER_WAY else (None, 0) if _AGAINST.search(it) else (0, None) for it in names]
    weights = optimize.minimize(loss, np.zeros(len(names)), jac=True, bounds=bounds).x
    return {name: round(float(it), 2) for name, it in zip(names, weights, strict=True) if abs(it) >= 0.005}


def fit_choice(groups, names, *, is_first=True):
    """Return the weights that give the right rivals most of the softmax. A group is (signs, rights, worth).

    A sign is expected to count only in the first model that weighs it.
    """
    groups = [group for group in groups if any(group[1])]
    signs = np.array([[row.get(name, 0) for name in names] for rows, _, _ in groups for row in rows], float)
    right = np.array([it for _, rights, _ in groups for it in rights], float)
    owner = np.repeat(np.arange(len(groups)), [len(rows) for rows, _, _ in groups])
    firsts = np.flatnonzero(np.diff(owner, prepend=-1))
    worth = np.array([it for _, _, it in groups])

    def loss(weights):
        scores = signs @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[owner]) + 1e-30
        total, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = signs.T @ (worth[owner] * odds * (1 / total[owner] - right / good[owner]))
        return worth @ np.log(total / good), slope

    return _minimise(loss, names, np.array([_EXPECTED.get(it, 0) * is_first for it in names]))


def fit_chance(rows, names, *, of_a_page):
    """Return the weights of a logistic regression. A row is (signs, truth, worth)."""
    signs = np.array([[row.get(name, 0) for name in names] for row, _, _ in rows], float)
    expected = _EXPECTED_OF_PAGES if of_a_page else _EXPECTED_OF_ANSWERS
    truth, worth = (np.array([row[column] for row in rows], float) for column in (1, 2))

    def loss(weights):
        scores = signs @ weights
        slope = signs.T @ (worth * (special.expit(scores) - truth))
        surprise = worth @ (np.logaddexp(0, scores) - truth * scores)
        return surprise, slope

    return _minimise(loss, names, np.array([expected.get(it, 0) for it in names]))
