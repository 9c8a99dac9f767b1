"""Terms: the words, names, figures, codes and links that a sentence asserts something with, and their clauses."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from tertulia.answer.claims.figures import Date, Figure
from tertulia.answer.claims.lexicon import MAGNITUDES, PROMISES, WORDS, weight
from tertulia.core.datafiles import load_data
from tertulia.spanish.folding import fold

Kind = Literal["word", "name", "figure", "code", "link"]

NEGATION, ABSOLUTE_NEGATION = "¬", "¬¬"
"""What stands for "no" and for "nunca" among a term's function words."""
WEEKDAYS: list[str] = load_data("answer/claims", "figures")["weekdays"].split()

_CLAUSE_STARTS = frozenset(WORDS["clause_starts"].split())
_PUNCTUATION = frozenset([*",;:()—–|.!?\n", " - "])
_SCOPE_ENDS = frozenset(WORDS["scope_ends"].split())
_STATEMENT_STARTS = frozenset(("pero", "aunque", ";"))
_ORDERING = ("primer", "ultim", "proxim", "siguiente")
_ROLES = ("a", "de", "en", "con", "para", "contra", "sobre", "entre")
ARTICLES = frozenset(("el", "la", "los", "las", "un", "una", "su", "sus"))


@dataclass(eq=False, slots=True)
class Term:
    """Terms are told apart by identity: a word said twice is two terms."""

    start: int
    end: int
    kind: Kind
    key: str
    """Folded; a code has no punctuation either."""
    value: Figure | Date | None = None
    place: int = 0
    """How many terms of the sentence come before it."""
    clause: int = 0
    statement: int = 0
    """Clauses that could be a sentence of their own share one: a "pero" or a ", y" begins the next."""
    lead: tuple[str, ...] = ()
    """The function words between it and the term before."""
    role: str = ""
    """The preposition before it, or before the name or list that it is in. A subject has none."""
    counts: str = ""
    """For a figure with no unit, the plural noun after it."""
    is_period: bool = False
    """Whether it is the "al mes" of a price."""
    is_supposed: bool = False
    """Whether it is in a condition or an exception, and so neither stated nor denied."""
    is_negated: bool = False
    is_denied: bool = False
    """Whether it is the very thing that a negation denies, and not merely within its reach."""

    @property
    def weight(self) -> float:
        return weight(self.key) if self.kind == "word" else 1.0

    @property
    def is_exact(self) -> bool:
        """Whether it must be in the evidence, however well the rest of the sentence is supported."""
        return self.kind != "word" or self.is_period or self.key in PROMISES or self.key in MAGNITUDES

    @property
    def preposition(self) -> str:
        word = next((word for word in reversed(self.lead) if word not in ARTICLES), "")
        return {"del": "de", "desde": "de", "al": "a", "hasta": "a"}.get(word, word)


def shadow(text: str) -> str:
    """Return `text` folded and without emphasis, with every offset unchanged."""
    return "".join(map(_shadow, text))


@cache
def _shadow(character: str) -> str:
    if "\u0300" <= character <= "\u036f":
        return character
    folded = fold(character)
    return " " if character == "*" or not folded else folded if len(folded) == 1 else character


def in_clauses(terms: list[Term], marks: list[tuple[int, str]]) -> list[Term]:
    """Give each term its place, its clause and its polarity, from the punctuation and function words between them."""
    ordered: list[Term] = []
    lead: list[str] = []
    with_figures: set[int] = set()
    clause, is_negated, awaits_head = 0, False, False
    items: list[tuple[int, str | Term]] = [*marks, *((term.start, term) for term in terms)]
    for _, item in sorted(items, key=lambda pair: pair[0]):
        if isinstance(item, Term):
            if lead == [","] and item.value and clause - 1 not in with_figures:
                # The comma of "y los niños, 2 €" stands for a verb.
                clause -= 1
            elif ordered and _ends_a_range(item, lead, ordered[-1]):
                clause -= 1
            item.place, item.clause, item.lead, item.is_negated = len(ordered), clause, tuple(lead), is_negated
            item.role = _role(item, ordered[-1] if ordered else None)
            item.is_denied = awaits_head and item.weight > 0
            awaits_head = awaits_head and not item.is_denied
            is_a_plural = item.kind == "word" and item.key.endswith("s") and not item.key.startswith(_ORDERING)
            if ordered and ordered[-1].value and not lead and is_a_plural:
                ordered[-1].counts = item.key
            if item.is_denied and isinstance(item.value, Figure) and item.value.bound == "above":
                _turn_into_a_limit(item, item.value)
                is_negated = False
            opens_a_statement = lead[:2] == [",", "y"] or bool(_STATEMENT_STARTS.intersection(lead))
            item.statement = ordered[-1].statement + opens_a_statement if ordered else 0
            ordered.append(item)
            with_figures |= {clause} if item.value else set()
            lead = []
            continue
        lead.append(item)
        if lead[-2:] == [",", "que"]:
            # A relative clause goes on about the same thing.
            clause -= 1
        elif item == NEGATION:
            is_negated = awaits_head = True
        elif (ends_clause := item in _CLAUSE_STARTS or item in _PUNCTUATION) or item in _SCOPE_ENDS:
            clause += ends_clause
            is_negated = awaits_head = False
    return ordered


def _ends_a_range(term: Term, lead: list[str], previous: Term) -> bool:
    return bool(lead[:1] == ["y"] and term.value and previous.value and previous.role == "entre")


def _turn_into_a_limit(term: Term, figure: Figure) -> None:
    """Read "no supera los 25 kilos" as "hasta 25 kilos"."""
    term.value = replace(figure, bound="up_to")
    term.is_negated = term.is_denied = False
    term.lead = tuple(word for word in term.lead if word != NEGATION)


def _role(term: Term, previous: Term | None) -> str:
    if previous and previous.kind == term.kind != "word" and set(term.lead) <= {"y", "e", "o"}:
        return previous.role
    return term.preposition if term.preposition in _ROLES else ""
