"""Narrow a query down to documents, then sections, then units, and judge whether the best one answers."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from tertulia.models.encoders import Models
from tertulia.search.candidates import Candidate, candidates
from tertulia.search.documents import Document, Section, find_documents, quotable_sections
from tertulia.search.library import Library
from tertulia.search.matching import Signs, log_chances, share, weigh
from tertulia.search.query import Query, filled_in
from tertulia.search.question import Term

Rival = TypeVar("Rival", Document, Section, Candidate)

MOST_DOCUMENTS, MOST_SECTIONS, MOST_READ = 5, 10, 6
_READ_FIRST, _CLOSE = 2, 2.5
_OUT_OF_REACH = 5.0
"""How far behind the best, in log chance, something is no longer worth a closer look."""
_SETTLED = 1.5
"""The reader's logit at which the first units that it reads are enough."""
_LOGIT_SCALE = 4


@dataclass(frozen=True, slots=True)
class Ranking:
    """Documents and units, best first, and three chances."""

    query: Query
    """As it was understood."""
    documents: list[Document] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    relevance: float = 0.0
    """That the content is about this at all."""
    in_unit: float = 0.0
    """That the best unit answers."""
    in_page: float = 0.0
    """That, if it does not, its document is still what is wanted."""


def rank(query: Query, library: Library) -> Ranking:
    """Choose by words and cosines, then let the reader read the few units that could still win."""
    with_models = library.models is not None
    documents = ordered(find_documents(query, library), "document", with_models)
    if (replaced := _replaced_subject(query, documents)) is not None:
        return rank(filled_in(query, replaced, library), library)
    found = likeliest_units(units_of(query, documents, with_models), with_models)
    if not found or query.question.lacks_its_subject:
        return Ranking(query, documents)
    if library.models:
        found = ordered(read(query, found, library.models), "read_unit", with_models)
    signs = judged_signs(query, found[0], library.index.contents.passages)
    relevance, in_page, in_unit = (
        1 / (1 + math.exp(-weigh(signs, model, with_models))) for model in ("relevance", "in_page", "in_unit")
    )
    return Ranking(query, documents, found, max(relevance, in_unit), in_unit, in_page)


def _replaced_subject(query: Query, documents: Sequence[Document]) -> list[Term] | None:
    """Return the earlier words that "¿y Tapir?" replaces, if it names another page that has all the rest of them."""
    before = next((it.volume for it in documents if it.record.id in query.at_hand[:1]), None)
    named = [term for term in query.terms if term.stems or not term.may_be_reworded]
    if not query.is_elliptical or not named or not before:
        return None
    other = next(
        (it.volume for it in documents[:2] if it.volume is not before and all(it.volume.labels.fits(named))), None
    )
    if not other or all(before.labels.fits(named)):
        return None
    fits = other.stems.fits(query.carried), before.labels.fits(query.carried), other.labels.fits(query.carried)
    terms = list(zip(query.carried, *fits, strict=True))
    replaced = [term for term, _, was_named, is_named in terms if was_named and not is_named]
    held = [is_held for term, is_held, _, _ in terms if term not in replaced]
    return replaced if held and all(held) else None


def ordered(rivals: list[Rival], model: str, with_models: bool) -> list[Rival]:
    """Give each rival its chance under one of the linear models, and return them best first."""
    for rival, log_chance in zip(rivals, log_chances([it.signs for it in rivals], model, with_models), strict=True):
        rival.log_chance = log_chance
    return sorted(rivals, key=lambda rival: -rival.log_chance)


def _within_reach(rivals: Sequence[Rival], most: int) -> list[Rival]:
    return [it for it in rivals[:most] if it.log_chance >= rivals[0].log_chance - _OUT_OF_REACH]


def units_of(query: Query, documents: Sequence[Document], with_models: bool) -> list[list[Candidate]]:
    """Return the units of the likeliest sections, in a list for each document."""
    sections = [
        (document.log_chance + section.log_chance, place, section)
        for place, document in enumerate(_within_reach(documents, MOST_DOCUMENTS))
        for section in ordered(quotable_sections(query, document), "section", with_models)
    ]
    best = sorted(sections, key=lambda it: -it[0])[:MOST_SECTIONS]
    found: dict[int, list[Candidate]] = defaultdict(list)
    for log_chance, place, section in best:
        if log_chance >= best[0][0] - _OUT_OF_REACH:
            found[place] += candidates(query, documents[place], section)
    return [units for units in found.values() if units]


def likeliest_units(by_document: Sequence[list[Candidate]], with_models: bool) -> list[Candidate]:
    """Units compete only within their document, so that a stray word never outweighs the choice of page."""
    found = [candidate for units in by_document for candidate in ordered(units, "unit", with_models)]
    for candidate in found:
        candidate.signs |= {"unit": candidate.log_chance, "document": candidate.document.log_chance}
        candidate.log_chance += candidate.document.log_chance
    return sorted(found, key=lambda candidate: -candidate.log_chance)


def read(query: Query, found: Sequence[Candidate], models: Models) -> list[Candidate]:
    """Return the units that the reader read, with its verdicts among their signs."""
    likely = _within_reach(found, MOST_READ)
    done: list[Candidate] = []
    first = [it for it in likely[:_READ_FIRST] if it.log_chance >= likely[0].log_chance - _CLOSE]
    for batch in (first, likely[len(first) :]):
        for candidate, verdict in zip(
            batch, models.read(query.for_reader, [it.for_reader() for it in batch]), strict=True
        ):
            start = candidate.unit.span[0]
            candidate.answer = start + verdict.answer[0], start + verdict.answer[1]
            candidate.signs |= {
                "reader": verdict.answers / _LOGIT_SCALE,
                "reader_page": verdict.is_the_page / _LOGIT_SCALE,
                "answer_odds": verdict.answer_odds / _LOGIT_SCALE,
                "answer_chance": verdict.answer_chance,
            }
        done += batch
        if max(it.signs["reader"] for it in done) * _LOGIT_SCALE >= _SETTLED:
            break
    return done


def judged_signs(query: Query, best: Candidate, passages: int) -> Signs:
    """Return what tells whether the best unit answers: its own signs, and what it leaves of the question."""
    terms = query.terms
    total = sum(term.weight for term in terms) or 1
    in_document = best.document.volume.stems.fits(terms)
    specific = [0 if term.may_be_reworded else term.rarity for term in terms]
    left = [rarity * (1 - fit) for rarity, fit in zip(specific, best.fits, strict=True)]
    absent = [
        rarity * (not fit or term.is_distant) for term, rarity, fit in zip(terms, specific, in_document, strict=True)
    ]
    unmet = [term for term, fit in zip(terms, best.fits, strict=True) if not fit]
    nouns = [term for term in terms if term.is_noun and not term.may_be_reworded]
    subject = [term.weight * (not term.may_be_reworded) for term in terms]
    in_title = best.document.volume.labels.fits([term for term in terms if not term.may_be_reworded])
    asks_a_fact = query.asking.kind in ("amount", "date", "name", "which")
    # A long question or a story has many words that no text repeats, and each of them matters less.
    terseness = 1 / math.sqrt(max(len(terms), 1)) / (1 + query.question.tells_a_story)
    return {
        **best.document.signs,
        **best.section.signs,
        **best.signs,
        "bias": 1,
        "document_chance": math.exp(best.document.log_chance),
        "unit_chance": math.exp(best.log_chance),
        "unit_lacks_word": max(left, default=0) * terseness,
        "unit_lacks_name": any(term.is_name and not term.may_be_reworded for term in unmet),
        "unit_lacks_nouns": bool(nouns) and all(term in unmet for term in nouns),
        "site_lacks_noun": max((term.weight for term in nouns if not term.stems), default=0) * terseness,
        "how_to_in_title": (query.asking.kind == "steps") * best.document.signs["title_named"],
        "is_doubted": max(-best.signs.get("reader", 0) * _LOGIT_SCALE, 0),
        "asks_a_fact": asks_a_fact,
        "unit_lacks_figure": any(term.word.isdigit() for term in unmet),
        "unit_lacks_case": query.is_elliptical and bool(terms) and len(unmet) == len(terms),
        "document_lacks_word": max(absent, default=0) * terseness,
        "is_off_the_page": query.may_lean * (not best.document.signs["at_hand"]) * math.exp(-2 * best.document.naming),
        "site_lacks_name": any(term.is_name and not term.may_be_reworded for term in query.question.missing),
        "site_lacks_concept": min(query.unmet, 1.5),
        "site_lacks_share": sum(term.weight for term in query.question.missing) / total,
        "only_the_subject": (not any(left)) * best.document.signs["blurb_coverage"],
        "subject_is_the_title": not asks_a_fact and len(in_title) > 1 and all(in_title),
        "subject_in_blurb": (not asks_a_fact) * share(subject, best.document.volume.blurb.fits(terms)) ** 2,
        "question_length": math.log1p(len(terms)),
        "tells_a_story": query.question.tells_a_story or bool(query.told),
        "small_site": min(max(2.7 - math.log10(passages + 1), 0), 1),
    }
