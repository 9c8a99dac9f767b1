"""Hugo: its content folder, `ignoreFiles`, page bundles and `cascade`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path
from typing import Any

from tertulia.content.documents.document import is_public
from tertulia.content.documents.front_matter import split_front_matter
from tertulia.content.reading import Reading
from tertulia.content.sites.configuration import folder_of, items, lowered, read_data, read_text
from tertulia.content.sites.hugo_addresses import Route
from tertulia.content.sites.rules import EXCLUDED, OUTSIDE, Inheritance, Rules, is_outside, is_page, merged
from tertulia.content.stamps import stamp
from tertulia.core.errors import ContentError

_INDEX = re.compile(r"(_?index)(?:\.[\w-]{2,7})?\.(?:md|markdown|html?)")
_BRACES = re.compile(r"\{([^{}]*+)\}")
_CHANGES_PATHS = ("uglyurls", "defaultcontentlanguageinsubdir", "disablepathtolower", "removepathaccents")
_PARTS = ("permalinks", "languages", "module", "cascade")
_MOST_BRACES = 4


class Hugo(Rules):
    def __init__(self, site: Path, config: dict[str, Any], now: datetime) -> None:
        self._site, self._now = site, now
        for part in _PARTS:
            names = (f"config/_default/{part}.{suffix}" for suffix in ("toml", "yaml", "yml", "json"))
            config[part] = config.get(part) or read_data(site, *names)
        self._config = config
        layers = [config, *map(lowered, lowered(config["languages"]).values())]
        mounts = [lowered(mount) for mount in items(lowered(config["module"]).get("mounts"))]
        mounted = [it.get("source") for it in mounts if it.get("target") == "content"]
        contents = {folder_of(it.get("contentdir", "content")) for it in layers} | set(map(folder_of, mounted))
        self._contents = sorted(contents, key=lambda folder: (-len(folder), folder))
        others = [*(it.get("source") for it in mounts), *(x for it in layers for x in items(it.get("staticdir")))]
        self._published = [*self._contents, "static/", *(folder_of(it).rstrip("/") for it in others)]
        self._has_plain_paths = len(layers) <= 2 and not any(map(config.get, _CHANGES_PATHS))
        self._ignored = list(_expressions(items(config.get("ignorefiles"))))
        self._indexes: dict[str, list[str]] = {}
        self._cascades: dict[str, list[dict[str, Any]]] = {}

    def why_not(self, path: str) -> str | None:
        if is_outside(path, self._published):
            return OUTSIDE
        if any(pattern.search(f"{self._site.as_posix()}/{path}") for pattern in self._ignored):
            return EXCLUDED
        content = self._content_of(path)
        if content is None or path.endswith("/"):
            return None
        folders = _folders(content, path)
        above = folders[1:-1] if _kind_of_index(path) == "index" else folders[1:]
        leaf = next(filter(None, (self._index_files(folder, "index") for folder in above)), None)
        if is_page(path):
            return "part of a page bundle, with no page of its own" if leaf else None
        owners = leaf or next(filter(None, (self._index_files(folder, "_index") for folder in folders[::-1])), [])
        if not all(map(self._shows_resources, owners)):
            return "it belongs to a page that does not publish it"
        return None

    def inheritance(self, path: str) -> Inheritance:
        content = self._content_of(path)
        if content is None or not is_page(path):
            return Inheritance()
        file = path.removeprefix(content)
        return Inheritance(merged(self._cascaded(content, path)), self._route(file))

    def _content_of(self, path: str) -> str | None:
        return next((folder for folder in self._contents if path.startswith(folder)), None)

    def _index_files(self, folder: str, kind: str) -> list[str]:
        if folder not in self._indexes:
            self._indexes[folder] = []
            with suppress(OSError):
                names = sorted(it.name for it in (self._site / folder).iterdir())
                self._indexes[folder] = [folder + name for name in names if _INDEX.fullmatch(name)]
        return [path for path in self._indexes[folder] if _kind_of_index(path) == kind]

    def _shows_resources(self, index: str) -> bool:
        layers = [*self._cascaded(self._content_of(index) or "", index), _front_matter(self._site / index)]
        builds = [lowered(layer[key]) for layer in layers for key in ("_build", "build") if key in layer]
        is_kept_back = bool(builds) and builds[-1].get("publishresources") is False
        return not is_kept_back and is_public(Reading(""), merged(layers), self._now)

    def _cascaded(self, content: str, path: str) -> list[dict[str, Any]]:
        """Return the cascades that reach a page, the one that wins last."""
        folders = _folders(content, path)
        cascades = [*map(lowered, items(self._config["cascade"])[::-1])]
        for folder in folders[:-1] if _kind_of_index(path) == "index" else folders:
            if folder not in self._cascades:
                headers = (_front_matter(self._site / index) for index in self._index_files(folder, "_index"))
                self._cascades[folder] = [lowered(it) for one in headers for it in items(one.get("cascade"))[::-1]]
            cascades += self._cascades[folder]
        return [cascade for cascade in cascades if _reaches(cascade, path.removeprefix(content))]

    def _route(self, file: str) -> Route | None:
        rules = self._config["permalinks"] or {}
        if not self._has_plain_paths or not isinstance(rules, dict):
            return None
        is_bundle = _kind_of_index(file) == "index"
        section = file.partition("/")[0] if file.count("/") > is_bundle else "/"
        if _kind_of_index(file) == "_index":
            has_rule = any(section in lowered(rules.get(kind)) for kind in ("section", "taxonomy", "term"))
            return None if has_rule or (section in rules and file.count("/") > 1) else Route(file, None)
        rule = (rules | lowered(rules.get("page"))).get(section)
        return Route(file, rule if isinstance(rule, str) else None)


def _folders(content: str, path: str) -> list[str]:
    """Return the folders from `content` down to that of `path`."""
    folders = [content]
    for part in path.removeprefix(content).split("/")[:-1]:
        folders.append(f"{folders[-1]}{part}/")
    return folders


def _kind_of_index(path: str) -> str | None:
    found = _INDEX.fullmatch(path.rpartition("/")[2])
    return found[1] if found else None


def _expressions(patterns: list[Any]) -> Iterator[re.Pattern[str]]:
    for pattern in patterns:
        with suppress(re.error):
            yield re.compile(str(pattern))


def _front_matter(file: Path) -> dict[str, Any]:
    current = stamp(file)
    return _remembered(file, current) if current else _read_front_matter(file)


@lru_cache(maxsize=10_000)
def _remembered(file: Path, current_stamp: str) -> dict[str, Any]:
    return _read_front_matter(file)


def _read_front_matter(file: Path) -> dict[str, Any]:
    text = read_text(file.parent, file.name)
    try:
        return lowered(split_front_matter(text, bare_headers=True).values)
    except ContentError:
        return {"draft": True, "cascade": {"draft": True} if "cascade" in text else {}}


def _reaches(cascade: dict[str, Any], file: str) -> bool:
    """A target's language is not weighed: the cascade then reaches every language."""
    target = lowered(cascade.get("target") or cascade.get("_target"))
    if not target:
        return True
    index = _kind_of_index(file)
    page = file.rpartition("/" if index else ".")[0].lower().replace(" ", "-")
    kind = "page" if index != "_index" else "section" if page else "home"
    facts = {"path": f"/{page}", "kind": kind, "environment": "production"}
    return all(_matches(str(target[key]).lower(), fact) for key, fact in facts.items() if target.get(key))


def _matches(glob: str, text: str) -> bool:
    globs = [glob]
    for _ in range(_MOST_BRACES):
        globs = [spelt for one in globs for spelt in _alternatives(one)]
    return any(fnmatchcase(text, one) and ("**" in one or one.count("/") == text.count("/")) for one in globs)


def _alternatives(glob: str) -> list[str]:
    found = _BRACES.search(glob)
    return [glob[: found.start()] + it + glob[found.end() :] for it in found[1].split(",")] if found else [glob]
