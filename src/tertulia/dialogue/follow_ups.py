"""Messages to the documents that only make sense after the last one."""

import re
from collections.abc import Sequence

from tertulia.datafiles import load_data, one_line
from tertulia.dialogue.catalogue.tokens import negated_words
from tertulia.dialogue.move import Turn
from tertulia.search.question import Question, read_question
from tertulia.search.ranking import Hints
from tertulia.spanish.words import WORD, stem, stems, word_key

_DATA = load_data("dialogue", "courtesies")
_LEANS = re.compile(one_line(_DATA["leans"]))
_CORRECTS = re.compile(one_line(_DATA["corrects"]))
_FEW_TERMS, _MOST_TERMS = 2, 6
_SHARE_HELD = 0.45
_PASSAGES_READ = 150


def leaning(turn: Turn, question: Question, at_hand: Sequence[str]) -> Question | None:
    """Return the question as one about the documents at hand, unless it brings a subject of its own."""
    telling = [term for term in question.terms if term.weight > 0.2]
    is_marked = _LEANS.search(turn.message.bare) is not None
    if not at_hand or not question.terms or len(telling) > (_MOST_TERMS if is_marked else _FEW_TERMS):
        return None
    if not (is_marked or question.kind or turn.guess.intent == "question"):
        return None
    index = turn.library.index
    passages = [it for record_id in at_hand for it in index.passages_of(record_id, _PASSAGES_READ)]
    held = {root for it in passages for root in (*it.text_stems, *it.context_stems)}
    absent = [term for term in question.terms if held.isdisjoint(term.stems)]
    share_absent = sum(it.weight for it in absent) / sum(it.weight for it in question.terms)
    # "¿Qué modelo usó?" is answered without the word "modelo".
    may_paraphrase = question.kind in ("name", "which", "amount", "date") and len(telling) <= _FEW_TERMS
    if not passages or any(it.is_name for it in absent) or (share_absent > 1 - _SHARE_HELD and not may_paraphrase):
        return None
    subject = index.records(at_hand[:1])[0].title if len(at_hand) == 1 else turn.state.question
    return question.following(read_question(turn.state.question, turn.library), subject)


def correction(turn: Turn, question: Question) -> tuple[Question, Hints] | None:
    """Return the last question mended by "no, mongo no, con mysql", and the documents that this rules out."""
    state, message = turn.state, turn.message
    if not state.question or question.kind or "?" in message.core or not _CORRECTS.match(message.bare):
        return None
    unwanted = negated_words(message.folded)
    wanted = [term for term in question.terms if term.word not in unwanted and term.stems and term.is_name]
    if not wanted and not any(term.is_name and term.stems for term in question.terms):
        return None
    roots = {root for term in question.terms if term.word in unwanted for root in term.stems} | set(map(stem, unwanted))
    earlier = WORD.sub(lambda word: "" if stem(word_key(word[0])) in roots else word[0], state.question)
    mended = read_question(" ".join([earlier.rstrip("?"), *(term.written for term in wanted)]), turn.library)
    named = turn.library.index.records(state.seen[-20:])
    ruled_out = [it.id for it in named if roots & set(stems(" ".join([it.title, *it.tags])))]
    return mended, Hints(ruled_out=ruled_out)
