"""Behind a real nginx that buffers and compresses, as a default one does once gzip is on."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import httpx
import pytest

NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH', '')}:/usr/sbin")
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off; client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    gzip on; gzip_types *; gzip_min_length 0; gzip_proxied any;
    server {
        listen 127.0.0.1:PORT;
        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        location / { proxy_pass UPSTREAM; }
        location /deaf/ { proxy_pass UPSTREAM/; proxy_ignore_headers X-Accel-Buffering; }
    }
}
"""

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed (apt install nginx-light)")


@contextmanager
def proxy_to(server, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(CONFIGURATION.replace("PORT", str(port)).replace("UPSTREAM", server.address))

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            server.eventually(is_listening)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=20) as client:
                yield client
        finally:
            nginx.terminate()


def test_the_first_event_arrives_before_the_last_is_made(serve, tmp_path):
    server, body = serve(), {"message": "hola"}
    hold = server.hold_turns()
    with proxy_to(server, tmp_path) as proxy:
        # Told to ignore our header, this nginx does hold the stream back.
        with (
            pytest.raises(httpx.ReadTimeout),
            proxy.stream("POST", "/deaf/api/chat/stream", json=body, timeout=0.3) as held,
        ):
            next(held.iter_lines())
        with proxy.stream("POST", "/api/chat/stream", json=body) as stream:
            lines = stream.iter_lines()
            assert stream.headers["Content-Encoding"] == "gzip"
            assert '"type":"status"' in next(lines)
            hold.released.set()
            assert '"type":"done"' in "".join(lines)


def test_leaving_stops_the_turn_through_the_proxy(serve, tmp_path):
    server = serve()
    hold = server.hold_turns(after_text=True)
    with proxy_to(server, tmp_path) as proxy:
        with proxy.stream("POST", "/api/chat/stream", json={"message": "hola"}) as stream:
            next(stream.iter_lines())
        server.eventually(lambda: hold.ended)
