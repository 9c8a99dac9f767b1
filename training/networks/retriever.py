"""Learn the retriever's word vectors: `python -m training.networks.retriever CACHE`.

A shelf is some texts, and queries that each name its `right` ones. A query may also name the texts that are `near`
enough, or the only ones that it chooses `among`.
"""

import random
import sys
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import numpy as np
import torch
import wordfreq
from torch.nn import functional

from tertulia.models.encoders import load_models
from tertulia.models.retriever import DIMENSIONS, FILE, LEVELS, arbitrary, clues_of, encode, hashed, key_of, weight_of
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.words import word_key
from training.networks.examples import read_lines

EPOCHS, RATE, QUERIES_A_STEP = 7, 0.12, 256
SHARPNESS, HIDDEN_WORDS, ARBITRARY_SHARE = 12, 0.2, 0.7
UNRELATED = 0.2
"""The cosine that a right text learns to pass, and that all others learn to stay under."""
COMMON_WORDS, EXCERPT_WORDS = 60_000, 12
_STEP = 0.335
"""Of rounding, in standard deviations: the best one for 16 levels."""


class Table:
    """Each word starts as itself and, if it is a common one, as what the embedder makes of it."""

    def __init__(self, shelves):
        common = [it for it in wordfreq.top_n_list("es", COMMON_WORDS, "large") if it.isalpha()]
        spellings = {key_of(word_key(it)): it for it in reversed(common)}
        met = Counter(key for shelf in shelves for key in {key_of(it) for it in _clues_in(shelf)})
        learnt = [key for key, shelves in met.items() if shelves > 1 and key not in spellings]
        self.rows = {key: row for row, key in enumerate([*spellings, *learnt])}
        self.shipped = len(self.rows)
        self.rows |= {key: row for row, key in enumerate(sorted(met.keys() - self.rows.keys()), self.shipped)}
        vectors = np.array([arbitrary(it) for it in self.rows])
        vectors[: len(spellings)] = ARBITRARY_SHARE * vectors[: len(spellings)] + meanings(list(spellings.values()))
        self.vectors = torch.tensor(vectors, requires_grad=True)
        self._bag = cache(self._bag_of)

    def _bag_of(self, text):
        clues = [it for it in clues_of(expand_chat(text)) if key_of(it) in self.rows]
        return np.array([self.rows[key_of(it)] for it in clues], int), np.array([*map(weight_of, clues)], np.float32)

    def encode(self, texts):
        rows, weights = zip(*map(self._bag, texts), strict=True)
        starts = torch.tensor(np.cumsum([0, *map(len, rows[:-1])]))
        rows, weights = torch.from_numpy(np.concatenate(rows)), torch.from_numpy(np.concatenate(weights))
        weights = weights * (torch.rand(len(weights)) > HIDDEN_WORDS)
        sums = functional.embedding_bag(rows, self.vectors, starts, mode="sum", per_sample_weights=weights, sparse=True)
        return functional.normalize(sums, eps=0.1)

    def save(self):
        keys = sorted(list(self.rows)[: self.shipped], key=hashed)
        vectors = self.vectors.detach().numpy()[[self.rows[it] for it in keys]]
        scales = _STEP * vectors.std(axis=1)
        levels = np.rint(vectors / scales[:, None] + (LEVELS - 1) / 2).clip(0, LEVELS - 1).astype(np.uint8)
        first, second = np.hsplit(levels, 2)
        hashes = np.array([hashed(it) for it in keys], np.uint32)
        np.savez(FILE, hashes=hashes, levels=first * LEVELS + second, scales=scales)


def _clues_in(shelf):
    texts = [*shelf["texts"], *(expand_chat(it["text"]) for it in shelf["queries"])]
    return {clue for text in texts for clue in clues_of(text)}


def meanings(spellings):
    """Return the main components of the embedder's vector for each word, made more alike in size."""
    vectors = np.array(load_models().embed_each(spellings))
    vectors -= vectors.mean(axis=0)
    variances, components = np.linalg.eigh(vectors.T @ vectors)
    reduced = vectors @ components[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** 0.25
    mixed = reduced @ np.linalg.qr(np.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS)))[0]
    return mixed / np.linalg.norm(mixed, axis=1, keepdims=True)


def steps_of(shelf, chance):
    """Yield its texts with some of its queries at a time. A passage also learns what is cut out of it."""
    queries = chance.sample(shelf["queries"], len(shelf["queries"]))
    for start in range(0, len(queries), QUERIES_A_STEP):
        yield shelf["texts"], queries[start : start + QUERIES_A_STEP]
    if shelf["source"] not in ("needs", "lore"):
        rests, excerpts = [], []
        for place, said in enumerate(it.split() for it in shelf["texts"]):
            start = chance.randrange(max(len(said) - EXCERPT_WORDS, 1))
            rests.append(" ".join([*said[:start], *said[start + EXCERPT_WORDS :]]))
            excerpts.append({"text": " ".join(said[start : start + EXCERPT_WORDS]), "right": [place]})
        yield rests, excerpts


def _marks(queries, name, count):
    """Return which texts each query names so, and a last column for none of them."""
    marks = np.zeros((len(queries), count + 1), bool)
    for row, query in zip(marks, queries, strict=True):
        row[query.get(name) or -1] = True
    return marks


def loss_of(table, texts, queries):
    right, near, among = (_marks(queries, name, len(texts)) for name in ("right", "near", "among"))
    among |= among[:, -1:]
    near[near[:, -1]] = right[near[:, -1]]
    cosines = table.encode([it["text"] for it in queries]) @ table.encode(texts).T
    logits = SHARPNESS * functional.pad(cosines, (0, 1), value=UNRELATED)
    of_all, of_right, of_near = torch.where(torch.from_numpy(np.stack([among, right, near])), logits, -1e4).logsumexp(2)
    return (of_all - (2 * of_right + of_near) / 3).sum()


def report(shelves, encode_text):
    """Print how often a right text comes first, and among the first five."""
    ranks = defaultdict(list)
    for shelf in shelves:
        held = np.array([encode_text(it) for it in shelf["texts"]])
        for query in (it for it in shelf["queries"] if it["right"] and "among" not in it):
            cosines = held @ encode_text(expand_chat(query["text"]))
            ranks[shelf["source"]].append((cosines >= cosines[query["right"]].max()).sum())
    for source, found in sorted(ranks.items()):
        first, among_five = (np.mean(np.array(found) <= most) for most in (1, 5))
        print(f"{source}: {first:.3f} of {len(found)} first, {among_five:.3f} among five")


def main():
    torch.manual_seed(0)
    shelves, chance = read_lines(Path(sys.argv[1], "shelves.jsonl")), random.Random(0)
    learnt, unseen = ([it for it in shelves if it["share"] == share] for share in ("reader", "judge"))
    table = Table(learnt)
    optimiser = torch.optim.Adagrad([table.vectors], RATE, initial_accumulator_value=0.1)
    for _ in range(EPOCHS):
        steps = [step for shelf in learnt for step in steps_of(shelf, chance)]
        for texts, queries in chance.sample(steps, len(steps)):
            optimiser.zero_grad()
            loss_of(table, texts, queries).backward()
            optimiser.step()
    table.save()
    report(unseen, encode)


if __name__ == "__main__":
    main()
