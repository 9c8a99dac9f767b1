from datetime import UTC, datetime

import pytest

from tertulia.content.files import read_file
from tertulia.content.reading import Origin
from tertulia.content.stamps import Snapshot
from tertulia.core.settings import Settings


@pytest.fixture
def read_any(tmp_path):
    """Read some text or bytes as a sync would read the file `name`, with these settings for its table."""

    def read_any(name, content, **table):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else bytes(content))
        settings = Settings.model_validate({"tables": {name: table}} if table else {})
        return read_file(Snapshot(tmp_path / name), Origin(name, datetime.now(UTC)), settings, {})

    return read_any
