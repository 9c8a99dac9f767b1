"""What the engine has decided to say, before it is worded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from tertulia.core.records import Collection, Column, Passage, Record, Value
from tertulia.core.search import Search
from tertulia.spanish.sentences import Span


@dataclass(frozen=True, slots=True)
class Remark:
    """Something said with no source: a greeting, a refusal, a question. `key` names its wording."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)
    """Text, figures, money, records or anything else that `answer.reports` can write."""


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A stretch of a passage, which may run over list items or code. `score` is from 0.5 to 1."""

    record: Record
    passage: Passage
    span: Span
    score: float
    answer: Span | None = None
    """The words within it that answer, which a cut must keep."""
    is_pinpointed: bool = False
    """Whether those words are sure enough to be highlighted."""

    @property
    def text(self) -> str:
        return self.passage.text[self.span[0] : self.span[1]]


@dataclass(frozen=True, slots=True)
class Quotation:
    """One or two excerpts that answer a question."""

    excerpts: list[Excerpt]
    terms: list[tuple[frozenset[str], float]] = field(default_factory=list)
    """The stems and weight of each word of the question, which say what to keep of an excerpt that must be cut."""
    stance: Literal["sure", "doubtful", "differing"] = "sure"
    """`differing` when the excerpts come from documents that answer differently."""
    dated: bool = False
    """Whether the date of the source matters to the answer."""


@dataclass(frozen=True, slots=True)
class Posts:
    """Documents about a topic, each with the words that show it."""

    excerpts: list[Excerpt]
    topic: str
    is_titled: bool = False
    """Whether the first has the topic in its title."""
    only_mentioned: bool = False
    for_want_of_an_answer: bool = False
    likeliest: Excerpt | None = None
    """The words of the first document that may answer, though they more likely do not."""


@dataclass(frozen=True, slots=True)
class Shown:
    """A record, with the words of it that matched or that were asked for."""

    record: Record
    excerpt: Excerpt | None = None
    is_repeat: bool = False


@dataclass(frozen=True, slots=True)
class Listing:
    """A page of a search's results, and its true total."""

    collection: Collection
    search: Search
    records: list[Shown]
    total: int
    kind: Literal["list", "more", "count", "first", "variants"] = "list"
    """`first` is the one record that leads an order, and `variants` are those of the only product found."""
    asked: list[str] = field(default_factory=list)
    undated: int = 0
    has_more: bool = False
    marks: bool = False
    """Whether to mark each record as new or repeated, which means nothing in a first search."""
    notes: list[Remark] = field(default_factory=list)
    preface: Remark | None = None
    """What must be said first: that the match is only near, or that these are suggestions."""


@dataclass(frozen=True, slots=True)
class Facts:
    """What some records hold in the fields that were asked for. With none asked, their main ones."""

    collection: Collection
    records: list[Shown]
    asked: list[str] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    as_table: bool = False


@dataclass(frozen=True, slots=True)
class NoMatch:
    """A search that found nothing, and the wider one that would."""

    collection: Collection
    search: Search
    missing: list[str] = field(default_factory=list)
    wider: Search | None = None
    wider_total: int = 0
    notes: list[Remark] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Tally:
    """The values that a column takes among a search's results, each with its count."""

    collection: Collection
    search: Search
    column: Column
    counts: dict[str, int]
    is_complete: bool
    listing: Listing | None = None


@dataclass(frozen=True, slots=True)
class Basis:
    """What a computed figure rests on. It is cited as a `computed` source, with `figures` as its fields."""

    title: str | Remark
    search: Search | None = None
    figures: Mapping[str, Value] = field(default_factory=dict)
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Statement:
    """A sentence and its sources. Text is shown as it is, never as Markdown."""

    says: str | Remark
    sources: Sequence[Record | Excerpt | Basis] = ()
    bullet: bool = False
    apart: bool = False
    """Whether it opens a paragraph."""


@dataclass(frozen=True, slots=True)
class Report:
    statements: list[Statement]


@dataclass(frozen=True, slots=True)
class Several:
    """An answer, and what is added after it: a seller's words, or the answer to a second request."""

    first: "Evidence"
    addition: "Evidence"


@dataclass(frozen=True, slots=True)
class Conditions:
    """A search, as a value of a remark: after a noun or, if `bare`, by itself."""

    search: Search
    collection: Collection
    bare: bool = False


@dataclass(frozen=True, slots=True)
class Card:
    """A record's name and main fields, as a value of a remark."""

    record: Record
    collection: Collection


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    text: Remark | None = None
    """Words to put at its end, as a message that is ready to send."""


Evidence: TypeAlias = Remark | Quotation | Posts | Listing | Facts | NoMatch | Tally | Report | Several
