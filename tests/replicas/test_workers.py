"""`serve --workers`."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

from processes import eventually
from shops import RESERVATION, ids, prices_on, reservations, stored_turns


def test_workers_share_conversations_follow_the_files_and_are_replaced(launch, shop, database):
    (shop.folder / "roto.pdf").write_bytes(b"%PDF-1.4 cut short")
    server = launch.server(shop.folder, "--db", database, "--workers", 2, afresh=True)
    sessions = [f"customer-{number}" for number in range(8)]

    def all_say(message):
        with ThreadPoolExecutor(len(sessions)) as threads:
            return [*threads.map(lambda session_id: server.say(message, session_id=session_id), sessions)]

    listings = all_say("busco macetas")
    eventually(lambda: len(server.workers()) == 2)
    os.kill(killed := min(server.workers()), signal.SIGKILL)
    eventually(lambda: len(server.workers() - {killed}) == 2)
    for session_id, *replies in zip(sessions, listings, all_say(RESERVATION), strict=True):
        assert stored_turns(database, session_id) == ids(*replies)
    assert sorted(reservations(database)) == sessions

    shop.reprice(2)
    eventually(lambda: prices_on(server) == 2)
    server.send(signal.SIGTERM)
    assert server.wait() == 0
    log = [*map(json.loads, server.lines[server.lines.index(server.line_with("Widget:")) + 1 :])]
    assert [line["event"] for line in log] == ["worker_replaced"]
    assert server.output.count("roto.pdf") == 1
