"""Messages as numbers, in batches."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tertulia.understanding.tagging.tokens import Token, hints, tokenise
from training.understanding.catalogues import Catalogues
from training.understanding.corpus import Marked, Message, marked_spans
from training.understanding.variants import Variants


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
    # A line that names several contexts stands for one in each.
    repeated = [it for it in messages for _ in (it.contexts if it.has_spans else [0])]
    for _ in range(count):
        drawn = [it for it in repeated if it.has_spans or len(it.text.split()) <= 3 or random.random() < phrases]
        yield [example_of(variants.vary(message), catalogues, random) for message in drawn]


def batches(examples: list[Example], size: int, random: Random) -> list[list[Example]]:
    """Return batches of about `size` tokens, each of messages of much the same length, in a random order."""
    grouped: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda it: len(it.tokens) + random.random()):
        # A message counts for a few tokens more, or the shortest would all fall in a handful of batches.
        if len(grouped[-1]) * (len(example.tokens) + 6) > size:
            grouped.append([])
        grouped[-1].append(example)
    random.shuffle(grouped)
    return grouped
