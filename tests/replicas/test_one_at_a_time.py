"""Migrations and syncs that are started together."""

from commits import HELD, WAITING, held_at, impatient
from shops import edition_in


def test_a_second_migration_waits_for_the_first_and_finds_nothing_to_do(launch, shop, database, tmp_path):
    index = "index", shop.folder, "--db", database
    first = launch.command(*index, prepare=held_at(1, go_on := tmp_path / "go-on"))
    first.line_with(HELD)
    second = launch.command(*index, prepare=impatient)
    second.line_with(WAITING)
    go_on.touch()
    assert (first.wait(), second.wait(), edition_in(database)) == (0, 0, 1)


def test_a_second_sync_waits_for_the_first_and_reads_only_what_is_left(launch, shop, database, tmp_path):
    index = "index", shop.folder, "--db", database
    launch.run(*index)
    shop.write(2)
    first = launch.command(*index, prepare=held_at(2, go_on := tmp_path / "go-on"))
    first.line_with(HELD)
    second = launch.command(*index, prepare=impatient)
    second.line_with(WAITING)
    go_on.touch()
    assert (first.wait(), second.wait(), edition_in(database)) == (0, 0, 2)
    assert "Files read: 3." in first.output and "Files read: 0." in second.output


def test_many_that_start_together_on_no_database_make_it_and_fill_it_once(launch, shop, database):
    commands = [launch.command("index", shop.folder, "--db", database) for _ in range(4)]
    assert [command.wait() for command in commands] == [0] * 4
    assert sorted(command.line_with("Files read")[:14] for command in commands) == [
        *["Files read: 0."] * 3,
        "Files read: 3.",
    ]
    assert edition_in(database) == 1
