"""Order, retries, capacity and stopping."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tertulia.core.errors import StoreError
from tertulia.core.events import StatusEvent, TextEvent
from tertulia.server import streaming

MESSAGES = {"messages": [{"role": "user", "content": "hola"}]}
ROUTES = [
    ("/api/chat", {"message": "hola"}),
    ("/api/chat/stream", {"message": "hola"}),
    ("/api/ai/chat", {"message": "hola"}),
    ("/api/ai/chat", MESSAGES),
    ("/v1/chat/completions", {**MESSAGES, "stream": True}),
]


def start(stack, server, **body):
    """Return a stream whose turn the server has taken on."""
    return stack.enter_context(server.stream("POST", "/api/chat/stream", json=body))


def reply_of(stream):
    return json.loads(stream.read().splitlines()[-2].removeprefix(b"data: "))["reply"]


def test_messages_of_one_session_go_in_order_while_all_else_goes_on(serve, monkeypatch):
    server, released = serve(), threading.Event()
    add_turn, messages = server.store.add_turn, ["busco macetas", "de menos de 3000", "la más cara", "gracias"]

    def slow_add_turn(session, request_id, message, *rest, **named):
        assert message != messages[0] or released.wait(20)
        return add_turn(session, request_id, message, *rest, **named)

    monkeypatch.setattr(server.store, "add_turn", slow_add_turn)
    with ExitStack() as stack:
        streams = [start(stack, server, message=it, session_id="one") for it in messages]
        assert server.say("hola") and server.post("/api/search", json={}).json()["total"] == 5
        assert server.store.session("one") is None
        released.set()
        replies = [reply_of(it) for it in streams]
    assert [message for message, _ in server.store.turns("one", 10)] == messages
    assert replies[2]["search"]["total"] == 2


@pytest.mark.parametrize("session_id", [None, "retried"])
def test_a_retry_is_not_a_second_turn(nursery, session_id):
    body = {"session_id": session_id, "request_id": f"a random value for {session_id}"}
    with ThreadPoolExecutor(6) as threads:
        replies = list(threads.map(lambda _: nursery.say("busco macetas", **body), range(6)))
    replies.append(nursery.events("/api/chat/stream", {"message": "busco macetas", **body})[-1]["reply"])
    assert replies == [replies[0]] * 7
    assert nursery.store.session(replies[0]["session_id"]).turns == 1


def test_past_capacity_the_answer_is_a_503_and_then_service_resumes(serve):
    server = serve("capacity = 2")
    hold = server.hold_turns()
    with ExitStack() as stack:
        streams = [start(stack, server, message="hola") for _ in range(2)]
        for path, body in [*ROUTES, ("/api/search", {})]:
            assert server.failure("POST", path, json=body) == (503, "overloaded")
        assert server.post("/api/search", json={}).headers["Retry-After"] == "1"
        assert server.get("/").is_success and server.get("/api/site").is_success
        assert server.get("/healthz").json() == {"status": "ok", "models": False}
        hold.released.set()
        assert all(map(reply_of, streams))
    assert server.say("hola")


@pytest.mark.parametrize("after_text", [False, True])
def test_a_client_that_leaves_stops_its_turn_and_frees_its_place(serve, after_text):
    server = serve("capacity = 1")
    hold = server.hold_turns(after_text=after_text)
    for count, (path, body) in enumerate(ROUTES, 1):
        content = json.dumps(body)
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json"
        with socket.create_connection((server.base_url.host, server.base_url.port)) as connection:
            connection.sendall(f"{head}\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode())
            server.eventually(lambda count=count: len(hold.begun) == count)
        server.eventually(lambda count=count: len(hold.ended) == count)
    hold.released.set()
    assert server.say("hola")


def test_a_silent_stream_is_kept_alive(serve, monkeypatch):
    monkeypatch.setattr(streaming, "KEEP_ALIVE_SECONDS", 0.01)
    server = serve()
    hold = server.hold_turns()
    with server.stream("POST", "/api/chat/stream", json={"message": "hola"}) as stream:
        lines = stream.iter_lines()
        assert ": keep-alive" in lines
        hold.released.set()
        assert '"type":"done"' in "".join(lines)


@pytest.mark.parametrize(
    ("error", "failure"),
    [
        (StoreError("/srv/secret.db is full"), (503, "store_failure")),
        (KeyError("/srv/secret"), (500, "internal_error")),
    ],
)
def test_a_fault_of_the_servers_is_logged_and_not_shown(serve, caplog, error, failure):
    async def failing(message, **options):
        yield StatusEvent(text="Buscando…")
        raise error

    server = serve()
    server.assistant.astream = failing
    assert server.failure("POST", "/api/chat", json={"message": "hola"}) == failure
    status, last = server.events("/api/chat/stream", {"message": "hola"})
    assert (status["type"], last["type"], last["error"]["code"]) == ("status", "error", failure[1])
    assert "/srv/secret" in caplog.text and "/srv/secret" not in str(last)


def test_text_never_breaks_the_lines_of_a_stream(serve):
    server, text = serve(), "uno\n\ndata: {}\r\u2028dos\x85tres"
    astream = server.assistant.astream

    async def with_breaks(message, **options):
        yield TextEvent(text=text)
        async for event in astream(message, **options):
            yield event

    server.assistant.astream = with_breaks
    assert server.events("/api/chat/stream", {"message": "hola"})[0] == {"type": "text", "text": text}
