import re
import signal
import socket
import subprocess
import sys
import time
from itertools import takewhile
from pathlib import Path

import httpx
import pytest


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_says_what_it_serves_takes_its_own_tokens_and_stops_cleanly(tertulia, nursery, stop):
    token = tertulia("token", nursery, "--role", "admin").out.strip()
    command = [Path(sys.executable).with_name("tertulia"), "serve", nursery, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            *loaded, _, page, _, widget = [server.stdout.readline().rstrip() for _ in range(8)]
            address = page.split()[-1]
            with httpx.Client(base_url=address, trust_env=False) as client:
                found = client.post("/api/search", json={}, headers={"Authorization": f"Bearer {token}"})
        finally:
            server.send_signal(stop)
        out, err = server.communicate(timeout=20)
    assert (out, server.returncode) == ("", 0) and all(line.startswith("Warning: ") for line in err.splitlines())
    assert loaded == [
        "Documents: 1",
        "Table precios.csv: 3 records",
        "  Visitors see: Producto, Precio",
        "  Staff only: Proveedor",
    ]
    assert address.startswith("http://127.0.0.1:") and f'<script src="{address}/widget.js"' in widget
    assert "Zorzal" in found.text


def test_a_busy_port_is_one_line_with_the_way_out(tertulia, nursery):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = tertulia("serve", nursery, "--port", taken.getsockname()[1])
    assert (run.status, run.err.count("\n")) == (1, 1) and "--port" in run.err


def test_help_loads_no_web_framework():
    code = "import sys, tertulia.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"fastapi", "uvicorn", "jwt", "PIL"} & set(loaded)


def test_at_start_up_it_says_what_is_held_back_and_how_to_show_it(tmp_path):
    (tmp_path / "a.csv").write_text("Producto,Precio,Ojo\nPala,100,no reponer\n", encoding="utf-8")
    command = [Path(sys.executable).with_name("tertulia"), "serve", tmp_path, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        lines = list(takewhile(lambda line: not line.startswith("Panel:"), server.stdout))
        server.terminate()
    assert '  a.csv: column "Ojo", as its remarks may be meant for staff\n' in lines
    assert lines[-1] == "  Ojo = { private = false }\n"


def test_a_new_folder_is_set_up_by_its_link_also_through_workers(tmp_path):
    command = [Path(sys.executable).with_name("tertulia"), "serve", tmp_path / "nueva", "--port", "0", "--workers", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            link = next(line.split()[1] for line in server.stdout if line.startswith("Panel:"))
            with httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as client:
                first = client.get(link)
                form = {"proof": re.search(r'name="proof" value="(\w+)"', first.text)[1]}
                client.post(f"{first.url}/files", data=form, files={"file": ("a.csv", b"Producto,Precio\nPala,100\n")})
                while client.get(f"{first.url}/progress").json()["is_reading"]:
                    time.sleep(0.05)
                reply = client.post(first.url.join("/api/chat"), json={"message": "precio de la pala"})
        finally:
            server.terminate()
    assert first.url.path == "/admin/setup" and "$100" in reply.json()["response"]
