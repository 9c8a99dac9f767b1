"""The command, against a hub of our own that serves a tiny model or fails."""

import hashlib
import io
import json
import os
import signal
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import sentencepiece

WIDTH, WORDS = 8, 64
POST = "---\ntitle: Riego\nurl: https://huerta.example/riego\n---\n\nLa huerta se riega al amanecer con agua de lluvia."
QUESTION = "¿Cuándo se riega la huerta?"


def tiny_weights():
    shapes = {f"embeddings.{name}_embeddings.weight": (rows, WIDTH) for name, rows in _TABLES.items()}
    for name in _DENSE:
        rows = 1 if name.endswith("out_proj") else WIDTH
        shapes |= {f"{name}.weight": (rows, WIDTH), f"{name}.bias": (rows,)}
    shapes |= {f"{name}.LayerNorm.{part}": (WIDTH,) for name in _NORMALISED for part in ("weight", "bias")}
    header, data, chance = {}, b"", np.random.default_rng(0)
    for name, shape in shapes.items():
        values = chance.standard_normal(shape, np.float32).tobytes()
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [len(data), len(data) + len(values)]}
        data += values
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data


_TABLES = {"word": WORDS, "position": 514, "token_type": 1}
_NORMALISED = ["embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"]
_DENSE = [
    *(f"encoder.layer.0.attention.self.{name}" for name in ("query", "key", "value")),
    *(f"encoder.layer.0.{name}.dense" for name in ("attention.output", "intermediate", "output")),
    *("classifier.dense", "classifier.out_proj"),
]


def tiny_files():
    tokeniser = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([POST]), model_writer=tokeniser, model_type="char", vocab_size=WORDS - 1, minloglevel=2
    )
    sizes = {"vocab_size": WORDS, "hidden_size": WIDTH, "num_hidden_layers": 1, "num_attention_heads": 2}
    return {
        "config.json": json.dumps({"model_type": "xlm-roberta", "layer_norm_eps": 1e-5, **sizes}).encode(),
        "sentencepiece.bpe.model": tokeniser.getvalue(),
        "model.safetensors": tiny_weights(),
    }


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.path)
        body = self.server.files.get(self.path.rpartition("/")[2], b"")
        self.send_response(self.server.status if body else 404)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{hashlib.sha1(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()
        return body

    def do_GET(self):
        body = self.do_HEAD()
        if self.path.endswith("safetensors") and not self.server.goes_on.is_set():
            self.server.stalled.set()
            self.server.goes_on.wait()
        else:
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.status, server.requests = tiny_files(), 200, []
        server.stalled, server.goes_on = threading.Event(), threading.Event()
        server.goes_on.set()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.goes_on.set()
        server.shutdown()


@pytest.fixture
def start(tmp_path, hub):
    (tmp_path / "riego.md").write_text(POST, encoding="utf-8")

    def start_command(command, *arguments, port=hub.server_port, models="on"):
        own = {"TERTULIA_MODELS": models, "TERTULIA_CACHE_DIR": str(tmp_path / "cache"), "NO_PROXY": "127.0.0.1"}
        own |= {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "HF_HOME": str(tmp_path / "hub")}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        line = [sys.executable, "-c", "from tertulia.cli import main; main()", command, tmp_path / "riego.md"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*line, *arguments], env=inherited | own, encoding="utf-8", **pipes)

    return start_command


def ask(start, **options):
    with start("ask", QUESTION, "--json", **options) as process:
        output, errors = process.communicate()
    assert process.returncode == 0, errors
    return json.loads(output), errors


def test_models_are_announced_and_downloaded_once(start, hub, tmp_path):
    reply, errors = ask(start)
    assert (reply["metadata"]["model"], errors.count("470 MB, once")) == ("quotes+reranker", 2)
    assert list(tmp_path.rglob("*.safetensors")) == []
    hub.requests.clear()
    assert (ask(start)[1], hub.requests) == ("", [])


def test_with_models_off_nothing_is_requested(start, hub):
    reply, errors = ask(start, models="off")
    assert ("amanecer" in reply["response"], errors, hub.requests) == (True, "", [])


def check_degraded(reply, errors):
    assert "amanecer" in reply["response"]
    assert errors.count("Warning") == 1
    assert errors.splitlines()[-1].startswith("Warning: Could not download sentence-transformers/")


def test_with_no_network_there_is_one_warning_and_word_search(start):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        reply, errors = ask(start, port=closed.getsockname()[1])
    check_degraded(reply, errors)
    assert len(errors.splitlines()) == 1


def test_a_hub_that_is_down_is_asked_once(start, hub):
    hub.status = 503
    check_degraded(*ask(start))
    assert sum(path.endswith("config.json") for path in hub.requests) == 1


def test_a_damaged_download_is_not_kept(start, hub, tmp_path):
    hub.files["model.safetensors"] = hub.files["model.safetensors"][:-100]
    check_degraded(*ask(start))
    assert [path for path in tmp_path.glob("cache/models/*/*") if path.is_dir()] == []


@pytest.mark.skipif(os.name != "posix", reason="signals")
def test_ctrl_c_during_a_download_is_quiet_and_the_next_run_works(start, hub):
    hub.goes_on.clear()
    with start("index") as process:
        assert hub.stalled.wait(120)
        process.send_signal(signal.SIGINT)
        errors = process.communicate()[1]
    assert (process.returncode, "Traceback" in errors, "Warning" in errors) == (130, False, False)
    hub.goes_on.set()
    assert ask(start)[0]["metadata"]["model"] == "quotes+reranker"


def test_chat_answers_and_ends_while_a_download_hangs(start, hub):
    hub.goes_on.clear()
    with start("chat") as process:
        assert hub.stalled.wait(120)
        output, errors = process.communicate(f"{QUESTION}\n")
    assert (process.returncode, "amanecer" in output, "Traceback" in errors) == (0, True, False)
