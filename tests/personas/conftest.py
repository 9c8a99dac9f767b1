import shutil
from pathlib import Path

import pytest

from tertulia import Assistant
from tertulia.assistant.assistant import resources_of

ROOT = Path(__file__).parents[2]


class Counter:
    """An assistant on a folder, and the conversations held with it."""

    def __init__(self, folder):
        self.folder, self.assistant = folder, Assistant(folder)

    def all(self, messages, **options):
        """Say messages, separated by ` > `, in a new session, and return every reply."""
        replies = []
        for message in messages.split(" > "):
            session_id = replies[-1].session_id if replies else None
            replies.append(self.assistant.ask(message, session_id=session_id, **options))
        return replies

    def __call__(self, messages, **options):
        return self.all(messages, **options)[-1]

    @property
    def store(self):
        return resources_of(self.assistant).store

    def requests(self, reply):
        return [(it.kind, it.title, it.contact) for it in self.store.requests() if it.session == reply.session_id]


def example(name, tmp_path_factory):
    counter = Counter(shutil.copytree(ROOT / "examples" / name, tmp_path_factory.mktemp(name) / name))
    yield counter
    counter.assistant.close()


@pytest.fixture(scope="session")
def shop(_isolated, tmp_path_factory):
    yield from example("growshop", tmp_path_factory)


@pytest.fixture(scope="session")
def cars(_isolated, tmp_path_factory):
    yield from example("autos", tmp_path_factory)


def counters(tmp_path_factory):
    """Yield a function that writes files, by name, and opens an assistant on them."""
    opened = []

    def open_counter(files):
        folder = tmp_path_factory.mktemp("site")
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        opened.append(Counter(folder))
        return opened[-1]

    yield open_counter
    for it in opened:
        it.assistant.close()


@pytest.fixture
def counter(tmp_path_factory):
    yield from counters(tmp_path_factory)


@pytest.fixture(scope="module")
def lasting_counter(_isolated, tmp_path_factory):
    yield from counters(tmp_path_factory)


@pytest.fixture
def workshop():
    """The files of a bicycle workshop."""
    data = ROOT / "tests" / "data"
    return {
        "guia.yaml": (data / "guia-bicicletas.yaml").read_text(encoding="utf-8"),
        "repuestos.csv": (data / "repuestos.csv").read_text(encoding="utf-8"),
        "tertulia.toml": '[assistant]\nguide = "guia.yaml"\n',
    }
