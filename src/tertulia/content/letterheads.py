"""Hours, address and telephone stand on every page of a site. They are indexed once, as a document of their own."""

from collections.abc import Iterable, Iterator
from typing import Any

from tertulia.content.reading import Block, Document, Reading
from tertulia.core.datafiles import load_data
from tertulia.core.records import Record
from tertulia.store.rows import MERGED, FileState

LETTERHEADS = f"{MERGED}#letterheads"
"""The name under which those documents are stored, as if they were a file's."""


def letterhead_of(reading: Reading) -> dict[str, Any]:
    """Return what to remember of a file's letterhead, as JSON values. A document that stays out gives none."""
    for document in reading.documents:
        if document.letterhead:
            blocks = [[block.kind, block.text, block.level] for block in document.letterhead]
            return {"blocks": blocks, "url": document.record.url, "place": document.record.place}
    return {}


def letterhead_documents(files: Iterable[tuple[str, FileState]]) -> list[Document]:
    """Return a document for each different letterhead, with the address of the page nearest the root that has it."""
    documents: dict[frozenset[str], Document] = {}
    for name, letterhead in _home_page_first(files):
        blocks = [Block(*block) for block in letterhead["blocks"]]
        title = load_data("content", "letterheads")["title"]
        record = Record(name, title, url=letterhead["url"], place=letterhead["place"])
        documents.setdefault(frozenset(it.text for it in blocks if it.kind != "heading"), Document(record, blocks))
    return [document for lines, document in documents.items() if not any(lines < others for others in documents)]


def _home_page_first(files: Iterable[tuple[str, FileState]]) -> Iterator[tuple[str, dict[str, Any]]]:
    found = {name: state.letterhead for name, state in files if state.letterhead}
    for name in sorted(found, key=lambda name: (name.count("/"), "index." not in name, name)):
        yield name, found[name]
