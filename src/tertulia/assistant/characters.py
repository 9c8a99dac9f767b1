"""Load the assistant's character from a preset and the owner's files."""

import hashlib
import importlib.util
import logging
import os
import threading
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from tertulia.answer.wording import check_wording
from tertulia.core.errors import SettingsError
from tertulia.core.presets.guide import Guide
from tertulia.core.presets.personas import Personas, Phrases
from tertulia.core.records import Preset
from tertulia.core.settings import AssistantSettings, stored_settings
from tertulia.core.validation import not_among, parse_model, parse_yaml, read_text
from tertulia.dialogue.character import Character
from tertulia.tools.builtin import BUILT_IN
from tertulia.tools.registry import Tool, tools_in

TOOLS_FOLDER = "TERTULIA_TOOLS_DIR"

logger = logging.getLogger(__name__)


class Characters:
    """Keeps the character in step with its files. Once one has loaded, a mistake in them only costs a warning.

    A replica has no `folder`, and gets the files' texts from the database. Python tools are code, so those are never
    stored: it loads them from `TERTULIA_TOOLS_DIR`.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._stamp: object = None
        self._settings = AssistantSettings()
        self._own: Character | None = None
        self.stored: dict[str, Any] = {}
        """The last sound version, as `follow_store` takes it."""

    def follow_files(self, settings: AssistantSettings) -> None:
        self._settings, folder = settings, self._folder or Path()
        names = _text_files(settings)
        stamp = settings, [_changed_at(folder / name) for name in [*names, *settings.tools]]
        self._take_up(stamp, settings, lambda: {name: read_text(folder / name) for name in names}, folder)

    def follow_store(self, stored: dict[str, Any]) -> None:
        settings = stored_settings({"assistant": stored.get("settings", {})}).assistant
        if not (folder := os.environ.get(TOOLS_FOLDER, "")) and settings.tools:
            raise SettingsError(
                f"The database holds no code. Set {TOOLS_FOLDER} to a folder that has {', '.join(settings.tools)}."
            )
        self._take_up(stored, settings, lambda: stored.get("texts", {}), Path(folder))

    def _take_up(
        self, stamp: object, settings: AssistantSettings, read: Callable[[], dict[str, str]], folder: Path
    ) -> None:
        with self._lock:
            if stamp == self._stamp:
                return
            try:
                self._own = _own_character(settings, texts := read(), folder)
                tools = {name: _digest(folder / name) for name in settings.tools}
                self.stored = {"settings": settings.model_dump(exclude_defaults=True), "texts": texts, "tools": tools}
            except SettingsError as error:
                if not self._own:
                    raise
                logger.warning("%s The previous version stays in use.", error)
            self._stamp = stamp

    def current(self, preset: Preset) -> Character:
        if self._folder:
            self.follow_files(self._settings)
        own = self._own
        assert own
        return own if own.personas else replace(own, personas=_personas_of(preset))


def _changed_at(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _digest(file: Path) -> str:
    """It is stored so that replicas load their own copy again when the file changes."""
    return hashlib.sha256(read_text(file).encode()).hexdigest()


def _text_files(settings: AssistantSettings) -> list[str]:
    return [name for name in (settings.personas, settings.guide, settings.wording) if name]


@cache
def _personas_of(preset: Preset) -> Personas | None:
    file = files("tertulia.core.presets") / "data" / f"{preset}.personas.yaml"
    return _personas(file.read_text(encoding="utf-8"), file.name, {}) if file.is_file() else None


def _own_character(settings: AssistantSettings, texts: Mapping[str, str], folder: Path) -> Character:
    """Raise `SettingsError`, naming the file, the key and the choices, for a mistake in any of the owner's files."""
    own_tools = {name: tool for file in settings.tools for name, tool in _load_tools(folder / file).items()}
    wording: Phrases = {}
    if name := settings.wording:
        wording = check_wording(parse_yaml(texts[name], folder / name), str(folder / name))
    guide = parse_model(texts[name], folder / name, Guide) if (name := settings.guide) else None
    personas = _personas(texts[name], folder / name, own_tools) if (name := settings.personas) else None
    return Character(settings, wording, personas, guide, own_tools)


def _personas(text: str, file: Path | str, own_tools: Mapping[str, object]) -> Personas:
    personas = parse_model(text, file, Personas)
    for name, persona in personas.personas.items():
        check_wording(persona.wording, f"{file}: personas.{name}.wording")
        for tool in set(persona.tools) - {*BUILT_IN, *own_tools}:
            raise SettingsError(f"{file}: {not_among(f'personas.{name}.tools', tool, [*BUILT_IN, *own_tools])}")
    return personas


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
