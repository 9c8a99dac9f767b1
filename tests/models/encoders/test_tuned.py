"""Fine-tuned layers, made by hand so that their output is known."""

import numpy as np
import pytest

from tertulia.models.encoders import EMBEDDER, END, RERANKER, START
from tertulia.models.encoders.download import model_folder

WIDTH, WIDENED = 384, 1536
SHAPES = {
    **dict.fromkeys(["attention.self.query", "attention.self.key", "attention.self.value"], (WIDTH, WIDTH)),
    "attention.output.dense": (WIDTH, WIDTH),
    "intermediate.dense": (WIDENED, WIDTH),
    "output.dense": (WIDTH, WIDENED),
}


def layer(number, shift=0.0):
    """A layer that normalises its input and adds `shift`, by way of a matrix."""
    tensors = {}
    for name, shape in SHAPES.items():
        tensors |= {f"{name}.weight": np.zeros(shape), f"{name}.bias": np.zeros(shape[0])}
    for name in ("attention.output.LayerNorm", "output.LayerNorm"):
        tensors |= {f"{name}.weight": np.ones(WIDTH), f"{name}.bias": np.zeros(WIDTH)}
    tensors["intermediate.dense.bias"][0] = 10
    tensors["output.dense.weight"][:, 0] = shift / 10
    return {f"encoder.layer.{number}.{name}": it.astype(np.float32) for name, it in tensors.items()}


@pytest.fixture
def tune(models, tmp_path):
    from tertulia.models.encoders.convert import save_tuned

    def load(model, name, tensors):
        save_tuned(model_folder(model), tensors, tmp_path / f"{name}.npz")
        return models.tuned(model, tmp_path / f"{name}.npz")

    return load


@pytest.mark.parametrize("model", [EMBEDDER, RERANKER])
def test_a_tuned_layer_runs_with_its_own_weights(models, tune, model):
    tokens = [START, *models.tokens("hola"), END]
    shift = np.sin(np.arange(WIDTH))
    expected = tune(model, "plain", layer(0)).states(tokens) + shift
    expected = (expected - expected.mean(axis=1, keepdims=True)) / expected.std(axis=1, keepdims=True)
    assert tune(model, "shifted", layer(0) | layer(1, shift)).states(tokens) == pytest.approx(expected, abs=0.01)


def test_other_arrays_come_back_and_added_vectors_reach_their_token_alone(tune):
    tuned = tune(EMBEDDER, "headed", layer(0) | {"head.weight": np.eye(2, dtype=np.float32)})
    assert {name: it.tolist() for name, it in tuned.arrays.items()} == {"head.weight": [[1, 0], [0, 1]]}
    added = np.zeros((2, WIDTH), np.float32)
    added[1, 0] = 1
    changed = (tuned.states([START, END], added) != tuned.states([START, END])).any(axis=1)
    assert changed.tolist() == [False, True]
