"""Fit the weights by which a paraphrase finds an owner's answer. It takes seconds.

uv run --group train python training/answers/fit.py
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tertulia import Assistant
from tertulia.assistant.assistant import resources_of
from tertulia.search.answers.book import Book
from tertulia.search.answers.meaning import candidates, signs
from tertulia.store.rows import Answer

HERE = Path(__file__).parent
WEIGHTS = HERE.parents[1] / "src/tertulia/search/data/answer_weights.yaml"


def examples(rows: list[list]) -> Iterator[tuple[dict[str, float], bool]]:
    """Yield the signs of each wording that a question would be weighed against, and whether it is the right one."""
    with tempfile.TemporaryDirectory() as folder:
        (page := Path(folder, "inicio.md")).write_text("# Inicio\n\nBienvenidos.", encoding="utf-8")
        with Assistant(page, db=Path(folder, "db")) as assistant:
            resources = resources_of(assistant)
            for question, text, _, _ in rows:
                resources.store.inbox.save_answer(Answer(question, [question], text, "2026-01-01"))
            with resources.library() as library:
                book = Book(library)
                for question, _, paraphrases, near_misses in rows:
                    for text in [*paraphrases, *near_misses]:
                        asked = book.gists.of(text)
                        for wording in candidates(asked, book, library.models):
                            is_right = wording.text == question and text in paraphrases
                            yield signs(asked, wording, book, library.models), is_right


def main() -> None:
    businesses = yaml.safe_load((HERE / "questions.yaml").read_text(encoding="utf-8"))
    features, labels = zip(*(it for rows in businesses.values() for it in examples(rows)), strict=True)
    names = [name for name in features[0] if name != "bias"]
    scaler, model = StandardScaler(), LogisticRegression(C=0.5)
    make_pipeline(scaler, model).fit(np.array([[it[name] for name in names] for it in features], float), labels)
    weights = model.coef_[0] / scaler.scale_
    fitted = {"bias": model.intercept_[0] - weights @ scaler.mean_, **dict(zip(names, weights, strict=True))}
    lines = [f"{name}: {weight:.3f}\n" for name, weight in fitted.items()]
    WEIGHTS.write_text("".join(["# Written by training/answers/fit.py.\n", *lines]), encoding="utf-8")


if __name__ == "__main__":
    main()
