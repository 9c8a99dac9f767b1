"""The blocking steps of a turn: recall the conversation and decide; later, store the reply."""

import base64
import hmac
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tertulia.answer.citations import Cite, Draft, cited_ids, number
from tertulia.answer.compose import compose
from tertulia.answer.summary import summarise
from tertulia.answer.values import currency_of
from tertulia.answer.wording import Style
from tertulia.answer.writing.brief import confirms
from tertulia.assistant.deciding import readings_for, turn_for
from tertulia.assistant.freshness import LastRead, with_freshness
from tertulia.assistant.replaying import Replays, trail
from tertulia.assistant.resources import Resources
from tertulia.assistant.staff import knowing_customer, on_channel, out_of_hours
from tertulia.core.errors import SessionError
from tertulia.core.presets import profile
from tertulia.core.reply import Intent, Metadata, Reply, SearchSummary, Source
from tertulia.core.request import Request
from tertulia.dialogue.character import Character
from tertulia.dialogue.commands import spell
from tertulia.dialogue.flows.orders.filing import as_stored
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.policy import NEEDS_REVIEW, decide
from tertulia.dialogue.state import CARRIED, Errand, State, digest
from tertulia.dialogue.upgrade import stored_state
from tertulia.models.llm import Meter
from tertulia.search.library import Library
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.words import words
from tertulia.store.panel.rows import Reason, Review, Withheld
from tertulia.store.rows import Session, StaffRequest
from tertulia.tools.evidence import Quotation
from tertulia.understanding.llm import Tags, readings_from

_UNSURE, _SURE = 0.6, 0.92
_INTERPRETED = 0.8
_PLAIN, _SHORT, _UNSURE_IF_PLAIN = 0.8, 7, 0.45
"""A short message with one clear act needs less confidence to go without an LLM."""
_LINKED_TYPES = {"dealerships": "dealership", "reviews": "review", "promotions": "promotion", "orders": "order"}


@dataclass(frozen=True, slots=True)
class Plan:
    """What the engine has decided, and its own words for it. It holds no snapshot of the database."""

    session: Session
    request: Request
    turn: Turn
    move: Move
    style: Style
    draft: Draft
    reads: Mapping[str, LastRead]

    @property
    def search(self) -> SearchSummary | None:
        if not (searched := self.move.searched):
            return None
        collection = self.turn.library.collection(searched.search.collection)
        return summarise(searched.search, collection, searched.total, searched.overlap)

    @property
    def suggestions(self) -> list[str]:
        return [self.style.say(it.says.key, **it.says.values) for it in self.move.suggestions]

    @property
    def is_unsure(self) -> bool:
        """Whether an LLM's reading of the message is worth a call. What does something for the visitor stands."""
        reading = self.move.reading
        if reading and reading.is_given:
            return False
        lacks_a_word = bool(self.move.signs.get("missing")) and self.move.follow_up == "refinement"
        if lacks_a_word:
            return True
        is_plain = reading is not None and reading.chance >= _PLAIN and len(self.request.message.split()) <= _SHORT
        is_plain |= self._is_a_sure_quotation
        return self.move.confidence < (_UNSURE_IF_PLAIN if is_plain else _SURE) and not confirms(self.turn, self.move)

    @property
    def _is_a_sure_quotation(self) -> bool:
        """Where there are only pages, one that surely answers a short question leaves little else to have meant."""
        evidence = self.move.evidence
        is_sure = isinstance(evidence, Quotation) and evidence.stance == "sure"
        return is_sure and not self.turn.library.collections and len(self.request.message.split()) <= _SHORT

    def numbered(self, draft: Draft) -> tuple[str, list[Source]]:
        library, seen = self.turn.library, self.turn.state.seen
        response, sources = number(draft, lambda cite: _source_type(cite, library), seen, self.style.cite_sources)
        for source in (it for it in sources if it.id in self.reads):
            source.read_at = self.reads[source.id].at
        return response, sources

    def reply(self, draft: Draft, meter: Meter, seconds: float, *, model: str | None, doubtful: bool) -> Reply:
        """Return the reply that says `draft`. `model` is the LLM, if any of the words are its own."""
        move, (response, sources) = self.move, self.numbered(draft)
        confidence = round(min(max(move.confidence, _UNSURE), 0.99), 2)
        is_doubtful = doubtful or move.doubtful or confidence < NEEDS_REVIEW or move.intent == "off-topic"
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
            search=self.search,
            sources=sources,
            suggestions=self.suggestions,
            commands=[spell(it) for it in move.reading.commands] if move.reading else [],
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
        self._replays = Replays()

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
            character = on_channel(self._resources.character(library), session)
            state = as_stored(self._recall(request, session, library, character), session.id, library)
            state = knowing_customer(state, session)
            turn = turn_for(request, state, library, character)
            move = decide(turn, readings_for(request, turn, photo))
        return self._worded(session, request, turn, move)

    def plan_again(self, plan: Plan, tags: Tags, meter: Meter) -> Plan:
        """Decide on an LLM's tags. If they are not valid, the plan stays."""
        request = plan.request
        with self._resources.library(staff=request.is_staff, meter=meter) as library:
            turn = turn_for(request, plan.turn.state, library, plan.turn.desk.character)
            if not (readings := readings_from(tags, request.message, turn)):
                return plan
            move = replace(decide(turn, readings), confidence=_INTERPRETED)
        return self._worded(plan.session, request, turn, move)

    def store(self, plan: Plan, draft: Draft, reply: Reply, withheld: Sequence[Withheld] = ()) -> bool:
        """Store a turn with the state that it leaves. Return False if another process took its place in the session."""
        session, request, move = plan.session, plan.request, plan.move
        buttons = {
            digest(text): it.command for text, it in zip(plan.suggestions, move.suggestions, strict=True) if it.command
        }
        state = move.state.having_seen(cited_ids(draft)).but(buttons=buttons)
        after = replace(
            session,
            turns=session.turns + 1,
            state=state.model_dump(exclude_defaults=True),
            profile=state.model_dump(exclude_defaults=True, include=CARRIED) if request.user else None,
            name=state.visitor.name,
            contact=state.visitor.contact,
            is_held=False,
        )
        errands = [
            *(_for_staff(it, plan, reply) for it in move.requests if not it.is_unsent),
            *(replace(_for_staff(it, plan, reply), only_contact=True) for it in move.readdressed),
        ]
        review = _review(plan, reply, withheld)
        return self._resources.store.add_turn(after, request.request_id, request.message, reply, errands, review)

    def _worded(self, session: Session, request: Request, turn: Turn, move: Move) -> Plan:
        style = self._style(request, turn, session, move.persona)
        closed = out_of_hours(move, self._resources.settings.hours, style)
        draft, reads = with_freshness(compose(move.evidence, style), self._resources, style)
        return Plan(session, request, turn, move, style, [*draft, *closed], reads)

    def _recall(self, request: Request, session: Session, library: Library, character: Character) -> State:
        """Return the state that the message meets: the session's, or what a user or a client's history brings."""
        carried = stored_state(self._resources.store.profile(request.role, request.user) if request.user else {})
        if session.turns:
            state = stored_state(session.state).but(trail="")
            # Preferences that were forgotten in another session must not come back from this one.
            return state.but(visitor=carried.visitor) if request.user else state
        # What a history says that the assistant said is never used.
        said = [it.content for it in request.history if it.role == "user" and it.content]
        state = carried
        if said:
            state = self._replays.state_after(said, State(visitor=carried.visitor), request, library, character)
        keeps_no_session = "history" in request.model_fields_set and not request.session_id
        state = state.but(trail=trail(request, [*said, request.message]) if keeps_no_session else "")
        return state.but(visitor=carried.visitor) if request.user else state

    def _style(self, request: Request, turn: Turn, session: Session, speaker: str | None) -> Style:
        character, catalogue = turn.desk.character, turn.library.catalogue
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


def _source_type(cite: Cite, library: Library) -> str:
    collection = library.collection(cite.record.collection)
    if cite.is_computed and collection.preset == "cars":
        return "market"
    return _LINKED_TYPES[collection.holds] if collection.holds else profile(collection.preset).source_type


def _review(plan: Plan, reply: Reply, withheld: Sequence[Withheld]) -> Review | None:
    """Return why staff should look at a turn, if they should."""
    move, message = plan.move, expand_chat(plan.request.message)
    is_a_guess = move.outcome != "answered" and move.confidence < NEEDS_REVIEW and "?" in message
    is_unanswered = not move.requests and (move.outcome == "declined" or is_a_guess)
    for_staff = [it for it in [*move.requests, *move.readdressed] if it.is_for_review]
    reasons: list[Reason] = ["person" if it.kind == "person" else "request" for it in for_staff]
    if withheld:
        reasons.append("withheld")
    if is_unanswered:
        reasons.append("unanswered")
    if not reasons and not reply.metadata.requires_human_review:
        return None
    question = " ".join(words(_question(move) or message)) if is_unanswered else None
    return Review(tuple(reasons) or ("doubtful",), tuple(withheld), question or None)


def _question(move: Move) -> str:
    """Return what was put to the pages, which is the message less its story."""
    return next((it.question for it in (move.reading.commands if move.reading else ()) if it.kind == "ask"), "")


def _for_staff(errand: Errand, plan: Plan, reply: Reply) -> StaffRequest:
    session, at = plan.session, reply.metadata.responded_at.isoformat(timespec="seconds")
    title = f"{errand.quantity} × {errand.title}" if errand.quantity > 1 else errand.title
    return StaffRequest(
        errand.id_in(session.id),
        errand.kind,
        at,
        session.id,
        session.user,
        errand.contact,
        errand.record,
        title,
        errand.status,
        name=plan.move.state.visitor.name,
        details=replace(errand.details, said=plan.request.message if errand.kind == "person" else None),
    )
