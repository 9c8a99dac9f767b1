"""A ground, read once into the sentences and fields that a claim is compared with."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from tertulia.answer.claims.amounts import UNITS
from tertulia.answer.claims.figures import Date, Figure
from tertulia.answer.claims.lexicon import are_opposite
from tertulia.answer.claims.reading import read_terms
from tertulia.answer.claims.terms import WEEKDAYS, Term
from tertulia.answer.claims.verdict import Ground
from tertulia.core.datafiles import load_data
from tertulia.spanish.folding import fold
from tertulia.spanish.sentences import Span, sentences

_CUES = {word: kind for kind, words in load_data("answer/claims", "figures")["cues"].items() for word in words.split()}
_FIELD = re.compile(r"(?P<label>[^:.\n]{1,40}): +(?P<value>\S.*)")
_LONGEST_LABEL = 5
_LONGEST_VALUE = 6
_LONGEST_PIECE = 1000
_ONCE = ("diari", "semanal", "mensual", "anual")
_NO = ("no", "false", "ninguno", "ninguna", "no tiene", "no incluye", "no aplica")


@dataclass(eq=False, slots=True)
class Piece:
    """A sentence, a field or the title. The offsets of its terms are into its own text."""

    text: str
    span: Span | None
    """Where it is in the ground's text; None for the title."""
    paragraph: int
    terms: list[Term]
    label: tuple[Term, ...] = ()
    is_field: bool = False
    """Whether it is a label with a short value."""


@dataclass(eq=False, slots=True)
class Evidence:
    """Shared between checks: do not change it."""

    ground: Ground
    title: Piece
    pieces: list[Piece]
    is_record: bool
    counts: list[tuple[Term, str]]
    """Each figure that has no unit, with a word for what it counts."""

    def first(self, kind: str) -> float | None:
        """Return the first figure of a kind, which for a record is its price, its mileage or its year."""
        for piece in self.pieces:
            for term in piece.terms:
                if term.value and term.value.kind == kind:
                    return term.value.year if isinstance(term.value, Date) else term.value.value
        return None


@lru_cache(maxsize=128)
def read_evidence(ground: Ground) -> Evidence:
    """Read a ground. Every sentence of a reply is checked against the same few."""
    lines = [line for line in re.finditer(r"[^\r\n]+", ground.text) if line[0].strip()]
    fields = [_FIELD.fullmatch(line[0]) for line in lines]
    is_record = _is_a_record(fields)
    pieces: list[Piece] = []
    for number, (line, field) in enumerate(zip(lines, fields, strict=True)):
        read = [
            _piece(ground.text[start:end], (start, end), number) for start, end in _spans(ground.text, *line.span())
        ]
        if is_record and field:
            _mark_field(read[0], field)
        pieces += read
    _complete_dates(pieces)
    title = _piece(ground.title[:_LONGEST_PIECE], None, -1)
    return Evidence(ground, title, pieces, is_record, [count for piece in (title, *pieces) for count in _counts(piece)])


def _is_a_record(fields: list[re.Match[str] | None]) -> bool:
    """Prose has lines with a colon too, but it does not open with labels that have short values."""
    labelled = [field for field in fields if field and len(field["label"].split()) <= _LONGEST_LABEL]
    short = [field for field in labelled if len(field["value"].split()) <= _LONGEST_VALUE]
    if not short or fields[0] not in labelled:
        return False
    return len(short) > 1 or (fields[0] in short and len(labelled) > len(fields) / 2)


def _counts(piece: Piece) -> Iterator[tuple[Term, str]]:
    for term in piece.terms:
        if term.value and not term.value.kind:
            labels = [label.key for label in piece.label if piece.is_field]
            yield from ((term, noun) for noun in (term.counts, *labels) if noun)


def _spans(text: str, start: int, end: int) -> Iterator[Span]:
    """Yield sentences, cut at their semicolons too."""
    for first, last in sentences(text, start, end):
        for found in re.finditer(
            rf"[^;\s][^;]{{0,{_LONGEST_PIECE}}}(?:;|(?!\S))|\S{{1,{_LONGEST_PIECE}}}", text[first:last]
        ):
            yield first + found.start(), first + found.end()


def _piece(text: str, span: Span | None, paragraph: int) -> Piece:
    terms = read_terms(text)
    for term in terms:
        if term.kind == "word" and term.key in UNITS and term.preposition in ("por", "cada", "a"):
            # "Por litro" bears out "en un litro".
            unit, factor = UNITS[term.key]
            term.value = Figure(factor, unit)
        elif term.kind == "word" and ("cada" in term.lead or term.key.startswith(_ONCE)):
            term.value = Figure(1, "times")
    return Piece(text, span, paragraph, [*terms, *_days_between(terms)])


def _days_between(terms: list[Term]) -> Iterator[Term]:
    """ "De lunes a viernes" names the Wednesday too."""
    for first, last in pairwise(terms):
        if first.key in WEEKDAYS and last.key in WEEKDAYS and last.preposition == "a":
            for day in (WEEKDAYS * 2)[WEEKDAYS.index(first.key) + 1 :]:
                if day == last.key:
                    break
                yield replace(first, key=day, end=last.end)


def _mark_field(piece: Piece, field: re.Match[str]) -> None:
    piece.label = tuple(term for term in piece.terms if term.start < field.end("label"))
    piece.is_field = len(field["value"].split()) <= _LONGEST_VALUE
    values = piece.terms[len(piece.label) :]
    is_denied = fold(field["value"]).strip(" .") in _NO or any(
        value.is_negated != are_opposite(label.key, value.key)
        for label in piece.label
        for value in values
        if piece.is_field and (value.is_denied or are_opposite(label.key, value.key))
    )
    for term in piece.label:
        term.kind = "word" if term.kind == "name" else term.kind
        term.is_negated = term.is_denied = is_denied != term.is_negated
    if piece.is_field:
        for term in piece.terms:
            term.clause = 0


def _complete_dates(pieces: list[Piece]) -> None:
    """A day with no year is of the year that was named last, or else next."""
    terms = [term for piece in pieces for term in piece.terms if term.value and term.value.kind == "year"]
    years = [term.value.year if isinstance(term.value, Date) else int(term.value.value) for term in terms if term.value]
    latest = next(filter(None, years), None)
    for term, year in zip(terms, years, strict=True):
        latest = year or latest
        if isinstance(term.value, Date):
            term.value = replace(term.value, year=latest)


def implied_units(piece: Piece) -> set[str]:
    """Return the units and kinds that a piece's words lend to its bare figures, as "precio" lends money."""
    keys = [term.key for term in piece.terms if term.kind != "figure"]
    return {_CUES[key] for key in keys if key in _CUES} | {key for key in keys if key in UNITS}
