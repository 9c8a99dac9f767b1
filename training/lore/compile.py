"""Write `search/data/lore.npz` from the files in `concepts/`: `python -m training.lore.compile`."""

import math
from collections import Counter
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tertulia.models.retriever import encode
from tertulia.search.lore import FILE, clue_keys, name_key, pair_key
from tertulia.spanish.negation import denied_words
from tertulia.spanish.words import STOP_WORDS, words

FOLDER = Path(__file__).parent / "concepts"
_COMPONENTS, _LEVELS = 96, 31


class Line(NamedTuple):
    written: list[str]
    said: list[str]
    cues: list[str]


def read_lines() -> list[Line]:
    return [line for file in sorted(FOLDER.glob("*.txt")) for line in read_area(file)]


def read_area(file: Path) -> list[Line]:
    """A concept whose every name is a stop word, such as "té", is left out."""
    lines = []
    for number, text in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        cells = text.split("|")
        if len(cells) != 3 or not cells[0].strip():
            raise SystemExit(f"{file}, line {number}: a line needs names, other names and cues, parted by |")
        lines.append(Line(_listed(cells[0], ","), _listed(cells[1], ","), _listed(cells[2], ";")))
    return [it for it in lines if it.written]


def _listed(cell: str, separator: str) -> list[str]:
    return [it.strip() for it in cell.split(separator) if set(words(it)) - STOP_WORDS]


def clues_of(cue: str) -> set[int]:
    denied = denied_words(cue)
    said = [word for word in words(cue) if word not in STOP_WORDS]
    singles = {key for word in said for key in clue_keys(word, is_denied=word in denied)}
    return singles | {pair_key(*it) for it in combinations(said, 2)}


def names(lines: list[Line]) -> dict[str, np.ndarray]:
    pairs = sorted({(name_key(words(name)), at) for at, it in enumerate(lines) for name in (*it.written, *it.said)})
    texts = [f"{','.join(it.written)}|{','.join(it.said)}".encode() for it in lines]
    return {
        "names": np.array([key for key, _ in pairs], np.uint32),
        "named": np.array([at for _, at in pairs], np.uint16),
        "lines": np.frombuffer(b"".join(texts), np.uint8),
        "line_starts": np.cumsum([0, *map(len, texts)], dtype=np.uint32),
    }


def clues(lines: list[Line]) -> dict[str, np.ndarray]:
    """A clue weighs more the fewer concepts have it. A name gives clues too, so that part of one still evokes."""
    counts = [Counter(key for cue in (*it.written, *it.said, *it.cues) for key in clues_of(cue)) for it in lines]
    having = Counter(key for own in counts for key in own)
    rows = sorted(
        (key, at, math.log(len(lines) / having[key], len(lines)) * (1 + math.log(count) / 2))
        for at, own in enumerate(counts)
        for key, count in own.items()
    )
    keys, concepts, weights = zip(*rows, strict=True)
    return {
        "clues": np.array(keys, np.uint32),
        "clued": np.array(concepts, np.uint16),
        "clue_weights": np.array(weights, np.float16),
    }


def embedded(texts: list[str]) -> np.ndarray:
    return np.array([encode(it) for it in texts])


def meanings(lines: list[Line]) -> dict[str, np.ndarray]:
    vectors = embedded(["; ".join([it.written[0], *it.cues]) for it in lines])
    centre = vectors.mean(axis=0)
    vectors = (vectors - centre) / np.linalg.norm(vectors - centre, axis=1, keepdims=True)
    components = np.linalg.eigh(vectors.T @ vectors)[1][:, -_COMPONENTS:]
    reduced = vectors @ components
    scale = np.abs(reduced).max() / _LEVELS
    return {
        "vectors": np.rint(reduced / scale).astype(np.int8),
        "scale": scale,
        "centre": centre,
        "components": components,
    }


def main() -> None:
    lines = read_lines()
    np.savez_compressed(FILE, **names(lines), **clues(lines), **meanings(lines))
    print(f"{len(lines)} concepts")


if __name__ == "__main__":
    main()
