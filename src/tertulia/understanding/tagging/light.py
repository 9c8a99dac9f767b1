"""The network that needs no download: a bidirectional LSTM over hashed features, run by numpy."""

from collections.abc import Mapping, Sequence

import numpy as np

from tertulia.understanding.tagging.features import meanings, message_features, word_features
from tertulia.understanding.tagging.labels import Floats, Scores
from tertulia.understanding.tagging.tokens import Token
from tertulia.understanding.tagging.weights import load_weights

MESSAGE_STEP = 0.15
"""What a unit is worth in the weights of the bag of words."""


def light_scores(tokens: Sequence[Token], context: str, hints: list[list[int]]) -> Scores:
    """Return the LSTM's scores, with a second opinion on the acts from a bag of words."""
    bag = load_weights("light")["messages"][list(message_features(tokens, context))]
    acts = bag.sum(axis=0, dtype=np.float32) * (MESSAGE_STEP / len(bag) ** 0.5)
    scores = _lstm_scores(tokens, hints)
    return scores._replace(acts=np.vstack([scores.acts, acts]))


def _lstm_scores(tokens: Sequence[Token], hints: list[list[int]]) -> Scores:
    weights = load_weights("light")
    features = [word_features(token.key) for token in tokens]
    sizes = np.array([len(buckets) for buckets in features])
    buckets = np.concatenate(features)
    rows = weights["table"][buckets] * weights["table.scales"][buckets, None]
    starts = sizes.cumsum() - sizes
    letters = (np.add.reduceat(rows, starts) - rows[starts]) / np.sqrt(sizes - 1, dtype=np.float32)[:, None]
    seen = np.hstack([rows[starts], letters, meanings([token.key for token in tokens])])
    inputs = _dense(weights, "mix", seen) + weights["hints.weight"][hints].sum(axis=1)
    return read_out(weights, _both_ways(weights, inputs))


def read_out(weights: Mapping[str, Floats], states: Floats) -> Scores:
    """Turn a vector for each token into scores. Both networks end so."""
    attention = np.exp(log_softmax(_dense(weights, "head.attention", states)[:, 0]))
    pooled = np.concatenate([attention @ states, states.max(axis=0)])
    return Scores(
        _dense(weights, "head.acts", pooled[None]),
        _dense(weights, "head.tags", states),
        weights["head.transitions"],
        _dense(weights, "head.details", states),
    )


def log_softmax(logits: Floats) -> Floats:
    normalised: Floats = logits - np.logaddexp.reduce(logits)
    return normalised


def sigmoid(logits: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return chances


def _dense(weights: Mapping[str, Floats], name: str, inputs: Floats) -> Floats:
    # BLAS would wake its threads for so small a product, and wait for them whenever the cores are busy.
    outputs: Floats = np.matvec(weights[f"{name}.weight"], inputs) + weights[f"{name}.bias"]
    return outputs


def _both_ways(weights: Mapping[str, Floats], inputs: Floats) -> Floats:
    """Run the forward and the backward LSTM in step."""
    driven = np.stack([_dense(weights, "forward", inputs), _dense(weights, "backward", inputs[::-1])], axis=1)
    size = driven.shape[-1] // 4
    state = cell = np.zeros((2, size), np.float32)
    states = np.empty((len(inputs), 2, size), np.float32)
    for step, drive in enumerate(driven):
        logits = (drive + np.matvec(weights["recurrent"], state)).reshape(2, 4, size)
        gates = sigmoid(logits)
        cell = gates[:, 1] * cell + gates[:, 0] * np.tanh(logits[:, 2])
        states[step] = state = gates[:, 3] * np.tanh(cell)
    return np.hstack([states[:, 0], states[::-1, 1]])
