"""Numbered steps that bring a database to the current format. Add a step; never change a released one."""

import secrets
import sqlite3
from collections.abc import Callable

from tertulia.errors import StoreError

APPLICATION_ID = int.from_bytes(b"TERT", "big")


def _run(connection: sqlite3.Connection, script: str) -> None:
    # `executescript` would commit, and a step must be part of one transaction.
    for statement in script.split(";"):
        connection.execute(statement)


def m001_content(connection: sqlite3.Connection) -> None:
    numbers = ", ".join(f"n{slot} REAL" for slot in range(24))
    _run(
        connection,
        f"""
        CREATE TABLE meta (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
        CREATE TABLE files (
            key INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, live INTEGER NOT NULL, state TEXT NOT NULL
        );
        CREATE INDEX files_by_liveness ON files (live, name);
        CREATE TABLE collections (
            key INTEGER PRIMARY KEY AUTOINCREMENT, file INTEGER NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL
        );
        CREATE TABLE records (
            key INTEGER PRIMARY KEY, file INTEGER NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL, private TEXT
        );
        CREATE INDEX records_by_file ON records (file);
        CREATE INDEX records_by_id ON records (id);
        CREATE TABLE names (name TEXT NOT NULL, record INTEGER NOT NULL, PRIMARY KEY (name, record)) WITHOUT ROWID;
        CREATE INDEX names_by_record ON names (record);
        CREATE TABLE facets (
            record INTEGER PRIMARY KEY, collection INTEGER NOT NULL, family INTEGER NOT NULL, price REAL, size REAL,
            first_day REAL, last_day REAL, availability REAL, title_length REAL, {numbers}
        );
        CREATE INDEX facets_by_collection ON facets (collection);
        CREATE VIRTUAL TABLE record_keys USING fts5(
            lead, title, label, text, cell, private, tokenize = "ascii tokenchars '._'"
        );
        CREATE TABLE passages (
            key INTEGER PRIMARY KEY, record INTEGER NOT NULL, file INTEGER NOT NULL, digest BLOB NOT NULL,
            is_overview INTEGER NOT NULL, body TEXT NOT NULL, embedded_text TEXT NOT NULL
        );
        CREATE INDEX passages_by_record ON passages (record);
        CREATE INDEX passages_by_file ON passages (file);
        CREATE INDEX passages_by_digest ON passages (digest, file, is_overview);
        CREATE VIRTUAL TABLE passage_stems USING fts5(context, text, tokenize = "ascii tokenchars '._'");
        CREATE VIRTUAL TABLE stem_counts USING fts5vocab(passage_stems, row);
        CREATE TABLE words (
            collection INTEGER NOT NULL, stem TEXT NOT NULL, word TEXT NOT NULL, sound TEXT NOT NULL,
            written TEXT NOT NULL, in_lead INTEGER NOT NULL, in_title INTEGER NOT NULL, in_label INTEGER NOT NULL,
            anywhere INTEGER NOT NULL, PRIMARY KEY (collection, stem, word)
        ) WITHOUT ROWID;
        CREATE INDEX words_by_sound ON words (collection, sound);
        CREATE TABLE vectors (
            serial INTEGER PRIMARY KEY AUTOINCREMENT, digest BLOB NOT NULL UNIQUE, vector BLOB NOT NULL
        )
        """,
    )
    connection.executemany("INSERT INTO meta VALUES (?, ?)", [("id_key", secrets.token_bytes(32)), ("contents", "{}")])


def m002_conversations(connection: sqlite3.Connection) -> None:
    _run(
        connection,
        """
        CREATE TABLE sessions (
            id TEXT PRIMARY KEY, role TEXT NOT NULL, user TEXT, turns INTEGER NOT NULL, state TEXT NOT NULL
        );
        CREATE TABLE turns (
            id TEXT PRIMARY KEY, session TEXT NOT NULL, number INTEGER NOT NULL, request_id TEXT, at TEXT NOT NULL,
            message TEXT NOT NULL, flagged INTEGER NOT NULL, reply TEXT NOT NULL, UNIQUE (session, number)
        );
        CREATE INDEX turns_by_request ON turns (request_id) WHERE request_id IS NOT NULL
        """,
    )


def m003_customers(connection: sqlite3.Connection) -> None:
    _run(
        connection,
        """
        CREATE TABLE profiles (role TEXT NOT NULL, user TEXT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (role, user));
        CREATE TABLE requests (
            id TEXT PRIMARY KEY, kind TEXT NOT NULL, at TEXT NOT NULL, session TEXT NOT NULL, user TEXT, contact TEXT,
            record TEXT, title TEXT, status TEXT NOT NULL DEFAULT 'open'
        );
        CREATE TABLE price_changes (record TEXT NOT NULL, at TEXT NOT NULL, before REAL NOT NULL, after REAL NOT NULL);
        CREATE INDEX price_changes_by_record ON price_changes (record)
        """,
    )


def m004_spending(connection: sqlite3.Connection) -> None:
    _run(connection, "CREATE TABLE spending (day TEXT PRIMARY KEY, usd REAL NOT NULL, tokens INTEGER NOT NULL)")


def m005_serving(connection: sqlite3.Connection) -> None:
    _run(
        connection,
        """
        CREATE TABLE feedback (turn TEXT PRIMARY KEY, rating TEXT NOT NULL, comment TEXT, at TEXT NOT NULL);
        CREATE TABLE photos (id TEXT PRIMARY KEY, at REAL NOT NULL, image BLOB NOT NULL);
        CREATE INDEX photos_by_age ON photos (at)
        """,
    )
    connection.execute("INSERT INTO meta VALUES ('secret', ?)", [secrets.token_urlsafe(32)])


def m006_variants(connection: sqlite3.Connection) -> None:
    _run(connection, "CREATE INDEX facets_of_variants ON facets (family) WHERE family != record")


def m007_panel(connection: sqlite3.Connection) -> None:
    bounds = (10, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 10_000, 30_000)
    latency = " + ".join(f"(json_extract(reply, '$.metadata.duration_ms') > {bound})" for bound in bounds)
    connection.create_function("count_words", 1, lambda text: len(text.split()))
    _run(
        connection,
        f"""
        CREATE TABLE reviews (
            turn TEXT PRIMARY KEY, at TEXT NOT NULL, reasons INTEGER NOT NULL, withheld TEXT NOT NULL, question TEXT,
            request TEXT, handled INTEGER NOT NULL
        ) WITHOUT ROWID;
        CREATE INDEX reviews_by_age ON reviews (handled, at, reasons);
        CREATE INDEX reviews_by_question ON reviews (question, at) WHERE question IS NOT NULL;
        CREATE INDEX reviews_by_request ON reviews (request) WHERE request IS NOT NULL;
        CREATE TABLE tallies (
            day TEXT NOT NULL, intent TEXT NOT NULL, outcome TEXT NOT NULL, latency INTEGER NOT NULL,
            turns INTEGER NOT NULL, words INTEGER NOT NULL, with_sources INTEGER NOT NULL,
            milliseconds INTEGER NOT NULL, usd REAL NOT NULL, tokens INTEGER NOT NULL,
            PRIMARY KEY (day, intent, outcome, latency)
        ) WITHOUT ROWID;
        CREATE TABLE answers (id TEXT PRIMARY KEY, body TEXT NOT NULL);
        CREATE TABLE notifications (
            id TEXT PRIMARY KEY, request TEXT NOT NULL, news TEXT NOT NULL, at TEXT NOT NULL, channel TEXT, due REAL,
            attempts INTEGER NOT NULL DEFAULT 0, error TEXT
        );
        CREATE INDEX notifications_by_request ON notifications (request);
        CREATE INDEX notifications_due ON notifications (channel, due) WHERE due IS NOT NULL;
        CREATE TABLE passes (
            digest TEXT PRIMARY KEY, kind TEXT NOT NULL, role TEXT NOT NULL, user TEXT, until REAL NOT NULL
        );
        CREATE INDEX turns_by_age ON turns (at);
        CREATE INDEX sessions_by_user ON sessions (user) WHERE user IS NOT NULL;
        CREATE INDEX requests_by_status ON requests (status, kind, record);
        ALTER TABLE photos ADD COLUMN user TEXT;
        ALTER TABLE profiles ADD COLUMN at TEXT;
        UPDATE profiles SET at = strftime('%Y-%m-%dT%H:%M:%S+00:00');
        INSERT INTO meta VALUES ('answers', 0);
        INSERT INTO tallies SELECT
            substr(at, 1, 10), json_extract(reply, '$.intent.type'), json_extract(reply, '$.outcome'), {latency},
            count(*), sum(count_words(json_extract(reply, '$.response'))),
            sum(json_array_length(reply, '$.sources') > 0), sum(json_extract(reply, '$.metadata.duration_ms')),
            total(json_extract(reply, '$.metadata.cost_usd')), sum(json_extract(reply, '$.metadata.tokens_used'))
        FROM turns GROUP BY 1, 2, 3, 4;
        -- The bits are those of "disliked", "unanswered" and "doubtful".
        INSERT INTO reviews SELECT
            id, at, 2 * disliked + iif(declined, 8, 32 * flagged), '[]', iif(declined, lower(message), NULL), NULL, 0
        FROM (
            SELECT *, json_extract(reply, '$.outcome') = 'declined' AS declined,
            id IN (SELECT turn FROM feedback WHERE rating = 'down') AS disliked FROM turns
        ) WHERE flagged OR declined OR disliked
        """,
    )


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [
    m001_content,
    m002_conversations,
    m003_customers,
    m004_spending,
    m005_serving,
    m006_variants,
    m007_panel,
]


def pending(connection: sqlite3.Connection) -> list[Callable[[sqlite3.Connection], None]]:
    """Return the steps that have not run. Raise `StoreError` for another program's database, or a newer one."""
    application, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (tables or version or application) and application != APPLICATION_ID:
        raise StoreError("it belongs to another program. Choose another file")
    if version > len(MIGRATIONS):
        raise StoreError(f"its format is {version}, and this release reads up to {len(MIGRATIONS)}. Upgrade Tertulia")
    return MIGRATIONS[version:]


def migrate(connection: sqlite3.Connection) -> None:
    """Run the pending steps, within the caller's transaction."""
    for step in pending(connection):
        step(connection)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
