"""The order under way. It is a basket until the customer confirms it, and from then on staff get each clear change."""

from dataclasses import replace

from tertulia.dialogue.commands import Basket, Cancel, Checkout, Item, Reading, Ref, Reserve, Total
from tertulia.dialogue.flows.orders.checkout import asking_which, in_hand, lines_of, placed, records_of, send, shown
from tertulia.dialogue.flows.orders.editing import Editor
from tertulia.dialogue.flows.orders.filing import asking, said
from tertulia.dialogue.move import Move, Suggestion, Turn, remark
from tertulia.dialogue.state import Choose, Collect, Offer
from tertulia.tools.evidence import Remark, Report, Several, Statement
from tertulia.tools.orders import checked

_ASIDES = ("ask", "owners_answer", "social", "answer", "give", "estimate")
"""Commands after which a basket is asked about again."""


def edit(turn: Turn, command: Reserve) -> Move:
    """A command that is not clear only shows how the order would be."""
    turn.desk.signal("product_question")
    start, order = _start(turn, command), turn.state.order
    lines, changes = checked(start.lines, records_of(turn, start.lines))
    editor = Editor.of(turn, start.model_copy(update={"lines": lines}))
    editor.apply(command)
    basket = Basket(lines=tuple(editor.lines.values()), undecided=tuple(editor.undecided), amends=start.amends)
    notes, is_firm = [*changes, *editor.notes], command.is_clear
    if basket == start and start.lines and not notes:
        notes = [Statement(Remark("nothing_changed"))]
    is_with_staff = start.amends and not in_hand(turn)
    turn = turn.but(selected=editor.touched[0] if len(editor.touched) == 1 else None, spoken_of=None)
    picks_from_a_list = any(it.ref.places for it in command.items) and not start.undecided
    turn = turn if picks_from_a_list or not basket.lines else turn.but(listed=list(editor.lines), compared=[])
    if editor.doubtful_removal:
        return _ask_what_goes(turn, command, editor.doubtful_removal)
    if order and is_with_staff and basket == start:
        move = placed(turn, order, notes)
    elif order and start.amends and not basket:
        offer = Offer(command=Cancel(ref=Ref(ids=(order.handle,))))
        move = asking(turn, [*changes, Statement(Remark("order_would_be_empty"))], offer)
    elif not basket and not start:
        move = replace(said(turn, notes or [Statement(Remark("basket_is_empty"))]), outcome="declined")
    elif is_firm and is_with_staff and not (changes or basket.undecided):
        move = send(turn, basket, notes)
    else:
        move = shown(turn, basket, notes, is_firm=is_firm)
    waits = [
        Suggestion(Remark("button_notify"), Reserve(items=(Item(ref=Ref(ids=(it.id,))),), waits=True))
        for it in editor.sold_out[:1]
    ]
    return replace(move, suggestions=[*move.suggestions, *waits][:3])


def _start(turn: Turn, command: Reserve) -> Basket:
    """Return what the command works on: the basket, the order that staff have, or nothing yet."""
    order = turn.state.order
    if (basket := in_hand(turn)) or not order:
        return basket
    speaks_of_it = command.amends or command.replaces or bool(command.removed)
    return Basket(lines=lines_of(turn, order), amends=True) if order.is_recent or speaks_of_it else Basket()


def _ask_what_goes(turn: Turn, command: Reserve, item: Item) -> Move:
    waiting = command.model_copy(update={"removed": (item,)})
    records = turn.library.index.records(item.ref.ids)
    return asking_which(turn, [Statement(Remark("which_to_remove"))], records, Choose(command=waiting))


def total(turn: Turn, command: Total) -> Move:
    if command.items or command.removed:
        return edit(turn, Reserve(items=command.items, removed=command.removed, is_clear=False))
    if basket := in_hand(turn):
        lines, changes = checked(basket.lines, records_of(turn, basket.lines))
        return shown(turn, basket.model_copy(update={"lines": lines}), changes, is_firm=basket == turn.state.basket)
    if turn.state.order:
        return placed(turn, turn.state.order)
    if turn.selected:
        return edit(turn, Reserve(is_clear=False))
    return remark(turn, "basket_is_empty")


def take_the_option(turn: Turn) -> Move:
    """Answer a yes to the one product that was near to what was asked for."""
    return edit(turn, Reserve(items=(Item(ref=Ref(places=(1,))),), is_clear=in_hand(turn) == turn.state.basket))


def put_off(turn: Turn) -> Move:
    """Answer a no. What was only quoted goes, a change that staff never had goes too, and a basket stays."""
    state, basket = turn.state, in_hand(turn)
    if basket != state.basket:
        return remark(turn, "kept" if state.basket or state.order else "acknowledged", "social")
    if basket.undecided:
        rest = basket.model_copy(update={"undecided": basket.undecided[1:]})
        return shown(turn, rest, [Statement(Remark("left_out"))], is_firm=True)
    if basket.amends:
        return remark(turn.but(basket=Basket()), "kept", "social")
    return remark(turn, "basket_kept", "social")


def recalled(turn: Turn, move: Move, reading: Reading) -> Move:
    """After a question or a goodbye, say that the basket is not yet an order, since the customer may think it is."""
    basket, last = move.state.basket, reading.commands[-1]
    has_refused = last.kind == "answer" and last.answer in ("no", "later")
    asks_something = move.asks not in (None, Collect(what="terms"))
    if not basket or asks_something or has_refused or last.kind not in _ASIDES:
        return move
    is_ready = not basket.undecided
    reminder = Statement(Remark("basket_waits" if is_ready else "basket_undecided"), apart=True)
    return replace(move, evidence=Several(move.evidence, Report([reminder])), asks=Offer(command=Checkout()))
