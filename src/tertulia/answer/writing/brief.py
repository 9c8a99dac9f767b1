"""Which part of the engine's reply a model may word. What the next turn relies on is never among it."""

import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from tertulia.answer.citations import Cite, Draft, word_count
from tertulia.answer.wording import Style
from tertulia.answer.writing.exhibits import Exhibit, exhibits_of
from tertulia.core.datafiles import load_data
from tertulia.dialogue.move import Move, Turn
from tertulia.tools.evidence import Evidence, Quotation, Remark, Report, Several

Task: TypeAlias = Literal["answer", "restate", "comment", "general"]
"""Answer from quoted passages, restate the engine's facts, comment on a list or a table, or answer with no source."""

_FEWEST_WORDS = 12
_LAID_OUT = re.compile(r"\n(?:\d+\. |- |\|)|:\n")
_UNANSWERED = ("off-topic.request", "unknown", "unknown_topic")
_ONLY_NOTED = {"searches", "dealerships"}
"""What a turn may note of a visitor without telling them so."""


@dataclass(frozen=True, slots=True)
class Brief:
    """The engine's reply is `head + body + tail`, and a model's words take the place of `body`."""

    task: Task
    style: Style
    head: Draft
    body: Draft
    tail: Draft
    exhibits: list[Exhibit] = field(default_factory=list)
    caveat: str = ""
    """What must open the model's words."""
    needs_every_source: bool = False

    @property
    def room(self) -> int:
        """The most words that may stand for `body`."""
        return self.style.max_words - word_count(self.head) - word_count(self.tail)

    @property
    def asks(self) -> bool:
        """Whether the engine closes with a question, which a "sí" must answer."""
        return any("?" in piece for piece in self.tail if isinstance(piece, str))


def brief_for(turn: Turn, move: Move, draft: Draft, style: Style, *, general_topics: bool) -> Brief | None:
    """Return None for a reply that stays as it is, and so costs no call."""
    if move.outcome == "declined" and general_topics and _is_general(move):
        brief: Brief | None = Brief("general", style, [], draft, [], caveat=phrase("unsourced", style))
    elif move.outcome == "answered" and not (confirms(turn, move) or move.is_a_sum):
        brief = _sourced(turn, move, draft, style)
    else:
        return None
    return brief if brief and brief.room >= _FEWEST_WORDS + len(brief.caveat.split()) else None


def confirms(turn: Turn, move: Move) -> bool:
    """Whether a move does something for the visitor, which may be told only once it is stored."""
    before, after = (state.visitor.model_dump(exclude=_ONLY_NOTED) for state in (turn.state, move.state))
    return bool(move.requests or move.readdressed) or before != after


def answer_in(evidence: Evidence) -> Evidence:
    """Return the evidence less what was added after it."""
    return answer_in(evidence.first) if isinstance(evidence, Several) else evidence


def phrase(key: str, style: Style) -> str:
    return style.voiced(load_data("answer/writing", "prompts")[key])


def _is_general(move: Move) -> bool:
    commands = move.reading.commands if move.reading else ()
    is_to_the_owner = any(it.kind == "ask" and it.is_to_the_owner for it in commands)
    return isinstance(move.evidence, Remark) and move.evidence.key in _UNANSWERED and not is_to_the_owner


def _sourced(turn: Turn, move: Move, draft: Draft, style: Style) -> Brief | None:
    markers = [at for at, piece in enumerate(draft) if isinstance(piece, Cite)]
    if isinstance(quotation := answer_in(move.evidence), Quotation):
        quoted = {excerpt.record.id for excerpt in quotation.excerpts}
        end = max((at + 1 for at, it in enumerate(draft) if isinstance(it, Cite) and it.record.id in quoted), default=0)
        exhibits = exhibits_of(draft[:end], turn.library, style)
        caveat = "" if quotation.stance == "sure" else phrase(quotation.stance, style)
        differ = quotation.stance == "differing"
        return Brief("answer", style, [], draft[:end], draft[end:], exhibits, caveat, differ) if exhibits else None
    if not markers or move.doubtful or style.layout == "sheet":
        return None
    if laid_out := [at for at, piece in enumerate(draft) if isinstance(piece, str) and _LAID_OUT.search(piece)]:
        # The comment comes after the list, so that its items keep the numbers 1, 2, 3.
        after = range(laid_out[-1] + 1, len(draft))
        end = next((at for at in after if isinstance(it := draft[at], str) and it.startswith("\n\n")), len(draft))
        exhibits = exhibits_of(draft[:end], turn.library, style)
        has_records = any(not exhibit.cite.is_computed for exhibit in exhibits)
        return Brief("comment", style, draft[:end], [], draft[end:], exhibits) if has_records else None
    start, end = max(markers[0] - 1, 0), _end_of_claims(draft, markers[0])
    body = draft[start:end]
    if any(style.say("not_stated") in piece for piece in body if isinstance(piece, str)):
        # No source bears out that something is missing from it.
        return None
    exhibits = exhibits_of(body, turn.library, style, is_a_report=isinstance(answer_in(move.evidence), Report))
    return Brief("restate", style, draft[:start], body, draft[end:], exhibits) if exhibits else None


def _end_of_claims(draft: Draft, start: int) -> int:
    """Return where a run of cited sentences ends: at a new paragraph, or at a sentence with no marker."""
    for at in range(start, len(draft)):
        piece = draft[at]
        if isinstance(piece, str) and piece.strip(".:"):
            is_cited = at + 1 < len(draft) and isinstance(draft[at + 1], Cite)
            if piece.startswith("\n") or not is_cited:
                return at
    return len(draft)
