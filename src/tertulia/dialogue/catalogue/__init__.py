"""Conversations about a table: a message is read as an edit, and the edit is applied to the search in force."""
