"""When an order is to be collected or brought. It is kept with the order, or until there is one."""

from dataclasses import replace

from tertulia.core.orders import When
from tertulia.dialogue.commands import Reserve
from tertulia.dialogue.flows.orders.filing import CONTACT, addressed, said
from tertulia.dialogue.flows.orders.timing import settled
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Collect, Errand, Offer, State
from tertulia.tools.evidence import Remark, Report, Several, Statement
from tertulia.tools.visits import said_when


def due_of(state: State) -> When | None:
    order = _order(state)
    return order.when if order else state.due


def due_ahead(turn: Turn) -> When | None:
    """Return the time that was given before there was an order, unless it has passed."""
    due = turn.state.due
    return due if due and not settled(turn, When(), due)[1] else None


def said_due(when: When | None) -> list[Statement]:
    return [Statement(Remark("order_due", {"when": said_when(when)}))] if when else []


def _order(state: State) -> Errand | None:
    """Return the order that a time is for. A new basket is another one."""
    basket = (state.checkout and state.checkout.basket) or state.basket
    return state.order if basket.amends or not basket else None


def note_due(turn: Turn, given: When) -> Move:
    """Keep a day and a time, and say so. One that cannot be is asked for again."""
    order = _order(turn.state)
    when, problems = settled(turn, due_of(turn.state) or When(), given) if given != When() else (given, [])
    due = when if when != When() else None
    is_settled = due is not None and not problems
    news = [Statement(Remark("due_noted", {"when": said_when(when)}) if is_settled else Remark("ask_due"))]
    asks = None if is_settled else Collect(what="when")
    if not order:
        return said(turn.but(due=due), [*problems, *news], asks=asks)
    return said(turn, [*problems, *news], [addressed(turn, order.but(when=due))], asks)


def followed_up(turn: Turn, move: Move) -> Move:
    """After a message that only gives the time, ask for what the order still lacks."""
    order = _order(move.state)
    if move.asks or (order and (order.contact or turn.user)):
        return move
    if order:
        question, asks = Statement(Remark("needs_contact" if order.is_unsent else "ask_contact")), CONTACT
        return replace(move, evidence=Several(move.evidence, Report([question])), asks=asks)
    if (record := turn.selected) and record.availability != "out":
        lines = [
            Statement(Remark("not_reserved_yet", {"name": record}), [record]),
            Statement(Remark("offer_to_reserve")),
        ]
        return replace(move, evidence=Report(lines), asks=Offer(command=Reserve()), outcome="clarifying")
    return replace(move, evidence=Remark("due_without_order"), outcome="clarifying")
