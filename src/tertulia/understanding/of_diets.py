"""Tell "¿el chorizo tiene gluten?", which asks about one thing, from a search for what suits a diet."""

from itertools import pairwise

from tertulia.core.search import Words
from tertulia.dialogue.commands import Asked, Ref, Show, Wanted
from tertulia.understanding.linking.diets import mentions
from tertulia.understanding.message import Message

_DEFINITE = frozenset(["el", "la", "los", "las", "del", "ese", "esa", "esos", "esas", "este", "esta"])
_PRONOUNS = frozenset(["lo", "la", "los", "las", "eso", "esto", "ese", "esa", "este"])
_INDEFINITE = frozenset(
    ["algo", "algun", "alguno", "alguna", "otro", "otra", "otros", "otras", "cual", "cuales", "hay"]
)
_ASKS = 0.4


def whether_it_suits(message: Message) -> Show | None:
    """Return the look at what a thing declares, if that is what the message asks."""
    if not (diet := next((it for it in message.named.conditions if it.diet), None)):
        return None
    asks = message.chance("show", "ask") > _ASKS or (message.is_a_question and bool(_named(message)))
    if not asks or _seeks_any(message) or message.named.order or message.named.bounds:
        return None
    if (ref := _thing(message)) is None:
        return None
    asked = Asked(fields=message.asked.fields, words=(mentions(diet),), diet=diet)
    return Show(collection=message.collection.name, ref=ref, asked=asked)


def _seeks_any(message: Message) -> bool:
    """Whether the diet tells which thing is meant: "¿hay algo sin gluten?", "¿cuánto sale el sin gluten?"."""
    said = message.words
    singles_out = any(one in _DEFINITE and other in ("sin", "que") for one, other in pairwise(said))
    asks_which = any(one == "que" and other in ("puedo", "puede", "tienen", "me") for one, other in pairwise(said))
    names_it = bool(message.asked.fields) and "sin" in said
    return singles_out or asks_which or names_it or not _INDEFINITE.isdisjoint(said)


def _thing(message: Message) -> Ref | None:
    if message.pointed.places:
        return message.pointed
    if named := _named(message):
        return Ref(named=named)
    if message.named.terms or message.named.missing or not message.turn.in_view:
        return None
    is_meant = message.chance("show") > _ASKS or not _PRONOUNS.isdisjoint(message.words)
    return message.pointed if is_meant else None


def _named(message: Message) -> Wanted | None:
    """Return the thing that follows "el" or "la", which the tagger may have left inside a question."""
    after_article = {other for one, other in pairwise(message.words) if one in _DEFINITE}

    def is_definite(words: Words) -> bool:
        keys = [key for phrase in words.phrases for key in phrase.split()]
        return not after_article.isdisjoint(keys) and message.linker.vocabulary.is_in_titles(keys)

    if any(map(is_definite, message.named.words)):
        return message.named.model_copy(update={"conditions": ()})
    hints = [it for it in message.wanted.hints if is_definite(it.words)] if not message.named.terms else []
    return Wanted(terms=tuple(hints[:1])) if hints else None
