"""Find the owner's answer whose question is the visitor's, or close to it."""

import re
from typing import Literal, NamedTuple, TypeAlias

from tertulia.models.encoders import Models
from tertulia.search.answers.book import Book, Wording
from tertulia.search.answers.gists import Gist
from tertulia.search.answers.meaning import candidates, likelihood

Closeness: TypeAlias = Literal["same", "close", "doubtful"]

_ALIKE, _ALIKE_IF_VAGUER = 0.5, 0.8
_UNLIKELY, _LIKELY, _VERY_LIKELY = 0.25, 0.55, 0.8
_CLAUSE_END = re.compile(r"[.,;:](?!\d)|[?!¿¡\n]")
_MOST_CLAUSES = 12


class Found(NamedTuple):
    wording: Wording
    asked: Gist
    closeness: Closeness


def match(question: str, book: Book, models: Models | None) -> Found | None:
    asked = book.gists.of(question)
    near = book.near(asked)
    if same := next((it for it in near if it.gist.is_same_as(asked)), None):
        return Found(same, asked, "same")
    if wording := _asked_in_a_clause(question, asked, near, book):
        return Found(wording, asked, "close" if asked.particulars <= wording.ideas else "doubtful")
    by_words = next((it for it in near if _shares_its_words(it, asked)), None)
    if by_words and _is_within(by_words, asked) and asked.ideas <= by_words.ideas:
        return Found(by_words, asked, "close")
    if models:
        return _by_meaning(asked, by_words, book, models)
    return Found(by_words, asked, "doubtful") if by_words else None


def _asked_in_a_clause(question: str, asked: Gist, near: list[Wording], book: Book) -> Wording | None:
    """Return the wording that a longer message has whole: "voy mañana con mi madre, ¿hay estacionamiento?"."""
    within = [it for it in near if it.gist.ideas <= asked.ideas]
    clauses = [book.gists.of(it) for it in _CLAUSE_END.split(question)[:_MOST_CLAUSES]] if within else []
    return next((it for it in within if any(map(it.gist.is_same_as, clauses))), None)


def _shares_its_words(wording: Wording, asked: Gist) -> bool:
    """One question may say more than the other. If each has its own words, the answer must have the visitor's."""
    ours, theirs = wording.gist.ideas, asked.ideas
    if theirs < ours:
        # "¿Y los domingos?" has all that sets "¿Abren los domingos?" apart.
        return bool(wording.gist.particulars) or wording.gist.likeness(asked) >= _ALIKE_IF_VAGUER
    return wording.gist.likeness(asked) >= _ALIKE and (ours <= theirs or theirs <= wording.ideas)


def _is_within(wording: Wording, asked: Gist) -> bool:
    """Whether the visitor asks all that the wording does, and names nothing that the owner did not."""
    return wording.gist.ideas <= asked.ideas and wording.gist.asks_as(asked) and asked.particulars <= wording.ideas


def _by_meaning(asked: Gist, by_words: Wording | None, book: Book, models: Models) -> Found | None:
    """The wording that shares the visitor's words stands, unless the models find it unlikely or have a better one."""
    weighed = dict.fromkeys([*filter(None, [by_words]), *candidates(asked, book, models)])
    likelihoods = {it: likelihood(asked, it, book, models) for it in weighed}
    accepted = [it for it in weighed if likelihoods[it] >= (_UNLIKELY if it is by_words else _LIKELY)]
    if not accepted:
        return None
    best = max(accepted, key=likelihoods.__getitem__)
    is_close = likelihoods[best] >= _VERY_LIKELY and _is_within(best, asked)
    return Found(best, asked, "close" if is_close else "doubtful")
