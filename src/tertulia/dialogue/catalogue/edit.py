"""What a message asks of a search. It is plain data, so a failing story can print it."""

from dataclasses import dataclass, field

from tertulia.core.search import Bound, Order, Words


@dataclass(slots=True)
class Edit:
    acts: set[str] = field(default_factory=set)
    """Such as `count`, `more`, `undo` or `complaint`, by their names in `data/edits.yaml`."""
    cues: set[str] = field(default_factory=set)
    """Hints at whether it starts a search or goes on with one."""
    words: list[Words] = field(default_factory=list)
    incidental: list[Words] = field(default_factory=list)
    """Those of `words` that may be only talk, and are given up if nothing has them: "la botella", "mi casa"."""
    bounds: list[Bound] = field(default_factory=list)
    currency: str | None = None
    """The ISO code of the currency that a price was given in, if one was named."""
    order: Order | None = None
    picks_one: bool = False
    """Whether it asks for the first by that order alone: "el más barato"."""
    place: int = 1
    """Which by that order: 2 for "el segundo más barato"."""
    limit: int | None = None
    """How many to show: 3 for "los 3 más baratos"."""
    beyond: Order | None = None
    """A direction in which to go past what was shown: "algo más barato"."""
    dropped: list[str | Words] = field(default_factory=list)
    """Fields and words that no longer matter."""
    others: list[str] = field(default_factory=list)
    """Fields whose value must differ from what was shown: "de otra marca"."""
    sames: list[str] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    """Places in the last list, from 1, or from -1 for the last."""
    asked: list[str] = field(default_factory=list)
    """Fields whose value is asked for."""
    lacking: list[str] = field(default_factory=list)
    """What is asked for and has no column, as a reply would name it."""
    missing: list[str] = field(default_factory=list)
    """Things sought that the collection does not have, so that nothing can match."""
    unapplied: list[str] = field(default_factory=list)
    """Other words that the collection does not know."""
    ignored: list[str] = field(default_factory=list)
    """Everyday words that the collection does not know, which are taken for talk."""
    mended: dict[str, str] = field(default_factory=dict)
    """Words taken for a slip, and what they were taken for."""
    names_records: bool = False
    """Whether it has a word for any record at all, such as "carro"."""

    @property
    def narrows(self) -> bool:
        """Whether it changes which records match."""
        return bool(self.words or self.bounds or self.dropped or self.others or self.sames or self.beyond)

    @property
    def searches(self) -> bool:
        return self.narrows or self.order is not None

    @property
    def strange(self) -> list[str]:
        """The words that the collection did not know as they were typed."""
        return [*self.missing, *self.unapplied, *self.mended, *self.ignored]

    @property
    def asks(self) -> bool:
        return bool(self.asked or self.lacking)
