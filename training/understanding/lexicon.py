"""Write the light network's lexicon: `python -m training.understanding.lexicon`.

It holds, for the commonest words of wordfreq's Spanish list, their frequency and the main components of the embedder's
vector. No labelled message goes into it.
"""

import numpy as np
import wordfreq

from tertulia.models.encoders import load_models
from tertulia.spanish.words import word_key
from tertulia.understanding.tagging.features import hashed
from tertulia.understanding.tagging.weights import FOLDER

_WORDS, _COMPONENTS = 50_000, 64
_STEP = 0.4
"""Of rounding, in standard deviations. Coarse steps compress well."""


def main() -> None:
    spellings: dict[int, str] = {}
    for word in wordfreq.iter_wordlist("es", "large"):
        if word.isalpha() and len(spellings) < _WORDS:
            spellings.setdefault(hashed(word_key(word)), word)
    hashes = sorted(spellings)
    words = [spellings[it] for it in hashes]
    vectors = np.array(load_models().embed_each(words))
    vectors -= vectors.mean(axis=0)
    components = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -_COMPONENTS:]
    frequencies = [wordfreq.zipf_frequency(word, "es") for word in words]
    columns = np.column_stack([components / components.std(axis=0) / _STEP, np.multiply(frequencies, 4)])
    scales = np.array([_STEP / 2] * _COMPONENTS + [0.1], np.float32)
    rounded = np.rint(columns).astype(np.int8)
    np.savez_compressed(FOLDER / "lexicon.npz", hashes=np.array(hashes, np.uint32), vectors=rounded, scales=scales)


if __name__ == "__main__":
    main()
