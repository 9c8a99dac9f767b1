"""Fit the weights of `tertulia.manuscript.speech.attitude` and then, on what they say of unseen authors, of `mood`."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress
from typing import Any

import numpy as np
from labelled import DATA, FOLDS, HERE, Label, Novel, arguments, folds, read_novels, read_text
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.preprocessing import normalize

from tertulia.manuscript.findings import Tone
from tertulia.manuscript.relations.actions import ActionFinder
from tertulia.manuscript.relations.tones import ToneReader
from tertulia.manuscript.speech.attitude import features, spoken_text
from tertulia.manuscript.speech.mood import inputs
from tertulia.manuscript.speech.presence import Array
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.speech.tone import Sign
from tertulia.models.encoders import load_models

TONES = list(Tone)
OF_FEATURES, OF_VECTOR, OF_INPUTS = 2.0, {"plain": 0.0, "embedded": 2.0}, 0.5
"""Scales, which set how far each is regularised."""
PRIOR = np.log([0.5, 1, 2.2, 1, 0.5])
SECOND_CHOICE = 0.35
"""The share of a turn's weight that goes to the other tone which its label allows."""
NEAR = 6


def written() -> Iterator[Novel]:
    """Yield the written lines as books, so that names are found, one for each fold."""
    lines = [
        (Tone(path.stem), line)
        for path in sorted(HERE.glob("written/*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
    for fold in range(FOLDS):
        text, tones = "", {}
        for tone, line in lines[fold::FOLDS]:
            lead_in, _, turn = line.rpartition("¶")
            text += f"* * *\n\n{lead_in}\n\n"
            tones[len(text)] = tone
            text += f"{turn}\n\n"
        novel = read_text("written", text)
        novel.turns = {it: Label("?", [], [tones[it.start]]) for it in novel.book.script.turns if it.start in tones}
        yield novel


def labelled_turns(novel: Novel) -> Iterator[tuple[Attribution, list[Sign], list[int]]]:
    """Yield the turns that have a tone, and those around them, each with its listed words and its tones."""
    turns = novel.reader.read({})
    actions = {action.clause: action for action in ActionFinder().find(novel.story, turns)}
    tones = [list(map(TONES.index, it.tones)) if (it := novel.turns.get(turn.cues.turn)) else [] for turn in turns]
    wanted = [any(tones[max(at - NEAR, 0) : at + NEAR + 1]) for at in range(len(turns))]
    turns = list(compress(turns, wanted))
    _, signs = ToneReader({}).evidence(novel.story, turns, actions)
    return zip(turns, signs, compress(tones, wanted), strict=True)


def fit(rows: Any, tones: list[list[int]], among: Any) -> LogisticRegression:
    """Fit to the labelled rows `among` these, with every tone weighing the same."""
    shares = {1: [1.0], 2: [1 - SECOND_CHOICE, SECOND_CHOICE]}
    examples = [
        (at, *it)
        for at in np.flatnonzero(among)
        if tones[at]
        for it in zip(tones[at], shares[len(tones[at])], strict=True)
    ]
    places, labels, weights = map(np.array, zip(*examples, strict=True))
    weights *= (weights.sum() / len(TONES) / np.bincount(labels, weights))[labels]
    return LogisticRegression(max_iter=200).fit(rows[places], labels, sample_weight=weights)


def left_out(rows: Any, tones: list[list[int]], fold_of: Any) -> Array:
    """Return each row's logits by a model that never saw its author."""
    logits = np.zeros((len(tones), len(TONES)))
    for fold in range(FOLDS):
        logits[fold_of == fold] = fit(rows, tones, fold_of != fold).decision_function(rows[fold_of == fold])
    return logits


def macro_f1(logits: Array, tones: list[list[int]]) -> float:
    pairs = [(int(row.argmax()), own) for row, own in zip(logits, tones, strict=True) if own]
    right = [got if got in own else own[0] for got, own in pairs]
    return float(100 * f1_score(right, [got for got, _ in pairs], average="macro"))


def main() -> None:
    options = arguments(__doc__)
    by_fold = [
        [*novels, lines] for (_, novels), lines in zip(folds(read_novels(options.novels)), written(), strict=True)
    ]
    data = [
        (fold, novel, *it) for fold, novels in enumerate(by_fold) for novel in novels for it in labelled_turns(novel)
    ]
    numbers, novels, turns, signs, tones = (list(column) for column in zip(*data, strict=True))
    fold_of, everything = np.array(numbers), np.ones(len(data), dtype=bool)
    found = [features(turn.cues.turn, novel.story) for turn, novel in zip(turns, novels, strict=True)]
    counts = Counter(name for row in compress(found, tones) for name in row)
    table = DictVectorizer()
    present = normalize(table.fit_transform([{name: 1 for name in row if counts[name] > 1} for row in found]))
    texts = [spoken_text(turn.cues.turn, novel.book.text) for turn, novel in zip(turns, novels, strict=True)]
    vectors, saved = np.array(load_models().embed_each(texts)), dict[str, Any]()
    # A written line has no turns around it, and would teach the second model that they do not matter.
    of_novels = [own if novel.author != "written" else [] for own, novel in zip(tones, novels, strict=True)]
    for kind, of_vector in OF_VECTOR.items():
        rows = sparse.hstack([present * OF_FEATURES, vectors * of_vector]).tocsr()
        in_context = inputs(turns, left_out(rows, tones, fold_of), signs)[:, 1:] * OF_INPUTS
        if options.judge:
            print(f"{kind}: {macro_f1(left_out(in_context, of_novels, fold_of) + PRIOR, of_novels):.1f}")
            continue
        first, second = fit(rows, tones, everything), fit(in_context, of_novels, everything)
        of_names, saved[f"{kind}_vector"] = np.split(first.coef_.T, [present.shape[1]])
        saved[f"{kind}_vector"] *= of_vector
        saved[f"{kind}_features"], saved[f"{kind}_bias"] = of_names * OF_FEATURES, first.intercept_
        saved[f"{kind}_in_context"] = np.vstack([second.intercept_ + PRIOR, second.coef_.T * OF_INPUTS])
    if saved:
        halved = {key: it.astype(np.float16) for key, it in saved.items()}
        np.savez_compressed(DATA / "weights" / "tone.npz", names=np.array(table.feature_names_), **halved)


if __name__ == "__main__":
    main()
