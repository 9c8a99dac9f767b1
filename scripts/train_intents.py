"""Train the intent classifier on its phrases and write its weights.

    uv run --group train python scripts/train_intents.py

Prints cross-validated accuracy and calibration error over the five intents.
"""

from pathlib import Path

import numpy as np
from scipy import sparse, special
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from tertulia.dialogue import intents
from tertulia.models.encoders import load_models

TARGET = Path(intents.__file__).parent / "data" / "intents.npz"


def train(name, signs, labels, acts):
    """Return weights and bias, scaled by the temperature that best calibrates held-out predictions."""
    groups = np.array([intents.intent_of(act) for act in acts])
    names, sizes = np.unique(groups[labels], return_counts=True)
    # No intent should win for having had more phrases written for it.
    balance = {label: (sizes.mean() / sizes[names == group][0]) ** 0.5 for label, group in enumerate(groups)}
    model = LogisticRegression(C=20, max_iter=300, class_weight=balance)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    held_out = cross_val_predict(model, signs, labels, cv=folds, method="decision_function")
    truth = groups[labels][:, None] == names

    def chances(scale):
        return special.softmax(held_out * scale, axis=1) @ (groups[:, None] == names)

    scale = min(np.arange(0.5, 3, 0.05), key=lambda scale: -np.log(chances(scale)[truth]).mean())
    confidence, right = chances(scale).max(axis=1), truth[np.arange(len(labels)), chances(scale).argmax(axis=1)]
    bins = np.minimum((confidence * 10).astype(int), 9)
    error = sum(abs((confidence - right)[bins == number].sum()) for number in range(10)) / len(labels)
    print(f"{name}: accuracy {right.mean():.3f}, expected calibration error {error:.3f}")
    model.fit(signs, labels)
    return {name: (model.coef_.T * scale).astype(np.float16), f"{name}_bias": model.intercept_ * scale}


def main():
    phrases = intents.training_phrases()
    texts = [intents.plain(phrase) for group in phrases.values() for phrase in group]
    labels = np.repeat(np.arange(len(phrases)), [len(group) for group in phrases.values()])
    words = sparse.csr_matrix(np.array([intents.features(text) for text in texts]))
    models = load_models()
    both = sparse.hstack([words, np.array([models.embed(text) for text in texts])]).tocsr()
    acts = list(phrases)
    weights = {**train("words", words, labels, acts), **train("both", both, labels, acts)}
    np.savez_compressed(TARGET, acts=acts, digest=intents.phrases_digest(), **weights)


if __name__ == "__main__":
    main()
