"""A self-hosted, Spanish-first assistant that cites every claim and needs no LLM."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tertulia.assistant import Assistant
    from tertulia.errors import TertuliaError
    from tertulia.events import Event
    from tertulia.manuscript import analyze
    from tertulia.reply import Reply
    from tertulia.tools.evidence import Basis, Statement
    from tertulia.tools.registry import ToolContext, tool

__all__ = ["Assistant", "Basis", "Event", "Reply", "Statement", "TertuliaError", "ToolContext", "analyze", "tool"]

_MODULES = {
    "Assistant": "assistant",
    "Basis": "tools.evidence",
    "Event": "events",
    "Reply": "reply",
    "Statement": "tools.evidence",
    "TertuliaError": "errors",
    "ToolContext": "tools.registry",
    "analyze": "manuscript",
    "tool": "tools.registry",
}


def __getattr__(name: str) -> Any:
    """Import each name on first use, so that `tertulia --help` loads none of them."""
    if name not in _MODULES:
        raise AttributeError(f"module 'tertulia' has no attribute {name!r}")
    return getattr(import_module(f"tertulia.{_MODULES[name]}"), name)
