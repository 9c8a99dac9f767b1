"""Tell apart the things that one message asks about."""

import re
from itertools import pairwise

from tertulia.dialogue.commands import Wanted
from tertulia.search.qualities import is_quality
from tertulia.spanish.words import words
from tertulia.understanding.linking.phrases import Phrase
from tertulia.understanding.message import Message

_MOST_ITEMS = 4
_ANOTHER_REQUEST = re.compile(r"[?.,] *(?:ah,? )?(?:y|tambi[eé]n|adem[aá]s|aparte) ", re.IGNORECASE)


def items_of(message: Message, *, of_any_kind: bool = False) -> list[list[Phrase]]:
    """Split the spans by the thing that each is about: "2 martillos y una cinta de 5 m"."""
    items: list[list[Phrase]] = [[]]
    has_thing = False
    for phrase in message.phrases if of_any_kind or message.collection.preset == "shop" else ():
        is_a_thing = phrase.role == "ref" if of_any_kind else False
        is_a_thing |= phrase.role == "what" and (of_any_kind or _names_a_thing(message.linker.wanted([phrase])))
        between = words(phrase.gap)
        is_joined = "," in phrase.gap or bool({"y", "e", "tambien", "ademas", "vs", "o" * of_any_kind} & set(between))
        is_a_use = bool({"para", "sin", "contra", "sea", "sean"} & set(between[-3:])) or (
            phrase.is_alternative and not of_any_kind
        )
        opens_an_item = is_a_thing or phrase.role == "qty"
        if opens_an_item and has_thing and (is_joined or (of_any_kind and between)) and not is_a_use:
            items.append([])
            has_thing = False
        items[-1].append(phrase)
        has_thing |= is_a_thing
        tells_its_use = (is_a_use and items[0][0] is not phrase) or "para" in phrase.words[1:]
        if is_a_thing and tells_its_use and len(items) == 1 and not of_any_kind:
            return [message.phrases]
    diets = [it for it in message.phrases if it.role == "diet"]
    return [
        [*it, *(diet for diet in diets if diet not in it)]
        for it in items[:_MOST_ITEMS]
        if any(one.role in ("what", "ref") for one in it)
    ]


def far_apart(message: Message) -> list[list[Phrase]]:
    """Things named in clauses of their own may be two requests, which only a search can tell."""
    are_apart = any("y" in _between(*pair, message) for pair in pairwise(message.having("what")))
    tells_a_use = any("para" in (*it.words, *it.before[-2:], *it.after[:1]) for it in message.having("what"))
    if not are_apart or message.collection.preset != "shop" or tells_a_use:
        return []
    items = items_of(message, of_any_kind=True)
    things = [[word for it in item if it.role == "what" for word in it.words] for item in items]
    return items if all(any(not is_quality(word) for word in it) for it in things) else []


def need_and_thing(message: Message) -> tuple[Wanted, Wanted] | None:
    """Return both requests of "¿tienen algo para las babosas? y a cuánto está el compost"."""
    needs, things = message.having("need", "problem"), message.having("what")
    if not (needs and things and message.wanted.hints) or message.collection.preset != "shop":
        return None
    between = message.tagging.text[needs[-1].span.end : things[0].span.start]
    if not _ANOTHER_REQUEST.search(between):
        return None
    return Wanted(hints=message.wanted.hints, need=message.said("need", "problem")), message.named


def _between(first: Phrase, second: Phrase, message: Message) -> list[str]:
    return words(message.tagging.text[first.span.end : second.span.start])


def _names_a_thing(wanted: Wanted) -> bool:
    """A kind of thing does, and so does a name of several words. "La negra" does not."""
    has_a_name = len(wanted.terms) > 1 and any(it.is_topic for it in wanted.words)
    return bool(wanted.missing) or has_a_name or any(it.leads or " " in "".join(it.phrases) for it in wanted.words)
