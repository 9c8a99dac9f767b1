"""Read a sentence as terms."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from tertulia.answer.claims.amounts import UNITS, amounts
from tertulia.answer.claims.dates import dates
from tertulia.answer.claims.figures import Figure
from tertulia.answer.claims.lexicon import FUNCTION_WORDS, WORDS, is_a_verb, is_ordinary, weight
from tertulia.answer.claims.terms import ABSOLUTE_NEGATION, NEGATION, WEEKDAYS, Term, in_clauses, shadow
from tertulia.core.datafiles import alternatives, any_of, one_line, phrases
from tertulia.spanish.contacts import telephones_in
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import dimensions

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
_SUPPOSITION = re.compile(rf"\b{alternatives(WORDS['suppositions'])}\b[^,;:]*")
_SAME_AS = {phrase: word for word, listed in WORDS["same_as"].items() for phrase in phrases(listed)}
_ABBREVIATION = re.compile(rf"\b{any_of(WORDS['abbreviations'])}\b")
_PHRASE = re.compile(rf"\b{any_of(_SAME_AS)}\b")
_ABSOLUTE = re.compile(rf"\b{any_of(WORDS['absolute_negations'].split())}\b")
_TOKEN = re.compile(r"[^\W_]++(?:[\u0300-\u036f]++[^\W_]*+)*+|[,;:()—–|.!?\n]| - ")
_OPENING = re.compile(r"(?:^|[.!?:¿¡«“\"(\[—|]| - )[^\w,]*\Z")
_FINITE_VERB = re.compile(r" +(?:es|era|fue|son|está|tiene|tenía|tuvo|ha|había|se|no|\w+(?:ó|aba))\b")
_OBJECT = re.compile(r" +(?:el|las?|los|una?|tus?|sus?|cada|que|\w{3,}[aei]r)\b(?! \w+ó\b)")
_COMMONEST_NAME = 5.2
_COMMAND = re.compile(r"[^\WáéíóúÁÉÍÓÚ]*+[áéíóúÁÉÍÓÚ]\w+[ae](?:me|te|se|nos|l[oae]s?){1,2}")
_PERIODS = frozenset(WORDS["periods"].split())
_OPENING_HOURS = dict.fromkeys(WORDS["opening"].split(), "from") | dict.fromkeys(WORDS["closing"].split(), "up_to")


def read_terms(text: str) -> list[Term]:
    """Return the terms of one sentence or line, in order."""
    rest = shadow(text)
    found: list[Term] = []
    for find in (_links, _phrases, _dates, _codes, _figures):
        for term in list(find(text, rest)):
            if "\0" not in rest[term.start : term.end]:
                found += [replace(term, key=key) for key in term.key.split()] if term.kind == "name" else [term]
                rest = rest[: term.start] + "\0" * (term.end - term.start) + rest[term.end :]
    suppositions = [found.span() for found in _SUPPOSITION.finditer(rest) if "í" not in text[found.start() :][:2]]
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
    terms = in_clauses(found, marks)
    for term in terms:
        term.is_supposed = any(start <= term.start < end for start, end in suppositions)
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
        may_be_subject = weight(key) > 0 and commonness(key) < _COMMONEST_NAME and not key.endswith(("r", "mente"))
        is_subject = may_be_subject and _FINITE_VERB.match(text, end) is not None
        is_verb = written.endswith("ó") or _COMMAND.fullmatch(written) or _OBJECT.match(text, end)
        is_name = is_subject or not (is_ordinary(key) or is_verb)
    return Term(start, end, "name" if is_name else "word", key)
