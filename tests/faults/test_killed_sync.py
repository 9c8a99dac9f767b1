"""`kill -9` during a sync."""

import itertools
import signal

from commits import HELD, WAITING, held_at, impatient, killed_at
from processes import eventually
from shops import edition_in, prices_on


def test_whichever_commit_it_dies_at_the_index_is_whole_and_the_next_run_finishes(launch, shop, database):
    index = "index", shop.folder, "--db", database
    launch.run(*index)
    outcomes = []
    for commit in itertools.count(1):
        old, new = commit, commit + 1
        shop.write(new)
        if (status := launch.command(*index, prepare=killed_at(commit)).wait()) == 0:
            break
        assert status == -signal.SIGKILL
        outcomes.append({old: "old", new: "new"}[edition_in(database)])
        launch.run(*index)
        assert edition_in(database) == new
    assert [outcome for outcome, _ in itertools.groupby(outcomes)] == ["old", "new"]
    assert outcomes.count("old") > 3


def test_a_first_run_that_dies_in_its_migration_or_its_sync_leaves_nothing_in_the_way(launch, shop, database):
    index = "index", shop.folder, "--db", database
    for commit in (1, 3):
        assert launch.command(*index, prepare=killed_at(commit)).wait() == -signal.SIGKILL
    assert "Files read: 3." in launch.run(*index)
    assert edition_in(database) == 1


def test_a_replica_answers_from_the_old_index_while_a_sync_hangs_and_dies(launch, shop, database, tmp_path):
    index = "index", shop.folder, "--db", database
    launch.run(*index)
    replica = launch.server("--db", database)
    assert prices_on(replica) == 1
    shop.write(2)
    sync = launch.command(*index, prepare=held_at(1, tmp_path / "never", writing="UPDATE files SET live = 1"))
    sync.line_with(HELD)
    assert prices_on(replica) == 1
    sync.kill()
    assert replica.say("la maceta más barata")["sources"][0]["price"]["amount"] == 1_000
    launch.run(*index)
    assert prices_on(replica) == 2


def test_a_server_takes_over_from_a_sync_that_died_with_the_lock(launch, shop, database, tmp_path):
    launch.run("index", shop.folder, "--db", database)
    shop.write(2)
    sync = launch.command("index", shop.folder, "--db", database, prepare=held_at(2, tmp_path / "never"))
    sync.line_with(HELD)
    server = launch.server(shop.folder, "--db", database, prepare=impatient)
    server.line_with(WAITING)
    sync.kill()
    eventually(lambda: prices_on(server) == 2)
    assert edition_in(database) == 2
