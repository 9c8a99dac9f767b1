"""`tertulia.toml`: what an owner may set, and how a mistake in it is reported."""

import difflib
import tomllib
from pathlib import Path
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from tertulia.errors import SettingsError
from tertulia.records import Meaning, Preset

FILE_NAME = "tertulia.toml"
MIN_WORDS = 10

Personality: TypeAlias = Literal["friendly", "professional", "concise"]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class ContentSettings(_Section):
    """Which files are content. Patterns are written as in `.gitignore`."""

    include: list[str] = []
    exclude: list[str] = []


class SiteSettings(_Section):
    """Where documents are published. What is left out is inferred."""

    base_url: str | None = None
    url_pattern: str | None = None

    @field_validator("base_url")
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
        return value


class ColumnSettings(_Section):
    """Overrides what was inferred about one column."""

    meaning: Meaning | Literal["ignore"] | None = None
    concept: str | None = None
    label: str | None = None
    unit: str | None = None
    private: bool | None = None
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy"] | None = None


class TableSettings(_Section):
    """Overrides what was inferred about one table."""

    preset: Preset | None = None
    currency: str | None = None
    columns: dict[str, ColumnSettings] = {}


class ReplySettings(_Section):
    """How replies are worded, unless a request says otherwise."""

    personality: Personality = "friendly"
    max_words: int = Field(default=500, ge=MIN_WORDS)
    cite_sources: bool = True


class Settings(_Section):
    content: ContentSettings = ContentSettings()
    site: SiteSettings = SiteSettings()
    replies: ReplySettings = ReplySettings()
    synonyms: dict[str, list[str]] = {}
    tables: dict[str, TableSettings] = {}


def settings_file(path: Path) -> Path:
    """Return where the settings of `path` are kept: in the folder, or beside a single file."""
    return (path if path.is_dir() else path.parent) / FILE_NAME


def load_settings(path: Path) -> Settings:
    """Return the settings of the content at `path`; raise `SettingsError` naming the first mistake."""
    file = settings_file(path)
    if not file.exists():
        return Settings()
    try:
        return Settings.model_validate(tomllib.loads(_decode(file.read_bytes())))
    except OSError as error:
        raise SettingsError(f"{file}: {error.strerror}.") from error
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{file} is not valid TOML: {error}.") from error
    except ValidationError as error:
        raise SettingsError(f"{file}: {_explain(error)}") from error


def _decode(data: bytes) -> str:
    """TOML is UTF-8, but Windows editors also save it as UTF-16 or in their own code page."""
    try:
        return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _explain(error: ValidationError) -> str:
    first = error.errors()[0]
    path = [str(step) for step in first["loc"] if not str(step).startswith("literal[")]
    if first["type"] != "extra_forbidden":
        problem = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        return f"{'.'.join(path)} = {first['input']!r} {problem}."
    choices = list(_section_at(path[:-1]).model_fields)
    close = difflib.get_close_matches(path[-1], choices, n=1)
    hint = f" Did you mean {close[0]}?" if close else ""
    return f"unknown setting {'.'.join(path)}.{hint} The choices are {', '.join(choices)}."


def _section_at(path: list[str]) -> type[BaseModel]:
    kind: Any = Settings
    for step in path:
        kind = kind.model_fields[step].annotation if hasattr(kind, "model_fields") else kind.__args__[1]
    section: type[BaseModel] = kind
    return section
