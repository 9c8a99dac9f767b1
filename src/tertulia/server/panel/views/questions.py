"""The questions that got no answer, and the answers that staff write."""

import secrets
from datetime import UTC, datetime

from fastapi import APIRouter, Response

from tertulia.search.answers.book import book_of
from tertulia.search.answers.gists import Gists, grouped
from tertulia.search.answers.matching import match
from tertulia.server.panel.access import Refusal, Staff, Visit
from tertulia.server.panel.pages import PageNumber, Paging, go_back, go_to, page
from tertulia.store.panel.rows import Unanswered
from tertulia.store.rows import Answer

_MOST_GROUPED = 3_000
_LIMITS = {"wordings": 10, "question": 300, "answer": 1_000}

router = APIRouter(prefix="/admin")


@router.get("/questions")
def unanswered(visit: Staff, number: PageNumber = 1) -> Response:
    questions = visit.service.store.inbox.unanswered(_MOST_GROUPED)
    with visit.service.resources.library() as library:
        gists = Gists(library.synonyms)
    groups = [[questions[place] for place in group] for group in grouped([gists.of(it.key) for it in questions])]
    groups.sort(key=_standing, reverse=True)
    paging = Paging(number, len(groups))
    cut_at = _MOST_GROUPED if len(questions) == _MOST_GROUPED else None
    return page(visit, "questions", groups=groups[paging.span], paging=paging, limits=_LIMITS, cut_at=cut_at)


def _standing(group: list[Unanswered]) -> tuple[int, str]:
    return sum(it.times for it in group), max(it.at for it in group)


@router.post("/questions/dismiss")
def dismiss(visit: Staff) -> Response:
    visit.service.store.inbox.close_questions(visit.form.every("key"))
    return go_back(visit, "/admin/questions")


@router.get("/answers")
def answers(visit: Staff, number: PageNumber = 1) -> Response:
    return _answers(visit, number)


@router.post("/answers/draft")
def draft(visit: Staff) -> Response:
    """The question is posted, to keep a visitor's words out of addresses and so out of a proxy's log."""
    return _editor(visit, problem=None)


@router.post("/answers")
def save(visit: Staff) -> Response:
    form, inbox = visit.form, visit.service.store.inbox
    questions = list(dict.fromkeys(" ".join(line.split()) for line in form["questions"].splitlines() if line.strip()))
    if problem := _problem(questions, form["text"]):
        return _editor(visit, problem)
    is_gone = form["id"] and form["id"] not in (it.id for it in _written(visit))
    if is_gone and not form["undo"]:
        raise Refusal(404, "no_answer")
    now = datetime.now(UTC).isoformat(timespec="seconds")
    answer = Answer(form["id"] or secrets.token_hex(10), questions, form["text"], now, visit.identity.user)
    inbox.save_answer(answer)
    inbox.close_questions([*form.every("key"), *_answered_by(answer, visit)])
    visit.log("answer_saved", "An answer was published.", answer=answer.id)
    return go_to("/admin/questions" if form["key"] else "/admin/answers", done="answer_saved")


@router.post("/answers/delete")
def delete(visit: Staff) -> Response:
    """Nothing of the answer is kept: the page that follows holds it, in the form that undoes this."""
    form = visit.form
    as_sent = Answer(form["id"], form["questions"].splitlines(), form["text"], "", None)
    deleted = next((it for it in _written(visit) if it.id == form["id"]), as_sent)
    visit.service.store.inbox.delete_answer(deleted.id)
    visit.log("answer_deleted", "An answer was deleted.")
    return _answers(visit, 1, deleted)


def _answers(visit: Visit, number: int, deleted: Answer | None = None) -> Response:
    written = _written(visit)
    paging = Paging(number, len(written))
    return page(visit, "answers", answers=written[paging.span], paging=paging, limits=_LIMITS, deleted=deleted)


def _answered_by(answer: Answer, visit: Visit) -> list[str]:
    """Return the keys of the unanswered questions that would now get `answer` with no doubt."""
    questions = visit.service.store.inbox.unanswered(_MOST_GROUPED)
    with visit.service.resources.library() as library:
        book = book_of(library)
    matches = {it.key: match(it.message, book, None) for it in questions if book}
    return [
        key for key, it in matches.items() if it and it.wording.answer.id == answer.id and it.closeness != "doubtful"
    ]


def _written(visit: Visit) -> list[Answer]:
    with visit.service.store.index() as index:
        return index.answers()


def _problem(questions: list[str], text: str) -> str | None:
    if not questions or not all(any(map(str.isalnum, it)) for it in [*questions, text]):
        return "empty"
    if len(questions) > _LIMITS["wordings"] or max(map(len, questions)) > _LIMITS["question"]:
        return "long_question"
    return "long_answer" if len(text) > _LIMITS["answer"] else None


def _editor(visit: Visit, problem: str | None) -> Response:
    return page(visit, "editor", 422 if problem else 200, form=visit.form, problem=problem, limits=_LIMITS)
