"""The persona who is speaking in a turn, and the tools that it may use."""

import copy
import logging
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from tertulia.core.errors import StoreError
from tertulia.core.presets.personas import Persona, Signal
from tertulia.dialogue.character import Character
from tertulia.tools.builtin import GENERAL
from tertulia.tools.registry import Tool, ToolContext

P = ParamSpec("P")
R = TypeVar("R")

logger = logging.getLogger(__name__)


class ToolUnavailable(Exception):
    """Ends a turn with the wording `key`: the tool failed, or this persona lacks it."""

    def __init__(self, key: str) -> None:
        self.key = key


class Desk:
    """Follows the signals of one turn. Staff always get the staff persona, and nobody else ever does."""

    def __init__(self, character: Character, mode: str | None, is_staff: bool) -> None:
        self.character = character
        self._replaying = False
        self._personas = character.personas.personas if character.personas else {}
        is_kept = mode in self._personas and not self._personas[mode].staff
        self.mode = mode if is_kept or not character.personas else character.personas.start
        if is_staff and character.personas and character.personas.of_staff:
            self.mode = character.personas.of_staff

    @property
    def persona(self) -> Persona | None:
        return self._personas.get(self.mode or "")

    def copy(self) -> "Desk":
        return copy.copy(self)

    def replaying(self) -> "Desk":
        desk = self.copy()
        desk._replaying = True
        return desk

    def signal(self, signal: Signal) -> None:
        self.mode = self._after(signal)

    def _after(self, signal: Signal | None) -> str | None:
        persona = self.persona
        return persona.on.get(signal, self.mode) if persona and signal and not persona.staff else self.mode

    def may_use(self, tool: Tool[..., Any]) -> bool:
        """Whether the persona that the tool's signal leads to has the tool."""
        is_listed = any(tool.name in persona.tools for persona in self._personas.values())
        if tool.name in self.character.own_tools and not is_listed:
            return True
        return tool.name in (self._personas[self._after(tool.signal) or ""].tools if self._personas else GENERAL)

    def triggered(self) -> list[Tool[..., Any]]:
        """Return the owner's tools that a phrase may call. Replaying a history runs none."""
        return [] if self._replaying else list(filter(self.may_use, self.character.own_tools.values()))

    def call(self, tool: Tool[P, R], context: ToolContext, *args: P.args, **kwargs: P.kwargs) -> R:
        if not self.may_use(tool):
            raise ToolUnavailable("tool_refused")
        if tool.signal:
            self.signal(tool.signal)
        return self.guarded(tool.name, lambda: tool(context, *args, **kwargs))

    @staticmethod
    def guarded(name: str, work: Callable[[], R]) -> R:
        try:
            return work()
        except StoreError:
            raise
        # A tool may be an owner's code, and no failure of it may end the conversation.
        except Exception as error:
            logger.exception("The tool %s failed: %s: %s", name, type(error).__name__, error)
            raise ToolUnavailable("tool_failed") from error
