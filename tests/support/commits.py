"""Stop a process at an exact point of its writing. These give a `Command` its `prepare`."""

import itertools
import os
import signal
import time
from functools import partial

from tertulia.store.sql import draft
from tertulia.store.sqlite import database as sqlite

HELD = "Held before a commit."
WAITING = "Waiting for another sync"


def killed_at(number, *, writing="", after=False):
    """SIGKILL comes just before a commit, or just `after`. Only transactions with the statement `writing` count."""
    return partial(_intercept, number, writing, after, _die)


def held_at(number, until, *, writing=""):
    """The process says `HELD` just before a commit, and waits there `until` that file exists."""
    return partial(_intercept, number, writing, False, partial(_wait_for, until))


def impatient():
    """The process says `WAITING` as soon as it finds the lock taken."""
    from tertulia.store.postgres import database as postgres

    sqlite.PATIENCE_SECONDS = postgres.PATIENCE_SECONDS = 0.1


def _die():
    os.kill(os.getpid(), signal.SIGKILL)


def _wait_for(file):
    print(HELD, flush=True)
    while not file.exists():
        time.sleep(0.01)


def _intercept(number, writing, after, act):
    from tertulia.store.postgres.connection import PostgresConnection
    from tertulia.store.sqlite.connection import SQLiteConnection

    # A small shop then takes several transactions, as a large one does.
    draft._ROWS_AT_ONCE = 25
    numbers, writers = itertools.count(1), set()

    def intercepted(run):
        def run_statement(connection, statement, *values):
            if statement.startswith(writing or ("BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED")):
                writers.add(connection)
            if statement != "COMMIT" or connection not in writers:
                return run(connection, statement, *values)
            writers.remove(connection)
            if next(numbers) != number:
                return run(connection, statement)
            if not after:
                act()
            changed = run(connection, statement)
            if after:
                act()
            return changed

        return run_statement

    for kind in (SQLiteConnection, PostgresConnection):
        kind.run = intercepted(kind.run)
