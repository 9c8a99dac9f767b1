"""Messages as the networks take them."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tertulia.understanding.tagging.tokens import Token, hints, tokenise
from training.understanding.catalogues import Catalogues
from training.understanding.corpus import Marked, Message, marked_spans
from training.understanding.variants import Variants

_RARE_ACT = 90


class Example(NamedTuple):
    message: Message
    tokens: list[Token]
    hints: list[list[int]]
    spans: list[Marked]


def example_of(message: Message, catalogues: Catalogues, random: Random) -> Example:
    tokens = tokenise(message.text)
    known = hints(tokens, message.contexts[0], catalogues.presence(message, random))
    return Example(message, tokens, known, marked_spans(message, tokens))


def epochs(messages: list[Message], count: int, seed: int, *, phrases: float) -> Iterator[list[Example]]:
    """Yield the messages `count` times, varied anew each time, with only the share `phrases` of those with no spans."""
    random = Random(seed)
    variants, catalogues = Variants(messages, random), Catalogues(messages)
    acts = Counter(act for message in messages for act in message.acts)
    shares = [_share(message, acts, phrases) for message in messages]
    for _ in range(count):
        drawn = [it for it, share in zip(messages, shares, strict=True) for _ in range(int(share + random.random()))]
        yield [example_of(variants.vary(message), catalogues, random) for message in drawn]


def _share(message: Message, acts: Counter[str], phrases: float) -> float:
    """How often an epoch has a message. Short ones cost little and must be learnt by heart."""
    words = len(message.text.split())
    if not message.has_spans:
        return 1.5 if words <= 2 else phrases
    is_rare = min(acts[act] for act in message.acts) < _RARE_ACT
    return min(len(message.contexts), 3) * (1.5 if words <= 2 else 1) * (1.7 if is_rare else 1)
