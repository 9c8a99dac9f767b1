"""Against a real llama-server with SmolLM2-135M-Instruct, whose Spanish is nonsense. `.ci/run` starts one."""

import json
import os
import re
from typing import Literal
from urllib.request import Request, urlopen

import pytest
from pydantic import BaseModel

from tertulia.assistant.assistant import resources_of
from tertulia.models.llm import Prompt, ask_for_json

URL = os.environ.get("TERTULIA_TEST_LLAMA_URL", "")
KEY = "test-key"
QUESTION = "¿Cuánto cuesta el abono mensual del gimnasio?"

pytestmark = pytest.mark.skipif(not URL, reason="needs a real llama-server, which .ci/run installs and starts")


@pytest.fixture(autouse=True)
def _llama(monkeypatch):
    monkeypatch.setenv("TERTULIA_LLM_BASE_URL", URL)
    monkeypatch.setenv("TERTULIA_LLM_MODEL", "smollm2")
    monkeypatch.setenv("TERTULIA_LLM_API_KEY", KEY)


@pytest.fixture
def patient_gym(gym):
    return lambda more="": gym(f"timeout_seconds = 300\ndaily_tokens = 1000000\n{more}")


def from_server(path, body=None):
    data = json.dumps(body).encode() if body else None
    with urlopen(Request(URL.removesuffix("/v1") + path, data, {"Authorization": f"Bearer {KEY}"})) as response:
        return json.load(response)


def test_nonsense_is_withheld_and_real_tokens_are_counted(patient_gym, caplog):
    reply = patient_gym().ask(QUESTION, max_words=40)
    assert "2.500" in reply.response and reply.sources[0].quotes
    assert set(re.findall(r"\d[\d.]*\d|\d", reply.response)) <= {"2.500", "9", "1"}
    assert reply.metadata.tokens_used > 300 and reply.metadata.cost_usd is None
    assert all("Withheld" in it or "no sentence" in it for it in caplog.messages)


def test_a_wrong_key_is_named(patient_gym, monkeypatch, caplog):
    monkeypatch.setenv("TERTULIA_LLM_API_KEY", "sk-wrong")
    assert "2.500" in patient_gym().ask(QUESTION).response
    assert "refused the key" in caplog.text and "sk-wrong" not in caplog.text


def test_the_schema_is_enforced():
    class Colour(BaseModel):
        colour: Literal["rojo", "azul"]

    assert ask_for_json(Prompt("Answer in JSON.", "Pick a colour.", 60), Colour).colour in ("rojo", "azul")


@pytest.mark.parametrize("text", [QUESTION * 9, "Honda Civic i-Style 2022: $363,900 · 57.000 km · Automática. " * 9])
def test_the_estimate_of_tokens_errs_high(text):
    prompt = Prompt("", text, 1)
    assert len(from_server("/tokenize", {"content": text})["tokens"]) <= prompt.tokens


def test_its_embeddings_are_stored(patient_gym, monkeypatch):
    monkeypatch.setattr("tertulia.models.llm.embeddings._QUESTION_SECONDS", 300)
    assistant = patient_gym('embedding_model = "smollm2"')
    with resources_of(assistant).library() as library:
        assert not library.index.unembedded() and library.cosines("el precio del abono", [], 3)
