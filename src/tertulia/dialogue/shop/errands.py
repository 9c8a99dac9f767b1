"""What a visitor asks of staff: a reservation, word when something is back, or a person to talk to."""

import re
from dataclasses import replace

from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.catalogue.looking import facts, pointed_at
from tertulia.dialogue.catalogue.offers import accepts
from tertulia.dialogue.catalogue.results import Asking
from tertulia.dialogue.context import catalogue_of
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.state import Errand
from tertulia.query import Search
from tertulia.records import Record
from tertulia.spanish.quantities import write_figures
from tertulia.store.rows import RequestKind
from tertulia.tools.advice import save_user_preference
from tertulia.tools.evidence import Link, Remark, Report, Statement
from tertulia.tools.records import held

_QUANTITY = re.compile(r"^\W*([1-9]\d?)\b(?! ?(?:l|litros?|ml|kg|g|cm|w)\b)(?: unidades)?(?: del?)?")
_FEWEST_DIGITS = 8


def errand(turn: Turn) -> Move | None:
    return _status(turn) or _reservation(turn) or _contact(turn) or _person(turn)


def _said(turn: Turn, statements: list[Statement], requests: list[Errand], **changes: object) -> Move:
    case = turn.state.case and turn.state.case.but(pending=None)
    state = turn.state.but(offer=None, case=case, **changes)
    return Move(Report(statements), state, conversation_type="chat", requests=requests, doubtful=bool(requests))


def _contact_in(turn: Turn) -> str | None:
    found = pattern("contact").search(turn.request.message)
    return found[0] if found and ("@" in found[0] or sum(map(str.isdigit, found[0])) >= _FEWEST_DIGITS) else None


def _contact(turn: Turn) -> Move | None:
    """Add a contact to the requests that were waiting for one. Given unasked, it is a request to be contacted."""
    if turn.request.is_staff or not (contact := _contact_in(turn)):
        return None
    is_offered = turn.desk.persona and ("@" in contact or pattern("call_me").search(turn.message.folded))
    if not (waiting := turn.state.errands or ([Errand(kind="person")] if is_offered else [])):
        return None
    turn.visitor.contact = contact
    errands = [it.model_copy(update={"contact": contact}) for it in waiting]
    return _said(turn, [Statement(Remark("contact_noted", {"contact": contact}))], errands, errands=[])


def _request(turn: Turn, errand: Errand, statements: list[Statement], **changes: object) -> Move:
    """Store a request at once, and ask for a contact if staff would have no way to answer it."""
    errand.contact = turn.visitor.contact = _contact_in(turn) or turn.visitor.contact
    if errand.contact:
        earlier = [it.model_copy(update={"contact": errand.contact}) for it in turn.state.errands]
        return _said(
            turn, [*statements, Statement(Remark("staff_will_answer"))], [*earlier, errand], errands=[], **changes
        )
    waiting = [*(it for it in turn.state.errands if (it.kind, it.record) != (errand.kind, errand.record)), errand]
    closing = Statement(Remark("staff_will_answer" if turn.request.user else "ask_contact"))
    return _said(turn, [*statements, closing], [errand], errands=waiting, **changes)


def _person(turn: Turn) -> Move | None:
    settings, text = turn.desk.character.settings, turn.message.folded
    link = Link("https://wa.me/" + re.sub(r"\D", "", settings.whatsapp or ""))
    ways = [Statement(Remark("whatsapp", {"link": link}))] if settings.whatsapp else []
    ways += [Statement(Remark("owner_contact", {"contact": settings.contact}))] if settings.contact else []
    if wanted := _visit(turn) or (Errand(kind="person") if pattern("person").search(text) else None):
        move = _request(turn, wanted, [Statement(Remark("person_queued")), *ways])
    elif ways and pattern("how_to_reach").search(text):
        move = _said(turn, ways, [])
    else:
        return None
    return replace(move, intent="help", outcome="social")


def _visit(turn: Turn) -> Errand | None:
    """Return a request to see something in person, which tells staff what that is."""
    state, catalogue = turn.state, catalogue_of(turn)
    is_of_a_car = state.selected and not state.offer and catalogue and catalogue.preset == "cars"
    if not (
        pattern("visit").search(turn.message.folded) or (is_of_a_car and pattern("see_it").search(turn.message.bare))
    ):
        return None
    found = turn.library.index.records([state.selected] if state.selected else [])
    return Errand(kind="person", record=found[0].id, title=found[0].title) if found else Errand(kind="person")


def _status(turn: Turn) -> Move | None:
    asks = pattern("reservation_status").search(turn.message.folded)
    found = turn.library.index.records(turn.state.reserved[-1:]) if asks else []
    return _said(turn, [Statement(Remark("reservation_status", {"name": found[0]}), found)], []) if found else None


def _reservation(turn: Turn) -> Move | None:
    """Take a yes to our offer, or a request of the visitor's own, for the product under discussion."""
    state, text, persona, catalogue = turn.state, turn.message.folded, turn.desk.persona, catalogue_of(turn)
    is_a_preference = pattern("remembers").search(text) and turn.desk.may_use(save_user_preference)
    if not persona or persona.staff or not catalogue or is_a_preference:
        return None
    answer = (
        accepts(replace(turn, message=read_message(_without_contact(turn.message.text)))) if state.proposal else None
    )
    to_notify = pattern("notify").search(text) if state.selected else None
    asks = pattern("reserve").search(text) or to_notify
    if state.proposal == "choice" and not asks:
        chosen = read_against(turn, catalogue)
        records = _meant(chosen) if chosen.edit.positions or chosen.edit.words else []
        return _hold(turn, records[0], 1, False) if len(records) == 1 and "?" not in text else None
    if answer is False or (asks and pattern("refuses").search(text[: asks.start()])):
        return _refusal(turn)
    if not (answer or asks) or (asks and pattern("only_asks").search(text[: asks.start()])):
        return None
    rest = write_figures(_without_contact(text[asks.end() :])) if asks else ""
    quantity = _QUANTITY.match(rest)
    rest = f"{text[: asks.start()]}, {_QUANTITY.sub('', rest)}" if asks else ""
    asking = read_against(replace(turn, message=read_message(rest)), catalogue)
    if "haggle" in asking.edit.acts:
        return None
    if state.proposal == "details" and not asks:
        return facts(asking, asking.in_view)
    if len(records := _meant(asking)) != 1:
        turn.visitor.contact = _contact_in(turn) or turn.visitor.contact
        return Move(Remark("which_to_reserve"), state, "clarifying", conversation_type="chat", proposal="choice")
    turn.desk.signal("product_question")
    waits = bool(to_notify) or (state.proposal == "back_in_stock" and not asks)
    return _hold(turn, records[0], int(quantity[1]) if quantity else 1, waits)


def _without_contact(text: str) -> str:
    return pattern("contact").sub(" ", text)


def _refusal(turn: Turn) -> Move:
    if turn.state.selected in turn.state.reserved and not turn.state.proposal:
        return _request(turn, Errand(kind="person"), [Statement(Remark("cannot_cancel"))])
    return Move(Remark("offer_declined"), turn.state, "social", "feedback", conversation_type="chat")


def _meant(asking: Asking) -> list[Record]:
    """Return the records that a request may be for: by their place, by their name, or for being in view."""
    edit, finder = asking.edit, asking.finder
    if edit.positions:
        return pointed_at(asking) or []
    names = [it for it in edit.words if it.cells or asking.vocabulary.is_in_titles(it.phrases)]
    if not names and not edit.order:
        is_another = edit.missing and asking.turn.message.bare.lstrip(", ").startswith(
            ("el ", "la ", "un", "los ", "las ")
        )
        return [] if is_another else asking.in_view
    search = Search(collection=asking.collection.name, words=tuple(names), order=edit.order)
    most = 1 if edit.order else 2
    titled = [it for it in asking.in_view if held(it.title, names) == len(names)]
    elsewhere = [it for it in finder.find(search, most) if held(it.title, names) == len(names)] if names else []
    in_view = finder.find(search, most, [it.id for it in titled or asking.in_view])
    return (in_view if titled else elsewhere or in_view) or finder.find(search, most)


def _hold(turn: Turn, record: Record, quantity: int, waits: bool) -> Move:
    kind: RequestKind = "back_in_stock" if record.availability == "out" else "reservation"
    name: object = Remark("quantity", {"count": quantity, "name": record}) if quantity > 1 else record
    title = " ".join(
        filter(None, [f"{quantity} ×" * (quantity > 1), record.title, record.context and f"({record.context})"])
    )
    if waits and kind == "reservation":
        return _said(turn, [Statement(Remark("no_need_to_wait", {"name": record}), [record])], [], selected=record.id)
    reserved = turn.state.reserved
    if kind == "back_in_stock":
        key = "notify_noted" if waits else "notify_instead"
    else:
        key, reserved = (
            "already_reserved" if record.id in reserved else "reserved",
            [*dict.fromkeys([*reserved, record.id])],
        )
    said = Statement(Remark(key, {"name": record if key == "already_reserved" else name}), [record])
    return _request(
        turn, Errand(kind=kind, record=record.id, title=title), [said], selected=record.id, reserved=reserved
    )
