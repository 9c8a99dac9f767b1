"""A manuscript's report on loopback, where an editor marks, corrects and asks about the book."""
