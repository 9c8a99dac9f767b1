"""What is stored: records, their passages, and the collections they belong to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Value: TypeAlias = str | int | float | bool | list["Value"] | dict[str, "Value"]
Availability: TypeAlias = Literal["in", "low", "out", "unknown"]
PartKind: TypeAlias = Literal["paragraph", "item", "row", "code"]
Meaning: TypeAlias = Literal[
    "title", "text", "id", "url", "image", "money", "quantity", "year", "date", "category", "tags", "flag", "stock"
]
Holding: TypeAlias = Literal["dealerships", "reviews", "promotions", "orders"]
Doubt: TypeAlias = Literal[
    "notes", "donor", "amounts", "trade_prices", "net_price", "contacts", "dealings", "number", "percentage", "name",
    "remark", "unnamed", "hidden", "guarded", "new",
]  # fmt: skip
Preset: TypeAlias = Literal["blog", "archive", "shop", "cars"]

DOCUMENTS = "documents"
"""The name of the collection that holds all prose. Each table is a collection of its own."""


@dataclass(frozen=True, slots=True)
class Part:
    """A paragraph, list item, table row or code block, as offsets into its passage (`end` is exclusive)."""

    kind: PartKind
    start: int
    end: int
    language: str = ""
    is_link: bool = False
    """Whether it is little more than the text of links, which names a subject without saying anything of it."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of one section and one page: what is searched, and what quotes point into."""

    text: str
    parts: tuple[Part, ...]
    headings: tuple[str, ...] = ()
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Money:
    amount: int | float
    currency: str | None
    """An ISO 4217 code, or None when the file does not say (a bare `$` does not)."""


@dataclass(slots=True)
class Record:
    """A post, an archive entry, a product or a car. A value that is not known is absent, never zero."""

    id: str
    """Readers put the natural key here (id column, URL or path); the sync replaces it with a keyed hash."""
    title: str
    collection: str = DOCUMENTS
    url: str | None = None
    date: str | None = None
    """ISO, as precise as the source: `1975`, `1975-03` or `1975-03-02`."""
    period: tuple[str, str] | None = None
    """The first and last day that the record covers, as full ISO dates."""
    summary: str = ""
    tags: list[str] = field(default_factory=list)
    image: str | None = None
    price: Money | None = None
    """What a buyer pays today: the sale price where there is one."""
    availability: Availability = "unknown"
    context: str | None = None
    """What tells it from its namesakes: its place in a hierarchy, or its variant."""
    group: str | None = None
    """Shared by the variants of one product, each of which is a record."""
    fields: dict[str, Value] = field(default_factory=dict)
    """What anyone may see, under the file's own names."""
    private: dict[str, Value] = field(default_factory=dict)
    """What only staff may see."""
    place: dict[str, str] = field(default_factory=dict)
    """For a document with no `url`, the values that fill the site's address pattern."""


@dataclass(slots=True)
class Column:
    """How one column of a table was understood."""

    name: str
    """The file's own header."""
    meaning: Meaning
    label: str
    """What a visitor would call it, in lower-case Spanish: `kilometraje` for `mileage_km`."""
    concept: str | None = None
    """The entry of the header word list that it matched, such as `price`, `make` or `mileage`."""
    unit: str | None = None
    """A currency code or a unit's symbol."""
    private: bool = False
    reason: str = ""
    """Why, for `tertulia inspect`."""
    values: dict[str, int] = field(default_factory=dict)
    """For a public category or tags column, each value and the number of records that have it."""
    low: float | None = None
    high: float | None = None
    """For a public numeric column, the range of its known values."""
    doubt: Doubt | None = None
    """Why it is held back, if it is private only because nothing shows that it is meant for visitors."""


@dataclass(slots=True)
class Collection:
    """A set of records with the same columns. The language of a search is learnt from it."""

    name: str
    preset: Preset
    columns: list[Column] = field(default_factory=list)
    size: int = 0
    """Its records, counting the variants of a product once."""
    currencies: list[str] = field(default_factory=list)
    """The codes of its prices, the commonest first. An empty one stands for a bare `$`."""
    holds: Holding | None = None
    """What it holds, if it only adds to a catalogue and is not searched as one."""


def fullest_first(columns: Iterable[Column]) -> list[Column]:
    """Order columns so that, of two for one concept, the one that more records have comes first."""
    return sorted(columns, key=lambda column: -sum(column.values.values()))
