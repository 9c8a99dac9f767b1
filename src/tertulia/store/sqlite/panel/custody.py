"""Passes to the panel, and the deletion of visitors' data."""

import sqlite3
import time

from tertulia.store.encoding import dump
from tertulia.store.panel.rows import Holdings, Pass, PassKind
from tertulia.store.sqlite.connections import Connections
from tertulia.store.sqlite.panel.inbox import EACH

_TURNS_AT_ONCE = 200
_PAUSE_SECONDS = 0.005

_SESSIONS = "(SELECT value FROM json_each(:sessions))"
_TURNS = f"(SELECT id FROM turns WHERE session IN {_SESSIONS})"
_HELD = {
    "feedback": f"turn IN {_TURNS}",
    "turns": f"session IN {_SESSIONS}",
    "sessions": f"id IN {_SESSIONS}",
    # A profile remembers the contact that its user left.
    "profiles": "user = :who OR user IN (SELECT user FROM requests WHERE contact = :who COLLATE NOCASE)",
    "requests": f"user = :who OR session IN {_SESSIONS}",
    "photos": "user = :who",
}
"""What is someone's in each table. A table comes before those that its condition reads."""


class SQLiteCustody:
    """Implements `Custody`."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections

    def add_pass(self, kind: PassKind, digest: str, holder: Pass) -> None:
        with self._connections.writing() as connection:
            if kind == "link":
                connection.execute("DELETE FROM passes WHERE kind = 'link'")
            else:
                connection.execute("INSERT OR IGNORE INTO meta VALUES ('entered', 1)")
            connection.execute("INSERT INTO passes VALUES (?, ?, ?, ?, ?)", [digest, kind, *holder])

    def find_pass(self, kind: PassKind, digest: str, now: float) -> Pass | None:
        with self._connections.borrow() as connection:
            return _find_pass(connection, kind, digest, now)

    def take_pass(self, kind: PassKind, digest: str, now: float) -> Pass | None:
        # A guess must not queue for the lock that turns need.
        if not self.find_pass(kind, digest, now):
            return None
        with self._connections.writing() as connection:
            found = _find_pass(connection, kind, digest, now)
            connection.execute("DELETE FROM passes WHERE digest = ? OR until <= ?", [digest, now])
        return found

    def has_been_entered(self) -> bool:
        with self._connections.borrow() as connection:
            return connection.execute("SELECT 1 FROM meta WHERE name = 'entered'").fetchone() is not None

    def holdings(self, who: str) -> Holdings:
        with self._connections.reading() as connection:
            values = _subject(connection, who)
            queries = {table: f"SELECT count(*) FROM {table} WHERE {held}" for table, held in _HELD.items()}
            return Holdings(**{table: connection.execute(it, values).fetchone()[0] for table, it in queries.items()})

    def erase(self, who: str) -> Holdings:
        with self._connections.writing() as connection:
            values = _subject(connection, who)
            connection.execute(f"DELETE FROM reviews WHERE turn IN {_TURNS}", values)
            connection.execute(
                f"DELETE FROM notifications WHERE request IN (SELECT id FROM requests WHERE {_HELD['requests']})",
                values,
            )
            statements = {table: f"DELETE FROM {table} WHERE {held}" for table, held in _HELD.items()}
            return Holdings(**{table: connection.execute(it, values).rowcount for table, it in statements.items()})

    def expire(self, before: str) -> int:
        deleted = 0
        while count := self._expire_some_turns(before):
            deleted += count
            # A lock is not fair, and turns are waiting for this one.
            time.sleep(_PAUSE_SECONDS)
        closed = "FROM requests WHERE at < ? AND status IN ('done', 'cancelled')"
        with self._connections.writing() as connection:
            connection.execute(f"DELETE FROM notifications WHERE request IN (SELECT id {closed})", [before])
            connection.execute(f"DELETE {closed}", [before])
            connection.execute("DELETE FROM profiles WHERE at < ?", [before])
        return deleted

    def _expire_some_turns(self, before: str) -> int:
        with self._connections.writing() as connection:
            query = "SELECT id, session FROM turns WHERE at < ? LIMIT ?"
            rows = connection.execute(query, [before, _TURNS_AT_ONCE]).fetchall()
            turns, sessions = dump([turn for turn, _ in rows]), dump([session for _, session in rows])
            for table, column in (("reviews", "turn"), ("feedback", "turn"), ("turns", "id")):
                connection.execute(f"DELETE FROM {table} WHERE {column} IN {EACH}", [turns])
            connection.execute(
                f"""DELETE FROM sessions WHERE id IN {EACH}
                AND NOT EXISTS (SELECT 1 FROM turns WHERE session = sessions.id)""",
                [sessions],
            )
        return len(rows)


def _find_pass(connection: sqlite3.Connection, kind: PassKind, digest: str, now: float) -> Pass | None:
    query = "SELECT role, user, until FROM passes WHERE digest = ? AND kind = ? AND until > ?"
    row = connection.execute(query, [digest, kind, now]).fetchone()
    return Pass(*row) if row else None


def _subject(connection: sqlite3.Connection, who: str) -> dict[str, str]:
    rows = connection.execute(
        """SELECT id FROM sessions WHERE user = :who OR id = :who
        UNION SELECT session FROM requests WHERE session = :who OR contact = :who COLLATE NOCASE""",
        {"who": who},
    )
    return {"who": who, "sessions": dump([session for (session,) in rows])}
