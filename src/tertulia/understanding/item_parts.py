"""Read one part of an order: the product that it names, and how much of it."""

import re
from dataclasses import dataclass, field, replace

from tertulia.dialogue.commands import Item, Ref
from tertulia.dialogue.flows.orders.choosing import options_for
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import UNITS, measures
from tertulia.spanish.mood import ends_in_a_refusal, takes_away
from tertulia.spanish.portions import PACKS, PAIRS, PIECES, SHARE, Amount, amount_in
from tertulia.spanish.quantities import numerals, write_figures
from tertulia.spanish.words import words
from tertulia.tools.packs import is_measured_in, loose_unit
from tertulia.understanding.linking.phrases import GRAMMAR, Phrase
from tertulia.understanding.linking.portions import HOLDERS, OF, SIZE, is_a_kind
from tertulia.understanding.linking.references import quantity, reference
from tertulia.understanding.message import Message

THINGS = ("what", "ref", "drop")
JOINTS = frozenset(GRAMMAR["joints"].split())

_PACKED = re.compile(r"\bx ?\d|\bde \d+ u")
_CLITICS = ("alo", "ala", "alos", "alas")
_SETTING = ("a", "sea", "sean")
_EVERYDAY, _A_SHORT_REFUSAL = 4.9, 3
_TOO_MANY_KILOS, _THOUSAND, _MOST_GRAMS = 50, 1000, 1900


@dataclass
class Part:
    leaving: tuple[str, ...]
    """The roles of what is taken out of the order."""
    phrases: list[Phrase] = field(default_factory=list)

    def having(self, *roles: str) -> list[Phrase]:
        return [it for it in self.phrases if it.role in roles]

    @property
    def leaves(self) -> bool:
        """Whether it is tagged so, or a verb takes it away. What follows "por" takes its place."""
        gap, after, counts = self.phrases[0].gap, self.phrases[-1].after, self.having("qty")
        sets_a_count = any(it.before[-1:] == ("a",) for it in counts)
        is_taken = takes_away(gap) and JOINTS.isdisjoint(words(gap)[-2:]) and not sets_a_count
        is_refused = len(after) <= _A_SHORT_REFUSAL and ends_in_a_refusal(" ".join(after))
        is_taken_after = any(takes_away(it) and it.endswith(_CLITICS) for it in after[:1])
        is_less = bool(counts) and ("menos",) in (counts[0].after[:1], after[:1])
        return bool(self.having(*self.leaving)) or is_taken or is_refused or is_taken_after or is_less

    @property
    def has_a_thing(self) -> bool:
        return bool(self.having(*THINGS, *self.leaving, "exact"))


def item_of(part: Part, message: Message) -> Item:
    phrases = [it.as_("what") if it.role in part.leaving and it.role != "ref" else it for it in part.phrases]
    counter = next(iter(part.having("qty")), None)
    item = _named([_as_a_size(it) for it in phrases], message)
    if not counter and (size := next(iter(part.having(SIZE)), None)) and not _is_found(item, message):
        item, counter = _named([it for it in phrases if it is not size], message), size
    if not counter:
        return item
    count, adds = quantity(counter)
    count = next((int(it.value) for it in numerals(counter.folded) if it.value >= _THOUSAND), count)
    count, amount = _how_much(counter, count, part, item, message)
    return item.model_copy(update={"count": count, "amount": amount, "adds": adds or _ends_in_more(part)})


def _ends_in_more(part: Part) -> bool:
    """Whether it is "3 huevos más", and not "3 huevos más un pan"."""
    after = part.phrases[-1].after
    return after[:1] == ("mas",) and not any(numerals(" ".join(after[1:2])))


def _named(phrases: list[Phrase], message: Message) -> Item:
    phrases = [_with_its_figure(it) for it in phrases if it.role != "qty"]
    pointed, named = reference(phrases), message.linker.wanted(phrases)
    things = [it for it in phrases if it.role == "what"]
    is_a_name = any(commonness(word) < _EVERYDAY for it in things for word in it.words)
    if is_a_name and not (named.narrows or named.missing or named.order or pointed != Ref()):
        named = named.model_copy(update={"missing": named.unknown or (things[0].text,), "unknown": ()})
    is_named = (named.narrows or named.missing or named.order) and not pointed.places
    is_elliptical = bool(things) and any(it in OF for it in [*words(things[0].gap)[-2:], *things[0].words[:1]])
    return Item(ref=Ref(named=named) if is_named else pointed, is_elliptical=is_elliptical)


def _as_a_size(phrase: Phrase) -> Phrase:
    if phrase.role != SIZE:
        return phrase
    return phrase.as_("exact" if measures(write_figures(phrase.folded)) else "what")


def _is_found(item: Item, message: Message) -> bool:
    options = options_for(message.turn, item)
    return bool(options.records) and not options.is_near and not any(map(loose_unit, options.records))


def _how_much(
    counter: Phrase, count: int | None, part: Part, item: Item, message: Message
) -> tuple[int | None, Amount | None]:
    """Return a number of the product's own units, or an amount, or both for pieces: "12 huevos" may be two boxes."""
    names = [word for it in part.having("what", "drop") for word in it.words]
    follows = "".join(counter.after[:1])
    if amount := amount_in(counter.span.text):
        base, value = amount
        is_of_a_piece = base == SHARE and follows not in OF and (follows in names or singular(follows) in HOLDERS)
        pieces = 2 if amount == (PAIRS, 1) else int(value) if base in (PIECES, PAIRS) else 0
        return pieces or None, (PIECES, value) if is_of_a_piece else amount
    sets_a_line = counter is part.phrases[-1] and (item.is_elliptical or "".join(counter.before[-1:]) in _SETTING)
    if not count or not item.ref.named or (sets_a_line and count < _TOO_MANY_KILOS):
        return count, None
    is_bare = not any(singular(it) in HOLDERS for it in counter.words) and (follows in OF or sets_a_line)
    if item.is_elliptical and is_bare:
        if count < _TOO_MANY_KILOS or not _is_weighed(item, names, message):
            return count, None
        # "Dos mil de papa" is as likely money, and is asked about.
        return None, ("g", count) if count <= _MOST_GRAMS and "mil" not in counter.words else (PIECES, count)
    said = " ".join([*counter.words, *names, *(it.folded for it in part.phrases)])
    has_a_holder = counter.after[1:2] == ("de",) and not is_a_kind(follows, message.linker.vocabulary)
    names_the_pack = any(singular(it) in HOLDERS for it in words(said)) or _PACKED.search(said)
    return count, (PACKS if item.is_elliptical or has_a_holder or names_the_pack else PIECES, count)


def _is_weighed(item: Item, names: list[str], message: Message) -> bool:
    """Whether it is "200 de jamón", and not "200 de alfajores"."""
    records = options_for(message.turn, item).records
    is_a_mass = bool(names) and singular(names[0]) == names[0]
    return any(is_measured_in(it, "g") and (is_a_mass or loose_unit(it)) for it in records)


def _with_its_figure(phrase: Phrase) -> Phrase:
    """In "la de kilo" the size is one kilo."""
    is_a_bare_unit = phrase.role == "exact" and phrase.folded in UNITS and len(phrase.folded) > 1
    return replace(phrase, span=replace(phrase.span, text=f"1 {phrase.text}")) if is_a_bare_unit else phrase
