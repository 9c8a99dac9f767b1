"""Fit the scorer that chooses among a message's readings: `python -m training.understanding.scorer`.

Every reading of every turn in `conversations/` and in the examples is carried out, with the models and without, and
judged by its story. The choice is fitted on all of them, and its confidence on choices made for sites left out.
"""

import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import chain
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
EXAMPLES = HERE.parents[1] / "examples"
FOLDS = 4
PULL = {"choice": 12.0, "confidence": 3.0}
"""How hard the weights are pulled towards their priors."""
PULL_ON_PAIRS = 2
"""How much harder those of a kind of reading with a trait of the message are, which are many."""

Signs = dict[str, float]


@dataclass(frozen=True)
class Case:
    """One turn: the signs of each reading's move, what it says, and whether its story accepts it."""

    site: int
    signs: list[Signs]
    sayings: list[int]
    """Moves that say the same have the same number."""
    are_right: list[bool]


def is_right(step: Step, request: Request, turn: Turn, move: Move) -> bool:
    plan = Plan(Session("", request.role, None), request, turn, move, Style(), compose(move.evidence, Style()), {})
    return not differences(step, plan.reply(plan.draft, Meter(), 0, model=None, doubtful=False))


def cases_of(site: int, folder: Path) -> list[Case]:
    """A story goes on from the likeliest right move, and ends where there is none."""
    cases = []
    with rehearsal(folder) as assistant, (resources := resources_of(assistant)).library() as library:
        for story in read_stories(folder / "stories.yaml"):
            state = State()
            for step in story.turns:
                request = Request(message=step.say, role=story.role, user=story.user)
                turn = turn_for(request, state, library, resources.character(library))
                moves = [move for reading in readings_for(request, turn) if (move := carry_out(turn, reading))]
                if not moves:
                    continue
                are_right = [is_right(step, request, turn, move) for move in moves]
                cases.append(Case(site, list(map(scoring.signs_of, moves)), scoring.sayings_of(moves), are_right))
                state = moves[are_right.index(True) if any(are_right) else 0].state
    return cases


def every_case() -> list[Case]:
    folders, cases = (
        sorted([*HERE.glob("conversations/*/"), *(it.parent for it in EXAMPLES.glob("*/stories.yaml"))]),
        [],
    )
    for models in ("on", "off"):
        os.environ["TERTULIA_MODELS"] = models
        with ProcessPoolExecutor(2) as pool:
            cases += chain(*pool.map(cases_of, range(len(folders)), folders))
    return cases


def matrix(rows: Sequence[Signs], names: list[str]) -> np.ndarray:
    return np.array([[row.get(name, 0) for name in names] for row in rows], float)


def fitted(model: str, priors: Signs, names: list[str], loss) -> Signs:
    start = matrix([priors], names)[0]

    pull = PULL[model] * np.array([PULL_ON_PAIRS if ".given." in name else 1 for name in names])

    def pulled(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = loss(weights)
        return value + pull @ (weights - start) ** 2 / 2, slope + pull * (weights - start)

    return dict(zip(names, minimize(pulled, start, jac=True, method="L-BFGS-B").x.tolist(), strict=True))


def fit_choice(cases: Sequence[Case], priors: Signs) -> Signs:
    """Raise the share of the right moves, in the turns that have both a right one and a wrong one."""
    telling = [it for it in cases if any(it.are_right) and not all(it.are_right)]
    signs = [it.signs for it in telling]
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
    scores = [scoring.weighed(weights, it) for it in case.signs]
    return scoring.signs_of_choice(case.signs, case.sayings, scores), case.are_right[int(np.argmax(scores))]


def fit_confidence(choices: Sequence[tuple[Signs, bool]], priors: Signs) -> Signs:
    names = sorted({*priors, *(name for signs, _ in choices for name in signs)})
    rows, are_right = matrix([signs for signs, _ in choices], names), np.array([it for _, it in choices])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = rows @ weights
        return (np.logaddexp(0, logits) - logits * are_right).sum(), (expit(logits) - are_right) @ rows

    return fitted("confidence", priors, names, loss)


def main() -> None:
    priors = yaml.safe_load((HERE / "priors.yaml").read_text(encoding="utf-8"))
    cases = every_case()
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
