"""Jekyll: `source`, `exclude` and `include`, collections and `defaults`."""

from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import Any

from tertulia.content.documents.publication import why_withheld
from tertulia.content.sites.configuration import folder_of, items, lowered
from tertulia.content.sites.jekyll_addresses import STYLES, JekyllRoute, stated_categories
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
from tertulia.core.records import Value


class Jekyll(Rules):
    def __init__(self, config: dict[str, Any]) -> None:
        self._source = folder_of(config.get("source"))
        self._collections_dir = folder_of(config.get("collections_dir"))
        self._exclude, self._include = (
            [str(it).removeprefix("./").lstrip("/") for it in items(config.get(key)) if it]
            for key in ("exclude", "include")
        )
        stated = config.get("collections")
        collections = stated if isinstance(stated, dict) else dict.fromkeys(map(str, items(stated)))
        self._has_output = {str(name): _is_yes(lowered(it).get("output")) for name, it in collections.items()}
        self._has_output["posts"] = _is_yes(lowered(collections.get("posts")).get("output", True))
        self._permalinks = {str(name): lowered(it).get("permalink") for name, it in collections.items()}
        style = str(config.get("permalink", "date"))
        self._style = STYLES.get(style, style)
        self._shows_future, self._zone = _is_yes(config.get("future")), config.get("timezone")
        rules = [
            (lowered(it.get("scope")), lowered(it.get("values"))) for it in map(lowered, items(config.get("defaults")))
        ]
        scoped = [(folder_of(scope.get("path")).rstrip("/"), scope.get("type"), values) for scope, values in rules]
        self._defaults = sorted(scoped, key=lambda rule: (len(rule[0]), bool(rule[1])))

    def why_not(self, path: str) -> str | None:
        if is_outside(path, [self._source]):
            return OUTSIDE
        if len(path) <= len(self._source):
            return None
        path = path.removeprefix(self._source)
        name = path.rstrip("/").rpartition("/")[2]
        if name[:1] == "_" and path.endswith("/") and name[1:] in self._has_output:
            if not self._has_output[name[1:]]:
                return "a collection with no output"
        elif _is_listed(name, self._include) or _is_listed(path, self._include):
            return self._why_not_a_download(path)
        elif name[:1] == "_" and not self._collections_dir.startswith(path):
            return UNDERSCORE
        return EXCLUDED if _is_listed(path, self._exclude) else self._why_not_a_download(path)

    def inheritance(self, path: str) -> Inheritance:
        if not is_page(path):
            return Inheritance()
        path = path.removeprefix(self._source)
        folders = (name[1:] for name in path.split("/")[:-1] if name[:1] == "_")
        collection = next((it for it in folders if it in self._has_output), None)
        defaults = self._defaults_of(path, collection or "pages")
        route = self._route(path, collection, {key: it for values in defaults for key, it in values.items()})
        return Inheritance(merged(defaults), route, shows_future=self._shows_future, zone=self._zone)

    def _route(self, path: str, collection: str | None, defaults: dict[str, Any]) -> JekyllRoute:
        above, _, file = f"/{path}".partition(f"/_{collection}/") if collection else ("", "", path)
        above = f"{above}/".removeprefix(f"/{self._collections_dir}")
        categories = (*filter(None, above.split("/")), *stated_categories(defaults))
        template = defaults.get("permalink") or self._permalinks.get(collection or "") or self._usual(file, collection)
        return JekyllRoute(file, str(template), collection, categories)

    def _usual(self, file: str, collection: str | None) -> str:
        """The site's `permalink` is for posts. Anything else takes only its ending."""
        style = self._style
        if collection == "posts":
            return style
        if collection is None and PurePosixPath(file).stem == "index":
            return "/:path/"
        ending = "/" if style.endswith("/") else ":output_ext" if style.endswith(":output_ext") else ""
        return ("/:collection/:path" if collection else "/:path/:basename") + ending

    def _why_not_a_download(self, path: str) -> str | None:
        """A file with no front matter cannot say otherwise than the defaults."""
        if not self._defaults or path.endswith("/") or is_page(path):
            return None
        is_withheld = why_withheld(merged(self._defaults_of(path, None)).items())
        return "unpublished by the site's defaults" if is_withheld else None

    def _defaults_of(self, path: str, kind: str | None) -> list[dict[str, Value]]:
        paths = (path, path.removeprefix(self._collections_dir))
        return [
            values
            for scope, own_kind, values in self._defaults
            if own_kind in (None, kind) and any(fnmatchcase(it, f"{scope}*") for it in paths)
        ]


def _is_listed(path: str, patterns: list[str]) -> bool:
    """Jekyll takes a pattern as a glob, and also as the start of a path."""
    return any(path.startswith(pattern) or fnmatchcase(path.rstrip("/"), pattern) for pattern in patterns)


def _is_yes(value: object) -> bool:
    return str(value).lower() in ("true", "yes", "on")
