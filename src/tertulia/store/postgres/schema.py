"""PostgreSQL's part of each migration. Add a step; never change a released one."""

TYPES = {
    "key": "bigint PRIMARY KEY",
    # Text is compared by its bytes, as in SQLite.
    "text": 'text COLLATE "C"',
    "blob": "bytea",
    "real": "float8",
    "rowid": ", rowid bigint GENERATED ALWAYS AS IDENTITY UNIQUE",
    "compact": "",
    "transient": "UNLOGGED",
}
SEARCHED_TABLES = "files, records, names, facets, record_keys, words, passages, passage_stems, postings"

_FIRST = f"""
    CREATE TABLE format (number integer NOT NULL);
    INSERT INTO format VALUES (0);
    CREATE TABLE facets (
        record bigint PRIMARY KEY, family bigint NOT NULL, collection bigint NOT NULL, availability float8,
        title_length float8, price float8, size float8, first_day float8, last_day float8,
        {", ".join(f"n{slot} float8" for slot in range(24))}, keys tsvector NOT NULL
    );
    CREATE INDEX facets_by_collection ON facets (collection, availability, record);
    CREATE INDEX facets_of_variants ON facets (family) WHERE family != record;
    CREATE INDEX facets_by_keys ON facets USING gin (keys);
    CREATE TABLE packed (
        collection bigint REFERENCES collections ON DELETE CASCADE, name text COLLATE "C", data bytea NOT NULL,
        PRIMARY KEY (collection, name)
    );
    CREATE TABLE record_keys (
        record bigint PRIMARY KEY, lead text, title text, label text, text text, cell text, private text
    );
    CREATE TABLE passage_stems (passage bigint PRIMARY KEY, context text NOT NULL, text text NOT NULL);
    CREATE TABLE postings (
        passage bigint NOT NULL, times integer NOT NULL, length integer NOT NULL, stem text COLLATE "C" NOT NULL,
        PRIMARY KEY (stem, passage) INCLUDE (times, length)
    );
    CREATE TABLE posting_totals (passages bigint NOT NULL, length bigint NOT NULL);
    INSERT INTO posting_totals VALUES (0, 0);
    CREATE TABLE vectors (digest bytea PRIMARY KEY, vector halfvec NOT NULL)
"""

STEPS = (_FIRST,)
