"""What the networks tell apart, in the order of their outputs. A change here calls for new weights."""

from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from tertulia.understanding.tagging.tags import Context, Presence

Floats = NDArray[np.float32]

_ACTS = """
    find refine sort more count show compare similar advise back reset reject
    ask ask.more ask.example overview.site overview.page describe remedy usage prevent outlook
    reserve reserve.maybe amend cancel status notify restock handoff visit complain haggle give
    add total checkout instalments
    yes no faint later unsure market.price market.standing market.trend
    dealers dealers.best dealer dealer.reviews dealer.promotions dealer.details dealer.prices
    history preferences.save preferences.show preferences.forget switch
    greet thanks bye chat chat.joke chat.mood chat.personal chat.rude identity help help.confused offtopic foreign
"""
ACTS = tuple(_ACTS.split())
CONTEXTS: tuple[Context, ...] = get_args(Context)
PRESENCES: tuple[Presence | None, ...] = (None, *get_args(Presence))

DIRECTIONS = {
    "bound": ("max", "below", "min", "above", "exact", "about", "range", "outside"),
    "order": ("least", "most", "less", "more"),
}
"""Two kinds of span, and the roles that each is then sorted into."""
KINDS = (
    *("what", "need", "not", "diet", "drop", "other", "same", "bound", "order", "than", "field"),
    *("ref", "qty", "question", "problem", "place", "contact", "name", "when", "down", "term"),
)
FIELDS = (
    *("price", "unit_price", "date", "stock", "size", "weight", "mileage", "power", "rating", "location"),
    *("author", "brand", "color", "description", "link", "code", "access", "other"),
)
LISTED_KINDS = ("what", "not", "diet", "drop", "ref")
"""Kinds whose spans "o", "y" and a comma always part."""

TAGS = 1 + 2 * len(KINDS)
"""Tag 0 is chatter. Then each kind has one for a span's first token, and the next for its other tokens."""
DETAILS = (*DIRECTIONS["bound"], *DIRECTIONS["order"], *FIELDS)
_CHOICES = {"bound": slice(0, 8), "order": slice(8, 12), "field": slice(12, len(DETAILS))}


class Scores(NamedTuple):
    """What a network says of a message, as logits."""

    acts: Floats
    """A row for each opinion."""
    tags: Floats
    """A row for each token."""
    transitions: Floats
    """From the row's tag to the column's."""
    details: Floats
    """A row for each token, on the direction and the field of the span that it is in."""


def first_tag(kind: str) -> int:
    return 1 + 2 * KINDS.index(kind)


def kind_of(role: str) -> str:
    return next((kind for kind, roles in DIRECTIONS.items() if role in roles), role)


def choices(kind: str) -> dict[str, slice]:
    """Return what is left to choose for a span of this kind, its `role`, its `field` or both, among `DETAILS`."""
    role = {"role": _CHOICES[kind]} if kind in DIRECTIONS else {}
    return role | ({"field": _CHOICES["field"]} if kind in ("order", "field") else {})
