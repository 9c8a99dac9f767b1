"""Weigh a guide's causes against what a customer has said, and choose what to ask next."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from tertulia.core.presets.guide import Cause, Guide, GuideQuestion
from tertulia.tools.registry import ToolContext, tool

_ANY_SIGN, _UNEXPLAINED, _DENIED, _CLOSE = 0.6, 0.5, 0.8, 0.7
MOST_QUESTIONS = 5


class Case(BaseModel):
    """What is known of a customer's problem, by the guide's names."""

    model_config = ConfigDict(frozen=True)

    present: list[str] = []
    absent: list[str] = []
    asked: list[str] = []
    pending: str | None = None
    """The question that is waiting for its answer. It is empty when we have asked for a description."""
    told: str = ""
    """The roots of the words that the customer has used."""
    cause: str | None = None
    """The conclusion, once there is one."""

    def but(self, **changes: object) -> "Case":
        return self.model_copy(update=changes)


@dataclass(frozen=True, slots=True)
class Verdict:
    causes: list[Cause]
    """Those that still fit, the likeliest first."""
    question: str | None
    """What to ask next, or None when there is no more to learn."""
    is_sure: bool = False


@tool(signal="problem")
def diagnose(context: ToolContext, guide: Guide, case: Case) -> Verdict:
    """Return the causes that fit a case, and the question that best separates them."""
    present = [sign for sign in case.present if sign in guide.symptoms]
    # A sign tells more the fewer causes have it.
    weights = {sign: _ANY_SIGN + 1 / sum(sign in it.signs for it in guide.causes) for sign in present}
    scores = [(_score(cause, weights, case.absent), cause) for cause in guide.causes if set(cause.signs) & set(present)]
    best = max((score for score, _ in scores), default=0)
    causes = [cause for score, cause in sorted(scores, key=lambda it: -it[0]) if score >= max(best - _CLOSE, 0)]
    unasked = open_questions(guide, case) if len(case.asked) < MOST_QUESTIONS else {}
    if len(causes) != 1:
        left = {name: _left_after(question, causes) for name, question in unasked.items()} if causes else {}
        choice = min(left, key=left.__getitem__, default=None)
        return Verdict(causes, choice if choice and left[choice] < len(causes) else None)
    (cause,) = causes
    shared = {sign for other in guide.causes if other is not cause for sign in other.signs}
    own = set(cause.signs) & set(present)
    is_sure = len(own) > 1 or cause.signs[0] in own or not own <= shared
    checks = [name for sign in cause.signs for name, it in unasked.items() if not is_sure and sign in it.signs]
    return Verdict(causes, next(iter(checks), cause.confirm if cause.confirm in unasked else None), is_sure)


def open_questions(guide: Guide, case: Case) -> dict[str, GuideQuestion]:
    """Return the questions that have been neither asked nor answered unasked."""
    known = {*case.present, *case.absent}
    return {
        name: question
        for name, question in guide.questions.items()
        if name not in case.asked and not set(question.signs) & set(case.present) and not set(question.signs) <= known
    }


def _score(cause: Cause, present: dict[str, float], absent: list[str]) -> float:
    """A sign counts for a little more the earlier the guide lists it."""
    explained = sum(present[sign] + 0.2 / (1 + at) for at, sign in enumerate(cause.signs) if sign in present)
    unexplained = sum(weight for sign, weight in present.items() if sign not in cause.signs)
    return explained - _UNEXPLAINED * unexplained - _DENIED * len(set(absent) & set(cause.signs))


def _left_after(question: GuideQuestion, causes: list[Cause]) -> float:
    """Return how many causes would remain after the answer, on average."""
    answers = [tuple(sign in cause.signs for sign in question.signs) for cause in causes]
    return sum(answers.count(answer) for answer in answers) / len(causes)
