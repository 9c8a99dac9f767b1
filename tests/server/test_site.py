"""The page's own routes, and following the content."""

import re
from pathlib import Path

import pytest

from tertulia.core.settings.server import ServerSettings

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("example", ["blog", "archivo", "growshop", "autos"])
def test_every_suggestion_is_answered_with_a_source(serve, example):
    server = serve(example=example)
    site = server.get("/api/site").json()
    assert "asistente automático" in site["welcome"] and len(site["suggestions"]) == 3
    for suggestion in site["suggestions"]:
        reply = server.say(suggestion)
        assert reply["outcome"] == "answered" and reply["sources"], suggestion


def test_the_owner_sets_the_look(serve):
    look = 'accent = "#AA3300"\nposition = "left"\nwelcome = "Pase {nomás}"\nsuggestions = []\nimage_hosts = []'
    assert serve(f'{look}\n[assistant]\nname = "Flora"\nvoice = "usted"').get("/api/site").json() == {
        "name": "Flora",
        "welcome": "Pase {nomás}",
        "suggestions": [],
        "accent": "#aa3300",
        "position": "left",
        "voice": "usted",
        "image_hosts": [],
        "max_message_characters": 2000,
        "max_photo_bytes": 8_000_000,
    }


def test_the_page_may_load_photos_only_from_the_site_and_the_catalogues_hosts(serve):
    files = {
        "a.md": "---\ntitle: Riego\nimage: https://espia.example/a.png\n---\n![](https://espia.example/b.png) Agua.",
        "b.csv": "Producto,Precio,Imagen\nPala,10,https://fotos.example/a.jpg\n"
        "Azada,20,https://x.example;script-src/b.jpg",
    }
    server = serve(files=files)
    assert server.get("/api/site").json()["image_hosts"] == ["vivero.example", "fotos.example"]
    policy = server.get("/?cualquier=cosa").headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'none'", "script-src 'self'", "img-src 'self' blob: data: vivero.example fotos.example"} < {
        *policy
    }


@pytest.mark.parametrize("path", ["/widget.js", "/static/chat.js", "/static/chat.css"])
def test_files_load_from_any_site_gzipped_and_revalidated(nursery, path):
    file = nursery.get(path, headers={"Origin": "https://otro.example"})
    assert file.headers["Content-Type"].startswith("text/css" if path.endswith("css") else "text/javascript")
    assert [file.headers[it] for it in ("Access-Control-Allow-Origin", "Content-Encoding", "Cache-Control")] == [
        "*",
        "gzip",
        "no-cache",
    ]
    assert nursery.get(path, headers={"If-None-Match": file.headers["ETag"]}).status_code == 304
    assert nursery.get(path, headers={"Accept-Encoding": "identity"}).content == file.content


@pytest.mark.parametrize("name", ["nada.js", "index.html", "..%2Fapp.py", "%2E%2E/data/docs.html", "%00.js", ""])
def test_only_the_pages_own_files_are_served(nursery, name):
    assert nursery.failure("GET", f"/static/{name}") == (404, "not_found")


def test_the_docs_page_lists_every_route_and_loads_nothing(nursery):
    page, paths = nursery.get("/docs").text, nursery.get("/openapi.json").json()["paths"]
    assert all(f"{method.upper()} {path}<" in page for path in paths for method in paths[path])
    assert not re.search(r"<script|https?://|src=", page)
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r'id="(\w+)"', page))


def test_the_manual_has_every_route_and_setting(nursery):
    api, manual = ((DOCS / name).read_text(encoding="utf-8") for name in ("http-api.md", "server.md"))
    paths = nursery.get("/openapi.json").json()["paths"]
    assert [path for path in paths for method in paths[path] if f"{method.upper()} {path}`" not in api] == []
    assert [name for name in ServerSettings.model_fields if f"`{name}`" not in manual] == []


def test_an_open_conversation_meets_a_changed_price_and_a_removed_row(serve):
    server = serve()
    session_id, file = server.say("busco macetas")["session_id"], server.folder / "precios.csv"
    lines = file.read_text(encoding="utf-8").replace(",3500,", ",1900,").splitlines()
    file.write_text("\n".join(line for line in lines if "roja" not in line), encoding="utf-8")
    # The search route never looks at the files, so this waits for the watcher.
    server.eventually(lambda: server.post("/api/search", json={}).json()["total"] == 4)
    reply = server.say("la más barata", session_id=session_id)
    assert (reply["sources"][0]["title"], reply["sources"][0]["price"]["amount"]) == ("Maceta verde", 1900)
    assert "roja" not in reply["response"]


def test_settings_change_with_no_restart(serve):
    server, origin = serve(), {"Origin": "https://nueva.example"}
    assert server.get("/api/site", headers=origin).status_code == 403
    (server.folder / "tertulia.toml").write_text('[server]\nallowed_origins = ["https://nueva.example"]')
    server.eventually(lambda: server.get("/api/site", headers=origin).status_code == 200)
