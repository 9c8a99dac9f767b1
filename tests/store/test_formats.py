"""Databases of other releases. Those in `released` are made by scripts/freeze_format.py, and never change."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest
from lived_in import fill, holdings, write_files

from tertulia import Assistant
from tertulia.core.errors import StoreError
from tertulia.store import _database, copy_store, open_store
from tertulia.store.sql.migrations import MIGRATIONS

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(params=["sqlite", "postgresql"])
def kind(request):
    return request.param


def format_and_tables(location):
    with closing(_database(location, create=False)) as database, database.borrow() as connection:
        is_postgres = location.startswith("postgresql")
        tables = connection.column(
            "SELECT tablename FROM pg_tables" if is_postgres else "SELECT name FROM sqlite_master"
        )
        return database.format(connection), sorted(tables)


@pytest.mark.parametrize("number", range(1, len(MIGRATIONS) + 1))
def test_a_database_of_each_released_format_opens_whole(request, new_database, tmp_path, kind, number):
    location = new_database(kind)
    if kind == "sqlite":
        Path(location).write_bytes(gzip.decompress((RELEASED / f"{number}.sqlite.gz").read_bytes()))
    else:
        request.getfixturevalue("postgres").restore(
            location, gzip.decompress((RELEASED / f"{number}.sql.gz").read_bytes())
        )
    expected = json.loads((RELEASED / f"{number}.json").read_text(encoding="utf-8"))
    assert holdings(location) == expected

    searching = expected["turns"][0][0]
    with Assistant(db=location) as replica:
        assert replica.ask("la más cara", session_id=searching).sources[0].title == "Maceta de barro"
        assert "en el patio" in replica.ask("¿tienen estacionamiento?").response
        assert "Filos" in replica.ask("proveedor de la tijera de podar", role="admin").response
    write_files(tmp_path / "shop")
    with Assistant(tmp_path / "shop", db=location) as assistant:
        assert "al amanecer" in assistant.ask("¿cuándo se riegan los helechos?").response
    after = holdings(location)["records"]
    assert [it for it in after if it in expected["records"]] == expected["records"]


def add_table(connection, database):
    connection.run("CREATE TABLE added (number integer)")


def fail(connection, database):
    connection.run("DELETE FROM turns")
    connection.run("SELECT nothing_like_it FROM added")


def test_a_later_step_runs_once_and_keeps_everything(database, tmp_path, monkeypatch):
    fill(database, tmp_path / "shop")
    before, (number, tables) = holdings(database), format_and_tables(database)
    monkeypatch.setattr("tertulia.store.sql.migrations.MIGRATIONS", [*MIGRATIONS, add_table])
    assert holdings(database) == holdings(database) == before
    assert format_and_tables(database) == (number + 1, sorted([*tables, "added"]))


def test_a_migration_that_fails_changes_nothing(database, tmp_path, monkeypatch):
    fill(database, tmp_path / "shop")
    before = holdings(database), format_and_tables(database)
    with monkeypatch.context() as patch, pytest.raises(StoreError, match="nothing_like_it"):
        patch.setattr("tertulia.store.sql.migrations.MIGRATIONS", [*MIGRATIONS, add_table, fail])
        open_store(None, database)
    assert (holdings(database), format_and_tables(database)) == before


def test_a_database_of_a_newer_release_is_refused_untouched(database, tmp_path, monkeypatch):
    fill(database, tmp_path / "shop")
    newer = "tertulia.store.sql.migrations.MIGRATIONS", [*MIGRATIONS, add_table]
    with monkeypatch.context() as patch:
        patch.setattr(*newer)
        before = holdings(database), format_and_tables(database)
    (tmp_path / "shop" / "productos.csv").unlink()
    for use in (
        lambda: Assistant(tmp_path / "shop", db=database),
        lambda: copy_store(database, str(tmp_path / "a.db")),
    ):
        with pytest.raises(StoreError, match="Upgrade Tertulia"):
            use()
    monkeypatch.setattr(*newer)
    assert (holdings(database), format_and_tables(database)) == before
