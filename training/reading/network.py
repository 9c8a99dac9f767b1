"""The reranker in torch, cut in two: lower layers that stay as they are, and upper ones that learn to read."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from tertulia.models.encoders import RERANKER

FROZEN_LAYERS, LAYERS, WIDTH, HEADS = 6, 12, 384, 12


class Network(nn.Module):
    """Keeps every tensor under the checkpoint's own name, so that the same converter reads both."""

    def __init__(self):
        super().__init__()
        checkpoint = load_file(hf_hub_download(RERANKER, "model.safetensors"))
        self.tensors = {name.removeprefix("roberta."): it for name, it in checkpoint.items() if it.is_floating_point()}
        # The reranker is sure of anything on the subject. Starting from a milder score spares the first steps a shock.
        self.tensors["classifier.out_proj.weight"] *= 0.4
        self.tensors["classifier.out_proj.bias"] -= 0.5
        self.tensors["edges.weight"] = torch.randn(2, WIDTH) * 0.02
        self.tensors["edges.bias"] = torch.zeros(2)
        upper = ("classifier", "edges", *(f"encoder.layer.{number}." for number in range(FROZEN_LAYERS, LAYERS)))
        self.tuned = {name: nn.Parameter(it.clone()) for name, it in self.tensors.items() if name.startswith(upper)}
        self.tensors |= self.tuned

    @torch.no_grad()
    def lower(self, tokens, mask):
        positions = self.tensors["embeddings.position_embeddings.weight"][2 : 2 + tokens.shape[1]]
        state = self.tensors["embeddings.word_embeddings.weight"][tokens] + positions
        state = self._normalise(state + self.tensors["embeddings.token_type_embeddings.weight"][0], "embeddings")
        for number in range(FROZEN_LAYERS):
            state = self._layer(state, mask, f"encoder.layer.{number}")
        return state

    def upper(self, state, mask):
        """Return a logit for each pair, and each token's scores as the start and the end of the answer."""
        for number in range(FROZEN_LAYERS, LAYERS):
            state = self._layer(state, mask, f"encoder.layer.{number}")
        pooled = torch.tanh(self._dense(state[:, 0], "classifier.dense"))
        return self._dense(pooled, "classifier.out_proj")[:, 0].float(), self._dense(state, "edges").float()

    def _layer(self, state, mask, name):
        queries, keys, values = (
            self._dense(state, f"{name}.attention.self.{part}").unflatten(2, (HEADS, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        attended = functional.scaled_dot_product_attention(queries, keys, values, mask[:, None, None])
        attended = self._dense(attended.transpose(1, 2).flatten(2), f"{name}.attention.output.dense")
        state = self._normalise(state + attended, f"{name}.attention.output")
        widened = functional.gelu(self._dense(state, f"{name}.intermediate.dense"))
        return self._normalise(state + self._dense(widened, f"{name}.output.dense"), f"{name}.output")

    def _dense(self, state, name):
        return functional.linear(state, self.tensors[f"{name}.weight"], self.tensors[f"{name}.bias"])

    def _normalise(self, state, name):
        gain, bias = (self.tensors[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(state, (WIDTH,), gain, bias, 1e-5)
