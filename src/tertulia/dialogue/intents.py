"""What kind of thing a message is, judged from its words alone.

Two logistic regressions are trained on the phrases in `data/intents/` by `scripts/train_intents.py`: one on letters
and words, and one that also reads the embedder's vector.
"""

import hashlib
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import cast

import numpy as np

from tertulia.core.reply import IntentType
from tertulia.models.encoders import Vectors
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.words import words

BUCKETS = 2**14

_DATA = files("tertulia") / "dialogue" / "data"


@dataclass(frozen=True, slots=True)
class Guess:
    """The chance of each act. An act is an intent and a finer name, such as `chitchat.greeting`."""

    acts: Mapping[str, float]

    def chance(self, intent: IntentType) -> float:
        return sum(chance for act, chance in self.acts.items() if intent_of(act) == intent)

    @property
    def intent(self) -> IntentType:
        return max({intent_of(act): None for act in self.acts}, key=self.chance)

    @property
    def act(self) -> str:
        """The likeliest act of the likeliest intent."""
        intent = self.intent
        return max((act for act in self.acts if intent_of(act) == intent), key=self.acts.__getitem__)

    def favouring(self, intent: IntentType, odds: float) -> "Guess":
        """Return the guess with `intent` made `odds` times likelier."""
        weighted = {act: chance * (odds if intent_of(act) == intent else 1) for act, chance in self.acts.items()}
        return Guess({act: weight / sum(weighted.values()) for act, weight in weighted.items()})


def intent_of(act: str) -> IntentType:
    return cast(IntentType, act.partition(".")[0])


def plain(message: str) -> str:
    """Drop case, accents and punctuation, which say more of how someone types than of what they mean."""
    return " ".join(words(expand_chat(message)))


def features(text: str) -> Vectors:
    """Return the hashed letter runs, words and word pairs of `plain` text, as a unit vector."""
    padded, sequence = f" {text} ", ["^", *text.split(), "$"]
    grams = {padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1)}
    grams |= {f"w:{word}" for word in sequence} | {f"p:{first} {second}" for first, second in pairwise(sequence)}
    vector = np.zeros(BUCKETS, np.float32)
    vector[[zlib.crc32(gram.encode()) % BUCKETS for gram in grams]] = 1
    return vector / np.float32(np.linalg.norm(vector))


def classify(message: str, vector: Vectors | None) -> Guess:
    """Judge a message. `vector` is the embedder's for `plain(message)`, if there are models."""
    weights = _weights()
    model, signs = "words", features(plain(message))
    if vector is not None:
        model, signs = "both", np.concatenate([signs, vector])
    present = np.flatnonzero(signs)
    logits = np.einsum("i,ij->j", signs[present], weights[model][present].astype(np.float32)) + weights[f"{model}_bias"]
    chances = np.exp(logits - logits.max())
    return Guess(dict(zip(weights["acts"].tolist(), (chances / chances.sum()).tolist(), strict=True)))


def training_phrases() -> dict[str, list[str]]:
    """Return the phrases of each act."""
    found = {file.name.removesuffix(".txt"): file.read_text("utf-8") for file in (_DATA / "intents").iterdir()}
    return {act: [line for line in found[act].splitlines() if line and line[0] != "#"] for act in sorted(found)}


def phrases_digest() -> str:
    return hashlib.sha256(repr(training_phrases()).encode()).hexdigest()


def trained_digest() -> str:
    """Return the digest of the phrases that the shipped weights were trained on."""
    return str(_weights()["digest"])


@cache
def _weights() -> dict[str, Vectors]:
    with (_DATA / "intents.npz").open("rb") as file, np.load(file) as arrays:
        return dict(arrays)
