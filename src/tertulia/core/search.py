"""A search of a collection, as a value. A follow-up makes a new one by editing it."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

FIELDS = PRICE, DATE, SIZE, STOCK, DESCRIPTION = "@price", "@date", "@size", "@stock", "@description"
"""Fields that every record may have, whatever its columns are called."""
UNIT_PRICE = "@unit_price"
"""The price of a kilo, a litre or a metre, which records can only be ordered by."""
LEVEL, LEAD = "@level", "@lead"
"""Slots for a level of an archive's hierarchy, and for the first word of a title."""


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Words(_Value):
    """Holds for a record that has any of the phrases in its text, or any of the cells."""

    text: str
    """How a reply names it."""
    phrases: tuple[str, ...] = ()
    cells: tuple[tuple[str, str], ...] = ()
    """Whole values of category columns, as (column, value)."""
    spelt: tuple[str, ...] = ()
    """The words of those values, to look for in titles when no record has the cells."""
    slot: str | None = None
    """The column, or `SIZE`, that it gives a value for. A later value for the same slot replaces it."""
    leads: bool = False
    """Whether it names a kind of thing, as the first word of titles does."""
    negated: bool = False
    private: bool = False
    """Whether it is looked for in private columns, which only staff can do."""
    diet: Literal["thing", "visitor"] | None = None
    """For a diet or an allergy, whom it was said of. Only a record's own title, text or cells can meet it."""
    unless: tuple[str, ...] = ()
    """Keys that rule a record out all the same: "contiene trazas de gluten"."""

    @property
    def is_topic(self) -> bool:
        """Whether it says what is sought, rather than what that must be like."""
        return not self.negated and not self.diet and (self.leads or (bool(self.phrases) and self.slot is None))

    def overlaps(self, other: "Words") -> bool:
        return bool({*self.phrases, *self.cells} & {*other.phrases, *other.cells})


class Bound(_Value):
    """Holds for a record whose field is known and in range. For `DATE`, the ends are days written as 19730911.

    A negated date with no ends holds for the records that have no date.
    """

    field: str
    low: float | None = None
    high: float | None = None
    strict: bool = False
    """Whether the ends themselves are left out."""
    negated: bool = False


class Order(_Value):
    field: str
    descending: bool = False


class Search(_Value):
    collection: str
    words: tuple[Words, ...] = ()
    bounds: tuple[Bound, ...] = ()
    order: Order | None = None
    currency: str | None = None
    """The currency that the visitor gave a price in."""
    wishes: tuple[Words, ...] = ()
    """Words that exclude nothing. Records that have them come first, and the first wish counts most."""

    @property
    def conditions(self) -> tuple[Words | Bound, ...]:
        return (*self.words, *self.bounds)

    @property
    def filters(self) -> list[Words | Bound]:
        """The conditions other than the topic, which a reply lists and a visitor may remove one by one."""
        return [it for it in self.conditions if not (isinstance(it, Words) and it.is_topic)]

    @property
    def topic(self) -> str | None:
        return " ".join(words.text for words in self.words if words.is_topic) or None

    def but(self, **changes: object) -> "Search":
        return self.model_copy(update=changes)

    def needing(self, *words: Words) -> "Search":
        return self.but(words=(*self.words, *words))

    def without(self, *conditions: Words | Bound) -> "Search":
        words, bounds = (tuple(it for it in held if it not in conditions) for held in (self.words, self.bounds))
        return self.but(words=words, bounds=bounds)

    def updated(self, other: "Search") -> "Search":
        """Return the conditions of both. Where they speak of the same thing, the other's win."""
        replaced = [it for it in self.conditions if _subject(it) in map(_subject, other.conditions)]
        kept = self.without(*replaced)
        return other.but(words=(*kept.words, *other.words), bounds=(*kept.bounds, *other.bounds))


def either(conditions: Sequence[Words]) -> Words:
    """Return a condition that holds when any of these does."""
    return conditions[0].model_copy(
        update={
            "text": " / ".join(dict.fromkeys(it.text for it in conditions)),
            "phrases": tuple(dict.fromkeys(phrase for it in conditions for phrase in it.phrases)),
            "cells": tuple(dict.fromkeys(cell for it in conditions for cell in it.cells)),
            "leads": all(it.leads for it in conditions),
        }
    )


def _subject(condition: Words | Bound) -> object:
    return (
        condition.field if isinstance(condition, Bound) else (condition.slot or condition.is_topic, condition.negated)
    )
