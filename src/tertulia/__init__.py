"""A self-hosted, Spanish-first assistant that cites every claim and needs no LLM."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tertulia.assistant.assistant import Assistant
    from tertulia.core.errors import TertuliaError
    from tertulia.core.events import Event
    from tertulia.core.reply import Reply
    from tertulia.manuscript import analyze
    from tertulia.tools.evidence import Basis, Statement
    from tertulia.tools.registry import ToolContext, tool

__all__ = ["Assistant", "Basis", "Event", "Reply", "Statement", "TertuliaError", "ToolContext", "analyze", "tool"]

_MODULES = {
    "Assistant": "assistant.assistant",
    "Basis": "tools.evidence",
    "Event": "core.events",
    "Reply": "core.reply",
    "Statement": "tools.evidence",
    "TertuliaError": "core.errors",
    "ToolContext": "tools.registry",
    "analyze": "manuscript",
    "tool": "tools.registry",
}


def __getattr__(name: str) -> Any:
    """Import each name on first use, so that `tertulia --help` loads none of them."""
    if name not in _MODULES:
        raise AttributeError(f"module 'tertulia' has no attribute {name!r}")
    return getattr(import_module(f"tertulia.{_MODULES[name]}"), name)
