"""What a message asks of the documents, which may only make sense after the last one."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tertulia.core.datafiles import load_data, one_line
from tertulia.core.records import DOCUMENTS
from tertulia.dialogue.catalogue.tokens import negated_words
from tertulia.dialogue.move import Turn
from tertulia.search.library import Library
from tertulia.search.question import Question, Term, read_question
from tertulia.search.ranking import Hints
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular
from tertulia.spanish.spelling import sound
from tertulia.spanish.words import WORD, stem, word_key
from tertulia.store.rows import Match, Selection

_DATA = load_data("dialogue", "messages")
_LEANS = re.compile(one_line(_DATA["leans"]))
_CORRECTS = re.compile(one_line(_DATA["corrects"]))
_SWAPS = re.compile(_DATA["swaps"])
_FEW_TERMS, _MOST_TERMS = 4, 7
_MOST_RULED_OUT = 100
_TELLING = 0.2
_LIKELY = 1.5
_PASSAGES_READ = 150


def attempts(turn: Turn, *, is_likely: bool = False, subject: str = "") -> Iterator[tuple[Question, Hints]]:
    """Yield the questions that a message may be, with where to look for each, the likeliest first.

    `is_likely` lowers the bar. `subject` is what a conversation about a table is on, for a message that does not say.
    """
    question = read_question(turn.message.core, turn.library)
    if not question.terms:
        return
    telling = [term for term in question.terms if term.weight > _TELLING]
    if telling and all(term.is_name and not term.stems for term in telling):
        # "¿Y con Kubernetes?" has nothing to it but a name that the content lacks.
        return
    goes_on = "new_subject" not in turn.message.courtesies
    at_hand = [*(turn.state.documents if goes_on else []), *turn.open_page]
    chance = (
        0.5
        if turn.library.collections and turn.message.business
        else min(max(turn.guess.chance("question"), 0.002), 0.5)
    )
    signs = {"small_talk": math.log((1 - chance) / chance) / 3, "head_start": _LIKELY * is_likely}
    hints = Hints(in_focus=at_hand, recent=turn.recent_pages, signs=signs)
    if subject:
        yield (
            read_question(f"{subject}: {turn.message.core}", turn.library),
            replace(hints, signs={**signs, "head_start": 0}),
        )
    if goes_on and (corrected := _correction(turn, question)):
        yield corrected[0], Hints(ruled_out=corrected[1], signs={"head_start": _LIKELY})
    if follow_up := _leaning(turn, question, at_hand):
        yield follow_up, replace(hints, only_in_focus=True, signs={**signs, "follows_up": 1})
    yield question, hints
    if turn.library.collections and turn.message.business:
        # "Traigo un March 2018, ¿lo agarran a cuenta?" has little but "a cuenta" in common with its answer.
        yield read_question(turn.message.business, turn.library), replace(hints, signs={"head_start": 0})


def _leaning(turn: Turn, question: Question, at_hand: Sequence[str]) -> Question | None:
    """Return the question as one about the documents at hand, unless it brings a subject of its own."""
    telling = [term for term in question.terms if term.weight > _TELLING]
    is_marked = _LEANS.search(turn.message.bare) is not None
    if not at_hand or len(telling) > (_MOST_TERMS if is_marked else _FEW_TERMS):
        return None
    index = turn.library.index
    passages = [it for record_id in at_hand for it in index.passages_of(record_id, _PASSAGES_READ)]
    held = {root for it in passages for root in (*it.text_stems, *it.context_stems)}
    elsewhere = [term for term in question.terms if term.stems and held.isdisjoint(term.stems)]
    if not passages or any(term.is_name or _is_in_a_title(term, turn.library) for term in elsewhere):
        return None
    return question.following(read_question(turn.state.question, turn.library))


def _is_in_a_title(term: Term, library: Library) -> bool:
    """Whether a telling word is what some document is about."""
    titled = Selection(DOCUMENTS, (Match((term.word, f"{term.word}s", singular(term.word)), ("title",)),))
    return term.weight > 0.35 and commonness(term.word) < 4.6 and library.index.exists(titled)


def _correction(turn: Turn, question: Question) -> tuple[Question, list[str]] | None:
    """Return the last question mended by "no, con mysql" or "¿y Tapir?", and the documents that this rules out."""
    message, library = turn.message, turn.library
    swaps = _SWAPS.search(message.bare) is not None
    if (
        not turn.state.question
        or question.kind
        or not (swaps or ("?" not in message.core and _CORRECTS.match(message.bare)))
    ):
        return None
    subjects = [term for term in question.terms if _is_a_subject(term, library)]
    unwanted = negated_words(message.folded) - ({term.word for term in subjects} if swaps else set())
    earlier = read_question(turn.state.question, library)
    if swaps:
        is_new = any(_is_in_a_title(term, library) for term in subjects) and len(question.terms) <= len(subjects) + 2
        unwanted |= {term.word for term in earlier.terms if _is_in_a_title(term, library)}
        if not is_new or not earlier.kind or unwanted & {term.word for term in subjects}:
            return None
    if not subjects:
        return None
    roots = {root for term in question.terms if term.word in unwanted for root in term.stems} | set(map(stem, unwanted))
    kept = WORD.sub(lambda word: "" if stem(word_key(word[0])) in roots else word[0], earlier.text).rstrip("? ")
    mended = " ".join([kept, *(term.written for term in subjects if term.word not in unwanted)])
    return read_question(mended, library), _documents_about(unwanted, roots, library)


def _is_a_subject(term: Term, library: Library) -> bool:
    return bool(term.stems) and (term.is_name or _is_in_a_title(term, library))


def _documents_about(words: set[str], roots: set[str], library: Library) -> list[str]:
    """Return the documents with one of the words in their title or tags, clipped names included."""
    spellings = [it.word for root in roots for it in library.index.words_stemmed(DOCUMENTS, root)]
    spellings += [
        it
        for word in words
        if len(word) > 4
        for it in library.words_from(DOCUMENTS, sound(word)[:1])
        if it.startswith(word)
    ]
    about = Selection(DOCUMENTS, (Match(tuple(spellings), ("title", "label")),))
    return [record.id for record in library.index.select(about, _MOST_RULED_OUT)]
