"""One turn: understand the message, answer it, number the citations and remember the question."""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

from tertulia.answer.citations import Draft, number
from tertulia.answer.markdown import inert
from tertulia.core.reply import ConversationType, Intent, IntentType, Metadata, Reply
from tertulia.manuscript.chat import pairs, presence, scenes
from tertulia.manuscript.chat.answers import Answer, alerts_in, nothing
from tertulia.manuscript.chat.citing import Citer
from tertulia.manuscript.chat.kinship import is_kin_noun
from tertulia.manuscript.chat.questions import Question, understand
from tertulia.manuscript.report.labels import pair_name
from tertulia.manuscript.wording import word
from tertulia.server.review.text_search import TextSearch
from tertulia.server.review.workbench import Snapshot
from tertulia.spanish.folding import fold

_ANSWERS: dict[str, Callable[[Question, Citer], Answer]] = {
    "evolution": pairs.evolution,
    "relations": pairs.relations,
    **dict.fromkeys(("worst", "best", "busiest"), pairs.ranking),
    **dict.fromkeys(("moments", "count", "first", "last"), scenes.moments),
    "partners": scenes.partners,
    "alerts": scenes.alerts,
    "why": scenes.why,
    "chapter": scenes.chapter,
    **dict.fromkeys(("cast", "quietest"), scenes.cast),
    "presence": presence.presence,
    "missing": presence.missing,
    "without_alerts": presence.without_alerts,
    "fading": scenes.fading,
    "profile": scenes.profile,
    "narrator": scenes.narrator,
    "length": scenes.length,
}
_SOCIAL: dict[str, IntentType] = {"greeting": "chitchat", "thanks": "feedback", "help": "help"}
_SESSIONS_KEPT, _TURNS_KEPT = 50, 200
_MOST_QUOTES, _LONGEST_QUOTE = 3, 400


class _Turn(NamedTuple):
    message: str
    reply: Reply
    text_revision: int
    """The text that its citations point into."""


@dataclass(slots=True)
class _Session:
    question: Question | None = None
    turns: deque[_Turn] = field(default_factory=lambda: deque(maxlen=_TURNS_KEPT))


class BookChat:
    """Conversations are kept in memory, and end with the server."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._sessions: dict[str, _Session] = {}
        self._search: tuple[int, TextSearch] | None = None

    def ask(self, snapshot: Snapshot, message: str, session_id: str | None = None) -> Reply:
        began, session_id, cite = time.perf_counter(), session_id or secrets.token_urlsafe(18), Citer(snapshot.analysis)
        with self._lock:
            session = self._session(session_id)
            previous, ids = session.question, {character.id for character in snapshot.analysis.characters}
            question = understand(
                message, snapshot.analysis, previous if previous and ids >= {*previous.people} else None
            )
            answer = self._answer(question, message, snapshot)
            if question.kind in _ANSWERS or (question.kind == "text" and question.people):
                session.question = question
            seen = {source.id for turn in session.turns for source in turn.reply.sources}
            response, sources = number(answer.draft, lambda _: "manuscript", seen, cite=True)
            is_lost = question.kind == "text" and not sources
            reply = Reply(
                session_id=session_id,
                turn_id=secrets.token_urlsafe(9),
                response=response.strip(),
                outcome=answer.outcome,
                conversation_type=_conversation_type(question),
                intent=Intent(
                    type=_SOCIAL.get(question.kind, "question"),
                    confidence=0.6 if is_lost else 0.9,
                    topic=", ".join(map(cite.plain_name, question.people)) or None,
                    follow_up="refinement" if question.is_follow_up else None,
                ),
                sources=sources,
                suggestions=_suggestions(question, answer, cite),
                metadata=Metadata(
                    responded_at=datetime.now(UTC),
                    model="tertulia",
                    duration_ms=round(1000 * (time.perf_counter() - began)),
                    requires_human_review=is_lost,
                ),
            )
            session.turns.append(_Turn(message, reply, snapshot.text_revision))
            return reply

    def transcript(self, snapshot: Snapshot, session_id: str) -> dict[str, Any]:
        """Return a session's turns, and something to ask first."""
        with self._lock:
            turns = self._sessions.get(session_id, _Session()).turns
            return {
                "turns": [turn._asdict() for turn in turns],
                "suggestions": _starters(Citer(snapshot.analysis)),
            }

    def close(self) -> None:
        if self._search:
            self._search[1].close()
            self._search = None

    def _session(self, session_id: str) -> _Session:
        session = self._sessions[session_id] = self._sessions.pop(session_id, _Session())
        if len(self._sessions) > _SESSIONS_KEPT:
            del self._sessions[next(iter(self._sessions))]
        return session

    def _answer(self, question: Question, message: str, snapshot: Snapshot) -> Answer:
        cite, chapters = Citer(snapshot.analysis), snapshot.analysis.chapters
        if question.kind in _SOCIAL:
            return Answer([word(f"chat.{question.kind}")], "social")
        if question.kind == "text" and question.page:
            return nothing("no_more")
        if question.kind in ("unchecked", "negated"):
            return nothing(question.kind)
        if question.kind == "stranger":
            return nothing("stranger", name=inert(question.stranger))
        if question.kind == "namesakes":
            return Answer([word("chat.namesakes", names=", ".join(map(cite.name, question.people)))], "clarifying")
        if not any(question.covers(chapter.number) for chapter in chapters):
            return nothing("no_chapter", first=chapters[0].number, last=chapters[-1].number)
        answer = _ANSWERS[question.kind](question, cite) if question.kind in _ANSWERS else nothing("not_found")
        # The text may tell of a relation in words that the analysis does not read.
        is_unstated = answer.outcome == "declined" and question.bond and question.people and not question.is_follow_up
        if (question.kind == "text" or is_unstated) and (quoted := self._from_text(question, message, snapshot)):
            return Answer([*([*answer.draft, "\n\n"] if is_unstated else []), word("chat.closest"), "\n", *quoted])
        return answer

    def _from_text(self, question: Question, message: str, snapshot: Snapshot) -> Draft:
        if not self._search or self._search[0] != snapshot.text_revision:
            self.close()
            self._search = snapshot.text_revision, TextSearch(snapshot.analysis)
        cite = Citer(snapshot.analysis)
        draft: Draft = []
        quotes = self._search[1].find(message, only_sure=question.kind != "text")
        found = [it for it in quotes if question.covers(it.chapter)]
        if is_kin_noun(question.noun):
            found = [it for it in found if question.noun.removesuffix("s") in fold(it.text)]
        for quote in found[:_MOST_QUOTES]:
            draft += ["\n- " + word("chat.reads", chapter=quote.chapter), *cite.quoted(quote, _LONGEST_QUOTE)]
        return draft


def _conversation_type(question: Question) -> ConversationType:
    if question.kind in _SOCIAL:
        return "greeting" if question.kind == "greeting" else "chat"
    return "follow_up_branch" if question.is_follow_up else "search"


def _starters(cite: Citer) -> list[str]:
    busiest = [(it.entity1_id, it.entity2_id) for it in cite.analysis.patterns[:1]]
    course = [word("ask.course", pair=pair_name(*map(cite.plain_name, pair))) for pair in busiest]
    return [*course, word("ask.alerts"), word("ask.relations" if cite.analysis.relations else "ask.cast")]


def _suggestions(question: Question, answer: Answer, cite: Citer) -> list[str]:
    """Offer only what the findings can answer."""
    if question.kind == "namesakes":
        return [word("ask.profile", name=cite.plain_name(key)) for key in question.people[:3]]
    asked, found = set(question.people), [word("ask.more")] * answer.has_more
    if asked and question.kind not in ("alerts", "why") and alerts_in(Question("", question.people), cite.analysis):
        found.append(
            word("ask.their_alerts", count=len(asked), names=" y ".join(map(cite.plain_name, question.people)))
        )
    pairs_of = [
        (it.entity1_id, it.entity2_id) for it in cite.analysis.patterns if asked & {it.entity1_id, it.entity2_id}
    ]
    others = [pair for pair in pairs_of if {*pair} != asked or question.kind != "evolution"]
    found += [word("ask.course", pair=pair_name(*map(cite.plain_name, pair))) for pair in others[:2]]
    return (found if len(found) > 1 else list(dict.fromkeys(found + _starters(cite))))[:3]
