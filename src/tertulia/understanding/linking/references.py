"""Read what points at a list ("el segundo", "los dos primeros", "ese") and how many units are wanted."""

import re

from tertulia.dialogue.commands import Ref
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.words import words
from tertulia.understanding.linking.phrases import GRAMMAR, Phrase

_ORDINAL = re.compile(rf"({'|'.join(GRAMMAR['ordinals'])})([oa]s?)?|([1-9])(?:r[oa]|d[oa]|er|t[oa]|[oa])")
_LONGEST_LIST = 9


def place_of(word: str) -> int | None:
    found = _ORDINAL.fullmatch(word)
    return int(found[3] or GRAMMAR["ordinals"][found[1]]) if found else None


def reference(phrases: list[Phrase]) -> Ref:
    """Return what the `ref` spans of a message point at together."""
    refs = [_reference(it) for it in phrases if it.role == "ref"]
    if places := tuple(dict.fromkeys(place for ref in refs for place in ref.places)):
        return Ref(places=places)
    return next((it for it in refs if not it.is_pointer), refs[0] if refs else Ref())


def _reference(phrase: Phrase) -> Ref:
    said = words(write_figures(phrase.folded))
    places = [place for word in said if (place := place_of(word))]
    figures = [int(word) for word in said if word.isdecimal() and 0 < int(word) <= _LONGEST_LIST]
    is_plural = any(word.endswith("s") and not word.isdecimal() for word in [*phrase.before[-1:], *said])
    if len(places) == 1 and abs(places[0]) == 1 and is_plural and said[-1] != said[-1].rstrip("s0123456789"):
        return Ref(places=tuple(sorted(places[0] * at for at in range(1, (figures[0] if figures else 2) + 1))))
    if len(figures) == 1 and not places and is_plural:
        return Ref(every=figures[0])
    if places or figures:
        return Ref(places=(*places, *figures))
    if {"ambos", "ambas", "todos", "todas", "todo"} & set(said):
        return Ref(every=2 if said[-1].startswith("amb") else 0)
    return Ref(is_other=True) if said[-1:] in (["otro"], ["otra"]) else Ref(is_pointer=True)


def quantity(phrase: Phrase) -> tuple[int | None, bool]:
    """Return the number in a `qty` span, and whether it comes on top of what there is."""
    said = words(write_figures(phrase.folded))
    figures = [int(word.lstrip("x")) for word in said if word.lstrip("x").isdecimal() and len(word) < 6]
    named = [int(GRAMMAR["counts"][word]) for word in said if word in GRAMMAR["counts"]]
    count = figures[0] if figures else max(named, default=None)
    if any(word.startswith("docena") for word in [*said, *phrase.after[:1]]):
        count = 6 if "media" in said else 12 * (figures[0] if figures else 1) + 6 * (phrase.after[:2] == ("y", "media"))
    adds = bool({"mas", "otro", "otra", "otros", "otras"} & {*said, *phrase.after[:1], *phrase.before[-1:]})
    return count, adds or any(word.startswith(("agreg", "suma", "añad")) for word in phrase.before[-2:])
