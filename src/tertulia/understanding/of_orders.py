"""The commands that reserve, order or cancel that a message may be. In doubt, none is clear."""

from collections.abc import Iterator
from itertools import pairwise

from tertulia.core.orders import full_title
from tertulia.dialogue.commands import Cancel, Checkout, Item, Ref, Reserve, Social, Status, Total
from tertulia.dialogue.flows.catalogue.pointing import meant
from tertulia.dialogue.flows.orders.checkout import in_hand
from tertulia.dialogue.flows.orders.choosing import among
from tertulia.dialogue.state import Choose, Errand
from tertulia.spanish.mood import forbids_undoing
from tertulia.tools.records import held
from tertulia.understanding.choices import bare_figure, chosen
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.message import Message
from tertulia.understanding.of_items import MOST_UNNAMED, items_in
from tertulia.understanding.options import AWAITED, DOUBT, DOUBTS, SURE, UNLIKELY, Option
from tertulia.understanding.ordering import ORDERING, Ordering

_AS_AN_ANSWER = 0.65
_REQUESTS = frozenset(GRAMMAR["requests"].split())
_VISITS = frozenset(["cita", "visita", "prueba", "turno"])
_PURCHASES = frozenset(["pedido", "compra", "orden", "encargo", "carrito", "cesta"])


def for_orders(message: Message) -> Iterator[Option]:
    turn, ordering = message.turn, Ordering(message)
    if (ordering.ordered or turn.state.open_errands) and forbids_undoing(message.text):
        yield Total() if ordering.ordered else Status(), message.chance(*ORDERING, "cancel", "no", "refine")
        return
    if (turn.state.errands or turn.desk.persona) and not ordering.taken_out:
        yield from _cancellations(message)
    if turn.desk.persona and turn.catalogue:
        yield from _reservations(message, ordering)
        yield from _totals(message, ordering)
        yield from _checkouts(message, ordering)


def _cancellations(message: Message) -> Iterator[Option]:
    """A question never changes a request."""
    chance, pending = message.chance("cancel"), message.turn.state.pending
    asks_how = any(it.startswith(("cancel", "anul")) for it in message.words) and not _REQUESTS.isdisjoint(
        message.words
    )
    if asks_how and (message.turn.state.open_errands or message.turn.state.basket):
        chance = max(chance, message.chance("ask"))
    elif not (message.turn.state.errands or message.turn.state.basket):
        chance *= 1 - message.chance("handoff")
    is_a_choice = isinstance(pending, Choose) and isinstance(pending.command, Cancel)
    if chance < UNLIKELY and not is_a_choice:
        return
    errands = message.turn.state.open_errands
    whole = message.linker.wanted([message.whole])
    named = [it for it in whole.terms if any(held(errand.title or "", [it.words]) for errand in errands)]
    ref = Ref(named=whole.model_copy(update={"terms": tuple(named)})) if named else message.ref
    if {"todo", "todas", "todos", "ambas", "ambos"} & set(message.words):
        ref = Ref(every=0)
    of_its_kind = _of_the_kind_named(message)
    if ref == Ref() and len(of_its_kind) == 1 and not _VISITS.isdisjoint(message.words):
        ref = Ref(ids=(of_its_kind[0].handle,))
    is_chosen = is_a_choice and ref != Ref() and not message.having("not", "field") and message.chance("no") < 0.5
    is_plain = chance >= SURE and message.chance("status", "ask", "offtopic") < 2 * DOUBT and not message.is_denied
    objects = [word for article, word in pairwise(message.words) if article in ("el", "la", "mi", "los", "las")]
    is_of_something_else = bool(objects) and ref == Ref() and _REQUESTS.isdisjoint(objects)
    may_be_the_basket = bool(message.turn.state.basket) and _VISITS.isdisjoint(message.words)
    is_of_another_kind = bool(errands or message.turn.state.basket) and not of_its_kind and not may_be_the_basket
    is_in_doubt = message.is_a_question or is_of_something_else or is_of_another_kind
    yield Cancel(ref=ref, is_clear=(is_plain or is_chosen) and not is_in_doubt), max(chance, AWAITED * is_chosen)


def _of_the_kind_named(message: Message) -> list[Errand]:
    """Return the open requests that it may mean: "la cita" is no order, and "la compra" no visit."""
    errands = message.turn.state.open_errands
    names_a_visit, names_a_purchase = (not it.isdisjoint(message.words) for it in (_VISITS, _PURCHASES))
    if names_a_visit == names_a_purchase:
        return errands
    return [it for it in errands if (it.kind == "visit") == names_a_visit]


def _reservations(message: Message, ordering: Ordering) -> Iterator[Option]:
    chance, state = message.chance, message.turn.state
    if option := ordering.option():
        yield option
    if chance("notify") > UNLIKELY:
        is_about_price = any(it.span.field == "price" for it in message.phrases) or "precio" in message.words
        is_clear = chance("notify") >= (0.5 if message.having("contact") else SURE)
        wait = Reserve(items=(Item(ref=message.ref),), is_clear=is_clear, waits=True)
        yield Social(act="no_price_alerts") if is_about_price else wait, chance("notify")
    waiting = state.pending.command if isinstance(state.pending, Choose) else None
    if isinstance(waiting, Reserve):
        yield from _removal_chosen(message, waiting) if waiting.removed else _choice(message, waiting)
    elif isinstance(waiting, Checkout):
        options = [one for it in in_hand(message.turn).undecided for one in it.ref.ids]
        if not _is_no_answer(message) and (items := _line_chosen(message, options)):
            yield Reserve(items=items, is_clear=waiting.basket is None), AWAITED
    elif (figure := bare_figure(message)) and figure <= MOST_UNNAMED and ordering.is_on_offer:
        yield Reserve(items=(Item(count=figure),), is_clear=False), AWAITED


def _totals(message: Message, ordering: Ordering) -> Iterator[Option]:
    """An order that is changed is shown with its total anyway."""
    # Right after the basket is shown, a price that is asked of nothing in particular is the basket's.
    asks_a_price = bool(message.phrases) and all(
        (it.role, it.span.field) == ("field", "price") for it in message.phrases
    )
    is_of_the_basket = asks_a_price and isinstance(message.turn.state.offered, Checkout)
    chance = AWAITED if is_of_the_basket else message.chance("total") * (1 - 0.9 * message.chance(*ORDERING))
    if chance > UNLIKELY:
        items = ordering.taken_out or ordering.items
        counted = tuple(
            it for it in items.wanted if it.count or it.amount or len(items.wanted) > 1 or it.ref.every is not None
        )
        has_nothing_to_add_up = not (counted or ordering.ordered or message.turn.state.order)
        if has_nothing_to_add_up and message.having("question", "place"):
            return
        yield Total(items=counted, removed=items.removed if ordering.ordered else ()), chance


def _checkouts(message: Message, ordering: Ordering) -> Iterator[Option]:
    chance, state = message.chance, message.turn.state
    if not (in_hand(message.turn) or state.order):
        if isinstance(state.offered, Reserve):
            yield state.offered.model_copy(update={"is_clear": False}), chance("checkout") * 0.5
        return
    changes = bool(message.having("what", "drop", "not", "qty"))
    has_another_question = message.is_a_question and not message.having("question")
    is_in_doubt = changes or has_another_question or message.is_denied or chance(*DOUBTS, "total") > DOUBT
    # To "¿Confirmo el pedido?", a yes and a "that is all" are the same answer, and share the chance.
    takes_it = chance("checkout") + chance("reserve") * ordering.takes_the_basket
    was_asked = isinstance(state.offered, Checkout) and takes_it >= DOUBT
    confirms = any(it.startswith("confirm") for it in message.words)
    closes = min(takes_it + chance("yes") * (was_asked or (confirms and bool(state.basket))), 1)
    is_clear = closes >= (_AS_AN_ANSWER if was_asked else SURE) and not is_in_doubt
    checkout = Checkout(is_clear=is_clear)
    accepts = chance("yes") > 0.5 or confirms
    if state.basket and in_hand(message.turn) != state.basket and not accepts:
        # After "¿cuánto es sin el peine?", a "that is all" has not said to take it out.
        checkout = Checkout(basket=state.basket, is_clear=False)
    yield checkout, closes * (0.1 if changes else 1)


def _is_only_a_quantity(item: Item) -> bool:
    return item.ref == Ref() and bool(item.count or item.amount)


def _is_no_answer(message: Message) -> bool:
    return message.is_a_question or bool(message.having("not", "drop", "field")) or message.chance(*DOUBTS) > 0.4


def _removal_chosen(message: Message, waiting: Reserve) -> Iterator[Option]:
    """Take the answer to "¿cuál saco?", whose places count in the question's list."""
    ref = chosen(message) or message.pointed
    if ref in (Ref(), Ref(is_pointer=True)) or message.is_a_question:
        return
    records = [] if ref.named else meant(message.turn, ref, message.collection.name)
    refs = [Ref(ids=(it.id,)) for it in records] or [ref] * bool(ref.named)
    if removed := tuple(Item(ref=it, count=waiting.removed[0].count) for it in refs):
        yield waiting.model_copy(update={"removed": removed}), AWAITED


def _choice(message: Message, waiting: Reserve) -> Iterator[Option]:
    """Take the answer to "¿cuál querés reservar?". One that is not in the list is asked about first."""
    figure, listed = bare_figure(message), message.turn.listed
    is_a_place = figure is not None and 0 < figure <= len(listed)
    items = (Item(ref=Ref(places=(figure,))),) if figure and is_a_place else items_in(message).wanted
    if not items or items[0].ref == Ref() or _is_no_answer(message):
        return
    words = items[0].ref.named.words if items[0].ref.named else []
    is_listed = any(held(full_title(it), words) == len(words) for it in listed)
    if len(items) == 1 and (is_listed or not listed):
        counted = items[0] if items[0].count or items[0].amount else waiting.items[0]
        items = (items[0].model_copy(update={"count": counted.count, "amount": counted.amount}),)
    is_clear = waiting.is_clear and (is_listed or not listed or len(items) > 1)
    yield waiting.model_copy(update={"items": items, "is_clear": is_clear}), AWAITED


def _line_chosen(message: Message, options: list[str]) -> tuple[Item, ...]:
    """Take the answer to which of several products a line of the basket is. A figure that is no place is a count."""
    items, figure = items_in(message).wanted, bare_figure(message)
    is_an_amount = any(it.amount and _is_only_a_quantity(it) for it in items)
    ref = chosen(message) if len(items) < 2 and not is_an_amount else None
    if figure and len(message.turn.listed) == 1:
        return (Item(ref=Ref(places=(1,)), count=figure),)
    if ref and not ref.named:
        counted = items[0] if items and not figure else Item()
        return (Item(ref=ref, count=counted.count, amount=None if counted.count else counted.amount),)
    if figure:
        return (Item(count=figure),)
    is_pointed = any(it.ref.places or it.ref.every is not None or _is_only_a_quantity(it) for it in items)
    is_named = any(it.ref.named and among(message.turn, it.ref.named, options) for it in items)
    return items if is_pointed or is_named else ()
