"""Hand each file to the reader of its format."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path

from tertulia.content.documents import DOCUMENT_SUFFIXES, read_documents, read_xml_documents
from tertulia.content.documents.publication import in_private_folder
from tertulia.content.limits import read_bytes
from tertulia.content.reading import Reading
from tertulia.content.safe_xml import parse_xml
from tertulia.content.tables import DISGUISES, TABLE_SUFFIXES, read_disguised_tables, read_tables, read_xml_tables
from tertulia.content.tables.prose import warn_of_costs
from tertulia.core.errors import ContentError
from tertulia.core.settings import Settings

SUFFIXES = frozenset({*DOCUMENT_SUFFIXES, *TABLE_SUFFIXES, ".xml"})


def read_file(
    path: Path,
    name: str,
    settings: Settings,
    first_columns: Mapping[str, Sequence[str]],
    now: datetime,
    guarded: Mapping[str, str] | None = None,
) -> Reading:
    """Return what is public in a file at the time `now`; raise `ContentError` if it cannot be read."""
    # The document readers know what to say of a file in a folder of drafts, whatever its format.
    suffix = "" if in_private_folder(name) else path.suffix.lower()
    rules = (settings.tables, first_columns, guarded)
    if suffix == ".xml":
        root = parse_xml(read_bytes(path))
        reading = read_xml_documents(root, now) or read_xml_tables(root, name, *rules)
        if reading is None:
            raise ContentError("it is XML of no known kind (WordPress, RSS, Atom, EAD, Dublin Core or OAI-PMH).")
        return reading
    if suffix in TABLE_SUFFIXES:
        return read_tables(path, name, *rules)
    if suffix in DISGUISES and (reading := read_disguised_tables(path, name, *rules)):
        return reading
    reading = read_documents(path, name, now)
    reading.notices += warn_of_costs(reading.documents)
    return reading
