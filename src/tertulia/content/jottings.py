"""Notes that someone wrote for themselves or for their staff, told from texts for visitors by learnt weights."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from tertulia.content.reading import Block
from tertulia.content.tables.privacy.signs import is_only_a_name
from tertulia.content.voices import SENTENCE_BREAK, own_voice
from tertulia.content.weighing import Clues, shared_out, weigh
from tertulia.spanish.folding import fold
from tertulia.spanish.words import STOP_WORDS

_WORD = re.compile(r"[^\W\d_]+|[0-9]+(?::[0-9]{2})?|[$€%?!:]")
_INFINITIVE = re.compile(r"[aei]r(l[aeo]|se)?s?$")
_ENDING = re.compile(r"(?:[aei]mos|nos|[ai]d[oa]|ndo|ción|mente|[ae]n|te|ía|aba|[áéí]s?|ó)$")
_READ = 1_200
"""How many characters speak for a text."""
_LONG, _SHORT_LINE = 2_500, 120
_GLANCE, _INSIDE_WORDS = 120, -0.5
_FEWEST_WORDS = 8
"""Fewer say little of who is addressed."""
_ENOUGH, _ENOUGH_IN_OWN_VOICE, _ENOUGH_IF_TERSE = -0.25, 2, -2.5
"""The log-odds from which a text is shown."""


def is_a_jotting(title: str, blocks: list[Block]) -> bool:
    size = sum(len(block.text) for block in blocks)
    if size > _LONG and size > _SHORT_LINE * len(blocks) and not _has_inside_words(blocks):
        return False
    clues = clues_of(title, blocks)
    odds = weigh({"note": clues})
    if clues["own voice"] >= 0.5:
        return odds < _ENOUGH_IN_OWN_VOICE
    # The prose around a listing is as terse and impersonal as a memo's.
    teaches = any(block.kind == "code" for block in blocks)
    is_terse = teaches or sum(map(str.isalpha, clues)) < _FEWEST_WORDS
    return odds < (_ENOUGH_IF_TERSE if is_terse else _ENOUGH)


def _has_inside_words(blocks: list[Block]) -> bool:
    """Most long prose is articles, which a glance at their words clears in a tenth of the time."""
    words = " ".join(_opening(blocks)).lower().split(maxsplit=_GLANCE)[:_GLANCE]
    return weigh({"note": shared_out(map(_key, filter(str.isalpha, words)))}) < _INSIDE_WORDS


def clues_of(title: str, blocks: list[Block]) -> Clues:
    """Return the clues by which a text is weighed. Changing them calls for fitting the weights again."""
    prose = _opening(block for block in blocks if not block.cells)  # A table's columns are weighed by themselves.
    sentences = [_WORD.findall(part.lower()) for line in [title, *prose] for part in SENTENCE_BREAK.split(line)]
    keyed = [list(map(_key, sentence)) for sentence in sentences]
    words = dict.fromkeys(word for sentence in keyed for word in sentence)
    frames = [["<", *map(_frame, sentence), ">"] for sentence in sentences[1:]]  # A title has no grammar.
    voice = own_voice(list(_opening(blocks)))
    return (
        shared_out(words)
        | shared_out(f"root {word[:5]}" for word in words if len(word) > 3)
        | shared_out((f"{one} {other}" for sentence in keyed for one, other in pairwise(["<", *sentence])), 0.8)
        | shared_out(f"frame {one} {other}" for frame in frames for one, other in pairwise(frame))
        | shared_out((f"frame {it}" for frame in frames for it in frame if it.startswith("-")), 0.6)
        | title_clues(title)
        | {"a bias": 1, "own voice": min(max(voice, 0), 2) / 2, "public voice": min(max(-voice, 0), 2) / 2}
    )


def title_clues(title: str) -> dict[str, float]:
    words = map(_key, _WORD.findall(title.lower()))
    return shared_out((f"title {word[:6]}" for word in words if len(word) > 2 and word not in STOP_WORDS), 0.6)


def _opening(blocks: Iterable[Block]) -> Iterator[str]:
    left = _READ
    for block in blocks:
        if left <= 0:
            return
        if block.kind != "code":
            yield block.text[:left]
            left -= len(block.text)


@lru_cache(maxsize=50_000)
def _key(word: str) -> str:
    """Which figure, hour or person it is says nothing."""
    if word[0].isdigit():
        return "0" if word.isdigit() else "0:00"
    return "Name" if is_only_a_name(word) else fold(word)


@lru_cache(maxsize=50_000)
def _frame(word: str) -> str:
    """Return a word's part in the grammar of its sentence: itself if it is a small one, or else its ending."""
    if len(word) < 4 or _key(word) in STOP_WORDS or not _key(word).islower():
        return _key(word)
    if infinitive := _INFINITIVE.search(word):
        return f"-r{infinitive[1] or ''}"
    return f"-{ending[0]}" if (ending := _ENDING.search(word)) else "*"
