"""Who the assistant is: its name, voice, wording, personas, guide and tools, from a preset and the owner's files."""

import importlib.util
import logging
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from tertulia.answer.wording import Phrases, check_wording
from tertulia.errors import SettingsError
from tertulia.presets.guide import Guide
from tertulia.presets.personas import Persona, Personas
from tertulia.records import Preset
from tertulia.settings import AssistantSettings
from tertulia.tools.builtin import BUILT_IN
from tertulia.tools.registry import Tool, tools_in
from tertulia.validation import load_model, not_among, read_yaml

logger = logging.getLogger(__name__)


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


class Characters:
    """Keeps the character in step with its files. Once one has loaded, a mistake in them only costs a warning."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._stamp: object = None
        self._character: Character | None = None

    def current(self, settings: AssistantSettings, preset: Preset) -> Character:
        stamp = settings, preset, [_changed_at(file) for file in _files(self._folder, settings)]
        with self._lock:
            if stamp != self._stamp or not self._character:
                try:
                    self._character = load_character(self._folder, settings, preset)
                except SettingsError as error:
                    if not self._character:
                        raise
                    logger.warning("%s The previous version stays in use.", error)
                self._stamp = stamp
            return self._character


def _changed_at(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _files(folder: Path, settings: AssistantSettings) -> list[Path]:
    return [folder / name for name in [settings.personas, settings.guide, settings.wording, *settings.tools] if name]


def load_character(folder: Path, settings: AssistantSettings, preset: Preset) -> Character:
    """Raise `SettingsError`, naming the file, the key and the choices, for a mistake in any of the owner's files."""
    own_tools = {name: tool for file in settings.tools for name, tool in _load_tools(folder / file).items()}
    wording = (
        check_wording(read_yaml(folder / settings.wording), str(folder / settings.wording)) if settings.wording else {}
    )
    guide = load_model(folder / settings.guide, Guide) if settings.guide else None
    file = (
        folder / settings.personas
        if settings.personas
        else Path(str(files("tertulia.presets"))) / "data" / f"{preset}.personas.yaml"
    )
    personas = load_model(file, Personas) if settings.personas or file.exists() else None
    for name, persona in personas.personas.items() if personas else ():
        check_wording(persona.wording, f"{file}: personas.{name}.wording")
        for tool in set(persona.tools) - {*BUILT_IN, *own_tools}:
            raise SettingsError(f"{file}: {not_among(f'personas.{name}.tools', tool, [*BUILT_IN, *own_tools])}")
    return Character(settings, wording, personas, guide, own_tools)


def _load_tools(file: Path) -> dict[str, Tool[..., Any]]:
    spec = importlib.util.spec_from_file_location(f"tertulia_tools_{file.stem}", file)
    if not spec or not spec.loader or not file.is_file():
        raise SettingsError(f"{file} is not a Python file. Correct [assistant] tools.")
    module = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    # An owner's code may fail in any way.
    except Exception as error:
        raise SettingsError(f"{file} could not be loaded: {type(error).__name__}: {error}") from error
    found = {name: tool for name, tool in tools_in(vars(module)).items() if tool is not BUILT_IN.get(name)}
    if not found or not all(tool.when for tool in found.values()):
        raise SettingsError(f"{file} should define functions marked with @tool(when=...).")
    return found
