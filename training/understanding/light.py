"""Fit the light network and the regressions, then calibrate: `python -m training.understanding.light`."""

import argparse

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tertulia.understanding.tagging.features import WORD_BUCKETS, meanings, word_features
from tertulia.understanding.tagging.tokens import HINTS
from tertulia.understanding.tagging.weights import FOLDER
from training.understanding import calibrate
from training.understanding.corpus import Message
from training.understanding.examples import Example, epochs
from training.understanding.fitting import dropout, fit
from training.understanding.head import Head
from training.understanding.regressions import fit_act_classifier, fit_span_classifier
from training.understanding.templates import training_messages

_WIDTH, _INPUTS, _STATES = 40, 128, 128
_BATCH_TOKENS = 1200
_RATE = 6e-3


class Light(nn.Module):
    """`tagging.light` does the same at run time."""

    def __init__(self) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.randn(WORD_BUCKETS, _WIDTH) * 0.02)
        self.mix = nn.Linear(2 * _WIDTH + meanings(["a"]).shape[1], _INPUTS)
        self.hints = nn.Embedding(HINTS, _INPUTS)
        self.lstm = nn.LSTM(_INPUTS, _STATES, batch_first=True, bidirectional=True)
        self.head = Head(2 * _STATES)
        nn.init.normal_(self.hints.weight, std=0.1)

    def forward(self, batch: list[Example]) -> Tensor:
        longest = max(len(it.tokens) for it in batch)
        keys: dict[str, int] = {}
        places = [[keys.setdefault(token.key, len(keys)) for token in it.tokens] for it in batch]
        words = torch.tensor([row + [0] * (longest - len(row)) for row in places])
        hints = torch.tensor([it.hints + [[0] * 4] * (longest - len(it.hints)) for it in batch])
        features = [word_features(key) for key in keys]
        sizes = torch.tensor([len(it) - 1 for it in features])
        own = torch.tensor([it[0] for it in features])
        pieces = torch.tensor([bucket for it in features for bucket in it[1:]])
        rows = functional.embedding(torch.cat([own, pieces]), self.table)
        letters = torch.zeros(len(keys), _WIDTH).index_add(0, torch.repeat_interleave(sizes), rows[len(keys) :])
        sources = [rows[: len(keys)], letters / sizes.sqrt()[:, None], torch.from_numpy(meanings(list(keys)))]
        # Each source is now and then hidden, as it is for a word that is new, misspelt or rare.
        seen = [
            functional.embedding(words, source) * (torch.rand(*words.shape, 1) > hidden)
            for source, hidden in zip(sources, (0.3, 0.15, 0.08), strict=True)
        ]
        inputs = dropout(self.mix(torch.cat(seen, -1)), 0.25) + self.hints(hints).sum(2)
        return self.head.loss(dropout(self.lstm(inputs)[0], 0.25), batch)

    def arrays(self) -> dict[str, np.ndarray]:
        state = self.state_dict()
        lstm = {name.removeprefix("lstm."): state.pop(name) for name in list(state) if name.startswith("lstm.")}
        for way, ending in (("forward", "l0"), ("backward", "l0_reverse")):
            state[f"{way}.weight"] = lstm[f"weight_ih_{ending}"]
            state[f"{way}.bias"] = lstm[f"bias_ih_{ending}"] + lstm[f"bias_hh_{ending}"]
        state["recurrent"] = torch.stack([lstm["weight_hh_l0"], lstm["weight_hh_l0_reverse"]])
        table = state.pop("table")
        state["table.scales"] = scales = table.abs().amax(1).clamp(min=1e-3) / 31
        halves = {name: it.half().numpy() for name, it in state.items()}
        return halves | {"table": (table / scales[:, None]).round().to(torch.int8).numpy()}


def fit_network(messages: list[Message], count: int) -> Light:
    network = Light()
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    examples = epochs(messages, count, seed=0, phrases=0.6)
    fit(network, optimiser, examples, count, lambda it: len(it.tokens), _BATCH_TOKENS)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=20)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    messages = training_messages()
    arrays = fit_network(messages, options.epochs).arrays()
    arrays |= {"messages": fit_act_classifier(messages), "spans": fit_span_classifier(messages)}
    np.savez_compressed(FOLDER / "light.npz", **arrays)
    calibrate.main()


if __name__ == "__main__":
    main()
