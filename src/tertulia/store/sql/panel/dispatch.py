"""Requests for staff, and the notifications that wait to be sent."""

import secrets
from collections.abc import Sequence
from dataclasses import astuple, replace
from datetime import datetime, timedelta

from tertulia.store.encoding import dump, load_request
from tertulia.store.messaging.rows import now_in_iso
from tertulia.store.panel.rows import CUSTOMER, News, Notification
from tertulia.store.rows import CLOSED, PENDING, RequestStatus, StaffRequest
from tertulia.store.sql.connection import Connection, Row
from tertulia.store.sql.database import Database
from tertulia.store.sql.panel.inbox import bits
from tertulia.store.sql.tables import COLUMNS

_NOTIFICATIONS = f"""SELECT n.id, n.news, n.at, n.channel, n.attempts, n.error, n.due IS NULL, n.reached, r.*
    FROM notifications n JOIN (SELECT {COLUMNS["requests"]} FROM requests) r ON r.id = n.request"""
_AWAITING = "kind = 'back_in_stock' AND status = 'open'"
_BETWEEN_CALLS = timedelta(minutes=10)
_UNROUTED = "FROM notifications WHERE channel IS NULL AND due IS NOT NULL"


def note_request(connection: Connection, request: StaffRequest) -> None:
    """Store a request within its turn's transaction, and notify whatever is new about it."""
    # Turns of different sessions may bring the same request at once.
    *plain, _, _ = astuple(request)
    kept = [*plain, dump(request.details)]
    statement = f"INSERT INTO requests ({COLUMNS['requests']}) VALUES ({', '.join('?' * len(kept))})"
    if connection.run(f"{statement} ON CONFLICT DO NOTHING", *kept):
        _notify(connection, request.id, "cancelled" if request.status == "cancelled" else "created", request.at)
        return
    # Writing holds the row, so that a change by staff cannot come between reading it and amending it.
    statement = f"UPDATE requests SET status = status WHERE id = ? RETURNING {COLUMNS['requests']}"
    if not (stored := connection.row(statement, request.id)):
        return
    before = load_request(stored)
    after = _amended(before, request)
    connection.run(
        """UPDATE requests SET contact = ?, name = ?, title = ?, status = ?, kind = ?, record = ?, details = ?
        WHERE id = ?""",
        *(after.contact, after.name, after.title, after.status),
        *(after.kind, after.record, dump(after.details), request.id),
    )
    if news := _news(before, after) or _calls_again(connection, request):
        _notify(connection, request.id, news, request.at)
    if news == "cancelled":
        _close_reviews(connection, request.id)


def _amended(stored: StaffRequest, request: StaffRequest) -> StaffRequest:
    amended = replace(stored, contact=request.contact or stored.contact, name=request.name or stored.name)
    if request.only_contact:
        return amended
    takes_status = request.status == "cancelled" or stored.status in CLOSED
    status = request.status if takes_status else stored.status
    details = request.details
    if stored.status not in CLOSED:
        details = replace(details, looking_at=stored.details.looking_at, sought=stored.details.sought)
    title = request.title or stored.title
    return replace(amended, kind=request.kind, record=request.record, title=title, status=status, details=details)


def _news(before: StaffRequest, after: StaffRequest) -> News | None:
    if after.status in CLOSED:
        return "cancelled" if after.status != before.status else None
    if after.contact != before.contact:
        return "changed" if before.contact else "contact"
    if before.status in CLOSED:
        return "repeated"
    return None if after == before else "changed"


def _calls_again(connection: Connection, request: StaffRequest) -> News | None:
    """A channel's conversation lasts for years, and a call that nobody closed must not swallow the next one."""
    if request.kind != "person" or request.status != "open" or request.only_contact:
        return None
    lately = (datetime.fromisoformat(request.at) - _BETWEEN_CALLS).isoformat()
    is_fresh = connection.row("SELECT 1 FROM notifications WHERE request = ? AND at > ?", request.id, lately)
    return None if is_fresh else "repeated"


def _tell_customer(connection: Connection, request_id: str, status: RequestStatus) -> None:
    """What they have not been told yet is no longer true."""
    connection.run(
        "DELETE FROM notifications WHERE request = ? AND channel = ? AND due IS NOT NULL", request_id, CUSTOMER
    )
    kind = connection.value("SELECT kind FROM requests WHERE id = ?", request_id)
    if status in CLOSED and kind not in ("person", "back_in_stock"):
        _notify(connection, request_id, "confirmed" if status == "done" else "cancelled", now_in_iso(), CUSTOMER)


def _close_reviews(connection: Connection, request_id: str) -> None:
    """Take out of the inbox the turns that were there only for this request, and end the wait for a person."""
    connection.run(
        """UPDATE sessions SET awaits_staff = 0
        WHERE held_until IS NULL AND id IN (SELECT session FROM requests WHERE id = ? AND kind = 'person')""",
        request_id,
    )
    others = ~bits(["person", "request"])
    connection.run("UPDATE reviews SET handled = 1 WHERE request = ? AND reasons & ? = 0", request_id, others)


def _notify(connection: Connection, request_id: str, news: News, at: str, channel: str | None = None) -> None:
    statement = "INSERT INTO notifications (id, request, news, at, channel, due) VALUES (?, ?, ?, ?, ?, 0)"
    connection.run(statement, secrets.token_hex(12), request_id, news, at, channel)


class SqlDispatch:
    """Implements `Dispatch`. A notification is `due` at a Unix time, or at NULL once it is sent."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def requests(self, statuses: Sequence[RequestStatus], offset: int, limit: int) -> list[StaffRequest]:
        query = f"""SELECT {COLUMNS["requests"]} FROM requests WHERE status IN ?
            ORDER BY status = 'restocked' DESC, at DESC, rowid DESC LIMIT ? OFFSET ?"""
        return [load_request(row) for row in self._database.rows(query, list(statuses), limit, offset)]

    def pending_in(self, session_id: str) -> list[StaffRequest]:
        query = f"SELECT {COLUMNS['requests']} FROM requests WHERE status IN ? AND session = ? ORDER BY rowid"
        return [load_request(row) for row in self._database.rows(query, list(PENDING), session_id)]

    def counts(self) -> dict[RequestStatus, int]:
        return dict(self._database.rows("SELECT status, count(*) FROM requests GROUP BY status"))

    def set_status(self, request_id: str, status: RequestStatus, seen: RequestStatus | None = None) -> bool:
        statement = "UPDATE requests SET status = ? WHERE id = ? AND status IN ?"
        with self._database.writing() as connection:
            changed = connection.run(statement, status, request_id, [seen] if seen else [*PENDING, *CLOSED])
            if changed and status != seen:
                _tell_customer(connection, request_id, status)
            if changed and status in CLOSED:
                _close_reviews(connection, request_id)
                connection.run("DELETE FROM notifications WHERE request = ? AND channel IS NULL", request_id)
        return changed > 0

    def awaited(self) -> list[str]:
        return [record for (record,) in self._database.rows(f"SELECT DISTINCT record FROM requests WHERE {_AWAITING}")]

    def restock(self, record_ids: Sequence[str], at: str) -> None:
        statement = f"UPDATE requests SET status = 'restocked' WHERE {_AWAITING} AND record IN ? RETURNING id"
        with self._database.writing() as connection:
            for request_id in connection.column(statement, list(record_ids)):
                _notify(connection, request_id, "restocked", at)
                _notify(connection, request_id, "restocked", at, CUSTOMER)

    def route(self, channels: Sequence[str]) -> None:
        # This is asked every second, and must not queue behind turns to learn that there is nothing to do.
        if not channels or not self._database.rows(f"SELECT 1 {_UNROUTED} LIMIT 1"):
            return
        with self._database.writing() as connection:
            for request_id, news, at in connection.rows(f"SELECT request, news, at {_UNROUTED} ORDER BY rowid"):
                for channel in channels:
                    _notify(connection, request_id, news, at, channel)
            connection.run(f"DELETE {_UNROUTED}")

    def claim(self, channel: str, now: float, until: float) -> Notification | None:
        query = f"{_NOTIFICATIONS} WHERE n.channel = ? AND n.due <= ? ORDER BY n.due, n.rowid LIMIT 1"
        if not self._database.rows(query, channel, now):
            return None
        with self._database.writing() as connection:
            if row := connection.row(query, channel, now):
                connection.run("UPDATE notifications SET due = ? WHERE id = ?", until, row[0])
        return _notification(row) if row else None

    def sent(self, notification_id: str, reached: Sequence[str] = ()) -> None:
        self._settle(notification_id, None, None, reached)

    def failed(self, notification_id: str, error: str, retry_at: float, reached: Sequence[str] = ()) -> None:
        self._settle(notification_id, error, retry_at, reached)

    def _settle(self, notification_id: str, error: str | None, due: float | None, reached: Sequence[str]) -> None:
        statement = "UPDATE notifications SET attempts = attempts + 1, error = ?, due = ?, reached = ? WHERE id = ?"
        self._database.write(statement, error, due, " ".join(reached), notification_id)

    def retry_now(self) -> None:
        self._database.write("UPDATE notifications SET due = 0 WHERE due IS NOT NULL AND error IS NOT NULL")

    def notifications(self, request_ids: Sequence[str]) -> list[Notification]:
        rows = self._database.rows(f"{_NOTIFICATIONS} WHERE n.request IN ? ORDER BY n.rowid", list(request_ids))
        return [*map(_notification, rows)]

    def pending(self) -> dict[str | None, tuple[int, str | None]]:
        query = "SELECT channel, count(*), max(error) FROM notifications WHERE due IS NOT NULL GROUP BY 1"
        return {channel: (count, error) for channel, count, error in self._database.rows(query)}


def _notification(row: Row) -> Notification:
    key, news, at, channel, attempts, error, is_sent, reached, *request = row
    addresses = tuple(reached.split())
    return Notification(key, load_request(request), news, at, channel, attempts, error, bool(is_sent), addresses)
