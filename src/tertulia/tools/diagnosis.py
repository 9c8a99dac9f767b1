"""Weigh a guide's causes against what a customer has said, and choose what to ask next."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from tertulia.presets.guide import Cause, Guide, GuideQuestion
from tertulia.tools.registry import ToolContext, tool

_UNEXPLAINED, _DENIED, _CLOSE = 0.7, 1.2, 0.9
_MOST_QUESTIONS = 4


class Case(BaseModel):
    """What is known of a customer's problem, by the guide's names."""

    model_config = ConfigDict(frozen=True)

    present: list[str] = []
    absent: list[str] = []
    asked: list[str] = []
    pending: str | None = None
    """The question that is waiting for its answer."""


@dataclass(frozen=True, slots=True)
class Verdict:
    causes: list[Cause]
    """Those that still fit, the likeliest first."""
    question: str | None
    """What to ask next, or None when there is no more to learn."""


@tool(signal="problem")
def diagnose(context: ToolContext, guide: Guide, case: Case) -> Verdict:
    """Return the causes that fit a case, and the question that best separates them."""
    present = [sign for sign in case.present if any(sign in cause.signs for cause in guide.causes)]
    scores = [(_score(cause, present, case.absent), cause) for cause in guide.causes if set(cause.signs) & set(present)]
    best = max((score for score, _ in scores), default=0)
    causes = [cause for score, cause in sorted(scores, key=lambda it: -it[0]) if score >= best - _CLOSE]
    known = {*case.present, *case.absent}
    unasked = {
        name: question
        for name, question in guide.questions.items()
        if name not in case.asked and not set(question.signs) & set(case.present) and not set(question.signs) <= known
    }
    if not causes or len(case.asked) >= _MOST_QUESTIONS:
        return Verdict(causes, None)
    if len(causes) > 1:
        left = {name: _left_after(question, causes) for name, question in unasked.items()}
        choice = min(left, key=left.__getitem__, default=None)
        return Verdict(causes, choice if choice and left[choice] < len(causes) else None)
    (cause,) = causes
    is_thin = len(set(cause.signs) & set(present)) < 2 and not case.asked and cause.signs[0] not in present
    checks = [name for name, it in unasked.items() if is_thin and set(it.signs) & set(cause.signs)]
    return Verdict(causes, cause.confirm if cause.confirm in unasked else next(iter(checks), None))


def _score(cause: Cause, present: list[str], absent: list[str]) -> float:
    """A sign counts for a little more the earlier the guide lists it."""
    explained = sum(1 + 0.2 / (1 + at) for at, sign in enumerate(cause.signs) if sign in present)
    return (
        explained - _UNEXPLAINED * len(set(present) - set(cause.signs)) - _DENIED * len(set(absent) & set(cause.signs))
    )


def _left_after(question: GuideQuestion, causes: list[Cause]) -> float:
    """Return how many causes would remain after the answer, on average."""
    answers = [tuple(sign in cause.signs for sign in question.signs) for cause in causes]
    return sum(answers.count(answer) for answer in answers) / len(causes)
