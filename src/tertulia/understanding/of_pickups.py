"""When a customer will collect an order, or wants it brought. It is no visit."""

import re

from tertulia.core.orders import When
from tertulia.dialogue.flows.orders.checkout import in_hand
from tertulia.dialogue.flows.orders.pickups import due_of
from tertulia.spanish.folding import fold
from tertulia.spanish.mood import asks_for_a_visit, speaks_of_collecting
from tertulia.understanding.message import Message
from tertulia.understanding.options import DOUBT
from tertulia.understanding.times import cannot_come, when_in

_MAY_COME = 0.1
_LATER = re.compile(r"\b(?:aviso|confirmo|digo|escribo|llamo|hablo|pago|transfiero|veo|decido)\b")


def is_of_collecting(message: Message) -> bool:
    """In a shop, a time that is given beside an order is the order's, unless a visit is asked for or under way."""
    turn, state = message.turn, message.turn.state
    if turn.is_staff or not turn.catalogue or not turn.desk.persona or asks_for_a_visit(message.text):
        return False
    if speaks_of_collecting(message.text):
        return message.chance("ask", "complain", "status", "cancel") < 0.5 + 0.5 * message.chance("visit", "reserve")
    has_a_visit = any(it.kind == "visit" for it in state.open_errands[-1:])
    has_an_order = bool(in_hand(turn) or state.order) and (turn.catalogue.preset == "shop" or due_of(state))
    if has_a_visit or message.chance("ask", "complain", "status", "cancel", "handoff") > 0.5:
        return False
    is_beside_a_list = turn.catalogue.preset == "shop" and message.chance("reserve") > 0.5
    is_of_a_time = state.awaits("when") or message.chance("visit") > _MAY_COME or message.having("when")
    is_a_goodbye = message.chance("bye") > DOUBT and message.chance("visit") < DOUBT
    is_put_off = is_a_goodbye or _LATER.search(fold(message.text))
    return bool((has_an_order or is_beside_a_list) and is_of_a_time and not is_put_off)


def due_in(message: Message) -> When | None:
    """An empty one takes back the time that there was."""
    if not is_of_collecting(message):
        return None
    before = due_of(message.turn.state)
    when = when_in(message, before)
    if not cannot_come(message):
        return when
    is_another_day = before and when and when.day and when.day != before.day
    return When() if before and not is_another_day else None
