"""A model hub on loopback, with one model of few words under every name."""

import hashlib
import io
import json
import os
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

WIDTH, WIDENED, WORDS, LAYERS = 384, 1536, 64, 12
"""The shipped layers are changes to the hub's, and so need their shapes."""
_TEXT = "¿Cuándo se riega la huerta? La huerta se riega al amanecer con agua de lluvia."


@cache
def tiny_weights():
    shapes = {f"embeddings.{name}_embeddings.weight": (rows, WIDTH) for name, rows in _TABLES.items()}
    for name in _DENSE:
        rows = 1 if name.endswith("out_proj") else WIDENED if "intermediate" in name else WIDTH
        columns = WIDENED if name.endswith("output.dense") and "attention" not in name else WIDTH
        shapes |= {f"{name}.weight": (rows, columns), f"{name}.bias": (rows,)}
    shapes |= {f"{name}.LayerNorm.{part}": (WIDTH,) for name in _NORMALISED for part in ("weight", "bias")}
    header, data, chance = {}, bytearray(), np.random.default_rng(0)
    for name, shape in shapes.items():
        values = chance.standard_normal(shape, np.float32).tobytes()
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [len(data), len(data) + len(values)]}
        data += values
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + bytes(data)


_TABLES = {"word": WORDS, "position": 514, "token_type": 1}
_LAYERS = [f"encoder.layer.{number}" for number in range(LAYERS)]
_NORMALISED = ["embeddings", *(f"{layer}.{name}" for layer in _LAYERS for name in ("attention.output", "output"))]
_DENSE = [
    *(f"{layer}.attention.self.{name}" for layer in _LAYERS for name in ("query", "key", "value")),
    *(f"{layer}.{name}.dense" for layer in _LAYERS for name in ("attention.output", "intermediate", "output")),
    *("classifier.dense", "classifier.out_proj"),
]


def tiny_files():
    sentencepiece = pytest.importorskip("sentencepiece")
    tokeniser = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([_TEXT]), model_writer=tokeniser, model_type="char", vocab_size=WORDS - 1, minloglevel=2
    )
    sizes = {"vocab_size": WORDS, "hidden_size": WIDTH, "num_hidden_layers": LAYERS, "num_attention_heads": 12}
    return {
        "config.json": json.dumps({"model_type": "xlm-roberta", "layer_norm_eps": 1e-5, **sizes}).encode(),
        "sentencepiece.bpe.model": tokeniser.getvalue(),
        "model.safetensors": tiny_weights(),
    }


class Hub(ThreadingHTTPServer):
    """Early in the weights it sets `stalled` and waits for `goes_on`. Then, if it `cuts`, it hangs up."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Serving)
        self.files, self.status, self.requests, self.cuts = tiny_files(), 200, [], False
        self.stalled, self.goes_on = threading.Event(), threading.Event()
        self.goes_on.set()


class _Serving(BaseHTTPRequestHandler):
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
        body, hub = self.do_HEAD(), self.server
        with suppress(ConnectionError):
            self.wfile.write(body[: min(len(body) // 2, 4_096)])
            if self.path.endswith("safetensors"):
                hub.stalled.set()
                hub.goes_on.wait()
                if hub.cuts:
                    return
            self.wfile.write(body[min(len(body) // 2, 4_096) :])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """The processes that a test starts afterwards use the models, get them here, and keep them in `hub.cache`."""
    pytest.importorskip("onnxruntime")
    with Hub() as server:
        server.cache = tmp_path / "cache"
        for name in [it for it in os.environ if it.startswith("HF_")]:
            monkeypatch.delenv(name)
        for name, value in {
            "TERTULIA_MODELS": "on",
            "TERTULIA_CACHE_DIR": str(server.cache),
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HOME": str(tmp_path / "hub"),
            "NO_PROXY": "127.0.0.1",
        }.items():
            monkeypatch.setenv(name, value)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.goes_on.set()
        server.shutdown()
