"""Tests keep their data in a temporary folder, and run without the models unless they ask for them."""

import itertools
import json
import os
import select
import signal
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import settings

from tertulia import Assistant
from tertulia.models.encoders import load_models

pytest.register_assert_rewrite("processes", "shops")
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _isolated(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TERTULIA_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.setenv("TERTULIA_MODELS", "off")
        for name in [it for it in os.environ if it.startswith(("TERTULIA_DB", "TERTULIA_LLM_", "TERTULIA_EMBEDDING_"))]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def models():
    """The real models, downloaded on first use."""
    pytest.importorskip("onnxruntime")
    return load_models()


@pytest.fixture
def site(tmp_path):
    """Return a function that writes files, given by name, and opens an assistant on them."""
    opened, numbers = [], itertools.count()

    def open_site(files, *, with_models=False):
        if with_models:
            pytest.importorskip("onnxruntime")
        folder = tmp_path / f"site{next(numbers)}"
        folder.mkdir()
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TERTULIA_MODELS", "on" if with_models else "off")
            opened.append(Assistant(folder))
        return opened[-1]

    yield open_site
    for assistant in opened:
        assistant.close()


@dataclass
class Call:
    """A request that the scripted LLM received."""

    path: str
    key: str
    body: dict
    headers: str = ""
    hung_up: threading.Event = field(default_factory=threading.Event)
    """Set if the client closed the connection before the script ended."""

    @property
    def rules(self):
        return self.body["messages"][0]["content"]

    @property
    def data(self):
        return json.loads(self.body["messages"][1]["content"])

    def marker(self, words):
        """Return the marker of the first source that holds `words`."""
        return next(it["marcador"] for it in self.data["fuentes"] if words in f"{it['título']} {it['texto']}")


class ScriptedLlm(ThreadingHTTPServer):
    """An OpenAI-compatible server on loopback. `script` is an answer, or a function from a `Call` to one.

    An answer is a text, a `(status, body, headers)` tuple, or steps: a text is content, a dict an event, bytes go out
    as they are, a `threading.Event` is waited for, and None drops the connection.
    """

    KEY = "sk-scripted-0123456789"
    USAGE = {"prompt_tokens": 1_000, "completion_tokens": 100, "total_tokens": 1_100}
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Answering)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.calls, self.is_over = "", [], False
        self.called = threading.Semaphore(0)


class _Answering(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        key = self.headers["Authorization"].removeprefix("Bearer ")
        server.calls.append(call := Call(self.path, key, body, str(self.headers)))
        server.called.release()
        answer = server.script(call) if callable(server.script) else server.script
        try:
            if isinstance(answer, tuple):
                self._begin(answer[0], {"Content-Type": "application/json", **answer[2]})
                self.wfile.write(json.dumps(answer[1]).encode())
            else:
                self._stream([answer] if isinstance(answer, str) else answer, call)
        except ConnectionError:
            call.hung_up.set()

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _stream(self, steps, call):
        self._begin(200, {"Content-Type": "text/event-stream"})
        ending = [{"choices": [{"delta": {}, "finish_reason": "stop"}]}, {"choices": [], "usage": self.server.USAGE}]
        for step in itertools.chain(steps, ending, [b"data: [DONE]\n\n"]):
            if step is None or (isinstance(step, threading.Event) and not self._wait(step, call)):
                return
            event = {"choices": [{"delta": {"content": step}}]} if isinstance(step, str) else step
            if not isinstance(event, threading.Event):
                self.wfile.write(event if isinstance(event, bytes) else f"data: {json.dumps(event)}\n\n".encode())

    def _wait(self, event, call):
        while not (event.is_set() or self.server.is_over):
            if select.select([self.connection], [], [], 0.02)[0]:
                call.hung_up.set()
                return False
        return True

    def log_message(self, *arguments):
        pass


@pytest.fixture
def llm(monkeypatch):
    """A scripted LLM, which the assistants opened afterwards use."""
    with ScriptedLlm() as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        monkeypatch.setenv("TERTULIA_LLM_BASE_URL", server.url)
        monkeypatch.setenv("TERTULIA_LLM_MODEL", "gpt-4o-mini")
        monkeypatch.setenv("TERTULIA_LLM_API_KEY", server.KEY)
        yield server
        server.is_over = True
        server.shutdown()


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would the processes that the tests interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
