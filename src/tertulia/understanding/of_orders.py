"""The commands that reserve, order or cancel that a message may be. In doubt, none is clear."""

from collections.abc import Iterator
from itertools import pairwise

from tertulia.core.orders import full_title
from tertulia.dialogue.commands import Cancel, Checkout, Item, Ref, Reserve, Social, Total
from tertulia.dialogue.flows.orders.checkout import in_hand, lines_of
from tertulia.dialogue.flows.orders.choosing import among
from tertulia.dialogue.state import Choose
from tertulia.spanish.quantities import write_figures
from tertulia.tools.records import held
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.message import ONE_CLAUSE, Message
from tertulia.understanding.of_items import MOST_UNNAMED, Items, bare_figure, chosen, items_in
from tertulia.understanding.options import AWAITED, DOUBT, DOUBTS, SURE, UNLIKELY, Option

_HEDGES = frozenset(["no", "si", "cuando"])
_REQUESTS = frozenset(GRAMMAR["requests"].split())
_FOR_A_BASKET = 0.5
"""What a reading needs to change a basket, which nobody but the customer sees."""
_LISTED = 2.0
"""The weight of a reading that the catalogue or the basket bears out."""
_OPENERS = frozenset(GRAMMAR["openers"].split())
_ORDERING = ("reserve", "amend", "add")


def cancellations(message: Message) -> Iterator[Option]:
    """A question never changes a request."""
    chance, pending = message.chance("cancel"), message.turn.state.pending
    asks_how = any(it.startswith(("cancel", "anul")) for it in message.words) and not _REQUESTS.isdisjoint(
        message.words
    )
    if _taken_out(message):
        return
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
    is_chosen = is_a_choice and ref != Ref() and not message.having("not", "field") and message.chance("no") < 0.5
    is_plain = chance >= SURE and message.chance("status", "ask", "offtopic") < 2 * DOUBT and not message.is_denied
    objects = [word for article, word in pairwise(message.words) if article in ("el", "la", "mi", "los", "las")]
    is_of_something_else = bool(objects) and ref == Ref() and _REQUESTS.isdisjoint(objects)
    is_clear = (is_plain or is_chosen) and not message.is_a_question and not is_of_something_else
    yield Cancel(ref=ref, is_clear=is_clear), max(chance, AWAITED * is_chosen)


def _ordered(message: Message) -> list[str]:
    """Return the ids of what the basket, or else an order of several lines, has or may have."""
    turn, order = message.turn, message.turn.state.order
    if basket := in_hand(turn):
        return [*(it.record for it in basket.lines), *(one for it in basket.undecided for one in it.ref.ids)]
    return [it.record for it in lines_of(turn, order)] if order and order.kind == "order" else []


def _taken_out(message: Message) -> Items | None:
    """Return the items of a message that gives up something which is in the order, however it was tagged."""
    if not (ordered := _ordered(message)):
        return None
    cancels = message.chance("cancel") > max(message.chance(*_ORDERING), DOUBT)
    names_nothing = not message.having("what", "drop", "not", "qty")
    only_points = names_nothing and message.chance("amend") > _FOR_A_BASKET and "por" not in message.words
    leaving = ("what", "ref") if cancels else ("ref",) if only_points else ()
    items = items_in(message, ("drop", "not", *leaving))
    named = [it.ref.named for it in items.removed if it.ref.named]
    is_pointed = any(it.ref.places or it.ref.is_pointer for it in items.removed)
    is_there = is_pointed or any(among(message.turn, it, ordered) for it in named)
    return items if is_there or (cancels and named and not message.turn.state.open_errands) else None


def reservations(message: Message) -> Iterator[Option]:
    chance, state = message.chance, message.turn.state
    yield from _orders(message)
    if chance("notify") > UNLIKELY:
        is_about_price = any(it.span.field == "price" for it in message.phrases) or "precio" in message.words
        is_clear = chance("notify") >= (0.5 if message.having("contact") else SURE)
        wait = Reserve(items=(Item(ref=message.ref),), is_clear=is_clear, waits=True)
        yield Social(act="no_price_alerts") if is_about_price else wait, chance("notify")
    waiting = state.pending.command if isinstance(state.pending, Choose) else None
    if isinstance(waiting, Reserve):
        yield from _choice(message, waiting)
    elif isinstance(waiting, Checkout):
        yield from _choice_of_a_line(message, is_firm=waiting.basket is None)
    elif (figure := bare_figure(message)) and figure <= MOST_UNNAMED and _is_on_offer(message):
        yield Reserve(items=(Item(count=figure),), is_clear=False), AWAITED


def _is_on_offer(message: Message) -> bool:
    state = message.turn.state
    return isinstance(state.offered, Reserve) or state.selected in [*state.reserved, *_ordered(message)]


def _orders(message: Message) -> Iterator[Option]:
    chance, state, is_on_offer = message.chance, message.turn.state, _is_on_offer(message)
    if taken_out := _taken_out(message):
        yield _removal(message, taken_out)
        return
    has_an_order, counts = bool(_ordered(message) or state.reserved), len(message.having("qty"))
    accepts = chance("yes") * (bool(counts) or chance("reserve") > 0.5) * is_on_offer
    amends = chance("amend") * (has_an_order or is_on_offer)
    firm = min(chance("reserve") + amends + accepts, 1)
    asks = max(firm, chance("reserve.maybe"), chance("amend") * bool(state.selected))
    opens_with_a_count = _opens_with_a_count(message)
    if asks <= UNLIKELY and not opens_with_a_count:
        return
    items = items_in(message)
    is_for_a_basket = bool(in_hand(message.turn)) or (
        len(items.wanted) > 1 and not (state.order and state.order.is_recent)
    )
    if _is_a_list(message, items) and (opens_with_a_count or firm > DOUBT):
        listed = 1 - chance("total") * (1 - firm)
        # What staff already have changes only on words that ask for it.
        asks, firm = _LISTED * listed, listed if is_for_a_basket else firm
    wanted = items.wanted or (() if items.removed else (Item(),))
    names_another = bool(wanted) and wanted[-1].ref.named is not None and chance("add") < 0.5
    is_a_line = names_another and bool(among(message.turn, message.named, _ordered(message) or state.reserved))
    swaps = amends > 0.5 and names_another and not (is_a_line or items.removed) and (len(wanted) == 1 or not counts)
    is_hedged = not _HEDGES.isdisjoint(message.words[1:]) and len(message.words) <= ONE_CLAUSE and not amends > SURE
    is_in_doubt = chance(*DOUBTS) >= 0.4 or is_hedged or (message.is_a_question and firm < SURE)
    needed = _FOR_A_BASKET if is_for_a_basket else 0.6 if message.having("contact") else SURE
    is_a_question_of_change = message.is_a_question and has_an_order and not is_for_a_basket
    command = Reserve(
        items=wanted[-1:] if swaps else wanted,
        removed=items.removed if has_an_order else (),
        is_clear=firm >= needed and not is_in_doubt and not is_a_question_of_change,
        replaces=swaps and has_an_order,
        amends=chance("amend", "add") > 0.5,
    )
    if swaps and len(wanted) > 1 and has_an_order:
        command = command.model_copy(update={"removed": wanted[:-1]})
    yield command, asks


def _opens_with_a_count(message: Message) -> bool:
    """Whether nothing but a greeting or an "y" comes before its first figure."""
    said = [it for it in message.words if it not in _OPENERS]
    return bool(said) and (said[0] in ("un", "una", "medio", "media") or write_figures(said[0]).isdecimal())


def _is_a_list(message: Message, items: Items) -> bool:
    """Counted products are an order though no verb says so, and so is one more of them beside a basket."""
    state = message.turn.state
    is_counted = len(items.wanted) > 1 and max(items.counts, default=0) > 1
    is_one_more = bool(items.counts) and bool(state.checkout or (state.order and message.words[0] == "y"))
    asks_something = message.is_a_question or message.having("field", "question")
    return (is_counted or is_one_more) and not asks_something and message.collection.preset == "shop"


def _removal(message: Message, items: Items) -> Option:
    """Right after the basket is shown, what would narrow a search is about the basket."""
    chance, is_a_basket = message.chance, bool(in_hand(message.turn))
    firm = min(chance("amend", "cancel") + chance("refine", "no", "reserve") * bool(message.turn.state.checkout), 1)
    is_a_question = message.is_a_question and not (is_a_basket and firm >= SURE)
    is_clear = firm >= (_FOR_A_BASKET if is_a_basket else SURE) and not is_a_question and chance("total") < firm + 0.3
    is_denied = message.is_denied and chance("no") > chance("amend", "cancel")
    command = Reserve(items=items.wanted, removed=items.removed, is_clear=is_clear and not is_denied, amends=True)
    return command, firm * (0.1 if is_denied else _LISTED)


def totals(message: Message) -> Iterator[Option]:
    """An order that is changed is shown with its total anyway."""
    chance = message.chance("total") * (1 - 0.9 * message.chance(*_ORDERING))
    if chance > UNLIKELY:
        items = _taken_out(message) or items_in(message)
        counted = tuple(it for it in items.wanted if it.count or len(items.wanted) > 1 or it.ref.every is not None)
        yield Total(items=counted, removed=items.removed if _ordered(message) else ()), chance


def checkouts(message: Message) -> Iterator[Option]:
    chance, state = message.chance, message.turn.state
    if not (in_hand(message.turn) or state.order):
        if isinstance(state.offered, Reserve):
            yield state.offered.model_copy(update={"is_clear": False}), chance("checkout") * 0.5
        return
    changes = bool(message.having("what", "drop", "not", "qty"))
    has_another_question = message.is_a_question and not message.having("question")
    is_in_doubt = changes or has_another_question or message.is_denied or chance("later", "cancel", "total") > DOUBT
    is_clear = chance("checkout") >= SURE and not is_in_doubt
    yield Checkout(is_clear=is_clear), chance("checkout") * (0.1 if changes else 1)


def _is_no_answer(message: Message) -> bool:
    return message.is_a_question or bool(message.having("not", "drop", "field")) or message.chance(*DOUBTS) > 0.4


def _choice(message: Message, waiting: Reserve) -> Iterator[Option]:
    """Take the answer to "¿cuál querés reservar?" or "¿cuál saco?". One that is not listed is asked about."""
    figure, listed = bare_figure(message), message.turn.listed
    if waiting.removed:
        ref = chosen(message) or (Ref(every=0) if message.pointed.every is not None else None)
        if ref and not message.is_a_question:
            places = ref.places or range(1, len(listed) + 1) if ref.places or ref.every is not None else ()
            ids = tuple(listed[at - (at > 0)].id for at in places if abs(at) <= len(listed))
            refs = [Ref(ids=(it,)) for it in ids] or [ref]
            removed = tuple(Item(ref=it, count=waiting.removed[0].count) for it in refs)
            yield waiting.model_copy(update={"removed": removed}), AWAITED
        return
    items = items_in(message).wanted or (Item(),)
    if figure and figure <= len(listed):
        items = (Item(ref=Ref(places=(figure,))),)
    if items[0].ref == Ref() or _is_no_answer(message):
        return
    words = items[0].ref.named.words if items[0].ref.named else []
    is_listed = any(held(full_title(it), words) == len(words) for it in listed)
    if len(items) == 1:
        items = (items[0].model_copy(update={"count": items[0].count or waiting.items[0].count}),)
    is_clear = waiting.is_clear and (is_listed or not listed)
    yield waiting.model_copy(update={"items": items, "is_clear": is_clear}), AWAITED


def _choice_of_a_line(message: Message, *, is_firm: bool) -> Iterator[Option]:
    """Take the answer to which of several products a line of the basket is."""
    if _is_no_answer(message):
        return
    items = items_in(message).wanted
    ref = chosen(message) if len(items) < 2 else None
    if (figure := bare_figure(message)) and (len(message.turn.listed) == 1 or not ref):
        yield (
            Reserve(
                items=(Item(ref=Ref(places=(1,)) if len(message.turn.listed) == 1 else Ref(), count=figure),),
                is_clear=is_firm,
            ),
            AWAITED,
        )
        return
    if ref and not ref.named:
        count = items[0].count if items and bare_figure(message) is None else None
        items = (Item(ref=ref, count=count),)
    options = [one for it in in_hand(message.turn).undecided for one in it.ref.ids]
    refs = [it.ref for it in items]
    if any(
        it.ids or it.places or it.every is not None or (it.named and among(message.turn, it.named, options))
        for it in refs
    ):
        yield Reserve(items=items, is_clear=is_firm), AWAITED
