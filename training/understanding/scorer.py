"""Fit the scorer that chooses among a message's readings: `python -m training.understanding.scorer`.

Every reading of every turn in `conversations/` is carried out, with the models and without, and judged by its story.
The choice is fitted on all of them. Its confidence is fitted on choices made for sites that were left out of the fit.
"""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import expit, softmax

from tertulia.answer.compose import compose
from tertulia.answer.wording import Style
from tertulia.assistant.assistant import resources_of
from tertulia.assistant.deciding import readings_for, turn_for
from tertulia.assistant.planning import Plan
from tertulia.cli.stories.checking import differences
from tertulia.cli.stories.playing import rehearsal
from tertulia.cli.stories.reading import read_stories
from tertulia.cli.stories.schema import Step
from tertulia.core.request import Request
from tertulia.dialogue import scoring
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.running import carry_out
from tertulia.dialogue.state import State
from tertulia.models.llm import Meter
from tertulia.store.rows import Session

HERE = Path(__file__).parent
TARGET = Path(scoring.__file__).parent / "data" / "scorer.yaml"
FOLDS = 4
PULL = {"choice": 12.0, "confidence": 3.0}
"""How hard the weights are pulled towards their priors."""

Signs = dict[str, float]


@dataclass(frozen=True)
class Case:
    """One turn: the move of each reading, and whether its story accepts it."""

    site: int
    moves: list[Move]
    are_right: list[bool]


def is_right(step: Step, request: Request, turn: Turn, move: Move) -> bool:
    plan = Plan(Session("", request.role, None), request, turn, move, Style(), compose(move.evidence, Style()))
    return not differences(step, plan.reply(plan.draft, Meter(), 0, model=None, doubtful=False))


def cases_of(site: int, folder: Path) -> Iterator[Case]:
    """A story goes on from the likeliest right move, and ends where there is none."""
    with rehearsal(folder) as assistant, (resources := resources_of(assistant)).library() as library:
        for story in read_stories(folder / "stories.yaml"):
            state = State()
            for step in story.turns:
                request = Request(message=step.say)
                turn = turn_for(request, state, library, resources.character(library))
                moves = [move for reading in readings_for(request, turn) if (move := carry_out(turn, reading))]
                if not moves:
                    continue
                are_right = [is_right(step, request, turn, move) for move in moves]
                yield Case(site, moves, are_right)
                state = moves[are_right.index(True) if any(are_right) else 0].state


def matrix(rows: Sequence[Signs], names: list[str]) -> np.ndarray:
    return np.array([[row.get(name, 0) for name in names] for row in rows], float)


def fitted(model: str, priors: Signs, names: list[str], loss) -> Signs:
    start = matrix([priors], names)[0]

    def pulled(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = loss(weights)
        return value + PULL[model] * ((weights - start) ** 2).sum() / 2, slope + PULL[model] * (weights - start)

    return dict(zip(names, minimize(pulled, start, jac=True, method="L-BFGS-B").x.tolist(), strict=True))


def fit_choice(cases: Sequence[Case], priors: Signs) -> Signs:
    """Raise the share of the right moves, in the turns that have both a right one and a wrong one."""
    telling = [it for it in cases if any(it.are_right) and not all(it.are_right)]
    signs = [[scoring.signs_of(move) for move in it.moves] for it in telling]
    names = sorted({*priors, *(name for rows in signs for row in rows for name in row)})
    groups = [(matrix(rows, names), np.array(it.are_right)) for rows, it in zip(signs, telling, strict=True)]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = 0.0, np.zeros(len(names))
        for rows, are_right in groups:
            shares = softmax(rows @ weights)
            value -= np.log(shares[are_right].sum())
            slope += (shares - shares * are_right / shares[are_right].sum()) @ rows
        return value, slope

    return fitted("choice", priors, names, loss)


def chosen(case: Case, weights: Signs) -> tuple[Signs, bool]:
    scores = [scoring.weighed(weights, scoring.signs_of(move)) for move in case.moves]
    return scoring.signs_of_choice(case.moves, scores), case.are_right[int(np.argmax(scores))]


def fit_confidence(choices: Sequence[tuple[Signs, bool]], priors: Signs) -> Signs:
    names = sorted({*priors, *(name for signs, _ in choices for name in signs)})
    rows, are_right = matrix([signs for signs, _ in choices], names), np.array([it for _, it in choices])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = rows @ weights
        return (np.logaddexp(0, logits) - logits * are_right).sum(), (expit(logits) - are_right) @ rows

    return fitted("confidence", priors, names, loss)


def main() -> None:
    priors = yaml.safe_load((HERE / "priors.yaml").read_text(encoding="utf-8"))
    cases: list[Case] = []
    for models in ("on", "off"):
        os.environ["TERTULIA_MODELS"] = models
        cases += [
            it for site, folder in enumerate(sorted(HERE.glob("conversations/*/"))) for it in cases_of(site, folder)
        ]
    held_out: list[tuple[Signs, bool]] = []
    for fold in range(FOLDS):
        weights = fit_choice([it for it in cases if it.site % FOLDS != fold], priors["choice"])
        held_out += [chosen(it, weights) for it in cases if it.site % FOLDS == fold]
    weights = {
        "choice": fit_choice(cases, priors["choice"]),
        "confidence": fit_confidence(held_out, priors["confidence"]),
    }
    rounded = {
        model: {name: round(it, 2) for name, it in own.items() if abs(it) >= 0.02} for model, own in weights.items()
    }
    TARGET.write_text(f"# Written by training/understanding/scorer.py.\n{yaml.safe_dump(rounded)}", encoding="utf-8")
    print(f"{len(cases)} turns. Right: the likeliest reading {np.mean([it.are_right[0] for it in cases]):.1%},")
    print(f"the choice on sites left out {np.mean([it for _, it in held_out]):.1%},")
    print(f"some reading {np.mean([any(it.are_right) for it in cases]):.1%}.")


if __name__ == "__main__":
    main()
