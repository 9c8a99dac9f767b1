"""Content by address. A source is copied as ordinary files, which the readers and privacy rules take from there."""
