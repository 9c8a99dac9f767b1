"""The chat over a book: questions are answered from the findings, else from the text, and never by an LLM."""
