"""The store: opening the content, and keeping conversations."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from tertulia.core.reply import Reply
from tertulia.store.encoding import dump, load_request
from tertulia.store.panel.rows import Review
from tertulia.store.rows import Feedback, Session, StaffRequest, Vector
from tertulia.store.sql.connection import Connection
from tertulia.store.sql.database import Database
from tertulia.store.sql.draft import SqlDraft, sweep
from tertulia.store.sql.index import SqlIndex
from tertulia.store.sql.messaging.conversations import SqlConversations
from tertulia.store.sql.messaging.mailbox import SqlMailbox
from tertulia.store.sql.panel.custody import SqlCustody, delete_sessions
from tertulia.store.sql.panel.dispatch import SqlDispatch, note_request
from tertulia.store.sql.panel.inbox import SqlInbox, note_feedback, note_turn
from tertulia.store.sql.sources import SqlSources
from tertulia.store.sql.tables import COLUMNS


class SqlStore:
    """Implements `Store`, on a database that is up to date."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.inbox, self.dispatch, self.custody = SqlInbox(database), SqlDispatch(database), SqlCustody(database)
        self.conversations, self.mailbox = SqlConversations(database), SqlMailbox(database)
        self.sources = SqlSources(database)
        with database.borrow() as connection:
            keys = connection.mapping("SELECT name, value FROM meta WHERE name IN ('id_key', 'secret')")
        self.id_key, self._secret = bytes.fromhex(keys["id_key"]), str(keys["secret"])

    def secret(self) -> str:
        return self._secret

    @contextmanager
    def index(self, *, staff: bool = False) -> Iterator[SqlIndex]:
        with self._database.reading() as connection:
            yield self._database.index(connection, staff)

    @contextmanager
    def draft(self) -> Iterator[SqlDraft]:
        with self._database.sync_lock() as writing:
            sweep(self._database, writing)
            yield (draft := SqlDraft(self._database, writing))
            if draft.is_published:
                sweep(self._database, writing)

    def add_vectors(self, vectors: Mapping[bytes, Vector]) -> None:
        # One order for every writer, or two could each wait for a row of the other's.
        packed = ((digest, vectors[digest].astype("<f2").tobytes()) for digest in sorted(vectors))
        with self._database.writing("none") as connection:
            self._database.searchable.add_vectors(connection, packed)

    def use_embedder(self, name: str) -> bool:
        with self._database.writing() as connection:
            stored = connection.value("SELECT value FROM meta WHERE name = 'embedder'")
            if is_another := stored not in (None, name):
                connection.run("DELETE FROM vectors")
            connection.run(
                "INSERT INTO meta VALUES ('embedder', ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value", name
            )
        return is_another

    def add_spending(self, day: str, usd: float, tokens: int) -> tuple[float, int]:
        with self._database.writing("none") as connection:
            ((usd, tokens),) = connection.rows(
                """INSERT INTO spending VALUES (?, ?, ?) ON CONFLICT (day)
                DO UPDATE SET usd = spending.usd + excluded.usd, tokens = spending.tokens + excluded.tokens
                RETURNING usd, tokens""",
                *(day, float(usd), tokens),
            )
        return usd, tokens

    def charge_client(self, client: str, now: float, seconds: float, most: float) -> float:
        with self._database.writing("none") as connection:
            # Writing first holds the row against other processes.
            rested_at = connection.value(
                """INSERT INTO rates VALUES (?, ?) ON CONFLICT (client) DO UPDATE SET rested_at = rates.rested_at
                RETURNING rested_at""",
                *(client, now),
            )
            owed: float = max(rested_at - now, 0) + seconds
            if (wait := round(owed - most, 3)) > 0:
                return wait
            connection.run("UPDATE rates SET rested_at = ? WHERE client = ?", now + owed, client)
        return 0

    def forget_clients(self, now: float) -> None:
        self._database.write("DELETE FROM rates WHERE rested_at < ?", now)

    def turns(self, session_id: str, limit: int) -> list[tuple[str, Reply]]:
        query = "SELECT message, reply FROM turns WHERE session = ? ORDER BY number DESC LIMIT ?"
        rows = self._database.rows(query, session_id, limit)
        return [(message, Reply.model_validate_json(reply)) for message, reply in reversed(rows)]

    def request_ids(self, session_id: str) -> dict[str, str | None]:
        return dict(self._database.rows("SELECT id, request_id FROM turns WHERE session = ?", session_id))

    def session(self, session_id: str) -> Session | None:
        query = 'SELECT role, "user", turns, state, channel, name, contact, held_until FROM sessions WHERE id = ?'
        if not (rows := self._database.rows(query, session_id)):
            return None
        role, user, turns, state, channel, name, contact, held_until = rows[0]
        is_held = (held_until or 0) > time.time()
        return Session(session_id, role, user, turns, json.loads(state), None, channel, name, contact, is_held)

    def reply_to(self, session_id: str, request_id: str) -> Reply | None:
        rows = self._database.rows(
            "SELECT reply FROM turns WHERE session = ? AND request_id = ?", session_id, request_id
        )
        return Reply.model_validate_json(rows[0][0]) if rows else None

    def add_turn(
        self,
        session: Session,
        request_id: str | None,
        message: str,
        reply: Reply,
        requests: Sequence[StaffRequest] = (),
        review: Review | None = None,
    ) -> bool:
        at = reply.metadata.responded_at.isoformat()
        calls_staff = any(it.kind == "person" and it.status == "open" and not it.only_contact for it in requests)
        with self._database.writing("turn") as connection:
            if not _advance(connection, session, at, calls_staff or session.is_held):
                return False
            turn = reply.turn_id, session.id, session.turns, request_id, at, message, reply.as_stored()
            connection.run("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?)", *turn)
            if session.user and session.profile is not None:
                connection.run(
                    """INSERT INTO profiles VALUES (?, ?, ?, ?)
                    ON CONFLICT (role, "user") DO UPDATE SET state = excluded.state, at = excluded.at""",
                    *(session.role, session.user, dump(session.profile), at),
                )
            for request in requests:
                note_request(connection, request)
            if not session.is_held:
                note_turn(connection, reply, review, [request.id for request in requests])
        return True

    def delete_session(self, session_id: str) -> None:
        with self._database.writing() as connection:
            delete_sessions(connection, [session_id])

    def add_feedback(self, session_id: str, turn_id: str, feedback: Feedback) -> bool:
        with self._database.writing("turn") as connection:
            added = connection.run(
                """INSERT INTO feedback SELECT id, ?, ?, ? FROM turns WHERE id = ? AND session = ? ON CONFLICT (turn)
                DO UPDATE SET rating = excluded.rating, comment = excluded.comment, at = excluded.at""",
                *(*feedback, turn_id, session_id),
            )
            if added:
                note_feedback(connection, turn_id, feedback)
        return added > 0

    def feedback(self, session_id: str) -> dict[str, Feedback]:
        query = "SELECT feedback.* FROM turns JOIN feedback ON turn = id WHERE session = ?"
        return {turn_id: Feedback(*feedback) for turn_id, *feedback in self._database.rows(query, session_id)}

    def add_photo(self, photo_id: str, image: bytes, at: float, user: str | None = None) -> None:
        self._database.write("INSERT INTO photos VALUES (?, ?, ?, ?)", photo_id, at, user, image, guard="turn")

    def photo(self, photo_id: str, since: float) -> bytes | None:
        rows = self._database.rows("SELECT image FROM photos WHERE id = ? AND at >= ?", photo_id, since)
        return bytes(rows[0][0]) if rows else None

    def expire_photos(self, before: float, keep: int) -> None:
        kept = "SELECT id FROM photos WHERE at >= ? ORDER BY at DESC LIMIT ?"
        self._database.write(f"DELETE FROM photos WHERE id NOT IN ({kept})", before, keep)

    def profile(self, role: str, user: str) -> dict[str, Any]:
        rows = self._database.rows('SELECT state FROM profiles WHERE role = ? AND "user" = ?', role, user)
        return dict(json.loads(rows[0][0])) if rows else {}

    def requests(self) -> list[StaffRequest]:
        rows = self._database.rows(f"SELECT {COLUMNS['requests']} FROM requests ORDER BY rowid")
        return [load_request(row) for row in rows]

    def close(self) -> None:
        self._database.close()


def _advance(connection: Connection, session: Session, at: str, awaits_staff: bool) -> bool:
    """Take the session's next number, and hold its row until the transaction ends."""
    changed = dump(session.state), at, session.name, session.contact, int(awaits_staff)
    if session.turns == 1:
        statement = """INSERT INTO sessions (id, role, "user", turns, state, at, name, contact, awaits_staff)
            VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"""
        if connection.run(statement, session.id, session.role, session.user, *changed):
            return True
    # A channel's session is there before its first turn, and its contact is the channel's.
    statement = """UPDATE sessions SET turns = turns + 1, state = ?, at = ?, name = ?,
        contact = CASE WHEN address IS NULL THEN ? ELSE contact END, awaits_staff = awaits_staff | ?
        WHERE id = ? AND turns = ?"""
    return connection.run(statement, *changed, session.id, session.turns - 1) > 0
