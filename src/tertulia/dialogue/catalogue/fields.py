"""Which field of a collection a visitor's word names."""

from collections.abc import Iterator

from tertulia.datafiles import load_data
from tertulia.query import DATE, DESCRIPTION, PRICE, SIZE, STOCK
from tertulia.records import Column
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.inflection import singular
from tertulia.spanish.words import STOP_WORDS, stem, words

CONCEPTS: dict[str, dict[str, str]] = load_data("dialogue", "fields")
NUMERIC = ("money", "quantity", "year")


def _key(word: str) -> str:
    return singular(word).removesuffix("e")


_CONCEPT_OF = {_key(word): name for name, concept in CONCEPTS.items() for word in concept["words"].split()}


class Fields:
    """A field is a column's name, or one that every record may have, such as `PRICE`."""

    def __init__(self, vocabulary: Vocabulary, staff: bool) -> None:
        self._vocabulary = vocabulary
        self._columns = vocabulary.collection.columns if staff else vocabulary.columns
        self._by_header: dict[str, Column] = {}
        for column in sorted(self._columns, key=lambda column: len(column.label.split())):
            if column.meaning not in ("title", "image") and column.concept != "coordinate":
                for word in self._header_words(column):
                    self._by_header.setdefault(word, column)

    @staticmethod
    def _header_words(column: Column) -> list[str]:
        """A long label is named by its first word. A yes/no column is named by any: "memoria", "gluten"."""
        label = [word for word in words(column.label) if word not in STOP_WORDS and len(word) > 2]
        return [stem(word) for word in (label if column.meaning == "flag" or column.concept is None else label[:1])]

    def column(self, field: str | None) -> Column | None:
        return next((column for column in self._columns if column.name == field), None)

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
            yield field
            return
        for group in ([concept, *entry.get("with", "").split()], *([other] for other in entry.get("or", "").split())):
            if found := [column.name for name in group for column in self._columns if column.concept == name]:
                yield from found
                return

    def concept_named(self, word: str) -> str | None:
        return _CONCEPT_OF.get(_key(word))

    def named(self, word: str) -> str | None:
        """Return the field that a folded word names."""
        concept = self.concept_named(word)
        own = concept and next((it.name for it in self._columns if it.concept == concept), None)
        by_header = self._by_header.get(stem(word))
        if concept in ("price", "date") or own or not by_header:
            return self.of_concept(concept) if concept else None
        return by_header.name

    def measured(self, concept: str) -> str | None:
        """Return the numeric field by which records have more or less of a concept."""
        for name in (concept, *CONCEPTS[concept].get("or", "").split()):
            if self.is_numeric(field := self.of_concept(name)):
                return field
        has_sizes = any(self._vocabulary.sizes(base) for base in ("g", "ml", "mm"))
        return SIZE if concept in ("size", "weight", "volume") and has_sizes else None

    def is_numeric(self, field: str | None) -> bool:
        column = self.column(field)
        return field in (PRICE, DATE) or (column is not None and column.meaning in NUMERIC and not column.private)
