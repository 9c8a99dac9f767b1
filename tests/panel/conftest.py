"""A real server on loopback, with a client that is both its visitor and its staff."""

import itertools
import threading
import time
from contextlib import ExitStack, contextmanager

import httpx
import lxml.html
import pytest
from chromium import browser  # noqa: F401

from tertulia import Assistant
from tertulia.assistant.assistant import resources_of
from tertulia.server.app import create_app
from tertulia.server.identity import Identity, issue_token
from tertulia.server.listening import address_of, listen, web_server
from tertulia.server.notifications import notifier
from tertulia.server.panel import new_link

NURSERY = {
    "riego.md": "---\ntitle: El riego\n---\n\nLa huerta se riega al amanecer.",
    "pagos.md": "---\ntitle: Medios de pago\n---\n\nAceptamos efectivo y tarjetas de débito.",
    "precios.csv": """Producto,Categoría,Precio,Stock,Proveedor
Maceta roja,Macetas,1500,9,Zorzal
Regadera azul,Riego,2500,0,Zorzal
Pala ancha,Herramientas,4000,12,Hornero
Tijera curva,Herramientas,6000,20,Hornero
""",
}


class Shop(httpx.Client):
    def __init__(self, address, app, assistant, folder):
        super().__init__(base_url=address, trust_env=False, timeout=20)
        self.address, self.app, self.folder = address, app, folder
        self.store = resources_of(assistant).store
        self.staff = self.signed("admin", "dueña")

    def token(self, role, user, seconds=600):
        return issue_token(Identity(role, user), self.store.secret(), seconds)

    def signed(self, role, user):
        return {"Authorization": f"Bearer {self.token(role, user)}"}

    def link(self):
        return new_link(self.app.state.service.store, self.app.state.service.token_key)

    def say(self, *messages, after=None, headers=None):
        """Return the last reply of a conversation, which may go on from an earlier reply."""
        for message in messages:
            body = {"message": message, "session_id": after and after["session_id"]}
            after = self.post("/api/chat", json=body, headers=headers).raise_for_status().json()
        return after

    def rate(self, reply, rating, comment=None, headers=None):
        body = {"session_id": reply["session_id"], "turn_id": reply["turn_id"], "rating": rating, "comment": comment}
        self.post("/api/feedback", json=body, headers=headers).raise_for_status()

    def page(self, path, **query):
        return lxml.html.fromstring(self.get(path, params=query or None, headers=self.staff).raise_for_status().text)

    def read(self, path, xpath="//main", **query):
        """Return the text of each element that `xpath` finds in a page of the panel."""
        return [" ".join(it.text_content().split()) for it in self.page(path, **query).xpath(xpath)]

    def rows(self, path, **query):
        return self.read(path, "//*[@class='rows']/*", **query)

    def submit(self, path, **form):
        return self.post(path, data=form, headers=self.staff)

    def upload(self, files):
        parts = [("file", (name, data.encode() if isinstance(data, str) else data)) for name, data in files.items()]
        return self.post("/admin/setup/files", files=parts, headers=self.staff)

    @staticmethod
    def alerts(response):
        return [
            " ".join(it.text_content().split())
            for it in lxml.html.fromstring(response.text).xpath("//main//*[@role='alert']")
        ]

    @staticmethod
    def eventually(holds):
        deadline = time.monotonic() + 20
        while not holds():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)


@contextmanager
def _running(folder):
    with Assistant(folder, db=f"{folder}.db") as assistant, listen("127.0.0.1", 0) as listener:
        server = web_server(app := create_app(assistant))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            with Shop(address_of(listener), app, assistant, folder) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Return a function that serves the nursery, given its `tertulia.toml` and any other files."""
    monkeypatch.setattr(notifier, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr("tertulia.server.panel.setup.folder._PATIENCE_SECONDS", 20)
    numbers = itertools.count()
    with ExitStack() as stack:

        def start(settings="", files=None, *, is_empty=False):
            (folder := tmp_path / f"shop{next(numbers)}").mkdir()
            for name, text in ({} if is_empty else {**NURSERY, "tertulia.toml": settings, **(files or {})}).items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_text(text, encoding="utf-8")
            return stack.enter_context(_running(folder))

        yield start


@pytest.fixture
def shop(serve):
    return serve()
