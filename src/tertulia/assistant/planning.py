"""The blocking steps of a turn: recall the conversation and decide; later, store the reply."""

import base64
import hashlib
import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tertulia.answer.citations import Cite, Draft, number
from tertulia.answer.compose import compose
from tertulia.answer.values import currency_of
from tertulia.answer.wording import Style
from tertulia.answer.writing import Reading, reread
from tertulia.assistant.resources import Resources
from tertulia.core.errors import SessionError
from tertulia.core.presets import profile
from tertulia.core.reply import Intent, Metadata, Reply, Source
from tertulia.core.request import Request
from tertulia.dialogue.answers.quoting import has_no_answer
from tertulia.dialogue.character import Character
from tertulia.dialogue.decide import decide
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import CARRIED, Errand, State
from tertulia.models.llm import Meter
from tertulia.search.library import Library
from tertulia.spanish.words import words
from tertulia.store.panel.rows import Reason, Review, Withheld
from tertulia.store.rows import RequestStatus, Session, StaffRequest

_UNSURE, _NEEDS_REVIEW = 0.6, 0.7
_TRAIL_MESSAGES = 3
_LINKED_TYPES = {"dealerships": "dealership", "reviews": "review", "promotions": "promotion", "orders": "order"}


@dataclass(frozen=True, slots=True)
class Plan:
    """What the engine has decided, and its own words for it. It holds no snapshot of the database."""

    session: Session
    turn: Turn
    move: Move
    style: Style
    draft: Draft

    def numbered(self, draft: Draft) -> tuple[str, list[Source]]:
        library = self.turn.library
        return number(draft, lambda cite: _source_type(cite, library), self.turn.state.seen, self.style.cite_sources)

    def reply(self, draft: Draft, meter: Meter, seconds: float, *, model: str | None, doubtful: bool) -> Reply:
        """Return the reply that says `draft`. `model` is the LLM, if any of the words are its own."""
        move, (response, sources) = self.move, self.numbered(draft)
        confidence = round(min(max(move.confidence, _UNSURE), 0.99), 2)
        is_doubtful = doubtful or move.doubtful or confidence < _NEEDS_REVIEW or move.intent == "off-topic"
        return Reply(
            session_id=self.session.id,
            turn_id=secrets.token_urlsafe(12),
            response=response,
            outcome="answered" if model else move.outcome,
            conversation_type=move.conversation_type,
            intent=Intent(
                type=move.intent,
                confidence=confidence,
                topic=move.topic,
                follow_up=move.follow_up,
                entities=move.entities,
            ),
            persona=move.persona,
            persona_label=self.turn.desk.character.label_of(move.persona),
            search=move.search,
            sources=sources,
            suggestions=[self.style.say(it.key, **it.values) for it in move.suggestions],
            metadata=Metadata(
                responded_at=datetime.now(UTC),
                model=model or ("quotes+reranker" if self.turn.library.models else "quotes"),
                tokens_used=meter.tokens,
                cost_usd=None if meter.usd is None else round(meter.usd, 8),
                duration_ms=round(1000 * seconds),
                requires_human_review=is_doubtful,
            ),
        )


class Planner:
    """Safe to use from several threads."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    def session_id(self, request: Request) -> str:
        """A first message with a `request_id` gets the same session on every server, where its retry finds it."""
        if request.session_id or not request.request_id:
            return request.session_id or secrets.token_urlsafe(18)
        asked = repr(("session", request.request_id, request.role, request.user, request.message)).encode()
        return base64.urlsafe_b64encode(hmac.digest(self._resources.store.id_key, asked, "sha256")[:18]).decode()

    def open(self, request: Request, session_id: str) -> Session | Reply:
        """Return the session, or the stored reply if the request is a repeated one. Raise `SessionError`."""
        store = self._resources.store
        session = store.session(session_id) or Session(session_id, request.role, request.user)
        if (session.role, session.user) != (request.role, request.user):
            raise SessionError("That session belongs to another user or role. Start a new one.")
        return (store.reply_to(session_id, request.request_id) if request.request_id else None) or session

    def plan(self, request: Request, session: Session, meter: Meter, photo: str = "") -> Plan:
        with self._resources.library(staff=request.is_staff, meter=meter) as library:
            character = self._resources.character(library)
            state = self._recall(request, session, library, character)
            turn = replace(Turn.begin(request, state, library, character), photo=photo)
            move = decide(turn)
        return self._worded(session, turn, move)

    def plan_again(self, plan: Plan, reading: Reading, meter: Meter) -> Plan:
        with self._resources.library(staff=plan.turn.request.is_staff, meter=meter) as library:
            move = reread(plan.turn, plan.move, reading, library)
        return self._worded(plan.session, plan.turn, move)

    def store(self, plan: Plan, draft: Draft, reply: Reply, withheld: Sequence[Withheld] = ()) -> bool:
        """Store a turn with the state that it leaves. Return False if another process took its place in the session."""
        session, request, state = plan.session, plan.turn.request, plan.move.state.having_seen(_cited(draft))
        after = replace(
            session,
            turns=session.turns + 1,
            state=state.model_dump(exclude_defaults=True),
            profile=state.model_dump(exclude_defaults=True, include=CARRIED) if request.user else None,
        )
        errands = [_for_staff(errand, session, reply) for errand in plan.move.requests if not errand.is_unsent]
        review = _review(plan, reply, withheld)
        return self._resources.store.add_turn(after, request.request_id, request.message, reply, errands, review)

    def _worded(self, session: Session, turn: Turn, move: Move) -> Plan:
        style = self._style(turn, session, move.persona)
        return Plan(session, turn, move, style, compose(move.evidence, style))

    def _recall(self, request: Request, session: Session, library: Library, character: Character) -> State:
        """Return the state that the message meets: the session's, or what a user or a client's history brings."""
        carried = State.model_validate(
            self._resources.store.profile(request.role, request.user) if request.user else {}
        )
        if session.turns:
            state = State.model_validate(session.state).but(trail="")
            # Preferences that were forgotten in another session must not come back from this one.
            return state.but(visitor=carried.visitor) if request.user else state
        # What a history says that the assistant said is never used.
        said = [it.content for it in request.history if it.role == "user" and it.content]
        state = State(visitor=carried.visitor) if said else carried
        for count, text in enumerate(said, 1):
            state = state.but(trail=_trail(request, said[:count]))
            move = decide(Turn.begin(request, state, library, character, replayed=text))
            state = move.state.having_seen(_cited(compose(move.evidence, Style())))
        keeps_no_session = "history" in request.model_fields_set and not request.session_id
        state = state.but(trail=_trail(request, [*said, request.message]) if keeps_no_session else "")
        return state.but(visitor=carried.visitor) if request.user else state

    def _style(self, turn: Turn, session: Session, speaker: str | None) -> Style:
        request, character, catalogue = turn.request, turn.desk.character, turn.library.catalogue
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
            currency=currency_of(catalogue) if catalogue else None,
            overrides=character.wording_for(persona),
        )


def _cited(draft: Draft) -> list[str]:
    return [piece.record.id for piece in draft if isinstance(piece, Cite)]


def _source_type(cite: Cite, library: Library) -> str:
    collection = library.collection(cite.record.collection)
    if cite.is_computed and collection.preset == "cars":
        return "market"
    return _LINKED_TYPES[collection.holds] if collection.holds else profile(collection.preset).source_type


def _review(plan: Plan, reply: Reply, withheld: Sequence[Withheld]) -> Review | None:
    """Return why staff should look at a turn, if they should."""
    move, message = plan.move, plan.turn.message
    is_unanswered = has_no_answer(move) and (move.outcome == "declined" or "?" in message.core)
    reasons: list[Reason] = ["person" if it.kind == "person" else "request" for it in move.requests if it.is_for_review]
    if withheld:
        reasons.append("withheld")
    if is_unanswered:
        reasons.append("unanswered")
    if not reasons and not reply.metadata.requires_human_review:
        return None
    question = " ".join(words(message.core)) if is_unanswered else None
    return Review(tuple(reasons) or ("doubtful",), tuple(withheld), question or None)


def _trail(request: Request, said: list[str]) -> str:
    """Only the last messages count, since a long history loses its first ones."""
    return _digest(request.role, request.user, said[-_TRAIL_MESSAGES:])


def _digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=12).hexdigest()


def _for_staff(errand: Errand, session: Session, reply: Reply) -> StaffRequest:
    """The id is the same for the same request in one conversation, so that it is stored once."""
    # A client chooses its session's id, which must never pass for an origin.
    key = _digest(*(("origin", errand.origin) if errand.origin else (session.id,)), errand.kind, errand.record)
    at = reply.metadata.responded_at.isoformat(timespec="seconds")
    title = f"{errand.quantity} × {errand.title}" if errand.quantity > 1 else errand.title
    status: RequestStatus = "cancelled" if errand.is_cancelled else "open"
    return StaffRequest(key, errand.kind, at, session.id, session.user, errand.contact, errand.record, title, status)
