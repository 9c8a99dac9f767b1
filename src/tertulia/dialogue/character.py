"""Who the assistant is: its name, voice, wording, personas, guide and tools."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tertulia.core.presets.guide import Guide
from tertulia.core.presets.personas import Persona, Personas, Phrases
from tertulia.core.settings import AssistantSettings
from tertulia.tools.registry import Tool


@dataclass(frozen=True, slots=True)
class Character:
    settings: AssistantSettings
    wording: Phrases
    personas: Personas | None
    guide: Guide | None
    own_tools: Mapping[str, Tool[..., Any]]
    """The owner's. Every persona may use those that no persona lists."""

    def label_of(self, persona: str | None) -> str | None:
        return self.personas.personas[persona].label or persona.capitalize() if self.personas and persona else None

    def wording_for(self, persona: Persona | None) -> list[Phrases]:
        """Return the wording in force, the strongest first: an owner's comes before a preset's."""
        layers = [self.wording, persona.wording] if persona else [self.wording]
        return layers[::-1] if self.settings.personas else layers
