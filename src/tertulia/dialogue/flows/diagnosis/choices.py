"""Buttons for the guide's question, so that a customer need not guess its words."""

from tertulia.core.presets.guide import Guide, GuideQuestion
from tertulia.dialogue.commands import Describe
from tertulia.dialogue.move import Suggestion
from tertulia.spanish.folding import fold
from tertulia.tools.evidence import Remark


def choices(guide: Guide, name: str | None) -> list[Suggestion]:
    """Return a button for each option of a question, or a yes and a no; and one for not knowing."""
    if not (question := guide.question(name)):
        return []
    answers: list[tuple[Remark, str | None]]
    if question.options:
        answers = [(Remark("suggest_value", {"value": _label(guide, question, it)}), it) for it in question.options]
    else:
        answers = [(Remark("button_yes"), question.if_yes), (Remark("button_no"), question.if_no)]
    buttons = [Suggestion(says, Describe(signs={it: it == sign for it in question.signs})) for says, sign in answers]
    return [*buttons, Suggestion(Remark("button_unsure"), Describe(is_unsure=True))]


def _label(guide: Guide, question: GuideQuestion, sign: str) -> str:
    """Of the ways to say a sign, the one that the question itself uses."""
    phrases = guide.signs[sign].says
    phrase = next((it for it in phrases if fold(it) in fold(question.ask)), phrases[0])
    return phrase[:1].upper() + phrase[1:]
