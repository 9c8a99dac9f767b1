"""What is particular to a SQLite file."""

import os
import sqlite3
from contextlib import closing

import pytest

from tertulia import Assistant
from tertulia.core.errors import StoreError
from tertulia.store import open_store


@pytest.fixture
def file(tmp_path):
    return tmp_path / "index.db"


def run(file, *statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


@pytest.mark.parametrize(
    ("prepare", "message"),
    [
        (lambda file: (open_store(file, file).close(), run(file, "PRAGMA user_version = 99")), "Upgrade Tertulia"),
        (lambda file: run(file, "CREATE TABLE invoices (total)"), "another program"),
        (lambda file: run(file, "PRAGMA user_version = 1"), "another program"),
        (lambda file: file.write_text("Notas que no son una base de datos. " * 9), "not a database"),
    ],
)
def test_a_newer_or_foreign_file_is_refused_untouched(file, prepare, message):
    def folder():
        return {path.name: (path.read_bytes(), path.stat().st_mode) for path in file.parent.iterdir()}

    prepare(file)
    before = folder()
    with pytest.raises(StoreError, match=message):
        open_store(file, file)
    assert folder() == before


def test_places_that_cannot_hold_a_database_are_named(tmp_path, file):
    file.write_text("a")
    for location in (tmp_path, file / "inside.db", "mysql://localhost/shop"):
        with pytest.raises(StoreError, match=r"Cannot|not supported"):
            open_store(tmp_path, location)


@pytest.mark.skipif(os.name != "posix", reason="file modes")
@pytest.mark.parametrize("is_there_already", [False, True])
def test_only_the_owner_can_read_it(file, is_there_already):
    if is_there_already:
        file.touch(0o644)
    with closing(open_store(file, file)) as store, store.draft():
        modes = {path.name: path.stat().st_mode & 0o777 for path in file.parent.iterdir()}
    assert "index.db-wal" in modes
    assert set(modes.values()) == {0o600}


def test_each_path_has_a_database_of_its_own_outside_it(tmp_path, monkeypatch):
    monkeypatch.setenv("TERTULIA_DATA_DIR", str(tmp_path / "data"))
    keys = []
    for path in ("a/blog", "b/blog", "b/../a/blog"):
        with closing(open_store(tmp_path / path)) as store:
            keys.append(store.id_key)
    assert keys[0] == keys[2] != keys[1]
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_visitors_turn_never_reads_the_private_column(tmp_path, file, monkeypatch):
    read, connect = set(), sqlite3.connect

    def watched(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_authorizer(lambda action, *names: read.add((action, *names[:2])) or sqlite3.SQLITE_OK)
        return connection

    (tmp_path / "shop.csv").write_text("Producto,Precio,Proveedor\nMaceta,100,Acme\nTijera,200,Filos\n")
    monkeypatch.setattr(sqlite3, "connect", watched)
    with Assistant(tmp_path / "shop.csv", db=file) as assistant:
        assert assistant.ask("busco una maceta").sources
        assert (sqlite3.SQLITE_READ, "records", "private") not in read
        assistant.ask("busco una maceta", role="admin")
        assert (sqlite3.SQLITE_READ, "records", "private") in read


def test_deleted_content_leaves_no_rows(tmp_path, file):
    (folder := tmp_path / "site").mkdir()
    (folder / "a.md").write_text("# Riego\n\nSe riega al amanecer.")
    (folder / "shop.csv").write_text("Producto,Precio\nMaceta,100\nTijera,200\n")
    Assistant(folder, db=file).close()
    for path in folder.iterdir():
        path.unlink()
    Assistant(folder, db=file).close()
    tables = ["files", "collections", "records", "names", "facets", "record_keys", "passages", "passage_stems", "words"]
    assert [table for table in tables if run(file, f"SELECT 1 FROM {table}")] == []
