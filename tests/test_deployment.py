"""The Dockerfile, the compose file and the Caddyfile, run on loopback with no container engine."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from processes import eventually

ROOT = Path(__file__).parents[1]
CADDY, COMPOSE = shutil.which("caddy"), shutil.which("docker-compose")
NEEDS_AN_IMAGE = ("apt-get", "chown")
# Nothing but loopback, and no change to this machine's trusted certificates.
ON_LOOPBACK = "{\nadmin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nskip_install_trust\n}\n"

pytestmark = pytest.mark.skipif(not (CADDY and COMPOSE), reason="caddy and docker-compose are not both on PATH")


def compose(tmp_path, settings):
    shutil.copy(ROOT / "compose.yaml", tmp_path)
    (tmp_path / ".env").write_text(settings)
    environment = {name: value for name, value in os.environ.items() if name != "DOMAIN"}
    command = [COMPOSE, "config", "--format", "json"]
    return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)


def build(root):
    """Follow the Dockerfile with `root` in place of `/`. Return its command and its environment."""
    subprocess.run([sys.executable, "-m", "venv", root / "python"], check=True)
    environment = {name: value for name, value in os.environ.items() if not re.match("VIRTUAL_ENV|PYTHONPATH", name)}
    environment["PATH"] = f"{root}/python/bin:{environment['PATH']}"
    text = re.sub(r"(?<![\w.])/(app|data)\b", rf"{root}/\1", (ROOT / "Dockerfile").read_text().replace("\\\n", ""))
    for step, rest in re.findall(r"^([A-Z]+) (?:--mount\S+ )?(.*)", text, re.MULTILINE):
        if step == "WORKDIR":
            (folder := Path(rest)).mkdir()
        elif step == "COPY":
            *names, target = rest.split()
            assert {f"!{it}" for it in names} <= set((ROOT / ".dockerignore").read_text().split())
            subprocess.run(["cp", "-r", *names, folder / target], cwd=ROOT, check=True)
        elif step == "ENV":
            environment |= dict(it.split("=") for it in rest.replace("$PATH", environment["PATH"]).split())
        elif step == "RUN" and not rest.startswith(NEEDS_AN_IMAGE):
            # Compiling every library would take most of this test's time.
            quick = {**environment, "UV_COMPILE_BYTECODE": "0"}
            subprocess.run(rest, shell=True, cwd=folder, env=quick, check=True)
        elif step == "CMD":
            command = json.loads(rest)
    return command, environment


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def running(command, environment):
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def behind_caddy(folder, domain, upstream):
    """Give a client that trusts only the authority that Caddy makes for `localhost`."""
    site = (ROOT / "Caddyfile").read_text().replace("tertulia:8000", upstream)
    (folder / "Caddyfile").write_text(ON_LOOPBACK + site)
    environment = {"DOMAIN": domain, "XDG_DATA_HOME": f"{folder}/data", "XDG_CONFIG_HOME": f"{folder}/config"}
    authority = folder / "data/caddy/pki/authorities/local/root.crt"

    def is_up():
        with suppress(httpx.TransportError):
            return client.get("/healthz").is_success

    with running([CADDY, "run", "--config", folder / "Caddyfile"], environment):
        eventually(lambda: any(folder.glob("data/caddy/certificates/local/*/*.crt")))
        trust = ssl.create_default_context(cafile=authority)
        with httpx.Client(base_url=f"https://{domain}", verify=trust, trust_env=False, timeout=60) as client:
            eventually(is_up)
            yield client


def test_with_no_domain_compose_says_what_to_write(tmp_path):
    assert "write DOMAIN=" in compose(tmp_path, "").stderr


def test_a_domain_is_all_it_takes_to_sign_in_and_get_an_answer_over_https(tmp_path):
    domain, port = f"localhost:{free_port()}", free_port()
    project = json.loads(compose(tmp_path, f"DOMAIN={domain}").stdout)
    service, caddy = project["services"]["tertulia"], project["services"]["caddy"]
    assert list(project["volumes"]) == ["data"] and "ports" not in service

    command, environment = build(tmp_path)
    command = [{"0.0.0.0": "127.0.0.1", "8000": str(port)}.get(it, it) for it in command]
    environment |= service["environment"]
    environment["TERTULIA_TRUSTED_PROXIES"] += ",127.0.0.1"
    with (
        running(command, environment) as server,
        behind_caddy(tmp_path, caddy["environment"]["DOMAIN"], f"127.0.0.1:{port}") as client,
    ):
        link = next(line.split()[1] for line in server.stdout if line.startswith("Panel:"))
        assert link.startswith(f"https://{domain}/admin/")
        assert client.get(link, follow_redirects=True).raise_for_status().url.path.startswith("/admin/setup")
        assert client.cookies and all(cookie.secure for cookie in client.cookies.jar)

        (tmp_path / "data/content/horario.md").write_text("# Horario\n\nAbrimos a las 9.\n")
        question = {"message": "¿a qué hora abren?"}
        eventually(lambda: "Abrimos a las 9" in client.post("/api/chat/stream", json=question).text)
    assert server.returncode == 0 and any((tmp_path / "data/databases").rglob("*"))
