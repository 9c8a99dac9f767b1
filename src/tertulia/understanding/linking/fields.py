"""Which field of a collection a visitor's word names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tertulia.core.datafiles import load_data
from tertulia.core.records import Column, fullest_first
from tertulia.core.search import DATE, DESCRIPTION, PRICE, SIZE, STOCK
from tertulia.search import lore
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.inflection import singular
from tertulia.spanish.words import STOP_WORDS, stem, words

CONCEPTS: dict[str, dict[str, str]] = load_data("understanding", "fields")
NUMERIC = ("money", "quantity", "year")
_MOST_GUESTS = 30


def _key(word: str) -> str:
    return singular(word).removesuffix("e")


_CONCEPTS_OF: dict[str, list[str]] = defaultdict(list)
for _name, _concept in CONCEPTS.items():
    for _word in _concept["words"].split():
        _CONCEPTS_OF[_key(_word)].append(_name)


def _first_concept(word: str) -> str | None:
    return next(iter(_CONCEPTS_OF.get(_key(word), [])), None)


def _concept_of_label(column: Column) -> str | None:
    names = _CONCEPTS_OF.get(_key("".join(words(column.label)[:1])), [])
    return next((name for name in names if CONCEPTS[name].get("by_label")), None)


class Fields:
    """A field is a column's name, or one that every record may have, such as `PRICE`."""

    def __init__(self, vocabulary: Vocabulary, staff: bool) -> None:
        self._vocabulary = vocabulary
        self._columns = fullest_first(vocabulary.collection.columns if staff else vocabulary.columns)
        # A column that the reader gave no concept may still have a label that visitors have words for.
        self._columns = [it if it.concept else replace(it, concept=_concept_of_label(it)) for it in self._columns]
        self._by_header: dict[str, Column] = {}
        for column in sorted(self._columns, key=lambda column: len(column.label.split())):
            if column.meaning not in ("title", "image") and column.concept != "coordinate":
                for word in self._header_words(column):
                    self._by_header.setdefault(word, column)

    def _header_words(self, column: Column) -> list[str]:
        """A long label is named by its first word. A yes/no column is named by any: "memoria", "gluten"."""
        label = [word for word in words(column.label) if word not in STOP_WORDS and len(word) > 2]
        others = [it.words for run in (label, label[-1:]) for it in self._vocabulary.library.synonyms.of(run)]
        label += [word for phrase in others for word in phrase] if column.meaning == "flag" else []
        return [
            stem(word)
            for word in (label if column.meaning == "flag" or column.concept in (None, "internal") else label[:1])
        ]

    def column(self, field: str | None) -> Column | None:
        return next((column for column in self._columns if column.name == field), None)

    def labelled(self, names: Sequence[str]) -> Column | None:
        """Return the column whose whole label is one of these names."""
        keys = {lore.name_key(words(name)) for name in names}
        return next(
            (it for it in self._columns if lore.name_key(words(it.label)) in keys and it.meaning != "title"), None
        )

    def of_concept(self, concept: str) -> str | None:
        return next(self.all_of_concept(concept), None)

    def all_of_concept(self, concept: str) -> Iterator[str]:
        """Yield the fields that answer for a concept, the best first."""
        vocabulary, entry = self._vocabulary, CONCEPTS.get(concept, {})
        common = {
            "price": vocabulary.prices and PRICE,
            "date": vocabulary.years and DATE,
            "stock": STOCK,
            "description": DESCRIPTION,
        }
        if field := common.get(concept):
            yield from (it.name for it in self._columns if it.private and it.meaning == concept == "stock")
            yield field
            return
        for wanted in (concept, *entry.get("or", "").split()):
            group = [wanted, *CONCEPTS.get(wanted, {}).get("with", "").split()]
            found = [column.name for name in group for column in self._columns if column.concept == name]
            # A list price marks an offer only beside the price that is really charged.
            if found and not (group == ["list_price"] and not self._own("price")):
                yield from found
                return

    def concept_named(self, word: str) -> str | None:
        """Return the concept that a folded word names in this trade: "caja" is a gearbox only at a dealer's."""
        names = [it for it in _CONCEPTS_OF.get(_key(word), []) if self._is_meant(it, word)]
        return max(names, key=lambda name: (self._is_private(name), self._own(name) is not None), default=None)

    def _is_meant(self, concept: str, word: str) -> bool:
        """Outside its trade, only its plain name means it, and where titles give its unit: "potencia", but not "HP"."""
        entry, preset = CONCEPTS[concept], self._vocabulary.collection.preset
        if self._own(concept) or preset in entry.get("for", preset):
            return True
        return word in words(entry["label"]) and any(map(self._vocabulary.sizes, entry.get("units", "").split()))

    def named(self, word: str) -> str | None:
        """Return the field that a folded word names."""
        concept, by_header = self.concept_named(word), self._by_header.get(stem(word))
        if by_header and (by_header.private or concept not in ("price", "date")):
            is_its_own_word = words(by_header.label) == [word] or (
                by_header.private and not self._is_private(concept or "")
            )
            if is_its_own_word or not (concept and self._own(concept)):
                return by_header.name
        return self.of_concept(concept) if concept else self._flag_also_called(word)

    def _flag_also_called(self, word: str) -> str | None:
        """Return the yes/no column that a word is another name for: "escaneadas" for "Digitalizado"."""
        flags = any(it.meaning == "flag" for it in self._columns)
        concepts = lore.named([re.sub(r"(?<=[ai]d)as?$", "o", word)]) if flags else []
        columns = (self.labelled([*it.written, *it.said]) for it in concepts)
        return next((it.name for it in columns if it and it.meaning == "flag"), None)

    def of_people(self) -> Column | None:
        """Return the column that says how many people a record has room for."""
        counts = (it for it in self._columns if self.is_numeric(it.name))
        of_people = (it for it in counts if _counts_people(it))
        return max(of_people, key=lambda column: column.high or 0, default=None)

    def of_least_age(self) -> Column | None:
        """Return the column that says from what age a record suits."""
        ages = (it for it in self._columns if self.is_numeric(it.name) and "edad" in words(it.name))
        return min(ages, key=lambda column: column.high or 0, default=None)

    def _own(self, concept: str) -> Column | None:
        return next((column for column in self._columns if column.concept == concept), None)

    def _is_private(self, concept: str) -> bool:
        column = self._own(concept)
        return column is not None and column.private

    def measured(self, concept: str) -> str | None:
        """Return the numeric field by which records have more or less of a concept."""
        for name in (concept, *CONCEPTS[concept].get("or", "").split()):
            if self.is_numeric(field := self.of_concept(name)):
                return field
        has_sizes = any(self._vocabulary.sizes(base) for base in ("g", "ml", "mm"))
        return SIZE if concept in ("size", "weight", "volume") and has_sizes else None

    def is_told_in(self, unit: str) -> bool:
        """Whether titles or descriptions give sizes in a base unit."""
        return bool(self._vocabulary.sizes(unit))

    def is_numeric(self, field: str | None) -> bool:
        column = self.column(field)
        return field in (PRICE, DATE) or (column is not None and column.meaning in NUMERIC and not column.private)

    def is_year(self, field: str) -> bool:
        column = self.column(field)
        return field == DATE or (column is not None and column.meaning == "year")

    def has_figures(self, field: str | None) -> bool:
        """Whether figures can bound a field. Sizes such as "42" are a category, and still have an order."""
        column = self.column(field)
        return self.is_numeric(field) or (column is not None and any(map(figure_in, column.values)))


def _counts_people(column: Column) -> bool:
    """A small capacity with no unit is a lodging's or a vehicle's."""
    is_a_bare_capacity = words(column.name) == ["capacidad"] and not column.unit and (column.high or 0) <= _MOST_GUESTS
    return is_a_bare_capacity or "seats" in (column.concept, *map(_first_concept, words(column.name)))


def figure_in(value: str) -> float | None:
    """Return the figure that a category's value is: a size such as "42"."""
    said = words(value)
    figures = [float(it) for it in said if it.replace(".", "", 1).isdecimal()]
    return figures[0] if len(figures) == 1 and len(said) <= 2 else None
