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
    "remark", "tracking", "link", "unexplained", "unnamed", "hidden", "guarded", "new",
]  # fmt: skip
Preset: TypeAlias = Literal["blog", "archive", "shop", "cars"]

DOCUMENTS = "documents"
"""The name of the collection that holds all prose. A table is one too, or a part of one."""
NO_KNOWN_VALUE = "it has no known value"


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
    undiscounted: int | float | None = None
    """The amount that the file gives, where `price` was worked out from it and a discount."""
    is_before_tax: bool = False
    availability: Availability = "unknown"
    is_on_order: bool = False
    """Whether it can be bought though there is none in stock."""
    context: str | None = None
    """What tells it from its namesakes: its place in a hierarchy, or its variant."""
    group: str | None = None
    """Shared by the variants of one product, each of which is a record."""
    fields: dict[str, Value] = field(default_factory=dict)
    """What anyone may see, under the names of its collection's columns."""
    private: dict[str, Value] = field(default_factory=dict)
    """What only staff may see."""
    place: dict[str, str] = field(default_factory=dict)
    """For a record with no `url`, the values from which the site makes its address."""
    table: str = ""
    """In a merged collection, the table that it comes from."""
    headers: dict[str, str] = field(default_factory=dict)
    """In a merged collection, what its own table calls the columns that go by another name there."""
    former_ids: list[str] = field(default_factory=list)
    """The ids of the same product in other tables, which lead to this record."""

    @property
    def own_fields(self) -> dict[str, Value]:
        """Its public values, under its own file's names."""
        return {self.headers.get(name, name): value for name, value in self.fields.items()}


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

    @property
    def is_empty(self) -> bool:
        return self.reason == NO_KNOWN_VALUE


@dataclass(slots=True)
class Conflict:
    """The products to which two tables give different prices."""

    table: str
    other: str
    is_settled: bool
    """Whether `table` is clearly the newer, so that its prices are used. If not, both are shown."""
    count: int = 0
    examples: list[str] = field(default_factory=list)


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
    parts: list["Collection"] = field(default_factory=list)
    """The tables that were merged into it, each as its own file has it."""
    conflicts: list[Conflict] = field(default_factory=list)


def fullest_first(columns: Iterable[Column]) -> list[Column]:
    """Order columns so that, of two for one concept, the one that more records have comes first."""
    return sorted(columns, key=lambda column: -sum(column.values.values()))
