"""Take out of a file's documents what visitors must not read: a table's private columns, or the whole of a note."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from tertulia.content.documents.blocks import are_names, ends_sentence, row_block
from tertulia.content.documents.publication import say_held
from tertulia.content.private_notes import is_a_post, why_private, why_secret
from tertulia.content.reading import Block, Document, Notice, Origin, Reading
from tertulia.content.tables.privacy.columns import UNEXPLAINED
from tertulia.content.tables.privacy.embedded import held_back
from tertulia.core.records import Record
from tertulia.core.settings import FILE_NAME, TableSettings
from tertulia.spanish.folding import fold

_BY_HEADER = "its header says"
"""Of a single value, only its name can tell."""
_held_back = lru_cache(maxsize=8)(held_back)
_FEWEST_PARAGRAPHS = 2
_POSTS = ("wordpress", "rss", "atom")
"""The formats that say themselves what is on the web already."""


def withhold(reading: Reading, origin: Origin, settings: Mapping[str, TableSettings]) -> Reading:
    """Return `reading` without them, and with a notice for each that says how to release it."""
    columns = _Columns(settings.get(origin.name, TableSettings()), is_published=reading.format in _POSTS)
    for document in reading.documents:
        is_to_be_read = is_a_post(document, origin.in_site) or _is_prose(document.blocks)
        document.blocks = list(columns.public_blocks(document.blocks, is_to_be_read))
    if columns.has_tables or origin.name in settings:
        reading.set_aside[origin.name] = "it is a document"
    for name, reason in columns.held.items():
        setting = f'"{name}" = {{private = false}} under [tables."{origin.name}".columns]'
        way_out = f"To show it, write {setting} in {FILE_NAME}."
        reading.notices.append(Notice("warning", f'Column "{name}" of a table in it is private: {reason}. {way_out}'))
    if origin.is_released or reading.format in _POSTS:
        return reading
    for document in reading.documents:
        if document.letterhead and _is_private_letterhead(tuple(document.letterhead), origin.in_site):
            document.letterhead = []
    if cause := next(filter(None, (why_private(it, origin.name, origin.in_site) for it in reading.documents)), None):
        reading.documents = []
        reading.notices = [Notice("warning", say_held(origin.name, cause))]
    return reading


def _is_prose(blocks: list[Block]) -> bool:
    """Whether it has sentences around its tables, as a page of terms does and a bare price list does not."""
    return sum(not block.cells and ends_sentence(block.text) for block in blocks) >= _FEWEST_PARAGRAPHS


@lru_cache(maxsize=8)
def _is_private_letterhead(blocks: tuple[Block, ...], in_site: bool) -> bool:
    """Every page of a site asks about the same one."""
    return why_secret(Document(Record("", ""), list(blocks)), "letterhead", in_site) is not None


class _Columns:
    """Applies the rules of a CSV's columns, and the owner's settings for them, to the tables of one file."""

    def __init__(self, settings: TableSettings, is_published: bool) -> None:
        self._is_published = is_published
        self._chosen = {fold(name): it.private for name, it in settings.columns.items() if it.private is not None}
        self._is_catalogue = settings.holds == "catalogue"
        self.held: dict[str, str] = {}
        self.has_tables = self._is_to_be_read = False
        self._rows: dict[tuple[str, ...], list[tuple[str, ...]]] = {}

    def public_blocks(self, blocks: list[Block], is_to_be_read: bool) -> Iterator[Block]:
        self._is_to_be_read = is_to_be_read
        # The parts of a table that has headings between them are judged as one.
        self._rows = defaultdict(list)
        for block in blocks:
            self._rows[block.headers].append(block.cells)
        for (is_table, headers), group in groupby(blocks, key=lambda it: (bool(it.cells), it.headers)):
            rows = list(group)
            self.has_tables |= is_table
            if not is_table:
                yield from rows
            elif not any(headers) and all(len(row.cells) == 2 for row in rows) and not self._names_secret(rows):
                yield from self._public_pairs(rows)
            else:
                yield from self._public_rows(rows, headers)

    def _public_rows(self, rows: list[Block], headers: tuple[str, ...]) -> Iterator[Block]:
        """A first row of names that is not marked as a header still says what the columns are."""
        is_implied = not any(headers) and len(rows) > 1 and are_names(rows[0].cells)
        names, body = (rows[0].cells, rows[1:]) if is_implied else (headers, rows)
        private = self._private(names, self._rows[headers] if any(headers) else [row.cells for row in body])
        for row in body if private else rows:
            cells = ["" if at in private else cell for at, cell in enumerate(row.cells)]
            if not private:
                yield row
            elif any(cells):
                yield replace(row_block(names, cells, row.page), labels=row.labels)

    def _public_pairs(self, rows: list[Block]) -> Iterator[Block]:
        """With the names down the side, a table is one record, and each row a column of it."""
        labels, values = zip(*(row.cells for row in rows), strict=True)
        doubts = {at: it for at, it in held_back(labels, [values]).items() if it.startswith(_BY_HEADER)}
        private = self._decided(labels, doubts) if are_names(labels) else set()
        return (row for at, row in enumerate(rows) if at not in private)

    def _names_secret(self, rows: list[Block]) -> bool:
        first, *rest = (row.cells for row in rows)
        return are_names(first) and any(reason != UNEXPLAINED for reason in held_back(first, rest).values())

    def _private(self, names: tuple[str, ...], rows: list[tuple[str, ...]]) -> set[int]:
        """That a table is in a post or amid prose is sign enough, where nothing speaks against it."""
        doubts = _held_back(names, tuple(rows))
        return self._decided(
            names, {at: it for at, it in doubts.items() if it != UNEXPLAINED or not self._is_to_be_read}
        )

    def _decided(self, names: tuple[str, ...], doubts: dict[int, str]) -> set[int]:
        names = tuple(name or f"Column {at + 1}" for at, name in enumerate(names))
        if self._is_published or (self._is_catalogue and len(doubts) == len(names)):
            doubts = {}
        chosen = {at: self._chosen[fold(name)] for at, name in enumerate(names) if fold(name) in self._chosen}
        self.held |= {names[at]: reason for at, reason in doubts.items() if at not in chosen}
        return {at for at in range(len(names)) if chosen.get(at, at in doubts)}
