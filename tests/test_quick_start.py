"""The quick start, run as a reader would: in a shell, in the checkout, with a home folder of their own."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV") or shutil.which("uv")

pytestmark = pytest.mark.skipif(not UV or not shutil.which("sh"), reason="The quick start needs uv and a POSIX shell.")


@pytest.fixture
def shell(tmp_path):
    """What starts a line in a shell. uv uses the environment of these tests, and installs nothing."""
    variables = {
        "HOME": str(tmp_path),
        "PATH": f"{Path(UV).parent}{os.pathsep}{os.environ['PATH']}",
        "UV_PROJECT_ENVIRONMENT": sys.prefix,
        "UV_NO_SYNC": "1",
    }
    return {"shell": True, "cwd": ROOT, "env": {**os.environ, **variables}, "encoding": "utf-8"}


def test_the_commands_run_and_print_what_the_page_shows(shell, tmp_path):
    text = (ROOT / "docs" / "quick-start.md").read_text(encoding="utf-8")
    printed, replies = "", []
    for language, block, prose in re.findall(r"```(\w+)\n(.*?)```(.*?)(?=```|\Z)", text, re.DOTALL):
        if language == "text":
            for piece in re.split("[…\n]", block):
                assert piece.strip() in " ".join(printed.split())
        elif " serve " in block:
            replies = converse(block.strip(), re.findall(r'"(.+?)"', prose), shell)
        else:
            run = subprocess.run(f"set -e\n{block}", capture_output=True, **shell)
            assert run.returncode == 0, run.stderr
            printed = run.stdout

    first, cheaper = ([it["price"]["amount"] for it in reply["sources"] if it["price"]] for reply in replies)
    assert max(cheaper) < min(first)
    assert (tmp_path / "mi-sitio" / "tertulia.toml").exists()
    assert "Pedro" in (tmp_path / "novela" / "informe.html").read_text(encoding="utf-8")


def converse(command, messages, shell):
    """Serve, on a free port since 8000 may be taken, and return the replies to `messages` in one session."""
    with subprocess.Popen(f"exec {command} --port 0", stdout=subprocess.PIPE, **shell) as server:
        try:
            address = next(line.split()[-1] for line in server.stdout if line.startswith("Chat page:"))
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
                assert client.get("/").is_success
                return [client.post("/api/chat", json={"message": it, "session_id": "a"}).json() for it in messages]
        finally:
            server.send_signal(signal.SIGTERM)
