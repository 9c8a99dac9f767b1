"""Records, with everything that the store finds them by."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from itertools import chain, filterfalse

from tertulia.content import keys
from tertulia.content.merging import subjects_of
from tertulia.content.passages import cut
from tertulia.content.reading import Document, Table
from tertulia.core.records import Column, Part, Passage, Record, Value
from tertulia.core.search import LEVEL, PRICE
from tertulia.spanish.negation import denied_words
from tertulia.spanish.words import STOP_WORDS, WORD, compounds, stem, word_key
from tertulia.store.rows import Entry, PassageEntry, Word, Zone

_EMBEDDED_CHARACTERS = 700
_MOST_COUNTED = 1_000_000
"""Words that are enough to tell how a site usually writes each. Counting on would take a tenth of a large sync."""
_BETWEEN_CELLS = " _ "
"""Keeps a phrase from running from one cell into the next."""


class _Stems(dict[str, str]):
    """The stem of each word as written, or nothing for a stop word."""

    def __missing__(self, written: str) -> str:
        word = word_key(written)
        found = self[written] = stem(word) if word and word not in STOP_WORDS else ""
        return found


class DocumentEntries:
    """Makes the entries of documents, and gathers their vocabulary."""

    def __init__(self) -> None:
        self._written: Counter[str] = Counter()
        self._counted = 0
        self._stems, self._compound_stems = _Stems(), _Stems()

    def entry(self, document: Document) -> Entry:
        record = document.record
        passages = cut(document.blocks)
        headings = list(dict.fromkeys(block.text for block in document.blocks if block.kind == "heading"))
        zones: dict[Zone, list[str]] = {"title": [record.title], "label": record.tags, "text": [record.summary]}
        record_keys = {zone: _keys_of(texts) for zone, texts in zones.items()}
        cells = [("tags", tag) for tag in record.tags]
        cells += [("author", it) for name in keys.authors_of(record) for it in (name, *name.split())]
        record_keys["cell"] = " ".join(keys.cell_key(*cell) for cell in cells)
        pages = [record.url, *(record.place.get(name) for name in ("permalink", "slug", "route", "filename"))]
        return Entry(
            record,
            record_keys,
            _common_facets(record),
            [self._overview(record, headings), *(self._passage(record, passage) for passage in passages)],
            [keys.title_name(record.title), *(keys.page_name(page) for page in pages if page)],
        )

    def words(self) -> list[Word]:
        """Return each word once, written as it most often is, and in lower case if it ever is."""
        found: dict[str, Word] = {}
        for written in sorted(self._stems, key=self._written.__getitem__, reverse=True):
            word = word_key(written)
            is_better = word not in found or (written.islower() and not found[word].written.islower())
            if word.isalpha() and word not in STOP_WORDS and is_better:
                found[word] = Word(word, stem(word), keys.sound_key(word), written)
        return list(found.values())

    def _overview(self, record: Record, headings: list[str]) -> PassageEntry:
        """The passage that stands for the whole document. Only its summary can be quoted."""
        parts = (Part("paragraph", 0, len(record.summary)),) if record.summary else ()
        context = ". ".join([record.title, *record.tags])
        embedded = ". ".join(filter(None, [record.title, record.summary, *record.tags, *headings]))
        return self._indexed(Passage(record.summary, parts), context, embedded, is_overview=True)

    def _passage(self, record: Record, passage: Passage) -> PassageEntry:
        context = ". ".join([record.title, *passage.headings])
        prose = " ".join(passage.text[part.start : part.end] for part in passage.parts if part.kind != "code")
        return self._indexed(passage, context, f"{context}. {prose}", is_overview=False)

    def _indexed(self, passage: Passage, context: str, embedded: str, is_overview: bool) -> PassageEntry:
        embedded = embedded[:_EMBEDDED_CHARACTERS]
        digest = hashlib.blake2b(embedded.encode(), digest_size=16).digest()
        return PassageEntry(passage, self._learn(context), self._learn(passage.text), embedded, digest, is_overview)

    def _learn(self, text: str) -> str:
        """Add a text's words to the vocabulary, and return what `stems` would, several times faster."""
        found = WORD.findall(text)
        if self._counted < _MOST_COUNTED:
            self._counted += len(found)
            self._written.update(found)
        joined = compounds(" ".join(filterfalse(str.isalpha, text.split())))
        keyed = chain(map(self._stems.__getitem__, found), map(self._compound_stems.__getitem__, joined))
        return " ".join(filter(None, keyed))


class TableEntries:
    """Makes the entries of one table, and gathers its vocabulary, from public cells alone."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._facets = keys.number_facets(table.collection)
        self._public = [column for column in table.collection.columns if not column.private]
        self._subjects = subjects_of(table.collection.parts)
        self._counts: dict[str, Counter[str]] = {name: Counter() for name in ("lead", "title", "label", "anywhere")}

    def __iter__(self) -> Iterator[Entry]:
        return map(self._entry, self._table.records)

    def words(self) -> Iterator[Word]:
        """Yield the vocabulary, once the entries have been made."""
        lead, title, label, anywhere = self._counts.values()
        for key, total in anywhere.items():
            if key != "_":
                yield Word(key, stem(key), keys.sound_key(key), key, lead[key], title[key], label[key], total)

    def _entry(self, record: Record) -> Entry:
        texts: dict[Zone, list[str]] = {"title": [record.title], "label": [], "text": []}
        if record.context:
            texts["title" if record.group else "label"].append(record.context)
        if subject := self._subjects.get(record.table):
            texts["label"].append(subject)
        cells, facets = [], _common_facets(record)
        for column in self._public:
            if (value := record.fields.get(column.name)) is None:
                continue
            if column.meaning in ("category", "tags", "flag"):
                names = (column.name, record.headers[column.name]) if column.name in record.headers else (column.name,)
                cells += [keys.cell_key(name, cell) for name in names for cell in keys.cell_values(value)]
            if column.name in self._facets and isinstance(value, int | float):
                facets[self._facets[column.name]] = float(value)
            elif (zone := _zone(column)) and value != record.title:
                texts[zone] += _texts(value)
        if record.context and self._table.collection.preset == "archive":
            cells += [keys.cell_key(LEVEL, key) for key in keys.text_keys(record.context)]
        if record.price and len(self._table.collection.currencies) > 1:
            cells.append(keys.cell_key(PRICE, record.price.currency or ""))
        found = {zone: _keys_of(zone_texts) for zone, zone_texts in texts.items()}
        found["lead"] = next(iter(keys.text_keys(record.title)), "")
        self._count(found)
        found["cell"] = " ".join(cells)
        if denied := denied_words(" ; ".join(texts["title"] + texts["text"])):
            found["text"] += _BETWEEN_CELLS + " ".join(map(keys.denial_key, sorted(denied)))
        found["private"] = _keys_of([text for value in record.private.values() for text in _texts(value)])
        if ("_" in found["title"] or "_" in found["label"].replace(_BETWEEN_CELLS, "")) and (
            size := keys.size_of(record)
        ):
            facets["size"] = size
            facets |= {keys.UNIT_PRICE_FACET: record.price.amount / size} if record.price else {}
        return Entry(record, found, facets, names=record.former_ids)

    def _count(self, found: dict[Zone, str]) -> None:
        zones: dict[str, set[str]] = {zone: set(text.split()) for zone, text in found.items()}
        zones["anywhere"] = zones["title"] | zones["label"] | zones["text"]
        for name, counts in self._counts.items():
            counts.update(zones[name])


def _zone(column: Column) -> Zone | None:
    zones: dict[str, Zone] = {"title": "label", "category": "label", "tags": "label", "id": "label", "text": "text"}
    return zones.get(column.meaning)


def _texts(value: Value) -> list[str]:
    return [str(item) for item in value] if isinstance(value, list) else [str(value)]


def _keys_of(texts: list[str]) -> str:
    return _BETWEEN_CELLS.join(" ".join(keys.text_keys(text)) for text in texts)


def _common_facets(record: Record) -> dict[str, float]:
    facets: dict[str, float] = {
        "availability": keys.AVAILABILITY[record.availability],
        "title_length": record.title.count(" "),
    }
    if record.price:
        facets["price"] = float(record.price.amount)
    if record.period:
        facets["first_day"], facets["last_day"] = map(keys.day_number, record.period)
    return facets
