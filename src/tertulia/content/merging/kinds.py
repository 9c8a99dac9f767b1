"""Which tables list the same kind of thing."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from tertulia.content.tables.columns.header_words import numberless
from tertulia.content.tables.columns.headers import EXACT, read_header
from tertulia.content.tables.columns.vocabulary import WORDS
from tertulia.content.tables.privacy.signs import subject
from tertulia.core.records import Collection
from tertulia.spanish.folding import fold

_OF_HOMES = {"bedrooms", "bathrooms", "rooms", "operation"}
_OF_TERMS = ("shipping", "financing", "warranty", "fee")
_LARGEST_MOTORBIKE_CC = 600
"""Of the smallest engine in a list of motorbikes."""
_SHARED_COLUMNS = 0.6


def kind_of(table: Collection) -> str | None:
    """Return what a table lists, or None if it is never merged with another."""
    public = [column for column in table.columns if not column.private]
    if table.holds or not table.size:
        return None
    if table.preset == "cars":
        engines = [it.low for it in public if it.concept == "engine" and it.low and it.low > 40]
        has_motorbikes = "moto" in map(numberless, subject(own_name(table.name)).split())
        return "motorbikes" if has_motorbikes or min(engines, default=1000) < _LARGEST_MOTORBIKE_CC else "cars"
    if table.preset != "shop":
        return table.preset
    if any(column.concept in _OF_HOMES for column in public):
        return "property"
    # Delivery zones have prices too, and the cheapest of them is not the cheapest product.
    named = read_header(subject(own_name(table.name)))
    is_of_terms = named.rank <= EXACT and named.concept in _OF_TERMS
    names_goods = all(column.concept in ("title", "species") for column in public if column.meaning == "title")
    return "shop" if table.currencies and names_goods and not is_of_terms else None


def group_by_kind(tables: Iterable[Collection]) -> dict[str, list[str]]:
    """Return the names of the tables to merge, largest first, by the name of the collection that they make."""
    groups: dict[str, list[Collection]] = {}
    for table in sorted(tables, key=lambda table: (-table.size, table.name)):
        if kind := kind_of(table):
            name, number = kind, 1
            while name in groups and not _is_alike(table, groups[name][0]):
                number += 1
                name = f"{kind} {number}"
            groups.setdefault(name, []).append(table)
    return {name: [table.name for table in group] for name, group in groups.items() if len(group) > 1}


def _is_alike(table: Collection, other: Collection) -> bool:
    """Any table with no prices is an archive, so two of those must also share most of their columns."""
    if table.preset in ("shop", "cars"):
        return True
    own, others = (
        {column.concept or fold(column.name) for column in it.columns if not column.private and not column.is_empty}
        for it in (table, other)
    )
    shared = len(own & others)
    return shared > 1 and shared >= _SHARED_COLUMNS * min(len(own), len(others))


def own_name(table: str) -> str:
    """Return what its owner calls a table: its sheet's name, or else its file's."""
    file, _, sheet = table.partition("#")
    return " ".join((sheet or PurePosixPath(file).stem).replace("_", " ").split())


def subjects_of(parts: Sequence[Collection]) -> dict[str, str]:
    """Return, by table, the words of its name that tell its goods from the others': `jardin` for `jardin 2026.csv`."""
    words = {part.name: subject(own_name(part.name)).split() for part in parts}
    return {
        name: " ".join(
            word
            for word in own
            if word not in WORDS["list_names"] and not all(word in others for others in words.values())
        )
        for name, own in words.items()
    }
