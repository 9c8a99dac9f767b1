"""The answers that the owner writes in the panel, as evidence."""

import re
from dataclasses import dataclass, field

from tertulia.core.datafiles import load_data
from tertulia.core.records import Part, Passage, Record
from tertulia.search.answers.book import book_of
from tertulia.search.answers.gists import Gists
from tertulia.search.answers.matching import Closeness, match
from tertulia.search.library import Library
from tertulia.store.rows import Answer
from tertulia.tools.evidence import Excerpt, Quotation


@dataclass(frozen=True, slots=True)
class AnswerMatch:
    answer: Answer
    closeness: Closeness
    """`same` comes before all other content. `close` is said plainly, and `doubtful` with doubt and a flag, where the
    content has no answer or one that `leaves_out` the subject."""
    excerpt: Excerpt
    _subject: frozenset[str] = field(repr=False)
    _gists: Gists = field(repr=False)

    @property
    def quotation(self) -> Quotation:
        return Quotation([self.excerpt], stance="doubtful" if self.closeness == "doubtful" else "sure")

    def leaves_out(self, text: str) -> bool:
        """Whether a text, such as a rival quotation, lacks something that the visitor and the owner both speak of."""
        return not self._subject <= self._gists.of(text).ideas


def find_answer(question: str, library: Library, *, by_meaning: bool = True) -> AnswerMatch | None:
    """Return the owner's answer to a message as it was typed.

    With `by_meaning` off no model runs: that finds every `same` match, and the others that share the visitor's words.
    """
    book = book_of(library)
    if not book or not (found := match(question, book, library.models if by_meaning else None)):
        return None
    answer, subject = found.wording.answer, found.wording.gist.ideas & found.asked.ideas
    excerpt = _excerpt(answer, 0.6 if found.closeness == "doubtful" else 1.0)
    return AnswerMatch(answer, found.closeness, excerpt, subject, book.gists)


def _excerpt(answer: Answer, score: float) -> Excerpt:
    parts = tuple(Part("paragraph", *line.span()) for line in re.finditer(r"\S(?:.*\S)?", answer.text))
    passage = Passage(answer.text, parts, headings=(answer.questions[0],))
    record = Record(answer.id, load_data("search", "answers")["title"], date=answer.at[:10])
    return Excerpt(record, passage, (0, len(answer.text)), score)
