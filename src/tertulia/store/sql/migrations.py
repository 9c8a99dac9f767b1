"""Numbered steps that bring a database to the current format. Add a step; never change a released one."""

import secrets
from collections.abc import Callable

from tertulia.store.sql.connection import Connection
from tertulia.store.sql.database import Database

_FIRST_TABLES = """
    CREATE TABLE meta (name {text} PRIMARY KEY, value {text} NOT NULL) {compact};
    CREATE TABLE files (key {key}, name {text} NOT NULL, live INTEGER NOT NULL, state {text} NOT NULL);
    CREATE INDEX files_by_liveness ON files (live);
    CREATE TABLE collections (key {key}, file BIGINT NOT NULL, name {text} NOT NULL, body {text} NOT NULL);
    CREATE TABLE records (key {key}, file BIGINT NOT NULL, id {text} NOT NULL, body {text} NOT NULL, private {text});
    CREATE INDEX records_by_file ON records (file);
    CREATE INDEX records_by_id ON records (id);
    CREATE TABLE names (name {text} NOT NULL, record BIGINT NOT NULL, PRIMARY KEY (name, record)) {compact};
    CREATE INDEX names_by_record ON names (record);
    CREATE TABLE passages (
        key {key}, record BIGINT NOT NULL, file BIGINT NOT NULL, digest {blob} NOT NULL, is_overview INTEGER NOT NULL,
        body {text} NOT NULL, embedded_text {text} NOT NULL
    );
    CREATE INDEX passages_by_record ON passages (record);
    CREATE INDEX passages_by_file ON passages (file);
    CREATE INDEX passages_by_digest ON passages (digest, file, is_overview);
    CREATE TABLE words (
        collection BIGINT NOT NULL, stem {text} NOT NULL, word {text} NOT NULL, sound {text} NOT NULL,
        written {text} NOT NULL, in_lead INTEGER NOT NULL, in_title INTEGER NOT NULL, in_label INTEGER NOT NULL,
        anywhere INTEGER NOT NULL, PRIMARY KEY (collection, stem, word)
    ) {compact};
    CREATE INDEX words_by_sound ON words (collection, sound);
    CREATE TABLE price_changes (record {text} NOT NULL, at {text} NOT NULL, was {real} NOT NULL, now {real} NOT NULL);
    CREATE INDEX price_changes_by_record ON price_changes (record);

    CREATE TABLE sessions (
        id {text} PRIMARY KEY, role {text} NOT NULL, "user" {text}, turns INTEGER NOT NULL, state {text} NOT NULL
    );
    CREATE INDEX sessions_by_user ON sessions ("user") WHERE "user" IS NOT NULL;
    CREATE TABLE turns (
        id {text} PRIMARY KEY, session {text} NOT NULL, number INTEGER NOT NULL, request_id {text}, at {text} NOT NULL,
        message {text} NOT NULL, reply {text} NOT NULL {rowid}, UNIQUE (session, number)
    );
    CREATE INDEX turns_by_age ON turns (at);
    CREATE TABLE profiles (
        role {text} NOT NULL, "user" {text} NOT NULL, state {text} NOT NULL, at {text} NOT NULL,
        PRIMARY KEY (role, "user")
    );
    CREATE TABLE feedback (turn {text} PRIMARY KEY, rating {text} NOT NULL, comment {text}, at {text} NOT NULL);
    CREATE TABLE photos (id {text} PRIMARY KEY, at {real} NOT NULL, "user" {text}, image {blob} NOT NULL);
    CREATE INDEX photos_by_age ON photos (at);
    CREATE TABLE spending (day {text} PRIMARY KEY, usd {real} NOT NULL, tokens BIGINT NOT NULL);
    CREATE {transient} TABLE rates (client {text} PRIMARY KEY, rested_at {real} NOT NULL) {compact};

    CREATE TABLE requests (
        id {text} PRIMARY KEY, kind {text} NOT NULL, at {text} NOT NULL, session {text} NOT NULL, "user" {text},
        contact {text}, record {text}, title {text}, status {text} NOT NULL {rowid}
    );
    CREATE INDEX requests_by_status ON requests (status, kind, record);
    CREATE TABLE notifications (
        id {text} PRIMARY KEY, request {text} NOT NULL, news {text} NOT NULL, at {text} NOT NULL, channel {text},
        due {real}, attempts INTEGER NOT NULL DEFAULT 0, error {text} {rowid}
    );
    CREATE INDEX notifications_by_request ON notifications (request);
    CREATE INDEX notifications_due ON notifications (channel, due) WHERE due IS NOT NULL;
    CREATE TABLE reviews (
        turn {text} PRIMARY KEY, at {text} NOT NULL, reasons INTEGER NOT NULL, withheld {text} NOT NULL,
        question {text}, request {text}, handled INTEGER NOT NULL
    ) {compact};
    CREATE INDEX reviews_by_age ON reviews (handled, at, reasons);
    CREATE INDEX reviews_by_question ON reviews (question, at) WHERE question IS NOT NULL;
    CREATE INDEX reviews_by_request ON reviews (request) WHERE request IS NOT NULL;
    CREATE TABLE tallies (
        day {text} NOT NULL, intent {text} NOT NULL, outcome {text} NOT NULL, latency INTEGER NOT NULL,
        turns BIGINT NOT NULL, words BIGINT NOT NULL, with_sources BIGINT NOT NULL, milliseconds BIGINT NOT NULL,
        usd {real} NOT NULL, tokens BIGINT NOT NULL, PRIMARY KEY (day, intent, outcome, latency)
    ) {compact};
    CREATE TABLE answers (id {text} PRIMARY KEY, body {text} NOT NULL {rowid});
    CREATE TABLE passes (
        digest {text} PRIMARY KEY, kind {text} NOT NULL, role {text} NOT NULL, "user" {text}, until {real} NOT NULL
    )
"""
_SOURCE_TABLES = """
    CREATE TABLE sources (
        url {text} PRIMARY KEY, status {text} NOT NULL, wanted INTEGER NOT NULL, holder {text} NOT NULL,
        held_until {real} NOT NULL
    );
    CREATE TABLE copies (
        source {text} NOT NULL, name {text} NOT NULL, digest {text} NOT NULL, url {text} NOT NULL,
        is_composed INTEGER NOT NULL, body {blob} NOT NULL, PRIMARY KEY (source, name)
    );
    CREATE TABLE memos (source {text} NOT NULL, url {text} NOT NULL, memo {blob} NOT NULL, PRIMARY KEY (source, url))
"""

_MESSAGING = """
    ALTER TABLE sessions ADD COLUMN at {text} NOT NULL DEFAULT '';
    ALTER TABLE sessions ADD COLUMN channel {text};
    ALTER TABLE sessions ADD COLUMN address {text};
    ALTER TABLE sessions ADD COLUMN name {text};
    ALTER TABLE sessions ADD COLUMN contact {text};
    ALTER TABLE sessions ADD COLUMN heard_at {real} NOT NULL DEFAULT 0;
    ALTER TABLE sessions ADD COLUMN held_by {text};
    ALTER TABLE sessions ADD COLUMN held_until {real};
    ALTER TABLE sessions ADD COLUMN awaits_staff INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE sessions ADD COLUMN is_introduced INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE sessions ADD COLUMN messages INTEGER NOT NULL DEFAULT 0;
    UPDATE sessions SET at = coalesce((SELECT max(at) FROM turns WHERE session = sessions.id), '');
    CREATE INDEX sessions_by_age ON sessions (at);
    CREATE UNIQUE INDEX sessions_by_address ON sessions (channel, address) WHERE address IS NOT NULL;
    CREATE INDEX sessions_by_contact ON sessions (channel, contact) WHERE address IS NOT NULL;
    CREATE INDEX sessions_held ON sessions (held_until) WHERE held_until IS NOT NULL;
    CREATE INDEX sessions_waiting ON sessions (at) WHERE awaits_staff = 1;
    CREATE TABLE messages (
        id {text} PRIMARY KEY, session {text} NOT NULL, number INTEGER NOT NULL, at {text} NOT NULL,
        author {text} NOT NULL, "by" {text}, text {text} NOT NULL {rowid}, UNIQUE (session, number)
    );
    CREATE INDEX messages_by_age ON messages (at);
    CREATE TABLE arrivals (
        id {text} PRIMARY KEY, session {text} NOT NULL, sent_at {real} NOT NULL, kind {text} NOT NULL,
        text {text} NOT NULL, file {text} NOT NULL, burst {text}, due {real} {rowid}
    );
    CREATE INDEX arrivals_due ON arrivals (due, session) WHERE due IS NOT NULL;
    CREATE INDEX arrivals_by_session ON arrivals (session, due);
    CREATE TABLE parcels (
        id {text} PRIMARY KEY, session {text} NOT NULL, about {text} NOT NULL, author {text} NOT NULL,
        at {text} NOT NULL, body {text} NOT NULL, state {text} NOT NULL, due {real} NOT NULL,
        attempts INTEGER NOT NULL, problem {text}, error {text}, remote_id {text} {rowid}
    );
    CREATE INDEX parcels_by_session ON parcels (session, state);
    CREATE INDEX parcels_by_age ON parcels (at);
    CREATE INDEX parcels_due ON parcels (due) WHERE state = 'pending';
    CREATE INDEX parcels_undelivered ON parcels (session) WHERE problem IS NOT NULL;
    CREATE INDEX parcels_by_remote_id ON parcels (remote_id) WHERE remote_id IS NOT NULL;
    CREATE TABLE leases (name {text} PRIMARY KEY, holder {text} NOT NULL, until {real} NOT NULL)
"""


def m001_first_release(connection: Connection, database: Database) -> None:
    connection.script(_FIRST_TABLES.format_map(database.types))
    connection.script(database.own_steps[0])
    meta = {"id_key": secrets.token_hex(32), "secret": secrets.token_urlsafe(32), "contents": "{}", "answers": "0"}
    connection.insert("meta", "name, value", meta.items())


def m002_customer_names(connection: Connection, database: Database) -> None:
    connection.run("ALTER TABLE requests ADD COLUMN name {text}".format_map(database.types))


def m003_partly_sent_mail(connection: Connection, database: Database) -> None:
    statement = "ALTER TABLE notifications ADD COLUMN reached {text} NOT NULL DEFAULT ''"
    connection.run(statement.format_map(database.types))


def m004_second_release(connection: Connection, database: Database) -> None:
    connection.run("CREATE TABLE ledgers (collection {key}, rows {blob} NOT NULL)".format_map(database.types))
    connection.script(_MESSAGING.format_map(database.types))
    connection.run("ALTER TABLE requests ADD COLUMN details {text}".format_map(database.types))
    connection.script(_SOURCE_TABLES.format_map(database.types))


MIGRATIONS: list[Callable[[Connection, Database], None]] = [
    m001_first_release,
    m002_customer_names,
    m003_partly_sent_mail,
    m004_second_release,
]


def format_of(database: Database, connection: Connection) -> int:
    """Return how many steps have run. Raise `StoreError` for another program's database, or a newer one."""
    number = database.format(connection)
    if number is None:
        raise database.refusal("it belongs to another program. Choose another")
    if number > len(MIGRATIONS):
        raise database.refusal(
            f"its format is {number}, and this release reads up to {len(MIGRATIONS)}. Upgrade Tertulia"
        )
    return number


def run_pending(database: Database, connection: Connection) -> None:
    """Run the steps that are left, within the caller's transaction."""
    for step in MIGRATIONS[format_of(database, connection) :]:
        step(connection, database)
    database.set_format(connection, len(MIGRATIONS))


def migrate(database: Database, *, create: bool) -> None:
    """Bring a database up to date, all at once or not at all. One that is refused is left untouched."""
    with database.borrow() as connection:
        number = format_of(database, connection)
    if not number and not create:
        raise database.refusal("it holds nothing. Fill it with `tertulia index PATH --db …`")
    if number < len(MIGRATIONS):
        with database.sync_lock() as writing:
            database.prepare()
            with writing() as connection:
                run_pending(database, connection)
