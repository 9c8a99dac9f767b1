"""A question together with what the conversation adds to it, which is evidence and never a condition."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tertulia.search.evoking import evoked_terms
from tertulia.search.library import Library
from tertulia.search.question import Question, Term, read_question
from tertulia.spanish.spelling import INTERROGATIVES
from tertulia.spanish.verbs import may_be_verb
from tertulia.spanish.words import WORD, stem, word_key, words

_FEW_TERMS = 3
_CONTEXT_WORDS = 40
_JOINING = re.compile(r"^\W*(?:[yY] )?")


@dataclass(frozen=True)
class Query:
    question: Question
    background: Question | None = None
    """The visitor's story, and the product under discussion."""
    earlier: Question | None = None
    at_hand: Sequence[str] = ()
    """Ids of the documents under discussion, the latest first."""
    read_to: str = ""
    """Where the last quotation ended, in the first of those."""
    recent: Collection[str] = ()
    unwanted: frozenset[str] = frozenset()
    """Stems that rule out a document that has one in its title or tags."""
    evoked: Sequence[Term] = ()
    """What the question and its background describe without naming it."""
    unmet: float = 0.0
    """How much more they describe something that no document names."""

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.question.terms

    @cached_property
    def told(self) -> list[Term]:
        """The terms that only the background has."""
        return self._added_by(self.background)

    @cached_property
    def carried(self) -> list[Term]:
        """The terms of the earlier question, if this one may need them."""
        return self._added_by(self.earlier) if self.is_short else []

    @property
    def is_short(self) -> bool:
        return len(self.terms) <= _FEW_TERMS

    @property
    def lacks_its_noun(self) -> bool:
        """Whether the content has only the verb of a short question: "¿cuándo empieza el Mundial?"."""
        known = [term for term in self.terms if term.stems]
        has_only_verbs = all(may_be_verb(term.word) and not term.is_noun for term in known)
        has_only_verbs &= bool(known) and not (self.told or self.question.matters)
        is_unknown = any(term.is_noun and not term.may_be_reworded for term in self.question.missing)
        return self.is_short and has_only_verbs and is_unknown and not self.at_hand

    @property
    def may_lean(self) -> bool:
        """Whether it may take its subject from the page under discussion."""
        return bool(self.at_hand) and not self.question.matters and (self.is_short or self.question.leans)

    @cached_property
    def is_elliptical(self) -> bool:
        """Whether it has a few words and does not say what it asks of them: "¿y en la freidora?"."""
        asks = self.question.kind or any(word in INTERROGATIVES for word in words(self.question.text))
        return self.earlier is not None and self.is_short and not asks

    @cached_property
    def asking(self) -> Question:
        """The question, which if it is elliptical asks for the same kind of thing as the one before."""
        question, earlier = self.question, self.earlier
        if not earlier or not self.is_elliptical or question.matters:
            return question
        kind = None if earlier.kind == "definition" else earlier.kind
        return replace(question, kind=kind, matters=earlier.matters, asks_price=earlier.asks_price)

    @property
    def for_embedder(self) -> str:
        return f"{self.question.text} {self.background.text}" if self.background else self.question.text

    @property
    def for_reader(self) -> str:
        """The question, and then the end of the story or the question that it leans on.

        A question on a shop's hours or shipping needs no story, which would only make the reader doubt.
        """
        context = self.background or (self.earlier if self.is_elliptical else None)
        if not context or (self.background and self.question.matters):
            return self.question.text
        return f"{self.question.text} ({' '.join(context.text.split()[-_CONTEXT_WORDS:])})"

    def _added_by(self, other: Question | None) -> list[Term]:
        own = {term.word for term in self.terms}
        return [term for term in other.terms if term.stems and term.word not in own] if other else []


def read_query(library: Library, question: str, background: str = "", earlier: str = "", ruled_out: str = "") -> Query:
    """Return the query, with the words that were ruled out taken from every part of it."""
    excluded = read_question(ruled_out, library).terms
    unwanted = frozenset(root for term in excluded for root, fit in term.stems.items() if fit == 1)
    spoken = unwanted | {stem(word) for word in words(ruled_out)}
    asked, told, before = (read_question(without(text, spoken), library) for text in (question, background, earlier))
    evoked, unmet = evoked_terms(asked, told, library)
    query = Query(
        asked,
        told if told.terms else None,
        before if before.text else None,
        unwanted=unwanted,
        evoked=evoked,
        unmet=unmet,
    )
    return filled_in(query, (), library) if excluded and query.is_elliptical else query


def filled_in(query: Query, replaced: Iterable[Term], library: Library) -> Query:
    """Return the earlier question asked again, with this one's words in place of those `replaced`."""
    kept = without(query.earlier.text, (stem(term.word) for term in replaced)) if query.earlier else ""
    own = _JOINING.sub("", query.question.text)
    return replace(query, question=read_question(f"{kept.rstrip('? ')} {own}", library), earlier=None)


def without(text: str, roots: Iterable[str]) -> str:
    """Return the text less the words that have one of these stems."""
    dropped = set(roots)
    return " ".join(WORD.sub(lambda word: "" if stem(word_key(word[0])) in dropped else word[0], text).split())
