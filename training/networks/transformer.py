"""The reranker in torch. Every tensor keeps the checkpoint's own name, so that the same converter reads both."""

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch.nn import functional

from tertulia.models.encoders import RERANKER

FROZEN_LAYERS, WIDTH, HEADS = 6, 384, 12
_LAYERS = [f"encoder.layer.{number}." for number in range(12)]


def padded(rows, filler=0):
    """Return rows of unequal length as one tensor."""
    table = np.full((len(rows), max(map(len, rows))), filler)
    for line, row in zip(table, rows, strict=True):
        line[: len(row)] = row
    return torch.from_numpy(table)


class Transformer:
    """Its upper layers learn. The lower ones and the word table stay as they are."""

    def __init__(self):
        checkpoint = load_file(hf_hub_download(RERANKER, "model.safetensors"))
        self.tensors = {name.removeprefix("roberta."): it for name, it in checkpoint.items()}
        self.tuned = {}
        self.tune({name: it for name, it in self.tensors.items() if name.startswith(tuple(_LAYERS[FROZEN_LAYERS:]))})

    def tune(self, tensors):
        self.tuned |= {name: torch.nn.Parameter(torch.as_tensor(it).clone()) for name, it in tensors.items()}
        self.tensors |= self.tuned

    def arrays(self):
        """Return every layer, and whatever else has learnt."""
        names = [name for name in self.tensors if name in self.tuned or name.startswith(tuple(_LAYERS))]
        return {name: self.tensors[name].detach().numpy() for name in names}

    def states(self, texts):
        """Return each token's vector, and zeros where a text is padded."""
        tokens = padded(texts, -1)
        mask = tokens >= 0
        # Only attention sees the padding.
        real = mask.flatten().nonzero()[:, 0]
        state = self.tensors["embeddings.word_embeddings.weight"][tokens[mask]]
        state = state + self.tensors["embeddings.position_embeddings.weight"][real % mask.shape[1] + 2]
        state = self._normalise(state + self.tensors["embeddings.token_type_embeddings.weight"][0], "embeddings.")
        with torch.autocast("cpu", torch.bfloat16):
            for name in _LAYERS:
                state = self._residual(self._attend(state, mask, real, name), state, f"{name}attention.output.")
                widened = functional.gelu(self.dense(state, f"{name}intermediate.dense"))
                state = self._residual(widened, state, f"{name}output.")
        return _spread(state.float(), mask, real)

    def dense(self, state, name):
        return functional.linear(state, self.tensors[f"{name}.weight"], self.tensors[f"{name}.bias"])

    def _attend(self, state, mask, real, name):
        parts = [self.dense(state, f"{name}attention.self.{it}") for it in ("query", "key", "value")]
        spread = (_spread(it, mask, real).unflatten(2, (HEADS, -1)).transpose(1, 2) for it in parts)
        attended = functional.scaled_dot_product_attention(*spread, mask[:, None, None])
        return attended.transpose(1, 2).flatten(0, 1).flatten(1).index_select(0, real)

    def _residual(self, change, state, name):
        return self._normalise(state + self.dense(change, f"{name}dense"), name)

    def _normalise(self, state, name):
        gain, bias = (self.tensors[f"{name}LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(state, (WIDTH,), gain, bias, 1e-5)


def _spread(state, mask, real):
    return state.new_zeros(mask.numel(), WIDTH).index_copy(0, real, state).unflatten(0, mask.shape)
