"""Settle each turn's tone: a second linear model, over the first, the listed words and the turns around it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tertulia.manuscript.findings import Tone
from tertulia.manuscript.speech.presence import Array
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.speech.tone import Sign, combine

_TONES = list(Tone)
_SCORES = (-0.55, -0.35, 0.0, 0.3, 0.55)
"""The score of a tone that only the model sees. It is mild for its tone, so that plainer words are quoted first."""
_NEAR_TURNS, _NEAR_CHARACTERS = 6, 1500
_OF_CONTEXT = 14
"""How many of the inputs, the last, come from other turns."""
_FAINT, _HINTED, _SURE = 0.1, 0.4, 0.5
_TRUST = 3.0
"""The logit added to the very tone that the lists give, when they give one."""


@dataclass(frozen=True, slots=True)
class Attitude:
    score: float
    is_own: bool
    """Whether the turn's own words are enough to show it."""


def inputs(turns: Sequence[Attribution], logits: Array, signs: Sequence[list[Sign]]) -> Array:
    """Return a row for each turn: a constant, what it shows itself, and what each of its two people shows nearby."""
    listed = np.array([combine(shown) if shown else 0 for shown in signs])
    bands = np.eye(len(_TONES))[[_TONES.index(Tone.of(score)) for score in listed]] * np.array(
        [[bool(it)] for it in signs]
    )
    sides = np.column_stack([listed.clip(min=0), listed.clip(max=0)])
    shown = np.hstack([_softmax(logits) - 1 / len(_TONES), sides])
    own = logits - logits.mean(axis=1, keepdims=True)
    return np.hstack([np.ones((len(turns), 1)), own, bands, sides, *(3 * it for it in _nearby(turns, shown))])


def settle(
    turns: Sequence[Attribution], logits: Array, signs: Sequence[list[Sign]], weights: Array
) -> Iterator[Attitude]:
    if not turns:
        return
    rows = inputs(turns, logits, signs)
    alone = _softmax(rows[:, :-_OF_CONTEXT] @ weights[:-_OF_CONTEXT])
    for scores, odds, shown in zip((rows @ weights).tolist(), alone.tolist(), signs, strict=True):
        yield _attitude(scores, sum(odds[:2]), sum(odds[3:]), shown)


def _attitude(scores: list[float], coldness: float, warmth: float, signs: list[Sign]) -> Attitude:
    """`scores` has each tone's logit. The other two are the probability of each side with no turns around."""
    listed = combine(signs) if signs else 0.0
    is_denial = bool(signs) and not any(sign.score for sign in signs)
    if is_denial or Tone.of(listed) != Tone.NEUTRAL:
        scores[_TONES.index(Tone.of(listed))] += _TRUST
    chosen = scores.index(max(scores))
    if _TONES[chosen] == Tone.of(listed):
        return Attitude(round(listed, 2), is_own=listed != 0)
    own = coldness if _SCORES[chosen] < 0 else warmth if _SCORES[chosen] > 0 else 0
    if own < _FAINT:
        chosen = _TONES.index(Tone.NEUTRAL)
    elif own < _HINTED:
        # A scene colours its plain turns, but not to an extreme.
        chosen = min(max(chosen, 1), len(_TONES) - 2)
    return Attitude(_SCORES[chosen], is_own=own >= _SURE)


def _nearby(turns: Sequence[Attribution], shown: Array) -> Iterator[Array]:
    """Yield the mean of what each turn's speaker shows to its addressee nearby, and then of the reverse."""
    starts = np.array([it.cues.turn.start for it in turns])
    scenes, speakers, addressees = np.array(
        [(id(it.cues.turn.paragraph.scene), id(it.speaker), id(it.addressee)) for it in turns]
    ).T
    steps = np.array([step for step in range(-_NEAR_TURNS, _NEAR_TURNS + 1) if step])
    places = np.arange(len(turns)) + steps[:, None]
    others = places.clip(0, len(turns) - 1)
    is_near = (places == others) & (scenes[others] == scenes) & (abs(starts[others] - starts) < _NEAR_CHARACTERS)
    for says, hears in ((speakers, addressees), (addressees, speakers)):
        counts = (is_near & (speakers[others] == says) & (addressees[others] == hears))[:, :, None]
        yield (shown[others] * counts).sum(axis=0) / (1 + counts.sum(axis=0))


def _softmax(logits: Array) -> Array:
    odds = np.exp(logits)
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
