"""Write the claim check's table of word vectors from the embedder. It takes about a minute.

uv run python training/claims/vectors.py
"""

from collections import defaultdict
from pathlib import Path

import numpy as np
import wordfreq

from tertulia.answer.claims.lexicon import FUNCTION_WORDS, root
from tertulia.answer.claims.relatedness import DIMENSIONS
from tertulia.models.encoders import load_models
from tertulia.spanish.folding import fold

TABLE = Path(__file__).parents[2] / "src/tertulia/answer/claims/data/vectors.npz"
ROOTS = 12_000
FORMS = 2
COMPONENTS = 128


def common_forms() -> dict[str, list[str]]:
    """Return the commonest roots with their commonest forms. A word as common in English is a name or a loan."""
    forms = defaultdict(list)
    for word in wordfreq.top_n_list("es", 45_000):
        folded = fold(word)
        is_spanish = wordfreq.zipf_frequency(word, "en") < wordfreq.zipf_frequency(word, "es") - 0.3
        if is_spanish and folded.isalpha() and len(folded) > 2 and folded not in FUNCTION_WORDS:
            forms[root(folded)].append(word)
    return {name: words[:FORMS] for name, words in list(forms.items())[:ROOTS]}


def hashed(vectors: np.ndarray) -> np.ndarray:
    """Return a bit for the side of each of some random planes. Two words share more of them the closer they are."""
    centred = vectors - vectors.mean(axis=0)
    _, spreads, axes = np.linalg.svd(centred, full_matrices=False)
    # The first few axes tell common words from rare ones, and would drown the rest.
    evened = centred @ axes[:COMPONENTS].T / np.sqrt(spreads[:COMPONENTS])
    planes, _ = np.linalg.qr(np.random.default_rng(0).normal(size=(DIMENSIONS, COMPONENTS)))
    return np.packbits(evened @ planes.T > 0, axis=1)


def main() -> None:
    models, forms = load_models(), common_forms()
    vectors = np.array([np.mean(models.embed_each(words), axis=0) for words in forms.values()])
    np.savez_compressed(TABLE, roots=np.frombuffer(" ".join(forms).encode(), np.uint8), bits=hashed(vectors))


if __name__ == "__main__":
    main()
