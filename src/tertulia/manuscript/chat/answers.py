"""What the answers have in common: their result, the findings that a question is about, and lists in pages."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tertulia.answer.citations import Draft
from tertulia.core.reply import Outcome
from tertulia.manuscript import Analysis
from tertulia.manuscript.chat.citing import Citer
from tertulia.manuscript.chat.questions import Question
from tertulia.manuscript.findings import Alert, Interaction
from tertulia.manuscript.wording import word
from tertulia.spanish.folding import fold

T = TypeVar("T")

PAGE = 6


@dataclass(frozen=True, slots=True)
class Answer:
    draft: Draft
    outcome: Outcome = "answered"
    has_more: bool = False


def nothing(key: str, **values: object) -> Answer:
    return Answer([word(f"chat.{key}", **values)], "declined")


def listing(question: Question, opening: Draft, items: Sequence[T], line: Callable[[T], Draft]) -> Answer:
    """Return the opening and the first page of a list, or the page that the question has come to."""
    start = question.page * PAGE
    if question.item:
        # A place counts in the page that is showing, if that page has it.
        shown = items[start : start + PAGE]
        among = shown if shown and question.item <= len(shown) else items
        if question.item > len(among):
            return nothing("no_item", count=len(items))
        first, *rest = line(among[question.item - (question.item > 0)])
        return Answer([first.removeprefix("\n- ") if isinstance(first, str) else first, *rest])
    if question.page and start >= len(items):
        return nothing("no_more")
    draft = [*([word("chat.goes_on")] if question.page else opening), "\n"]
    draft += [piece for item in items[start : start + PAGE] for piece in line(item)]
    left = len(items) - start - PAGE
    return Answer(draft + ["\n\n" + word("chat.left", count=left)] * (left > 0), has_more=left > 0)


def scope(question: Question, cite: Citer) -> str:
    """Return " entre Ana y Luis en el capítulo 3", or as much of it as was asked."""
    text = ""
    if question.way and len(question.people) in (1, 2):
        ways = ("chat.of", "chat.towards")[:: question.way]
        parts = [word(way, names=cite.name(key)) for way, key in zip(ways, question.people, strict=False)]
        text = "".join(parts[:: question.way])
    elif question.people:
        text = word("chat.among" if len(question.people) > 1 else "chat.of", names=cite.names(question.people))
    return text.replace(" de el ", " del ") + in_chapters(question.chapters)


def in_chapters(chapters: Sequence[int] | None) -> str:
    if not chapters:
        return ""
    if len(chapters) > 2 and chapters[-1] - chapters[0] == len(chapters) - 1:
        return word("chat.in_chapters", first=chapters[0], last=chapters[-1])
    return f" {chapter_list(chapters)}"


def chapter_list(numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    return word("chat.chapter_list", count=len(numbers), others=", ".join(others), last=last)


def involves(question: Question, people: frozenset[str]) -> bool:
    """One person is asked about with anybody, and several among themselves."""
    asked = set(question.people)
    return asked <= people if len(asked) < 3 else people <= asked


def interactions_in(question: Question, analysis: Analysis) -> list[Interaction]:
    return [it for it in analysis.interactions if question.covers(it.chapter) and involves(question, it.pair)]


def matching(question: Question, analysis: Analysis) -> list[Interaction]:
    """Return the interactions in scope that are also of the type and tone asked for."""
    return [
        it
        for it in interactions_in(question, analysis)
        if question.act in (None, it.interaction_type)
        and (not question.side or it.sentiment_score * question.side > 0.2)
        if not (question.way and question.people) or (it.initiator_id == question.people[0]) == (question.way > 0)
        if not question.gesture or re.search(question.gesture, fold(it.text_excerpt))
    ]


def alerts_in(question: Question, analysis: Analysis) -> list[Alert]:
    found = (it for it in analysis.alerts if question.covers(it.chapter))
    return [it for it in found if involves(question, frozenset(it.character_ids))]
