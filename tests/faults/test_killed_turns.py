"""`kill -9` during turns and reservations."""

import itertools
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from commits import killed_at
from processes import eventually
from shops import ANSWER, QUESTION, RESERVATION, ids, reservations, stored_turns


@pytest.mark.parametrize("is_committed", [False, True], ids=["before its commit", "before its reply"])
def test_a_reservation_that_is_retried_is_made_once(launch, shop, database, is_committed):
    serve = shop.folder, "--db", database
    server = launch.server(*serve, prepare=killed_at(2, writing="INSERT INTO turns", after=is_committed))
    listing = server.say("busco macetas", session_id="ana")
    with pytest.raises(httpx.TransportError):
        server.ask(RESERVATION, session_id="ana", request_id="reserve")
    assert server.wait() == -signal.SIGKILL
    before = stored_turns(database, "ana")
    assert (len(before), reservations(database)) == ((2, ["ana"]) if is_committed else (1, []))

    server = launch.server(*serve)
    reply, again = (server.say(RESERVATION, session_id="ana", request_id="reserve") for _ in range(2))
    assert reply == again and reply["sources"][0]["id"] == listing["sources"][1]["id"]
    assert stored_turns(database, "ana") == ids(listing, reply) and before == ids(listing, reply)[: len(before)]
    assert reservations(database) == ["ana"]


def test_a_first_message_that_is_retried_finds_the_session_that_it_began(launch, shop, database):
    serve = shop.folder, "--db", database
    server = launch.server(*serve, prepare=killed_at(1, writing="INSERT INTO turns", after=True))
    asked = {"message": "reservame una maceta modelo M6 al 11 5555 0123", "request_id": "first"}
    with pytest.raises(httpx.TransportError):
        server.ask(**asked)
    (session_id,) = reservations(database)
    reply = launch.server(*serve).say(**asked)
    assert (reply["session_id"], stored_turns(database, session_id)) == (session_id, ids(reply))
    assert reservations(database) == [session_id]


def test_a_crowd_loses_no_acknowledged_turn_and_repeats_none(launch, shop, database):
    acknowledged, customers = {}, range(4)

    def steps_of(customer):
        for visit in itertools.count():
            yield from ((f"{customer}-{visit}", message) for message in ("busco macetas", RESERVATION))

    def take(server, session_id, message):
        reply = server.say(message, session_id=session_id, request_id=message[:5])
        assert acknowledged.setdefault((session_id, message), reply) == reply

    def shop_until_cut_off(server, steps):
        with suppress(httpx.TransportError):
            for step in steps:
                take(server, *step)
        return step

    steps, server = [*map(steps_of, customers)], launch.server(shop.folder, "--db", database)
    for enough in (15, 30, 45):
        with ThreadPoolExecutor(len(customers)) as threads:
            shopping = [threads.submit(shop_until_cut_off, server, it) for it in steps]
            try:
                eventually(lambda enough=enough: len(acknowledged) >= enough)
            finally:
                server.kill()
        server = launch.server(shop.folder, "--db", database)
        for step in [*acknowledged, *(it.result() for it in shopping)]:
            take(server, *step)

    for session_id in {session_id for session_id, _ in acknowledged}:
        replies = [reply for (session, _), reply in acknowledged.items() if session == session_id]
        assert stored_turns(database, session_id) == ids(*replies)
    assert sorted(reservations(database)) == sorted(session for session, said in acknowledged if said == RESERVATION)


def test_a_reply_that_was_half_written_is_not_a_turn(launch, shop, database, llm):
    llm.script = [f"{ANSWER} [1]. Se ", threading.Event()]
    server = launch.server(shop.folder, "--db", database)
    with server.stream(QUESTION, session_id="ana", request_id="ask") as events:
        assert any(event["type"] == "text" for event in events)
        server.kill()
        with pytest.raises(httpx.TransportError):
            list(events)
    assert stored_turns(database, "ana") == []
    llm.script = f"{ANSWER} [1]."
    reply = launch.server(shop.folder, "--db", database).say(QUESTION, session_id="ana", request_id="ask")
    assert ANSWER in reply["response"] and stored_turns(database, "ana") == ids(reply)
