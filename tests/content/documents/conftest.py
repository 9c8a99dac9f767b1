from datetime import UTC, datetime

import pytest

from tertulia.content.documents import read_documents
from tertulia.content.reading import Origin
from tertulia.content.stamps import Snapshot


@pytest.fixture
def read(tmp_path):
    """Read some text or bytes as the file `name`, at the start of 2025 unless told otherwise."""

    def read(name, content, now=datetime(2025, 1, 1, tzinfo=UTC), **terms):
        path = tmp_path / "file"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_documents(Snapshot(path), Origin(name, now, **terms))

    return read


@pytest.fixture
def blocks(read):
    """Return the kind and text of each block of a file's only document."""

    def blocks(name, content):
        (document,) = read(name, content).documents
        return [(block.kind, block.text) for block in document.blocks]

    return blocks
