"""Turn a MiniLM checkpoint into an int8 ONNX graph and a word table, with no torch."""

import json
import re
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights: TypeAlias = Callable[[str], NDArray[np.float32]]
Matrix: TypeAlias = tuple[NDArray[np.int8], NDArray[np.float32]]
"""Rows of whole numbers, and the scale of each row."""

# Full-range signed weights saturate AVX2's 16-bit sums, which ruins about one text in a hundred.
_WEIGHT_RANGE = 63
_ROWS_AT_ONCE = 16_384
_LAYER = re.compile(r"encoder\.layer\.(\d+)\.")
_PRODUCTS = (
    *("attention.self.key", "attention.self.value", "attention.self.query"),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
)
"""In the order in which a layer's graph has them."""


def convert(checkpoint: Path, target: Path) -> None:
    """Write `graph.onnx`, `words.npy`, `scales.npy` and `positions.npy` in `target`.

    The graph takes one text's summed word and position vectors. It gives a classifier's logit, or else the mean of
    the last layer. The word table is four fifths of the model, so it stays outside, to be memory-mapped.
    """
    config = json.loads((checkpoint / "config.json").read_text(encoding="utf-8"))
    is_classifier = config["model_type"] == "xlm-roberta"
    weights = _open_safetensors(checkpoint / "model.safetensors")
    _write_word_table(weights, config["vocab_size"], target)
    positions = weights("embeddings.position_embeddings.weight")[2 if is_classifier else 0 :]
    np.save(target / "positions.npy", positions + weights("embeddings.token_type_embeddings.weight")[0])
    graph = _Graph(weights, lambda name: _quantise(weights(name), _WEIGHT_RANGE), config)
    onnx.save(graph.build(is_classifier), str(target / "graph.onnx"))


def save_tuned(base: Path, tensors: Mapping[str, NDArray[np.float32]], file: Path) -> None:
    """Write the first layers of `base`, fine-tuned and under the checkpoint's names, and any other arrays.

    A matrix is kept as the whole steps by which each weight has moved, which compresses well.
    """
    arrays: dict[str, Any] = dict(tensors)
    for name, original in _matrices(onnx.load(base / "graph.onnx").graph).items():
        if name in tensors:
            rows, scales = _quantise(tensors[name], _WEIGHT_RANGE)
            arrays[name], arrays[f"{name}.scales"] = rows - _rescaled(original, scales), scales
    np.savez_compressed(file, **arrays)


def tuned_graph(base: Path, file: Path) -> bytes:
    """Return a graph of the layers that `save_tuned` wrote, which gives a vector for each token."""
    graph = onnx.load(base / "graph.onnx").graph
    settings = {it.name: helper.get_attribute_value(it) for node in graph.node for it in node.attribute}
    with np.load(file) as arrays:
        config = {
            "hidden_size": graph.input[0].type.tensor_type.shape.dim[2].dim_value,
            "num_attention_heads": settings["num_heads"],
            "num_hidden_layers": len({found[1] for name in arrays if (found := _LAYER.match(name))}),
            "layer_norm_eps": settings["epsilon"],
        }
        matrices = _matrices(graph)

        def moved(name: str) -> Matrix:
            scales = arrays[f"{name}.scales"]
            return _rescaled(matrices[name], scales) + arrays[name], scales

        serialised: bytes = _Graph(arrays.__getitem__, moved, config).build_on(graph).SerializeToString()
        return serialised


def _rescaled(matrix: Matrix, scales: NDArray[np.float32]) -> NDArray[np.int8]:
    rows, own = matrix
    return np.rint(rows * (own / scales)[:, None]).clip(-_WEIGHT_RANGE, _WEIGHT_RANGE).astype(np.int8)


def _matrices(graph: onnx.GraphProto) -> dict[str, Matrix]:
    """Return the matrices of a graph's layers, under the checkpoint's names."""
    constants = {it.name: it for it in graph.initializer}
    products = [node for node in graph.node if node.op_type == "DynamicQuantizeMatMul"]
    names = (f"encoder.layer.{number}.{part}.weight" for number in count() for part in _PRODUCTS)
    arrays = ([numpy_helper.to_array(constants[name]) for name in node.input[1:3]] for node in products)
    return {name: (columns.T, scales) for name, (columns, scales) in zip(names, arrays, strict=False)}


def _open_safetensors(file: Path) -> Weights:
    with file.open("rb") as stream:
        size = int.from_bytes(stream.read(8), "little")
        header = {name.removeprefix("roberta."): entry for name, entry in json.loads(stream.read(size)).items()}

    def tensor(name: str) -> NDArray[np.float32]:
        entry = header[name]
        return np.memmap(file, "<f4", "r", offset=8 + size + entry["data_offsets"][0], shape=tuple(entry["shape"]))

    return tensor


def _quantise(rows: NDArray[np.float32], limit: int) -> Matrix:
    scales = (np.maximum(np.abs(rows).max(axis=1), 1e-12) / limit).astype(np.float32)
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


def _write_word_table(weights: Weights, size: int, target: Path) -> None:
    # Mapping the table anew for each slice keeps its 380 MB from being resident all at once.
    slices = [
        _quantise(weights("embeddings.word_embeddings.weight")[start : start + _ROWS_AT_ONCE], 127)
        for start in range(0, size, _ROWS_AT_ONCE)
    ]
    np.save(target / "words.npy", np.concatenate([rows for rows, _ in slices]))
    np.save(target / "scales.npy", np.concatenate([scales for _, scales in slices]))


class _Graph:
    """Builds the encoder node by node. Each method returns the name of its output."""

    def __init__(self, weights: Weights, matrices: Callable[[str], Matrix], config: dict[str, Any]) -> None:
        self._weights = weights
        self._matrices = matrices
        self._config = config
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def build(self, is_classifier: bool) -> onnx.ModelProto:
        layers = self._config["num_hidden_layers"]
        state = self._normalise("input", "embeddings.LayerNorm")
        for number in range(layers):
            state = self._layer(state, f"encoder.layer.{number}", is_classifier and number == layers - 1)
        output = self._classify(state) if is_classifier else self._add("ReduceMean", state, axes=[1], keepdims=0)
        return self._model(output)

    def build_on(self, base: onnx.GraphProto) -> onnx.ModelProto:
        """Keep the normalisation that `base` begins with."""
        self._nodes = [base.node[0]]
        self._constants = [constant for constant in base.initializer if constant.name in base.node[0].input]
        state: str = base.node[0].output[0]
        for number in range(self._config["num_hidden_layers"]):
            state = self._layer(state, f"encoder.layer.{number}", first_token_only=False)
        return self._model(state)

    def _model(self, output: str) -> onnx.ModelProto:
        graph = helper.make_graph(
            self._nodes,
            "encoder",
            [helper.make_tensor_value_info("input", TensorProto.FLOAT, [1, "tokens", self._config["hidden_size"]])],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def _layer(self, state: str, name: str, first_token_only: bool) -> str:
        keys, values = (self._dense(state, f"{name}.attention.self.{part}") for part in ("key", "value"))
        if first_token_only:
            state = self._add("Gather", state, self._constant(np.array([0])), axis=1)
        queries = self._dense(state, f"{name}.attention.self.query")
        heads = self._config["num_attention_heads"]
        attended = self._add("MultiHeadAttention", queries, keys, values, domain="com.microsoft", num_heads=heads)
        state = self._residual(attended, state, f"{name}.attention.output")
        widened = self._add("Gelu", self._dense(state, f"{name}.intermediate.dense"), domain="com.microsoft")
        return self._residual(widened, state, f"{name}.output")

    def _residual(self, change: str, state: str, name: str) -> str:
        return self._normalise(self._add("Add", self._dense(change, f"{name}.dense"), state), f"{name}.LayerNorm")

    def _classify(self, state: str) -> str:
        hidden = self._add("Tanh", self._exact_dense(state, "classifier.dense"))
        return self._exact_dense(hidden, "classifier.out_proj")

    def _dense(self, state: str, name: str) -> str:
        rows, scales = self._matrices(f"{name}.weight")
        inputs = (self._constant(rows.T), self._constant(scales), "", self._constant(self._weights(f"{name}.bias")))
        return self._add("DynamicQuantizeMatMul", state, *inputs, domain="com.microsoft")

    def _exact_dense(self, state: str, name: str) -> str:
        product = self._add("MatMul", state, self._constant(self._weights(f"{name}.weight").T))
        return self._add("Add", product, self._constant(self._weights(f"{name}.bias")))

    def _normalise(self, state: str, name: str) -> str:
        gain, bias = (self._constant(self._weights(f"{name}.{part}")) for part in ("weight", "bias"))
        return self._add("LayerNormalization", state, gain, bias, epsilon=self._config["layer_norm_eps"])

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def _add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name
