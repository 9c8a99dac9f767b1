"""From the networks' scores to calibrated acts, spans and words."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from tertulia.spanish.contacts import Contact, contacts_in
from tertulia.understanding.tagging.chain import Chain
from tertulia.understanding.tagging.features import span_features
from tertulia.understanding.tagging.labels import ACTS, DETAILS, KINDS, Floats, Scores, choices
from tertulia.understanding.tagging.light import log_softmax, sigmoid
from tertulia.understanding.tagging.tags import Span, TaggedWord, Tagging
from tertulia.understanding.tagging.tokens import Token
from tertulia.understanding.tagging.weights import load_weights

Blend = Mapping[str, Floats]
"""Fitted on held-out messages. `acts` has a weight for each opinion and then a bias; `tags` a weight for each network;
`details` one for each and then the span classifier's; `spans` the slope and the bias of a span's log odds."""

_SIGN_BEFORE = re.compile(r"(?:(?:\b(?:u\$[sd]|us\$|r\$|s/\.?)|[$€£₡₲]) ?)$", re.IGNORECASE)
_SIGN_AFTER = re.compile(r"(?<=\d)(?: ?[$€£%°](?! ?\d)|[+\"”])")
_LONGEST_SIGN = 5
_NEVER = 1e-6


def decode(text: str, tokens: Sequence[Token], scores: Sequence[Scores], blend: Blend) -> Tagging:
    chain = chain_of(tokens, scores, blend["tags"])
    spans: list[Span] = []
    for kind, first, end in chain.spans():
        if words := [token for token in tokens[first:end] if token.is_word]:
            chosen, chance = choose_details(kind, blend["details"] @ detail_logits(tokens, scores, first, end))
            chance = _calibrated(chance * chain.chance(kind, first, end), blend["spans"])
            start, stop = _with_signs(text, words[0].start, words[-1].end)
            start = max(start, spans[-1].end) if spans else start
            spans.append(Span(chosen.get("role", kind), text[start:stop], start, stop, chance, chosen.get("field", "")))
    tagged = [
        TaggedWord(text[token.start : token.end], token.start, token.end, dict(zip(KINDS, chances, strict=True)))
        for token, chances in zip(tokens, chain.kind_chances(), strict=True)
        if token.is_word
    ]
    return Tagging(text, _acts(scores, blend["acts"]), tuple(_with_whole_contacts(text, spans)), tuple(tagged))


def chain_of(tokens: Sequence[Token], scores: Sequence[Scores], weights: Floats) -> Chain:
    tags = np.stack([it.tags for it in scores], axis=-1) @ weights
    return Chain(tokens, tags, np.stack([it.transitions for it in scores], axis=-1) @ weights)


def detail_logits(tokens: Sequence[Token], scores: Sequence[Scores], first: int, end: int) -> Floats:
    """Return a row over `DETAILS` for each network, and last the span classifier's."""
    own = load_weights("light")["spans"][list(span_features(tokens, first, end))].sum(axis=0)
    return np.stack([*(it.details[first:end].mean(axis=0) for it in scores), own])


def choose_details(kind: str, logits: Floats) -> tuple[dict[str, str], float]:
    """Return the likeliest `role` and `field`, where the kind leaves them open, and the chance of that choice."""
    chosen, chance = {}, 1.0
    for name, options in choices(kind).items():
        chances = np.exp(log_softmax(logits[options]))
        chosen[name] = DETAILS[options][chances.argmax()]
        chance *= float(chances.max())
    return chosen, chance


def log_odds(chance: float) -> float:
    return float(np.log(max(chance, _NEVER) / max(1 - chance, _NEVER)))


def _calibrated(chance: float, line: Floats) -> float:
    return float(sigmoid(line[0] * log_odds(chance) + line[1]))


def _acts(scores: Sequence[Scores], weights: Floats) -> dict[str, float]:
    logits = weights[:-1] @ np.vstack([it.acts for it in scores]) + weights[-1]
    acts = dict(zip(ACTS, sigmoid(logits).tolist(), strict=True))
    acts["chat"] = max(chance for act, chance in acts.items() if act.partition(".")[0] == "chat")
    return acts


def _with_signs(text: str, start: int, end: int) -> tuple[int, int]:
    before = _SIGN_BEFORE.search(text, max(start - _LONGEST_SIGN, 0), start)
    after = _SIGN_AFTER.match(text, end)
    return before.start() if before else start, after.end() if after else end


def _with_whole_contacts(text: str, spans: list[Span]) -> list[Span]:
    """Make one span of an e-mail address, and of a telephone that was tagged at least in part."""
    if "@" not in text and all(span.role != "contact" for span in spans):
        return spans
    for contact in contacts_in(text):
        chances = [span.chance for span in spans if span.role == "contact" and _overlap(span, contact)]
        if chances or contact.is_email:
            whole = Span("contact", contact.text, contact.start, contact.end, max(chances, default=0.5))
            spans = [*(span for span in spans if not _overlap(span, contact)), whole]
    return sorted(spans, key=lambda span: span.start)


def _overlap(span: Span, contact: Contact) -> bool:
    return span.start < contact.end and contact.start < span.end
