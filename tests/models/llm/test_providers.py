"""What one server refuses, or must never be sent."""

import json
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from tertulia.core.settings.llm import LlmSettings
from tertulia.models.llm import LlmError, Prompt, ask_for_json
from tertulia.models.llm.connecting import client_options
from tertulia.models.llm.endpoints import Endpoint

QUESTION = "¿Cuánto cuesta el abono mensual del gimnasio?"
TRUE = "El abono mensual cuesta 2.500 pesos [1]."


class Size(BaseModel):
    minimum: int = Field(default=1, ge=1)


class Order(BaseModel):
    kind: Literal["a", "b"]
    sizes: list[Size] = Field(max_length=2)
    note: str | None = Field(default=None, max_length=5)


@pytest.mark.parametrize(
    ("address", "name"),
    [("https://api.anthropic.com/v1", "anthropic"), ("http://gpu:11434/v1", "ollama"), ("http://gpu/v1", "llama.cpp")],
)
def test_a_provider_is_known_by_its_address(address, name):
    assert Endpoint(address, "m", LlmSettings()).provider_name == name


def test_anthropic_gets_no_temperature_and_a_strict_schema(llm):
    llm.script, settings = '{"kind": "a", "sizes": [{"minimum": 2}], "note": null}', LlmSettings(provider="anthropic")
    assert ask_for_json(Prompt("a", "b", 20), Order, settings) == Order(kind="a", sizes=[Size(minimum=2)])
    body, closed = llm.calls[0].body, {"type": "object", "additionalProperties": False}
    assert "temperature" not in body and body["response_format"]["json_schema"]["strict"] is True
    assert body["response_format"]["json_schema"]["schema"] == {
        **closed,
        "$defs": {"Size": {**closed, "properties": {"minimum": {"type": "integer"}}, "required": ["minimum"]}},
        "properties": {
            "kind": {"type": "string", "enum": ["a", "b"]},
            "sizes": {"type": "array", "items": {"$ref": "#/$defs/Size"}},
            "note": {"anyOf": [{"type": "string"}, {"type": "null"}]},
        },
        "required": ["kind", "sizes", "note"],
    }
    llm.script = json.dumps({"kind": "a", "sizes": [], "note": "too long"})
    with pytest.raises(LlmError, match="string_too_long"):
        ask_for_json(Prompt("a", "b", 20), Order, settings)


@pytest.mark.parametrize(
    ("model", "more", "effort", "has_room"),
    [
        ("qwen3:8b", "", "none", False),
        ("qwen3:8b", "reasoning_tokens = 1024", None, True),
        ("qwen3:8b", 'reasoning_effort = "high"', "high", False),
        ("gpt-oss:20b", "", "low", True),
    ],
)
def test_ollama_thinks_only_with_room_for_it(llm, gym, monkeypatch, model, more, effort, has_room):
    monkeypatch.setenv("TERTULIA_LLM_MODEL", model)
    llm.script = TRUE
    assert gym(f'provider = "ollama"\n{more}').ask(QUESTION).response == TRUE
    assert (llm.calls[0].body.get("reasoning_effort"), llm.calls[0].body["max_tokens"] > 1_024) == (effort, has_room)


def test_an_older_ollama_is_asked_again_without_the_effort(llm, gym):
    refusal = 400, {"error": {"message": 'invalid reasoning value: "none"'}}, {}
    llm.script = lambda call: refusal if "reasoning_effort" in call.body else TRUE
    assistant = gym('provider = "ollama"\nretries = 0')
    assert [assistant.ask(QUESTION).response for _ in range(2)] == [TRUE, TRUE]
    assert ["reasoning_effort" in it.body for it in llm.calls] == [True, False, False]


@pytest.fixture
def account(monkeypatch):
    for name in ("ORG_ID", "PROJECT_ID", "API_KEY", "ADMIN_KEY"):
        monkeypatch.setenv(f"OPENAI_{name}", f"private-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private-team\nauthorization: Bearer private-gateway")


def test_the_environments_openai_account_goes_to_no_other_server(llm, gym, account):
    vector = 200, {"data": [{"index": 0, "embedding": [1.0, 0.0]}]}, {}
    llm.script = lambda call: vector if call.path.endswith("embeddings") else TRUE
    gym('provider = "openai"\nembedding_model = "e"').ask(QUESTION)
    assert {(it.path, it.key) for it in llm.calls} == {("/v1/embeddings", llm.KEY), ("/v1/chat/completions", llm.KEY)}
    assert [it.headers for it in llm.calls if "private" in it.headers] == []


def test_openai_itself_still_gets_the_account(account):
    import openai

    with openai.OpenAI(**client_options(Endpoint("https://api.openai.com/v1", "m", LlmSettings(), "k"))) as client:
        assert client.default_headers["OpenAI-Organization"] == "private-ORG_ID"
