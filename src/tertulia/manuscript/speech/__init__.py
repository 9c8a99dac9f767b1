"""Who says each line, to whom and in what tone."""
