"""The protocols in the SQL that SQLite and PostgreSQL share. What differs is behind `Database`."""
