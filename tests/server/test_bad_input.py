import json
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

JSON = {"Content-Type": "application/json"}
USER, ASSISTANT = ({"role": role, "content": "hola"} for role in ("user", "assistant"))
ACTIVE = "<script>alert(1)</script> <img src=x onerror=alert(1)> "
ACTIVE += "![](https://example.invalid/p.png?d=1) [ver](javascript:alert(1))"


@pytest.mark.parametrize(
    ("path", "body", "said"),
    [
        ("/api/chat", {}, "should have a message"),
        ("/api/chat", {"message": 7}, "message should be a valid string"),
        ("/api/chat", {"message": "a" * 2001}, "at most 2000 characters"),
        ("/api/chat", {"message": "hola", "session_id": "\ud800"}, "session_id"),
        ("/api/chat", {"message": "hola", "search": "{"}, "search"),
        ("/api/chat/stream", {"message": " \x00\u200b"}, "must not be empty"),
        ("/api/ai/chat", {"message": "   "}, "must not be empty"),
        (
            "/api/ai/chat",
            {"message": "hola", "conversationHistory": [USER, USER]},
            "conversationHistory must alternate",
        ),
        ("/api/ai/chat", {"message": "hola", "options": {"maxResponseLength": 0}}, "options.maxResponseLength"),
        ("/api/ai/chat", {"messages": []}, "at least 1"),
        ("/api/ai/chat", {"messages": [USER, ASSISTANT]}, "end with one from the user"),
        ("/api/ai/chat", {"messages": [{**USER, "content": "a" * 2001}]}, "the limit is 2,000"),
        ("/v1/chat/completions", {"messages": [{**USER, "content": [{"type": "image_url"}]}]}, "only text is read"),
        ("/api/feedback", {"session_id": "a", "turn_id": "b", "rating": 5}, "'up' or 'down'"),
        ("/api/search", {"filters": [{"field": "price", "value": float("nan")}]}, "filters.0.value"),
        ("/api/photos", {}, "file is missing"),
    ],
)
def test_a_mistake_is_a_422_that_names_it(nursery, path, body, said):
    response = nursery.post(path, content=json.dumps(body), headers=JSON)
    assert (response.status_code, response.json()["error"]["code"]) == (422, "invalid_input")
    assert said in response.json()["error"]["message"]


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 100_000, b'{"message": %s}' % (b"9" * 5000)], ids=len
)
def test_a_body_that_is_no_object_is_a_422(nursery, content):
    for path in ("/api/chat", "/api/ai/chat"):
        assert nursery.failure("POST", path, content=content, headers=JSON) == (422, "invalid_input")


def test_the_frameworks_own_refusals_have_the_same_shape(nursery):
    assert nursery.failure("GET", "/api/nada") == (404, "not_found")
    assert nursery.failure("GET", "/api/chat") == (405, "method_not_allowed")
    assert nursery.failure("POST", "/api/chat", data={"message": "hola"}) == (422, "invalid_input")
    broken = {"content": b"--x\r\nnada", "headers": {"Content-Type": "multipart/form-data"}}
    assert nursery.failure("POST", "/api/photos", **broken) == (422, "invalid_input")


@pytest.mark.parametrize("is_declared", [True, False])
def test_a_body_over_the_limit_is_cut_off(nursery, is_declared):
    pieces = [b" " * 100_000] * 10 + [b'{"message": "hola"}']
    content = b"".join(pieces) if is_declared else iter(pieces)
    assert nursery.failure("POST", "/api/chat", content=content, headers=JSON) == (413, "too_large")


def test_markup_in_content_and_messages_stays_inert(serve):
    files = {
        "riego.txt": f"El riego\n\nLa huerta se riega al amanecer {ACTIVE} y nunca de noche.",
        "poda.md": "---\ntitle: <b>Poda</b>\nurl: javascript:alert(1)\n---\n\nEl limonero se poda en invierno.",
        "precios.csv": "Producto,Precio,Descripción,URL,Imagen\n"
        f"Maceta {ACTIVE},10,{ACTIVE},javascript:alert(1),javascript:1\n"
        "Pala,20,Ancha,https://vivero.example/pala,https://vivero.example/pala.jpg",
    }
    server, cited = serve(files=files), []
    questions = ["¿Cuándo se riega la huerta?", "¿Cuándo se poda el limonero?", "busco maceta"]
    for message in [*questions, f"busco {ACTIVE}", f"estoy aprendiendo sobre huerta {ACTIVE}"]:
        reply = server.say(message)
        tokens = [it for block in MarkdownIt().parse(reply["response"]) for it in (block, *(block.children or []))]
        assert not {"html_block", "html_inline", "image", "link_open"} & {it.type for it in tokens}
        assert reply["sources"] or message not in questions
        cited += reply["sources"]
    cited += server.post("/api/search", json={}).json()["records"]
    assert all(it[key].startswith(("https://", "/")) for it in cited for key in ("url", "image") if it[key])


def test_schemathesis_finds_no_failure(nursery, tmp_path):
    # Rules such as "the last message is the user's" cannot be put in a schema, so refusals are not checked.
    checks = "--checks all --exclude-checks positive_data_acceptance"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{nursery.address}/openapi.json"]
    options = f"{checks} --phases examples,coverage,fuzzing --max-examples 20 --seed 1 --no-color"
    run = subprocess.run([*command, *options.split()], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-6000:]
