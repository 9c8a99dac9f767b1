"""Opening the database, and keeping conversations in it."""

import json
import logging
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from tertulia.errors import StoreError
from tertulia.reply import Reply
from tertulia.store.encoding import dump
from tertulia.store.panel.rows import Review
from tertulia.store.rows import Feedback, Session, StaffRequest
from tertulia.store.sqlite import migrations
from tertulia.store.sqlite.connections import Connections
from tertulia.store.sqlite.draft import SQLiteDraft, sweep
from tertulia.store.sqlite.index import SQLiteIndex
from tertulia.store.sqlite.panel.custody import SQLiteCustody
from tertulia.store.sqlite.panel.dispatch import SQLiteDispatch, note_request
from tertulia.store.sqlite.panel.inbox import SQLiteInbox, note_feedback, note_turn

_PATIENCE_SECONDS = 3

logger = logging.getLogger(__name__)


class SQLiteStore:
    """Implements `Store`."""

    def __init__(self, file: Path) -> None:
        self._connections = Connections(file)
        self.inbox = SQLiteInbox(self._connections)
        self.dispatch = SQLiteDispatch(self._connections)
        self.custody = SQLiteCustody(self._connections)
        self._lock_file = f"{os.path.realpath(file)}.lock"
        try:
            _create(file)
            self.id_key = self._prepare()
        except StoreError:
            self.close()
            raise

    def _prepare(self) -> bytes:
        with self._connections.borrow() as connection:
            try:
                is_behind = bool(migrations.pending(connection))
            except StoreError as error:
                raise StoreError(f"Cannot use the database {self._connections.file}: {error}.") from None
            if is_behind:
                with self._alone():
                    connection.execute("PRAGMA journal_mode = WAL")
                    with self._connections.writing() as writer:
                        migrations.migrate(writer)
            return bytes(connection.execute("SELECT value FROM meta WHERE name = 'id_key'").fetchone()[0])

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Keep out any other sync or migration. The system frees the lock of a process that dies."""
        lock = FileLock(self._lock_file, mode=0o600)
        try:
            try:
                lock.acquire(_PATIENCE_SECONDS)
            except Timeout:
                logger.info("Waiting for another sync of %s to end.", self._connections.file)
                lock.acquire()
        except OSError as error:
            raise StoreError(f"Cannot lock {self._lock_file}: {error.strerror}.") from error
        try:
            yield
        finally:
            lock.release()

    def secret(self) -> str:
        with self._connections.borrow() as connection:
            return str(connection.execute("SELECT value FROM meta WHERE name = 'secret'").fetchone()[0])

    @contextmanager
    def index(self, *, staff: bool = False) -> Iterator[SQLiteIndex]:
        with self._connections.reading() as connection:
            yield SQLiteIndex(connection, staff)

    @contextmanager
    def draft(self) -> Iterator[SQLiteDraft]:
        with self._alone():
            sweep(self._connections)
            yield SQLiteDraft(self._connections)
            sweep(self._connections)

    def add_vectors(self, vectors: Mapping[bytes, bytes]) -> None:
        with self._connections.writing() as connection:
            connection.executemany("INSERT OR IGNORE INTO vectors (digest, vector) VALUES (?, ?)", vectors.items())

    def use_embedder(self, name: str) -> bool:
        with self._connections.writing() as connection:
            stored = connection.execute("SELECT value FROM meta WHERE name = 'embedder'").fetchone()
            if is_another := stored is not None and stored[0] != name:
                connection.execute("DELETE FROM vectors")
            connection.execute("INSERT OR REPLACE INTO meta VALUES ('embedder', ?)", [name])
        return is_another

    def spent(self, day: str) -> tuple[float, int]:
        with self._connections.borrow() as connection:
            row = connection.execute("SELECT usd, tokens FROM spending WHERE day = ?", [day]).fetchone()
        return (row[0], row[1]) if row else (0.0, 0)

    def add_spending(self, day: str, usd: float, tokens: int) -> None:
        with self._connections.writing() as connection:
            connection.execute(
                """INSERT INTO spending VALUES (?, ?, ?)
                ON CONFLICT (day) DO UPDATE SET usd = usd + excluded.usd, tokens = tokens + excluded.tokens""",
                [day, usd, tokens],
            )

    def turns(self, session_id: str, limit: int) -> list[tuple[str, Reply]]:
        with self._connections.borrow() as connection:
            rows = connection.execute(
                "SELECT message, reply FROM turns WHERE session = ? ORDER BY number DESC LIMIT ?", [session_id, limit]
            ).fetchall()
        return [(message, Reply.model_validate_json(reply)) for message, reply in reversed(rows)]

    def session(self, session_id: str) -> Session | None:
        with self._connections.borrow() as connection:
            row = connection.execute("SELECT * FROM sessions WHERE id = ?", [session_id]).fetchone()
        return Session(row[0], row[1], row[2], row[3], json.loads(row[4])) if row else None

    def reply_to(
        self, session_id: str | None, request_id: str, role: str, user: str | None, message: str
    ) -> Reply | None:
        with self._connections.borrow() as connection:
            row = connection.execute(
                """SELECT reply FROM turns JOIN sessions ON sessions.id = session
                WHERE request_id = :request AND role = :role AND user IS :user
                AND (session = :session OR (:session IS NULL AND number = 1 AND message = :message))""",
                {"request": request_id, "role": role, "user": user, "session": session_id, "message": message},
            ).fetchone()
        return Reply.model_validate_json(row[0]) if row else None

    def add_turn(
        self,
        session: Session,
        request_id: str | None,
        message: str,
        reply: Reply,
        requests: Sequence[StaffRequest] = (),
        review: Review | None = None,
    ) -> bool:
        at, flagged = reply.metadata.responded_at.isoformat(), reply.metadata.requires_human_review
        with self._connections.writing() as connection:
            stored = connection.execute("SELECT turns FROM sessions WHERE id = ?", [session.id]).fetchone()
            if (stored[0] if stored else 0) != session.turns - 1:
                return False
            connection.execute(
                "INSERT OR REPLACE INTO sessions VALUES (?, ?, ?, ?, ?)",
                [session.id, session.role, session.user, session.turns, dump(session.state)],
            )
            connection.execute(
                "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [reply.turn_id, session.id, session.turns, request_id, at, message, flagged, reply.model_dump_json()],
            )
            if session.user and session.profile is not None:
                connection.execute(
                    "INSERT OR REPLACE INTO profiles VALUES (?, ?, ?, ?)",
                    [session.role, session.user, dump(session.profile), at],
                )
            for request in requests:
                note_request(connection, request)
            note_turn(connection, reply, review, [request.id for request in requests])
        return True

    def delete_session(self, session_id: str) -> None:
        with self._connections.writing() as connection:
            for table in ("feedback", "reviews"):
                connection.execute(
                    f"DELETE FROM {table} WHERE turn IN (SELECT id FROM turns WHERE session = ?)", [session_id]
                )
            connection.execute("DELETE FROM turns WHERE session = ?", [session_id])
            connection.execute("DELETE FROM sessions WHERE id = ?", [session_id])

    def add_feedback(self, session_id: str, turn_id: str, feedback: Feedback) -> bool:
        with self._connections.writing() as connection:
            added = connection.execute(
                "INSERT OR REPLACE INTO feedback SELECT id, ?, ?, ? FROM turns WHERE id = ? AND session = ?",
                [*feedback, turn_id, session_id],
            )
            if added.rowcount:
                note_feedback(connection, turn_id, feedback)
            return added.rowcount > 0

    def feedback(self, session_id: str) -> dict[str, Feedback]:
        with self._connections.borrow() as connection:
            rows = connection.execute(
                "SELECT feedback.* FROM turns JOIN feedback ON turn = id WHERE session = ?", [session_id]
            )
            return {turn_id: Feedback(*feedback) for turn_id, *feedback in rows}

    def add_photo(self, photo_id: str, image: bytes, at: float, user: str | None = None) -> None:
        with self._connections.writing() as connection:
            connection.execute("INSERT INTO photos VALUES (?, ?, ?, ?)", [photo_id, at, image, user])

    def photo(self, photo_id: str, since: float) -> bytes | None:
        with self._connections.borrow() as connection:
            row = connection.execute("SELECT image FROM photos WHERE id = ? AND at >= ?", [photo_id, since]).fetchone()
        return bytes(row[0]) if row else None

    def expire_photos(self, before: float, keep: int) -> None:
        with self._connections.writing() as connection:
            connection.execute(
                """DELETE FROM photos WHERE rowid NOT IN
                (SELECT rowid FROM photos WHERE at >= ? ORDER BY at DESC LIMIT ?)""",
                [before, keep],
            )

    def profile(self, role: str, user: str) -> dict[str, Any]:
        with self._connections.borrow() as connection:
            row = connection.execute("SELECT state FROM profiles WHERE role = ? AND user = ?", [role, user]).fetchone()
        return dict(json.loads(row[0])) if row else {}

    def requests(self) -> list[StaffRequest]:
        with self._connections.borrow() as connection:
            return [StaffRequest(*row) for row in connection.execute("SELECT * FROM requests ORDER BY rowid")]

    def close(self) -> None:
        self._connections.close()


def _create(file: Path) -> None:
    """Make the file readable by its owner alone. SQLite gives its journal files the same mode."""
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
        elif file.is_file() and not file.stat().st_size:
            file.chmod(0o600)
    except OSError as error:
        raise StoreError(f"Cannot create the database {file}: {error.strerror}.") from error
