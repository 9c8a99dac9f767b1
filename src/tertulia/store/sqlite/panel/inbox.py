"""Reviews, unanswered questions, the owner's answers and the tallies."""

import json
import sqlite3
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tertulia.reply import Reply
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
from tertulia.store.sqlite.connections import Connections

EACH = "(SELECT value FROM json_each(?))"

_TURNS = """SELECT t.session, t.number, s.role, s.user, t.message, t.reply, f.rating, f.comment, f.at,
    r.reasons, r.withheld, r.question, r.handled, t.rowid
    FROM turns t JOIN sessions s ON s.id = t.session
    LEFT JOIN feedback f ON f.turn = t.id LEFT JOIN reviews r ON r.turn = t.id"""
_TURNS_AT_ONCE = 500


def bits(reasons: Iterable[Reason]) -> int:
    return sum(1 << REASONS.index(reason) for reason in set(reasons))


def note_turn(connection: sqlite3.Connection, reply: Reply, review: Review | None, request_ids: list[str]) -> None:
    """Count a turn, and put it up for review if it has one, within the turn's own transaction."""
    facts, at = reply.metadata, reply.metadata.responded_at.isoformat()
    kind = at[:10], reply.intent.type, reply.outcome, bisect_left(LATENCY_BOUNDS_MS, facts.duration_ms)
    sums = len(reply.response.split()), bool(reply.sources), facts.duration_ms, facts.cost_usd or 0, facts.tokens_used
    connection.execute(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
        turns = turns + 1, words = words + excluded.words, with_sources = with_sources + excluded.with_sources,
        milliseconds = milliseconds + excluded.milliseconds, usd = usd + excluded.usd,
        tokens = tokens + excluded.tokens""",
        [*kind, *sums],
    )
    if review:
        request = request_ids[-1] if request_ids else None
        connection.execute(
            "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, 0)",
            [reply.turn_id, at, bits(review.reasons), dump(review.withheld), review.question, request],
        )


def note_feedback(connection: sqlite3.Connection, turn_id: str, feedback: Feedback) -> None:
    """A 👎 puts a turn at the top of the inbox, and a 👍 takes that back."""
    disliked = bits(["disliked"])
    if feedback.rating == "down":
        connection.execute(
            """INSERT INTO reviews VALUES (?, ?, ?, '[]', NULL, NULL, 0)
            ON CONFLICT DO UPDATE SET reasons = reasons | excluded.reasons, at = excluded.at, handled = 0""",
            [turn_id, feedback.at, disliked],
        )
    else:
        connection.execute("UPDATE reviews SET reasons = reasons & ~? WHERE turn = ?", [disliked, turn_id])
        connection.execute("DELETE FROM reviews WHERE turn = ? AND reasons = 0", [turn_id])


class SQLiteInbox:
    """Implements `Inbox`."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._connections.borrow() as connection:
            return connection.execute(query, values).fetchall()

    def reviews(self, *, handled: bool, reason: Reason | None, offset: int, limit: int) -> list[StoredTurn]:
        page = "SELECT turn FROM reviews WHERE handled = ? AND reasons & ? ORDER BY at DESC LIMIT ? OFFSET ?"
        wanted = bits([reason] if reason else REASONS)
        rows = self._rows(f"{_TURNS} WHERE t.id IN ({page}) ORDER BY r.at DESC", handled, wanted, limit, offset)
        return [*map(_turn, rows)]

    def counts(self, *, handled: bool) -> dict[Reason | None, int]:
        rows = self._rows("SELECT reasons, count(*) FROM reviews WHERE handled = ? GROUP BY reasons", handled)
        counts: dict[Reason | None, int] = {None: sum(count for _, count in rows)}
        for reason in REASONS:
            counts[reason] = sum(count for reasons, count in rows if reasons & bits([reason]))
        return counts

    def mark(self, turn_ids: Sequence[str], *, handled: bool) -> None:
        with self._connections.writing() as connection:
            connection.execute(f"UPDATE reviews SET handled = ? WHERE turn IN {EACH}", [handled, dump(turn_ids)])

    def transcript(self, session_id: str, offset: int, limit: int) -> list[StoredTurn]:
        query = f"{_TURNS} WHERE t.session = ? AND t.number > ? AND t.number <= ? ORDER BY t.number"
        return [*map(_turn, self._rows(query, session_id, offset, offset + limit))]

    def every_turn(self) -> Iterator[StoredTurn]:
        last = 0
        while rows := self._rows(f"{_TURNS} WHERE t.rowid > ? ORDER BY t.rowid LIMIT ?", last, _TURNS_AT_ONCE):
            yield from map(_turn, rows)
            last = rows[-1][-1]

    def unanswered(self, limit: int) -> list[Unanswered]:
        # With `max`, SQLite takes a bare column from the row that has the maximum.
        rows = self._rows(
            """SELECT question, times, latest, message FROM (
                SELECT question, count(*) AS times, max(at) AS latest, turn FROM reviews WHERE question IS NOT NULL
                GROUP BY question ORDER BY times DESC, latest DESC LIMIT ?
            ) JOIN turns ON id = turn ORDER BY times DESC, latest DESC""",
            limit,
        )
        return [Unanswered(*row) for row in rows]

    def close_questions(self, keys: Sequence[str]) -> None:
        with self._connections.writing() as connection:
            connection.execute(
                f"UPDATE reviews SET question = NULL, handled = handled OR NOT reasons & ~? WHERE question IN {EACH}",
                [bits(["unanswered", "doubtful"]), dump(keys)],
            )

    def save_answer(self, answer: Answer) -> None:
        self._change_answers("INSERT OR REPLACE INTO answers VALUES (?, ?)", answer.id, dump(answer))

    def delete_answer(self, answer_id: str) -> None:
        self._change_answers("DELETE FROM answers WHERE id = ?", answer_id)

    def _change_answers(self, statement: str, *values: str) -> None:
        with self._connections.writing() as connection:
            connection.execute(statement, values)
            connection.execute("UPDATE meta SET value = value + 1 WHERE name = 'answers'")

    def tallies(self, since: str) -> list[DayTally]:
        return [DayTally(*row) for row in self._rows("SELECT * FROM tallies WHERE day >= ? ORDER BY day", since)]

    def ratings(self, since: str) -> list[DayRatings]:
        rows = self._rows(
            """SELECT substr(at, 1, 10), sum(rating = 'up'), sum(rating = 'down') FROM feedback
            WHERE at >= ? GROUP BY 1 ORDER BY 1""",
            since,
        )
        return [DayRatings(*row) for row in rows]


def _turn(row: Any) -> StoredTurn:
    session, number, role, user, message, reply, rating, comment, at, reasons, withheld, question, handled, _ = row
    review = None
    if reasons:
        named = tuple(reason for place, reason in enumerate(REASONS) if reasons >> place & 1)
        review = Review(named, tuple(Withheld(*it) for it in json.loads(withheld)), question)
    feedback = Feedback(rating, comment, at) if rating else None
    said = Reply.model_validate_json(reply)
    return StoredTurn(session, number, role, user, message, said, feedback, review, bool(handled))
