"""`tertulia copy`, from each kind of database to each."""

import itertools
import threading
from contextlib import closing

import pytest
from lived_in import fill, holdings, write_files
from typer.testing import CliRunner

from tertulia import Assistant
from tertulia.cli import app
from tertulia.core.errors import StoreError
from tertulia.store import _database, copy_store, open_store
from tertulia.store.sql.tables import COLUMNS

KINDS = ("sqlite", "postgresql")


def every_row(location):
    with closing(_database(location, create=False)) as database, database.reading() as connection:
        rows = {table: connection.rows(f"SELECT {columns} FROM {table}") for table, columns in COLUMNS.items()}
        for name in ("all_keys", "all_stems", "all_vectors"):
            rows[name] = list(getattr(database.searchable, name)(connection))
    return {table: sorted(found, key=repr) for table, found in rows.items()}


@pytest.mark.parametrize(("old", "new"), list(itertools.product(KINDS, KINDS)))
def test_a_copy_has_every_row_and_carries_on_each_conversation(new_database, tmp_path, old, new):
    source, target = new_database(old), new_database(new)
    searching, *_ = fill(source, tmp_path / "shop")
    copy_store(source, target)
    rows = every_row(source)
    assert [table for table, found in rows.items() if not found] == []
    assert every_row(target) == rows
    assert holdings(target) == holdings(source)
    with Assistant(db=target) as copy:
        assert copy.ask("la más barata", session_id=searching).sources[0].title == "Maceta de plástico"
        assert "al amanecer" in copy.ask("¿cuándo se riegan los helechos?").response
    (tmp_path / "shop" / "riego.md").unlink()
    with Assistant(tmp_path / "shop", db=target) as copy:
        assert "al amanecer" not in copy.ask("¿cuándo se riegan los helechos?").response


def test_no_table_or_column_is_left_out_of_the_copy(postgres, tmp_path):
    open_store(tmp_path, url := postgres.url()).close()
    with closing(_database(url, create=False)) as database:
        found = database.rows(
            "SELECT table_name::text, column_name::text FROM information_schema.columns WHERE table_schema = 'tertulia'"
        )
    searched = {"format", "facets", "packed", "record_keys", "passage_stems", "postings", "posting_totals", "vectors"}
    assert {it for it in found if it[0] not in searched and it[1] != "rowid"} == {
        (table, column.strip('"')) for table, columns in COLUMNS.items() for column in columns.split(", ")
    }


@pytest.mark.parametrize("kind", KINDS)
def test_a_database_in_use_is_copied_as_it_was_at_one_moment(new_database, tmp_path, kind):
    source, target = new_database(kind), new_database("sqlite")
    fill(source, tmp_path / "shop")
    before = holdings(source)
    with Assistant(db=source) as assistant:

        def talk_meanwhile(task, done, total):
            if done:
                assert assistant.ask("busco una maceta").sources

        copy_store(source, target, talk_meanwhile)
    assert holdings(target) == before != holdings(source)


def test_a_copy_taken_during_a_sync_has_the_old_content(database, new_database, tmp_path):
    fill(database, tmp_path / "shop")
    before, target = holdings(database), new_database("sqlite")
    with closing(open_store(None, database)) as store, store.draft() as draft:
        draft.remove_file("productos.csv")
        copying = threading.Thread(target=copy_store, args=(database, target))
        copying.start()
        copying.join()
    assert holdings(target) == before


def test_a_copy_replaces_nothing(database, new_database, tmp_path):
    fill(source := new_database("sqlite"), tmp_path / "shop")
    fill(database, tmp_path / "other")
    before = every_row(database)
    for origin in (source, database):
        with pytest.raises(StoreError, match="already in use"):
            copy_store(origin, database)
    assert every_row(database) == before


def test_a_copy_that_was_interrupted_can_be_made_again(database, new_database, tmp_path):
    def interrupt(task, done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    fill(source := new_database("sqlite"), tmp_path / "shop")
    with pytest.raises(KeyboardInterrupt):
        copy_store(source, database, interrupt)
    with pytest.raises(StoreError, match="holds nothing"):
        open_store(None, database)
    copy_store(source, database)
    assert every_row(database) == every_row(source)


def test_a_source_that_does_not_exist_makes_no_database(database, tmp_path):
    with pytest.raises(StoreError, match="Cannot"):
        copy_store(database, str(tmp_path / "copy.db"))
    assert list(tmp_path.iterdir()) == []


def test_the_command_finds_the_database_of_a_folder(tmp_path):
    write_files(tmp_path / "shop")
    with Assistant(tmp_path / "shop") as assistant:
        session = assistant.ask("busco una maceta").session_id
    result = CliRunner().invoke(app, ["copy", str(tmp_path / "shop"), str(tmp_path / "backup.db")])
    assert result.exit_code == 0, result.output
    with closing(open_store(None, tmp_path / "backup.db")) as store:
        assert store.session(session).turns == 1
