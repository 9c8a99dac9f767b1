"""How likely it is that a question in other words asks what one of the owner's does.

Both models rate "¿hacen tortas sin azúcar?" closer to "¿hacen tortas sin gluten?" than most true paraphrases are. So
what the two questions do not share is also compared by itself.
"""

import math
from difflib import SequenceMatcher

from tertulia.core.datafiles import load_data
from tertulia.models.encoders import Models
from tertulia.search.answers.book import Book, Wording
from tertulia.search.answers.gists import Gist

_EMBEDDED_A_TURN = 16
"""How many of the owner's questions one turn may stop to embed."""
_MOST_WEIGHED, _AS_NEAR = 2, 0.05
_UNRELATED_COSINE = 0.25
_ANOTHER_SUBJECT = 0.3
"""Above this, the question is the owner's own sentence with an unrelated word put in."""


def candidates(asked: Gist, book: Book, models: Models) -> list[Wording]:
    """Return the few wordings that are worth weighing."""
    fitting = [it for it in book.wordings if it.may_answer(asked) and not asked.ideas < it.gist.ideas]
    if not fitting:
        return []
    unembedded = [it for it in dict.fromkeys([*book.near(asked), *fitting]) if it.vector is None][:_EMBEDDED_A_TURN]
    vector, *vectors = book.embed([asked.line(), *(f"{it.gist.line()} {it.told.line()}" for it in unembedded)], models)
    for wording, its_vector in zip(unembedded, vectors, strict=True):
        wording.vector = its_vector
    cosines = {it: float(it.vector @ vector) for it in fitting if it.vector is not None}
    nearest = sorted(cosines, key=cosines.__getitem__, reverse=True)[:_MOST_WEIGHED]
    return [it for it in nearest if cosines[it] >= max(_UNRELATED_COSINE, cosines[nearest[0]] - _AS_NEAR)]


def signs(asked: Gist, wording: Wording, book: Book, models: Models) -> dict[str, float]:
    """Return what `likelihood` weighs, by name."""
    gist, told = wording.gist, wording.told
    only_ours, only_theirs = gist.ideas - asked.ideas, asked.ideas - wording.ideas
    texts = {
        "asked": asked.line(),
        "asked, less its own": asked.line(without=only_theirs),
        "asked subject": asked.words_for(asked.ideas),
        "only theirs": asked.words_for(only_theirs) if only_ours else "",
        "wording": gist.line(),
        "only ours": gist.words_for(only_ours) if only_theirs else "",
        "answer": told.line(),
        "subject": f"{gist.words_for(gist.ideas)} {told.words_for(told.ideas)}",
    }
    vectors = dict(zip(texts, book.embed(list(texts.values()), models), strict=True))

    def cosine(one: str, other: str) -> float:
        return float(vectors[one] @ vectors[other])

    frame = SequenceMatcher(None, gist.line().split(), asked.line().split()).ratio()
    return {
        "bias": 1,
        "reranked": models.rerank(f"¿{texts['asked']}?", [f"{wording.text} {wording.answer.text}"])[0],
        "question": cosine("asked", "wording"),
        "answer": cosine("asked", "answer"),
        "subject": cosine("asked subject", "subject"),
        "own_words_help": cosine("asked", "wording") - cosine("asked, less its own", "wording"),
        "swapped": frame * (1 - cosine("only ours", "only theirs")) if only_ours and only_theirs else 0,
        "in_answer": len(asked.ideas & (told.ideas - gist.ideas)) / len(asked.ideas),
        "same_particular": bool(gist.particulars),
        "covered": 1 - len(only_ours) / len(gist.ideas),
        "length": math.log(len(asked.ideas)),
    }


def likelihood(asked: Gist, wording: Wording, book: Book, models: Models) -> float:
    """Return a probability. `training/answers` fits the weights."""
    weights, seen = load_data("search", "answer_weights"), signs(asked, wording, book, models)
    if seen["swapped"] > _ANOTHER_SUBJECT:
        return 0
    logit = sum(float(weights[name]) * value for name, value in seen.items())
    return 1 / (1 + math.exp(-logit))
