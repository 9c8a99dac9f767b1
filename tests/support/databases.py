"""Databases for tests: SQLite files, and PostgreSQL servers of the tests' own on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

# PostgreSQL refuses to run as root.
_AS_USER = {"user": "nobody", "extra_groups": []} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}
_SKIPPED = (
    "PostgreSQL with pgvector is not installed. Put its pg_config on PATH or its bin folder in "
    "TERTULIA_TEST_POSTGRES, or use .ci/run."
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _programs():
    """Return the folder of PostgreSQL's programs. A folder that was asked for by name is never skipped."""
    if named := os.environ.get("TERTULIA_TEST_POSTGRES"):
        return Path(named)
    if config := shutil.which("pg_config"):
        programs, share = subprocess.check_output([config, "--bindir", "--sharedir"], text=True).splitlines()
        if Path(programs, "initdb").exists() and Path(share, "extension", "vector.control").exists():
            return Path(programs)
    pytest.skip(_SKIPPED)


class PostgresServer:
    def __init__(self, folder):
        self.folder, self.port, self._numbers = folder, free_port(), itertools.count()
        self.data = folder / "data"
        if _AS_USER:
            shutil.chown(folder, "nobody")
        self._run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C", "--no-sync")
        with (self.data / "postgresql.conf").open("a") as settings:
            # Without fsync it still survives its own crash, though not the machine's.
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n")
            settings.write("fsync = off\n")

    def _run(self, program, *arguments):
        command = [_programs() / program, "-D", self.data, *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **_AS_USER)
        assert done.returncode == 0, done.stderr

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")

    def stop(self, mode="immediate"):
        """The default mode is a crash: the next start recovers from the log."""
        if (self.data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def url(self, name=None):
        """Return the address of a database, by default a new one, which is made when it is first opened."""
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name or f'test{next(self._numbers)}'}"

    def dump(self, url):
        return subprocess.check_output([_programs() / "pg_dump", "--no-owner", "--inserts", url])

    def restore(self, url, dump):
        psql = [_programs() / "psql", "--quiet", "--no-psqlrc", "--set=ON_ERROR_STOP=1"]
        subprocess.run([*psql, "-c", f"CREATE DATABASE {url.rpartition('/')[2]}", self.url("postgres")], check=True)
        subprocess.run([*psql, url], input=dump, stdout=subprocess.DEVNULL, check=True)


@contextmanager
def running_postgres():
    _programs()
    with tempfile.TemporaryDirectory(prefix="tertulia-postgres-") as folder:
        server = PostgresServer(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()


@pytest.fixture(scope="session")
def postgres():
    """One server for all the tests that do it no harm."""
    with running_postgres() as server:
        yield server


@pytest.fixture
def new_database(request, tmp_path):
    """Return a function from "sqlite" or "postgresql" to the location of a database that does not exist yet."""
    numbers = itertools.count()

    def location(kind):
        return str(tmp_path / f"{next(numbers)}.db") if kind == "sqlite" else request.getfixturevalue("postgres").url()

    return location


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, new_database):
    """The location of a new database, once of each kind."""
    return new_database(request.param)
