"""What is particular to PostgreSQL."""

import sys

import psycopg
import pytest

from tertulia.core.errors import StoreError
from tertulia.store import open_store


def prepared(postgres, statement, options=""):
    url = postgres.url()
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as server:
        server.execute(f"CREATE DATABASE {url.rpartition('/')[2]} {options}")
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)
    return url


def test_it_shares_a_database_with_the_tables_of_another_program(postgres, tmp_path):
    url = prepared(postgres, "CREATE TABLE sessions AS SELECT 'theirs' AS id")
    open_store(tmp_path, url).close()
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT id FROM sessions").fetchall() == [("theirs",)]


@pytest.mark.parametrize(
    ("statement", "options", "message"),
    [
        ("CREATE SCHEMA tertulia; CREATE TABLE tertulia.invoices ()", "", "another program"),
        ("SELECT 1", "ENCODING 'LATIN1' TEMPLATE template0", "ENCODING 'UTF8'"),
    ],
)
def test_a_database_that_cannot_be_used_is_left_as_it_was(postgres, tmp_path, statement, options, message):
    url = prepared(postgres, statement, options)
    with pytest.raises(StoreError, match=message):
        open_store(tmp_path, url)
    with psycopg.connect(url) as connection:
        assert not connection.execute("SELECT 1 FROM pg_tables WHERE tablename = 'meta'").fetchall()
        assert not connection.execute("SELECT 1 FROM pg_extension WHERE extname = 'vector'").fetchall()


def test_an_ordinary_user_is_told_who_can_add_pgvector(postgres, tmp_path):
    url = prepared(postgres, "CREATE ROLE owner LOGIN")
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {url.rpartition('/')[2]} OWNER TO owner")
        with pytest.raises(StoreError, match="CREATE EXTENSION vector there as a superuser"):
            open_store(tmp_path, url.replace("postgres@", "owner@"))
        connection.execute("CREATE EXTENSION vector")
    open_store(tmp_path, url.replace("postgres@", "owner@")).close()


@pytest.mark.parametrize("password", ["s3creto", "s3creto%zz", "s3creto%40x"])
def test_no_error_repeats_the_password(postgres, password):
    with pytest.raises(StoreError) as raised:
        open_store(None, postgres.url().replace("postgres@", f"nadie:{password}@"))
    assert "s3creto" not in str(raised.value)


def test_without_psycopg_the_install_command_is_given(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "tertulia.store.postgres", None)
    with pytest.raises(StoreError, match=r"psycopg.*postgres"):
        open_store(tmp_path, "postgresql:///shop")
