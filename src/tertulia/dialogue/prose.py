"""Questions put to the documents."""

import math
import re
from dataclasses import replace

from tertulia.content.keys import title_name
from tertulia.datafiles import load_data
from tertulia.dialogue.follow_ups import correction, leaning
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.posts import posts_topic
from tertulia.dialogue.suggestions import MOST_SUGGESTIONS, read_on, related, starters
from tertulia.search.question import Question, read_question
from tertulia.search.ranking import Hints, Ranking, rank
from tertulia.spanish.folding import fold
from tertulia.spanish.verbs import is_verb
from tertulia.tools.evidence import Quotation, Remark
from tertulia.tools.quoting import opening, quote

_DATA = load_data("dialogue", "courtesies")
_SECTION = re.compile(r"«(.+)» sobre «(.+)»")

ANSWERED = 0.5
_CLASSIFIER_SAY, _LENIENCE = 0.8, 0.7
_FOLLOW_UP, _IN_CONVERSATION = 1.6, 0.4
"""Log-odds in favour of a message that leans on the last answer, and of any that comes after one."""


def ask_documents(turn: Turn, *, is_likely: bool = False, subject: str = "") -> Move | None:
    """Return the documents' answer, or None if they have none.

    `is_likely` lowers the bar. `subject` is what the conversation is about, for a message that does not say.
    """
    if not turn.library.index.contents.documents:
        return None
    about = read_question(f"{subject}: {turn.message.core}", turn.library) if subject else None
    return _overview(turn) or (about and _attempt(turn, about, Hints(), _IN_CONVERSATION)) or _answer(turn, is_likely)


def decline(turn: Turn) -> Move:
    """Say that the content has no answer, naming what it lacks."""
    contents = turn.library.index.contents
    question = read_question(posts_topic(turn) or turn.message.core, turn.library)
    names = [term.written for term in question.missing if term.is_name and not _may_be_a_verb(term.written)]
    topic = " ".join(names) if 0 < len(names) <= 2 and len(question.terms) <= 8 else None
    remark = Remark("unknown_topic", {"topic": topic}) if topic else Remark("unknown")
    if not contents.documents and not turn.library.collections:
        remark = Remark("nothing_loaded")
    confidence = turn.guess.chance("question")
    suggestions = starters(turn.library)
    return Move(remark, turn.state, "declined", "question", confidence, topic, suggestions=suggestions, doubtful=True)


def _overview(turn: Turn) -> Move | None:
    """Answer "¿de qué trata X?" and "¿qué dice «X» sobre «Y»?", which is how suggestions ask."""
    if not (found := re.match(_DATA["overview"], turn.message.bare)):
        return None
    index, section = turn.library.index, _SECTION.search(found[1])
    named = index.record_named(title_name(section[1] if section else found[1]))
    at_hand = (turn.open_page or turn.state.documents) if re.match(_DATA["this_page"], found[1]) else []
    for record in index.records([named] if named else at_hand[:1]):
        if excerpt := opening(record, turn.library, section[2] if section else None):
            state = turn.state.but(documents=[record.id], question=record.title)
            return Move(Quotation([excerpt]), state, topic=record.title, suggestions=read_on(excerpt, turn.library))
    return None


def _answer(turn: Turn, is_likely: bool) -> Move | None:
    """Try the document under discussion if the message leans on it, and then all of them."""
    question = read_question(turn.message.core, turn.library)
    at_hand = [*turn.state.documents, *turn.open_page]
    hints = Hints(in_focus=at_hand, recent=turn.recent_pages)
    if "new_subject" in turn.message.courtesies:
        return _attempt(turn, question, Hints(in_focus=turn.open_page, recent=turn.recent_pages))
    if corrected := correction(turn, question):
        return _attempt(turn, *corrected, head_start=_FOLLOW_UP)
    if (follow_up := leaning(turn, question, at_hand)) and (
        move := _attempt(turn, follow_up, replace(hints, only_in_focus=True), head_start=_FOLLOW_UP)
    ):
        return move
    return _attempt(
        turn, question, hints, head_start=_FOLLOW_UP if is_likely else _IN_CONVERSATION * bool(turn.state.documents)
    )


def _attempt(turn: Turn, question: Question, hints: Hints, head_start: float = 0) -> Move | None:
    ranking = rank(question, turn.library, hints) if question.terms else Ranking()
    if not ranking.candidates:
        return None
    if (chance := _chance_of_an_answer(turn, ranking, head_start)) < ANSWERED:
        return None
    quotation = quote(question, replace(ranking, confidence=chance))
    cited = [excerpt.record.id for excerpt in quotation.excerpts]
    suggestions = [*read_on(quotation.excerpts[0], turn.library), *related(ranking.passages, turn.library, cited)]
    goes_on = cited[0] in turn.state.documents or bool(hints.ruled_out)
    # "¿Y la fuente?" asks what the question before it did, so that one is the one to lean on.
    asked = turn.message.core if question.kind == read_question(turn.message.core, turn.library).kind else ""
    return Move(
        quotation,
        turn.state.but(documents=cited[:1], question=asked or turn.state.question, offer=None, failed=None),
        confidence=1 - (1 - turn.guess.chance("question")) * (1 - chance),
        topic=topic_of(question),
        follow_up=("refinement" if goes_on else "new_search") if turn.state.documents else None,
        suggestions=suggestions[:MOST_SUGGESTIONS],
        doubtful=quotation.stance == "doubtful",
    )


def _chance_of_an_answer(turn: Turn, ranking: Ranking, head_start: float) -> float:
    """Weigh the evidence against how little the message sounds like a question.

    The classifier has little say when the message names a document, or goes on from the last answer.
    """
    doubt = min(0.0, _logit(turn.guess.chance("question")) + _LENIENCE)
    say = _CLASSIFIER_SAY * (1 - min(2 * ranking.signs["name_in_title"], 0.8)) * (0.5 if head_start else 1)
    return 1 / (1 + math.exp(-_logit(ranking.confidence) - say * doubt - head_start))


def _logit(chance: float) -> float:
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return math.log(chance / (1 - chance))


def topic_of(question: Question) -> str | None:
    """Return the names in a question, or else its most telling word."""
    names = [term for term in question.terms if term.is_name and term.stems][:3]
    chosen = names or sorted((term for term in question.terms if term.stems), key=lambda term: -term.weight)[:1]
    return " ".join(term.written for term in chosen) or None


def _may_be_a_verb(word: str) -> bool:
    return word.islower() and (word.endswith(("ó", "ado", "ido", "é")) or is_verb(fold(word)))
