"""Part a message into the items of an order, each with its quantity."""

import re
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from tertulia.content.keys import text_keys
from tertulia.core.datafiles import phrases as listed_phrases
from tertulia.core.search import Search
from tertulia.dialogue.commands import Item, Ref
from tertulia.dialogue.flows.orders.choosing import options_for
from tertulia.dialogue.flows.orders.editing import MOST_LINES
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import UNITS, measures
from tertulia.spanish.mood import ends_in_a_refusal, takes_away
from tertulia.spanish.portions import PAIRS, PIECES, SHARE, Amount, portions
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.words import words
from tertulia.tools.packs import is_measured_in, loose_unit
from tertulia.understanding.linking.counts import with_counts
from tertulia.understanding.linking.phrases import FIGURES, GRAMMAR, ORDERS, Phrase, phrases_of
from tertulia.understanding.linking.portions import HOLDERS, OF, SIZE
from tertulia.understanding.linking.references import quantity, reference
from tertulia.understanding.message import Message

MOST_UNNAMED = 999
"""A larger figure on its own is more likely a price."""
_THINGS = ("what", "ref", "drop")
_QUALITIES = (*FIGURES, *ORDERS, SIZE, "diet", "not")
_JOINTS = frozenset(GRAMMAR["joints"].split())
_EVERYDAY, _A_FEW = 4.9, 2
_MOST_SPANS = 4 * MOST_LINES
_PACKED = re.compile(r"\bx ?\d|\bde \d+ u")
_CORRECTIONS = (*listed_phrases(GRAMMAR["corrections"]), "digo")
_TOO_MANY_KILOS = 50


@dataclass
class _Part:
    leaving: tuple[str, ...]
    """The roles of what is taken out of the order."""
    phrases: list[Phrase] = field(default_factory=list)

    def having(self, *roles: str) -> list[Phrase]:
        return [it for it in self.phrases if it.role in roles]

    @property
    def leaves(self) -> bool:
        """Whether it is tagged so, or a verb takes it away. What follows "por" takes its place."""
        gap, rest = self.phrases[0].gap, " ".join(self.phrases[-1].after)
        is_taken = takes_away(gap) and _JOINTS.isdisjoint(words(gap)[-2:])
        return bool(self.having(*self.leaving)) or is_taken or (rest.startswith("no") and ends_in_a_refusal(rest))

    @property
    def has_a_thing(self) -> bool:
        return bool(self.having(*_THINGS, *self.leaving, "exact"))


@dataclass(frozen=True, slots=True)
class Items:
    wanted: tuple[Item, ...]
    removed: tuple[Item, ...]

    @property
    def counts(self) -> list[int]:
        """Those of the things that it names and the catalogue has."""
        known = [it for it in self.wanted if it.ref.named and it.ref.named.terms]
        return [it.count or _A_FEW for it in known if it.count or it.amount]


def _counted(message: Message) -> list[Phrase]:
    """Return its phrases as they would be in an order."""
    tagging = replace(message.tagging, spans=tuple(it.span for it in message.phrases))
    return phrases_of(with_counts(tagging, message.linker.vocabulary), _MOST_SPANS)


def items_in(message: Message, leaving: tuple[str, ...] = ("drop",)) -> Items:
    if message.chance("amend") > 0.5 and not message.phrases:
        return Items((_item(_Part(leaving, [message.whole.as_("qty")]), message),), ())
    parts = _parts(message, leaving)
    removed = [_item(it, message) for it in parts if it.leaves]
    wanted = [_item(it, message) for it in parts if not it.leaves]
    if "cada" in message.words:
        wanted = _each(wanted)
    if message.chance("add") > 0.5:
        wanted = [it.model_copy(update={"adds": True}) for it in wanted]
    return Items(tuple(wanted), tuple(removed))


def _parts(message: Message, leaving: tuple[str, ...]) -> list[_Part]:
    parts = [_Part(leaving)]
    phrases = [it for it in _counted(message) if it.role in (*_THINGS, "qty", *_QUALITIES)]
    for phrase, following in zip_longest(phrases, phrases[1:]):
        if _corrects_the_count(phrase, following, parts[-1]):
            parts[-1].phrases = [phrase if it.role == "qty" else it for it in parts[-1].phrases]
            continue
        phrase = phrase.as_("what") if _is_a_size(phrase, parts[-1]) else phrase
        if _opens_an_item(phrase, parts[-1]) and not _goes_on_a_title(phrase, parts[-1], message):
            parts.append(_Part(leaving))
        parts[-1].phrases.append(phrase)
    if len(parts) > 1 and not parts[-1].has_a_thing and not parts[-2].having("qty") and "cada" not in message.words:
        # "Los jabones, que sean 3".
        parts[-2].phrases += parts.pop().phrases
    return [it for it in parts if it.phrases]


def _corrects_the_count(phrase: Phrase, following: Phrase | None, part: _Part) -> bool:
    """Whether a count with no thing of its own takes back the last: "3 jabones, perdón, 4"."""
    stands_alone = phrase.role == "qty" and (following is None or following.role == "qty")
    between = f" {' '.join(words(phrase.gap))} "
    is_a_correction = any(f" {it} " in between for it in _CORRECTIONS)
    return stands_alone and is_a_correction and bool(part.having("qty"))


def _is_a_size(phrase: Phrase, part: _Part) -> bool:
    """Whether a figure only tells more of the thing before it: "3 pañitos x80", "los pañales, de la 4"."""
    if phrase.role == "qty":
        is_a_pack = phrase.folded.startswith("x") and not phrase.gap.strip() and bool(part.having("qty"))
        is_led_in = part.has_a_thing and phrase.gap.strip() in OF and phrase.folded.isdecimal()
        is_a_letter = len(phrase.folded) == 1 and phrase.folded.isalpha() and phrase.folded.isascii()
        return is_a_pack or is_led_in or is_a_letter
    is_a_figure = phrase.role == "ref" and phrase.folded.isdecimal()
    return is_a_figure and bool(part.having("what", "drop")) and _JOINTS.isdisjoint(words(phrase.gap))


def _opens_an_item(phrase: Phrase, part: _Part) -> bool:
    if not part.has_a_thing:
        return False
    between = words(phrase.gap)
    is_parted = any(it in phrase.gap for it in ",;+.•\n") or " - " in phrase.gap or not _JOINTS.isdisjoint(between)
    if part.having("drop"):
        return phrase.role != "qty" or is_parted or bool(between)
    if phrase.role == "qty":
        return is_parted or bool(part.having("qty", SIZE)) or phrase.after[:1] == ("de",)
    ends_in_its_count = part.phrases[-1].role == "qty"
    is_a_use = bool({"para", "sin", "con", "sea", "sean"} & set(between[-2:]))
    is_another = (is_parted or ends_in_its_count) and not is_a_use
    is_another_side = phrase.role in part.leaving and not part.having(*part.leaving)
    return is_another_side or (phrase.role in _THINGS and is_another)


def _goes_on_a_title(phrase: Phrase, part: _Part, message: Message) -> bool:
    """Whether a bare "y" is within one name: "jabón de avena y miel"."""
    if phrase.role != "what" or words(phrase.gap) not in (["y"], ["e"]) or not part.having("what"):
        return False
    named = [it for one in (part.having("what"), [phrase]) for it in message.linker.wanted(one).words]
    both = Search(
        collection=message.collection.name, words=tuple(it.model_copy(update={"leads": False}) for it in named)
    )
    joined = f" {' '.join(text_keys(f'{part.phrases[-1].words[-1]} {phrase.words[0]}')[:2])} "
    found = message.turn.finder.find(both, 3) if len(named) > 1 else []
    return any(joined in f" {' '.join(text_keys(it.title))} " for it in found)


def _item(part: _Part, message: Message) -> Item:
    phrases = [it.as_("what") if it.role in part.leaving and it.role != "ref" else it for it in part.phrases]
    counter = next(iter(part.having("qty")), None)
    item = _named([_as_a_size(it) for it in phrases], message)
    if not counter and (size := next(iter(part.having(SIZE)), None)) and not _is_found(item, message):
        item, counter = _named([it for it in phrases if it is not size], message), size
    if not counter:
        return item
    count, adds = quantity(counter)
    count, amount = _how_much(counter, count, part, item, message)
    return item.model_copy(update={"count": count, "amount": amount, "adds": adds})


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
    counter: Phrase, count: int | None, part: _Part, item: Item, message: Message
) -> tuple[int | None, Amount | None]:
    """Return a number of the product's own units, or an amount, or both for pieces: "12 huevos" may be two boxes."""
    names = [word for it in part.having("what", "drop") for word in it.words]
    follows = "".join(counter.after[:1])
    if portion := next(portions(counter.span.text), None):
        base, value = portion.amount
        is_of_a_piece = base == SHARE and follows not in OF and (follows in names or singular(follows) in HOLDERS)
        pieces = 2 if portion.amount == (PAIRS, 1) else int(value) if base in (PIECES, PAIRS) else 0
        return pieces or None, (PIECES, value) if is_of_a_piece else portion.amount
    if not count or not item.ref.named:
        return count, None
    if item.is_elliptical:
        is_in_grams = count >= _TOO_MANY_KILOS and follows in OF and _is_weighed(item, names, message)
        return (None, ("g", count)) if is_in_grams else (count, None)
    said = " ".join([*counter.words, *names, *(it.folded for it in part.phrases)])
    names_the_pack = any(singular(it) in HOLDERS for it in words(said)) or _PACKED.search(said)
    return count, None if names_the_pack else (PIECES, count)


def _is_weighed(item: Item, names: list[str], message: Message) -> bool:
    """Whether it is "200 de jamón", and not "200 de alfajores"."""
    records = options_for(message.turn, item).records
    is_a_mass = bool(names) and singular(names[0]) == names[0]
    return any(is_measured_in(it, "g") and (is_a_mass or loose_unit(it)) for it in records)


def _with_its_figure(phrase: Phrase) -> Phrase:
    """In "la de kilo" the size is one kilo."""
    is_a_bare_unit = phrase.role == "exact" and phrase.folded in UNITS and len(phrase.folded) > 1
    return replace(phrase, span=replace(phrase.span, text=f"1 {phrase.text}")) if is_a_bare_unit else phrase


def _each(items: list[Item]) -> list[Item]:
    """Spread "dos de cada" over the things named or, with none, over all that is in view."""
    counted = next((it for it in items if it.count), Item(count=1))
    named = [it for it in items if it.ref.named or it.ref.places]
    spread = {"count": counted.count, "adds": counted.adds}
    return [it.model_copy(update=spread) for it in named] or [counted.model_copy(update={"ref": Ref(every=0)})]
