"""Passes to the panel, keys to other services, and the deletion of visitors' data."""

import time
from collections.abc import Mapping

from tertulia.store.panel.rows import Holdings, Pass, PassKind
from tertulia.store.sql.connection import Connection
from tertulia.store.sql.database import Database
from tertulia.store.sql.panel.people import Person, find_person
from tertulia.store.sql.selection import Clause

_TURNS_AT_ONCE = 200
_PAUSE_SECONDS = 0.005

_KEY = "key "
_TURNS = "(SELECT id FROM turns WHERE session IN ?)"
_LEFT_EMPTY = """at < ? AND NOT EXISTS (SELECT 1 FROM turns WHERE session = sessions.id)
    AND NOT EXISTS (SELECT 1 FROM arrivals WHERE session = sessions.id AND due IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM requests WHERE session = sessions.id AND sessions.address IS NOT NULL)"""
"""A customer who still waits for a product keeps their address on a channel."""
_PASS = 'SELECT role, "user", until FROM passes WHERE digest = ? AND kind = ? AND until > ?'


class SqlCustody:
    """Implements `Custody`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add_pass(self, kind: PassKind, digest: str, holder: Pass) -> None:
        with self._database.writing() as connection:
            if kind == "link":
                connection.run("DELETE FROM passes WHERE kind = 'link'")
            elif kind == "cookie":
                connection.run("INSERT INTO meta VALUES ('entered', '1') ON CONFLICT DO NOTHING")
            else:
                connection.run('DELETE FROM passes WHERE kind = ? AND "user" = ?', kind, holder.user)
            connection.run("INSERT INTO passes VALUES (?, ?, ?, ?, ?)", digest, kind, *holder)

    def passes(self, kind: PassKind, now: float) -> dict[str, Pass]:
        query = 'SELECT digest, role, "user", until FROM passes WHERE kind = ? AND until > ? ORDER BY "user"'
        return {digest: Pass(*holder) for digest, *holder in self._database.rows(query, kind, now)}

    def revoke(self, user: str) -> None:
        with self._database.writing() as connection:
            connection.run('DELETE FROM passes WHERE "user" = ?', user)

    def keys(self) -> dict[str, str]:
        rows = self._database.rows("SELECT name, value FROM meta WHERE name LIKE ?", f"{_KEY}%")
        return {name.removeprefix(_KEY): value for name, value in rows}

    def save_keys(self, keys: Mapping[str, str]) -> None:
        with self._database.writing() as connection:
            connection.run("DELETE FROM meta WHERE name IN ?", [_KEY + name for name in keys])
            connection.insert("meta", "name, value", [(_KEY + name, key) for name, key in keys.items() if key])

    def find_pass(self, kind: PassKind, digest: str, now: float) -> Pass | None:
        return next((Pass(*row) for row in self._database.rows(_PASS, digest, kind, now)), None)

    def take_pass(self, kind: PassKind, digest: str, now: float) -> Pass | None:
        # A guess must not queue for the lock that turns need.
        if not self.find_pass(kind, digest, now):
            return None
        with self._database.writing() as connection:
            row = connection.row(_PASS, digest, kind, now)
            connection.run("DELETE FROM passes WHERE digest = ? OR until <= ?", digest, now)
        return Pass(*row) if row else None

    def has_been_entered(self) -> bool:
        return bool(self._database.rows("SELECT 1 FROM meta WHERE name = 'entered'"))

    def holdings(self, who: str) -> Holdings:
        with self._database.reading() as connection:
            counts = {
                table: connection.value(f"SELECT count(*) FROM {table} WHERE {condition}", *values)
                for table, (condition, *values) in _held(find_person(connection, who)).items()
            }
        return Holdings(*map(counts.__getitem__, Holdings._fields))

    def erase(self, who: str) -> Holdings:
        # The search reads every turn, which must not be done with the lock that turns need.
        with self._database.reading() as connection:
            person = find_person(connection, who)
        with self._database.writing() as connection:
            counts = {
                table: connection.run(f"DELETE FROM {table} WHERE {condition}", *values)
                for table, (condition, *values) in _held(person).items()
            }
        return Holdings(*map(counts.__getitem__, Holdings._fields))

    def expire(self, before: str) -> int:
        deleted = 0
        while count := self._expire_some_turns(before):
            deleted += count
            # A lock is not fair, and turns are waiting for this one.
            time.sleep(_PAUSE_SECONDS)
        closed = "FROM requests WHERE at < ? AND status IN ('done', 'cancelled')"
        with self._database.writing() as connection:
            connection.run(f"DELETE FROM notifications WHERE request IN (SELECT id {closed})", before)
            connection.run(f"DELETE {closed}", before)
            for table in ("profiles", "messages", "parcels"):
                connection.run(f"DELETE FROM {table} WHERE at < ?", before)
            connection.run(f"DELETE FROM sessions WHERE {_LEFT_EMPTY}", before)
        return deleted

    def _expire_some_turns(self, before: str) -> int:
        with self._database.writing() as connection:
            turns = connection.column("SELECT id FROM turns WHERE at < ? LIMIT ?", before, _TURNS_AT_ONCE)
            for table, column in (("reviews", "turn"), ("feedback", "turn"), ("turns", "id")):
                connection.run(f"DELETE FROM {table} WHERE {column} IN ?", turns)
        return len(turns)


def delete_sessions(connection: Connection, session_ids: list[str]) -> None:
    """Delete what was said in them, and leave their requests."""
    for table, (condition, *values) in _held(Person([], session_ids)).items():
        if table not in ("requests", "notifications"):
            connection.run(f"DELETE FROM {table} WHERE {condition}", *values)


def _held(person: Person) -> dict[str, Clause]:
    """Return what is someone's in each table. A table comes before those that its condition reads."""
    users, sessions = person
    requests = '"user" IN ? OR session IN ?'
    return {
        "reviews": (f"turn IN {_TURNS}", sessions),
        "feedback": (f"turn IN {_TURNS}", sessions),
        "turns": ("session IN ?", sessions),
        "photos": ('"user" IN ? OR id IN (SELECT id FROM messages WHERE session IN ?)', users, sessions),
        "messages": ("session IN ?", sessions),
        "arrivals": ("session IN ?", sessions),
        "parcels": ("session IN ?", sessions),
        "sessions": ("id IN ?", sessions),
        "profiles": ('"user" IN ?', users),
        "notifications": (f"request IN (SELECT id FROM requests WHERE {requests})", users, sessions),
        "requests": (requests, users, sessions),
    }
