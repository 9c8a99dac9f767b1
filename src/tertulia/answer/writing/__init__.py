"""What an LLM may do in a turn: word the engine's reply and describe a photo."""

from tertulia.answer.writing.brief import Brief, brief_for
from tertulia.answer.writing.photos import describe
from tertulia.answer.writing.prompt import Exchange, recent_turns

__all__ = [
    "Brief",
    "Exchange",
    "brief_for",
    "describe",
    "recent_turns",
]
