"""Fit the weights of `tertulia.manuscript.speech.attitude` to the labelled turns in this folder.

uv run --group train python training/manuscripts/fit_tone.py
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

import tertulia.manuscript
from tertulia.manuscript.cast.cast_file import CastFile
from tertulia.manuscript.cast.people import find_cast
from tertulia.manuscript.findings import Tone
from tertulia.manuscript.speech.attitude import features, spoken_text
from tertulia.manuscript.speech.dialogue import read_script
from tertulia.manuscript.speech.narration import read_story
from tertulia.manuscript.text.structure import find_structure
from tertulia.models.encoders import load_models

HERE = Path(__file__).parent
WEIGHTS = Path(tertulia.manuscript.__file__).parent / "data" / "attitude.npz"
SETTINGS = {"plain": (2.0, 0.0, [0.8, 1, 1.8, 1, 0.8]), "embedded": (1.0, 2.0, [0.7, 1, 2.2, 1, 0.7])}
"""The scale of the features and of the vector, and each tone's prior. Chosen by cross-validation and on other books."""


def examples(path: Path) -> Iterator[tuple[set[str], str, Tone]]:
    """Yield each turn's features, its words and its tone, reading the file as one book so that names are found."""
    text, tones = "", {}
    for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
        label, _, passage = line.rpartition("\t")
        lead_in, _, turn = passage.rpartition("¶")
        text += f"* * *\n\n{lead_in}\n\n"
        tones[len(text)] = Tone(label or path.stem)
        text += f"{turn}\n\n"
    script = read_script(text, find_structure(text, {})[1])
    story = read_story(script, find_cast(script, CastFile()))
    for spoken in script.turns:
        if spoken.start in tones:
            yield features(spoken, story), spoken_text(spoken, text), tones[spoken.start]


def main() -> None:
    paths = sorted([*HERE.glob("novels/*.tsv"), *HERE.glob("written/*.txt")])
    found, texts, tones = zip(*(example for path in paths for example in examples(path)), strict=True)
    names = sorted(name for name, count in Counter(name for row in found for name in row).items() if count > 1)
    present = np.array([[name in row for name in names] for row in found], dtype=np.float32)
    present /= np.sqrt(np.maximum(present.sum(axis=1, keepdims=True), 1))
    vectors = np.array(load_models().embed_each(texts))
    labels = [list(Tone).index(tone) for tone in tones]
    saved: dict[str, Any] = {}
    for kind, (of_features, of_vector, prior) in SETTINGS.items():
        model = LogisticRegression(class_weight="balanced", max_iter=300)
        model.fit(np.hstack([present * of_features, vectors * of_vector]), labels)
        saved[f"{kind}_features"] = model.coef_.T[: len(names)] * of_features
        saved[f"{kind}_vector"] = model.coef_.T[len(names) :] * of_vector
        saved[f"{kind}_bias"], saved[f"{kind}_prior"] = model.intercept_, np.array(prior)
    np.savez_compressed(WEIGHTS, names=np.array(names), **{key: it.astype(np.float16) for key, it in saved.items()})
    print(f"{len(labels)} turns, {len(names)} features, {WEIGHTS.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
