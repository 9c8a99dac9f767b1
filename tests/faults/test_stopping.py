"""SIGTERM, and workers or their parent dying."""

import os
import signal
import socket
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from processes import eventually
from shops import ANSWER, QUESTION, ids, stored_turns


def refuses_connections(server):
    try:
        socket.create_connection(("127.0.0.1", urlsplit(server.address).port)).close()
    except ConnectionError:
        return True
    return False


def check_a_stream_finishes(server, database, llm, stop):
    """Meanwhile the port is closed, so that a proxy turns to another server at once."""
    llm.script = [f"{ANSWER} [1]. Se ", go_on := threading.Event(), "riega al amanecer [1]."]
    with server.stream(QUESTION, session_id="luz") as events:
        assert any(event["type"] == "text" for event in events)
        server.send(stop)
        eventually(lambda: refuses_connections(server))
        go_on.set()
        *_, done = events
    assert done["reply"]["metadata"]["tokens_used"] == llm.USAGE["total_tokens"]
    assert stored_turns(database, "luz") == ids(done["reply"])


@pytest.mark.parametrize(("kind", "workers"), [("sqlite", 1), ("postgresql", 2)])
def test_sigterm_lets_a_stream_finish_and_leaves_no_process(launch, shop, new_database, llm, kind, workers):
    server = launch.server(shop.folder, "--db", database := new_database(kind), "--workers", workers, afresh=True)
    check_a_stream_finishes(server, database, llm, signal.SIGTERM)
    assert server.wait() == 0 and "Traceback" not in server.output


def test_workers_finish_their_streams_and_end_when_their_parent_is_killed(launch, shop, new_database, llm):
    server = launch.server(shop.folder, "--db", database := new_database("sqlite"), "--workers", 2, afresh=True)
    check_a_stream_finishes(server, database, llm, signal.SIGKILL)
    assert server.wait() == -signal.SIGKILL and not server.workers()


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"], ids=["Ctrl-C", "a closed terminal"])
def test_a_terminal_ends_workers_that_are_still_starting(launch, shop, new_database, name):
    number = getattr(signal, name)
    if name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN:
        pytest.skip("Under nohup a server is meant to stay.")
    server = launch.server(shop.folder, "--db", new_database("sqlite"), "--workers", 2, afresh=True)
    eventually(lambda: sum("numpy" in Path(f"/proc/{pid}/maps").read_text() for pid in server.workers()) == 2)
    os.killpg(server.pid, number)
    assert server.wait() == (0 if name == "SIGINT" else -number)
    assert server.lines[-1].startswith("Widget:")
