"""The answers that the owner writes in the panel, as evidence."""

import re
from typing import NamedTuple

from tertulia.core.datafiles import load_data
from tertulia.core.records import Part, Passage, Record
from tertulia.search.answers.book import book_of
from tertulia.search.answers.matching import Closeness, match
from tertulia.search.library import Library
from tertulia.store.rows import Answer
from tertulia.tools.evidence import Excerpt, Quotation


class AnswerMatch(NamedTuple):
    answer: Answer
    closeness: Closeness
    """`same` comes before all other content. `close` and `doubtful` are weighed against what the content says."""


def find_answer(question: str, library: Library) -> AnswerMatch | None:
    book = book_of(library)
    found = match(question, book, library.models) if book else None
    return AnswerMatch(found.wording.answer, found.closeness) if found else None


def quotation_of(answer: Answer, is_sure: bool) -> Quotation:
    parts = tuple(Part("paragraph", *line.span()) for line in re.finditer(r"\S(?:.*\S)?", answer.text))
    passage = Passage(answer.text, parts, headings=(answer.questions[0],))
    record = Record(answer.id, load_data("search", "answers")["title"], date=answer.at[:10])
    excerpt = Excerpt(record, passage, (0, len(answer.text)), 1.0 if is_sure else 0.6)
    return Quotation([excerpt], stance="sure" if is_sure else "doubtful")
