"""Fine-tune the reranker into the reader: `python -m training.networks.reader CACHE`."""

import argparse
import random
import time
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import sentencepiece
import torch
from huggingface_hub import hf_hub_download
from sklearn.metrics import roc_auc_score
from torch.nn import functional

from tertulia.models.encoders import RERANKER
from tertulia.models.encoders.convert import save_tuned
from tertulia.models.encoders.download import TOKENISER_FILE, model_folder
from tertulia.models.encoders.models import READER_FILE
from tertulia.models.encoders.pairs import JUDGEMENTS, Pair, Text
from training.networks.examples import read_lines
from training.networks.transformer import WIDTH, Transformer, padded

GROUPS_A_STEP, ROWS_OF_A_GROUP, STEPS_SORTED = 12, 3, 40
WARM_UP, CHECKED = 0.04, 2000
SPAN_WORTH, CHOICE_WORTH = 0.25, 1.0
WORTH = {"answers": 1.0, "is_the_page": 0.3, "bears_out": 1.5}
REPEATS = {"squad": 3, "news": 1.3, "tech": 0.8, "home": 0.6, "sheets": 0.7, "twins": 3, "inferes": 3}
"""How many times an epoch holds each group of a source, if not once."""
UNKNOWN = -1


@dataclass
class Example:
    tokens: np.ndarray
    labels: list[int]
    """For each of `JUDGEMENTS`."""
    places: np.ndarray
    """For each token: 1 if an answer may start there, plus 2 if one may end there."""
    edges: tuple[int, int]
    """The answer's first and last token, or both 0 if there is none."""


@cache
def tokenise(text):
    return [piece + 1 if piece else 3 for piece in _tokeniser().encode(text)]


@cache
def _tokeniser():
    return sentencepiece.SentencePieceProcessor(model_file=hf_hub_download(RERANKER, TOKENISER_FILE))


def example_of(row):
    pair = Pair(row["question"], Text(row["context"], row["body"]), tokenise)
    edges = (0, 0) if row["labels"].get("answers") is False else (UNKNOWN, UNKNOWN)
    first, last = row.get("span", (0, 0))
    if inside := [at for at, (start, end) in enumerate(pair.words) if start < last and first < end]:
        edges = pair.firsts[inside[0]], pair.lasts[inside[-1]]
    places = np.zeros(len(pair.tokens), np.int8)
    places[[0, *pair.firsts]] += 1
    places[[0, *pair.lasts]] += 2
    labels = [int(row["labels"].get(it, UNKNOWN)) for it in JUDGEMENTS]
    return Example(np.array(pair.tokens, np.int32), labels, places, edges)


def prepared(group):
    return group | {"rows": [example_of(row) for row in group["rows"]]}


def new_reader():
    network = Transformer()
    network.tune({name: it for name, it in network.tensors.items() if name.startswith("classifier.dense")})
    # The reranker is sure of anything on the subject. Starting from a milder score spares the first steps a shock.
    network.tune({
        "judgements.weight": network.tensors["classifier.out_proj.weight"].repeat(len(JUDGEMENTS), 1) * 0.4,
        "judgements.bias": torch.full([len(JUDGEMENTS)], -0.5),
        "edges.weight": torch.randn(2, WIDTH) * 0.02,
        "edges.bias": torch.zeros(2),
    })  # fmt: skip
    return network


def run(network, examples):
    """Return each example's judgements, and each token's scores as the start and the end of the answer."""
    states = network.states([it.tokens for it in examples])
    logits = network.dense(torch.tanh(network.dense(states[:, 0], "classifier.dense")), "judgements")
    places = padded([it.places for it in examples])
    is_allowed = torch.stack([places & 1, places & 2], 2).bool()
    return logits, network.dense(states, "edges").masked_fill(~is_allowed, -1e4)


def batches(groups, chance):
    """Yield steps for ever. A group always gives its first row, which is its right one if it has any."""
    weights = [REPEATS.get(it["source"], 1) for it in groups]
    while True:
        chosen = [it for it, times in zip(groups, weights, strict=True) for _ in range(int(times + chance.random()))]
        chance.shuffle(chosen)
        for start in range(0, len(chosen), GROUPS_A_STEP * STEPS_SORTED):
            drawn = [_drawn(it["rows"], chance) for it in chosen[start : start + GROUPS_A_STEP * STEPS_SORTED]]
            drawn.sort(key=lambda group: max(len(it.tokens) for it in group))
            steps = [drawn[at : at + GROUPS_A_STEP] for at in range(0, len(drawn), GROUPS_A_STEP)]
            yield from chance.sample(steps, len(steps))


def _drawn(rows, chance):
    first, *rest = rows
    return [example_of(it) for it in (first, *chance.sample(rest, min(len(rest), ROWS_OF_A_GROUP - 1)))]


def loss_of(network, batch):
    """Each row is judged by itself, and also against the others of its group."""
    examples = [it for group in batch for it in group]
    logits, edges = run(network, examples)
    labels = torch.tensor([it.labels for it in examples])
    alone = functional.binary_cross_entropy_with_logits(logits, labels * 0.96 + 0.02, reduction="none")
    starts = np.cumsum([0, *map(len, batch)])
    rows = padded([range(start, start + len(group)) for start, group in zip(starts, batch, strict=False)], UNKNOWN)
    grouped = labels[rows].masked_fill((rows == UNKNOWN)[..., None], UNKNOWN)
    known, right = (logits[rows].masked_fill(grouped < least, -1e4).logsumexp(1) for least in (0, 1))
    among = (known - right) * (grouped == 1).any(1)
    worth = torch.tensor([WORTH[it] for it in JUDGEMENTS])
    judged = ((alone * (labels != UNKNOWN)).sum(0) + CHOICE_WORTH * among.sum(0)) @ worth
    wanted = torch.tensor([it.edges for it in examples])
    located = functional.cross_entropy(edges, wanted, ignore_index=UNKNOWN, reduction="sum")
    return (judged + SPAN_WORTH * located) / GROUPS_A_STEP


@torch.no_grad()
def logits_of(network, examples):
    return torch.cat([run(network, examples[at : at + 32])[0] for at in range(0, len(examples), 32)]).numpy()


def report(groups, logits):
    """Print how often a group's right row wins, and how well its score tells it from the best of a group with none."""
    found, remaining = defaultdict(list), iter(logits)
    for group in groups:
        scores = np.array([next(remaining) for _ in group["rows"]])
        labels = np.array([it.labels for it in group["rows"]])
        for column, name in enumerate(JUDGEMENTS):
            is_known = labels[:, column] != UNKNOWN
            if is_known.any() and group["kind"] != "elsewhere":
                own, truth = scores[is_known, column], labels[is_known, column]
                found[name, group["source"]].append((truth.max(), truth[own.argmax()], own.max()))
    for (name, source), rows in sorted(found.items()):
        has_one, is_right, best = np.array(rows).T
        area = roc_auc_score(is_right, best) if 0 < is_right.mean() < 1 else np.nan
        print(f"{name}, {source}: {is_right.sum() / has_one.sum():.3f} of {has_one.sum():.0f} first, AUROC {area:.3f}")


def learn(network, steps, rate, minutes):
    """The rate falls to nothing as the minutes run out."""
    optimiser = torch.optim.AdamW(network.tuned.values(), betas=(0.9, 0.98), weight_decay=0, fused=True)
    began, losses = time.monotonic(), []
    while (progress := (time.monotonic() - began) / 60 / minutes) < 1:
        optimiser.param_groups[0]["lr"] = rate * min(progress / WARM_UP, 1) * (1 - progress)
        loss = loss_of(network, next(steps))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.tuned.values(), 2)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if len(losses) % 100 == 0:
            print(f"step {len(losses)}, {progress:.0%}: loss {np.mean(losses[-100:]):.3f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="what `examples` wrote; a `reader.npz` there is gone on from")
    parser.add_argument("--rate", type=float, default=1e-4)
    parser.add_argument("--minutes", type=float, default=60)
    options = parser.parse_args()
    torch.manual_seed(0)
    network, checkpoint = new_reader(), options.cache / "reader.npz"
    if checkpoint.exists():
        network.tune({name: it for name, it in np.load(checkpoint).items() if name in network.tuned})
    groups, chance = read_lines(options.cache / "groups.jsonl"), random.Random()
    learnt, unseen = ([it for it in groups if it["share"] == share] for share in ("reader", "judge"))
    learn(network, batches(learnt, chance), options.rate, options.minutes)
    np.savez(checkpoint, **network.arrays())
    save_tuned(model_folder(RERANKER), network.arrays(), READER_FILE)
    checked = [prepared(it) for it in random.Random(0).sample(unseen, CHECKED)]
    report(checked, logits_of(network, [it for group in checked for it in group["rows"]]))


if __name__ == "__main__":
    main()
