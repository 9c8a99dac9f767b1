"""Fit the weights by which `tertulia.manuscript.speech.evidence` tells who speaks to whom."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd import value_and_grad
from labelled import Label, Novel, arguments, folds, read_novels, save_weights
from scipy.optimize import minimize

from tertulia.manuscript.relations.interactions import CONFIDENT_DIALOGUE
from tertulia.manuscript.speech.evidence import PARTS, Evidence
from tertulia.manuscript.speech.presence import Array
from tertulia.manuscript.speech.speakers import conversations
from tertulia.manuscript.speech.turn_taking import MOVES, advance

LENGTH, MARGIN, CROWD = 22, 4, 14
"""The turns of a stretch, how many of them are context on either side, and the most people in it."""
CLUE_STIFFNESS, TRAIT_STIFFNESS, MOVE_STIFFNESS = [4, 4, 20, 20], [1e4, 1e4, 5, 5], 3
"""How firmly the weights are drawn towards those below, which were set by hand.

A trait may only tell who joins in: counted at every turn of a run, it fitted the books seen and no others.
"""
FIXED = [1e4] * 4
OUTRIGHT = ("speaker, tag", "speaker, both named", "addressee, both named", "addressee, said to")
"""What the text says outright is not weighed against habit: an out-of-place scene is just what an editor looks for."""
MISLABELLED = 0.003
"""The odds of a state that a label rules out. Labels and casts have mistakes, which must not decide the fit."""
PEOPLE = {
    "share": [0.1, 0.1, 0, 0],
    "entrance": [0, 0, 1, 1],
    "silent": [-1.6, 0, 0, 0],
    "mute narrator": [-3, -3, 0, 0],
}
SIDES = {"speaker": [1, 0, 0, 0], "addressee": [0, 1, 0, 0]}
MOVE_ODDS = {
    "at once": [0.88, 0.012, 0.006, 0.05, 0.075, 0.04, 0.006],
    "after a line": [0.52, 0.27, 0.06, 0.06, 0.09, 0.06, 0.045],
    "after a paragraph": [0.33, 0.24, 0.12, 0.1, 0.12, 0.09, 0.2],
    "after a page": [0.14, 0.14, 0.13, 0.1, 0.12, 0.09, 0.6],
    "same speech": [0.01, 0.97, 0.015, 0.003, 0.003, 0.003, 0.006],
    "reply": [1, 0.1, 0.1, 0.1, 1, 0.1, 0.1],
    "continuation": [1, 6, 6, 1, 1, 1, 1],
    "no answer": [0.3, 3, 1, 1, 1, 1, 1],
    "after a question and narration": [1, 0.5, 0.5, 1, 1, 1, 1],
}
Rows = dict[str, Array]


@dataclass(frozen=True)
class Stretch:
    """Some turns of a conversation, with the states that their labels allow."""

    evidence: Evidence
    turns: slice
    allowed: Array


def labelled_talks(novel: Novel) -> Iterator[tuple[Evidence, list[Label | None]]]:
    for talk in conversations([turn.cues for turn in novel.reader.read({})]):
        labels = [novel.turns.get(cues.turn) for cues in talk]
        if any(label and label.doer != "?" for label in labels):
            yield novel.reader.witness.gather(talk), labels


def stretches(novel: Novel) -> Iterator[Stretch]:
    for evidence, labels in labelled_talks(novel):
        waiting = [index for index, label in enumerate(labels) if label and label.doer not in ("", "?")]
        while waiting and len(evidence.people) <= CROWD:
            start = max(waiting[0] - MARGIN, 0)
            allowed = np.ones((LENGTH, CROWD, CROWD))
            while waiting and waiting[0] < start + LENGTH - MARGIN:
                index = waiting.pop(0)
                _restrict(allowed[index - start], labels[index], evidence, novel)
            yield Stretch(evidence, slice(start, start + LENGTH), allowed)


def _restrict(allowed: Array, label: Any, evidence: Evidence, novel: Novel) -> None:
    """A label that fits no candidate rules none out."""
    for side, names in ((allowed, [label.doer]), (allowed.T, label.receivers)):
        fits = np.array([novel.is_among(person, names) for person in evidence.people])
        is_named = np.array([person is not None and not person.is_role for person in evidence.people])
        if len(names) == 1 and names[0] not in ("GROUP", "UNNAMED") and (fits & is_named).any():
            # Someone who has a name should go by it, and not by "el viejo".
            fits &= is_named
        if fits.any():
            side[: len(fits)][~fits] = MISLABELLED


def fit(data: list[Stretch]) -> tuple[Rows, Rows]:
    """Maximise the likelihood of the labels. The last axis of each array is that of the stretches."""
    names = sorted({*PEOPLE, *(name for it in data for name in it.evidence.features)})
    signs = sorted({*MOVE_ODDS, *(sign for it in data for turn in it.evidence.moves for sign in turn)})
    features, moves = np.zeros((len(names), LENGTH, CROWD, len(data))), np.zeros((len(signs), LENGTH, len(data)))
    pairs, is_turn = np.zeros((LENGTH, CROWD, CROWD, len(data))), np.zeros((LENGTH, len(data)))
    for at, it in enumerate(data):
        length, crowd, _ = it.evidence.pairs[it.turns].shape
        pairs[:, :crowd, :crowd, at], is_turn[:length, at] = 1, 1
        pairs[:length, :crowd, :crowd, at] = it.evidence.pairs[it.turns]
        for name, values in it.evidence.features.items():
            features[names.index(name), :length, :crowd, at] = values[it.turns]
        for index, turn in enumerate(it.evidence.moves[it.turns]):
            moves[[signs.index(sign) for sign in turn], index, at] = 1
    is_person = pairs[0].any(axis=0)
    labelled = pairs * np.stack([it.allowed for it in data], axis=-1)
    of_people = [PEOPLE.get(name, SIDES.get(name.partition(", ")[0], [0] * len(PARTS))) for name in names]
    of_moves = np.log([MOVE_ODDS.get(sign, [1] * len(MOVES)) for sign in signs])
    prior = np.concatenate([np.ravel(of_people), of_moves.ravel()])

    of_each = [FIXED if name in OUTRIGHT else CLUE_STIFFNESS if ", " in name else TRAIT_STIFFNESS for name in names]
    stiffness = np.concatenate([np.ravel(of_each), np.full(of_moves.size, MOVE_STIFFNESS)])

    def split(flat: Any) -> tuple[Any, Any]:
        return flat[: -of_moves.size].reshape(len(names), -1), flat[-of_moves.size :].reshape(len(signs), -1)

    def loss(flat: Any) -> Any:
        people, steps = split(flat)
        odds = anp.exp(anp.tensordot(people, features, ([0], [0]))) * is_person
        steps = anp.exp(anp.tensordot(steps, moves, ([0], [0])))
        surprise = _log_total(odds, steps, pairs, is_turn) - _log_total(odds, steps, labelled, is_turn)
        return surprise + anp.sum(stiffness * (flat - prior) ** 2)

    scale = stiffness**-0.5
    scaled = value_and_grad(lambda change: loss(prior + change * scale))
    best = minimize(scaled, np.zeros_like(prior), jac=True, method="L-BFGS-B", options={"maxiter": 25})
    people, steps = split(prior + best.x * scale)
    return dict(zip(names, people, strict=True)), dict(zip(signs, steps, strict=True))


def _log_total(odds: Any, moves: Any, pairs: Array, is_turn: Array) -> Any:
    """Return the logarithm of the summed odds of every way in which the stretches may go."""
    total, belief = 0.0, None
    for index in range(LENGTH):
        speaker, addressee, *joins = odds[:, index]
        joins = [it / it.sum(axis=0) for it in joins]
        belief = joins[0][:, None] * joins[1] if belief is None else advance(belief, list(moves[:, index]), *joins)
        belief = belief * (speaker[:, None] * addressee) * pairs[index]
        scale = belief.sum(axis=(0, 1))
        total, belief = total + anp.sum(anp.log(scale) * is_turn[index]), belief / scale
    return total


def judge(novel: Novel, people: Rows, moves: Rows) -> Iterator[tuple[str, bool]]:
    """Yield each labelled turn's outcome under each measure that applies to it."""
    for evidence, labels in labelled_talks(novel):
        for belief, label in zip(evidence.beliefs(people, moves), labels, strict=True):
            if label is None or label.doer in ("", "?") or label.receivers == ["SELF"]:
                continue
            row = belief.sum(axis=1).argmax()
            column = belief[row].argmax()
            is_speaker = novel.is_among(evidence.people[row], [label.doer])
            is_pair = is_speaker and novel.is_among(evidence.people[column], label.receivers)
            is_reported = bool(row and column and belief[row, column] >= CONFIDENT_DIALOGUE)
            yield from [("speaker", is_speaker)] * (label.doer != "UNNAMED")
            yield from [("pair precision", is_pair)] * is_reported
            yield from [("pair recall", is_pair and is_reported)] * novel.is_between_characters(label)


def main() -> None:
    options = arguments(__doc__)
    novels = read_novels(options.novels)
    if not options.judge:
        people, moves = fit([it for novel in novels for it in stretches(novel)])
        save_weights("people", people)
        save_weights("moves", moves)
        return
    outcomes = []
    for seen, unseen in folds(novels):
        fitted = fit([it for novel in seen for it in stretches(novel)])
        outcomes += [it for novel in unseen for it in judge(novel, *fitted)]
    for measure in ("speaker", "pair precision", "pair recall"):
        print(f"{measure}: {100 * np.mean([is_right for it, is_right in outcomes if it == measure]):.1f}")


if __name__ == "__main__":
    main()
