"""From the units that answer a question to what is quoted of them."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from tertulia.search.candidates import Candidate
from tertulia.search.query import Query
from tertulia.search.question import Question
from tertulia.search.ranking import Ranking
from tertulia.search.units import parts_in, word_count
from tertulia.spanish.sentences import Span, sentences
from tertulia.spanish.words import stems
from tertulia.tools.evidence import Excerpt, Quotation

SURE = 0.75
"""Below this confidence, a reply is worded as doubtful and flagged for review."""

_SECOND, _SECOND_ELSEWHERE, _RIVAL = 0.05, 0.2, 0.04
"""A runner-up's chance from which it is quoted: in the same document, in another, and if it says otherwise."""
_DOUBTED = -0.5
"""The reader's score under which a runner-up is left out."""
_SHORT_WORDS, _BUBBLE_WORDS, _STEPS_WORDS = 20, 62, 120
_PINPOINTED, _PINPOINTED_WORDS = 0.18, 8
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


def quote(ranking: Ranking) -> Quotation:
    """Return the best unit with what completes it, and a runner-up if that adds something."""
    query = ranking.query
    question = query.asking
    best, *others = ranking.candidates
    is_sure, score = ranking.in_unit >= SURE, 0.5 + ranking.in_unit / 2
    terms = [(frozenset(term.stems), term.weight) for term in question.terms]
    first = _excerpt(best, question, score)
    if rival := next((it for it in others if _contradicts(it, best, query)), None):
        both = [first, _excerpt(rival, question, score)]
        if question.asks_latest or not (question.year or question.month):
            both.sort(key=lambda excerpt: excerpt.record.date or "", reverse=True)
        return Quotation(both, terms, "differing" if is_sure else "doubtful", dated=True)
    whole = _completed(best, (_first_step(best, others, question, first.span[0]), first.span[1]), question)
    has_steps = question.kind == "steps" and any(part.kind == "code" for part in parts_in(best.passage, whole))
    is_complete = has_steps or best.signs["defines"] == 1
    second = None if is_complete else _second(first, [it for it in others if _is_as_near(it, best)])
    excerpts = [first, _excerpt(second, question, score)] if second else [replace(first, span=whole)]
    if is_sure and not second and _is_pinpointed(best, question):
        excerpts[0] = replace(excerpts[0], is_pinpointed=True)
    has_rivals = any(other.record.id != best.record.id for other in others)
    dated = bool(question.asks_latest or question.month or (has_rivals and question.kind in ("amount", "date")))
    return Quotation(excerpts, terms, "sure" if is_sure else "doubtful", dated)


def _excerpt(candidate: Candidate, question: Question, score: float) -> Excerpt:
    """An item comes with its list if that is short or is what was asked for, and an answer with its question."""
    unit, passage = candidate.unit, candidate.passage
    start, end = unit.span
    if unit.whole and unit.kind == "item":
        size = word_count(passage, unit.whole)
        is_asked_for = question.kind in ("steps", "list") and candidate.signs["asked_coverage"] < 0.5
        if size <= _BUBBLE_WORDS or (is_asked_for and size <= _STEPS_WORDS):
            start, end = unit.whole
    elif unit.lead and not unit.whole and unit.lead[1] + 1 == start:
        start = unit.lead[0]
    return Excerpt(candidate.record, passage, (start, end), score, candidate.answer)


def _is_as_near(other: Candidate, best: Candidate) -> bool:
    """Whether the conversation and the date that was asked for speak as much for its document."""
    return all(
        other.document.signs[it] >= best.document.signs[it] for it in ("dated_as_asked", "at_hand", "read_lately")
    )


def _second(first: Excerpt, others: Sequence[Candidate]) -> Candidate | None:
    said = set(stems(first.text))
    for other in others:
        start, end = other.unit.span
        overlaps = other.passage is first.passage and start < first.span[1] and first.span[0] < end
        is_close = math.exp(other.log_chance) >= (_SECOND if other.record.id == first.record.id else _SECOND_ELSEWHERE)
        own = set(stems(other.text))
        adds = len(own - said) > len(own) / 3 and not other.signs["is_unfinished"]
        bears_on_it = other.signs["reader"] > _DOUBTED if "reader" in other.signs else other.signs["asked_coverage"] > 0
        if is_close and adds and bears_on_it and not overlaps:
            return other
    return None


def _first_step(best: Candidate, others: Sequence[Candidate], question: Question, start: int) -> int:
    """Return where the steps begin: at an earlier one of the same passage, if that has the question's words too."""
    steps = (it for it in others if question.kind == "steps" and it.passage is best.passage and it.has_code)
    starts = [it.unit.span[0] for it in steps if it.signs["coverage"] >= best.signs["coverage"]]
    return min([start, *(it for it in starts if word_count(best.passage, (it, best.unit.span[1])) <= _STEPS_WORDS)])


def _completed(best: Candidate, span: Span, question: Question) -> Span:
    """Stretch a span over what it leans on, over the steps that follow, or over the next words if it is short."""
    passage, (start, end) = best.passage, span
    if best.leans and best.before and start == best.unit.span[0]:
        leant_on = sentences(passage.text, *best.before.span)[-1][0]
        start = leant_on if word_count(passage, (leant_on, end)) <= _BUBBLE_WORDS else start
    following = [unit for unit, _ in best.section.leaf.units if unit.span[0] >= end and not unit.whole]
    for unit in following if best.unit.kind not in ("row", "item") or end > best.unit.span[1] else []:
        is_a_step = unit.kind == "list" or parts_in(passage, unit.span)[-1].kind == "code"
        is_open = question.kind in ("steps", None) or best.signs["lacks_kind"]
        is_short = word_count(passage, (start, end)) < _SHORT_WORDS and not best.has_code
        goes_on = is_a_step and question.kind == "steps"
        limit = _STEPS_WORDS if goes_on else _BUBBLE_WORDS
        is_wanted = goes_on or (not is_a_step and (is_short or (is_open and not best.has_code)))
        if not is_wanted or unit.lead != best.unit.lead or word_count(passage, (start, unit.span[1])) > limit:
            break
        end = unit.span[1]
    return start, end


def _is_pinpointed(best: Candidate, question: Question) -> bool:
    """Whether a fact was asked for, and the reader is sure of a few words for it."""
    if not best.answer or question.kind in (None, "steps", "list", "definition"):
        return False
    return best.signs["answer_chance"] >= _PINPOINTED and word_count(best.passage, best.answer) <= _PINPOINTED_WORDS


def _contradicts(other: Candidate, best: Candidate, query: Query) -> bool:
    """Whether a document of another date answers the whole question too, with other figures."""
    question, dates = query.asking, (other.record.date, best.record.date)
    if not all(dates) or dates[0] == dates[1] or other.has_code or best.has_code:
        return False
    is_as_full = other.signs["context_coverage"] >= best.signs["context_coverage"] - 0.05
    if not _is_as_near(other, best) or not is_as_full or math.exp(other.log_chance) < _RIVAL:
        return False
    figures = [set(_FIGURE.findall(it.text)) - set(_FIGURE.findall(question.text)) for it in (best, other)]
    asks_a_fact = question.kind in ("amount", "date") or question.asks_latest
    return asks_a_fact and all(figures) and figures[0] != figures[1]
