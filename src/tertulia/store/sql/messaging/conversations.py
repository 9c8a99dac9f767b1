"""Conversations: their list, their holds, and the messages that are no turns."""

import re
import secrets
from collections.abc import Iterator, Sequence

from tertulia.spanish.folding import fold
from tertulia.store.messaging.rows import WEB, Conversation, Customer, Listed, Message, Posting, View, now_in_iso
from tertulia.store.sql.connection import Connection, Row
from tertulia.store.sql.database import Database
from tertulia.store.sql.messaging.mailbox import UNDELIVERED, add_parcels, lock_session

_COLUMNS = """id, "user", turns, at, channel, address, name, contact, heard_at, held_by, held_until, awaits_staff,
    is_introduced"""
_MESSAGE = 'author, text, "by", id, at, number'
_VIEWS: dict[View, str] = {
    "all": "at > ''",
    "waiting": "awaits_staff = 1",
    "held": "held_until IS NOT NULL",
    "undelivered": f"id IN (SELECT session FROM parcels WHERE {UNDELIVERED})",
}
_LAST_WORDS = """SELECT text FROM (
    SELECT at, message AS text FROM turns WHERE session = s.id AND number = s.turns
    UNION ALL SELECT at, text FROM messages WHERE session = s.id AND number = s.messages
) AS last ORDER BY at DESC LIMIT 1"""
_SEARCHED = """SELECT session, at, message AS text FROM turns UNION ALL SELECT session, at, text FROM messages
    UNION ALL SELECT id, at, coalesce("user", '') || ' ' || coalesce(name, '') || ' ' || coalesce(contact, '')
    FROM sessions WHERE coalesce("user", name, contact) IS NOT NULL"""
_MAY_HAVE_AN_ACCENT = re.compile("[^bdfghjklmpqrstvwxyz0-9]")
_AT_ONCE = 500


class SqlConversations:
    """Implements `Conversations`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, session_id: str) -> Conversation | None:
        rows = self._database.rows(f"SELECT {_COLUMNS} FROM sessions WHERE id = ?", session_id)
        return _conversation(rows[0]) if rows else None

    def of(self, customer: Customer) -> str:
        with self._database.writing("turn") as connection:
            if not (session_id := _session_of(connection, customer)):
                connection.run(
                    """INSERT INTO sessions (id, role, turns, state, at, channel, address)
                    VALUES (?, 'visitor', 0, '{}', ?, ?, ?) ON CONFLICT DO NOTHING""",
                    *(secrets.token_urlsafe(18), now_in_iso(), customer.channel, customer.address),
                )
                session_id = _session_of(connection, customer)
            # A name that they have typed prevails, and an id takes the place of a telephone as their address.
            connection.run(
                """UPDATE sessions SET name = coalesce(name, ?), contact = coalesce(?, contact),
                address = CASE WHEN '+' || address = ? THEN ? ELSE address END WHERE id = ?""",
                *(customer.name, customer.contact, customer.contact, customer.address, session_id),
            )
        return session_id

    def count(self, view: View) -> int:
        return int(self._database.rows(f"SELECT count(*) FROM sessions WHERE {_VIEWS[view]}")[0][0])

    def latest(self, view: View, offset: int, limit: int) -> list[Listed]:
        return self._listed(
            f"SELECT id FROM sessions WHERE {_VIEWS[view]} ORDER BY at DESC LIMIT ? OFFSET ?", limit, offset
        )

    def search(self, words: str, limit: int) -> list[Listed]:
        if not (wanted := fold(words).split()):
            return []
        # Neither database folds accents, so it only picks the texts that might do.
        pattern = f"%{_MAY_HAVE_AN_ACCENT.sub('_', max(wanted, key=len))}%"
        query = f"SELECT session, text FROM ({_SEARCHED}) AS texts WHERE lower(text) LIKE ? ORDER BY at DESC"
        found: dict[str, str] = {}
        with self._database.reading() as connection:
            for session_id, text in connection.stream(query, pattern):
                if session_id not in found and all(word in fold(text) for word in wanted):
                    found[session_id] = text
                if len(found) == limit:
                    break
        listed = self._listed("SELECT id FROM sessions WHERE id IN ?", list(found))
        return [it._replace(last_words=found[it.conversation.id]) for it in listed]

    def _listed(self, ids: str, *values: object) -> list[Listed]:
        query = f"""SELECT {_COLUMNS}, ({_LAST_WORDS}), {_VIEWS["undelivered"]} FROM sessions s
            WHERE id IN ({ids}) ORDER BY at DESC"""
        rows = self._database.rows(query, *values)
        return [Listed(_conversation(row[:-2]), row[-2] or "", bool(row[-1])) for row in rows]

    def note_listener(self, session_id: str) -> None:
        statement = "UPDATE sessions SET channel = ? WHERE id = ? AND channel IS NULL"
        self._database.write(statement, WEB, session_id, guard="turn")

    def hold(self, session_id: str, by: str | None, until: float) -> bool:
        with self._database.writing("turn") as connection:
            lock_session(connection, session_id)
            was_free = connection.row("SELECT 1 FROM sessions WHERE id = ? AND held_until IS NULL", session_id)
            statement = "UPDATE sessions SET held_by = ?, held_until = ?, is_introduced = 0 WHERE id = ?"
            connection.run(statement, by, until, session_id)
        return was_free is not None

    def release(self, session_id: str) -> bool:
        with self._database.writing("turn") as connection:
            connection.run("UPDATE sessions SET awaits_staff = 0 WHERE id = ?", session_id)
            statement = "UPDATE sessions SET held_until = NULL WHERE id = ? AND held_until IS NOT NULL"
            return connection.run(statement, session_id) > 0

    def release_idle(self, now: float) -> list[Conversation]:
        # This is asked every second, and must not queue behind turns to learn that there is nothing to do.
        if not self._database.rows("SELECT 1 FROM sessions WHERE held_until <= ? LIMIT 1", now):
            return []
        with self._database.writing() as connection:
            statement = f"UPDATE sessions SET held_until = NULL WHERE held_until <= ? RETURNING {_COLUMNS}"
            return [*map(_conversation, connection.rows(statement, now))]

    def post(self, session_id: str, message: Message, bodies: Sequence[str] = ()) -> bool:
        with self._database.writing("turn") as connection:
            if not lock_session(connection, session_id):
                return False
            if connection.row("SELECT 1 FROM messages WHERE id = ?", message.id):
                return True
            number = connection.value(
                "UPDATE sessions SET messages = messages + 1, at = ? WHERE id = ? RETURNING messages",
                *(message.at, session_id),
            )
            connection.run(
                f"INSERT INTO messages (session, {_MESSAGE}) VALUES (?, ?, ?, ?, ?, ?, ?)",
                *(session_id, message.author, message.text, message.by, message.id, message.at, number),
            )
            if message.author != "notice":
                statement = "UPDATE sessions SET awaits_staff = ? WHERE id = ? AND held_until IS NOT NULL"
                connection.run(statement, int(message.author == "customer"), session_id)
            add_parcels(connection, session_id, Posting(message.id, message.author, list(bodies)))
        return True

    def messages(self, session_id: str, after: int = 0) -> list[Message]:
        query = f"SELECT {_MESSAGE} FROM messages WHERE session = ? AND number > ? ORDER BY number"
        return [Message(*row) for row in self._database.rows(query, session_id, after)]

    def every_message(self) -> Iterator[tuple[str, Message]]:
        query, last = f"SELECT rowid, session, {_MESSAGE} FROM messages WHERE rowid > ? ORDER BY rowid LIMIT ?", 0
        while rows := self._database.rows(query, last, _AT_ONCE):
            yield from ((session_id, Message(*message)) for _, session_id, *message in rows)
            last = rows[-1][0]

    def last_numbers(self, since: str) -> dict[str, int]:
        return dict(self._database.rows("SELECT session, max(number) FROM messages WHERE at >= ? GROUP BY 1", since))


def _session_of(connection: Connection, customer: Customer) -> str:
    """WhatsApp names one person by their id in some deliveries, and by their telephone alone in others."""
    found = connection.value(
        """SELECT id FROM sessions WHERE channel = ? AND address IN ?
        UNION ALL SELECT id FROM sessions WHERE channel = ? AND contact = ? AND address IS NOT NULL""",
        *(customer.channel, [customer.address, (customer.contact or "").removeprefix("+")]),
        *(customer.channel, f"+{customer.address}"),
    )
    return str(found or "")


def _conversation(row: Row) -> Conversation:
    values: Row = (*row[:-2], *map(bool, row[-2:]))
    return Conversation(*values)
