"""HTTP_PROXY and HTTPS_PROXY, with a proxy on loopback that reaches only the test's own sites."""

import select
import socket
import ssl
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
import trustme
from websites import PRIVATE, PUBLIC, Website, page

from tertulia.content.remote import fetching
from tertulia.content.remote.guard import Guard
from tertulia.core.errors import SourceError
from tertulia.core.settings.sources import SourceSettings


class _Relaying(BaseHTTPRequestHandler):
    def do_CONNECT(self):
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        self._relay(self.path, b"")

    def do_GET(self):
        parts = urlsplit(self.path)
        self._relay(parts.netloc, f"GET {parts.path} HTTP/1.0\r\n\r\n".encode())

    def _relay(self, target, opening):
        self.server.targets.append(target.rpartition(":")[0])
        with suppress(OSError), socket.create_connection((PUBLIC, int(target.rpartition(":")[2]))) as site:
            site.sendall(opening)
            other = {site: self.connection, self.connection: site}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65_536):
                other[ready].sendall(data)


@pytest.fixture
def proxied(web, monkeypatch):
    """Return the hosts that the proxy is asked for."""
    with ThreadingHTTPServer((PUBLIC, 0), _Relaying) as proxy:
        proxy.targets = []
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        for name in ("HTTP_PROXY", "HTTPS_PROXY"):
            monkeypatch.setenv(name, f"http://{PUBLIC}:{proxy.server_port}")
        yield proxy.targets
        proxy.shutdown()


@pytest.fixture
def secure_url(web, monkeypatch):
    authority, serving, trusting = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.create_default_context()
    authority.issue_cert("tienda.example").configure_cert(serving)
    authority.configure_trust(trusting)
    monkeypatch.setattr(fetching, "_tls", lambda: trusting)
    web.hosts["tienda.example"] = [PUBLIC]
    with Website({"/": page("Vivero")}, "tienda.example", PUBLIC) as site:
        site.socket = serving.wrap_socket(site.socket, server_side=True)
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        yield site.url.replace("http:", "https:")
        site.shutdown()


def fetch(url, **source):
    with closing(fetching.Fetcher(Guard(SourceSettings(url=url, **source)))) as fetcher:
        return fetcher.get(f"{url}/").check().body


def test_a_named_site_is_read_through_the_proxy_though_only_the_proxy_can_look_it_up(web, proxied, secure_url):
    site = web.site({"/": page("Vivero")})
    del web.hosts["tienda.example"]
    assert b"Vivero" in fetch(site.url) and b"Vivero" in fetch(secure_url)
    assert proxied == ["tienda.example"] * 4


def test_the_proxy_gets_the_checked_number_of_a_site_that_was_not_named(web, proxied, secure_url):
    assert b"Vivero" in fetch(secure_url, public_only=True)
    assert b"Vivero" in fetch(web.site({"/": page("Vivero")}).url, public_only=True)
    assert proxied == [PUBLIC] * 2


@pytest.mark.parametrize(("hosts", "cause"), [({"tienda.example": [PRIVATE]}, "private"), ({}, "unreachable")])
def test_the_proxy_is_no_way_round_the_guard(web, proxied, secure_url, hosts, cause):
    web.hosts = hosts
    with pytest.raises(SourceError) as raised:
        fetch(secure_url, public_only=True)
    assert (raised.value.cause, proxied) == (cause, [])


def test_the_owner_s_network_and_no_proxy_are_read_directly(web, proxied, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "tienda.example")
    assert b"Intranet" in fetch(web.site({"/": page("Intranet")}, "intranet.example", PRIVATE).url)
    assert b"Vivero" in fetch(web.site({"/": page("Vivero")}).url)
    assert proxied == []


@pytest.mark.parametrize("scheme", ["http", "ftp"])
def test_a_proxy_that_does_not_work_is_named_without_its_password(web, monkeypatch, scheme):
    with socket.socket() as deaf:
        deaf.bind((PUBLIC, 0))
        monkeypatch.setenv("HTTP_PROXY", f"{scheme}://ana:SECRETO@{PUBLIC}:{deaf.getsockname()[1]}")
        with pytest.raises(SourceError, match="HTTP_PROXY") as raised:
            fetch(web.site({"/": page("Vivero")}).url)
    assert "SECRETO" not in str(raised.value)
