"""The part of SQuAD-es that may be learnt from: no passage that the figures are measured on."""

import json
import random

from rapidfuzz import fuzz, process

from training.reading.sites import Asked, Site

MEASURED = 300


def _rows(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line.strip()]


def read_squad(folder, xquad):
    """Return the passages by id, and the questions on those that neither benchmark asks about."""
    passages = {it["id"]: it for it in _rows(folder / "passages.jsonl")}
    questions = _rows(folder / "questions.jsonl")
    measured = set()
    for is_answerable in (True, False):
        kind = [it for it in questions if bool(it["answers"]) == is_answerable]
        measured |= {it["passage_id"] for it in random.Random(0).sample(kind, MEASURED)}
    # XQuAD translates some of the same paragraphs in other words.
    shared = {it["id"] for it in _rows(xquad / "questions.jsonl")}
    measured |= {it["passage_id"] for it in questions if it["id"] in shared}
    texts = {key: it["text"] for key, it in passages.items()}
    for passage in _rows(xquad / "passages.jsonl"):
        if twin := process.extractOne(passage["text"], texts, scorer=fuzz.ratio, score_cutoff=60):
            measured.add(twin[2])
    return passages, [it for it in questions if it["passage_id"] not in measured]


def squad_sites(folder, xquad):
    """Return it as two sites, so that each has questions on articles that only the other holds."""
    passages, questions = read_squad(folder, xquad)
    usable = {it["passage_id"] for it in questions}
    titles = list(dict.fromkeys(it["title"] for it in passages.values()))
    sites = [Site("squad-reader", "reader"), Site("squad-judge", "judge")]
    for number, title in enumerate(titles):
        # The judge must meet the reader's scores on articles that are new to it.
        site, name = sites[number % 3 == 0], " ".join(title.split())
        own = {key: it["text"] for key, it in passages.items() if it["title"] == title and key in usable}
        site.add_page(name, "\n\n".join(own.values()))
        site.asked += [_asked(it, name, own[it["passage_id"]]) for it in questions if it["passage_id"] in own]
    return sites


def _asked(question, title, text):
    if not question["answers"]:
        return Asked(question["question"], "missing", title)
    start = question["answers"][0]["start"]
    answers = tuple(it["text"] for it in question["answers"])
    return Asked(question["question"], "answer", title, answers, text[max(start - 60, 0) : start + 80])
