"""A manuscript's text: its structure, sentences, clauses and words."""
