"""What a turn's own words show of its attitude towards the addressee: a linear model over them.

`training/manuscripts/` fits the weights. If the embedder is installed, a turn's vector is evidence too.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

import numpy as np

from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.presence import Array
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.text.tokens import Turn
from tertulia.models.encoders import Vectors, installed_models
from tertulia.spanish.words import stem, word_key

_EMBEDDED = 250
_READ = 120
"""The characters that are embedded, and the words of each stretch of speech that are features."""
_NEGATED = 3


@dataclass(frozen=True, slots=True)
class ToneWeights:
    rows: dict[str, int]
    features: Array
    vector: Array
    bias: Array
    in_context: Array
    """Those of `speech.mood`."""


def accompanying(turn: Turn, story: Story) -> Iterator[Clause]:
    """Yield the clauses that tell how a turn is said: the first sentence of each tag, and the lead-in."""
    for tag in turn.tags:
        yield from (c for c in story.clauses[tag][:4] if c.sentence.start == 0 and not c.is_subordinate)
    if turn.before and turn.before.words[-1] == ":":
        clauses = story.clauses[turn.before]
        yield from (c for c in clauses[-3:] if c.sentence == clauses[-1].sentence and not c.is_subordinate)


def features(turn: Turn, story: Story) -> set[str]:
    """Return the stems of a turn, their pairs, and the stems of its tag. Names say nothing of another book."""
    found: set[str] = set()
    for segment in turn.speech:
        names = {at for it in story.mentions[segment] if it.kind == "name" for at in range(it.first, it.end)}
        said = ["@" if at in names else _stem(word) for at, word in enumerate(segment.words[:_READ])]
        said = list(_with_negation(word for word in said if word not in "-—–«»"))
        found.update(said, map(" ".join, pairwise(said)))
        if not words("grammar.familiar_address", "grammar.formal_address").isdisjoint(segment.words):
            found.add("(you)")
    for clause in accompanying(turn, story):
        tag = clause.segment
        found.update(f"tag {_stem(tag.words[at])}" for at in range(clause.first, clause.end) if not tag.capitals[at])
    return found


def _with_negation(said: Iterable[str]) -> Iterator[str]:
    """Tell the words that follow a "no" from the same words affirmed."""
    left = 0
    for word in said:
        left = left if word.isalpha() else 0
        yield f"not {word}" if left else word
        left = _NEGATED if word == "no" else max(left - 1, 0)


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    return stem(word_key(word)) if word.isalpha() else word


def spoken_text(turn: Turn, text: str) -> str:
    return " ".join(" ".join(text[it.start : it.end] for it in turn.speech).split()).strip("—–―-«»“” ")[:_EMBEDDED]


def embed_turns(script: Script, known: Mapping[str, Vectors]) -> dict[str, Vectors]:
    """Return the vector of each turn's words, or none if the embedder is not installed. Those `known` are reused."""
    if (models := installed_models()) is None:
        return {}
    texts = {spoken_text(turn, script.text) for turn in script.turns}
    new = sorted(texts - known.keys())
    return {text: known[text] for text in texts & known.keys()} | dict(zip(new, models.embed_each(new), strict=True))


def own_logits(turn: Turn, story: Story, vectors: Mapping[str, Vectors]) -> Array:
    """Return the logit of each tone, in the order of `Tone`."""
    weights = tone_weights(with_vectors=bool(vectors))
    rows = sorted(weights.rows[it] for it in features(turn, story) if it in weights.rows)
    logits: Array = weights.bias + weights.features[rows].sum(axis=0) / np.sqrt(len(rows) or 1)
    return logits + vectors[spoken_text(turn, story.script.text)] @ weights.vector if vectors else logits


@cache
def tone_weights(*, with_vectors: bool) -> ToneWeights:
    kind, parts = "embedded" if with_vectors else "plain", ("features", "vector", "bias", "in_context")
    with (files("tertulia.manuscript") / "data" / "weights" / "tone.npz").open("rb") as file, np.load(file) as saved:
        rows = {name: row for row, name in enumerate(saved["names"].tolist())}
        return ToneWeights(rows, *(saved[f"{kind}_{part}"].astype(float) for part in parts))
