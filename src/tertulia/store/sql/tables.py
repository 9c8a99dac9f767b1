"""The tables that are alike in every database, as the current format has them."""

from collections.abc import Iterable, Sequence

from tertulia.store.sql.connection import Connection

COLUMNS = {
    "meta": "name, value",
    "files": "key, name, live, state",
    "collections": "key, file, name, body",
    "ledgers": "collection, rows",
    "records": "key, file, id, body, private",
    "names": "name, record",
    "passages": "key, record, file, digest, is_overview, body, embedded_text",
    "words": "collection, word, stem, sound, written, in_lead, in_title, in_label, anywhere",
    "price_changes": "record, at, was, now",
    "sessions": (
        'id, role, "user", turns, state, at, channel, address, name, contact, heard_at, held_by, held_until, '
        "awaits_staff, is_introduced, messages"
    ),
    "turns": "id, session, number, request_id, at, message, reply",
    "profiles": 'role, "user", state, at',
    "feedback": "turn, rating, comment, at",
    "photos": 'id, at, "user", image',
    "spending": "day, usd, tokens",
    "rates": "client, rested_at",
    "requests": 'id, kind, at, session, "user", contact, record, title, status, name, details',
    "notifications": "id, request, news, at, channel, due, attempts, error, reached",
    "reviews": "turn, at, reasons, withheld, question, request, handled",
    "tallies": "day, intent, outcome, latency, turns, words, with_sources, milliseconds, usd, tokens",
    "answers": "id, body",
    "sources": "url, status, wanted, holder, held_until",
    "copies": "source, name, digest, url, is_composed, body",
    "memos": "source, url, memo",
    "passes": 'digest, kind, role, "user", until',
    "messages": 'id, session, number, at, author, "by", text',
    "arrivals": "id, session, sent_at, kind, text, file, burst, due",
    "parcels": "id, session, about, author, at, body, state, due, attempts, problem, error, remote_id",
    "leases": "name, holder, until",
}
ORDERED = ("turns", "requests", "notifications", "answers", "messages", "arrivals", "parcels")
"""Their `rowid` keeps the order in which rows were added."""


def insert(connection: Connection, table: str, rows: Iterable[Sequence[object]]) -> None:
    connection.insert(table, COLUMNS[table], rows)
