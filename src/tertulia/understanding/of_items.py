"""Part a message into the items of an order, each with its quantity, and read the answer to "¿cuál?"."""

from dataclasses import dataclass, field, replace
from itertools import zip_longest

from tertulia.content.keys import size_of, text_keys
from tertulia.core.datafiles import phrases as listed_phrases
from tertulia.core.orders import full_title
from tertulia.core.search import Search
from tertulia.dialogue.commands import Item, Ref
from tertulia.dialogue.flows.orders.choosing import options_for
from tertulia.dialogue.flows.orders.editing import MOST_LINES
from tertulia.spanish.frequency import commonness
from tertulia.spanish.measures import UNITS, measures
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.tools.packs import PIECES, Amount, line_of
from tertulia.tools.records import held
from tertulia.understanding.linking.counts import with_counts
from tertulia.understanding.linking.phrases import FIGURES, GRAMMAR, ORDERS, Phrase, phrases_of
from tertulia.understanding.linking.references import quantity, reference
from tertulia.understanding.message import Message

MOST_UNNAMED = 999
"""A larger figure on its own is more likely a price."""
_THINGS = ("what", "ref", "drop")
_QUALITIES = (*FIGURES, *ORDERS, "diet", "not")
_JOINTS = frozenset(GRAMMAR["joints"].split())
_EVERYDAY, _A_FEW = 4.9, 2
_MOST_SPANS = 4 * MOST_LINES
_PREPOSITIONS = ("de", "del")
_CORRECTIONS = (*listed_phrases(GRAMMAR["corrections"]), "digo")
_TOO_MANY_KILOS = 100


@dataclass
class _Part:
    leaving: tuple[str, ...]
    """The roles of what is taken out of the order."""
    phrases: list[Phrase] = field(default_factory=list)

    def having(self, *roles: str) -> list[Phrase]:
        return [it for it in self.phrases if it.role in roles]

    @property
    def has_a_thing(self) -> bool:
        return bool(self.having(*_THINGS, *self.leaving)) or any(not _weight(it) for it in self.having("exact"))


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
    phrases: list[Phrase] = []
    for phrase in phrases_of(with_counts(tagging, message.linker.vocabulary), _MOST_SPANS):
        if phrases and (fraction := _fraction(phrases[-1], phrase)):
            phrases[-1] = fraction
        else:
            phrases.append(phrase)
    return phrases


def _fraction(above: Phrase, below: Phrase) -> Phrase | None:
    """Return the halves of "1/2 kilo" or "1/2 docena" as one amount. With no unit, "1/4 de queso" is of a kilo."""
    divisor, _, unit = below.folded.partition(" ")
    is_a_fraction = below.gap == "/" and above.folded in ("1", "3") and divisor in ("2", "4", "8")
    if not is_a_fraction or above.role != "qty" or not (unit or below.after[:1] == ("de",)):
        return None
    share = int(above.folded) / int(divisor)
    if unit.startswith("docena"):
        return (
            replace(above, span=replace(above.span, text="media docena"), after=below.after) if share == 0.5 else None
        )
    text = f"{share * 1000:g} g" if UNITS.get(unit or "kg") == UNITS["kg"] else f"{share:g} {unit}"
    return replace(above, span=replace(above.span, role="exact", text=text), after=below.after)


def items_in(message: Message, leaving: tuple[str, ...] = ("drop",)) -> Items:
    if message.chance("amend") > 0.5 and not message.phrases:
        return Items((_item(_Part(leaving, [message.whole.as_("qty")]), message),), ())
    parts = _parts(message, leaving)
    removed = [_item(it, message) for it in parts if it.having(*leaving)]
    wanted = [_item(it, message) for it in parts if not it.having(*leaving)]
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
        return phrase.folded.startswith("x") and not phrase.gap.strip() and bool(part.having("qty"))
    is_a_figure = phrase.role == "ref" and phrase.folded.isdecimal()
    return is_a_figure and bool(part.having("what", "drop")) and _JOINTS.isdisjoint(words(phrase.gap))


def _opens_an_item(phrase: Phrase, part: _Part) -> bool:
    if not part.has_a_thing:
        return False
    between = words(phrase.gap)
    is_parted = any(it in phrase.gap for it in ",;+.•") or " - " in phrase.gap or not _JOINTS.isdisjoint(between)
    if part.having("drop"):
        return phrase.role != "qty" or is_parted or bool(between)
    if phrase.role == "qty":
        return is_parted or bool(part.having("qty"))
    if _weight(phrase):
        return is_parted or phrase.after[:1] == ("de",)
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
    count, adds = next((quantity(it) for it in part.having("qty")), (None, False))
    is_in_dozens = any(word.startswith("docena") for it in part.having("qty") for word in (*it.words, *it.after[:1]))
    amount: Amount | None = (PIECES, count) if count and is_in_dozens else None
    if not count and (weight := next(filter(_weight, phrases), None)):
        amount, phrases = _weight(weight), [it for it in phrases if it is not weight]
    phrases = list(map(_with_its_figure, phrases))
    pointed, named = reference(phrases), message.linker.wanted(phrases)
    things = [it for it in phrases if it.role == "what"]
    is_a_name = any(commonness(word) < _EVERYDAY for it in things for word in it.words)
    if is_a_name and not (named.narrows or named.missing or named.order or pointed != Ref()):
        named = named.model_copy(update={"missing": named.unknown or (things[0].text,), "unknown": ()})
    is_named = (named.narrows or named.missing or named.order) and not pointed.places
    is_elliptical = bool(things) and any(it in _PREPOSITIONS for it in words(things[0].gap)[-2:])
    item = Item(
        ref=Ref(named=named) if is_named else pointed,
        count=count,
        amount=amount,
        adds=adds,
        is_elliptical=is_elliptical,
    )
    return item.model_copy(update={"count": None, "amount": ("g", count)}) if _is_in_grams(item, message) else item


def _is_in_grams(item: Item, message: Message) -> bool:
    """Whether it is "200 de jamón", which is sold loose by the kilo."""
    if item.amount or (item.count or 0) < _TOO_MANY_KILOS or not item.is_elliptical:
        return False
    units = {UNITS.get(line_of(it, 1).unit) for it in options_for(message.turn, item).records}
    return units == {UNITS["kg"]}


def _weight(phrase: Phrase) -> Amount | None:
    """A measure is how much is wanted: "2 kilos de papa", and not "la de 2 kilos"."""
    found = measures(write_figures(phrase.folded)) if phrase.role in ("exact", "qty") else []
    is_a_size = phrase.before[-1:] in (("de",), ("del",)) or phrase.words[:1] == ["de"]
    return (found[0].base, found[0].value) if found and found[0].value and not is_a_size else None


def _with_its_figure(phrase: Phrase) -> Phrase:
    """In "la de kilo" the size is one kilo."""
    is_a_bare_unit = phrase.role == "exact" and phrase.folded in UNITS
    return replace(phrase, span=replace(phrase.span, text=f"1 {phrase.text}")) if is_a_bare_unit else phrase


def _each(items: list[Item]) -> list[Item]:
    """Spread "dos de cada" over the things named or, with none, over all that is in view."""
    counted = next((it for it in items if it.count), Item(count=1))
    named = [it for it in items if it.ref.named or it.ref.places]
    spread = {"count": counted.count, "adds": counted.adds}
    return [it.model_copy(update=spread) for it in named] or [counted.model_copy(update={"ref": Ref(every=0)})]


def bare_figure(message: Message) -> int | None:
    text = write_figures(" ".join(message.words))
    return int(text) if text.isdecimal() and len(text) < 6 else None


def chosen(message: Message) -> Ref | None:
    """Return the records of the last list that a short answer singles out, by a word of theirs or by their place."""
    listed = message.turn.listed
    if message.pointed.places and not message.having("what"):
        if not (ids := _by_their_words(message)) or message.pointed.places != (bare_figure(message),):
            return Ref(places=message.pointed.places)
        return Ref(ids=ids)
    if ids := _by_their_words(message) or _by_their_size(message):
        return Ref(ids=ids)
    if (figure := bare_figure(message)) and figure <= len(listed):
        return Ref(places=(figure,))
    named = message.named
    fits = bool(named.terms) and any(held(full_title(it), named.words) == len(named.words) for it in listed)
    return Ref(named=named) if fits or named.order else None


def _by_their_size(message: Message) -> tuple[str, ...]:
    """Return "la grande" or "la chica" of a list whose sizes all differ."""
    sizes = {size_of(it) or 0: it.id for it in message.turn.listed}
    said = [it for it in message.words if it not in STOP_WORDS]
    ends = [end for end, stems in GRAMMAR["sizes"].items() for it in said if it.startswith(tuple(stems.split()))]
    if len(ends) != 1 or len(said) > 2 or 0 in sizes or len(sizes) != len(message.turn.listed):
        return ()
    return (sizes[max(sizes) if ends == ["largest"] else min(sizes)],) if sizes else ()


def _by_their_words(message: Message) -> tuple[str, ...]:
    """Return the one listed record whose name has every telling word of the message: "la M", "coco porfa"."""
    names = {it.id: set(text_keys(full_title(it))) for it in message.turn.listed}
    text = message.tagging.text
    for it in reversed(message.having("qty") if bare_figure(message) is None else []):
        text = f"{text[: it.span.start]} {text[it.span.end :]}"
    said = set(text_keys(text)) - STOP_WORDS - {"_"}
    telling = {key for key in said if any(key in it for it in names.values())}
    is_all_known = not message.named.missing and not message.named.unknown
    fitting = tuple(record for record, keys in names.items() if telling <= keys)
    return fitting if telling and len(fitting) == 1 and (is_all_known or telling == said) else ()
