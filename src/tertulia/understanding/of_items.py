"""Part a message into the items of an order, each with its quantity."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from tertulia.content.keys import text_keys
from tertulia.core.datafiles import phrases as listed_phrases
from tertulia.core.search import Search
from tertulia.dialogue.commands import Item, Ref
from tertulia.dialogue.flows.orders.editing import MOST_LINES
from tertulia.spanish.words import words
from tertulia.understanding.item_parts import JOINTS, THINGS, Part, item_of
from tertulia.understanding.linking.counts import with_counts
from tertulia.understanding.linking.phrases import FIGURES, GRAMMAR, ORDERS, Phrase, phrases_of
from tertulia.understanding.linking.portions import OF, SIZE
from tertulia.understanding.message import Message

MOST_UNNAMED = 999
"""A larger figure on its own is more likely a price."""
_QUALITIES = (*FIGURES, *ORDERS, SIZE, "diet", "not")
_A_FEW = 2
_MOST_SPANS = 4 * MOST_LINES
_CORRECTIONS = (*listed_phrases(GRAMMAR["corrections"]), "digo")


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
        return Items((item_of(Part(leaving, [message.whole.as_("qty")]), message),), ())
    parts = _parts(message, leaving)
    removed = [item_of(it, message) for it in parts if it.leaves]
    wanted = [item_of(it, message) for it in parts if not it.leaves]
    if "cada" in message.words:
        wanted = _each(wanted)
    if message.chance("add") > 0.5:
        wanted = [it.model_copy(update={"adds": True}) for it in wanted]
    return Items(tuple(wanted), tuple(removed))


def _parts(message: Message, leaving: tuple[str, ...]) -> list[Part]:
    parts = [Part(leaving)]
    phrases = [it for it in _counted(message) if it.role in (*THINGS, "qty", *_QUALITIES)]
    for phrase, following in zip_longest(phrases, phrases[1:]):
        if _corrects_the_count(phrase, following, parts[-1]):
            parts[-1].phrases = [phrase if it.role == "qty" else it for it in parts[-1].phrases]
            continue
        is_a_name = _is_a_size(phrase, following, parts[-1]) or _comes_in(phrase, parts[-1])
        phrase = phrase.as_("what") if is_a_name else phrase
        if _opens_an_item(phrase, parts[-1]) and not _goes_on_a_title(phrase, parts[-1], message):
            parts.append(Part(leaving))
        parts[-1].phrases.append(phrase)
    if len(parts) > 1 and not parts[-1].has_a_thing and not parts[-2].having("qty") and "cada" not in message.words:
        # "Los jabones, que sean 3".
        parts[-2].phrases += parts.pop().phrases
    return [it for it in parts if it.phrases]


def _corrects_the_count(phrase: Phrase, following: Phrase | None, part: Part) -> bool:
    """Whether a count with no thing of its own takes back the last: "3 jabones, perdón, 4"."""
    stands_alone = phrase.role == "qty" and (following is None or following.role == "qty")
    between = f" {' '.join(words(phrase.gap))} "
    is_a_correction = any(f" {it} " in between for it in _CORRECTIONS)
    return stands_alone and is_a_correction and bool(part.having("qty"))


def _comes_in(phrase: Phrase, part: Part) -> bool:
    """Whether it is the second thing of "en lugar del cinturón, el pañuelo"."""
    is_instead = bool(part.having("drop")) and bool({"vez", "lugar"} & set(part.phrases[0].before[-3:]))
    return is_instead and phrase.role == "drop" and JOINTS.isdisjoint(words(phrase.gap))


def _is_a_size(phrase: Phrase, following: Phrase | None, part: Part) -> bool:
    """Whether a figure only tells more of the thing before it: "3 pañitos x80", "los pañales, de la 4"."""
    if phrase.role == "qty":
        is_a_pack = phrase.folded.startswith("x") and not phrase.gap.strip() and bool(part.having("qty"))
        counts_nothing = not phrase.gap.strip() and part.having("qty") and (not following or following.role == "qty")
        is_led_in = (
            part.has_a_thing and phrase.folded.isdecimal() and (phrase.gap.strip() in OF or bool(counts_nothing))
        )
        is_a_letter = len(phrase.folded) == 1 and phrase.folded.isalpha() and phrase.folded.isascii()
        return is_a_pack or is_led_in or is_a_letter
    is_a_figure = phrase.role == "ref" and phrase.folded.isdecimal()
    return is_a_figure and bool(part.having("what", "drop")) and JOINTS.isdisjoint(words(phrase.gap))


def _opens_an_item(phrase: Phrase, part: Part) -> bool:
    between = words(phrase.gap)
    is_parted = any(it in phrase.gap for it in ",;+.•") or " - " in phrase.gap or not JOINTS.isdisjoint(between)
    if not part.has_a_thing:
        return is_parted and phrase.role == "qty" and bool(part.having("qty"))
    if part.having("drop"):
        return phrase.role != "qty" or is_parted or bool(between)
    if phrase.role == "qty":
        return is_parted or bool(part.having("qty", SIZE)) or phrase.after[:1] == ("de",)
    ends_in_its_count = part.phrases[-1].role == "qty"
    is_a_use = bool({"para", "sin", "con", "sea", "sean"} & set(between[-2:]))
    is_another = (is_parted or ends_in_its_count) and not is_a_use
    is_another_side = phrase.role in part.leaving and not part.having(*part.leaving)
    return is_another_side or (phrase.role in THINGS and is_another)


def _goes_on_a_title(phrase: Phrase, part: Part, message: Message) -> bool:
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


def _each(items: list[Item]) -> list[Item]:
    """Spread "dos de cada" over the things named or, with none, over all that is in view."""
    counted = next((it for it in items if it.count), Item(count=1))
    named = [it for it in items if it.ref.named or it.ref.places]
    spread = {"count": counted.count, "adds": counted.adds}
    return [it.model_copy(update=spread) for it in named] or [counted.model_copy(update={"ref": Ref(every=0)})]
