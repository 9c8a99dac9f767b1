from datetime import UTC, datetime

import pytest

from tertulia.content.files import read_file
from tertulia.content.reading import Origin
from tertulia.content.stamps import Snapshot
from tertulia.core.errors import ContentError
from tertulia.core.settings import Settings

TABLE = "Producto,Precio\nMaceta,100\nPala,200\n"
FEED = "<rss><channel><item><title>Riego</title><description>Se riega poco.</description></item></channel></rss>"
ITEMS = "".join(f"<producto><nombre>{name}</nombre><precio>9</precio></producto>" for name in ("Pala", "Hoz", "Pico"))


def read(folder, name, text):
    path = folder / name.rpartition("/")[2]
    path.write_text(text, encoding="utf-8")
    return read_file(Snapshot(path), Origin(name, datetime.now(UTC)), Settings(), {})


@pytest.mark.parametrize(
    ("name", "text", "documents", "tables"),
    [
        ("a.md", "# Riego\n\nSe riega poco.", 1, 0),
        ("A.CSV", TABLE, 0, 1),
        ("feed.xml", FEED, 1, 0),
        ("shop.xml", f"<productos>{ITEMS}</productos>", 0, 1),
    ],
)
def test_each_file_goes_to_its_reader(tmp_path, name, text, documents, tables):
    reading = read(tmp_path, name, text)
    assert (len(reading.documents), len(reading.tables)) == (documents, tables)


def test_xml_of_no_known_kind_is_reported(tmp_path):
    with pytest.raises(ContentError, match="no known kind"):
        read(tmp_path, "a.xml", "<dibujo/>")
