"""Real servers, a host site on another origin, and a visitor in Chromium or Firefox."""

import json
import os
import queue
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import jwt
import pytest
from playwright.sync_api import expect, sync_playwright

EXAMPLES = Path(__file__).parents[2] / "examples"
KEY = "a key that only these tests sign with"
PATIENCE_MS = 20_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("firefox"):
        metafunc.parametrize("engine", ["chromium", "firefox"])


# A module at a time: Playwright keeps an event loop running, which other tests cannot share.
@pytest.fixture(scope="module")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    if (chromium := shutil.which("chromium")) is None:
        pytest.skip("there is no chromium on PATH")
    with playwright.chromium.launch(executable_path=chromium, args=QUIET) as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox(playwright):
    """The Firefox that people use, driven over WebDriver BiDi, and not Playwright's own build."""
    if (firefox := shutil.which("firefox-esr") or shutil.which("firefox")) is None:
        pytest.skip("there is no firefox on PATH")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=firefox) as browser:
        yield browser


@pytest.fixture
def engine():
    return "chromium"


@pytest.fixture(scope="session")
def serve(tmp_path_factory):
    """Return a function that serves an example, or else the files given, once, and returns its address."""
    addresses = {}

    def serve(name, files=None, settings=""):
        if name not in addresses:
            folder = tmp_path_factory.mktemp(name)
            if not files:
                shutil.copytree(EXAMPLES / name, folder, dirs_exist_ok=True)
            for file, text in (files or {}).items():
                (folder / file).write_text(text, encoding="utf-8")
            with (folder / "tertulia.toml").open("a", encoding="utf-8") as file:
                file.write(f"\n[server]\nrequests_per_minute = 0\n{settings}\n")
            command = [sys.executable, "-c", "from tertulia.cli import main; main()", "serve", folder, "--port", "0"]
            environment = {**os.environ, "TERTULIA_SECRET": KEY}
            server = running.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
            )
            running.callback(server.terminate)
            addresses[name] = next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+", line)))
        return addresses[name]

    with ExitStack() as running:
        yield serve


@pytest.fixture(scope="session")
def token():
    def token(role, user, seconds=3600):
        return jwt.encode({"sub": user, "role": role, "exp": int(time.time()) + seconds}, KEY)

    return token


class Host(ThreadingHTTPServer):
    """An owner's site. It serves `files`, and answers a POST with whatever a test puts in `stream`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), HostHandler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.stream = queue.Queue()


class HostHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        headers, body = self.server.files.get(self.path.partition("?")[0], ({}, b""))
        self._begin(headers)
        self.wfile.write(body)

    def do_POST(self):
        stream = self.server.stream
        self.rfile.read(int(self.headers["Content-Length"]))
        self._begin({"Content-Type": "text/event-stream", "Access-Control-Allow-Origin": "*"})
        with suppress(ConnectionError):
            for chunk in iter(stream.get, None):
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass

    def _begin(self, headers):
        self.send_response(200)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()


@pytest.fixture(scope="session")
def host():
    with Host() as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()


class Stream:
    """The next answer, written by the test one piece at a time."""

    def __init__(self):
        self.chunks = queue.Queue()

    def send(self, kind, **values):
        self.chunks.put(_frame(type=kind, **values))

    def end(self):
        self.chunks.put(None)


class Visitor:
    """One browser profile. Its locators see through the shadow roots."""

    def __init__(self, context, server, host):
        self.page, self.server, self.host = context.new_page(), server, host
        self.field = self.page.get_by_role("textbox", name="Mensaje")
        self.launcher = self.page.get_by_label("Hablar con el asistente")
        self.turns = self.page.locator(".turn")
        self.sent, self.streams = [], []
        self.page.on("request", lambda it: it.url.endswith("/chat/stream") and self.sent.append(it.post_data_json))

    def open_page(self, query=""):
        self.page.goto(f"{self.server}/{query}")
        return self._ready()

    def visit_host(self, path="/tienda", *, tag="", head="", headers=None):
        self.host.files[path.partition("?")[0]] = (
            {"Content-Type": "text/html; charset=utf-8", **(headers or {})},
            f"""<!doctype html><html lang="es"><title>Tienda</title>
            <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">{head}
            <main><h1>Tienda</h1><script src="{self.server}/widget.js" {tag} async></script></main>""".encode(),
        )
        self.page.goto(self.host.address + path)
        return self

    def open_widget(self, path="/tienda", **options):
        self.visit_host(path, **options).launcher.click()
        return self._ready()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def send(self, message):
        """Return the new turn, without waiting for its answer."""
        turn = self.turns.nth(self.turns.count())
        self.field.fill(message)
        self.field.press("Enter")
        return turn

    def say(self, message):
        return self.answered(self.send(message))

    def press(self, control):
        """Click something that asks a question, and return the answered turn."""
        turn = self.turns.nth(self.turns.count())
        control.click()
        return self.answered(turn)

    def answered(self, turn):
        expect(turn.locator(".actions")).to_be_visible()
        return turn

    def intercept(self, handler, path="chat/stream"):
        self.page.route(f"{self.server}/api/{path}", handler, times=1)

    def go_offline(self, path="**"):
        """Refuse every request to the API, until the function that is returned is called."""
        address = f"{self.server}/api/{path}"
        self.page.route(address, lambda route: route.abort())
        return lambda: self.page.unroute(address)

    def stored(self):
        """Return the turns that the server has of this tab's conversation."""
        state = self.page.evaluate("server => JSON.parse(sessionStorage[`tertulia:session:${server}/`])", self.server)
        headers = {"X-Session-Secret": state["secret"]}
        return httpx.get(f"{self.server}/api/sessions/{state['session_id']}", headers=headers).json()["turns"]

    def slow_stream(self):
        stream = Stream()
        self.streams.append(stream)
        self.host.stream = stream.chunks
        self.intercept(lambda route: route.continue_(url=f"{self.host.address}/stream"))
        return stream

    def hear(self, reply):
        """Return a turn whose answer is `reply`, whatever the server would have said."""
        body = _frame(type="done", reply=reply)
        self.intercept(lambda route: route.fulfill(body=body, content_type="text/event-stream"))
        return self.say("una pregunta")

    def _ready(self):
        expect(self.field).to_be_visible()
        self.page.locator("tertulia-chat").evaluate("chat => chat.ready")
        return self


@pytest.fixture
def visitor(request, engine, serve, host):
    """Return a function that brings a new visitor to a site. A script error or a request elsewhere fails the test."""
    browser = request.getfixturevalue("firefox" if engine == "firefox" else "browser")
    visitors, trouble = [], []

    def refuse(route):
        trouble.append(route.request.url)
        route.abort()

    def visitor(site="growshop", *, phone=False, **options):
        server = site if site.startswith("http") else serve(site)
        context = browser.new_context(**(PHONE if phone else {}), **options)
        context.set_default_timeout(PATIENCE_MS)
        context.route(re.compile(f"^(?!({re.escape(server)}|{re.escape(host.address)})/)"), refuse)
        # Firefox counts a request that failed among a page's errors.
        context.on("weberror", lambda it: "did not succeed" in it.error.message or trouble.append(it.error))
        context.on("console", lambda it: "Content Security Policy" in it.text and trouble.append(it.text))
        visitors.append(Visitor(context, server, host))
        return visitors[-1]

    yield visitor
    for it in visitors:
        it.page.context.close()
        for stream in it.streams:
            stream.end()
    assert trouble == []


@pytest.fixture
def reply():
    """Return a function that makes a reply. Each source is given by what sets it apart."""

    def reply(response, *sources, **values):
        usual = {
            "title": "Guía",
            "kind": "record",
            "type": "web",
            "availability": "unknown",
            "quotes": [],
            "fields": {},
        }
        return {
            "turn_id": "turn",
            "response": response,
            "sources": [{"index": at, "id": str(at), **usual, **it} for at, it in enumerate(sources, 1)],
            "suggestions": [],
            "metadata": {"responded_at": "2026-03-10T12:00:00Z"},
            **values,
        }

    return reply


def _frame(**event):
    return f"data: {json.dumps(event, ensure_ascii=False)}\n\n".encode()
