"""Personas: a state machine, written as configuration, that sets the goal, the wording and the tools."""

from collections.abc import Mapping
from typing import Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from tertulia.core.settings import MIN_WORDS
from tertulia.core.validation import Strict, not_among

Phrases: TypeAlias = Mapping[str, Any]
"""Wording, by key."""
Signal: TypeAlias = Literal["greeting", "problem", "image", "diagnosis_complete", "needs_product", "product_question"]
Layout: TypeAlias = Literal["cards", "pitch", "sheet"]


class Persona(Strict):
    label: str = ""
    """What a visitor sees it called."""
    goal: str
    """What it is for, in words for the visitor. It is told to whoever switches to this persona."""
    called: list[str] = []
    """The names by which a visitor may ask for it: "actúa como técnico"."""
    staff: bool = False
    """Whether it is the one that staff get, and that nobody else can."""
    tools: list[str] = []
    max_words: int = Field(default=500, ge=MIN_WORDS)
    layout: Layout = "cards"
    """`pitch` presents a product to be sold, and `sheet` as bare data."""
    wording: dict[str, str | list[str]] = {}
    on: dict[Signal, str] = {}
    """The persona that each signal hands over to."""


class Personas(Strict):
    start: str
    personas: dict[str, Persona]

    @property
    def of_staff(self) -> str | None:
        return next((name for name, persona in self.personas.items() if persona.staff), None)

    @model_validator(mode="after")
    def _leads_only_to_visitors_personas(self) -> Self:
        public = [name for name, persona in self.personas.items() if not persona.staff]
        targets = {"start": self.start}
        for name, persona in self.personas.items():
            targets |= {f"personas.{name}.on.{signal}": target for signal, target in persona.on.items()}
        for key, target in targets.items():
            if target not in public:
                raise ValueError(not_among(key, target, public))
        return self
