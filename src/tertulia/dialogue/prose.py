"""Questions put to the documents."""

import re

from tertulia.content.keys import title_name
from tertulia.core.datafiles import load_data, one_line
from tertulia.dialogue.follow_ups import attempts
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.posts import posts_topic
from tertulia.dialogue.suggestions import MOST_SUGGESTIONS, read_on, related, starters
from tertulia.search.candidates import Candidate, coverage
from tertulia.search.passages import find_passages
from tertulia.search.question import Question, read_question
from tertulia.search.ranking import Hints, rank
from tertulia.spanish.folding import fold
from tertulia.spanish.verbs import is_verb
from tertulia.tools.evidence import Quotation, Remark
from tertulia.tools.quoting import continuation, ending, example, opening, quote

_DATA = load_data("dialogue", "messages")
_SECTION = re.compile(r"«(.+)» sobre «(.+)»")

_ABOUT_US, _SURELY = ("chitchat.identity", "feedback.negative", "feedback.positive"), 0.7

_ANSWERED, _ANSWERED_AT_HAND = 0.5, 0.35
"""The chance of an answer under which a question is declined. A doubtful quote from the text at hand costs less."""


def ask_documents(turn: Turn, *, is_likely: bool = False, subject: str = "") -> Move | None:
    """Return the documents' answer, or None if they have none. `attempts` says what the options do."""
    if not turn.library.index.contents.documents or _is_about_us(turn):
        return None
    answers = (_answer(turn, *attempt) for attempt in attempts(turn, is_likely=is_likely, subject=subject))
    return _more(turn) or _overview(turn) or next(filter(None, answers), None)


def decline(turn: Turn) -> Move:
    """Say that the content has no answer, naming what it lacks."""
    contents = turn.library.index.contents
    question = read_question(posts_topic(turn) or turn.message.core, turn.library)
    names = [term.written for term in question.missing if term.is_name and not _may_be_a_verb(term.written)]
    topic = " ".join(names) if 0 < len(names) <= 2 and len(question.terms) <= 8 else None
    remark = Remark("unknown_topic", {"topic": topic}) if topic else Remark("unknown")
    if turn.message.business and turn.desk.persona and not turn.desk.persona.staff:
        remark = Remark("unknown_terms")
    if not contents.documents and not turn.library.collections:
        remark = Remark("nothing_loaded")
    confidence = turn.guess.chance("question")
    close = (
        find_passages(question, turn.library)
        if any(term.stems and term.weight > 0.4 for term in question.terms)
        else []
    )
    suggestions = related(close, turn.library) or starters(turn.library)
    return Move(remark, turn.state, "declined", "question", confidence, topic, suggestions=suggestions, doubtful=True)


def asks_about_a_name(turn: Turn) -> bool:
    """The classifier has never seen "Redis", and takes "¿qué es Redis?" for the small talk that it resembles."""
    is_plain = re.fullmatch(one_line(_DATA["about_a_name"]), turn.message.bare)
    if not is_plain or turn.guess.intent in ("off-topic", "help"):
        return False
    return any(term.is_name for term in read_question(turn.message.core, turn.library).terms)


def _is_about_us(turn: Turn) -> bool:
    """Whether a message is surely about the assistant or its last reply, whatever words it shares with the content."""
    guess = turn.guess
    return guess.act in _ABOUT_US and guess.acts[guess.act] > _SURELY and len(turn.message.bare.split()) <= 8


def _more(turn: Turn) -> Move | None:
    """Answer "cuéntame más" and "dame un ejemplo" from what follows the last quotation."""
    wants_example = re.fullmatch(one_line(_DATA["example"]), turn.message.bare)
    if len(turn.state.documents) != 1 or not (wants_example or re.fullmatch(_DATA["go_on"], turn.message.bare)):
        return None
    for record in turn.library.index.records(turn.state.documents):
        if excerpt := (example if wants_example else continuation)(record, turn.library, turn.state.read_to):
            state = turn.state.but(read_to=ending(excerpt))
            return Move(Quotation([excerpt]), state, topic=record.title, follow_up="refinement")
    remark = Remark("no_example" if wants_example else "nothing_further")
    return Move(remark, turn.state, "declined", suggestions=starters(turn.library))


def _overview(turn: Turn) -> Move | None:
    """Answer "¿de qué trata X?" and "¿qué dice «X» sobre «Y»?", which is how suggestions ask."""
    if not (found := re.match(_DATA["overview"], turn.message.bare)):
        return None
    index, section = turn.library.index, _SECTION.search(found[1])
    named = index.record_named(title_name(section[1] if section else found[1]))
    at_hand = (turn.open_page or turn.state.documents) if re.match(_DATA["this_page"], found[1]) else []
    for record in index.records([named] if named else at_hand[:1]):
        if excerpt := opening(record, turn.library, section[2] if section else None):
            state = turn.state.but(documents=[record.id], question=record.title, read_to=ending(excerpt))
            return Move(Quotation([excerpt]), state, topic=record.title, suggestions=read_on(excerpt, turn.library))
    return None


def _answer(turn: Turn, question: Question, hints: Hints) -> Move | None:
    ranking = rank(question, turn.library, hints)
    if ranking.confidence < (_ANSWERED_AT_HAND if hints.only_in_focus else _ANSWERED):
        return None
    best = ranking.candidates[0]
    if case := _unmet_case(turn, question, best):
        if not hints.only_in_focus:
            return None
        remark = Remark("unknown_case", {"topic": case, "title": best.record.title})
        return Move(remark, turn.state, "declined", topic=case, follow_up="refinement", doubtful=True)
    quotation = quote(question, ranking, hints)
    cited = [excerpt.record.id for excerpt in quotation.excerpts]
    suggestions = [*read_on(quotation.excerpts[0], turn.library), *related(ranking.passages, turn.library, cited)]
    goes_on = cited[0] in turn.state.documents or bool(hints.ruled_out)
    # "¿Y la fuente?" asks what the question before it did, so that one is the one to lean on.
    asked = turn.message.core if question.kind == read_question(turn.message.core, turn.library).kind else ""
    return Move(
        quotation,
        turn.state.but(
            documents=cited[:1],
            read_to=ending(quotation.excerpts[0]),
            question=asked or turn.state.question,
            offer=None,
            failed=None,
        ),
        confidence=1 - (1 - turn.guess.chance("question")) * (1 - ranking.confidence),
        topic=topic_of(question),
        follow_up=("refinement" if goes_on else "new_search") if turn.state.documents else None,
        suggestions=suggestions[:MOST_SUGGESTIONS],
        doubtful=quotation.stance == "doubtful",
    )


def _unmet_case(turn: Turn, question: Question, best: Candidate) -> str:
    """Return what "¿y en Windows?" adds to the last question, if the passage was found by other words alone."""
    found = re.fullmatch(one_line(_DATA["other_case"]), turn.message.bare) if turn.state.documents else None
    asked = {term.word for term in read_question(found[1], turn.library).terms} if found else set()
    case, stored = [term for term in question.terms if term.word in asked], best.found.stored
    return "" if coverage(case, [*stored.text_stems, *stored.context_stems]) else " ".join(it.written for it in case)


def topic_of(question: Question) -> str | None:
    """Return the names in a question, or else its most telling word."""
    names = [term for term in question.terms if term.is_name and term.stems][:3]
    chosen = names or sorted((term for term in question.terms if term.stems), key=lambda term: -term.weight)[:1]
    return " ".join(term.written for term in chosen) or None


def _may_be_a_verb(word: str) -> bool:
    return word.islower() and (word.endswith(("ó", "ado", "ido", "é")) or is_verb(fold(word)))
