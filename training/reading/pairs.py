"""Write what the reader learns from: each question with its answer, and with the units that only seem to be one."""

import json
import random

from tertulia.search.candidates import candidates
from tertulia.search.documents import quotable_sections
from tertulia.spanish.folding import fold
from training.reading.near_misses import denied, near_miss
from training.reading.sheets import sheet_rows

_WRONG_UNITS = {"answer": (0.8, 0.3), "missing": (1, 0.4), "elsewhere": (0.5,), "page": ()}
"""For each kind of question, the chance of learning from its likeliest wrong unit, and from the next."""


def write_pairs(runs, sheets, folder):
    """`pairs.jsonl` is to learn from, and `check.jsonl` a sample of the rest to watch the learning on."""
    chance = random.Random(0)
    learnt = [row for run in runs if run.case.site.share == "reader" for row in _rows(run, chance)]
    unseen = [row for run in runs if run.case.site.share == "judge" for row in _rows(run, chance)]
    for site in sheets:
        (learnt if site.share == "reader" else unseen).extend(sheet_rows(site, chance))
    for name, rows in (("pairs", learnt), ("check", chance.sample(unseen, 2500))):
        lines = dict.fromkeys(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        (folder / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")
        print(f"{name}: {len(lines)}")


def _rows(run, chance):
    case, question = run.case, run.query.for_reader
    source = "squad" if case.site.family == "squad" else "native"

    def row(candidate, kind, asked=question, span=None):
        context, body = candidate.for_reader()
        return {
            "question": asked,
            "context": context,
            "body": body,
            "answers": kind == "answer",
            "span": span,
            "kind": kind,
            "source": source,
        }

    for right in _right_units(run)[:1]:
        start, end = case.place_in(right)
        context, body = right.for_reader()
        if end - right.unit.span[0] <= len(body):
            yield row(right, "answer", span=[start - right.unit.span[0], end - right.unit.span[0]])
            own, text = run.query.question.text, f"{context} {body}"
            changed = near_miss(own, text, case.site.pages[case.asked.title] * (source == "squad"), chance)
            if changed and chance.random() < (0.4 if source == "squad" else 0.8):
                yield row(right, "changed", question.replace(own, changed))
            if source == "squad" and chance.random() < 0.12 and (changed := denied(own, text)):
                yield row(right, "changed", changed)
    wrong = [it for it in run.found if not any(fold(answer) in fold(it.text) for answer in case.asked.answers)]
    if case.record_id in case.enquiry.at_hand:
        # To a question with no subject, another page's words may be a perfect answer, about something else.
        wrong = [it for it in wrong if it.record.id == case.record_id]
    odds = _WRONG_UNITS[case.asked.kind]
    for candidate, odd in zip(wrong, odds[:1] if source == "squad" else odds, strict=False):
        if chance.random() < odd * (0.6 if source == "squad" and case.places else 1):
            yield row(candidate, "rival" if case.places else case.asked.kind)


def _right_units(run):
    """The reader learns most from an answer that words alone would not have found."""
    if found := [it for it in run.found if run.is_right(it)]:
        return found
    documents = [it for it in run.documents if it.record.id == run.case.record_id and run.case.places]
    sections = [(document, section) for document in documents for section in quotable_sections(run.query, document)]
    return [it for pair in sections for it in candidates(run.query, *pair) if run.case.place_in(it)]
