"""Searching a table, and looking at what was found."""
