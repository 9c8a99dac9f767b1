"""Evidence to sentences: wording, citations and their numbers."""
