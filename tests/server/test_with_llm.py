"""The routes, with a scripted LLM wording the replies."""

import threading

import pytest

QUESTION = "¿Cuándo se riega la huerta?"
MESSAGES = {"messages": [{"role": "user", "content": QUESTION}], "stream": True}
FIRST = "La huerta se riega al amanecer [1]. Se "


@pytest.mark.parametrize("first_tokens", [[], [FIRST]], ids=["before the first token", "after it"])
def test_stopping_closes_the_connection_to_the_llm(llm, serve, first_tokens):
    server, llm.script = serve(), [*first_tokens, threading.Event()]
    routes = [
        ("/api/chat/stream", {"message": QUESTION}),
        ("/api/ai/chat", MESSAGES),
        ("/v1/chat/completions", MESSAGES),
    ]
    for path, body in routes:
        with server.stream("POST", path, json=body) as stream:
            lines = stream.iter_lines()
            assert llm.called.acquire(timeout=20)
            if first_tokens:
                assert any("se riega al amanecer" in line and "quotes" not in line for line in lines)
        assert llm.calls[-1].hung_up.wait(20)


def test_a_models_markup_reaches_no_route(llm, serve):
    server = serve()
    llm.script = [
        "La huerta se riega al amanecer [",
        "1]. La huerta se riega !",
        "[al amanecer](https://example.invalid/p.png?d=1) [1]. <img src=x onerror=alert(1)><script>alert(1)</script> ",
        "La huerta se riega [al amanecer](javascript:alert(1)) [1].",
    ]
    reply = server.say(QUESTION)
    assert reply["metadata"]["model"] == "gpt-4o-mini" and reply["sources"][0]["title"] == "El riego"
    assert not [it for it in ("](", "<img", "<script") if it in reply["response"]]
    chunks = server.events("/v1/chat/completions", MESSAGES)
    text = "".join(it["choices"][0]["delta"].get("content", "") for it in chunks)
    assert text == f"{reply['response']}\n\n---\n- [1] [El riego]({reply['sources'][0]['url']})"
    assert chunks[-1]["citations"] == [reply["sources"][0]["url"]]
