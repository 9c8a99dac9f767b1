"""The panel's protocols, in SQLite."""
