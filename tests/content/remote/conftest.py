import itertools
from contextlib import ExitStack, closing

import pytest
import tomlkit

from tertulia.assistant.resources import Resources
from tertulia.content.remote.homes import content_path
from tertulia.core.errors import SourceError
from tertulia.core.records import DOCUMENTS
from tertulia.store.rows import Selection


class Followed:
    """What a source has put in the index."""

    def __init__(self, resources):
        self.resources, self.store = resources, resources.store
        self.report = resources.open()

    def refresh(self, force=False):
        self.report = self.resources.open(force=force, anew=True)
        return self

    @property
    def status(self):
        (status,) = self.store.sources.statuses().values()
        return status

    @property
    def documents(self):
        with self.store.index() as index:
            return {record.title: record for record in index.select(Selection(DOCUMENTS), 10_000)}

    @property
    def text(self):
        with self.store.index() as index:
            passages = (it for record in self.documents.values() for it in index.passages_of(record.id, 100))
            return " ".join(passage.passage.text for passage in passages)

    @property
    def rows(self):
        """By title, with the first variant of each."""
        with self.store.index() as index:
            return {it.title: it for name in index.collections() for it in index.select(Selection(name), 10_000)}

    @property
    def prices(self):
        return {title: record.price and record.price.amount for title, record in self.rows.items()}


@pytest.fixture
def follow(web, tmp_path):
    """Return a function that reads an address, from the settings of a folder."""
    numbers = itertools.count()
    with ExitStack() as stack:

        def start(url, *, db=None, settings="", **source):
            (folder := tmp_path / f"folder{next(numbers)}").mkdir()
            (folder / "tertulia.toml").write_text(
                settings + "\n" + tomlkit.dumps({"sources": [{"url": url, **source}]})
            )
            return Followed(stack.enter_context(closing(Resources(folder, db or f"{folder}.db"))))

        yield start


@pytest.fixture
def refusal(web, tmp_path):
    """Return a function that gives the error of an address as PATH."""

    def attempt(url):
        with (
            pytest.raises(SourceError) as raised,
            closing(Resources(content_path(url), tmp_path / "x.db")) as resources,
        ):
            resources.open()
        assert "\n" not in str(raised.value)
        return raised.value

    return attempt
