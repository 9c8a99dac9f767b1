"""A disk with no room left."""

import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from processes import eventually
from shops import QUESTION, RESERVATION, edition_in, ids, is_embedded, prices_on, reservations, stored_turns

resource = pytest.importorskip("resource")

_ON_A_SMALL_DISK = [
    "unshare",
    "--map-root-user",
    "--mount",
    "sh",
    "-c",
    'mount -t tmpfs -o size=8m disk "$0" && exec "$@"',
]


def check_it_fails_clearly_and_resumes(server, shop, full_disk, cause):
    session = server.post("/api/sessions").json()
    say = {"session_id": session["session_id"]}
    listing = server.say("busco macetas", **say)

    def transcript():
        read = server.get(f"/api/sessions/{session['session_id']}", headers={"X-Session-Secret": session["secret"]})
        return ids(*(turn["reply"] for turn in read.raise_for_status().json()["turns"]))

    with full_disk:
        refusal = server.ask(RESERVATION, request_id="reserve", **say)
        assert (refusal.status_code, refusal.json()["error"]["code"]) == (503, "store_failure")
        assert refusal.headers["Retry-After"] and "Cannot use the database" in server.line_with(cause)
        with server.stream(RESERVATION, request_id="reserve", **say) as events:
            assert [event["type"] for event in events] == ["status", "error"]
        shop.reprice(2)
        assert cause in server.line_with("The content stays as it was")
        assert (prices_on(server), transcript()) == (1, ids(listing))

    reply = server.say(RESERVATION, request_id="reserve", **say)
    assert transcript() == ids(listing, reply)
    eventually(lambda: prices_on(server) == 2)
    assert "Traceback" not in server.output
    return session["session_id"]


def test_sqlite_that_may_write_no_more(launch, shop, new_database):
    shop.configure("")
    server = launch.server(shop.folder, "--db", database := new_database("sqlite"))

    @contextmanager
    def no_room():
        soft, hard = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, hard))
        yield
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (soft, hard))

    session_id = check_it_fails_clearly_and_resumes(server, shop, no_room(), "disk I/O error")
    assert reservations(database) == [session_id]


def test_sqlite_on_a_disk_that_fills(launch, shop, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    try:
        subprocess.run([*_ON_A_SMALL_DISK, disk, "true"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("This system does not let a process mount a small disk of its own.")
    server = launch.server(shop.folder, "--db", disk / "shop.db", afresh=True, within=[*_ON_A_SMALL_DISK, disk])

    @contextmanager
    def no_room():
        # Only the server has the disk mounted.
        filler = Path(f"/proc/{server.pid}/root{disk}/filler")
        with pytest.raises(OSError, match="No space left"):
            filler.write_bytes(bytes(9 * 2**20))
        yield
        filler.unlink()

    check_it_fails_clearly_and_resumes(server, shop, no_room(), "disk is full")


@contextmanager
def no_room_in_postgresql(database, statement, *tables):
    """Have it report a full disk after each such statement, when there are rows to undo."""
    with pytest.importorskip("psycopg").connect(database, autocommit=True, options="-c search_path=tertulia") as server:
        server.execute(
            """CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$"""
        )
        for table in tables:
            server.execute(f"CREATE TRIGGER no_room AFTER {statement} ON {table} EXECUTE FUNCTION no_room()")
        yield
        for table in tables:
            server.execute(f"DROP TRIGGER no_room ON {table}")


def test_postgresql_that_reports_a_full_disk(launch, shop, new_database):
    server = launch.server(shop.folder, "--db", database := new_database("postgresql"))
    no_room = no_room_in_postgresql(database, "INSERT", "requests", "records")
    session_id = check_it_fails_clearly_and_resumes(server, shop, no_room, "No space left")
    assert (reservations(database), len(stored_turns(database, session_id))) == ([session_id], 2)


def test_a_sync_that_fails_after_its_switch_is_still_embedded(launch, shop, hub, new_database):
    server = launch.server(shop.folder, "--db", database := new_database("postgresql"))
    eventually(lambda: server.get("/healthz").json()["models"] and is_embedded(database))
    with no_room_in_postgresql(database, "DELETE", "records"):
        shop.post("riego", "Riego nuevo", "La huerta se riega al anochecer.")
        server.line_with("No space left")
        assert "anochecer" in server.say(QUESTION)["response"] and not is_embedded(database)
    eventually(lambda: is_embedded(database))


@pytest.mark.parametrize("room", [0, 40_000], ids=["no room", "too little"])
def test_a_command_says_so_in_one_line_and_changes_nothing(launch, shop, new_database, room):
    index = "index", shop.folder, "--db", (database := new_database("sqlite"))
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
    for edition in (1, 2):
        shop.write(edition)
        command = launch.command(*index, prepare=limit)
        assert command.wait() == 1
        assert command.lines == [f"Error: Cannot use the database {database}: disk I/O error."]
        assert edition == 1 or edition_in(database) == 1
        launch.run(*index)
        assert edition_in(database) == edition
