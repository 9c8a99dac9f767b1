"""Put a question to the documents: the one way in for a conversation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tertulia.core.records import Record
from tertulia.search.candidates import Candidate
from tertulia.search.library import Library
from tertulia.search.query import Query, read_query, without
from tertulia.search.question import Question
from tertulia.search.ranking import Ranking, rank
from tertulia.spanish.words import stem, stems
from tertulia.tools.evidence import Posts, Quotation
from tertulia.tools.excerpts import quote
from tertulia.tools.posts import chance_in_pages, likeliest_pages, pages_about
from tertulia.tools.quoting import listed_item

__all__ = ["Consultation", "Enquiry", "consult", "listed_item", "pages_about"]

_QUOTABLE, _QUOTABLE_BY_WORDS = 0.3, 0.35
"""The chance that a unit answers from which it is quoted, with the reader and without."""
_PAGE_WILL_DO, _PAGE_LACKING_A_WORD = 0.42, 0.6
_PAGES_OF_TERMS = 3
_RELATED = 0.4
_RARE = 1.2
_MOST_NEAREST, _NEAR = 3, 3.0
_REMEMBERED_WORDS = 24


@dataclass(frozen=True)
class Enquiry:
    """A question and what the conversation adds to it."""

    question: str
    """As typed, less chatter."""
    background: str = ""
    """The rest of the message: weak evidence for which page, and never required."""
    earlier: str = ""
    """The last question put to the pages, for elliptical follow-ups and corrections."""
    at_hand: Sequence[str] = ()
    """Ids of the documents under discussion, the latest first, and then the open page."""
    recent: Sequence[str] = ()
    """Ids of the pages that the visitor has read."""
    subject: str = ""
    """The product under discussion, on a site with a catalogue: weak evidence too."""
    ruled_out: str = ""
    """Words that the visitor excluded."""
    read_to: str = ""
    """Where the last quotation ended."""


@dataclass(frozen=True)
class Consultation:
    """What the documents have for an enquiry."""

    evidence: Quotation | Posts | None
    """`Posts` when a page is clearly the one and no sentence clearly answers; None when the fact is missing."""
    confidence: float
    """The chance that the evidence answers."""
    relevance: float
    """The chance that the pages are about this at all, whether or not they hold the fact."""
    nearest: list[Record]
    """Pages to suggest, other than those cited."""
    topic: str | None
    """The names asked about."""
    lacking: str | None
    """A name that no page has."""
    standalone: str
    """The question to remember as `earlier`."""
    is_of_another_case: bool
    """Whether it goes on from the last question with a word that no page has: "¿y sin internet?"."""


def consult(enquiry: Enquiry, library: Library) -> Consultation:
    """Return the best that the documents have, and how far to trust it."""
    query = query_of(enquiry, library)
    has_a_subject = query.terms or query.told or query.carried or query.question.matters
    ranking = rank(query, library) if has_a_subject and library.index.contents.documents else Ranking(query)
    topic = _topic(query.question)
    evidence, confidence = _evidence(ranking, topic or enquiry.question, library)
    cited = {excerpt.record.id for excerpt in evidence.excerpts} if evidence else set()
    near = [it.record for it in ranking.documents if it.log_chance > -_NEAR and it.record.id not in cited]
    return Consultation(
        evidence,
        confidence,
        ranking.relevance,
        near[:_MOST_NEAREST] if evidence or ranking.relevance >= _RELATED else [],
        topic,
        _lacking(query),
        _standalone(ranking.query, ranking if evidence else None),
        query.is_elliptical and bool(query.question.missing),
    )


def query_of(enquiry: Enquiry, library: Library) -> Query:
    background = f"{enquiry.background} {enquiry.subject}".strip()
    query = read_query(library, enquiry.question, background, enquiry.earlier, enquiry.ruled_out)
    return replace(query, at_hand=tuple(enquiry.at_hand), read_to=enquiry.read_to, recent=enquiry.recent)


def _evidence(ranking: Ranking, topic: str, library: Library) -> tuple[Quotation | Posts | None, float]:
    query = ranking.query
    if query.lacks_its_noun or _strays(ranking) or (not library.models and _is_all_unknown(query)):
        return None, 0
    lacks_one_of_few = query.is_short and not query.told and bool(query.question.missing)
    least = _PAGE_LACKING_A_WORD if lacks_one_of_few else _PAGE_WILL_DO
    # Whoever asks for the hours or the shipping wants the words, and never the page that has them.
    page_will_do = chance_in_pages(ranking) >= least and not query.asking.matters
    # A shop's terms are a page or two about everything, and naming one tells nothing.
    page_will_do &= not library.collections or library.index.contents.documents > _PAGES_OF_TERMS
    if ranking.in_unit >= (_QUOTABLE if library.models else _QUOTABLE_BY_WORDS):
        quotation = quote(ranking)
        return replace(quotation, stance="doubtful") if _is_a_guess(ranking, library) else quotation, ranking.in_unit
    if page_will_do:
        return likeliest_pages(ranking, topic, library), ranking.in_unit + (1 - ranking.in_unit) * ranking.in_page
    return None, ranking.in_unit


def _strays(ranking: Ranking) -> bool:
    """Whether "¿y a Ushuaia?", which no page names, is met with words that are not about the last question either."""
    query = ranking.query
    is_another_case = query.is_elliptical and not query.question.matters and not any(it.stems for it in query.terms)
    names_it = any(it.is_noun and it.rarity > _RARE for it in query.terms)
    return is_another_case and names_it and not any(any(it.stems.fits(query.carried)) for it in ranking.candidates[:1])


def _is_all_unknown(query: Query) -> bool:
    """Whether no page has any word of the question, of the talk around it or of what it describes."""
    terms = (*query.terms, *query.told, *query.carried, *query.evoked)
    return not query.asking.matters and not any(term.stems for term in terms)


def _is_a_guess(ranking: Ranking, library: Library) -> bool:
    """Whether a quotation cannot be sure, however well it ranks: it lacks a name, or only words speak for it."""
    question = ranking.query.question
    if any(term.is_name and not term.written.islower() and not term.may_be_reworded for term in question.missing):
        return True
    if library.models:
        return False
    asks_nothing = "?" not in question.text and not question.kind and not question.matters
    defines_nothing = question.kind == "definition" and not _has_a_term(ranking.candidates[0], question)
    return defines_nothing or (asks_nothing and question.tells_a_story)


def _has_a_term(candidate: Candidate, question: Question) -> bool:
    said = set(stems(candidate.passage.text))
    return any(not said.isdisjoint(term.stems) for term in question.terms)


def _topic(question: Question) -> str | None:
    """Return the names in a question, or else its most telling word."""
    known = [term for term in question.terms if term.stems]
    chosen = [term for term in known if term.is_name][:3] or sorted(known, key=lambda term: -term.weight)[:1]
    return " ".join(term.written for term in chosen) or None


def _lacking(query: Query) -> str | None:
    """In all but a short question, an unknown word with no capital may be only slang, and is not echoed."""
    question = query.question
    is_short = query.is_short and not question.tells_a_story
    unknown = [term.written for term in question.missing if term.is_name and not term.may_be_reworded]
    names = [it for it in unknown if is_short or not (it.islower() or it in question.text[: len(it) + 1])]
    return " ".join(names) if 0 < len(names) <= 2 else None


def _standalone(query: Query, answered: Ranking | None) -> str:
    """Return the question with those words of the earlier one that its answer bears out."""
    own = query.question.text
    if not query.earlier or not query.is_short:
        return own
    if not answered:
        return query.earlier.text if query.is_elliptical else own
    fits = answered.candidates[0].stems.fits(query.carried)
    borne_out = [term for term, fit in zip(query.carried, fits, strict=True) if fit]
    if not query.is_elliptical:
        return " ".join([own, *(term.written for term in borne_out if term.rarity)])
    if not borne_out and answered.candidates[0].record.id not in query.at_hand:
        return own
    replaced = [term for term in query.carried if term not in borne_out and not term.may_be_reworded]
    kept = without(query.earlier.text, (stem(term.word) for term in replaced))
    return " ".join([*kept.rstrip("? ").split()[:_REMEMBERED_WORDS], own])
