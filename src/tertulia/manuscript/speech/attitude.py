"""A turn's attitude towards its addressee: a linear model over its words, weighed with the lists and the scene.

`training/manuscripts/` fits the weights. If the embedder is installed, a turn's vector is evidence too.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise

import numpy as np

from tertulia.manuscript.findings import Tone
from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.presence import Array
from tertulia.manuscript.speech.tone import Sign, combine
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.text.tokens import Turn
from tertulia.models.encoders import Vectors, installed_models
from tertulia.spanish.words import stem, word_key

SCORES = np.array([-0.8, -0.4, 0, 0.35, 0.75])
"""The typical score of each tone, in the order of `Tone`."""
_EMBEDDED = 250
_READ = 120
"""The characters that are embedded, and the words of each stretch of speech that are features."""
_SPREAD, _FLOOR = 0.25, 0.03
"""How far the lists' score tends to be from the true one, and the odds of a tone however far it is."""
_TRUST = 15.0
"""The odds in favour of the very tone that the lists give, when they give one."""
_NEGATED = 3
_MOOD = 7.0
_SURE = 0.5


@dataclass(frozen=True, slots=True)
class Attitude:
    score: float
    is_own: bool
    """Whether the turn's own words are enough to show it."""


@dataclass(frozen=True, slots=True)
class _Weights:
    rows: dict[str, int]
    features: Array
    vector: Array
    bias: Array
    prior: Array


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


def tone_odds(story: Story, vectors: Mapping[str, Vectors]) -> Array:
    """Return, for each turn, the probability of each tone by its own words alone."""
    turns, weights = story.script.turns, _weights("embedded" if vectors else "plain")
    logits = np.tile(weights.bias, (len(turns), 1))
    for logit, turn in zip(logits, turns, strict=True):
        if rows := sorted(weights.rows[it] for it in features(turn, story) if it in weights.rows):
            logit += weights.features[rows].sum(axis=0) / np.sqrt(len(rows))
    if vectors:
        logits += np.array([vectors[spoken_text(turn, story.script.text)] for turn in turns]) @ weights.vector
    odds = np.exp(logits) * weights.prior
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def settle(odds: Array, signs: Sequence[list[Sign]], moods: Sequence[float]) -> Iterator[Attitude]:
    """Weigh each turn's odds with the listed words in it, and with the mood of the turns around it."""
    tones = list(Tone)
    for own, shown, mood in zip(odds, signs, moods, strict=True):
        listed = combine(shown)
        if shown:
            own = own * (np.exp(-((listed - SCORES) ** 2) / (2 * _SPREAD**2)) + _FLOOR)
            is_decided = Tone.of(listed) != Tone.NEUTRAL or not any(sign.score for sign in shown)
            own[tones.index(Tone.of(listed))] *= _TRUST if is_decided else 1
        chosen = int((own * np.exp(_MOOD * mood * np.sign(SCORES))).argmax())
        if tones[chosen] == Tone.of(listed):
            yield Attitude(round(listed, 2), is_own=listed != 0)
        else:
            is_own = tones[chosen] != Tone.NEUTRAL and own[chosen] >= _SURE * own.sum()
            yield Attitude(float(SCORES[chosen]), is_own)


@cache
def _weights(kind: str) -> _Weights:
    with (files("tertulia.manuscript") / "data" / "attitude.npz").open("rb") as file, np.load(file) as saved:
        rows = {name: row for row, name in enumerate(saved["names"].tolist())}
        return _Weights(rows, *(saved[f"{kind}_{it}"].astype(float) for it in ("features", "vector", "bias", "prior")))
