"""Fit the weights by which the claim check judges a sentence's wording. It takes two minutes.

uv run --group train python -m training.claims.fit INFERES

INFERES is that corpus as JSON lines of `claim`, `evidence`, `supported`, `method` and `split`. Only its training
split is read. The figures printed are cross-validated by scene, but the rules were written with these in view.
"""

import argparse
import textwrap
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from tertulia.answer.claims import Verdict
from tertulia.answer.claims.checking import examine
from tertulia.answer.claims.relatedness import vector
from tertulia.answer.claims.scoring import borne_out, is_open, score
from tertulia.answer.claims.signs import sentence_signs, word_signs
from tertulia.answer.claims.wording import Wording
from tertulia.models.encoders import load_models
from training.claims.scenes import ROOT, read_claims

WEIGHTS = ROOT / "src/tertulia/answer/claims/data/weights.yaml"
FOLDS = 5
TRUE_WEIGHT = 1.7
"""Most of what an LLM writes from evidence is true."""
SOURCE_WEIGHTS = {"claims": 1.0, "twins": 0.1, "inferes": 0.1}
"""The true claims of the last two have many new words, which in a reply would mostly be inventions."""


@dataclass(frozen=True)
class Example:
    source: str
    fold: int
    is_true: bool
    is_judged: bool
    """Whether the reader has not learnt from it."""
    found: Verdict | Wording

    @property
    def weight(self) -> float:
        return SOURCE_WEIGHTS[self.source] * (TRUE_WEIGHT if self.is_true else 1.0)

    @property
    def is_weighed(self) -> bool:
        return isinstance(self.found, Wording) and self.found.is_grounded and not self.found.is_of_fields


def examples(inferes: Path) -> Iterator[Example]:
    for claim in read_claims(inferes):
        found, fold = examine(claim.text, claim.grounds, claim.cited), zlib.crc32(claim.grounds[0].text.encode())
        yield Example(claim.source, fold % FOLDS, claim.is_true, claim.share == "judge", found)


class Fitting:
    """Two regressions: whether a new word is a new fact, labelled as its sentence is, and then the sentence."""

    def __init__(self, weighed: list[Example]) -> None:
        self.wordings = [example.found for example in weighed]
        self.labels = np.array([example.is_true for example in weighed])
        self.folds = np.array([example.fold for example in weighed])
        self.weights = np.array([example.weight for example in weighed])
        self.is_judged = np.array([example.is_judged for example in weighed])
        words = [(number, term) for number, wording in enumerate(self.wordings) for term in wording.nearest]
        signs = [word_signs(term, self.wordings[number]) for number, term in words]
        self.word_names = list(signs[0])
        self.owners = np.array([number for number, _ in words])
        self.words = np.c_[[list(it.values()) for it in signs], [vector(term.key) for _, term in words]]

    def word_model(self, chosen: np.ndarray) -> LogisticRegression:
        rows, is_new = chosen[self.owners], ~self.labels[self.owners]
        weights = self.weights[self.owners] * np.where(is_new, 2, 1)
        return LogisticRegression(C=0.5, max_iter=500).fit(self.words[rows], is_new[rows], weights[rows])

    def signs(self) -> list[dict[str, float]]:
        """Return each sentence's signs, with its words judged by a model that has not seen its scene."""
        chances = np.zeros(len(self.owners))
        for fold in range(FOLDS):
            rows = self.folds[self.owners] == fold
            chances[rows] = self.word_model(self.folds != fold).predict_proba(self.words[rows])[:, 1]
        remaining = iter(chances)
        return [sentence_signs(it, {term: next(remaining) for term in it.nearest}) for it in self.wordings]

    def sentence_model(self, signs: np.ndarray, chosen: np.ndarray) -> LogisticRegression:
        return LogisticRegression(max_iter=500).fit(signs[chosen], self.labels[chosen], self.weights[chosen])

    def with_models(self, logits: np.ndarray) -> tuple[LogisticRegression, np.ndarray]:
        """Weigh the logit from words against the reader's, on sentences that are new to it. Return their logits too."""
        models = load_models()
        chosen = np.flatnonzero(self.is_judged & np.array(list(map(is_open, self.wordings, logits))))
        signs = np.c_[logits[chosen], [borne_out(self.wordings[number], models) for number in chosen]]
        model = LogisticRegression(C=10).fit(signs, self.labels[chosen], self.weights[chosen])
        changed = logits.copy()
        changed[chosen] = model.decision_function(signs)
        return model, changed[self.is_judged]


def report(title: str, everything: list[Example], kept_by_the_model: Iterator[bool]) -> None:
    right: dict[tuple[str, bool], list[bool]] = {}
    for example in everything:
        found = example.found
        if example.is_weighed:
            is_kept = next(kept_by_the_model)
        else:
            is_kept = found.supported if isinstance(found, Verdict) else score(found, None) >= 0.5
        right.setdefault((example.source, example.is_true), []).append(is_kept == example.is_true)
    print(title)
    for (source, is_true), flags in sorted(right.items()):
        print(f"  {source}: {100 * np.mean(flags):.1f}% of {len(flags)} {'kept' if is_true else 'caught'}")


def section(title: str, names: list[str], model: LogisticRegression) -> str:
    weights = {"bias": model.intercept_[0], **dict(zip(names, model.coef_[0], strict=False))}
    return f"{title}:\n" + "".join(f"  {name}: {weight:.3f}\n" for name, weight in weights.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("inferes", type=Path)
    everything = list(examples(parser.parse_args().inferes))
    fitting = Fitting([example for example in everything if example.is_weighed])
    named = fitting.signs()
    signs = np.array([list(it.values()) for it in named], float)
    logits = np.zeros(len(signs))
    for fold in range(FOLDS):
        unseen = fitting.folds == fold
        logits[unseen] = fitting.sentence_model(signs, ~unseen).decision_function(signs[unseen])
    report("By words alone", everything, iter(logits >= 0))
    with_models, logits = fitting.with_models(logits)
    report("With models", [example for example in everything if example.is_judged], iter(logits >= 0))

    every = np.ones(len(signs), bool)
    words = fitting.word_model(every)
    meaning = " ".join(f"{weight:.2f}" for weight in words.coef_[0][len(fitting.word_names) :])
    parts = [
        "# Written by training/claims/fit.py.\n",
        section("sentence", list(named[0]), fitting.sentence_model(signs, every)),
        section("with_models", ["by_words", "borne_out"], with_models),
        section("word", fitting.word_names, words),
        "meaning: >\n" + textwrap.fill(meaning, 120, initial_indent="  ", subsequent_indent="  ") + "\n",
    ]
    WEIGHTS.write_text("".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main()
