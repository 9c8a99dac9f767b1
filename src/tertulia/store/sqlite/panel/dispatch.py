"""Requests for staff, and the notifications that wait to be sent."""

import sqlite3
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from tertulia.store.encoding import dump
from tertulia.store.panel.rows import News, Notification
from tertulia.store.rows import CLOSED, RequestStatus, StaffRequest
from tertulia.store.sqlite.connections import Connections
from tertulia.store.sqlite.panel.inbox import EACH, bits

_NOTIFICATIONS = """SELECT n.id, n.news, n.at, n.channel, n.attempts, n.error, n.due IS NULL, r.*
    FROM notifications n JOIN requests r ON r.id = n.request"""
_ADD = "INSERT INTO notifications (id, request, news, at, channel, due) SELECT lower(hex(randomblob(12))),"
_AWAITING = "kind = 'back_in_stock' AND status = 'open'"


def note_request(connection: sqlite3.Connection, request: StaffRequest) -> None:
    """Store a request, within its turn's transaction. One that has a new contact, or was closed, is news again."""
    stored = connection.execute("SELECT contact, status FROM requests WHERE id = ?", [request.id]).fetchone()
    news: News = "created"
    if not stored:
        connection.execute("INSERT INTO requests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", astuple(request))
    elif (has_contact := request.contact not in (None, stored[0])) or stored[1] in CLOSED:
        news = "contact" if has_contact else "repeated"
        connection.execute(
            "UPDATE requests SET contact = ?, status = ? WHERE id = ?",
            [request.contact or stored[0], "open" if stored[1] in CLOSED else stored[1], request.id],
        )
    else:
        return
    connection.execute(f"{_ADD} ?, ?, ?, NULL, 0", [request.id, news, request.at])


class SQLiteDispatch:
    """Implements `Dispatch`. A notification is `due` at a Unix time, or at NULL once it is sent."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._connections.borrow() as connection:
            return connection.execute(query, values).fetchall()

    def _write(self, statement: str, *values: object) -> None:
        with self._connections.writing() as connection:
            connection.execute(statement, values)

    def requests(self, statuses: Sequence[RequestStatus], offset: int, limit: int) -> list[StaffRequest]:
        rows = self._rows(
            f"""SELECT * FROM requests WHERE status IN {EACH}
            ORDER BY status = 'restocked' DESC, at DESC, rowid DESC LIMIT ? OFFSET ?""",
            dump(statuses),
            limit,
            offset,
        )
        return [StaffRequest(*row) for row in rows]

    def counts(self) -> dict[RequestStatus, int]:
        return dict(self._rows("SELECT status, count(*) FROM requests GROUP BY status"))

    def set_status(self, request_id: str, status: RequestStatus) -> bool:
        with self._connections.writing() as connection:
            changed = connection.execute("UPDATE requests SET status = ? WHERE id = ?", [status, request_id]).rowcount
            if status in CLOSED:
                connection.execute(
                    "UPDATE reviews SET handled = 1 WHERE request = ? AND NOT reasons & ~?",
                    [request_id, bits(["person", "request"])],
                )
                connection.execute("DELETE FROM notifications WHERE request = ? AND channel IS NULL", [request_id])
        return changed > 0

    def awaited(self) -> list[str]:
        return [record for (record,) in self._rows(f"SELECT DISTINCT record FROM requests WHERE {_AWAITING}")]

    def restock(self, record_ids: Sequence[str], at: str) -> None:
        waiting, ids = f"{_AWAITING} AND record IN {EACH}", dump(record_ids)
        with self._connections.writing() as connection:
            connection.execute(f"{_ADD} id, 'restocked', ?, NULL, 0 FROM requests WHERE {waiting}", [at, ids])
            connection.execute(f"UPDATE requests SET status = 'restocked' WHERE {waiting}", [ids])

    def route(self, channels: Sequence[str]) -> None:
        unrouted = "channel IS NULL AND due IS NOT NULL"
        # This is asked every second, and must not queue behind turns to learn that there is nothing to do.
        if not channels or not self._rows(f"SELECT 1 FROM notifications WHERE {unrouted} LIMIT 1"):
            return
        with self._connections.writing() as connection:
            for channel in channels:
                connection.execute(
                    f"{_ADD} request, news, at, ?, 0 FROM notifications WHERE {unrouted} ORDER BY rowid", [channel]
                )
            connection.execute(f"DELETE FROM notifications WHERE {unrouted}")

    def claim(self, channel: str, now: float, until: float) -> Notification | None:
        query = f"{_NOTIFICATIONS} WHERE n.channel = ? AND n.due <= ? ORDER BY n.due, n.rowid LIMIT 1"
        if not self._rows(query, channel, now):
            return None
        with self._connections.writing() as connection:
            if row := connection.execute(query, [channel, now]).fetchone():
                connection.execute("UPDATE notifications SET due = ? WHERE id = ?", [until, row[0]])
        return _notification(row) if row else None

    def sent(self, notification_id: str) -> None:
        self._settle(notification_id, None, None)

    def failed(self, notification_id: str, error: str, retry_at: float) -> None:
        self._settle(notification_id, error, retry_at)

    def _settle(self, notification_id: str, error: str | None, due: float | None) -> None:
        statement = "UPDATE notifications SET attempts = attempts + 1, error = ?, due = ? WHERE id = ?"
        self._write(statement, error, due, notification_id)

    def retry_now(self) -> None:
        self._write("UPDATE notifications SET due = 0 WHERE due IS NOT NULL AND error IS NOT NULL")

    def notifications(self, request_ids: Sequence[str]) -> list[Notification]:
        rows = self._rows(f"{_NOTIFICATIONS} WHERE n.request IN {EACH} ORDER BY n.rowid", dump(request_ids))
        return [*map(_notification, rows)]

    def pending(self) -> dict[str | None, tuple[int, str | None]]:
        rows = self._rows("SELECT channel, count(*), max(error) FROM notifications WHERE due IS NOT NULL GROUP BY 1")
        return {channel: (count, error) for channel, count, error in rows}


def _notification(row: Any) -> Notification:
    key, news, at, channel, attempts, error, is_sent, *request = row
    return Notification(key, StaffRequest(*request), news, at, channel, attempts, error, bool(is_sent))
