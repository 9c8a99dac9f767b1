"""What to ask when a customer's words are not the guide's. A hunch is only ever a question, never a finding."""

from collections import Counter

from tertulia.core.presets.guide import Guide
from tertulia.spanish.words import STOP_WORDS, root, words
from tertulia.tools.diagnosis import MOST_QUESTIONS, Case, open_questions

_TELLING = 0.45


def hunch(guide: Guide, case: Case) -> str | None:
    """Return a question about the sign that shares most telling words with what was told, if any does."""
    if len(case.asked) >= MOST_QUESTIONS:
        return None
    asking = {sign: name for name, question in guide.questions.items() for sign in question.signs}
    wordings = {sign: [*guide.signs[sign].says] for sign in guide.signs if sign in guide.symptoms}
    for question in guide.questions.values():
        wordings.get(question.if_yes or "", []).append(question.ask)
    roots = {sign: _roots(" ".join(phrases)) for sign, phrases in wordings.items()}
    spread = Counter(it for held in roots.values() for it in held)
    told = set(case.told.split()) - _roots(" ".join(guide.topics))
    # The words of a sign that was heard are accounted for.
    told -= {it for sign in case.present for it in roots.get(sign, ())}
    # A sign that the guide has no question for is only worth asking about if it is the most telling of a cause.
    available = {*open_questions(guide, case), *({f"?{cause.signs[0]}" for cause in guide.causes} - {*case.asked})}
    scores = {
        name: sum(1 / spread[it] for it in told & held)
        for sign, held in roots.items()
        if (name := asking.get(sign, f"?{sign}")) in available and sign not in (*case.present, *case.absent)
    }
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] >= _TELLING else None


def broadest(guide: Guide, case: Case) -> str | None:
    """Return the question whose answer could point to most causes."""
    reach = {
        name: sum(bool(set(question.signs) & set(cause.signs)) for cause in guide.causes)
        for name, question in open_questions(guide, case).items()
        if not question.options or case.present
    }
    return max(reach, key=reach.__getitem__, default=None) if len(case.asked) < MOST_QUESTIONS else None


def _roots(text: str) -> set[str]:
    return {root(word) for word in words(text) if word not in STOP_WORDS}
