"""Requests far past each limit of docs/security.md, to a server whose memory is capped."""

import io

import httpx
import pytest
from PIL import Image

MB = 1_000_000


@pytest.fixture(scope="module")
def client(start, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "riego.md").write_text("La huerta se riega al amanecer.", encoding="utf-8")
    with start("serve", folder, "--port", "0") as server:
        try:
            address = next(line.split()[-1] for line in server.stdout if line.startswith("Chat page:"))
            with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
                yield client
        finally:
            server.terminate()


def photo(side):
    file = io.BytesIO()
    Image.new("1", (side, side)).save(file, "PNG")
    return file.getvalue()


REQUESTS = {
    "body": lambda: ("/api/chat", {"content": (bytes(MB) for _ in range(20))}),
    "message": lambda: ("/api/chat", {"json": {"message": "a " * 400_000}}),
    "history": lambda: ("/v1/chat/completions", {"json": {"messages": [{"role": "user", "content": "a"}] * 50_000}}),
    "photo bytes": lambda: ("/api/photos", {"files": {"file": ("a.png", bytes(20 * MB))}}),
    "photo pixels": lambda: ("/api/photos", {"files": {"file": ("a.png", photo(20_000))}}),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_it_is_refused_and_the_server_goes_on(client, name):
    path, sent = REQUESTS[name]()
    assert client.post(path, **sent).status_code in (413, 422)
    assert "al amanecer" in client.post("/api/chat", json={"message": "¿cuándo se riega la huerta?"}).json()["response"]
