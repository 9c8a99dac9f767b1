"""Show a basket and ask about it, and send it to staff as one order."""

from collections.abc import Sequence
from dataclasses import replace

from tertulia.core.orders import Line, full_title, title_of
from tertulia.core.records import Record
from tertulia.dialogue.commands import Basket, Cancel, Checkout, Item, Ref, Reserve
from tertulia.dialogue.flows.orders.editing import packs_offered, words_of
from tertulia.dialogue.flows.orders.filing import filed, is_held_back, new_alias, said
from tertulia.dialogue.flows.orders.pickups import due_ahead, said_due
from tertulia.dialogue.move import Move, Suggestion, Turn, remark
from tertulia.dialogue.state import Choose, Errand, Offer, Pending
from tertulia.spanish.portions import PAIRS
from tertulia.tools import orders
from tertulia.tools.evidence import Link, Remark, Report, Several, Statement
from tertulia.tools.packs import line_of, loose_unit, units_for

_MOST_SHOWN, _MOST_BUTTONS = 8, 3


def in_hand(turn: Turn) -> Basket:
    """Return the basket that was just quoted, or else the conversation's."""
    checkout = turn.state.checkout
    return checkout.basket if checkout and checkout.basket else turn.state.basket


def lines_of(turn: Turn, order: Errand) -> tuple[Line, ...]:
    """A reservation of an earlier release has no line."""
    records = [] if order.lines else turn.library.index.records([order.record or ""])
    return order.lines or tuple(line_of(it, order.quantity) for it in records)


def records_of(turn: Turn, lines: Sequence[Line]) -> dict[str, Record]:
    return {it.id: it for it in turn.library.index.records(it.record for it in lines)}


def check_out(turn: Turn, command: Checkout) -> Move:
    """Prices and stock are read again. If either has changed, nothing is sent until the customer has seen it."""
    basket = command.basket or in_hand(turn)
    if not basket:
        order = turn.state.order
        return placed(turn, order) if order else remark(turn, "basket_is_empty")
    lines, changes = orders.checked(basket.lines, records_of(turn, basket.lines))
    basket = basket.model_copy(update={"lines": lines})
    if command.is_clear and not changes and not basket.undecided:
        return send(turn, basket)
    notes = changes or ([] if basket.undecided else [Statement(Remark("not_ordered_yet"))])
    is_firm = command.is_clear or basket.lines == turn.state.basket.lines
    return replace(shown(turn, basket, notes, is_firm=is_firm), outcome="clarifying")


def send(turn: Turn, basket: Basket, notes: Sequence[Statement] = ()) -> Move:
    before = turn.state.order if basket.amends else None
    alias = before.identity if before else new_alias(turn.state, "order")
    when = (before.when if before else None) or due_ahead(turn)
    errand = Errand(kind="order", title=title_of(basket.lines), lines=basket.lines, alias=alias, when=when)
    records = records_of(turn, basket.lines)
    key = "order_to_send" if is_held_back(turn) else "order_changed" if before else "order_sent"
    closing = [*orders.total(basket.lines, records), *said_due(when), Statement(Remark("order_terms"))]
    closing += _links(turn, basket, records)
    move = filed(turn.but(basket=Basket(), spoken_of=None, due=None), errand, closing)
    assert isinstance(move.evidence, Report)
    opening = [*notes, Statement(Remark(key)), *orders.bullets(basket.lines, records)]
    return replace(move, evidence=_laid_out(opening, move.evidence.statements), is_a_sum=True)


def _links(turn: Turn, basket: Basket, records: dict[str, Record]) -> list[Statement]:
    if cart := orders.cart_link(basket.lines, records, turn.library.index.contents.site):
        return [Statement(Remark("order_cart", {"link": Link(cart)}))]
    is_a_change = basket.amends and turn.state.order is not None and turn.state.order.kind == "order"
    if (number := turn.desk.character.settings.whatsapp) and not is_a_change:
        link = orders.whatsapp_link(number, basket.lines)
        return [Statement(Remark("order_whatsapp", {"link": link}))]
    return []


def placed(turn: Turn, order: Errand, notes: Sequence[Statement] = ()) -> Move:
    """Show what staff have, at the prices that it was sent with."""
    lines = lines_of(turn, order)
    records = records_of(turn, lines)
    opening = [*notes, Statement(Remark("order_to_send" if order.is_unsent else "order_placed"))]
    terms = Statement(Remark("needs_contact" if order.is_unsent else "order_terms"))
    closing = [*orders.total(lines, records), *said_due(order.when), terms]
    awaited = turn.state.pending if turn.state.awaits("contact") else None
    evidence = _laid_out([*opening, *orders.bullets(lines, records)], closing)
    return replace(said(turn, [], asks=awaited), evidence=evidence, is_a_sum=True)


def shown(turn: Turn, basket: Basket, notes: Sequence[Statement], *, is_firm: bool) -> Move:
    """Show a basket, and ask what is still open or else whether to send it. One that is not firm lasts a turn."""
    turn = turn.but(basket=basket) if is_firm else turn
    checkout, records = Checkout(basket=None if is_firm else basket), records_of(turn, basket.lines)
    heading = "order_so_far" if basket.undecided else "order_is" if is_firm else "order_would_be"
    opening = [*notes, *([Statement(Remark(heading))] if basket.lines else []), *orders.bullets(basket.lines, records)]
    if basket.undecided:
        item = basket.undecided[0]
        return _ask_which(turn, item, opening if words_of(item) or item.amount else list(notes), checkout)
    if not basket.lines:
        return said(turn, [*notes, Statement(Remark("basket_is_empty"))])
    question = Statement(Remark("confirm_change" if basket.amends else "confirm_order"))
    buttons = [Suggestion(Remark("button_confirm"), checkout)]
    buttons += [Suggestion(Remark("button_empty"), Cancel())] * (is_firm and not basket.amends)
    evidence = _laid_out(opening, [*orders.total(basket.lines, records), question])
    return replace(said(turn, [], asks=Offer(command=checkout)), evidence=evidence, suggestions=buttons, is_a_sum=True)


def _ask_which(turn: Turn, item: Item, opening: list[Statement], checkout: Checkout) -> Move:
    records = turn.library.index.records(item.ref.ids)
    move = asking_which(turn, [*opening, _question(turn, item, records)], records, Choose(command=checkout))
    is_firm = checkout.basket is None
    buttons = [
        Suggestion(
            Remark("suggest_value", {"value": _label(it, records)}),
            Reserve(items=(Item(ref=Ref(ids=(it.id,))),), is_clear=is_firm),
        )
        for it in records[:_MOST_BUTTONS]
    ]
    return replace(move, suggestions=buttons)


def _question(turn: Turn, item: Item, records: Sequence[Record]) -> Statement:
    words, is_near = words_of(item), item.ref.is_other
    key = "which_near" if is_near and words else "which_of" if words else "which_line"
    says = Remark(key, {"words": words})
    if item.amount and records and not is_near and not any(units_for(it, item.amount) for it in records):
        packs = packs_offered(turn, item)
        if len(records) > 1:
            says = Remark("which_size")
        elif packs:
            says = Remark("pair_in_doubt" if item.amount == (PAIRS, 1) else "only_whole", {"count": packs})
        else:
            says = Remark("only_loose", {"unit": loose_unit(records[0])})
    return Statement(says, apart=True)


def _label(record: Record, others: Sequence[Record]) -> str:
    """Variants of one product go by what tells them apart."""
    are_variants = len(others) > 1 and all(it.title == record.title for it in others)
    return record.context if are_variants and record.context else full_title(record)


def asking_which(turn: Turn, statements: list[Statement], records: Sequence[Record], asks: Pending) -> Move:
    """List records after a question, so that "el segundo" answers it."""
    listed = records[:_MOST_SHOWN]
    options = [
        Statement(Remark("option", {"name": it, "price": it.price or Remark("no_price")}), [it], bullet=True)
        for it in listed
    ]
    more = [Statement(Remark("more_options"))] * (len(records) > len(listed))
    turn = turn.but(listed=[it.id for it in listed], selected=None, compared=[])
    return replace(said(turn, [*statements, *options, *more], asks=asks), outcome="clarifying", is_a_sum=True)


def _laid_out(opening: list[Statement], closing: list[Statement]) -> Several:
    """In a reply that must be cut, it is lines that give way, and never the total or the question."""
    return Several(Report(opening), Report([replace(closing[0], apart=True), *closing[1:]]))
