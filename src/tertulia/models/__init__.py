"""The local encoders, and the client of an LLM."""
