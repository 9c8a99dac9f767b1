"""Every store joins the contract suite through `open_database`."""

from contextlib import ExitStack, closing

import pytest

from tertulia.store import open_store


@pytest.fixture
def open_database(database, tmp_path):
    """Return a function that opens the same database, empty at first, each time it is called."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(open_store(tmp_path, database)))


@pytest.fixture
def store(open_database):
    return open_database()
