"""Spans of a message to the values, amounts, fields and references of one collection."""
