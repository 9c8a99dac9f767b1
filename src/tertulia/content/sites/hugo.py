"""Hugo: its mounts and languages, `ignoreFiles`, page bundles and `cascade`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from tertulia.content.documents.document import is_public
from tertulia.content.documents.front_matter import split_front_matter
from tertulia.content.reading import Origin, Reading
from tertulia.content.sites.configuration import items, lowered, read_text
from tertulia.content.sites.globs import matches
from tertulia.content.sites.hugo_addresses import HugoRoute
from tertulia.content.sites.hugo_configuration import Languages, mounts, pinned_version, read_configuration
from tertulia.content.sites.rules import EXCLUDED, OUTSIDE, Inheritance, Rules, is_outside, is_page, merged
from tertulia.content.stamps import stamp
from tertulia.core.errors import ContentError

_INDEX = re.compile(r"(_?index)(?:\.[\w-]{2,7})?\.(?:md|markdown|html?)")
_CHANGES_PATHS = ("uglyurls", "disablepathtolower", "removepathaccents")


class Hugo(Rules):
    def __init__(self, site: Path, now: datetime) -> None:
        self._site, self._now = site, now
        self._config = config = read_configuration(site)
        self._languages = Languages(config)
        self._mounts = mounts(config, self._languages)
        self._contents = [mount for mount in self._mounts if mount.target.startswith("content/")]
        self._published = [mount.source.rstrip("/") + "/" * (site / mount.source).is_dir() for mount in self._mounts]
        self._version = pinned_version(site)
        self._ignored = list(_expressions(items(config.get("ignorefiles"))))
        self._indexes: dict[str, list[str]] = {}
        self._cascades: dict[str, list[dict[str, Any]]] = {}

    def why_not(self, path: str) -> str | None:
        if is_outside(path, self._published):
            return OUTSIDE
        if any(pattern.search(f"{self._site.as_posix()}/{path}") for pattern in self._ignored):
            return EXCLUDED
        if path.endswith("/"):
            return None
        if not any(mount.holds(path) and mount.takes(path) for mount in self._mounts):
            return EXCLUDED
        content = self._content_of(path)
        if content is None:
            return None
        if self._placed(path)[1] in self._languages.disabled:
            return "its language is disabled in the site's configuration"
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
        file, language = self._placed(path)
        settings = self._languages.settings.get(language, self._config)
        values, route = merged(self._cascaded(content, path)), self._route(file, language, settings)
        return Inheritance(values, route, shows_future=self._shows_future, zone=settings.get("timezone"))

    @property
    def _shows_future(self) -> bool:
        return self._config.get("buildfuture") is True

    def _content_of(self, path: str) -> str | None:
        return next((mount.source for mount in self._contents if path.startswith(mount.source)), None)

    def _placed(self, path: str) -> tuple[str, str]:
        """Return where a file of content is mounted, from the content's root, and its language."""
        holders = [mount for mount in self._contents if path.startswith(mount.source)]
        mount = next((it for it in holders if it.takes(path)), holders[0])
        mounted = mount.target.removeprefix("content/") + path.removeprefix(mount.source)
        file, language = self._languages.of_file(mounted)
        return file, language or mount.language or self._languages.default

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
        origin = Origin(index, self._now, shows_future=self._shows_future)
        is_kept_back = bool(builds) and builds[-1].get("publishresources") is False
        return not is_kept_back and is_public(Reading(""), merged(layers), origin)

    def _cascaded(self, content: str, path: str) -> list[dict[str, Any]]:
        """Return the cascades that reach a page, the one that wins last."""
        folders = _folders(content, path)
        cascades = [*map(lowered, items(self._config.get("cascade"))[::-1])]
        for folder in folders[:-1] if _kind_of_index(path) == "index" else folders:
            if folder not in self._cascades:
                headers = (_front_matter(self._site / index) for index in self._index_files(folder, "_index"))
                self._cascades[folder] = [lowered(it) for one in headers for it in items(one.get("cascade"))[::-1]]
            cascades += self._cascades[folder]
        return [cascade for cascade in cascades if _reaches(cascade, path.removeprefix(content))]

    def _route(self, file: str, language: str, settings: dict[str, Any]) -> HugoRoute | None:
        rules = settings.get("permalinks") or {}
        if self._languages.has_own_hosts or any(map(settings.get, _CHANGES_PATHS)) or not isinstance(rules, dict):
            return None
        dates = tuple(str(it).lower() for it in items(lowered(settings.get("frontmatter")).get("date", ":default")))
        route = HugoRoute(file, None, self._languages.prefix(language), dates, self._version)
        rules, is_bundle = lowered(rules), _kind_of_index(file) == "index"
        section = file.partition("/")[0].lower() if file.count("/") > is_bundle else "/"
        if _kind_of_index(file) == "_index":
            has_rule = any(section in lowered(rules.get(kind)) for kind in ("section", "taxonomy", "term"))
            return None if has_rule or (section in rules and file.count("/") > 1) else route
        rule = (rules | lowered(rules.get("page"))).get(section)
        return replace(route, rule=rule) if isinstance(rule, str) else route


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
    return all(matches(str(target[key]).lower(), fact) for key, fact in facts.items() if target.get(key))
