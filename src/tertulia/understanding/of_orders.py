"""The commands that reserve, order or cancel that a message may be. In doubt, none is clear."""

from collections.abc import Iterator
from itertools import pairwise

from tertulia.dialogue.commands import (
    Cancel,
    Item,
    Ref,
    Reserve,
    Social,
)
from tertulia.dialogue.state import Choose
from tertulia.spanish.quantities import write_figures
from tertulia.tools.records import held
from tertulia.understanding.linking.phrases import GRAMMAR, Phrase
from tertulia.understanding.linking.references import quantity, reference
from tertulia.understanding.message import ONE_CLAUSE, Message
from tertulia.understanding.of_records import items_of
from tertulia.understanding.options import AWAITED, DOUBT, DOUBTS, SURE, UNLIKELY, Option

_MOST_UNNAMED = 999
"""A larger figure on its own is more likely a price."""
_HEDGES = frozenset(["no", "si", "cuando"])
_REQUESTS = frozenset(GRAMMAR["requests"].split())


def cancellations(message: Message) -> Iterator[Option]:
    """A question never changes a request."""
    chance, pending = message.chance("cancel"), message.turn.state.pending
    asks_how = any(it.startswith(("cancel", "anul")) for it in message.words) and not _REQUESTS.isdisjoint(
        message.words
    )
    if asks_how and message.turn.state.open_errands:
        chance = max(chance, message.chance("ask"))
    elif not message.turn.state.errands:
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


def reservations(message: Message) -> Iterator[Option]:
    chance, state = message.chance, message.turn.state
    is_on_offer = isinstance(state.offered, Reserve) or state.selected in state.reserved
    has_a_count = bool(message.having("qty"))
    accepts = chance("yes") * (has_a_count or chance("reserve") > 0.5) * is_on_offer
    firm = min(chance("reserve") + chance("amend") * is_on_offer + accepts, 1)
    if (asks := max(firm, chance("reserve.maybe"), chance("amend") * bool(state.selected))) > UNLIKELY:
        items = tuple(
            _item(it, message) for it in items_of(message, of_any_kind=_lists_several(message)) or [message.phrases]
        )
        if chance("amend") > 0.5 and not message.phrases:
            items = (_item([message.whole.as_("qty")], message),)
        swaps = chance("amend") > 0.5 and items[-1].ref.named is not None and bool(state.reserved)
        firm = max(firm, chance("amend") * swaps)
        is_hedged = not _HEDGES.isdisjoint(message.words[1:]) and len(message.words) <= ONE_CLAUSE
        is_in_doubt = chance(*DOUBTS) >= 0.4 or is_hedged or (message.is_a_question and chance("reserve") < SURE)
        is_clear = firm >= (0.6 if message.having("contact") else SURE) and not is_in_doubt
        yield Reserve(items=items[-1:] if swaps else items, is_clear=is_clear, replaces=swaps), asks
    if chance("notify") > UNLIKELY:
        is_about_price = any(it.span.field == "price" for it in message.phrases) or "precio" in message.words
        is_clear = chance("notify") >= (0.5 if message.having("contact") else SURE)
        wait = Reserve(items=(Item(ref=message.ref),), is_clear=is_clear, waits=True)
        yield Social(act="no_price_alerts") if is_about_price else wait, chance("notify")
    if isinstance(state.pending, Choose) and isinstance(waiting := state.pending.command, Reserve):
        yield from _choice(message, waiting)
    elif (figure := _bare_figure(message)) and figure <= _MOST_UNNAMED and is_on_offer:
        yield Reserve(items=(Item(count=figure),), is_clear=False), AWAITED


def _lists_several(message: Message) -> bool:
    things = message.having("what", "ref")
    return any({"y", "e"} & set(it.gap.split()) or "," in it.gap for it in message.phrases[1:]) and len(things) > 1


def _item(phrases: list[Phrase], message: Message) -> Item:
    count, adds = next((quantity(it) for it in phrases if it.role == "qty"), (None, False))
    pointed, named = reference(phrases), message.linker.wanted(phrases)
    is_named = (named.narrows or named.missing or named.order) and not pointed.places
    return Item(ref=Ref(named=named) if is_named else pointed, count=count, adds=adds)


def _bare_figure(message: Message) -> int | None:
    text = write_figures(" ".join(message.words))
    return int(text) if text.isdecimal() and len(text) < 6 else None


def _choice(message: Message, waiting: Reserve) -> Iterator[Option]:
    """Take the answer to "¿cuál querés reservar?". One that is not in the list is asked about first."""
    item, figure = _item(message.phrases, message), _bare_figure(message)
    ref = Ref(places=(figure,)) if figure and figure <= len(message.turn.listed) else item.ref
    if ref == Ref() or message.is_a_question or message.having("not", "field") or message.chance(*DOUBTS) > 0.4:
        return
    words = ref.named.words if ref.named else []
    is_listed = any(held(f"{it.title} {it.context or ''}", words) == len(words) for it in message.turn.listed)
    chosen = Item(ref=ref, count=(None if figure else item.count) or waiting.items[0].count)
    is_clear = waiting.is_clear and (is_listed or not message.turn.listed)
    yield waiting.model_copy(update={"items": (chosen,), "is_clear": is_clear}), AWAITED
