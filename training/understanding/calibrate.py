"""Fit how the networks' scores become chances, and print the figures: `python -m training.understanding.calibrate`."""

from collections.abc import Callable
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tertulia.models.encoders import Models, load_models
from tertulia.understanding.tagging.decoding import Blend, chain_of, decode, detail_logits, log_odds
from tertulia.understanding.tagging.encoder import encoder_scores
from tertulia.understanding.tagging.labels import Scores, choices
from tertulia.understanding.tagging.light import light_scores
from tertulia.understanding.tagging.weights import FOLDER
from training.understanding.catalogues import Catalogues
from training.understanding.corpus import path_of, read_messages
from training.understanding.examples import Example, example_of
from training.understanding.figures import figures, print_table, span_verdicts
from training.understanding.head import act_targets, detail_loss, detail_targets

Scored = list[tuple[Example, list[Scores]]]


def fit_blend(scored: Scored) -> Blend:
    blend = {"acts": _act_weights(scored), "tags": _tag_weights(scored), "details": _detail_weights(scored)}
    raw = blend | {"spans": np.array([1, 0], np.float32)}
    verdicts = [
        verdict
        for example, scores in scored
        for verdict in span_verdicts(example, decode(example.message.text, example.tokens, scores, raw))
    ]
    odds = torch.tensor([log_odds(span.chance) for span, _ in verdicts])
    is_right = torch.tensor([float(is_right) for _, is_right in verdicts])
    line = _minimise(lambda it: functional.binary_cross_entropy_with_logits(it[0] * odds + it[1], is_right), [1.0, 0.0])
    return blend | {"spans": line}


def _act_weights(scored: Scored) -> np.ndarray:
    logits = torch.tensor(np.array([np.vstack([it.acts for it in scores]) for _, scores in scored]))
    has, is_known = act_targets([example.message for example, _ in scored])

    def loss(weights: Tensor) -> Tensor:
        blended = weights[:-1] @ logits + weights[-1]
        return functional.binary_cross_entropy_with_logits(blended, has, is_known, reduction="sum")

    return _minimise(loss, [0.5] * logits.shape[1] + [0.0])


def _tag_weights(scored: Scored) -> np.ndarray:
    paths = [path_of(example.spans, len(example.tokens)) for example, _ in scored]

    def surprise(weights: np.ndarray) -> float:
        chains = (chain_of(example.tokens, scores, weights) for example, scores in scored)
        return sum(chain.surprise(path) for chain, path in zip(chains, paths, strict=True))

    networks = len(scored[0][1])
    weights = np.full(networks, 0.7 / networks, np.float32)
    for step in (0.1, 0.1, 0.05, 0.025):
        for move in np.eye(networks, dtype=np.float32) * step:
            weights = min((weights - move, weights, weights + move), key=surprise)
    return weights


def _detail_weights(scored: Scored) -> np.ndarray:
    spans = [(example, scores, span) for example, scores in scored for span in example.spans if choices(span.kind)]
    logits = torch.tensor(np.array([detail_logits(it.tokens, scores, at.first, at.end) for it, scores, at in spans]))
    targets = detail_targets([span for _, _, span in spans])
    return _minimise(lambda it: detail_loss(it @ logits, *targets) + 5 * it.square().sum(), [0.5] * logits.shape[1])


def _minimise(loss: Callable[[Tensor], Tensor], start: list[float]) -> np.ndarray:
    weights = torch.tensor(start, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=50, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimiser.zero_grad()
        value = loss(weights)
        value.backward()
        return value

    optimiser.step(step)
    return weights.detach().numpy()


def measure(scored: Scored) -> dict[str, float]:
    """Return the figures, with each half of the messages read by a blend that was fitted on the other half."""
    read = []
    for tested, fitted in ((scored[::2], scored[1::2]), (scored[1::2], scored[::2])):
        blend = fit_blend(fitted)
        read += [(it, decode(it.message.text, it.tokens, scores, blend)) for it, scores in tested]
    return figures(read)


def _scores(example: Example, models: Models) -> list[Scores]:
    tokens, hints = example.tokens, example.hints
    return [light_scores(tokens, example.message.contexts[0], hints), encoder_scores(tokens, hints, models)]


def main() -> None:
    torch.set_num_threads(1)
    _, held_out = read_messages()
    catalogues, random = Catalogues(held_out), Random(0)
    examples = [example_of(message, catalogues, random) for message in held_out]
    models = load_models()
    both = [(it, _scores(it, models)) for it in examples]
    runs = {
        "light": [(it, scores[:1]) for it, scores in both],
        "encoder": [(it, scores[1:]) for it, scores in both],
        "both": both,
    }
    blends = {f"{name}/{part}": it for name, run in runs.items() for part, it in fit_blend(run).items()}
    np.savez(FOLDER / "calibration.npz", **blends)
    print_table({name: measure(run) for name, run in runs.items()})


if __name__ == "__main__":
    main()
