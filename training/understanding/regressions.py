"""Two logistic regressions over hashed features, which give second opinions beside the networks."""

from itertools import accumulate
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tertulia.understanding.tagging.features import MESSAGE_BUCKETS, SPAN_BUCKETS, message_features, span_features
from tertulia.understanding.tagging.labels import ACTS, DETAILS, choices
from tertulia.understanding.tagging.light import MESSAGE_STEP
from training.understanding.corpus import Message
from training.understanding.examples import epochs
from training.understanding.head import act_loss, detail_loss, detail_targets

_EPOCHS, _BATCH, _RATE = 5, 128, 0.9
_BIAS = -5
"""It is not stored, since the calibration fits one."""


def fit_act_classifier(messages: list[Message]) -> np.ndarray:
    """Return the weights from a message's features to its acts, in steps of `MESSAGE_STEP`."""
    weights = torch.zeros(MESSAGE_BUCKETS, len(ACTS))
    squares, random = torch.full_like(weights, 0.01), Random(0)
    for examples in epochs(messages, _EPOCHS, seed=2, phrases=0.6):
        random.shuffle(examples)
        for start in range(0, len(examples), _BATCH):
            batch = examples[start : start + _BATCH]
            features = [message_features(it.tokens, it.message.contexts[0]) for it in batch]
            buckets, starts = _bags(features)
            used, places = buckets.unique(return_inverse=True)
            rows = weights[used].requires_grad_()
            sizes = torch.tensor([len(it) for it in features])
            logits = functional.embedding_bag(places, rows, starts, mode="sum") / sizes.sqrt()[:, None] + _BIAS
            act_loss(logits, [it.message for it in batch]).backward()
            # Adagrad, on the rows that the batch used.
            squares[used] += rows.grad.square()
            weights[used] -= _RATE * rows.grad / squares[used].sqrt()
    return (weights / MESSAGE_STEP).round().clamp(-127, 127).to(torch.int8).numpy()


def fit_span_classifier(messages: list[Message]) -> np.ndarray:
    """Return the weights of a logistic regression from a span's features to its direction and field."""
    detailed = [it for it in messages if any(choices(part.kind) for part in it.parts)]
    examples = [example for epoch in epochs(detailed, 5, seed=1, phrases=0) for example in epoch]
    spans = [(it.tokens, span) for it in examples for span in it.spans if choices(span.kind)]
    features = [span_features(tokens, span.first, span.end) for tokens, span in spans]
    buckets, starts = _bags(features)
    targets = detail_targets([span for _, span in spans])
    weights = torch.zeros(SPAN_BUCKETS, len(DETAILS), requires_grad=True)
    optimiser = torch.optim.Adam([weights], 0.05)
    for _ in range(100):
        optimiser.zero_grad()
        logits = functional.embedding_bag(buckets, weights, starts, mode="sum")
        (detail_loss(logits, *targets) + weights.square().sum()).backward()
        optimiser.step()
    return ((weights.detach() * 128).round() / 128).half().numpy()


def _bags(features: list[tuple[int, ...]]) -> tuple[Tensor, Tensor]:
    return torch.tensor([bucket for it in features for bucket in it]), torch.tensor(
        [0, *accumulate(map(len, features[:-1]))]
    )
