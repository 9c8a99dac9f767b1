"""Read a sentence as terms: the words, names, figures, codes and links that it asserts something with."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Literal

from tertulia.answer.claims.amounts import UNITS, amounts
from tertulia.answer.claims.dates import dates
from tertulia.answer.claims.figures import Date, Figure
from tertulia.answer.claims.lexicon import FUNCTION_WORDS, MAGNITUDES, PROMISES, WORDS, is_a_verb, is_ordinary, weight
from tertulia.core.datafiles import any_of, load_data, one_line, phrases
from tertulia.spanish.contacts import telephones_in
from tertulia.spanish.folding import fold
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import dimensions

Kind = Literal["word", "name", "figure", "code", "link"]

NEGATION, ABSOLUTE_NEGATION = "¬", "¬¬"
"""What stands for "no" and for "nunca" among a term's function words."""
WEEKDAYS: list[str] = load_data("answer/claims", "figures")["weekdays"].split()

_LINK = re.compile(
    r"(?:\b[a-z]{2,10}://|\bwww\.|\b(?:mailto|tel|javascript|data):(?=\S)|(?<=\]\())[^\s<>()\"»`]+"
    r"|(?<![\w.+-])[\w.+-]{0,64}@\w[\w.-]*"
    r"|(?<![\w.-])[\w.-]{1,64}\.(?:com|net|org|io|es|ar|mx|cl|co|pe|uy|dev|app|info|ly|me|example)\b(?:/[^\s<>()\"»`]*)?"
)
_CODE = re.compile(r"(?<![^\W_])[^\W_]++(?:[-_./][^\W_]++)*+(?:\+\+|#)?")
_FIGURES = re.compile(rf"(?>[\d.,]+(?:k|s|mil|am|pm|\.?[oa]|{any_of(UNITS)})?(?:[-/](?=.)|$))+(?:{any_of(UNITS)})?")
_VERSION = re.compile(r"\d+\.\d{1,2}(?:\.\d+)+|\d{16,}")
_IDIOM = re.compile(rf"\b(?:{any_of(phrases(WORDS['idioms']))}\b|solo(?= \0))")
_NEGATION = re.compile(rf"\b(?:{one_line(WORDS['negations'])})\b")
_SAME_AS = {phrase: word for word, listed in WORDS["same_as"].items() for phrase in phrases(listed)}
_ABBREVIATION = re.compile(rf"\b{any_of(WORDS['abbreviations'])}\b")
_PHRASE = re.compile(rf"\b{any_of(_SAME_AS)}\b")
_ABSOLUTE = re.compile(rf"\b{any_of(WORDS['absolute_negations'].split())}\b")
_TOKEN = re.compile(r"[^\W_]++(?:[\u0300-\u036f]++[^\W_]*+)*+|[,;:()—–|.!?\n]| - ")
_OPENING = re.compile(r"(?:^|[.!?:¿¡«“\"(\[—|]| - )[^\w,]*\Z")
_FINITE_VERB = re.compile(r" +(?:es|era|fue|son|está|tiene|tenía|tuvo|ha|había|se|no|\w+(?:ó|aba))\b")
_COMMAND = re.compile(r"[^\WáéíóúÁÉÍÓÚ]*+[áéíóúÁÉÍÓÚ]\w+[ae](?:me|te|se|nos|l[oae]s?){1,2}")
_CLAUSE_STARTS = frozenset(WORDS["clause_starts"].split())
_PUNCTUATION = frozenset([*",;:()—–|.!?\n", " - "])
_PERIODS = frozenset(WORDS["periods"].split())
_OPENING_HOURS = dict.fromkeys(WORDS["opening"].split(), "from") | dict.fromkeys(WORDS["closing"].split(), "up_to")
_SCOPE_ENDS = frozenset(WORDS["scope_ends"].split())
_ROLES = ("a", "de", "en", "con", "para", "contra", "sobre", "entre")
_ARTICLES = frozenset(("el", "la", "los", "las", "un", "una", "su", "sus"))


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
    lead: tuple[str, ...] = ()
    """The function words between it and the term before."""
    role: str = ""
    """The preposition before it, or before the name or list that it is in. A subject has none."""
    counts: str = ""
    """For a figure with no unit, the plural noun after it."""
    is_period: bool = False
    """Whether it is the "al mes" of a price."""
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
        word = next((word for word in reversed(self.lead) if word not in _ARTICLES), "")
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


def read_terms(text: str) -> list[Term]:
    """Return the terms of one sentence or line, in order."""
    rest = shadow(text)
    found: list[Term] = []
    for find in (_links, _phrases, _dates, _codes, _figures):
        for term in list(find(text, rest)):
            if "\0" not in rest[term.start : term.end]:
                found += [replace(term, key=key) for key in term.key.split()] if term.kind == "name" else [term]
                rest = rest[: term.start] + "\0" * (term.end - term.start) + rest[term.end :]
    rest = _IDIOM.sub(lambda idiom: " " * len(idiom[0]), rest)
    marks = [(negation.start(), NEGATION) for negation in _NEGATION.finditer(rest)]
    marks += [(found.start(), ABSOLUTE_NEGATION) for found in _ABSOLUTE.finditer(rest)]
    rest = _NEGATION.sub(lambda negation: " " * len(negation[0]), rest)
    for token in _TOKEN.finditer(rest):
        key = fold(text[token.start() : token.end()])
        if not key[:1].isalnum() or (key in FUNCTION_WORDS and not _is_a_letter_name(text, *token.span())):
            # "Sí" is no conjunction.
            marks.append((token.start(), "sí" if text[token.start() : token.end()].lower() == "sí" else key))
        else:
            found.append(_word(text, *token.span(), key))
    terms = _in_clauses(found, marks)
    _read_hours(terms)
    _repeat_nouns(terms)
    for price, period in pairwise(terms):
        period.is_period = (
            period.key in _PERIODS
            and price.clause == period.clause
            and price.value is not None
            and price.value.kind == "money"
        )
    return terms


def _repeat_nouns(terms: list[Term]) -> None:
    """In "encontró 340 reglas y dejó 45", the second figure counts what the first does."""
    last_in_clause = {term.clause: term for term in terms}
    for first, second in pairwise(term for term in terms if term.value and not term.value.kind):
        before = terms[second.place - 1]
        if (
            last_in_clause[second.clause] is second
            and before.kind == "word"
            and not second.lead
            and is_a_verb(before.key)
        ):
            second.counts = first.counts


def _read_hours(terms: list[Term]) -> None:
    """Read "cierra a las 18" as open until then, and "abre a las 9" as open from then."""
    verbs: dict[int, Term] = {}
    for term in terms:
        if term.key in _OPENING_HOURS:
            verbs[term.clause] = term
        if isinstance(term.value, Figure) and term.value.unit == "clock" and not term.value.bound and term.role == "a":
            verb = verbs.get(term.clause)
            if verb and not terms[term.place - 1].value:
                term.value = replace(term.value, bound=_OPENING_HOURS[verb.key])
                verb.key, verb.kind = "abrir", "word"


def _links(text: str, rest: str) -> Iterator[Term]:
    for found in _LINK.finditer(rest):
        link = text[found.start() : found.end()].rstrip(".,;:!?*]'")
        yield Term(found.start(), found.start() + max(len(link), 1), "link", link.removeprefix("mailto:").rstrip("/"))


def _dates(text: str, rest: str) -> Iterator[Term]:
    for start, end, value in dates(rest):
        yield Term(start, end, "figure", rest[start:end], value)


def _codes(text: str, rest: str) -> Iterator[Term]:
    for start, end, telephone in telephones_in(rest):
        if not telephone.isdigit():
            yield Term(start, end, "code", re.sub(r"\D", "", telephone))
    for start, end, key in dimensions(rest):
        unit = re.search(r"(?<!c)m{1,2}$", rest[start:end])
        yield Term(start, end, "code", key + (unit[0] if unit else ""))
    for found in _CODE.finditer(rest):
        written = text[found.start() : found.end()]
        if _VERSION.fullmatch(found[0]):
            yield Term(*found.span(), "code", found[0])
        elif not found[0].isalpha() and not _FIGURES.fullmatch(found[0]) and not _is_plain(written, found[0]):
            yield Term(*found.span(), "code", re.sub(r"[-_/]|(?<!\d)\.|\.(?!\d)", "", found[0]))


def _is_plain(written: str, folded: str) -> bool:
    """Whether joined words are still words, as in "teórico-práctico", "y/o" and "km/h"."""
    parts = re.split(r"[-/]", written)
    is_words = all(part.isalpha() and (len(part) > 2 or part.islower()) for part in parts)
    return is_words or folded in UNITS or re.fullmatch(r"[ap]\.m|\w+\.[A-ZÁÉÍÓÚ][a-zñáéíóú]+", written) is not None


def _figures(text: str, rest: str) -> Iterator[Term]:
    for start, end, figure in amounts(rest):
        # "Motores Dos Volcanes" counts nothing.
        if not (text[start:end].istitle() and text[start:end].isalpha() and not _opens(text, start)):
            yield Term(start, end, "figure", rest[start:end], figure)


def _phrases(text: str, rest: str) -> Iterator[Term]:
    for found in _PHRASE.finditer(rest):
        yield Term(*found.span(), "word", _SAME_AS[found[0]])
    for found in _ABBREVIATION.finditer(rest):
        yield Term(*found.span(), "name", WORDS["abbreviations"][found[0]])


def _opens(text: str, start: int) -> bool:
    """Whether a word is where any word would take a capital."""
    return _OPENING.search(text[max(0, start - 12) : start]) is not None


def _is_a_letter_name(text: str, start: int, end: int) -> bool:
    """As in "vitamina E" and "pasillo A"."""
    return end - start == 1 and text[start].isupper() and not _opens(text, start)


def _word(text: str, start: int, end: int, key: str) -> Term:
    if singular(key) in WEEKDAYS or key in WEEKDAYS:
        return Term(start, end, "name", key if key in WEEKDAYS else singular(key))
    if not key.isalpha() or not all(letter.isascii() or letter == "ñ" for letter in key):
        return Term(start, end, "code", key)
    written = text[start:end]
    is_name = not written.islower()
    if is_name and written.istitle() and _opens(text, start):
        is_subject = weight(key) > 0 and not key.endswith(("r", "mente")) and _FINITE_VERB.match(text, end) is not None
        is_name = is_subject or not (is_ordinary(key) or _COMMAND.fullmatch(written))
    return Term(start, end, "name" if is_name else "word", key)


def _in_clauses(terms: list[Term], marks: list[tuple[int, str]]) -> list[Term]:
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
            item.place, item.clause, item.lead, item.is_negated = len(ordered), clause, tuple(lead), is_negated
            item.role = _role(item, ordered[-1] if ordered else None)
            item.is_denied = awaits_head and item.weight > 0
            awaits_head = awaits_head and not item.is_denied
            if ordered and ordered[-1].value and not lead and item.kind == "word" and item.key.endswith("s"):
                ordered[-1].counts = item.key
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


def _role(term: Term, previous: Term | None) -> str:
    if previous and previous.kind == term.kind != "word" and set(term.lead) <= {"y", "e", "o"}:
        return previous.role
    return term.preposition if term.preposition in _ROLES else ""
