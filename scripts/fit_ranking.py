"""Fit the weights that rank sentences and judge whether the content answers, and write them.

    uv run --group train python scripts/fit_ranking.py QUESTIONS.jsonl

Each line is {"content": PATH, "question", "titles", "answers", "weight"}. `titles` are the documents that answer, none
if the content does not; `answers` are strings of which a right quotation holds one, none if any quotation will do.
A follow-up also has "after": the question before it, and the title that answered that.
"""

import json
import shelve
import sys
from contextlib import closing
from itertools import groupby
from pathlib import Path

import numpy as np
import yaml
from scipy import optimize, special
from sklearn.linear_model import LogisticRegression
from tertulia.dialogue.follow_ups import attempts

from tertulia.assistant.resources import Resources
from tertulia.content.keys import title_name
from tertulia.core.request import Request
from tertulia.core.settings import AssistantSettings
from tertulia.dialogue.character import load_character
from tertulia.dialogue.move import Turn
from tertulia.dialogue.state import State
from tertulia.search import ranking
from tertulia.spanish.folding import fold

TARGET = Path(ranking.__file__).parent / "data" / "weights.yaml"
HEADER = "# Linear models over the signs in search/candidates.py, written by scripts/fit_ranking.py.\n"
RERANKED = 7
JUDGED_BY = """bias missing_share missing_name question_length names_absent passage_coverage passage_mass
    document_coverage context_coverage window_coverage asked_coverage title_coverage title_named heading_named
    word_pairs kind_missing price_missing defines name_in_title name_in_passage document_support chatty
    chatty_support chatty_title code_wanted small_talk small_talk_on_topic follows_up in_focus
    rare_in_document rare_in_title story story_in_document story_in_title follow_up_coverage follow_up_missing
    small_site small_site_rare small_site_title own_coverage""".split()  # noqa: SIM905
NEED_MODELS = ["passage_cosine", "reranker"]


def read_cases(file):
    """Return each question with its candidates, and which of those are right."""
    rows = sorted(map(json.loads, file.read_text(encoding="utf-8").splitlines()), key=lambda row: row["content"])
    cases = []
    for content, group in groupby(rows, key=lambda row: row["content"]):
        with closing(Resources(Path(content), None)) as resources:
            resources.open()
            resources.warmer.warm_up()
            with resources.library() as library:
                for row in group:
                    for question, hints in attempts(turn_of(row, library)):
                        if found := ranking.gather(question, library, hints)[1]:
                            cases.append(
                                {
                                    **row,
                                    "read": question,
                                    "hints": hints,
                                    "found": found,
                                    "size": library.index.contents.passages,
                                }
                            )
    return cases, resources.models


def turn_of(row, library):
    question, title = row.get("after") or ("", None)
    documents = [library.index.record_named(title_name(title))] if title else []
    state = State(documents=documents, question=question)
    return Turn.begin(
        Request(message=row["question"]), state, library, load_character(Path(), AssistantSettings(), "blog")
    )


def is_right(candidate, case):
    text = fold(candidate.passage.text[slice(*candidate.extent)])
    holds = not case["answers"] or any(fold(answer) in text for answer in case["answers"])
    return holds and candidate.record.title in case["titles"]


def fit_choice(cases, names):
    """Return the weights that give the right candidates most of the softmax."""
    cases = [case for case in cases if case["answers"] and any(is_right(it, case) for it in case["found"])]
    signs = np.array([[it.signs[name] for name in names] for case in cases for it in case["found"]], float)
    right = np.array([is_right(it, case) for case in cases for it in case["found"]])
    owner = np.repeat(np.arange(len(cases)), [len(case["found"]) for case in cases])
    worth = np.array([case["weight"] for case in cases])

    def loss(weights):
        odds = np.exp(signs @ weights)
        total, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = signs.T @ (worth[owner] * odds * (1 / total[owner] - right / good[owner]))
        return worth @ np.log(total / good) + 0.4 * weights @ weights, slope + 0.8 * weights

    return dict(zip(names, optimize.minimize(loss, np.zeros(len(names)), jac=True).x, strict=True))


def fit_judge(cases, names):
    """Return the weights that tell a best candidate from a document that answers from any other."""
    best = [case["found"][0] for case in cases]
    signs = [
        ranking.answer_signs(case["read"], it, case["hints"], case["size"])
        for case, it in zip(cases, best, strict=True)
    ]
    matrix = np.array([[row.get(name, 0) for name in names] for row in signs], float)
    answers = np.array([it.record.title in case["titles"] for case, it in zip(cases, best, strict=True)])
    model = LogisticRegression(C=2, fit_intercept=False, max_iter=500)
    model.fit(matrix, answers, [case["weight"] for case in cases])
    print(f"judge: accuracy {np.mean((special.expit(matrix @ model.coef_[0]) > 0.5) == answers):.3f}")
    return dict(zip(names, model.coef_[0], strict=True))


def keep_best(cases, weights, count):
    for case in cases:
        case["found"].sort(
            key=lambda it: -ranking.favour(it, case["hints"]) - sum(w * it.signs[n] for n, w in weights.items())
        )
        del case["found"][count:]
    for content, group in groupby((case for case in cases if case["answers"]), key=lambda case: case["content"]):
        hits = np.array([[any(is_right(it, c) for it in c["found"][:top]) for top in (1, 2, 4, 8)] for c in group])
        print(f"{Path(content).name}: right in the first 1, 2, 4, 8 of {len(hits)}: {hits.mean(axis=0).round(2)}")


def main():
    file = Path(sys.argv[1])
    cases, models = read_cases(file)
    names = list(cases[0]["found"][0].signs)
    weights = {"sentence": fit_choice(cases, names)}
    keep_best(cases, weights["sentence"], RERANKED)
    weights["answer_by_words"] = fit_judge(cases, JUDGED_BY)
    with shelve.open(f"{file}.reranked") as known:
        for case in cases:
            for candidate in case["found"]:
                question, text = case["read"].text, candidate.for_reranker(case["read"])
                if (key := f"{question}\n{text}") not in known:
                    known[key] = models.rerank(question, [text])[0]
                candidate.signs["reranker"] = known[key] / ranking.LOGIT_SCALE
    weights["reranked_sentence"] = fit_choice(cases, [*names, "reranker"])
    keep_best(cases, weights["reranked_sentence"], RERANKED)
    weights["answer_with_models"] = fit_judge(cases, JUDGED_BY + NEED_MODELS)
    rounded = {model: {name: round(float(it), 2) for name, it in found.items()} for model, found in weights.items()}
    TARGET.write_text(HEADER + yaml.safe_dump(rounded), encoding="utf-8")


if __name__ == "__main__":
    main()
