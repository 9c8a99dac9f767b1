"""The chat over a book: questions are answered from the findings, else from the text, and never by an LLM."""

from tertulia.server.manuscript.chat.conversation import BookChat

__all__ = ["BookChat"]
