import asyncio
import threading

import pytest

from tertulia import Assistant
from tertulia.assistant.assistant import resources_of

QUESTION = "¿Cuánto cuesta el abono mensual del gimnasio?"
TRUE = "El abono mensual cuesta 2.500 pesos [1]."


def used(usage):
    return [TRUE, {"choices": [{"delta": {}, "finish_reason": "stop"}], "usage": usage}, None]


@pytest.mark.parametrize(
    ("model", "settings", "answer", "tokens", "usd"),
    [
        ("gpt-4o-mini", "", TRUE, 1_100, 0.00021),
        ("llama3", "", TRUE, 1_100, None),
        ("llama3", "prices.llama3 = {input = 1, output = 10}", TRUE, 1_100, 0.002),
        ("llama3", "prices.llama3 = {input = 0}", TRUE, 1_100, 0),
        ("gpt-4o-mini", "", used({"prompt_tokens": 7, "completion_tokens": 3, "cost": 0.5}), 10, 0.5),
        ("gpt-4o", "", used({"prompt_tokens": 0, "completion_tokens": 10, "total_tokens": 1_000}), 1_000, 0.01),
    ],
)
def test_a_reply_reports_its_tokens_and_cost(llm, gym, monkeypatch, model, settings, answer, tokens, usd):
    monkeypatch.setenv("TERTULIA_LLM_MODEL", model)
    llm.script = answer
    metadata = gym(settings).ask(QUESTION).metadata
    assert (metadata.model, metadata.tokens_used, metadata.cost_usd, len(llm.calls)) == (model, tokens, usd, 1)


def test_usage_that_never_arrives_is_estimated(llm, gym):
    llm.script = ["El abono cuesta", None]
    metadata = gym().ask(QUESTION).metadata
    assert 200 < metadata.tokens_used < 1_000 and metadata.cost_usd > 0


@pytest.mark.parametrize("cap", ["daily_usd = 0.0004", "daily_tokens = 2000"])
def test_a_spent_budget_stops_the_calls_even_after_a_restart(llm, gym, caplog, cap):
    llm.script, assistant = TRUE, gym(cap)
    replies = [assistant.ask(QUESTION) for _ in range(4)]
    assert [it.metadata.tokens_used for it in replies] == [1_100, 1_100, 0, 0] and "2.500" in replies[-1].response
    (warning,) = caplog.messages
    assert f"budget is spent ([llm] {cap})" in warning
    with Assistant(resources_of(assistant).path) as restarted:
        assert restarted.ask(QUESTION).metadata.model == "quotes"
    assert len(llm.calls) == 2


def test_a_crowd_cannot_overrun_the_budget(llm, gym):
    goes_on = threading.Event()
    llm.script, assistant = [goes_on, TRUE], gym("daily_tokens = 10")

    async def crowd():
        turns = asyncio.as_completed([assistant.aask(QUESTION) for _ in range(6)])
        for _ in range(5):
            await next(turns)
        goes_on.set()
        return await next(turns)

    assert asyncio.run(crowd()).response == TRUE and len(llm.calls) == 1


def test_the_owner_is_told_once_when_nothing_caps_a_model(llm, gym, monkeypatch, caplog):
    monkeypatch.setenv("TERTULIA_LLM_MODEL", "llama3")
    llm.script, assistant = TRUE, gym()
    for _ in range(2):
        assistant.ask(QUESTION)
    (warning,) = caplog.messages
    assert "daily_tokens" in warning
