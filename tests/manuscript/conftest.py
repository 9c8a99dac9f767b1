import shutil
import threading
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
import yaml
from playwright.sync_api import sync_playwright

from tertulia.manuscript import analyze
from tertulia.server.listening import address_of, listen, web_server
from tertulia.server.review.app import create_app
from tertulia.server.review.workbench import Workbench

EXAMPLE = Path(__file__).parents[2] / "examples" / "novela"


@pytest.fixture
def read(tmp_path):
    """Analyse some paragraphs. Keyword arguments are the sections of a cast file."""

    def read(*paragraphs, **cast):
        path = tmp_path / "obra.txt"
        path.write_text("\n\n".join(paragraphs), encoding="utf-8")
        if cast:
            (tmp_path / "obra.cast.yaml").write_text(yaml.safe_dump(cast), encoding="utf-8")
        return analyze(path)

    return read


@pytest.fixture(scope="session")
def example():
    return analyze(EXAMPLE / "novela.md")


@pytest.fixture
def novel(tmp_path):
    """A copy of the example and its cast file, free to be edited."""
    shutil.copytree(EXAMPLE, tmp_path / "novela")
    return tmp_path / "novela" / "novela.md"


@pytest.fixture(scope="module")
def browser():
    if (chromium := shutil.which("chromium")) is None:
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture
def serve():
    """Serve a manuscript on loopback, and return a client whose base is its page."""
    with ExitStack() as stack:

        def serve(path):
            listener = stack.enter_context(listen("127.0.0.1", 0))
            server = web_server(create_app(Workbench(path), "token", listener.getsockname()[1]))
            address = f"{address_of(listener)}/token/"
            (thread := threading.Thread(target=server.run, args=[[listener]])).start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return stack.enter_context(httpx.Client(base_url=address, trust_env=False, timeout=60))

        yield serve


class Editor:
    def __init__(self, client):
        self.client = client

    @property
    def state(self):
        return self.client.get("api/state").json()

    def change(self, action, **values):
        response = self.client.post("api/changes", json={"action": action, **values})
        return None if response.status_code == 204 else response.json()["error"]["message"]

    def alert(self, code="INT_ENEMY_FRIENDLY"):
        return next((it for it in self.state["alerts"] if it["code"] == code), None)

    def character(self, name):
        return next((it for it in self.state["characters"] if it["name"] == name), None)


@pytest.fixture
def editor(serve, novel):
    return Editor(serve(novel))


@pytest.fixture
def edit(serve):
    """Serve any manuscript, and return its editor."""
    return lambda path: Editor(serve(path))
