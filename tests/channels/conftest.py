"""A nursery in a process of its own, the services that it talks to, and its staff."""

import time
from contextlib import closing

import jwt
import lxml.html
import pytest
from processes import eventually, launch, settings  # noqa: F401
from services import ScriptedTelegram, ScriptedWhatsApp

from tertulia.store import open_store

KEY = "a key that only these tests sign with"
FILES = {
    "envios.md": "---\ntitle: Envíos\n---\n\nHacemos envíos a todo el país.",
    "precios.csv": """Producto,Categoría,Precio,Stock,URL,Imagen
Maceta roja,Macetas,1500,9,https://vivero.example/maceta-roja,https://vivero.example/roja.jpg
Maceta verde,Macetas,1700,9,https://vivero.example/maceta-verde,https://vivero.example/verde.jpg
Regadera azul,Riego,2500,0,https://vivero.example/regadera,
Pala ancha,Herramientas,4000,12,https://vivero.example/pala,https://vivero.example/pala.jpg
Tijera curva,Herramientas,6000,20,https://vivero.example/tijera,
""",
}
SETTINGS = """[assistant]\nwhatsapp = "+54 9 11 5555 0100"
[site]\nbase_url = "https://vivero.example"\nurl_pattern = "/{slug}"\n[server]\nrequests_per_minute = 0\n"""
QUICK = {
    "channels.receiving.BURST_SECONDS": 0.05,
    "channels.running.LOOK_SECONDS": 0.02,
    "channels.sending.FIRST_RETRY_SECONDS": 0.05,
    "channels.polling.LEASE_SECONDS": 1.0,
    "notifications.notifier.LOOK_SECONDS": 0.05,
}


class Nursery:
    def __init__(self, launcher, folder, database):
        self._launcher, self.folder, self.database = launcher, folder, database
        token = jwt.encode({"sub": "Marta", "role": "admin", "exp": int(time.time()) + 3_600}, KEY)
        self._staff = {"Authorization": f"Bearer {token}"}
        folder.mkdir()
        for name, text in FILES.items():
            (folder / name).write_text(text, encoding="utf-8")

    def start(self, toml="", *, replica=False, **constants):
        """Return a server. `constants` are named from `tertulia.server`."""
        if not replica:
            (self.folder / "tertulia.toml").write_text(SETTINGS + toml)
        prepare = settings({f"tertulia.server.{name}": value for name, value in {**QUICK, **constants}.items()})
        path = [] if replica else [self.folder]
        self.server = self._launcher.server(*path, "--db", self.database, prepare=prepare)
        assert self.server.address
        return self.server

    def store(self):
        return closing(open_store(None, self.database))

    def sessions(self):
        with self.store() as store:
            return [it.conversation.id for it in store.conversations.latest("all", 0, 100)]

    def turns(self):
        with self.store() as store:
            return [it.message for it in store.inbox.every_turn()]

    def requests(self):
        with self.store() as store:
            return store.requests()

    def get(self, path, **query):
        return self.server.get(path, params=query or None, headers=self._staff)

    def read(self, path, **query):
        """Return the text of a page of the panel."""
        (main,) = lxml.html.fromstring(self.get(path, **query).raise_for_status().text).xpath("//main")
        return " ".join(" ".join(main.xpath(".//text()[not(ancestor::script)]")).split())

    def chat(self):
        return self.read("/admin/chat", session=self.sessions()[0])

    def submit(self, path, **form):
        return self.server.post(path, data={"session": self.sessions()[0], **form}, headers=self._staff)

    def close_request(self, kind, status="done"):
        request = next(it for it in self.requests() if it.kind == kind)
        assert self.submit("/admin/requests", id=request.id, seen=request.status, status=status).status_code == 303


@pytest.fixture
def kind():
    return "sqlite"


@pytest.fixture
def nursery(launch, tmp_path, new_database, kind, monkeypatch):  # noqa: F811
    monkeypatch.setenv("TERTULIA_SECRET", KEY)
    return Nursery(launch, tmp_path / "nursery", new_database(kind))


def _serving(service, monkeypatch):
    with service:
        for name, key in service.keys.items():
            monkeypatch.setenv(name, key)
        yield service
    assert service.broken == []


@pytest.fixture
def whatsapp(monkeypatch):
    yield from _serving(ScriptedWhatsApp(), monkeypatch)


@pytest.fixture
def telegram(monkeypatch):
    yield from _serving(ScriptedTelegram(), monkeypatch)


class Phone:
    """A customer's view of a chat. `send` takes what they write, and `sent` returns all that they were sent."""

    def __init__(self, send, sent, service):
        self.send, self._sent, self._service, self._read = send, sent, service, 0

    def hears(self):
        """Wait for the next message, and return its text."""
        self.last = eventually(lambda: self._sent()[self._read :])[0]
        self._read += 1
        self.buttons = self._service.buttons_of(self.last)
        return self._service.text_of(self.last)

    def says(self, *contents, **options):
        self.send(*contents, **options)
        return self.hears()


@pytest.fixture
def phone():
    return Phone


@pytest.fixture
def on_whatsapp(whatsapp, nursery):
    def send(*contents, **options):
        whatsapp.deliver(nursery.server, whatsapp.payload(*contents, **options)).raise_for_status()

    customer = Phone(send, lambda: whatsapp.sent, whatsapp)
    customer.presses = lambda it: customer.says(("interactive", {"type": "button_reply", "button_reply": {"id": it}}))
    return customer


@pytest.fixture
def on_telegram(telegram):
    def send(*contents):
        telegram.push(*(telegram.update(**{"text": it} if isinstance(it, str) else it) for it in contents))

    return Phone(send, lambda: [it for it in telegram.sent if it["chat_id"] == 42], telegram)
