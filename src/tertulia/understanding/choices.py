"""Read the answer to "¿cuál?"."""

from tertulia.content.keys import size_of, text_keys
from tertulia.core.orders import full_title
from tertulia.dialogue.commands import Ref
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.words import STOP_WORDS
from tertulia.tools.records import held
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.message import Message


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
