"""Answer a question with what the documents say."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace

from tertulia.core.records import Record
from tertulia.search.candidates import Candidate
from tertulia.search.library import Library
from tertulia.search.question import Question
from tertulia.search.ranking import Hints, Ranking, favour
from tertulia.spanish.folding import fold
from tertulia.spanish.sentences import sentences
from tertulia.tools.evidence import Excerpt, Quotation

SURE = 0.75
"""Below this confidence, a reply is worded as doubtful and flagged for review."""

_CLOSE_SECOND, _CLOSE_NEIGHBOUR, _CLOSE_RIVAL = 2.6, 4.0, 1.6
"""How far below the best candidate another may score and still be quoted."""
_SHORT_ANSWER_WORDS = 22
_OPENING_WORDS = 45
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


def quote(question: Question, ranking: Ranking, hints: Hints) -> Quotation:
    """Return the best candidate, with a close second or the neighbour that completes it."""
    best, *others = ranking.candidates
    score = 0.5 + ranking.confidence / 2
    terms = [(frozenset(term.stems), term.weight) for term in question.terms]
    stance = "sure" if ranking.confidence >= SURE else "doubtful"
    first = _excerpt(best, question, score)
    rivals = (it for it in others if _contradicts(it, best, question) and favour(it, hints) >= favour(best, hints))
    if rival := next(rivals, None):
        both = [first, _excerpt(rival, question, score)]
        if question.asks_latest or not (question.year or question.month):
            both.sort(key=lambda excerpt: excerpt.record.date or "", reverse=True)
        return Quotation(both, terms, "differing" if stance == "sure" else "doubtful", dated=True)
    excerpts = [first]
    is_short = not best.code and len(first.text.split()) <= _SHORT_ANSWER_WORDS
    if is_short and best.leans:
        excerpts += _completion(best, first, question)
    elif second := _second(best, others, first, question):
        excerpts.append(_excerpt(second, question, score))
    elif is_short:
        excerpts += _completion(best, first, question)
    has_rivals = any(other.record.id != best.record.id and other.score > best.score - 4 for other in others)
    dated = bool(question.asks_latest or question.month or (has_rivals and question.kind in ("amount", "date")))
    return Quotation(excerpts, terms, "sure" if stance == "sure" else "doubtful", dated)


def opening(record: Record, library: Library, heading: str | None = None) -> Excerpt | None:
    """Return how a document sums itself up or begins, or how its section `heading` begins."""
    passages = [it for it in library.index.passages_of(record.id, 400 if heading else 4) if it.passage.parts]
    if heading:
        passages = [it for it in passages if fold(heading) in map(fold, it.passage.headings)]
    # A summary of a few words is a subtitle, and the first paragraph says more.
    telling = (it for it in passages if heading or len(it.passage.text.split()) >= 12)
    if (stored := next(telling, None) or next(iter(passages), None)) is None:
        return None
    passage, parts = stored.passage, stored.passage.parts
    if not heading and len(parts) > 1 and parts[1].kind == "paragraph" and _is_a_caption(passage.text[: parts[0].end]):
        parts = parts[1:]
    start, end = parts[0].start, 0
    for part in parts:
        spans = sentences(passage.text, part.start, part.end) if part.kind == "paragraph" else [(part.start, part.end)]
        for _, following in spans:
            is_introduced = passage.text[:end].endswith(":")
            if end and not is_introduced and len(passage.text[start:following].split()) > _OPENING_WORDS:
                return Excerpt(record, passage, (start, end), 1.0)
            end = following
    return Excerpt(record, passage, (start, end), 1.0)


def _is_a_caption(text: str) -> bool:
    """Whether a first line is a greeting or a subtitle, which says nothing of the document."""
    return len(text.split()) < 5 and not text.endswith(":")


def continuation(record: Record, library: Library, after: str) -> Excerpt | None:
    """Return the sentences that follow those whose `ending` is `after`."""
    rest = [piece for piece, _ in _unread(record, library, after)[:2]]
    return _joined(*rest) if len(rest) == 2 and rest[0].passage is rest[1].passage else next(iter(rest), None)


def example(record: Record, library: Library, after: str) -> Excerpt | None:
    """Return the next code block, with the sentence that introduces it, or the next sentence that gives an example."""
    rest = _unread(record, library, after)
    for at, (piece, is_code) in enumerate(rest):
        is_introduced = at + 1 < len(rest) and rest[at + 1][1] and rest[at + 1][0].passage is piece.passage
        if is_introduced and not is_code:
            return _joined(piece, rest[at + 1][0])
        if is_code or "por ejemplo" in fold(piece.text):
            return piece
    return None


def _unread(record: Record, library: Library, after: str) -> list[tuple[Excerpt, bool]]:
    """Return each sentence, item or code block past the one whose `ending` is `after`, and whether it is code."""
    pieces = [
        (Excerpt(record, it.passage, span, 1.0), part.kind == "code")
        for it in library.index.passages_of(record.id, 400)
        for part in it.passage.parts
        for span in (
            sentences(it.passage.text, part.start, part.end) if part.kind == "paragraph" else [(part.start, part.end)]
        )
    ]
    return pieces[1 + next((at for at, (piece, _) in enumerate(pieces) if ending(piece) == after), 0) :]


def _joined(first: Excerpt, last: Excerpt) -> Excerpt:
    return replace(first, span=(first.span[0], last.span[1]))


def ending(excerpt: Excerpt) -> str:
    """Return a mark for where an excerpt ends, which holds none of its words."""
    return f"{zlib.crc32(excerpt.passage.text.encode())}:{excerpt.span[1]}"


def _excerpt(candidate: Candidate, question: Question, score: float) -> Excerpt:
    start, end = candidate.span
    wants_more = question.kind in ("steps", "list") or candidate.text.endswith(":")
    if wants_more or candidate.signs["asked_coverage"] > candidate.signs["coverage"] + 0.3:
        end = candidate.extent[1]
    parts = candidate.passage.parts
    if candidate.part.kind in ("item", "row") and question.kind in ("steps", "list") and not candidate.code:
        following = parts[parts.index(candidate.part) :]
        length = next((at for at, part in enumerate(following) if part.kind != candidate.part.kind), len(following))
        end = following[length - 1].end
    return Excerpt(candidate.record, candidate.passage, (start, end), score)


def _second(best: Candidate, others: Sequence[Candidate], first: Excerpt, question: Question) -> Candidate | None:
    """Return the runner-up if it is close, and adds something."""
    for other in others:
        is_near = other.found is best.found
        overlaps = is_near and other.extent[0] < first.span[1] and first.span[0] < other.extent[1]
        needs_code = question.kind == "steps" and other.code and not best.code and other.record.id == best.record.id
        margin = _CLOSE_NEIGHBOUR if is_near or needs_code else _CLOSE_SECOND
        if other.score > best.score - margin and not overlaps and other.text != best.text:
            return other
    return None


def _completion(best: Candidate, first: Excerpt, question: Question) -> list[Excerpt]:
    """A short sentence seldom stands alone: add the one it leans on, or the one that goes on from it."""
    if best.leans and best.previous:
        return [replace(first, span=best.previous)]
    passage = best.passage
    is_open = best.signs["kind_missing"] or best.signs["is_question"] or question.kind in ("steps", "list", None)
    for part in passage.parts:
        if part.end > first.span[1] and (part is best.part or is_open):
            start = max(part.start, first.span[1])
            span = (start, part.end) if part.kind == "code" else sentences(passage.text, start, part.end)[0]
            return [replace(first, span=span)] if part.kind != "code" or question.kind == "steps" else []
    return []


def _contradicts(other: Candidate, best: Candidate, question: Question) -> bool:
    """Whether another document, of another date, answers about as well with other figures."""
    if other.record.id == best.record.id or other.score < best.score - _CLOSE_RIVAL or other.code or best.code:
        return False
    if not (other.record.date and best.record.date) or other.record.date == best.record.date:
        return False
    if best.signs["dated_as_asked"] > other.signs["dated_as_asked"]:
        return False
    figures = [set(_FIGURE.findall(it.text)) - set(_FIGURE.findall(question.text)) for it in (best, other)]
    asks_a_fact = question.kind in ("amount", "date") or question.asks_latest
    return asks_a_fact and all(figures) and figures[0] != figures[1]
