"""Documents, with everything that the store finds them by."""

import hashlib
from collections import Counter
from itertools import chain, filterfalse

from tertulia.content import keys
from tertulia.content.passages import cut
from tertulia.content.reading import Document
from tertulia.core.records import Part, Passage, Record
from tertulia.spanish.words import STOP_WORDS, WORD, compounds, stem, word_key
from tertulia.store.rows import Entry, PassageEntry, Word, Zone

_EMBEDDED_CHARACTERS = 700
_MOST_COUNTED = 1_000_000
"""Words that are enough to tell how a site usually writes each. Counting on would take a tenth of a large sync."""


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
        record_keys = {zone: keys.keys_of(texts) for zone, texts in zones.items()}
        cells = [("tags", tag) for tag in record.tags]
        cells += [("author", it) for name in keys.authors_of(record) for it in (name, *name.split())]
        record_keys["cell"] = " ".join(keys.cell_key(*cell) for cell in cells)
        pages = [record.url, *(record.place.get(name) for name in ("permalink", "slug", "route", "filename"))]
        return Entry(
            record,
            record_keys,
            keys.common_facets(record),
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
