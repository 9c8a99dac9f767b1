"""Rows as records: their title, price, availability and identity."""
