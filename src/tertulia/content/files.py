"""Hand each file to the reader of its format."""

from collections.abc import Mapping, Sequence

from tertulia.content.documents import read_documents, read_xml_documents
from tertulia.content.reading import Origin, Reading
from tertulia.content.safe_xml import parse_xml
from tertulia.content.stamps import Snapshot
from tertulia.content.suffixes import XML_SUFFIXES
from tertulia.content.tables import DISGUISES, TABLE_SUFFIXES
from tertulia.content.tables.files import read_disguised_tables, read_tables, read_xml_tables
from tertulia.content.tables.formats.merchant import is_product_feed
from tertulia.content.tables.price_lists import take_price_lists
from tertulia.content.withholding import withhold
from tertulia.core.errors import ContentError
from tertulia.core.settings import Settings, TableSettings

_PRINTED = (".pdf", ".docx")


def read_file(
    file: Snapshot,
    origin: Origin,
    settings: Settings,
    first_columns: Mapping[str, Sequence[str]],
    guarded: Mapping[str, str] | None = None,
) -> Reading:
    """Return what is public in a file; raise `ContentError` if it cannot be read."""
    name, suffix = origin.name, file.path.suffix.lower()
    rules = (settings.tables, first_columns, guarded)
    if suffix in XML_SUFFIXES:
        root = parse_xml(file.data())
        if not is_product_feed(root) and (reading := read_xml_documents(root, origin)):
            return withhold(reading, origin, settings.tables)
        reading = read_xml_tables(root, name, *rules)
        if reading is None:
            raise ContentError("it is XML of no known kind (WordPress, RSS, Atom, EAD, MARC, Dublin Core or OAI-PMH).")
        return reading
    if suffix in TABLE_SUFFIXES:
        return read_tables(file, name, *rules)
    if suffix in DISGUISES and (reading := read_disguised_tables(file, name, *rules)):
        return reading
    reading = withhold(read_documents(file, origin), origin, settings.tables)
    if suffix in _PRINTED:
        return take_price_lists(reading, name, settings.tables.get(name, TableSettings()), first_columns)
    return reading
