"""Choose the sentences that answer a question, and judge whether any does."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from tertulia.core.datafiles import load_data
from tertulia.models.encoders import Models
from tertulia.search.candidates import Candidate, candidates
from tertulia.search.library import Library
from tertulia.search.passages import Found, find_passages
from tertulia.search.question import Question

_PASSAGES, _PASSAGES_TO_DEFINE, _PASSAGES_IN_FOCUS = 8, 24, 5
LOGIT_SCALE = 5
_MOST_RERANKED = 8
_WORTH_RERANKING = 2.4
"""How far below the best by words a candidate may score, and still be given to the reranker."""
_RUNNERS_UP = 10


@dataclass(frozen=True, slots=True)
class Hints:
    """Documents that the visitor is likely to mean, by record id."""

    in_focus: Sequence[str] = ()
    """Under discussion, or open in the browser."""
    recent: Collection[str] = ()
    only_in_focus: bool = False
    ruled_out: Collection[str] = ()
    signs: Mapping[str, float] = field(default_factory=dict)
    """What the conversation says of whether to expect an answer, by the names in `data/weights.yaml`."""


@dataclass(frozen=True, slots=True)
class Ranking:
    """Candidates, best first, and the chance that the content holds an answer."""

    candidates: list[Candidate] = field(default_factory=list)
    confidence: float = 0.0
    signs: dict[str, float] = field(default_factory=dict)
    passages: list[Found] = field(default_factory=list)


def weigh(model: str, signs: Mapping[str, float]) -> float:
    """Return the weighted sum of `signs` under one of the linear models in `data/weights.yaml`."""
    return sum(float(weight) * signs.get(name, 0) for name, weight in load_data("search", "weights")[model].items())


def rank(question: Question, library: Library, hints: Hints) -> Ranking:
    """Score every sentence by its words, then let the reranker read the few that could still win."""
    passages, found = gather(question, library, hints)
    if not found:
        return Ranking(passages=passages)
    for candidate in found:
        candidate.score = weigh("sentence", candidate.signs) + favour(candidate, hints)
    found.sort(key=lambda candidate: -candidate.score)
    if library.models:
        found = _rerank(question, found, library.models, hints)
    is_vouched_for = found[0].signs.get("reranker", -1) >= 0 or hints.signs.get("head_start")
    if question.lacks_its_subject and not is_vouched_for:
        return Ranking(passages=passages)
    signs = answer_signs(question, found[0], hints, library.index.contents.passages)
    odds = weigh("answer_with_models" if library.models else "answer_by_words", signs) + signs.get("head_start", 0)
    return Ranking(found, 1 / (1 + math.exp(-odds)), signs, passages)


def gather(question: Question, library: Library, hints: Hints) -> tuple[list[Found], list[Candidate]]:
    """Return the passages that match, and the candidates of the best of them."""
    passages = [
        passage
        for passage in find_passages(question, library, hints.in_focus)
        if passage.stored.record_id not in hints.ruled_out
        and (passage.stored.record_id in hints.in_focus or not hints.only_in_focus)
    ]
    quotable = [passage for passage in passages if passage.stored.passage.parts]
    # Many passages name a subject more often than the one that says what it is.
    most = _PASSAGES_TO_DEFINE if question.kind == "definition" and len(question.terms) <= 2 else _PASSAGES
    chosen = quotable[:most]
    chosen += [it for it in quotable[most:] if it.stored.record_id in hints.in_focus][:_PASSAGES_IN_FOCUS]
    records = {record.id: record for record in library.index.records({it.stored.record_id for it in chosen})}
    found = candidates(question, chosen, records)
    dates = sorted({record.date for record in records.values() if record.date})
    for candidate in found:
        date = candidate.record.date
        candidate.signs["latest_wanted"] = question.asks_latest * (dates.index(date) + 1) / len(dates) if date else 0
    return passages, found


def favour(candidate: Candidate, hints: Hints) -> float:
    """Return what a candidate's score gains by being in a document that the visitor has at hand."""
    return 1.5 * (candidate.record.id in hints.in_focus) + 0.5 * (candidate.record.id in hints.recent)


def _rerank(question: Question, found: list[Candidate], models: Models, hints: Hints) -> list[Candidate]:
    """Return the best candidates in their new order. Those left unread keep their distance, and so cannot win."""
    by_words = found[0].score
    read = [it for it in found[:_MOST_RERANKED] if it.score >= by_words - _WORTH_RERANKING]
    logits = models.rerank(question.text, [candidate.for_reranker(question) for candidate in read])
    for candidate, logit in zip(read, logits, strict=True):
        candidate.signs["reranker"] = logit / LOGIT_SCALE
        candidate.score = weigh("reranked_sentence", candidate.signs) + favour(candidate, hints)
    best = max(candidate.score for candidate in read)
    for candidate in found[len(read) : _RUNNERS_UP]:
        candidate.score = best - (by_words - candidate.score) - 0.5
    return sorted(found[:_RUNNERS_UP], key=lambda candidate: -candidate.score)


def answer_signs(question: Question, best: Candidate, hints: Hints, passages: int) -> dict[str, float]:
    """Return what tells whether the content answers at all: the best candidate's signs, and the question's own."""
    total = sum(term.weight for term in question.terms) or 1
    missing = question.missing
    return {
        **best.signs,
        **hints.signs,
        "bias": 1,
        "in_focus": best.record.id in hints.in_focus,
        "small_talk_on_topic": hints.signs.get("small_talk", 0)
        * max(best.signs["title_named"], best.signs["name_in_title"]),
        "story": question.tells_a_story,
        "follow_up_coverage": hints.signs.get("follows_up", 0) * best.signs["own_coverage"],
        "follow_up_missing": hints.signs.get("follows_up", 0) * max((it.weight for it in missing), default=0),
        "small_site": (small := min(max(2.7 - math.log10(passages + 1), 0), 1)),
        "small_site_rare": small * best.signs["rare_in_document"],
        "small_site_title": small * best.signs["rare_in_title"],
        "missing_share": sum(term.weight for term in missing) / total,
        "missing_name": any(term.is_name for term in missing),
        "question_length": math.log(1 + len(question.terms)),
    }
