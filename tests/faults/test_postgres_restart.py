"""PostgreSQL stopping, or crashing, under servers that go on running."""

import os
import signal
import threading
from contextlib import contextmanager

import pytest
from commits import HELD, held_at
from databases import running_postgres
from processes import eventually
from shops import ANSWER, QUESTION, RESERVATION, edition_in, ids, prices_on, reservations, stored_turns


@pytest.fixture(scope="module")
def postgres():
    """In place of the one that other tests share."""
    with running_postgres() as server:
        yield server


@contextmanager
def stopped(postgres, mode="immediate"):
    postgres.stop(mode)
    try:
        yield
    finally:
        postgres.start()


@pytest.mark.parametrize("mode", ["fast", "immediate"], ids=["a restart", "a crash"])
def test_servers_answer_503_meanwhile_and_resume(launch, shop, postgres, mode):
    shop.configure("")
    server = launch.server(shop.folder, "--db", database := postgres.url())
    listing = server.say("busco macetas", session_id="ana")
    replica = launch.server("--db", database)
    assert prices_on(replica) == 1

    with stopped(postgres, mode):
        shop.write(2)
        for each in (server, replica):
            for refusal in (each.ask(RESERVATION, session_id="ana", request_id="reserve"), each.get("/healthz")):
                assert (refusal.status_code, refusal.json()["error"]["code"]) == (503, "store_failure")
                assert refusal.headers["Retry-After"] and str(postgres.port) not in refusal.text
            assert [each.get(path).status_code for path in ("/", "/widget.js", "/api/site")] == [200] * 3
            each.line_with("Cannot use the database")

    reply = replica.say(RESERVATION, session_id="ana", request_id="reserve")
    assert server.say(RESERVATION, session_id="ana", request_id="reserve") == reply
    assert (stored_turns(database, "ana"), reservations(database)) == (ids(listing, reply), ["ana"])
    eventually(lambda: prices_on(replica) == 2)
    for each in (server, replica):
        assert each.get("/healthz").status_code == 200 and "Traceback" not in each.output


def test_a_turn_that_a_crash_catches_in_its_transaction_is_not_acknowledged(launch, shop, postgres, tmp_path):
    hold = held_at(2, go_on := tmp_path / "go-on", writing="INSERT INTO turns")
    server = launch.server(shop.folder, "--db", database := postgres.url(), prepare=hold)
    listing = server.say("busco macetas", session_id="ana")
    with server.stream(RESERVATION, session_id="ana", request_id="reserve") as events:
        server.line_with(HELD)
        with stopped(postgres):
            pass
        go_on.touch()
        assert [event["type"] for event in events] == ["status", "error"]
    assert (stored_turns(database, "ana"), reservations(database)) == (ids(listing), [])
    reply = server.say(RESERVATION, session_id="ana", request_id="reserve")
    assert (stored_turns(database, "ana"), reservations(database)) == (ids(listing, reply), ["ana"])


def test_a_reply_that_is_being_written_outlasts_a_crash(launch, shop, postgres, llm):
    llm.script = [f"{ANSWER} [1]. ", go_on := threading.Event()]
    server = launch.server(shop.folder, "--db", database := postgres.url())
    with server.stream(QUESTION, session_id="ana") as events:
        eventually(lambda: llm.calls)
        with stopped(postgres):
            pass
        go_on.set()
        *_, done = events
    assert stored_turns(database, "ana") == ids(done["reply"])


def test_a_sync_that_has_lost_its_lock_writes_no_more(launch, shop, postgres, tmp_path):
    index = "index", shop.folder, "--db", (database := postgres.url())
    launch.run(*index)
    shop.write(2)
    sync = launch.command(*index, prepare=held_at(2, go_on := tmp_path / "go-on"))
    sync.line_with(HELD)
    with stopped(postgres):
        pass
    assert edition_in(database) == 1
    shop.write(3)
    launch.run(*index)
    go_on.touch()
    assert sync.wait() == 1 and sync.lines[-1].startswith("Error: Cannot use the database")
    assert edition_in(database) == 3


def test_workers_that_begin_meanwhile_wait_for_it_and_can_still_be_stopped(launch, shop, postgres):
    server = launch.server(shop.folder, "--db", postgres.url(), "--workers", 2, afresh=True)
    listing = server.say("busco macetas", session_id="ana")

    def kill_workers(count):
        eventually(lambda: len(server.workers()) == 2)
        said = server.output.count("A worker cannot start")
        for worker in [*server.workers()][:count]:
            os.kill(worker, signal.SIGKILL)
        eventually(lambda: server.output.count("A worker cannot start") > said)

    with stopped(postgres):
        kill_workers(2)
    assert server.say(RESERVATION, session_id="ana")["sources"][0]["id"] == listing["sources"][1]["id"]
    with stopped(postgres):
        kill_workers(1)
        server.send(signal.SIGTERM)
        assert server.wait() == 0 and "Traceback" not in server.output
