"""Hugo's configuration as a production build sees it: its files merged, its languages and its mounts."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tertulia.content.sites.configuration import find_file, folder_of, items, lowered, read_data, read_text
from tertulia.content.sites.globs import matches

_SUFFIXES = ("toml", "yaml", "yml", "json")
_ROOT_FILES = tuple(f"{stem}.{suffix}" for stem in ("hugo", "config") for suffix in _SUFFIXES)
_LAYERS = ("config/_default", "config/production")
_PINS = ("netlify.toml", "vercel.json", ".tool-versions", "mise.toml", ".hvm", ".gitlab-ci.yml", "public/index.html")
_VERSION = re.compile(r"hugo[\w/-]{0,16}+\W{1,6}v?0\.(\d++)", re.IGNORECASE)


def configuration_files(site: Path) -> list[Path]:
    """Return the files of a site's configuration, of which a later one wins."""
    layered = [it for layer in _LAYERS for it in sorted((site / layer).glob("*.*")) if it.suffix[1:] in _SUFFIXES]
    return [*filter(None, [find_file(site, *_ROOT_FILES)]), *layered]


def read_configuration(site: Path) -> dict[str, Any]:
    """Return the merged settings. A file such as `languages.toml` holds the one that it is named for."""
    config: dict[str, Any] = {}
    for file in configuration_files(site):
        values = read_data(file.parent, file.name) or {}
        key, _, language = file.stem.lower().partition(".")
        if key not in ("hugo", "config") and list(values) != [key]:
            values = {key: values}
        config = _merged(config, {"languages": {language: values}} if language else values)
    return config


def _merged(lower: dict[str, Any], upper: dict[str, Any]) -> dict[str, Any]:
    merged = lowered(lower)
    for key, value in lowered(upper).items():
        are_tables = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = _merged(merged[key], value) if are_tables else value
    return merged


def pinned_version(site: Path) -> int | None:
    """Return the 111 of Hugo 0.111, if the site's deployment or its last build names the version."""
    workflows = [it.relative_to(site).as_posix() for it in sorted(site.glob(".github/workflows/*.y*ml"))]
    versions = (_VERSION.search(read_text(site, name)) for name in (*workflows, *_PINS))
    return next((int(found[1]) for found in versions if found), None)


class Languages:
    """The languages of a site, by their lower-case keys."""

    def __init__(self, config: dict[str, Any]) -> None:
        self.default = str(config.get("defaultcontentlanguage") or "en").lower()
        stated = {key: lowered(it) for key, it in lowered(config.get("languages")).items()}
        self.settings = {key: _merged(config, it) for key, it in (stated or {self.default: {}}).items()}
        self.disabled = {str(it).lower() for it in items(config.get("disablelanguages"))}
        self.disabled |= {key for key, it in stated.items() if it.get("disabled") is True}
        self.has_own_hosts = any("baseurl" in it for it in stated.values())
        self._default_has_folder = config.get("defaultcontentlanguageinsubdir") is True

    def of_file(self, path: str) -> tuple[str, str | None]:
        """Return `a.md` and `es` for `a.es.md`. Any other word before the suffix is part of the name."""
        found = re.fullmatch(r"(.*[^/])\.([\w-]++)(\.\w++)", path)
        return (found[1] + found[3], found[2].lower()) if found and found[2].lower() in self.settings else (path, None)

    def prefix(self, language: str) -> str:
        return f"{language}/" if language != self.default or self._default_has_folder else ""


@dataclass(frozen=True, slots=True)
class Mount:
    """A folder or file of the site, and where Hugo puts it. Folders end in a slash."""

    source: str
    target: str
    language: str | None = None
    globs: tuple[str, ...] = ()
    """The first that matches decides. One that begins with `! ` leaves out what it matches."""

    def holds(self, path: str) -> bool:
        return f"{path}/".startswith(self.source)

    def takes(self, path: str) -> bool:
        """Whether its filters let a file of its source through."""
        parts = path.removeprefix(self.source).lower().split("/")
        for glob in self.globs:
            is_negated, pattern = glob.startswith("! "), glob.removeprefix("! ").lower().lstrip("/")
            # Leaving a folder out leaves out all that is in it.
            reach = range(1, len(parts) + 1) if is_negated else [len(parts)]
            if any(matches(pattern, "/".join(parts[:end])) for end in reach):
                return not is_negated
        return all(glob.startswith("! ") for glob in self.globs)


def mounts(config: dict[str, Any], languages: Languages) -> list[Mount]:
    """Return the mounts, the deepest source first. `content` and `static` are mounted unless others replace them."""
    found = [_mount(lowered(it)) for it in items(lowered(config.get("module")).get("mounts"))]
    if not any(it.target.startswith("content/") for it in found):
        folders = {key: folder_of(it.get("contentdir", "content")) for key, it in languages.settings.items()}
        owners = {folder: key for key, folder in folders.items()} | {folders.get(languages.default): languages.default}
        found += [Mount(folder, "content/", owners[folder]) for folder in dict.fromkeys(folders.values())]
    if not any(it.target.startswith("static/") for it in found):
        stated = (folder for it in languages.settings.values() for folder in items(it.get("staticdir", "static")))
        found += [Mount(folder_of(folder), "static/") for folder in dict.fromkeys(map(str, stated))]
    return sorted(found, key=lambda mount: -len(mount.source))


def _mount(stated: dict[str, Any]) -> Mount:
    matrix = lowered(lowered(stated.get("sites")).get("matrix"))
    language = next(iter(items(stated.get("lang") or matrix.get("languages"))), None)
    excluded = [f"! {glob}" for glob in items(stated.get("excludefiles"))]
    globs = (*excluded, *map(str, items(stated.get("includefiles")) + items(stated.get("files"))))
    source, target = folder_of(stated.get("source")), folder_of(stated.get("target"))
    return Mount(source, target, str(language).lower() if language else None, globs)
