"""Fine-tune the reranker's upper layers on the pairs that `pairs.py` writes.

python -m training.reading.train PAIRS.jsonl WEIGHTS.npz [--check HELD_OUT.jsonl]
"""

import argparse
import json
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
from torch.nn.utils.rnn import pad_sequence

from tertulia.models.encoders import RERANKER
from tertulia.models.encoders.download import TOKENISER_FILE
from tertulia.models.encoders.pairs import Pair, Text
from training.reading.network import Network

BATCH, WARM_UP = 16, 40
SPAN_WORTH = 0.5


@dataclass
class Example:
    row: dict
    pair: Pair
    edges: tuple[int, int] | None
    """The answer's first and last token: both 0 if there is no answer, and None if it has no place."""
    state: torch.Tensor | None = None


def read_examples(file):
    tokeniser = sentencepiece.SentencePieceProcessor(model_file=hf_hub_download(RERANKER, TOKENISER_FILE))
    tokenise = cache(lambda text: [piece + 1 if piece else 3 for piece in tokeniser.encode(text)])
    examples = []
    for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        pair = Pair(row["question"], Text(row["context"], row["body"]), tokenise)
        edges = None if row["answers"] else (0, 0)
        if row["span"]:
            inside = [
                at for at, (start, end) in enumerate(pair.words) if start < row["span"][1] and row["span"][0] < end
            ]
            if not inside:
                continue
            edges = pair.firsts[inside[0]], pair.lasts[inside[-1]]
        examples.append(Example(row, pair, edges))
    return examples


def batches(examples, chance):
    """Group examples of about the same length, so that little is spent on padding."""
    ordered = sorted(examples, key=lambda it: len(it.pair.tokens) + 8 * chance.random())
    grouped = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    chance.shuffle(grouped)
    return grouped


def run(network, batch):
    """The frozen layers run once for each example."""
    mask = pad_sequence([torch.ones(len(it.pair.tokens), dtype=torch.bool) for it in batch], batch_first=True)
    with torch.autocast("cpu", torch.bfloat16):
        if any(it.state is None for it in batch):
            tokens = pad_sequence([torch.tensor(it.pair.tokens) for it in batch], batch_first=True)
            for example, state in zip(batch, network.lower(tokens, mask), strict=True):
                example.state = state[: len(example.pair.tokens)].bfloat16().clone()
        return network.upper(pad_sequence([it.state for it in batch], batch_first=True), mask)


def loss_of(batch, logits, edges):
    answers = torch.tensor([0.97 if it.row["answers"] else 0.02 for it in batch])
    loss = functional.binary_cross_entropy_with_logits(logits, answers, reduction="sum")
    for example, scores in zip(batch, edges, strict=True):
        if example.edges is not None:
            for side, places in enumerate(([0, *example.pair.firsts], [0, *example.pair.lasts])):
                surprise = scores[places, side].logsumexp(0) - scores[example.edges[side], side]
                loss = loss + SPAN_WORTH / 2 * surprise
    return loss / BATCH


@torch.no_grad()
def check(network, examples):
    """Print, for each kind of pair, how well the reader tells answers from the rest and how often it finds them."""
    scored, found = defaultdict(list), defaultdict(list)
    for batch in batches(examples, random.Random(0)):
        for example, logit, edges in zip(batch, *run(network, batch), strict=True):
            verdict, row = example.pair.verdict(float(logit), edges.numpy()), example.row
            scored[row["source"], row["kind"]].append((verdict.logit, verdict.answer_odds))
            if row["span"]:
                found[row["source"]].append(verdict.answer[0] < row["span"][1] and row["span"][0] < verdict.answer[1])
    for (source, kind), others in sorted(scored.items()):
        right = scored[source, "answer"]
        if kind == "answer":
            print(f"{source}: {len(right)} answers, {np.mean(found[source]):.2f} of them located")
        else:
            labels, scores = [1] * len(right) + [0] * len(others), np.array(right + others)
            areas = [round(roc_auc_score(labels, column), 3) for column in scores.T]
            print(f"{source}: AUROC against {len(others)} of kind {kind}, by logit and by span: {areas}", flush=True)


def learn(network, steps, options):
    """The rate falls to nothing as the steps or the minutes run out, whichever do first."""
    optimiser = torch.optim.AdamW(network.tuned.values(), weight_decay=0.01, fused=True)
    began, losses = time.monotonic(), []
    for step, batch in enumerate(steps, 1):
        progress = max((step - 1) / len(steps), (time.monotonic() - began) / 60 / options.minutes)
        if progress >= 1:
            break
        optimiser.param_groups[0]["lr"] = options.rate * min(step / WARM_UP, 1) * (1 - progress)
        loss = loss_of(batch, *run(network, batch))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.tuned.values(), 2)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 100 == 0:
            print(f"step {step} of {len(steps)}: loss {np.mean(losses[-100:]):.3f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--check", type=Path, help="pairs to score before and after")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--rate", type=float, default=1e-4)
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()
    torch.manual_seed(0)
    network, examples, chance = Network(), read_examples(options.pairs), random.Random(0)
    held_out = read_examples(options.check) if options.check else []
    for name, tensor in np.load(options.start).items() if options.start else []:
        network.tuned[name].data = torch.from_numpy(tensor)
    check(network, held_out)
    learn(network, [batch for _ in range(options.epochs) for batch in batches(examples, chance)], options)
    np.savez(options.weights, **{name: it.detach().numpy() for name, it in network.tuned.items()})
    check(network, held_out)


if __name__ == "__main__":
    main()
