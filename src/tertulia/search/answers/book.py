"""The owner's answers, read once for every turn until one of them changes."""

import threading
from collections import defaultdict
from dataclasses import dataclass

from cachetools import LRUCache

from tertulia.models.encoders import Models, Vectors
from tertulia.search.answers.gists import Gist, Gists
from tertulia.search.answers.particulars import names_in
from tertulia.search.library import Library
from tertulia.spanish.words import words
from tertulia.store.rows import Answer

_REMEMBERED_VECTORS = 1_000


@dataclass(slots=True, eq=False)
class Wording:
    """One of the ways in which an answer's question is put."""

    answer: Answer
    text: str
    gist: Gist
    told: Gist
    """Of the answer's own text."""
    vector: Vectors | None = None

    @property
    def ideas(self) -> frozenset[str]:
        """All that it and its answer speak of."""
        return self.gist.ideas | self.told.ideas

    def may_answer(self, asked: Gist) -> bool:
        """Whether nothing rules it out: another kind of question, or another letter, code, figure, name or day."""
        is_about_another = self.told.codes and asked.codes - self.ideas
        return not (self.gist.clashes_with(asked) or is_about_another)


class Book:
    """The wordings, newest first."""

    def __init__(self, library: Library) -> None:
        answers = library.index.answers()
        asked = [(answer, text) for answer in answers for text in answer.questions]
        known = {word for _, text in asked for word in words(text)}
        # A question that was copied from a visitor has no capitals, and its answer does.
        names = {name for answer, text in asked for name in names_in(f"{text}\n{answer.text}") & {*words(text)}}
        self.gists = Gists(library.synonyms, known, names)
        told = {answer.id: self.gists.of(answer.text) for answer in answers}
        self.wordings = [Wording(answer, text, self.gists.of(text), told[answer.id]) for answer, text in asked]
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, wording in enumerate(self.wordings):
            for idea in wording.ideas:
                self._places[idea].append(place)
        self._vectors: LRUCache[str, Vectors] = LRUCache(_REMEMBERED_VECTORS)
        self._remembering = threading.Lock()

    def embed(self, texts: list[str], models: Models) -> list[Vectors]:
        """Return a vector for each text. The owner's words come up again and again, and are embedded once."""
        with self._remembering:
            known = {it: self._vectors[it] for it in texts if it in self._vectors}
        new = [it for it in dict.fromkeys(texts) if it not in known]
        known.update(zip(new, models.embed_each(new), strict=True))
        with self._remembering:
            self._vectors.update(known)
        return [known[it] for it in texts]

    def near(self, asked: Gist) -> list[Wording]:
        """Return the wordings that share an idea with a question and may answer it, the likest first."""
        places = sorted({place for idea in asked.ideas for place in self._places.get(idea, ())})
        fitting = [self.wordings[place] for place in places if self.wordings[place].may_answer(asked)]
        return sorted(fitting, key=lambda it: -it.gist.likeness(asked))


def book_of(library: Library) -> Book | None:
    """Return None if the owner has never written an answer."""
    version = library.index.answers_version()
    return library.remember(("answers", str(version)), lambda: Book(library)) if version else None
