"""One turn: recall the conversation, decide, word the reply, and store it."""

import hashlib
import secrets
import threading
import time
from dataclasses import replace
from datetime import UTC, datetime

from tertulia.answer.citations import Cite, Draft, number
from tertulia.answer.compose import compose
from tertulia.answer.wording import Style
from tertulia.character import Character
from tertulia.dialogue.decide import decide
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import CARRIED, Errand, State
from tertulia.errors import SessionError
from tertulia.presets import profile
from tertulia.reply import Intent, Metadata, Reply
from tertulia.request import Request
from tertulia.resources import Resources
from tertulia.search.library import Library
from tertulia.store.rows import Session, StaffRequest

_SESSION_LOCKS = 64
_REPLAYED_MESSAGES = 8
_UNSURE, _NEEDS_REVIEW = 0.6, 0.7
_LINKED_TYPES = {"dealerships": "dealership", "reviews": "review", "promotions": "promotion", "orders": "order"}


class Turns:
    """Takes turns, from any thread. Those of one session go one at a time."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._session_locks = [threading.Lock() for _ in range(_SESSION_LOCKS)]

    def take(self, request: Request) -> Reply:
        """Work out the reply and store it, with the state it leaves, before anyone sees it."""
        self._resources.refresh()
        store = self._resources.store
        session_id = request.session_id or secrets.token_urlsafe(18)
        with self._session_locks[hash(session_id) % _SESSION_LOCKS]:
            while True:
                session = store.session(session_id) or Session(session_id, request.role, request.user)
                if (session.role, session.user) != (request.role, request.user):
                    raise SessionError("That session belongs to another user or role. Start a new one.")
                if request.request_id and (
                    stored := store.reply_to(
                        request.session_id, request.request_id, request.role, request.user, request.message
                    )
                ):
                    return stored
                reply, move = self._answer(request, session)
                after = replace(
                    session,
                    turns=session.turns + 1,
                    state=move.state.model_dump(exclude_defaults=True),
                    profile=move.state.model_dump(exclude_defaults=True, include=CARRIED),
                )
                errands = [_for_staff(errand, session, reply) for errand in move.requests]
                # Another process may have taken a turn in this session meanwhile; then this one follows it.
                if store.add_turn(after, request.request_id, request.message, reply, errands):
                    return reply

    def _answer(self, request: Request, session: Session) -> tuple[Reply, Move]:
        began = time.perf_counter()
        with self._resources.library(staff=request.is_staff) as library:
            character = self._resources.character(library)
            state = self._recall(request, session, library, character)
            move = decide(Turn.begin(request, state, library, character))
        style = self._style(request, session, character, move.persona)
        draft = compose(move.evidence, style)
        response, sources = number(draft, lambda cite: _source_type(cite, library), state.seen, style.cite_sources)
        confidence = round(min(max(move.confidence, _UNSURE), 0.99), 2)
        reply = Reply(
            session_id=session.id,
            turn_id=secrets.token_urlsafe(12),
            response=response,
            outcome=move.outcome,
            conversation_type=move.conversation_type,
            intent=Intent(
                type=move.intent,
                confidence=confidence,
                topic=move.topic,
                follow_up=move.follow_up,
                entities=move.entities,
            ),
            persona=move.persona,
            persona_label=character.label_of(move.persona),
            search=move.search,
            sources=sources,
            suggestions=[style.say(it.key, **it.values) for it in move.suggestions],
            metadata=Metadata(
                responded_at=datetime.now(UTC),
                model="quotes+reranker" if library.models else "quotes",
                duration_ms=round(1000 * (time.perf_counter() - began)),
                requires_human_review=move.doubtful or confidence < _NEEDS_REVIEW or move.intent == "off-topic",
            ),
        )
        return reply, replace(move, state=move.state.having_seen(_cited(draft)))

    def _recall(self, request: Request, session: Session, library: Library, character: Character) -> State:
        """Return the state that the message meets: the session's, or what a user or a client's history brings."""
        carried = State.model_validate(
            self._resources.store.profile(request.role, request.user) if request.user else {}
        )
        if session.turns:
            state = State.model_validate(session.state)
            # Preferences that were forgotten in another session must not come back from this one.
            return state.but(visitor=carried.visitor) if request.user else state
        # What a history says that the assistant said is never used.
        said = [it.content for it in request.history if it.role == "user" and it.content][-_REPLAYED_MESSAGES:]
        state = State(visitor=carried.visitor) if said else carried
        for text in said:
            move = decide(Turn.begin(request, state, library, character, replayed=text))
            state = move.state.having_seen(_cited(compose(move.evidence, Style())))
        return state.but(visitor=carried.visitor) if request.user else state

    def _style(self, request: Request, session: Session, character: Character, speaker: str | None) -> Style:
        defaults = self._resources.settings.replies
        max_words = request.max_words or defaults.max_words
        persona = character.personas.personas[speaker] if character.personas and speaker else None
        return Style(
            personality=request.personality or defaults.personality,
            max_words=min(max_words, persona.max_words) if persona else max_words,
            cite_sources=defaults.cite_sources if request.cite_sources is None else request.cite_sources,
            variant=session.turns or len(request.history) // 2,
            voice=character.settings.voice,
            name=character.settings.name,
            goal=persona.goal if persona else "",
            layout=persona.layout if persona else "cards",
            overrides=character.wording_for(persona),
        )


def _cited(draft: Draft) -> list[str]:
    return [piece.record.id for piece in draft if isinstance(piece, Cite)]


def _source_type(cite: Cite, library: Library) -> str:
    collection = library.collection(cite.record.collection)
    if cite.is_computed and collection.preset == "cars":
        return "market"
    return _LINKED_TYPES[collection.holds] if collection.holds else profile(collection.preset).source_type


def _for_staff(errand: Errand, session: Session, reply: Reply) -> StaffRequest:
    """The id is the same for the same request in one conversation, so that it is stored once."""
    key = hashlib.blake2b(repr((session.id, errand.kind, errand.record)).encode(), digest_size=12).hexdigest()
    at = reply.metadata.responded_at.isoformat(timespec="seconds")
    return StaffRequest(key, errand.kind, at, session.id, session.user, errand.contact, errand.record, errand.title)
