"""SQLite's part of each migration. Add a step; never change a released one."""

TYPES = {
    "key": "INTEGER PRIMARY KEY",
    "text": "TEXT",
    "blob": "BLOB",
    "real": "REAL",
    "rowid": "",
    "compact": "WITHOUT ROWID",
    "transient": "",
}

_FIRST = f"""
    CREATE TABLE facets (
        record INTEGER PRIMARY KEY, collection INTEGER NOT NULL, family INTEGER NOT NULL, price REAL, size REAL,
        first_day REAL, last_day REAL, availability REAL, title_length REAL,
        {", ".join(f"n{slot} REAL" for slot in range(24))}
    );
    CREATE INDEX facets_by_collection ON facets (collection);
    CREATE INDEX facets_of_variants ON facets (family) WHERE family != record;
    CREATE VIRTUAL TABLE record_keys USING fts5(
        lead, title, label, text, cell, private, tokenize = "ascii tokenchars '._'"
    );
    CREATE VIRTUAL TABLE passage_stems USING fts5(context, text, tokenize = "ascii tokenchars '._'");
    CREATE VIRTUAL TABLE stem_counts USING fts5vocab(passage_stems, row);
    CREATE TABLE vectors (serial INTEGER PRIMARY KEY AUTOINCREMENT, digest BLOB NOT NULL UNIQUE, vector BLOB NOT NULL)
"""

STEPS = (_FIRST,)
