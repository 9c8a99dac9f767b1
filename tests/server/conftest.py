"""Real servers on loopback, each in a thread of the test process."""

import asyncio
import itertools
import json
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest

from tertulia import Assistant
from tertulia.assistant.assistant import resources_of
from tertulia.core.events import StatusEvent, TextEvent
from tertulia.server.app import create_app
from tertulia.server.identity import Identity, issue_token
from tertulia.server.listening import address_of, listen, web_server

EXAMPLES = Path(__file__).parents[2] / "examples"
NURSERY = {
    "riego.md": "---\ntitle: El riego\ndate: 2026-03-02\ntags: [huerta]\n---\n\nLa huerta se riega al amanecer.",
    "poda.md": "---\ntitle: La poda\ndate: 2025-07-09\ntags: [frutales]\n---\n\nEl limonero se poda en invierno.",
    "precios.csv": """Producto,Categoría,tags,Precio,Stock,SKU,Proveedor,Imagen
Maceta roja,Macetas,Barro|Exterior,1500,9,MAC_ROJA_1,Zorzal,https://fotos.example/roja.jpg
Maceta azul,Macetas,Plastico,2500,0,MAC_AZUL_2,Zorzal,https://fotos.example/azul.jpg
Maceta verde,Macetas,Barro,3500,7,MAC_VERDE_3,Zorzal,
Pala ancha,Herramientas,Exterior,4000,12,PAL_ANCHA_4,Hornero,
Tijera curva,Herramientas,Acero,6000,20,TIJ_CURVA_5,Hornero,
""",
    "pedidos.csv": "Cliente,Producto,Cantidad,Fecha\nana,Pala ancha,1,2026-06-12\nluz,Maceta roja,2,2026-07-03\n",
}


class Server(httpx.Client):
    """A client of a running server, with what the tests need to reach behind it."""

    def __init__(self, address, assistant, folder):
        super().__init__(base_url=address, trust_env=False, timeout=20)
        self.address, self.assistant, self.folder = address, assistant, folder
        self.store = resources_of(assistant).store

    def signed(self, role, user):
        return {"Authorization": f"Bearer {issue_token(Identity(role, user), self.store.secret(), 600)}"}

    def say(self, message, headers=None, **body):
        return self.post("/api/chat", json={"message": message, **body}, headers=headers).raise_for_status().json()

    def events(self, path, body, headers=None):
        lines = self.post(path, json=body, headers=headers).raise_for_status().text.splitlines()
        return [json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: {")]

    def failure(self, method, path, **request):
        """Return the status and the code of an error, once it is certain to have the usual shape."""
        response = self.request(method, path, **request)
        assert response.headers["content-type"] == "application/json"
        assert list(response.json()) == ["error"]
        error = response.json()["error"]
        assert sorted(error) == ["code", "message"]
        assert "Traceback" not in error["message"] and str(self.folder.parent) not in error["message"]
        return response.status_code, error["code"]

    @staticmethod
    def eventually(holds):
        deadline = time.monotonic() + 20
        while not holds():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.01)

    def hold_turns(self, *, after_text=False):
        """Make each turn stop half-way, until the returned hold is released."""
        self.assistant.astream = hold = Hold(self.assistant.astream, after_text)
        return hold


class Hold:
    def __init__(self, astream, after_text):
        self._astream, self._after_text = astream, after_text
        self.released, self.begun, self.ended = threading.Event(), [], []

    async def __call__(self, message, **options):
        self.begun.append(message)
        try:
            yield StatusEvent(text="Buscando…")
            if self._after_text:
                yield TextEvent(text="Un momento. ")
            while not self.released.is_set():
                await asyncio.sleep(0.005)
            async for event in self._astream(message, **options):
                yield event
        finally:
            self.ended.append(message)


@contextmanager
def running(folder, database):
    with Assistant(folder, db=database) as assistant, listen("127.0.0.1", 0) as listener:
        server = web_server(create_app(assistant))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            with Server(address_of(listener), assistant, folder) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


def written(folder, files, settings):
    folder.mkdir()
    site = '[site]\nbase_url = "https://vivero.example"\nurl_pattern = "/blog/{slug}"'
    for name, text in {"tertulia.toml": f"{site}\n[server]\n{settings}\n", **files}.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def serve(tmp_path):
    """Return a function that serves the nursery or other files, given the lines of `[server]`, or else an example."""
    numbers = itertools.count()
    with ExitStack() as stack:

        def start(settings="", *, files=NURSERY, example=None):
            name = f"site{next(numbers)}"
            folder = EXAMPLES / example if example else written(tmp_path / name, files, settings)
            return stack.enter_context(running(folder, tmp_path / f"{name}.db"))

        yield start


@pytest.fixture(scope="session")
def nursery(tmp_path_factory, _isolated):
    """One server with no rate limit, for the tests that change nothing in it."""
    root = tmp_path_factory.mktemp("nursery")
    with running(written(root / "site", NURSERY, "requests_per_minute = 0"), root / "site.db") as server:
        yield server
