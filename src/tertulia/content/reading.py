"""What a reader makes of a file."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from tertulia.content.record_columns import RecordColumns
from tertulia.core.records import Collection, PartKind, Record


@dataclass(frozen=True, slots=True)
class Origin:
    """Which file is read, when, and on what terms."""

    name: str
    """Its POSIX path from the content's root."""
    now: datetime
    """Timezone-aware. It lends its zone to dates that state none."""
    path: Path | None = None
    """Where it is on disk, for the files that it links to."""
    is_released: bool = False
    """Whether the owner has named it as public, so that nothing in it is held back for being in doubt."""
    in_site: bool = False
    """Whether a site generator publishes it."""
    shows_future: bool = False
    """Whether its site publishes pages before their date."""


@dataclass(frozen=True, slots=True)
class Block:
    """A heading, paragraph, list item, table row or code block.

    `text` is what a person sees on the published page, with no markup and with white space collapsed.
    Code keeps its lines and indentation exactly.
    """

    kind: PartKind | Literal["heading"]
    text: str
    level: int = 0
    """A heading's level, from 1."""
    page: int | None = None
    language: str = ""
    is_link: bool = False
    """Whether it is little more than the text of links."""
    cells: tuple[str, ...] = ()
    """A row's text, by column."""
    headers: tuple[str, ...] = ()
    """The names of a row's columns, if its table gives any."""
    labels: tuple[str, ...] = ()
    """Those of the tabs or call-outs that hold it, from the outermost."""


@dataclass(slots=True)
class Document:
    """A piece of prose. Its record's `id` tells it from others in the same file, and is empty when there are none."""

    record: Record
    blocks: list[Block]
    links: list[str] = field(default_factory=list)
    """The addresses it links to, as written: clues to where the site is published."""
    stated_date: str = ""
    """The `date` of its front matter as written, with its time and zone."""
    letterhead: list[Block] = field(default_factory=list)
    """The hours, address and contacts in its header or footer, which other documents are likely to repeat."""


@dataclass(slots=True)
class Table:
    """A catalogue, with its columns understood and its rows made records."""

    collection: Collection
    records: RecordColumns
    counts_stock: bool = False
    """Whether any row has stock."""
    uncounted: list[int] = field(default_factory=list)
    """The places of the records with no stock, where it holds only zeros and nothing shows that anyone counts."""
    issued: str | None = None
    """The day from which the lines around it say that it holds."""


@dataclass(frozen=True, slots=True)
class Notice:
    """Something the owner may want to know about a file. The message does not repeat the file's name."""

    level: Literal["info", "warning"]
    """`info` for what is left out on purpose, such as a draft; `warning` for what the owner should mend."""
    message: str
    hidden_rows: int = 0
    """How many of a table's rows it says were left out for being hidden or drafts."""


@dataclass(slots=True)
class Reading:
    """Everything public that one file holds."""

    format: str
    documents: list[Document] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    read_again_at: datetime | None = None
    """When the first of the scheduled documents that were left out is due."""
    set_aside: dict[str, str] = field(default_factory=dict)
    """The tables that were left out or read as documents, by the name that settings give them, and why."""
    withheld: dict[str, str] = field(default_factory=dict)
    """Those of them that were left out for being private."""
    open_cell: str | None = None
    """The last cell of delimited text that has no final line break, and so may have been cut there."""
    is_cut: bool = False
    """Whether it plainly ends in the middle of a row."""
