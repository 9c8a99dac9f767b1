"""Questions put to the documents."""

import math
import re
from dataclasses import replace

from tertulia.content.keys import title_name
from tertulia.datafiles import load_data
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.posts import posts_topic
from tertulia.dialogue.suggestions import MOST_SUGGESTIONS, read_on, related, starters
from tertulia.search.question import Question, read_question
from tertulia.search.ranking import Hints, Ranking, rank
from tertulia.tools.evidence import Quotation, Remark
from tertulia.tools.quoting import opening, quote

_DATA = load_data("dialogue", "courtesies")
_SECTION = re.compile(r"«(.+)» sobre «(.+)»")

ANSWERED = 0.5
_CLASSIFIER_SAY = 0.6


def ask_documents(turn: Turn) -> Move | None:
    """Return the documents' answer, or None if they have none."""
    if not turn.library.index.contents.documents:
        return None
    return _overview(turn) or _answer(turn)


def decline(turn: Turn) -> Move:
    """Say that the content has no answer, naming what it lacks."""
    contents = turn.library.index.contents
    question = read_question(posts_topic(turn) or turn.message.core, turn.library)
    names = [term.written for term in question.missing if term.is_name]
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


def _answer(turn: Turn) -> Move | None:
    question = read_question(turn.message.core, turn.library)
    if not question.terms:
        return None
    hints = Hints(in_focus=[*turn.state.documents, *turn.open_page], recent=turn.recent_pages)
    ranking = rank(question, turn.library, hints)
    if not ranking.candidates:
        return None
    chance = _chance_of_an_answer(turn, ranking)
    if chance < ANSWERED:
        return None
    quotation = quote(question, replace(ranking, confidence=chance))
    first = quotation.excerpts[0]
    cited = [excerpt.record.id for excerpt in quotation.excerpts]
    suggestions = [*read_on(first, turn.library), *related(ranking.passages, turn.library, cited)]
    asked = turn.guess.chance("question")
    return Move(
        quotation,
        turn.state.but(documents=cited[:1], question=turn.message.core),
        confidence=1 - (1 - asked) * (1 - chance),
        topic=topic_of(question),
        suggestions=suggestions[:MOST_SUGGESTIONS],
        doubtful=quotation.stance == "doubtful",
    )


def _chance_of_an_answer(turn: Turn, ranking: Ranking) -> float:
    """Weigh the evidence against how little the message sounds like a question."""
    doubt = min(0.0, _logit(turn.guess.chance("question")))
    return 1 / (1 + math.exp(-_logit(ranking.confidence) - _CLASSIFIER_SAY * doubt))


def _logit(chance: float) -> float:
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return math.log(chance / (1 - chance))


def topic_of(question: Question) -> str | None:
    """Return the names in a question, or else its most telling word."""
    names = [term for term in question.terms if term.is_name and term.stems][:3]
    chosen = names or sorted((term for term in question.terms if term.stems), key=lambda term: -term.weight)[:1]
    return " ".join(term.written for term in chosen) or None
