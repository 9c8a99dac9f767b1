"""When a customer will collect an order, or wants it brought. It is no visit."""

import re

from tertulia.core.orders import When
from tertulia.dialogue.flows.orders.checkout import in_hand
from tertulia.dialogue.flows.orders.pickups import due_of
from tertulia.spanish.folding import fold
from tertulia.spanish.mood import asks_for_a_visit, says_it_cannot, speaks_of_collecting, speaks_of_coming
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.message import Message
from tertulia.understanding.options import DOUBT
from tertulia.understanding.times import cannot_come, when_in

_MAY_ORDER = 0.1
_FILLERS = STOP_WORDS | {*GRAMMAR["openers"].split(), *words(GRAMMAR["corrections"])}
_LATER = re.compile(r"\b(?:aviso|confirmo|digo|escribo|llamo|hablo|pago|transfiero|veo|decido)\b")


def is_of_collecting(message: Message) -> bool:
    """In a shop, a time that is given beside an order is the order's, unless a visit is asked for or under way."""
    turn, state = message.turn, message.turn.state
    if turn.is_staff or not turn.catalogue or not turn.desk.persona or asks_for_a_visit(message.text):
        return False
    other_matters = message.chance("ask", "complain", "status", "cancel")
    if speaks_of_collecting(message.text):
        return other_matters < 0.5 + 0.5 * message.chance("visit", "reserve")
    has_a_visit = any(it.kind == "visit" for it in state.open_errands[-1:])
    if has_a_visit or other_matters + message.chance("handoff") > 0.5 or _is_no_promise(message):
        return False
    is_a_shop, before = turn.catalogue.preset == "shop", due_of(state)
    orders = is_a_shop and message.chance("reserve") > (_MAY_ORDER if message.having("what") else 0.5)
    has_an_order = bool(in_hand(turn) or state.order) and (is_a_shop or before is not None)
    is_its_time = state.awaits("when") or speaks_of_coming(message.text) or _says_only_when(message)
    return (has_an_order or orders) and is_its_time and when_in(message, before) is not None


def _is_no_promise(message: Message) -> bool:
    """Whether its time is that of a question, a goodbye or a decision: "mañana te confirmo"."""
    if message.turn.state.awaits("when"):
        return False
    comes = message.chance("visit")
    is_a_goodbye = message.chance("bye") > DOUBT > comes
    return (message.is_a_question and comes < 0.5) or is_a_goodbye or bool(_LATER.search(fold(message.text)))


def _says_only_when(message: Message) -> bool:
    """Whether it is "mejor el martes", and not "el partido es el martes"."""
    times = {word for it in message.having("when") for word in it.words}
    return bool(times) and (says_it_cannot(message.text) or set(message.words) <= times | _FILLERS)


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
