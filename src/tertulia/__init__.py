"""A self-hosted, Spanish-first assistant that cites every claim and needs no LLM."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tertulia.assistant import Assistant
    from tertulia.errors import TertuliaError
    from tertulia.events import Event
    from tertulia.manuscript import analyze
    from tertulia.reply import Reply

__all__ = ["Assistant", "Event", "Reply", "TertuliaError", "analyze"]

_MODULES = {
    "Assistant": "assistant",
    "Event": "events",
    "Reply": "reply",
    "TertuliaError": "errors",
    "analyze": "manuscript",
}


def __getattr__(name: str) -> Any:
    """Import each name on first use, so that `tertulia --help` loads none of them."""
    if name not in _MODULES:
        raise AttributeError(f"module 'tertulia' has no attribute {name!r}")
    return getattr(import_module(f"tertulia.{_MODULES[name]}"), name)
