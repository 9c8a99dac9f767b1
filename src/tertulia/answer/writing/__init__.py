"""What an LLM may do in a turn: word the engine's reply, reread an unclear message, and describe a photo."""

from tertulia.answer.writing.brief import Brief, brief_for
from tertulia.answer.writing.interpreter import Reading, interpret, is_unsure, reread
from tertulia.answer.writing.photos import describe
from tertulia.answer.writing.prompt import Exchange, recent_turns
from tertulia.answer.writing.writer import Writer

__all__ = [
    "Brief",
    "Exchange",
    "Reading",
    "Writer",
    "brief_for",
    "describe",
    "interpret",
    "is_unsure",
    "recent_turns",
    "reread",
]
