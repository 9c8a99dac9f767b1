"""Fit the weights that tell what is meant for visitors: `python -m training.privacy.fit`. It takes two minutes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
import wordfreq
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from tertulia.content.jottings import clues_of, title_clues
from tertulia.content.tables.privacy.evidence import evidence_of, is_recognised
from tertulia.content.tables.privacy.remarks import remark_clues
from tertulia.content.weighing import STEP, WEIGHTS, Clues, Part, hashes_of
from tertulia.models.encoders import load_models
from tertulia.spanish.folding import fold
from training.privacy import examples

Example: TypeAlias = tuple[Mapping[Part, Clues], bool, float]
"""Its evidence, whether it is meant for visitors, and its worth."""
Weights: TypeAlias = dict[Part, dict[str, float]]

_WORDS, _COMPONENTS = 50_000, 200
_ROUNDS, _WORDS_A_CELL = 4, 4
_TITLE_WORTH = 3


@cache
def _lexicon() -> tuple[list[str], np.ndarray]:
    """Return the common words, each with the direction of its meaning."""
    spellings: dict[str, str] = {}
    for word in wordfreq.iter_wordlist("es", "large"):
        if word.isalpha() and len(spellings) < _WORDS:
            spellings.setdefault(fold(word), word)
    # A table's words are read with no tilde.
    spellings = {key.replace("ñ", "n"): word for key, word in spellings.items() if "ñ" in key} | spellings
    return list(spellings), directions(np.array(load_models().embed_each(list(spellings.values()))))


def directions(vectors: np.ndarray) -> np.ndarray:
    """Return the main components, evened a little, at unit length."""
    centred = vectors - vectors.mean(axis=0)
    spreads, axes = np.linalg.eigh(centred.T @ centred)
    evened = centred @ axes[:, -_COMPONENTS:] / spreads[-_COMPONENTS:] ** 0.25
    return evened / np.linalg.norm(evened, axis=1, keepdims=True)


def fit(taught: Sequence[Example], freedom: float) -> Weights:
    """Fit a logistic regression on the clues and on their words' meanings, and fold the latter into each word's weight.

    So a word that no example has gets the weight of those like it, and nothing at run time needs a vector.
    """
    words, vectors = _lexicon()
    places = {word: place for place, word in enumerate(words)}
    evidence, truth, worth = zip(*taught, strict=True)
    parts = list(evidence[0])
    names, blocks = {}, []
    for part in parts:
        vectoriser = DictVectorizer()
        clues = vectoriser.fit_transform([it[part] for it in evidence])
        names[part] = vectoriser.feature_names_
        known = [at for at, name in enumerate(names[part]) if name in places]
        blocks += [clues, clues[:, known] @ vectors[[places[names[part][at]] for at in known]]]
    model = LogisticRegression(C=freedom, fit_intercept=False, max_iter=1000)
    fitted = model.fit(sparse.hstack(blocks, format="csr"), truth, worth).coef_[0]
    pieces = iter(np.split(fitted, np.cumsum([block.shape[1] for block in blocks])))
    weights = {}
    for part in parts:
        weights[part] = Counter(dict(zip(names[part], next(pieces), strict=True)))
        weights[part].update(dict(zip(words, vectors @ next(pieces), strict=True)))
    return weights


def column_examples(columns: Sequence[examples.Column]) -> list[Example]:
    """One with cells also comes with its header unread, so that values must speak where a header is new."""
    taught: list[Example] = []
    for column in columns:
        table = column.table()
        if len(table) < 3 or is_recognised(table[-1]):
            continue
        evidence = evidence_of(table[-1])
        if not column.header:
            taught.append((evidence | {"header": {}}, column.is_public, 0.3))
        elif any(column.cells):
            taught += [(evidence, column.is_public, 1), (evidence | {"header": {}}, column.is_public, 0.1)]
        else:
            taught.append((evidence | {"cells": {}}, column.is_public, 0.8))
    return taught


def note_examples(notes: Sequence[examples.Note], worth: float) -> list[Example]:
    documents = ((note.document(), note.is_public) for note in notes)
    return [({"note": clues_of(it.record.title, it.blocks)}, is_public, worth) for it, is_public in documents]


def title_examples() -> list[Example]:
    """Beside a text that already tells, a title would earn no weight, and it is needed where the text does not."""
    labels = {"private": [False], "public": [True], "either": [False, True]}
    return [
        ({"note": title_clues(title)}, is_public, _TITLE_WORTH / len(own))
        for kind, own in labels.items()
        for title in examples.titles(kind)
        for is_public in own
    ]


def remark_examples(remarks: Sequence[examples.Note], worth: float) -> list[Example]:
    """The shorter one is, the more it is like a cell."""
    worths = (worth * min(1, _WORDS_A_CELL / len(it.text.split())) for it in remarks)
    return [({"remark": remark_clues(it.text)}, it.is_public, own) for it, own in zip(remarks, worths, strict=True)]


def save(weights: Weights) -> None:
    steps = {part: {clue: round(it / STEP) for clue, it in own.items()} for part, own in weights.items()}
    clues = sorted({clue for own in steps.values() for clue, step in own.items() if step})
    hashes, firsts = np.unique(hashes_of(clues), return_index=True)
    arrays = {part: np.clip([own.get(clues[at], 0) for at in firsts], -127, 127) for part, own in steps.items()}
    np.savez_compressed(WEIGHTS, hashes=hashes, **{part: it.astype(np.int8) for part, it in arrays.items()})


def main() -> None:
    measured = {fold(column.header) for column in examples.columns("held-out")}
    columns = [*examples.columns("data"), *examples.headers(), *examples.values(), *examples.nonsense()]
    columns = [column for column in columns if fold(column.header) not in measured]
    columns += [column.capitalised() for column in columns]
    written = examples.notes("data")
    notes = note_examples(written, 1) + note_examples(list(examples.varied(written, _ROUNDS)), 0.6 / _ROUNDS)
    notes += note_examples(list(examples.published()), 0.5) + title_examples()
    remarks = remark_examples(examples.remarks(), 3) + remark_examples(examples.phrases_elsewhere(), 1)
    save(fit(column_examples(columns), freedom=4) | fit(remarks, freedom=4) | fit(notes, freedom=4))


if __name__ == "__main__":
    main()
