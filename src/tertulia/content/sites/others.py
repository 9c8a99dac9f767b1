"""Astro, Eleventy, MkDocs and Pelican, whose rules are few."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from tertulia.content.sites.configuration import (
    ASTRO_FILES,
    ELEVENTY_FILES,
    folder_of,
    literal,
    pelican_code,
    read_data,
    read_text,
    without_comments,
)
from tertulia.content.sites.rules import (
    EXCLUDED,
    OUTSIDE,
    UNDERSCORE,
    Inheritance,
    Rules,
    is_outside,
    is_page,
    merged,
)

_COLLECTION_FILES = [f"src/content{joint}config.{suffix}" for joint in "./" for suffix in ("ts", "js", "mjs", "mts")]
_NAMED_PATH = re.compile(r"""["'`](?:\./)?([\w-]++)[\w./*{},-]*+["'`]""")
_DEFAULT_METADATA = re.compile(r"^DEFAULT_METADATA\b[^}]*+", re.MULTILINE)


class _Folders(Rules):
    """A site that publishes some folders, but for patterns written as in `.gitignore` from `base`."""

    def __init__(self, folders: Iterable[str], ignored: str = "", base: str = "") -> None:
        self._folders, self._base = list(folders), base
        patterns: list[Any] = []
        for line in ignored.splitlines():
            with suppress(ValueError, re.error):
                patterns += GitIgnoreSpec.from_lines([line.strip().removeprefix("./")]).patterns
        self._ignored = GitIgnoreSpec(patterns) if patterns else None

    def why_not(self, path: str) -> str | None:
        if is_outside(path, self._folders):
            return OUTSIDE
        # Only files are matched, as a later `!` pattern may bring back one from an ignored folder.
        is_ignored = self._ignored and path[-1] != "/" and self._ignored.match_file(path.removeprefix(self._base))
        return EXCLUDED if is_ignored else None


class Astro(_Folders):
    def __init__(self, site: Path) -> None:
        collections = read_text(site, *_COLLECTION_FILES)
        code = read_text(site, *ASTRO_FILES) + "\n" + collections
        is_all = literal(collections, "base") in (".", "./")
        super().__init__([""] if is_all else ["src/", "public/", *_named_folders(code)])

    def why_not(self, path: str) -> str | None:
        is_marked = path.rstrip("/").rpartition("/")[2].startswith("_") and not path.startswith("public/")
        return super().why_not(path) or (UNDERSCORE if is_marked else None)


class Eleventy(_Folders):
    def __init__(self, site: Path) -> None:
        code = read_text(site, *ELEVENTY_FILES)
        sources = folder_of(literal(code, "input"))
        super().__init__([sources, *_named_folders(code)], read_text(site, ".eleventyignore"))
        self._site = site
        self._layers: dict[str, list[dict[str, Any]]] = {"": []}

    def inheritance(self, path: str) -> Inheritance:
        return Inheritance(merged(self._data_of(path.rpartition("/")[0])) if is_page(path) else {})

    def _data_of(self, folder: str) -> list[dict[str, Any]]:
        if folder not in self._layers:
            parent, _, name = folder.rpartition("/")
            own = (read_data(self._site, f"{folder}/{name}{suffix}") for suffix in (".json", ".11tydata.json"))
            self._layers[folder] = [*self._data_of(parent), *filter(None, own)]
        return self._layers[folder]


class MkDocs(_Folders):
    def __init__(self, config: dict[str, Any]) -> None:
        sources = folder_of(config.get("docs_dir", "docs"))
        ignored = "\n".join(str(config.get(key) or "") for key in ("exclude_docs", "draft_docs"))
        super().__init__([sources], ignored, sources)


class Pelican(_Folders):
    def __init__(self, site: Path) -> None:
        code = pelican_code(site)
        sources = folder_of(literal(code, "PATH"))
        super().__init__([sources if (site / sources).is_dir() else ""])
        defaults = _DEFAULT_METADATA.search(code)
        self._status = literal(defaults[0], "status") if defaults else None

    def inheritance(self, path: str) -> Inheritance:
        return Inheritance(merged([{"status": self._status}]) if self._status and is_page(path) else {})


def _named_folders(code: str) -> list[str]:
    """Code is not run, so any folder that it names may be published."""
    return [f"{name}/" for name in _NAMED_PATH.findall(without_comments(code))]
