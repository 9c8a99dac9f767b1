"""Scripted web sites on loopback, and a resolver that knows no other."""

import hashlib
import json
import mimetypes
import os
import socket
import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tertulia.content.remote import fetching, guard

PUBLIC, PRIVATE = "127.0.0.1", "127.0.0.2"
"""Under the `web` fixture, the first stands for the internet and the second for the owner's own network."""


def page(title, body="", head=""):
    start = f'<!doctype html><html lang="es"><head><meta charset="utf-8"><title>{title}</title>{head}</head>'
    return f"{start}<body><main><h1>{title}</h1>{body}</main></body></html>"


def links(*paths):
    return "<nav>" + " ".join(f'<a href="{path}">enlace</a>' for path in paths) + "</nav>"


def redirect(target):
    return 302, "", {"Location": target}


class Website(ThreadingHTTPServer):
    """Answers from `pages`, by path and query, else by path, else by "*".

    An answer is a text, bytes, a value for JSON, a `(status, body, headers)` tuple, or a function from the path to one.
    """

    def __init__(self, pages, host, ip):
        super().__init__((ip, 0), _Answering)
        self.pages, self.has_etags = pages, True
        self.url = f"http://{host}:{self.server_port}"
        self.name = f"{host}_{self.server_port}"
        """The folder of its files in the index."""
        self.answered = []
        """The path and the status of each request."""

    @property
    def asked(self):
        return [path for path, _ in self.answered]


class _Answering(BaseHTTPRequestHandler):
    def do_GET(self):
        pages, path = self.server.pages, self.path.partition("?")[0]
        answer = next((pages[key] for key in (self.path, path, "*") if key in pages), (404, "No existe", {}))
        answer = answer(self.path) if callable(answer) else answer
        status, body, own = answer if isinstance(answer, tuple) else (200, answer, {})
        headers = {"Content-Type": mimetypes.guess_type(path)[0] or "text/html"}
        if isinstance(body, list | dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        body = body.encode() if isinstance(body, str) else body
        if status == 200 and self.server.has_etags:
            headers["ETag"] = f'"{hashlib.sha256(body).hexdigest()[:12]}"'
            if self.headers["If-None-Match"] == headers["ETag"]:
                status, body = 304, b""
        self.server.answered.append((self.path, status))
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in ({"Content-Length": str(len(body))} | headers | own).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class Web:
    def __init__(self, closing):
        self.hosts, self._closing = {PUBLIC: [PUBLIC], PRIVATE: [PRIVATE]}, closing

    def site(self, pages, host="tienda.example", ip=PUBLIC):
        site = self._closing.enter_context(Website(pages, host, ip))
        self.hosts[host] = [ip]
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        self._closing.callback(site.shutdown)
        return site

    def resolve(self, host):
        if host not in self.hosts:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return self.hosts[host]


@pytest.fixture
def web(monkeypatch):
    """Makes sites. No name is really looked up, so nothing but loopback can be reached."""
    with ExitStack() as closing:
        made = Web(closing)
        monkeypatch.setattr(guard, "resolve", made.resolve)
        monkeypatch.setattr(guard, "is_public", lambda address: address == PUBLIC)
        monkeypatch.setattr(fetching, "_LONGEST_PAUSE_SECONDS", 0)
        for name in [it for it in os.environ if it.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        yield made
