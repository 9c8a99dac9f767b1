"""What a message does to a reservation, a basket or an order, and whether it says so clearly."""

import re
from dataclasses import dataclass
from functools import cached_property

from tertulia.dialogue.commands import Checkout, Item, Ref, Reserve, Wanted
from tertulia.dialogue.flows.orders.checkout import in_hand, lines_of
from tertulia.dialogue.flows.orders.choosing import among, has_such_a_variant, is_of_its_kind, options_for
from tertulia.dialogue.state import State
from tertulia.spanish.measures import UNITS
from tertulia.spanish.mood import ends_in_a_refusal, takes_away
from tertulia.spanish.portions import portions
from tertulia.spanish.quantities import write_figures
from tertulia.tools.packs import loose_unit, units_for
from tertulia.understanding.linking.phrases import GRAMMAR, ORDERS
from tertulia.understanding.message import ONE_CLAUSE, Message
from tertulia.understanding.of_items import Items, items_in
from tertulia.understanding.of_pickups import due_in
from tertulia.understanding.options import AWAITED, DOUBT, DOUBTS, SURE, UNLIKELY, Option

ORDERING = ("reserve", "amend", "add")

_NO_ORDER = ("total", "complain", "thanks", "status", "cancel", "ask")
"""Acts of a message that counts products and orders none."""
_HEDGES = frozenset(["no", "si", "cuando"])
_ONLY = frozenset(["solo", "solamente", "unicamente", "nomas"])
_SOME_OF_THEM = re.compile(r"\b(?:un[oa]|(\d+)) de (?:l|ell|es|est)[ao]s\b")
_OPENERS = frozenset(GRAMMAR["openers"].split())
_FOR_A_BASKET = _WITH_A_CONTACT = 0.5
"""Less than `SURE` will do for a basket, which nobody but the customer sees, and from one who leaves a contact."""
_MAY_AMEND, _A_STORY = 0.2, 20
_BORNE_OUT = 2.0
"""The weight of a reading that the catalogue or the basket bears out."""
_DECISIVE = 20.0
"""That of an amount, which a search would lose however well it went."""


def _is_a_part(item: Item) -> bool:
    """Whether it is so much of a product, as in "solo la mitad de queso"."""
    return bool(item.count or item.amount or item.is_elliptical)


@dataclass(frozen=True)
class Ordering:
    message: Message

    @property
    def _state(self) -> State:
        return self.message.turn.state

    @cached_property
    def ordered(self) -> list[str]:
        """The ids of what the basket, or else an order of several lines, has or may have."""
        turn, order = self.message.turn, self._state.order
        if basket := in_hand(turn):
            return [*(it.record for it in basket.lines), *(one for it in basket.undecided for one in it.ref.ids)]
        return [it.record for it in lines_of(turn, order)] if order and order.kind == "order" else []

    @property
    def is_on_offer(self) -> bool:
        state = self._state
        return isinstance(state.offered, Reserve) or state.selected in [*state.reserved, *self.ordered]

    @cached_property
    def items(self) -> Items:
        return items_in(self.message)

    @cached_property
    def taken_out(self) -> Items | None:
        """Its items, if it gives up something that is in the order, however that was tagged."""
        message = self.message
        if not self.ordered:
            return None
        cancels = message.chance("cancel") > max(message.chance(*ORDERING), DOUBT)
        names_nothing = not message.having("what", "drop", "not", "qty")
        only_points = names_nothing and message.chance("amend") > 0.5 and "por" not in message.words
        leaving = ("what", "ref") if cancels else ("ref",) if only_points else ()
        if not message.having("drop", "not", *leaving) and not self._takes_away:
            return None
        items = items_in(message, ("drop", "not", *leaving))
        named = [it.ref.named for it in items.removed if it.ref.named]
        is_pointed = any(it.ref.places or it.ref.is_pointer for it in items.removed)
        is_there = is_pointed or any(among(message.turn, it, self.ordered) for it in named)
        return items if is_there or (cancels and named and not self._state.open_errands) else None

    @property
    def _takes_away(self) -> bool:
        message = self.message
        is_less = "menos" in message.words and (self._measures or bool(message.having("qty")))
        return takes_away(message.text) or ends_in_a_refusal(message.text) or is_less

    @property
    def takes_the_basket(self) -> bool:
        """Whether an "it" that it asks for can only be the basket that was just shown: "reservámelo"."""
        is_shown = isinstance(self._state.offered, Checkout)
        return is_shown and not self.message.having("what", "ref", "qty", "drop", "not", "exact") and not self._measures

    @cached_property
    def _measures(self) -> bool:
        return any(portions(self.message.text))

    def option(self) -> Option | None:
        if self.takes_the_basket and self.message.chance("amend", "add") < DOUBT:
            return None
        if self.taken_out:
            return self._removal(self.taken_out)
        chance = self.message.chance
        weight = max(self._firmness, chance("reserve.maybe"), chance("amend") * bool(self._state.selected))
        if self.message.having("what") and not self._has_an_order and due_in(self.message):
            weight = max(weight, chance("visit"))
        if weight <= UNLIKELY and not (self._opens_with_a_count or self._asks_for_an_amount or self._state.checkout):
            return None
        wanted, removed = self.items.wanted, self.items.removed if self._has_an_order else ()
        if self._swaps:
            whole = (Item(ref=Ref(every=0)),) if "todo" in self.message.words else ()
            wanted, removed = self._in_part(wanted[-1:]), wanted[:-1] or whole
        elif others := self._all_but_these:
            return Reserve(items=(), removed=others, is_clear=bool(in_hand(self.message.turn)), amends=True), AWAITED
        command = Reserve(
            items=wanted or (() if removed else (Item(),)),
            removed=removed,
            is_clear=self._is_clear,
            replaces=self._swaps,
            amends=chance("amend", "add") > 0.5,
        )
        if self._asks_for_an_amount:
            return command, _DECISIVE
        if command.is_clear and self.message.having("contact"):
            weight *= _BORNE_OUT
        return command, max(weight, _BORNE_OUT * self._as_a_list, _BORNE_OUT * self._corrects_a_line)

    def _in_part(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        """Only some units change in "una de las remeras que sea blanca"."""
        found = _SOME_OF_THEM.search(write_figures(" ".join(self.message.words)))
        some = {"count": int(found[1] or 1), "amount": None, "adds": True} if found else {}
        return tuple(it.model_copy(update=some) for it in items)

    @cached_property
    def _all_but_these(self) -> tuple[Item, ...]:
        """The lines that "solo las remeras" leaves out."""
        message, wanted = self.message, self.items.wanted
        if _ONLY.isdisjoint(message.words) or message.is_a_question or any(map(_is_a_part, wanted)):
            return ()
        kept = [among(message.turn, it.ref.named, self.ordered) if it.ref.named else [] for it in wanted]
        others = [it for it in self.ordered if all(it != one.id for found in kept for one in found)]
        return tuple(Item(ref=Ref(ids=(it,))) for it in others) if kept and all(kept) else ()

    def _removal(self, items: Items) -> Option:
        """Right after the basket is shown, what would narrow a search is about the basket."""
        message, chance, is_a_basket = self.message, self.message.chance, bool(in_hand(self.message.turn))
        firmness = min(chance("amend", "cancel") + chance("refine", "no", "reserve") * bool(self._state.checkout), 1)
        firmness = max(firmness, SURE * (is_a_basket and self._takes_away))
        is_denied = message.is_denied and chance("no") > chance("amend", "cancel")
        is_a_question = message.is_a_question and not (is_a_basket and firmness >= SURE)
        is_sure = firmness >= (_FOR_A_BASKET if is_a_basket else SURE) and chance("total") < firmness + DOUBT
        is_clear = is_sure and not is_a_question and not is_denied
        command = Reserve(items=items.wanted, removed=items.removed, is_clear=is_clear, amends=True)
        return command, firmness * (0.1 if is_denied else AWAITED if self._takes_away else _BORNE_OUT)

    @property
    def _has_an_order(self) -> bool:
        return bool(self.ordered or self._state.reserved)

    @cached_property
    def _firmness(self) -> float:
        """The chance, by its acts, that it asks for something now."""
        chance = self.message.chance
        accepts = self.is_on_offer and (bool(self.message.having("qty")) or chance("reserve") > 0.5)
        amends = self._has_an_order or self.is_on_offer
        firmness = min(chance("reserve") + chance("amend") * amends + chance("yes") * accepts, 1)
        return max(firmness, chance("add") * bool(in_hand(self.message.turn)))

    @cached_property
    def _asks_for_an_amount(self) -> bool:
        """Whether it has a quantity that a search would lose, or take for a size: "2 kilos de queso", "12 huevos"."""
        message = self.message
        if message.collection.preset != "shop" or not (self._measures or message.having("qty")):
            return False
        asked = [it for it in message.having("field", "question", *ORDERS) if it.folded not in UNITS]
        asks_more = any(it.span.field != "price" for it in asked)
        is_in_a_story = len(message.words) > _A_STORY and self._firmness < DOUBT
        if asks_more or is_in_a_story or message.chance(*_NO_ORDER, "usage", "describe") > 0.5:
            return False
        return any(map(self._is_no_pack, self.items.wanted))

    def _is_no_pack(self, item: Item) -> bool:
        is_of_the_offer = item.ref == Ref() and self.is_on_offer
        if not item.amount or not (is_of_the_offer or (item.ref.named and item.ref.named.terms)):
            return False
        options = options_for(self.message.turn, item)
        as_searched = item.count or 1
        is_a_pack = any(units_for(it, item.amount) == as_searched and not loose_unit(it) for it in options.records)
        return bool(options.records) and not options.is_near and not is_a_pack

    @cached_property
    def _opens_with_a_count(self) -> bool:
        """Whether nothing but a greeting or an "y" comes before its first figure."""
        first = next((it for it in self.message.words if it not in _OPENERS), "")
        return first in ("un", "una", "medio", "media") or write_figures(first).isdecimal()

    @cached_property
    def _as_a_list(self) -> float:
        """Counted products are an order though no verb says so, and so is one more of them beside a basket."""
        message, state, counts = self.message, self._state, self.items.counts
        is_counted = len(self.items.wanted) > 1 and (max(counts, default=0) > 1 or self._firmness >= SURE)
        is_one_more = bool(counts) and bool(state.checkout or (state.order and message.words[0] == "y"))
        asks_something = message.is_a_question or bool(message.having("field", "question"))
        is_led_in = self._opens_with_a_count or self._firmness > (_MAY_AMEND / 2 if state.checkout else DOUBT)
        if not (is_counted or is_one_more) or asks_something or not is_led_in or message.collection.preset != "shop":
            return 0
        chance = 1 - message.chance(*_NO_ORDER) * (1 - self._firmness)
        return chance if chance >= _FOR_A_BASKET else 0

    @cached_property
    def _corrects_a_line(self) -> bool:
        """Whether, with the basket just shown, it says something more of a line's kind, or names a variant of it."""
        message, wanted = self.message, self.items.wanted
        may_amend = message.chance("amend") >= _MAY_AMEND
        if not self._state.checkout or message.is_a_question or not wanted:
            return False
        if not may_amend and (message.chance("refine") < 0.5 or self._opens_with_a_count or message.goes_on):
            return False
        lines = message.turn.library.index.records(self.ordered)

        def is_of_a_line(named: Wanted) -> bool:
            return any(
                (may_amend and is_of_its_kind(it, named)) or has_such_a_variant(message.turn, it, named) for it in lines
            )

        return all(it.ref.named and is_of_a_line(it.ref.named) for it in wanted)

    @cached_property
    def _swaps(self) -> bool:
        """Whether it names what is to take another's place, and not which: "cambialo por el negro"."""
        message, wanted = self.message, self.items.wanted
        amends = message.chance("amend") > 0.5 or self._corrects_a_line
        if not (self._has_an_order and wanted) or self.items.removed or not amends:
            return False
        named = wanted[-1].ref.named
        is_in_the_order = named is not None and bool(among(message.turn, named, self.ordered or self._state.reserved))
        is_one_change = len(wanted) == 1 or not any(it.count for it in wanted)
        return named is not None and not is_in_the_order and is_one_change and message.chance("add") < 0.5

    @property
    def _is_clear(self) -> bool:
        """What staff have, or would have at once, changes only on words that ask for it and are no question."""
        message, order = self.message, self._state.order
        opens_a_basket = len(self.items.wanted) > 1 and not (order and order.is_recent)
        is_for_a_basket = bool(in_hand(message.turn)) or opens_a_basket
        firmness = max(self._firmness, self._as_a_list, self._corrects_a_line) if is_for_a_basket else self._firmness
        needed = _FOR_A_BASKET if is_for_a_basket else _WITH_A_CONTACT if message.having("contact") else SURE
        has_a_hedge = not _HEDGES.isdisjoint(message.words[1:]) and len(message.words) <= ONE_CLAUSE
        is_hedged = has_a_hedge and message.chance("amend") < SURE
        would_change_an_order = self._has_an_order and not is_for_a_basket
        if would_change_an_order:
            # Two acts that are each in doubt make no clear one.
            firmness = min(firmness, max(message.chance("reserve", "yes"), message.chance("amend")))
        is_only_asking = message.is_a_question and (firmness < SURE or would_change_an_order)
        return firmness >= needed and message.chance(*DOUBTS) < 0.4 and not is_hedged and not is_only_asking
