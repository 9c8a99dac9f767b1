"""Files to documents, one module a format. A format's libraries load when a file of it is first read."""

from dataclasses import replace
from importlib import import_module
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from tertulia.content.reading import Origin, Reading
from tertulia.content.stamps import Snapshot
from tertulia.core.errors import ContentError

if TYPE_CHECKING:
    from lxml.etree import _Element

__all__ = ["DOCUMENT_SUFFIXES", "read_documents", "read_xml_documents"]

# Each module has `read(data: bytes, origin: Origin) -> Reading`.
_MODULES = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "webpage"),
    **dict.fromkeys((".xml", ".rss", ".atom", ".wxr"), "feed"),
    ".txt": "text",
    ".pdf": "pdf",
    ".docx": "docx",
}
DOCUMENT_SUFFIXES = frozenset(_MODULES)
"""In lower case, with the dot."""


def read_documents(file: Snapshot, origin: Origin) -> Reading:
    """Return the documents that a file publishes; raise `ContentError`, and nothing else, if it cannot be read."""
    suffix = PurePosixPath(origin.name).suffix.lower()
    if suffix not in _MODULES:
        raise ContentError(f"its format is not read. Save it as one of {', '.join(sorted(_MODULES))}.")
    reader = import_module(f"{__name__}.{_MODULES[suffix]}")
    try:
        reading: Reading = reader.read(file.data(), replace(origin, path=file.path))
    except ContentError:
        raise
    except Exception as error:  # Parsers fail in ways of their own on damaged files, and one file must not stop a sync.
        raise ContentError(f"it could not be read ({type(error).__name__}). Open it and save it again.") from error
    return reading


def read_xml_documents(root: "_Element", origin: Origin) -> Reading | None:
    """Return the public documents of a WordPress export or a feed, or None if the XML is something else."""
    from tertulia.content.documents.feed import read_root

    return read_root(root, origin)
