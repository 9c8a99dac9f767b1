"""Fine-tune the embedder's first layers, then calibrate: `python -m training.understanding.encoder CHECKPOINT`."""

import argparse
import math
from functools import cache
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from tertulia.models.encoders import EMBEDDER, END, START, load_models
from tertulia.models.encoders.convert import save_tuned
from tertulia.models.encoders.download import model_folder
from tertulia.understanding.tagging.encoder import pieces_of
from tertulia.understanding.tagging.tokens import HINTS
from tertulia.understanding.tagging.weights import FOLDER
from training.understanding import calibrate
from training.understanding.examples import Example, epochs
from training.understanding.fitting import dropout, fit
from training.understanding.head import Head
from training.understanding.templates import training_messages

_LAYERS, _WIDTH, _HEADS, _EPSILON = 6, 384, 12, 1e-12
_BATCH_PIECES = 900
_HIDDEN_WORDS = 0.04
_NAMES = {
    "self_attn.out_proj": "attention.output.dense",
    "norm1": "attention.output.LayerNorm",
    "linear1": "intermediate.dense",
    "linear2": "output.dense",
    "norm2": "output.LayerNorm",
}
"""What the hub's checkpoint calls the parts of torch's layer, but for the three that torch keeps as one."""
_PROJECTIONS = ("query", "key", "value")


class Encoder(nn.Module):
    """`tagging.encoder` does the same at run time."""

    def __init__(self) -> None:
        super().__init__()
        self._base = load_file(hf_hub_download(EMBEDDER, "model.safetensors"))
        self._split = cache(load_models().tokens)
        self.layers = nn.ModuleList(self._layer(f"encoder.layer.{number}") for number in range(_LAYERS))
        self.hints = nn.Embedding(HINTS, _WIDTH)
        self.head = Head(_WIDTH)
        nn.init.zeros_(self.hints.weight)

    def _layer(self, name: str) -> nn.Module:
        layer = nn.TransformerEncoderLayer(_WIDTH, _HEADS, 4 * _WIDTH, 0, "gelu", _EPSILON, batch_first=True)
        state = {}
        for part in ("weight", "bias"):
            state |= {f"{ours}.{part}": self._base[f"{name}.{theirs}.{part}"] for ours, theirs in _NAMES.items()}
            projections = [self._base[f"{name}.attention.self.{it}.{part}"] for it in _PROJECTIONS]
            state[f"self_attn.in_proj_{part}"] = torch.cat(projections)
        layer.load_state_dict(state)
        return layer

    def length(self, example: Example) -> int:
        return sum(len(pieces_of(token, self._split)) for token in example.tokens)

    def forward(self, batch: list[Example]) -> Tensor:
        longest, most_tokens = max(map(self.length, batch)) + 2, max(len(it.tokens) for it in batch)
        pieces, owners = [], []
        for example in batch:
            owned = [(it, at) for at, token in enumerate(example.tokens) for it in pieces_of(token, self._split)]
            pieces.append([START, *(it for it, _ in owned), END, *[-1] * (longest - len(owned) - 2)])
            owners.append([-1, *(at for _, at in owned), *[-1] * (longest - len(owned) - 1)])
        ids = torch.tensor(pieces)
        owns = (torch.tensor(owners)[:, None] == torch.arange(most_tokens)[:, None]).float()
        hints = torch.tensor([it.hints + [[0] * 4] * (most_tokens - len(it.hints)) for it in batch])
        is_hidden = torch.rand(len(batch), most_tokens, 1) < _HIDDEN_WORDS * (most_tokens > 5)
        words = self._base["embeddings.word_embeddings.weight"][ids] * (1 - owns.mT @ is_hidden.float())
        states = dropout(self._embed(words + owns.mT @ self.hints(hints).sum(2)), 0.1)
        # On texts so short, torch's fused attention takes a third of the whole step.
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()), sdpa_kernel(SDPBackend.MATH):
            for layer in self.layers:
                states = layer(states, src_key_padding_mask=ids < 0)
        means = owns @ states.float() / owns.sum(2, keepdim=True).clamp(min=1)
        return self.head.loss(dropout(means, 0.1), batch)

    def _embed(self, words: Tensor) -> Tensor:
        positions = self._base["embeddings.position_embeddings.weight"][: words.shape[1]]
        summed = words + positions + self._base["embeddings.token_type_embeddings.weight"][0]
        gain, bias = (self._base[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(summed, (_WIDTH,), gain, bias, _EPSILON)

    def tensors(self) -> dict[str, Tensor]:
        tensors = {name: it for name, it in self.state_dict().items() if not name.startswith("layers.")}
        for number, layer in enumerate(self.layers):
            name, state = f"encoder.layer.{number}", layer.state_dict()
            for part in ("weight", "bias"):
                tensors |= {f"{name}.{theirs}.{part}": state[f"{ours}.{part}"] for ours, theirs in _NAMES.items()}
                projections = zip(_PROJECTIONS, state[f"self_attn.in_proj_{part}"].chunk(3), strict=True)
                tensors |= {f"{name}.attention.self.{it}.{part}": tensor for it, tensor in projections}
        return tensors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "checkpoint", type=Path, help="where to keep the unrounded weights; if it exists, go on from it"
    )
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument(
        "--minutes", type=float, default=math.inf, help="end the schedule sooner if it would take longer"
    )
    parser.add_argument("--rate", type=float, default=3e-4)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    network = Encoder()
    if options.checkpoint.exists():
        network.load_state_dict(torch.load(options.checkpoint))
    groups = [
        {"params": network.layers.parameters()},
        {"params": network.hints.parameters(), "lr": options.rate * 2},
        {"params": network.head.parameters(), "lr": options.rate * 8},
    ]
    optimiser = torch.optim.AdamW(groups, options.rate, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    examples = epochs(training_messages(), options.epochs, options.seed, phrases=0.35)
    fit(network, optimiser, examples, options.epochs, network.length, _BATCH_PIECES, options.minutes)
    torch.save(network.state_dict(), options.checkpoint)
    tensors = {name: it.numpy() for name, it in network.tensors().items()}
    save_tuned(model_folder(EMBEDDER), tensors, FOLDER / "encoder.npz")
    calibrate.main()


if __name__ == "__main__":
    main()
