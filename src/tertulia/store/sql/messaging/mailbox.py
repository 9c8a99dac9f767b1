"""Arrivals and parcels. An arrival is `due` at a Unix time, or at NULL once it is settled, when it keeps no text."""

from collections.abc import Sequence

from tertulia.store.messaging.rows import Arrival, Burst, Parcel, Posting, now_in_iso
from tertulia.store.sql.connection import Connection
from tertulia.store.sql.database import Database

UNDELIVERED = "problem IS NOT NULL"

_PARCELS = "SELECT id, session, about, author, body, state, attempts, problem, error FROM parcels"
_READY_SESSION = """SELECT session FROM arrivals a WHERE due <= ?
    AND EXISTS (SELECT 1 FROM sessions WHERE id = a.session AND channel IN ?)
    AND NOT EXISTS (SELECT 1 FROM arrivals WHERE session = a.session AND due > ?) ORDER BY due LIMIT 1"""
_READY_PARCEL = f"""{_PARCELS} p WHERE state = 'pending' AND due <= ?
    AND EXISTS (SELECT 1 FROM sessions WHERE id = p.session AND channel IN ?)
    AND NOT EXISTS (SELECT 1 FROM parcels o WHERE o.session = p.session AND o.state = 'pending' AND o.rowid < p.rowid)
    ORDER BY due LIMIT 1"""
_MOST_IN_A_BURST = 20


def lock_session(connection: Connection, session_id: str) -> bool:
    """Hold a session's row until the transaction ends. Return False if there is none."""
    return connection.run("UPDATE sessions SET turns = turns WHERE id = ?", session_id) > 0


def add_parcels(connection: Connection, session_id: str, posting: Posting) -> None:
    for place, body in enumerate(posting.bodies):
        connection.run(
            """INSERT INTO parcels (id, session, about, author, at, body, state, due, attempts)
            VALUES (?, ?, ?, ?, ?, ?, 'pending', 0, 0) ON CONFLICT DO NOTHING""",
            *(f"{posting.about}.{place}", session_id, posting.about, posting.author, now_in_iso(), body),
        )


class SqlMailbox:
    """Implements `Mailbox`. A claim reads first, so as not to queue behind turns when there is nothing to do."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def receive(self, session_id: str, arrival: Arrival, due: float) -> None:
        with self._database.writing("turn") as connection:
            statement = """INSERT INTO arrivals (id, sent_at, kind, text, file, session, due)
                VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"""
            if not (lock_session(connection, session_id) and connection.run(statement, *arrival, session_id, due)):
                return
            statement = "UPDATE sessions SET heard_at = ? WHERE id = ? AND heard_at < ?"
            connection.run(statement, arrival.sent_at, session_id, arrival.sent_at)
            statement = "UPDATE parcels SET state = 'pending', due = 0 WHERE session = ? AND state = 'waiting'"
            connection.run(statement, session_id)

    def claim_burst(self, channels: Sequence[str], now: float, until: float) -> Burst | None:
        if not (ready := self._database.rows(_READY_SESSION, now, list(channels), now)):
            return None
        session_id = ready[0][0]
        with self._database.writing("turn") as connection:
            lock_session(connection, session_id)
            rows = connection.rows(
                """SELECT burst, due, id, sent_at, kind, text, file FROM arrivals
                WHERE session = ? AND due IS NOT NULL ORDER BY sent_at, rowid""",
                session_id,
            )
            if not rows or any(due > now for _, due, *_ in rows):
                return None
            # Its turn may be stored already, and what came later would then be taken for answered.
            begun = [row for row in rows if row[0]]
            arrivals = [Arrival(*row[2:]) for row in begun or rows[:_MOST_IN_A_BURST]]
            burst = Burst(arrivals[0].id, session_id, arrivals)
            statement = "UPDATE arrivals SET burst = ?, due = ? WHERE id IN ?"
            connection.run(statement, burst.id, until, [it.id for it in arrivals])
        return burst

    def settle(self, burst: Burst, postings: Sequence[Posting]) -> None:
        with self._database.writing("turn") as connection:
            lock_session(connection, burst.session)
            statement = "UPDATE arrivals SET due = NULL, text = '', file = '' WHERE id IN ? AND due IS NOT NULL"
            if not connection.run(statement, [it.id for it in burst.arrivals]):
                return
            for posting in postings:
                add_parcels(connection, burst.session, posting)
            if any(it.author == "assistant" for it in postings):
                statement = "UPDATE sessions SET is_introduced = 1 WHERE id = ? AND held_until IS NULL"
                connection.run(statement, burst.session)

    def forget_arrivals(self, before: float) -> None:
        self._database.write("DELETE FROM arrivals WHERE sent_at < ? AND due IS NULL", before, guard="turn")

    def claim_parcel(self, channels: Sequence[str], now: float, until: float) -> Parcel | None:
        if not (rows := self._database.rows(_READY_PARCEL, now, list(channels))):
            return None
        parcel = Parcel(*rows[0])
        statement = "UPDATE parcels SET due = ? WHERE id = ? AND state = 'pending' AND due <= ? AND attempts = ?"
        return parcel if self._database.write(statement, until, parcel.id, now, parcel.attempts, guard="turn") else None

    def change(self, before: Parcel, after: Parcel, due: float = 0, remote_id: str | None = None) -> None:
        self._database.write(
            """UPDATE parcels SET body = ?, state = ?, attempts = ?, problem = ?, error = ?, due = ?, remote_id = ?
            WHERE id = ? AND attempts = ?""",
            *(after.body, after.state, after.attempts, after.problem, after.error, float(due), remote_id),
            *(before.id, before.attempts),
            guard="turn",
        )

    def parcel(self, parcel_id: str, remote_id: str) -> Parcel | None:
        rows = self._database.rows(f"{_PARCELS} WHERE id = ? OR remote_id = ?", parcel_id, remote_id)
        return Parcel(*rows[0]) if rows else None

    def parcels(self, session_id: str) -> list[Parcel]:
        return [Parcel(*row) for row in self._database.rows(f"{_PARCELS} WHERE session = ? ORDER BY rowid", session_id)]

    def retry(self, session_id: str) -> None:
        statement = f"""UPDATE parcels SET state = 'pending', due = 0
            WHERE session = ? AND state = 'failed' AND {UNDELIVERED}"""
        self._database.write(statement, session_id, guard="turn")

    def dismiss(self, session_id: str) -> None:
        statement = "UPDATE parcels SET problem = NULL WHERE session = ? AND state IN ('failed', 'waiting')"
        self._database.write(statement, session_id, guard="turn")

    def lease(self, name: str, holder: str, now: float, until: float) -> bool:
        statement = """INSERT INTO leases VALUES (?, ?, ?) ON CONFLICT (name)
            DO UPDATE SET holder = excluded.holder, until = excluded.until
            WHERE leases.holder = excluded.holder OR leases.until <= ?"""
        return self._database.write(statement, name, holder, float(until), now, guard="none") > 0
