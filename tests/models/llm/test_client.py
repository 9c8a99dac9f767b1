import socket
import subprocess
import sys
import threading
from contextlib import closing
from email.utils import formatdate

import pytest
from pydantic import BaseModel

from tertulia.assistant.assistant import resources_of
from tertulia.core.errors import SettingsError
from tertulia.models.llm import LlmError, Meter, Prompt, ask_for_json

QUESTION = "¿Cuánto cuesta el abono mensual del gimnasio?"
TRUE = "El abono mensual cuesta 2.500 pesos [1]."
QUOTED = "“El abono mensual del gimnasio cuesta 2.500 pesos."
NEVER = threading.Event()


def delta(finish=None, **fields):
    return {"choices": [{"delta": fields, "finish_reason": finish}]}


def in_turn(*answers):
    waiting = iter(answers)
    return lambda call: next(waiting)


@pytest.mark.parametrize(
    ("provider", "cap", "has_temperature", "room_to_reason"),
    [
        ("openai", "max_completion_tokens", False, True),
        ("openrouter", "max_tokens", True, True),
        ("gemini", "max_tokens", True, True),
        ("ollama", "max_tokens", True, False),
        ("llama.cpp", "max_tokens", True, False),
    ],
)
def test_each_provider_gets_the_fields_that_it_honours(llm, gym, provider, cap, has_temperature, room_to_reason):
    llm.script = TRUE
    assert gym(f'provider = "{provider}"').ask(QUESTION).response == TRUE
    (call,) = llm.calls
    assert {"max_tokens", "max_completion_tokens"} & set(call.body) == {cap}
    assert ("temperature" in call.body, call.body[cap] > 2_000) == (has_temperature, room_to_reason)
    assert (call.path, call.key, call.body["stream_options"]) == (
        "/v1/chat/completions",
        llm.KEY,
        {"include_usage": True},
    )


@pytest.mark.parametrize(
    "answer",
    [
        [b": OPENROUTER PROCESSING\n\n", TRUE, b": ping\r\n\r\n"],
        [delta(reasoning="Diré que cuesta 7."), delta(reasoning_content="O que cuesta 8."), TRUE],
        ["<thi", "nk>Cuesta 7 pesos [1]. Ya está.</th", "ink>", TRUE],
        [{"choices": [], "obfuscation": "x", "timings": {}}, delta(content=None, role="assistant"), TRUE],
        [b'data:{"choices":[{"delta":{"content":"El abono mensual cuesta', b' 2.500 pesos [1]."}}]}\r\n\r\n'],
        [TRUE, b"data: [DONE]\n\n", None],
        [TRUE, delta("stop"), None],
        [TRUE, " El gimnasio abre a", delta("length"), None],
        (200, {"choices": [{"message": {"content": TRUE}}]}, {}),
    ],
)
def test_the_ways_in_which_servers_stream(llm, gym, answer):
    llm.script = answer
    reply = gym().ask(QUESTION)
    assert (reply.response, reply.metadata.requires_human_review) == (TRUE, False)


@pytest.mark.parametrize(
    ("answer", "cause", "calls"),
    [
        (
            (401, {"error": {"message": "Incorrect API key provided: sk-scri***789"}}, {}),
            "refused the key (HTTP 401)",
            1,
        ),
        ((400, [{"error": {"message": "API key sk-scripted-0123456789 not valid"}}], {}), "API key [key] not valid", 1),
        ((402, {"error": {"message": "Add credits"}}, {}), "no credit (HTTP 402): Add credits", 1),
        ((429, {}, {"Retry-After": "0.01"}), "limiting requests (HTTP 429)", 3),
        ((429, {}, {"Retry-After": "90"}), "limiting requests (HTTP 429)", 1),
        ((503, {}, {"Retry-After": formatdate(2**33, usegmt=True)}), "busy", 1),
        ((500, "oops", {"Retry-After-Ms": "1"}), "HTTP 500", 3),
        ((500, {}, {"X-Should-Retry": "false"}), "HTTP 500", 1),
        ((200, "<html>", {}), "invalid JSON", 1),
        (["El abono cuesta 2.", None], "cut short", 1),
        (["El abono ", b"data: {oops\n\n"], "invalid JSON", 1),
        ([{"choices": "many"}], "invalid JSON", 1),
        (["El abono ", {"error": {"message": "Provider down"}}], "sent an error: Provider down", 1),
        ([{"object": "error", "message": "Out of memory"}], "sent an error: Out of memory", 1),
        ([delta(refusal="No.")], "refused to answer", 1),
        ([delta("content_filter")], "refused to answer", 1),
        ([delta("length", reasoning="Mmm"), None], "reasoning_tokens", 1),
        ("", "wrote no sentence", 1),
    ],
)
def test_a_failure_gives_the_quoting_reply_and_a_log_line(llm, gym, caplog, answer, cause, calls):
    llm.script = answer
    caplog.set_level("DEBUG")
    assistant = gym()
    reply = assistant.ask(QUESTION)
    assert QUOTED in reply.response and reply.metadata.model == "quotes"
    (warning,) = (it.getMessage() for it in caplog.records if it.levelname == "WARNING")
    assert cause in warning and "sk-scri" not in caplog.text
    assert len(llm.calls) == calls
    assert resources_of(assistant).store.turns(reply.session_id, 9) == [(QUESTION, reply)]


def test_a_stream_cut_after_a_sentence_is_followed_by_the_quotation(llm, gym):
    llm.script = ["El gimnasio abre a las 9 [1]. El abono cuesta 2.", None]
    shown, quoted = gym().ask(QUESTION).response.split("\n\n")
    assert shown == "El gimnasio abre a las 9 [1]." and QUOTED in quoted


def test_a_retry_can_succeed(llm, gym):
    llm.script = in_turn((429, {}, {"Retry-After": "0.01"}), TRUE)
    assert gym().ask(QUESTION).response == TRUE


def test_a_server_is_left_alone_for_as_long_as_it_asks(llm, gym):
    llm.script, assistant = (429, {}, {"Retry-After": "300"}), gym()
    assert all(QUOTED in assistant.ask(QUESTION).response for _ in range(3))
    assert len(llm.calls) == 1


@pytest.mark.parametrize(("status", "calls"), [(500, 3), (400, 5)])
def test_a_server_that_keeps_failing_is_rested_but_not_for_refusing_requests(llm, gym, status, calls):
    llm.script, assistant = (status, {}, {}), gym("retries = 0")
    for _ in range(5):
        assistant.ask(QUESTION)
    assert len(llm.calls) == calls


def test_keep_alive_comments_do_not_put_off_the_timeout(llm, gym, caplog):
    def pings(call):
        while True:
            yield b": ping\n\n"
            NEVER.wait(0.02)

    llm.script = pings
    assert QUOTED in gym("timeout_seconds = 0.3").ask(QUESTION).response
    assert "timed out" in caplog.text and len(llm.calls) <= 1


def test_a_server_that_ignores_the_cap_is_cut_off(llm, gym):
    def endless(call):
        while True:
            yield f"{TRUE} "

    llm.script = endless
    assert gym().ask(QUESTION).response == TRUE


def test_a_dead_server(llm, gym, monkeypatch, caplog):
    with closing(socket.socket()) as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("TERTULIA_LLM_BASE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/v1")
        reply = gym("retries = 0").ask(QUESTION)
    assert QUOTED in reply.response and "connection to it failed" in caplog.text
    assert (reply.metadata.tokens_used, reply.metadata.cost_usd) == (0, 0)


def test_another_programs_key_is_never_sent(llm, gym, monkeypatch):
    monkeypatch.delenv("TERTULIA_LLM_API_KEY")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-someone-elses")
    gym().ask(QUESTION)
    assert llm.calls[0].key == "none"


def test_the_key_is_not_in_the_database(llm, gym, tmp_path, monkeypatch):
    monkeypatch.setenv("TERTULIA_DB", str(tmp_path / "kept.db"))
    llm.script = TRUE
    gym().ask(QUESTION)
    kept = b"".join(file.read_bytes() for file in tmp_path.glob("kept.db*"))
    assert TRUE.encode() in kept and llm.KEY.encode() not in kept


@pytest.mark.parametrize(
    ("variable", "value", "said"),
    [
        ("TERTULIA_LLM_MODEL", "", "has no model"),
        ("TERTULIA_LLM_BASE_URL", "", "has no server"),
        ("TERTULIA_LLM_BASE_URL", "localhost:11434", "should be an address"),
        ("TERTULIA_LLM_BASE_URL", "http://ana:secreto@127.0.0.1/v1", "no password"),
        ("TERTULIA_LLM_API_KEY", "secreto\nmás", "Copy it again"),
    ],
)
def test_a_mistake_in_the_environment_is_named_and_not_repeated(llm, gym, monkeypatch, variable, value, said):
    monkeypatch.setenv(variable, value)
    with pytest.raises(SettingsError, match=said) as error:
        gym()
    assert "secreto" not in str(error.value)


@pytest.mark.parametrize("line", ['api_key = "secreto"', 'base_url = "https://a.example/v1?key=secreto"'])
def test_a_key_has_no_place_in_the_settings(gym, line):
    with pytest.raises(SettingsError) as error:
        gym(line)
    assert "secreto" not in str(error.value)


def test_settings_can_name_the_model_and_are_followed(llm, gym, monkeypatch):
    monkeypatch.delenv("TERTULIA_LLM_BASE_URL")
    monkeypatch.delenv("TERTULIA_LLM_MODEL")
    llm.script, resources = TRUE, resources_of(assistant := gym())
    assert assistant.ask(QUESTION).metadata.model == "quotes"
    (resources.path / "tertulia.toml").write_text(f'[llm]\nbase_url = "{llm.url}"\nmodel = "mío"', encoding="utf-8")
    resources.sync()
    assert assistant.ask(QUESTION).metadata.model == "mío"


def test_with_no_llm_its_package_is_not_imported(tmp_path):
    script = "import sys, tertulia; tertulia.Assistant(sys.argv[1]).ask('hola'); sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True).returncode == 0


class Tone(BaseModel):
    tone: str


def test_one_blocking_call_gives_a_validated_answer(llm):
    prompt, meter = Prompt("Di el tono.", '"¡Fuera!"', 20), Meter()
    llm.script = '<think>{"tone": 1}</think>```json\n{"tone": "hostil"}\n```'
    assert ask_for_json(prompt, Tone, meter=meter) == Tone(tone="hostil") and meter.tokens == 1_100
    assert llm.calls[0].body["response_format"]["json_schema"]["schema"]["required"] == ["tone"]
    for llm.script in ('{"tone": 3}', "hostil", '{"tone": "hos'):
        with pytest.raises(LlmError, match="invalid JSON"):
            ask_for_json(prompt, Tone)
