"""What the reader learns from: each question with its answer, and with the units that only seem to be one."""

import random

from tertulia.search import ranking
from tertulia.search.candidates import candidates
from tertulia.search.documents import quotable_sections
from tertulia.spanish.folding import fold
from training.reading.cases import runs_of
from training.reading.near_misses import denied, near_miss

_MOST_RIVALS = {"answer": 6, "missing": 5, "elsewhere": 2, "page": 4}


def groups_of(site, cases, library):
    """Yield the rows of each case: its answer first, if it has one, and then its rivals by words."""
    chance = random.Random(site.name)
    for run in runs_of(cases, library, models=None):
        run.documents = ranking.ordered(run.documents, "document", False)
        run.found = ranking.likeliest_units(ranking.units_of(run.query, run.documents, False), False)
        if rows := [*_answer_rows(run, chance), *(_row(run, it) for it in _rivals(run))]:
            yield {"source": site.family, "kind": run.case.asked.kind, "rows": rows}


def _row(run, candidate):
    """A label is left out where the case does not tell it."""
    case, (context, body) = run.case, candidate.for_reader()
    labels = {} if case.asked.kind == "page" else {"answers": False}
    if case.record_id not in case.enquiry.at_hand:
        labels["is_the_page"] = candidate.record.id == case.record_id
    return {"question": run.query.for_reader, "context": context, "body": body, "labels": labels}


def _answer_rows(run, chance):
    for right in _right_units(run)[:1]:
        case, row = run.case, _row(run, right)
        start, end = (it - right.unit.span[0] for it in case.place_in(right))
        if end > len(row["body"]):
            return
        yield row | {"labels": row["labels"] | {"answers": True}, "span": [start, end]}
        own, text = run.query.question.text, f"{row['context']} {row['body']}"
        is_squad = case.site.family == "squad"
        changes = [near_miss(own, text, case.site.pages[case.asked.title] * is_squad, chance)]
        changes += [denied(own, text)] if is_squad and chance.random() < 0.2 else []
        for changed in filter(None, changes):
            yield row | {"question": row["question"].replace(own, changed), "labels": {"answers": False}}


def _rivals(run):
    case = run.case
    wrong = [it for it in run.found if not any(fold(answer) in fold(it.text) for answer in case.asked.answers)]
    if case.record_id in case.enquiry.at_hand:
        # To a question with no subject, another page's words may be a perfect answer, about something else.
        wrong = [it for it in wrong if it.record.id == case.record_id]
    best_of_each_page = list({it.record.id: it for it in reversed(wrong)}.values())
    chosen = [] if case.asked.kind == "page" else wrong[: _MOST_RIVALS[case.asked.kind] - 1]
    others = [it for it in wrong if any(it is best for best in best_of_each_page) and not any(it is c for c in chosen)]
    return [*chosen, *others][: _MOST_RIVALS[case.asked.kind]]


def _right_units(run):
    """The reader learns most from an answer that words alone would not have found."""
    if found := [it for it in run.found if run.is_right(it)]:
        return found
    documents = [it for it in run.documents if it.record.id == run.case.record_id and run.case.places]
    sections = [(document, section) for document in documents for section in quotable_sections(run.query, document)]
    return [it for pair in sections for it in candidates(run.query, *pair) if run.case.place_in(it)]
