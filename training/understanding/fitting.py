"""The loop that trains either network."""

import math
import time
from collections.abc import Callable, Iterable
from random import Random

import torch
from torch import nn

from training.understanding.examples import Example

_WARM_UP, _COOL_DOWN = 0.04, 0.7
_TYPICAL_BATCH = 64
_MESSAGE_COST = 5
"""A message counts for a few tokens more, or the shortest would all fall in a handful of batches."""


def fit(
    network: nn.Module,
    optimiser: torch.optim.Optimizer,
    epochs: Iterable[list[Example]],
    count: int,
    length: Callable[[Example], int],
    batch_size: int,
    minutes: float = math.inf,
) -> None:
    """Train for `count` epochs or `minutes`, on batches of about `batch_size` tokens. `network` returns the loss."""
    random, began = Random(0), time.monotonic()
    rates = [group["lr"] for group in optimiser.param_groups]
    for epoch, examples in enumerate(epochs):
        total, batches = 0.0, _batches(examples, length, batch_size, random)
        for step, batch in enumerate(batches):
            done = max((epoch + (step + 0.5) / len(batches)) / count, (time.monotonic() - began) / 60 / minutes)
            if done >= 1:
                return
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * min(done / _WARM_UP, 1, (1 - done) / _COOL_DOWN)
            loss = network(batch)
            optimiser.zero_grad()
            (loss / _TYPICAL_BATCH).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(examples):.2f}, {time.monotonic() - began:.0f} s", flush=True)


def dropout(vectors: torch.Tensor, share: float) -> torch.Tensor:
    """Hide the same units throughout a message, which takes far fewer random numbers."""
    return vectors * (torch.rand(len(vectors), 1, vectors.shape[2]) > share) / (1 - share)


def _batches(
    examples: list[Example], length: Callable[[Example], int], size: int, random: Random
) -> list[list[Example]]:
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda it: length(it) + random.random()):
        if len(batches[-1]) * (length(example) + _MESSAGE_COST) > size:
            batches.append([])
        batches[-1].append(example)
    random.shuffle(batches)
    return batches
