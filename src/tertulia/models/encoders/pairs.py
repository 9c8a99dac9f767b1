"""A question and a text as the reader takes them, and its verdict."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

START, END = 0, 2
JUDGEMENTS = ("answers", "is_the_page", "bears_out")
"""What the reader tells of a text, each as a logit: above zero, it is more likely than not."""
_QUESTION_TOKENS, _CONTEXT_TOKENS, _PAIR_TOKENS = 76, 48, 216
_LONGEST_ANSWER = 30
_WORD = re.compile(r"\S+")


class Text(NamedTuple):
    """Words that may hold an answer, after the title and headings that say what they are about."""

    context: str
    body: str


class Verdict(NamedTuple):
    answers: float
    """That it answers a question. Being on its subject is not enough."""
    is_the_page: float
    """That it is from the page which a question is about."""
    bears_out: float
    """That it bears out a claim."""
    answer: tuple[int, int]
    """The words of the body that are likeliest to be the answer."""
    answer_chance: float
    """The chance that the answer is exactly those words."""
    answer_odds: float
    """The log odds that some words are the answer, which is a second opinion on `answers`."""


class Pair:
    """The tokens of a question and a text. `words` has the span of each word of the body that fits, and `firsts` and
    `lasts` the positions of its first and last token."""

    def __init__(self, question: str, text: Text, tokenise: Callable[[str], list[int]]) -> None:
        self.tokens = [START, *tokenise(question)[:_QUESTION_TOKENS], END, END]
        self.tokens += tokenise(text.context)[-_CONTEXT_TOKENS:]
        self.words: list[tuple[int, int]] = []
        self.firsts: list[int] = []
        self.lasts: list[int] = []
        for word in _WORD.finditer(text.body):
            if len(self.tokens) >= _PAIR_TOKENS - 1:
                break
            if pieces := tokenise(word[0])[: _PAIR_TOKENS - 1 - len(self.tokens)]:
                self.words.append(word.span())
                self.firsts.append(len(self.tokens))
                self.tokens += pieces
                self.lasts.append(len(self.tokens) - 1)
        self.tokens.append(END)

    def verdict(self, logits: NDArray[np.float32], edges: NDArray[np.float32]) -> Verdict:
        """`edges` scores each token as an answer's start and as its end. The first token stands for no answer."""
        answers, is_the_page, bears_out = logits.tolist()
        verdict = partial(Verdict, answers, is_the_page, bears_out)
        if not self.words:
            return verdict((0, 0), 0, -10)
        starts, ends = edges[self.firsts, 0], edges[self.lasts, 1]
        chances = np.outer(_softmax(starts), _softmax(ends))
        chances = np.tril(np.triu(chances), _LONGEST_ANSWER)
        first, last = np.unravel_index(chances.argmax(), chances.shape)
        odds = (np.logaddexp.reduce(starts) + np.logaddexp.reduce(ends) - edges[0].sum()) / 2
        return verdict((self.words[first][0], self.words[last][1]), float(chances.max()), float(odds))


def heads(
    states: NDArray[np.float32], weights: Mapping[str, NDArray[np.float32]]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Return what `Pair.verdict` takes, from the last layer's vectors."""

    def dense(given: NDArray[np.float32], name: str) -> NDArray[np.float32]:
        # A matrix product would start BLAS's threads, which then spin on the cores that the next text needs.
        output: NDArray[np.float32] = (
            np.vecdot(given[..., None, :], weights[f"{name}.weight"]) + weights[f"{name}.bias"]
        )
        return output

    pooled = np.tanh(dense(states[0], "classifier.dense"))
    return dense(pooled, "judgements"), dense(states, "edges")


def _softmax(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    chances: NDArray[np.float32] = np.exp(scores - np.logaddexp.reduce(scores))
    return chances
