"""Reviews, unanswered questions, the owner's answers and the tallies."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from tertulia.core.reply import Reply
from tertulia.store.encoding import dump
from tertulia.store.panel.rows import (
    LATENCY_BOUNDS_MS,
    REASONS,
    DayRatings,
    DayTally,
    Reason,
    Review,
    StoredTurn,
    Unanswered,
    Withheld,
)
from tertulia.store.rows import Answer, Feedback
from tertulia.store.sql.connection import Connection, Row
from tertulia.store.sql.database import Database
from tertulia.store.sql.index import LONGEST_KEY

_TURNS = """SELECT t.session, t.number, s.role, s."user", t.message, t.reply, f.rating, f.comment, f.at,
    r.reasons, r.withheld, r.question, r.handled, t.rowid
    FROM turns t JOIN sessions s ON s.id = t.session
    LEFT JOIN feedback f ON f.turn = t.id LEFT JOIN reviews r ON r.turn = t.id"""
_TURNS_AT_ONCE = 500
_SUMMED = ", ".join(f"{it} = tallies.{it} + excluded.{it}" for it in DayTally._fields[4:])


def bits(reasons: Iterable[Reason]) -> int:
    return sum(1 << REASONS.index(reason) for reason in set(reasons))


def note_turn(connection: Connection, reply: Reply, review: Review | None, request_ids: list[str]) -> None:
    """Count a turn, and put it up for review if it has one, within the turn's own transaction."""
    facts, at = reply.metadata, reply.metadata.responded_at.isoformat()
    if review:
        question, request = review.question and review.question[:LONGEST_KEY], request_ids[-1] if request_ids else None
        row = reply.turn_id, at, bits(review.reasons), dump(review.withheld), question, request
        connection.run("INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, 0)", *row)
    kind = at[:10], reply.intent.type, reply.outcome, bisect_left(LATENCY_BOUNDS_MS, facts.duration_ms)
    sums = len(reply.response.split()), min(len(reply.sources), 1), facts.duration_ms, facts.cost_usd or 0.0
    # This comes last, as other turns wait for its row.
    connection.run(
        f"""INSERT INTO tallies VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?)
        ON CONFLICT (day, intent, outcome, latency) DO UPDATE SET {_SUMMED}""",
        *(*kind, *sums, facts.tokens_used),
    )


def note_feedback(connection: Connection, turn_id: str, feedback: Feedback) -> None:
    """A 👎 puts a turn at the top of the inbox, and a 👍 takes that back."""
    disliked = bits(["disliked"])
    if feedback.rating == "down":
        connection.run(
            """INSERT INTO reviews VALUES (?, ?, ?, '[]', NULL, NULL, 0) ON CONFLICT (turn)
            DO UPDATE SET reasons = reviews.reasons | excluded.reasons, at = excluded.at, handled = 0""",
            *(turn_id, feedback.at, disliked),
        )
    else:
        connection.run("UPDATE reviews SET reasons = reasons & ? WHERE turn = ?", ~disliked, turn_id)
        connection.run("DELETE FROM reviews WHERE turn = ? AND reasons = 0", turn_id)


class SqlInbox:
    """Implements `Inbox`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = database.rows

    def reviews(self, *, handled: bool, reason: Reason | None, offset: int, limit: int) -> list[StoredTurn]:
        page = "SELECT turn FROM reviews WHERE handled = ? AND reasons & ? != 0 ORDER BY at DESC LIMIT ? OFFSET ?"
        wanted = bits([reason] if reason else REASONS)
        rows = self._rows(f"{_TURNS} WHERE t.id IN ({page}) ORDER BY r.at DESC", int(handled), wanted, limit, offset)
        return [*map(_turn, rows)]

    def counts(self, *, handled: bool) -> dict[Reason | None, int]:
        rows = self._rows("SELECT reasons, count(*) FROM reviews WHERE handled = ? GROUP BY reasons", int(handled))
        counts: dict[Reason | None, int] = {None: sum(count for _, count in rows)}
        for reason in REASONS:
            counts[reason] = sum(count for reasons, count in rows if reasons & bits([reason]))
        return counts

    def mark(self, turn_ids: Sequence[str], *, handled: bool) -> None:
        self._database.write("UPDATE reviews SET handled = ? WHERE turn IN ?", int(handled), list(turn_ids))

    def transcript(self, session_id: str, offset: int, limit: int) -> list[StoredTurn]:
        query = f"{_TURNS} WHERE t.session = ? AND t.number > ? AND t.number <= ? ORDER BY t.number"
        return [*map(_turn, self._rows(query, session_id, offset, offset + limit))]

    def every_turn(self) -> Iterator[StoredTurn]:
        last = 0
        while rows := self._rows(f"{_TURNS} WHERE t.rowid > ? ORDER BY t.rowid LIMIT ?", last, _TURNS_AT_ONCE):
            yield from map(_turn, rows)
            last = rows[-1][-1]

    def unanswered(self, limit: int) -> list[Unanswered]:
        rows = self._rows(
            """SELECT question, times, latest, (
                SELECT message FROM reviews r JOIN turns ON id = turn
                WHERE r.question = asked.question AND r.at = latest LIMIT 1
            ) FROM (
                SELECT question, count(*) AS times, max(at) AS latest FROM reviews WHERE question IS NOT NULL
                GROUP BY question ORDER BY times DESC, latest DESC LIMIT ?
            ) AS asked ORDER BY times DESC, latest DESC""",
            limit,
        )
        return [Unanswered(*row) for row in rows]

    def close_questions(self, keys: Sequence[str]) -> None:
        self._database.write(
            """UPDATE reviews SET question = NULL, handled = CASE WHEN reasons & ? = 0 THEN 1 ELSE handled END
            WHERE question IN ?""",
            *(~bits(["unanswered", "doubtful"]), list(keys)),
        )

    def save_answer(self, answer: Answer) -> None:
        with self._database.writing() as connection:
            _delete_answer(connection, answer.id)
            connection.run("INSERT INTO answers VALUES (?, ?)", answer.id, dump(answer))

    def delete_answer(self, answer_id: str) -> None:
        with self._database.writing() as connection:
            _delete_answer(connection, answer_id)

    def tallies(self, since: str) -> list[DayTally]:
        rows = self._rows("SELECT * FROM tallies WHERE day >= ? ORDER BY day, intent, outcome, latency", since)
        return [DayTally(*row) for row in rows]

    def ratings(self, since: str) -> list[DayRatings]:
        rows = self._rows(
            """SELECT substr(at, 1, 10), count(*) FILTER (WHERE rating = 'up'), count(*) FILTER (WHERE rating = 'down')
            FROM feedback WHERE at >= ? GROUP BY 1 ORDER BY 1""",
            since,
        )
        return [DayRatings(*row) for row in rows]


def _delete_answer(connection: Connection, answer_id: str) -> None:
    connection.run("DELETE FROM answers WHERE id = ?", answer_id)
    connection.run("UPDATE meta SET value = CAST(CAST(value AS INTEGER) + 1 AS TEXT) WHERE name = 'answers'")


def _turn(row: Row) -> StoredTurn:
    session, number, role, user, message, reply, rating, comment, at, reasons, withheld, question, handled, _ = row
    review = None
    if reasons:
        named = tuple(reason for place, reason in enumerate(REASONS) if reasons >> place & 1)
        review = Review(named, tuple(Withheld(*it) for it in json.loads(withheld)), question)
    feedback = Feedback(rating, comment, at) if rating else None
    said = Reply.model_validate_json(reply)
    return StoredTurn(session, number, role, user, message, said, feedback, review, bool(handled))
