"""Tell whether a message asks for a reservation or for word of a product's return, and of which product."""

import re
from dataclasses import replace

from tertulia.core.records import Collection, Record
from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.context import catalogue_of
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.shop.answering import declined, take_answer
from tertulia.dialogue.shop.cancelling import cancel
from tertulia.dialogue.shop.contacts import note_contact, without_contact
from tertulia.dialogue.shop.counts import Count, take_count
from tertulia.dialogue.shop.holding import hold, hold_each, offer_again
from tertulia.dialogue.shop.pointing import ask_which, meant, names_in
from tertulia.tools.advice import save_user_preference
from tertulia.tools.evidence import Remark

_MOST_AT_ONCE = 4


def reservation(turn: Turn) -> Move | None:
    """Take a request of the visitor's own, or their answer to our offer."""
    text, persona, catalogue = turn.message.folded, turn.desk.persona, catalogue_of(turn)
    is_a_preference = pattern("remembers").search(text) and turn.desk.may_use(save_user_preference)
    if not persona or persona.staff or not catalogue or is_a_preference:
        return None
    if pattern("appointment").search(text):
        return None
    if turn.state.reserved and "?" not in text and (asks := pattern("swaps").search(text)):
        return _swapped(turn, catalogue, asks)
    may_wait = turn.state.selected or pattern("when_back").search(text)
    if asks := pattern("may_one").search(text) or pattern("reserve").search(text):
        return _requested(turn, catalogue, asks, waits=False)
    if may_wait and (asks := pattern("notify").search(text)):
        return _requested(turn, catalogue, asks, waits=True)
    return take_answer(turn, catalogue)


def _requested(turn: Turn, catalogue: Collection, asks: re.Match[str], *, waits: bool) -> Move | None:
    text = turn.message.folded
    before, after = without_contact(text[: asks.start()]), without_contact(text[asks.end() :])
    if pattern("refuses").search(before):
        return declined(turn)
    if pattern("only_asks").search(before) or (not waits and pattern("supposes").search(text)):
        return None
    if waits and pattern("of_price").search(after):
        return Move(Remark("no_price_alerts"), turn.state, "declined", conversation_type="chat", proposal="person")
    is_unsure = not waits and (
        pattern("hedges").search(before) or pattern("on_condition").search(after) or asks.re is pattern("may_one")
    )
    if not waits and not is_unsure and (items := _several(turn, catalogue, after)):
        note_contact(turn)
        turn.desk.signal("product_question")
        return hold_each(turn, items)
    count, after = (None, after) if waits else take_count(after)
    count = count or (Count(1) if pattern("just_one").search(asks[0]) else None)
    rest = pattern("when_back").sub(",", f"{before}, {after}") if waits else f"{before}, {after}"
    asking = read_against(replace(turn, message=read_message(rest)), catalogue)
    if "haggle" in asking.edit.acts:
        return None
    records = meant(asking, is_counted=bool(count) and bool(after.strip(" ,.")))
    if waits:
        records = [it for it in records if it.availability == "out"] or records
        if len(records) != 1:
            return None
    if len(records) != 1:
        return ask_which(turn, asking, count)
    note_contact(turn)
    turn.desk.signal("product_question")
    return offer_again(turn, records[0], count) if is_unsure else hold(turn, records[0], count, waits=waits)


def _item(turn: Turn, catalogue: Collection, text: str) -> tuple[Record, Count | None] | None:
    """Return the one record that a part of a message names or points at, with its quantity."""
    count, rest = take_count(text)
    asking = read_against(replace(turn, message=read_message(rest)), catalogue)
    is_named = asking.edit.positions or names_in(asking)
    records = meant(asking) if is_named and asking.edit.acts <= {"pointer"} else []
    return (records[0], count) if len(records) == 1 else None


def _several(turn: Turn, catalogue: Collection, text: str) -> list[tuple[Record, Count | None]]:
    """Return the products of "el neem y dos jabones", if each is plain, or the whole list for "los dos"."""
    if (whole := pattern("whole_list").fullmatch(text)) and not turn.state.selected:
        size = next((size for size, word in enumerate(whole.groups(), 2) if word), 0)
        return [(it, None) for it in turn.listed] if size == len(turn.listed) else []
    parts = [it for it in pattern("and_also").split(text) if it.strip(" ,.")]
    items = [_item(turn, catalogue, it) for it in parts] if 1 < len(parts) <= _MOST_AT_ONCE else []
    found = [it for it in items if it]
    return found if len({record.id for record, _ in found}) == len(items) else []


def _swapped(turn: Turn, catalogue: Collection, asks: re.Match[str]) -> Move | None:
    """Put another product in the place of the last one reserved."""
    old = [it for it in turn.state.errands if it.kind == "reservation"][-1]
    before, after = asks.string[: asks.start()], asks.string[asks.end() :]
    if any(pattern(it).search(before) for it in ("keeps", "wonders", "hedges")):
        return None
    # "La de 20 litros" leans on the name of the old one.
    kind = (old.title or "").partition(" ")[0].lower()
    item = _item(turn, catalogue, f"{kind} {after}") if pattern("a_part").match(after.strip()) else None
    if not (item := item or _item(turn, catalogue, after)) or item[0].id == old.record:
        return None
    if item[0].availability == "out":
        return offer_again(turn, *item)
    return hold_each(turn, [(item[0], item[1] or Count(old.quantity))], cancel(turn, [old]))
