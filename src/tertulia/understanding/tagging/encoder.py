"""The embedder's first six layers, fine-tuned."""

from collections.abc import Callable, Sequence

import numpy as np

from tertulia.models.encoders import EMBEDDER, END, START, Models, Tuned
from tertulia.understanding.tagging.labels import Floats, Scores
from tertulia.understanding.tagging.light import read_out
from tertulia.understanding.tagging.tokens import Token
from tertulia.understanding.tagging.weights import FOLDER

_MOST_PIECES = 5
_WINDOW = 100
"""Tokens read at once. With their pieces they fit the model's 512 positions."""


def encoder_scores(tokens: Sequence[Token], hints: list[list[int]], models: Models) -> Scores:
    encoder = models.tuned(EMBEDDER, FOLDER / "encoder.npz")
    pieces = [pieces_of(token, models.tokens) for token in tokens]
    windows = [slice(start, start + _WINDOW) for start in range(0, len(tokens), _WINDOW)]
    return read_out(encoder.arrays, np.vstack([_states(encoder, pieces[it], hints[it]) for it in windows]))


def pieces_of(token: Token, split: Callable[[str], list[int]]) -> list[int]:
    """Case reaches the network as a hint, so that "Toyota" and "TOYOTA" are the word that "toyota" is."""
    return split(token.text.lower())[:_MOST_PIECES] or [END]


def _states(encoder: Tuned, pieces: list[list[int]], hints: list[list[int]]) -> Floats:
    """Return the mean of each token's pieces."""
    sizes = np.array([len(it) for it in pieces])
    added = np.repeat(encoder.arrays["hints.weight"][hints].sum(axis=1), sizes, axis=0)
    flat = [START, *(piece for token in pieces for piece in token), END]
    states = encoder.states(flat, np.pad(added, ((1, 1), (0, 0))))[1:-1]
    sums = np.add.reduceat(states, sizes.cumsum() - sizes)
    return np.asarray(sums / sizes[:, None], np.float32)
