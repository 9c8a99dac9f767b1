"""The configuration files of site generators. They are read as text or data, and never run."""

import json
import os
import posixpath
import re
import tomllib
from collections.abc import Callable, Iterator
from datetime import tzinfo
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from tertulia.content.decoding import decode
from tertulia.content.documents.front_matter import load_yaml
from tertulia.content.limits import read_bytes
from tertulia.core.errors import ContentError

MAX_LEVELS_UP = 4

ASTRO_FILES = tuple(f"astro.config.{suffix}" for suffix in ("mjs", "js", "ts", "mts", "cjs"))
ELEVENTY_FILES = (".eleventy.js", *(f"eleventy.config.{suffix}" for suffix in ("js", "mjs", "cjs")))
HUGO_FILES = tuple(
    f"{stem}.{suffix}"
    for stem in ("hugo", "config", "config/_default/hugo", "config/_default/config")
    for suffix in ("toml", "yaml", "yml", "json")
)
JEKYLL_FILES = ("_config.yml", "_config.yaml", "_config.toml")
MKDOCS_FILES = ("mkdocs.yml", "mkdocs.yaml")

_COMMENT_LINE = re.compile(r"^[ \t]*+(?:#|//|/?\*).*", re.MULTILINE)


def folders_above(folder: Path) -> Iterator[tuple[Path, str]]:
    """Yield `folder` and those above it within its repository, each with the way down to `folder` (`src/content/`)."""
    for site in (folder, *islice(folder.parents, MAX_LEVELS_UP)):
        yield site, "".join(f"{part}/" for part in folder.relative_to(site).parts)
        if os.path.exists(site / ".git"):  # noqa: PTH110 (Path.exists raises in a folder that may not be read)
            break


def find_file(site: Path, *names: str) -> Path | None:
    return next((site / name for name in names if (site / name).is_file()), None)


def read_text(site: Path, *names: str) -> str:
    try:
        return decode(read_bytes(file)) if (file := find_file(site, *names)) else ""
    except ContentError:
        return ""


def pelican_code(site: Path) -> str:
    """Return Pelican's settings, those for publishing first."""
    return read_text(site, "publishconf.py") + "\n" + read_text(site, "pelicanconf.py")


def read_data(site: Path, *names: str) -> dict[str, Any] | None:
    """Return a TOML, JSON or YAML file with its keys in lower case; None if it is missing or broken."""
    file = find_file(site, *names)
    if file is None:
        return None
    loaders: dict[str, Callable[[str], Any]] = {".toml": tomllib.loads, ".json": json.loads}
    # MkDocs and Jekyll files hold tags such as `!!python/name:`, which a safe loader refuses.
    text = re.sub(r"(?<=\s)!(?:(?:!python|ruby)/\S*+|ENV\b|relative\b)", "", read_text(site, *names))
    try:
        data = loaders.get(file.suffix, load_yaml)(text) or {}
    except (ValueError, RecursionError, yaml.YAMLError, ContentError):
        return None
    return lowered(data) if isinstance(data, dict) else None


def literal(code: str, name: str) -> str | None:
    """Return the string that JavaScript or Python code gives to `name`, if it is a plain one."""
    pattern = rf"""(?<![\w.]){name}["']?\s*+[:=]\s*+(["'`])([^"'`\n$]*+)\1(?!\s*+[+%])"""
    found = re.search(pattern, without_comments(code))
    return found[2] if found else None


def without_comments(code: str) -> str:
    return _COMMENT_LINE.sub("", code)


def folder_of(setting: object) -> str:
    """Return a folder as a prefix of paths: `./docs` is `docs/`, and the site's root or no folder is empty."""
    folder = posixpath.normpath(str(setting or ".")).strip("/")
    return "" if folder in ("", ".") else f"{folder}/"


def items(setting: object) -> list[Any]:
    """Return a setting that may be one value or a list of them, as a list."""
    return setting if isinstance(setting, list) else [setting] if setting else []


def lowered(setting: object) -> dict[str, Any]:
    """Return a table of settings with its keys in lower case, or an empty one if it is something else."""
    return {str(key).lower(): value for key, value in setting.items()} if isinstance(setting, dict) else {}


def time_zone(name: object) -> tzinfo | None:
    """Return the zone of a name such as `Europe/Madrid`, or None if it is not known."""
    from dateutil import tz

    return tz.gettz(name) if isinstance(name, str) and re.fullmatch(r"\w[\w/+-]*", name) else None
