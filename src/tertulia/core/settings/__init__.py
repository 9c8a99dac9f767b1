"""`tertulia.toml`: what an owner may set, and how a mistake in it is reported."""

import json
import os
import re
import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, TypeAlias

from pydantic import Field, ValidationError, field_validator

from tertulia.core.errors import SettingsError
from tertulia.core.records import Holding, Meaning, Preset
from tertulia.core.settings.financing import FinancingSettings
from tertulia.core.settings.hours import HoursSettings
from tertulia.core.settings.llm import LlmSettings
from tertulia.core.settings.panel import PanelSettings
from tertulia.core.settings.server import ServerSettings
from tertulia.core.settings.sources import SourceSettings
from tertulia.core.site import PLACEHOLDER
from tertulia.core.text import from_bytes
from tertulia.core.validation import Strict, explain, read_text

FILE_NAME = "tertulia.toml"
ADDRESS_FILE = ".tertulia-address"
"""Holds the address that a folder of the data directory stands for."""
MIN_WORDS = 10

_SETTINGS_NAME = re.compile(r".*tertulia.*\.toml", re.IGNORECASE)
_MISNAMED = re.compile(r"tertulia(?:\.toml|\.txt){1,3}", re.IGNORECASE)
_START = 2_000

Personality: TypeAlias = Literal["friendly", "professional", "concise"]
Voice: TypeAlias = Literal["tú", "vos", "usted"]


class ContentSettings(Strict):
    """Which files are content. Patterns are written as in `.gitignore`."""

    include: list[str] = []
    exclude: list[str] = []


class SiteSettings(Strict):
    """Where documents are published. What is left out is inferred."""

    base_url: str | None = None
    url_pattern: str | None = None
    shop_url: str | None = None

    @field_validator("base_url", "shop_url")
    @classmethod
    def _is_a_web_address(cls, value: str | None) -> str | None:
        if value is not None and not value.startswith(("https://", "http://")):
            raise ValueError("should start with https:// or http://")
        return value

    @field_validator("url_pattern")
    @classmethod
    def _has_a_placeholder(cls, value: str | None) -> str | None:
        if value is not None and "{" not in value:
            raise ValueError('should hold a placeholder, as "/blog/{slug}" does')
        if value is not None and {"{", "}"} & set(PLACEHOLDER.sub("", value)):
            raise ValueError('should have braces only around the name of a placeholder, as "/blog/{slug}" does')
        return value


class ColumnSettings(Strict):
    """Overrides what was inferred about one column."""

    meaning: Meaning | Literal["ignore"] | None = None
    concept: str | None = None
    label: str | None = None
    unit: str | None = None
    private: bool | None = None
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy"] | None = None


class TableSettings(Strict):
    """Overrides what was inferred about one table."""

    preset: Preset | None = None
    holds: Holding | Literal["catalogue"] | None = None
    currency: str | None = None
    columns: dict[str, ColumnSettings] = {}


class ReplySettings(Strict):
    """How replies are worded, unless a request says otherwise."""

    personality: Personality = "friendly"
    max_words: int = Field(default=500, ge=MIN_WORDS)
    cite_sources: bool = True


class AssistantSettings(Strict):
    """Who the assistant is. Files are named from the folder of `tertulia.toml`."""

    name: str | None = None
    voice: Voice | None = None
    contact: str | None = None
    whatsapp: str | None = None
    personas: str | None = None
    guide: str | None = None
    wording: str | None = None
    tools: list[str] = []

    @field_validator("whatsapp")
    @classmethod
    def _is_a_number(cls, value: str | None) -> str | None:
        if value is not None and not re.fullmatch(r"\+?[\d ()-]{8,20}", value):
            raise ValueError('should be a number with its country code, as "+54 9 11 5555 0100" is')
        return value


class BusinessSettings(Strict):
    """What visitors ask and no file says. Replies quote it."""

    address: str | None = None
    shipping: str | None = None
    payment: str | None = None
    returns: str | None = None


class Settings(Strict):
    assistant: AssistantSettings = AssistantSettings()
    business: BusinessSettings | None = None
    content: ContentSettings = ContentSettings()
    sources: list[SourceSettings] = []
    site: SiteSettings = SiteSettings()
    replies: ReplySettings = ReplySettings()
    financing: FinancingSettings | None = None
    llm: LlmSettings = LlmSettings()
    server: ServerSettings = ServerSettings()
    panel: PanelSettings = PanelSettings()
    hours: HoursSettings = HoursSettings()
    synonyms: dict[str, list[str]] = {}
    tables: dict[str, TableSettings] = {}


def is_settings_name(name: str) -> bool:
    """Whether a file is the settings, or a copy of them such as `tertulia (1).toml.txt`."""
    return _SETTINGS_NAME.match(name) is not None


def may_be_settings(name: str) -> bool:
    """Whether a file of this name could be read as the settings, whatever it holds."""
    return is_settings_name(name) or _MISNAMED.fullmatch(name) is not None


def misnamed_settings(folder: Path) -> list[Path]:
    """Return the files that were meant to be `tertulia.toml`. Notepad and TextEdit add `.txt` without showing it."""
    try:
        names = filter(_MISNAMED.fullmatch, os.listdir(folder))  # noqa: PTH208 (a path for each name is slow)
        files = [folder / name for name in sorted(names) if name != FILE_NAME]
        return [it for it in files if it.is_file() and (".toml" in it.name.lower() or _opens_a_section(it))]
    except (OSError, UnicodeDecodeError):
        return []


def _opens_a_section(file: Path) -> bool:
    with file.open("rb") as opened:
        start = from_bytes(opened.read(_START))
    return any(re.search(rf"\[{section}[].]", start) for section in Settings.model_fields)


def settings_file(path: Path) -> Path:
    """Return where the settings of `path` are kept: in the folder, or beside a single file."""
    file = (path if path.is_dir() else path.parent) / FILE_NAME
    return file if file.exists() else next(iter(misnamed_settings(file.parent)), file)


def stories_file(path: Path) -> Path:
    """Return where the stories of `path` are kept: beside its settings."""
    return settings_file(path).with_name("stories.yaml")


def load_settings(path: Path) -> Settings:
    """Return the settings of the content at `path`; raise `SettingsError` naming the first mistake."""
    file = settings_file(path)
    settings = _with_environment(_read(file) if file.exists() else Settings())
    settings = _with_own_address(settings, path / ADDRESS_FILE)
    for other in misnamed_settings(file.parent):
        settings = settings if other == file else _also_hiding(settings, _read(other))
    return settings


def _with_environment(settings: Settings) -> Settings:
    """How the server is reached is known to whoever runs it, also before there is a settings file."""
    proxies = os.environ.get("TERTULIA_TRUSTED_PROXIES", "").replace(",", " ").split()
    for variable, section, key, value in [
        ("TERTULIA_PUBLIC_URL", "panel", "public_url", os.environ.get("TERTULIA_PUBLIC_URL")),
        ("TERTULIA_TRUSTED_PROXIES", "server", "trusted_proxies", proxies),
    ]:
        if value:
            values = settings.model_dump(exclude_unset=True)
            values.setdefault(section, {})[key] = value
            settings = _validated(values, variable)
    return settings


def _with_own_address(settings: Settings, file: Path) -> Settings:
    """The address that was given as PATH is a source, unless the settings have it, with limits of their own."""
    if not os.path.exists(file):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        return settings
    url = read_text(file)
    if any(source.url.rstrip("/") == url.rstrip("/") for source in settings.sources):
        return settings
    return settings.model_copy(update={"sources": [SourceSettings(url=url), *settings.sources]})


def _read(file: Path) -> Settings:
    return parse_settings(read_text(file), str(file))


def parse_settings(text: str, origin: str) -> Settings:
    try:
        return _validated(tomllib.loads(text), origin)
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{origin} is not valid TOML: {error}.") from error


def _also_hiding(settings: Settings, other: Settings) -> Settings:
    """Return `settings`, with the files and columns that `other` keeps from visitors kept from them too."""
    values = settings.model_dump(exclude_unset=True)
    values["content"] = {
        "include": settings.content.include or other.content.include,
        "exclude": [*settings.content.exclude, *other.content.exclude],
    }
    for name, table in other.tables.items():
        for column in (key for key, it in table.columns.items() if it.private or it.meaning == "ignore"):
            columns = values.setdefault("tables", {}).setdefault(name, {}).setdefault("columns", {})
            columns.setdefault(column, {})["private"] = True
    return Settings.model_validate(values)


def stored_settings(values: dict[str, Any]) -> Settings:
    """Return the settings that a sync left in the database."""
    return _stored_settings(json.dumps(values))


@lru_cache(maxsize=8)
def _stored_settings(text: str) -> Settings:
    """Every turn asks for them, and they seldom change."""
    return _validated(json.loads(text), "The stored settings")


def _validated(values: dict[str, Any], origin: str) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise SettingsError(f"{origin}: {explain(error, Settings)}") from error
