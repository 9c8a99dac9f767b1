"""Quote the owner's answer to a question that is the visitor's, or close to it."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from tertulia.core.datafiles import load_data
from tertulia.core.records import Part, Passage, Record
from tertulia.dialogue.answers.gists import Gist, Gists
from tertulia.dialogue.guide.diagnosing import resumed
from tertulia.dialogue.intents import plain
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.models.encoders import Vectors
from tertulia.search.library import Library
from tertulia.spanish.words import words
from tertulia.store.rows import Answer
from tertulia.tools.evidence import Excerpt, Listing, Quotation

_CLOSE, _CLOSE_IF_VAGUER = 0.5, 0.8
_CLOSE_IN_MEANING = 0.72
_EMBEDDED_A_TURN = 16
"""How many of the owner's questions one turn may stop to embed."""


@dataclass(slots=True)
class _Wording:
    """One of the ways in which an answer's question is put."""

    answer: Answer
    text: str
    gist: Gist
    vector: Vectors | None = None


class _Book:
    """The owner's answers, newest first, by the ideas in their questions."""

    def __init__(self, library: Library) -> None:
        asked = [(it, read_message(text).core or text) for it in library.index.answers() for text in it.questions]
        self.gists = Gists(library.synonyms, {word for _, text in asked for word in words(text)})
        self.wordings = [_Wording(answer, text, self.gists.of(text)) for answer, text in asked]
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, wording in enumerate(self.wordings):
            for idea in wording.gist.ideas:
                self._places[idea].append(place)

    def near(self, gist: Gist) -> list[_Wording]:
        """Return the wordings that share an idea with `gist` and do not clash with it, the likest first."""
        found = (self.wordings[at] for at in sorted({at for idea in gist.ideas for at in self._places.get(idea, ())}))
        return sorted((it for it in found if not it.gist.clashes_with(gist)), key=lambda it: -it.gist.likeness(gist))


def with_owners_answers(turn: Turn, otherwise: Callable[[Turn], Move]) -> Move:
    """The same question gets the owner's answer before any other. A close one gets it if the content does no better."""
    library, request, speaker = turn.library, turn.request, turn.desk.mode
    is_typed = turn.message.core and request.drop_filter is None and not (request.search or request.image)
    if not is_typed or not (version := library.index.answers_version()):
        return otherwise(turn)
    book = library.remember(("answers", str(version)), lambda: _Book(library))
    gist = book.gists.of(turn.message.core)
    near = book.near(gist)
    alike = (it for it in near if (it.gist.ideas, it.gist.kind) == (gist.ideas, gist.kind))
    if same := next((it for it in alike if it.gist.asks_as(gist)), None):
        return _quoted(turn, same.answer, is_sure=True)
    move = otherwise(turn)
    close = next((it for it in near if _is_close(it, gist, book)), None)
    if close and (has_no_answer(move) or _misses(move, close.gist.ideas & gist.ideas, book)):
        is_sure = close.gist.ideas <= gist.ideas and close.gist.asks_as(gist) and gist.particulars <= close.gist.ideas
    elif has_no_answer(move) and (close := _close_in_meaning(turn, gist, book)):
        is_sure = False
    else:
        return move
    turn.desk.mode = speaker
    return _quoted(turn, close.answer, is_sure=is_sure)


def has_no_answer(move: Move) -> bool:
    """Whether a message was declined, or taken for small talk on a weak guess."""
    is_a_guess = move.outcome == "social" and (move.doubtful or move.confidence < 0.7)
    return not move.requests and (move.outcome == "declined" or is_a_guess)


def _is_close(wording: _Wording, gist: Gist, book: _Book) -> bool:
    """One question may say more than the other. If each has its own words, the answer must have the visitor's."""
    ours, theirs = wording.gist.ideas, gist.ideas
    if wording.gist.likeness(gist) < (_CLOSE_IF_VAGUER if theirs < ours else _CLOSE):
        return False
    return ours <= theirs or theirs - ours <= book.gists.of(wording.answer.text).ideas


def _misses(move: Move, subject: frozenset[str], book: _Book) -> bool:
    """Whether the content's answer is a quotation, or a list of records, that leaves out part of the subject."""
    if isinstance(move.evidence, Listing) and move.search:
        sought = [move.search.topic or "", *move.search.labels, *(it.record.title for it in move.evidence.records)]
        return not subject <= book.gists.of(" ".join(sought)).ideas
    if not isinstance(move.evidence, Quotation):
        return False
    said = (book.gists.of(f"{it.record.title} {it.text}").ideas for it in move.evidence.excerpts)
    return not subject <= frozenset[str]().union(*said)


def _close_in_meaning(turn: Turn, gist: Gist, book: _Book) -> _Wording | None:
    """The embedder finds "¿abren los lunes?" close to "¿abren los martes?", so what differs is compared too."""
    library = turn.library
    if (vector := library.embed(plain(turn.message.core))) is None:
        return None
    for wording in [it for it in book.wordings if it.vector is None][:_EMBEDDED_A_TURN]:
        wording.vector = library.embed(plain(wording.text))
    fitting = [
        (float(it.vector @ vector), it)
        for it in book.wordings
        if it.vector is not None and it.gist.asks_as(gist) and not it.gist.clashes_with(gist)
    ]
    cosine, best = max(fitting, key=lambda it: it[0], default=(0, None))
    if not best or cosine < _CLOSE_IN_MEANING or gist.clashes_with(best.gist) or gist.ideas < best.gist.ideas:
        return None
    shared = gist.ideas & best.gist.ideas
    ours, theirs = (
        " ".join(word for word in words(text) if not book.gists.of(word).ideas & shared)
        for text in (best.text, turn.message.core)
    )
    one, other = library.embed(ours), library.embed(theirs)
    return best if one is not None and other is not None and one @ other >= _CLOSE_IN_MEANING else None


def _quoted(turn: Turn, answer: Answer, *, is_sure: bool) -> Move:
    parts = tuple(Part("paragraph", *line.span()) for line in re.finditer(r"\S(?:.*\S)?", answer.text))
    passage = Passage(answer.text, parts, headings=(answer.questions[0],))
    record = Record(answer.id, load_data("dialogue", "answers")["title"], date=answer.at[:10])
    excerpt = Excerpt(record, passage, (0, len(answer.text)), 1.0 if is_sure else 0.6)
    state = turn.state.but(documents=[], question="", read_to="", offer=None, failed=None)
    return resumed(
        turn, Move(Quotation([excerpt], stance="sure" if is_sure else "doubtful"), state, doubtful=not is_sure)
    )
