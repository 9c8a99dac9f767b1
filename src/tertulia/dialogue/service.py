"""Turns that ask for a service rather than an answer: a reservation, a person, another persona, what is near."""

import re
from dataclasses import replace

from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.catalogue.looking import facts, pointed_at
from tertulia.dialogue.catalogue.offers import accepts
from tertulia.dialogue.context import catalogue_of
from tertulia.dialogue.message import aligned_fold, read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.state import Errand
from tertulia.query import Search
from tertulia.records import Record
from tertulia.spanish.folding import fold
from tertulia.store.rows import RequestKind
from tertulia.tools.evidence import Link, Remark, Report, Statement

_PLACES = ("city", "district", "region", "location")


def serve(turn: Turn) -> Move | None:
    return _contact(turn) or _person(turn) or _reservation(turn) or _switch(turn)


def _said(turn: Turn, statements: list[Statement], requests: list[Errand], **changes: object) -> Move:
    state = turn.state.but(offer=None, **changes)
    return Move(Report(statements), state, conversation_type="chat", requests=requests, doubtful=bool(requests))


def _contact_in(turn: Turn) -> str | None:
    found = pattern("contact").search(turn.request.message)
    return found[0] if found and ("@" in found[0] or sum(map(str.isdigit, found[0])) >= 7) else None


def _contact(turn: Turn) -> Move | None:
    """Add a contact to the requests that were waiting for one."""
    if not turn.state.errands or not (contact := _contact_in(turn)):
        return None
    turn.visitor.contact = contact
    errands = [it.model_copy(update={"contact": contact}) for it in turn.state.errands]
    return _said(turn, [Statement(Remark("contact_noted", {"contact": contact}))], errands, errands=[])


def _errand(
    turn: Turn, kind: RequestKind, record: Record | None, statements: list[Statement], **changes: object
) -> Move:
    """Store a request at once, and ask for a contact if staff would have no way to answer it."""
    turn.visitor.contact = _contact_in(turn) or turn.visitor.contact
    errand = Errand(kind=kind, contact=turn.visitor.contact)
    if record:
        errand.record, errand.title = record.id, record.title
    if errand.contact or turn.request.user:
        return _said(turn, [*statements, Statement(Remark("staff_will_answer"))], [errand], **changes)
    waiting = [*(it for it in turn.state.errands if it != errand), errand]
    return _said(turn, [*statements, Statement(Remark("ask_contact"))], [errand], errands=waiting, **changes)


def _person(turn: Turn) -> Move | None:
    if not pattern("person").search(turn.message.folded):
        return None
    settings = turn.desk.character.settings
    statements = [Statement(Remark("person_queued"))]
    if settings.whatsapp:
        statements.append(
            Statement(Remark("whatsapp", {"link": Link("https://wa.me/" + re.sub(r"\D", "", settings.whatsapp))}))
        )
    if settings.contact:
        statements.append(Statement(Remark("owner_contact", {"contact": settings.contact})))
    return replace(_errand(turn, "person", None, statements), intent="help", outcome="social")


def _reservation(turn: Turn) -> Move | None:
    """Take a yes to our offer, or a request of the visitor's own, for the product under discussion."""
    state, text, persona = turn.state, turn.message.folded, turn.desk.persona
    answer = accepts(turn) if state.proposal else None
    if answer is False:
        return Move(Remark("offer_declined"), state, "social", "feedback", conversation_type="chat")
    asks = pattern("reserve").search(text) or (state.selected and pattern("notify").search(text))
    if not (answer or asks) or not persona or persona.staff or not (catalogue := catalogue_of(turn)):
        return None
    rest = pattern("contact").sub(" ", f"{text[: asks.start()]} {text[asks.end() :]}") if asks else ""
    asking = read_against(replace(turn, message=read_message(rest)), catalogue)
    if state.proposal == "details" and not asks:
        return facts(asking, asking.in_view)
    named = (
        turn.finder.find(Search(collection=catalogue.name, words=tuple(asking.edit.words)), 2)
        if asking.edit.words
        else []
    )
    records = pointed_at(asking) or named or ([] if asking.edit.missing else asking.in_view)
    if len(records) != 1:
        return Move(Remark("which_to_reserve"), state, "clarifying", conversation_type="chat")
    (record,) = records
    if record.availability == "out":
        key = "notify_noted" if state.proposal == "back_in_stock" else "notify_instead"
        return _errand(
            turn, "back_in_stock", record, [Statement(Remark(key, {"name": record}), [record])], selected=record.id
        )
    key = "already_reserved" if record.id in state.reserved else "reserved"
    said = [Statement(Remark(key, {"name": record}), [record])]
    return _errand(
        turn, "reservation", record, said, selected=record.id, reserved=[*dict.fromkeys([*state.reserved, record.id])]
    )


def _switch(turn: Turn) -> Move | None:
    personas, found = turn.desk.character.personas, pattern("switch").search(turn.message.folded)
    if not personas or not found:
        return None
    said = f"{found[1] or found[2]} "
    for name, persona in personas.personas.items():
        if any(said.startswith(f"{fold(it)} ") for it in [name, *persona.called]):
            if persona.staff != bool(turn.desk.persona and turn.desk.persona.staff):
                return Move(Remark("persona_refused"), turn.state, "declined", "help", conversation_type="chat")
            turn.desk.mode = name
            return Move(
                Report([Statement(Remark("persona_switched")), Statement(Remark("persona_goal"))]),
                turn.state,
                "social",
                "help",
                conversation_type="chat",
            )
    return None


def located(turn: Turn) -> Turn | Move:
    """Return the turn with "cerca de mí" as the visitor's city, or else the move that asks for it, once."""
    catalogue, state, visitor = catalogue_of(turn), turn.state, turn.visitor
    places = [it.name for it in catalogue.columns if it.concept in _PLACES and it.values] if catalogue else []
    if not catalogue or not places:
        return turn
    text = turn.message.text
    if state.awaits_city:
        named = [it.text for it in read_against(turn, catalogue).edit.words if it.slot in places]
        is_a_name = len(turn.message.bare.split()) <= 3 and turn.guess.intent not in ("feedback", "help")
        turn = replace(turn, state=state.but(awaits_city=""))
        if not named and not is_a_name:
            return turn
        visitor.city = named[0] if named else None
        text = (
            state.awaits_city
            if named
            else pattern("near_me").sub(f"en {turn.message.bare.removeprefix('en ')}", fold(state.awaits_city))
        )
    if (found := pattern("near_me").search(aligned_fold(text))) and not visitor.city:
        return Move(Remark("which_city"), state.but(awaits_city=text), "clarifying", conversation_type="chat")
    text = f"{text[: found.start()]}en {visitor.city}{text[found.end() :]}" if found else text
    return turn if text == turn.message.text else replace(turn, message=read_message(text))
