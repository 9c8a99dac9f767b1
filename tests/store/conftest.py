"""Every store joins the contract suite through `open_database`."""

from contextlib import ExitStack, closing

import pytest

from tertulia.store import open_store


@pytest.fixture(params=["sqlite"])
def open_database(request, tmp_path):
    """Return a function that opens the same database, empty at first, each time it is called."""
    location = {"sqlite": tmp_path / "index.db"}[request.param]
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(open_store(tmp_path, location)))


@pytest.fixture
def store(open_database):
    return open_database()
