"""Find the sites that a folder of content holds or is part of."""

import os
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from tertulia.content.sites.configuration import (
    ASTRO_FILES,
    ELEVENTY_FILES,
    HUGO_FILES,
    JEKYLL_FILES,
    MKDOCS_FILES,
    find_file,
    folders_above,
    read_data,
    read_text,
    without_comments,
)
from tertulia.content.sites.hugo_configuration import configuration_files
from tertulia.content.sites.rules import Inheritance, Rules, Unreadable, is_page

_MARKS = frozenset(
    name.partition("/")[0]
    for name in (*ASTRO_FILES, *ELEVENTY_FILES, *HUGO_FILES, *JEKYLL_FILES, *MKDOCS_FILES, "pelicanconf.py")
)
_MAY_WITHHOLD = re.compile(r"exclude|published|collections|draft|cascade|files|disable", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class PlacedSite:
    """A site's rules, for names from the content's root."""

    rules: Rules
    prefix: str = ""
    """The way from the content's root down to the site."""
    way: str = ""
    """The way from the site down to the content's root."""
    is_chosen: bool = False
    """Whether the owner asked for a folder that the site does not publish."""

    def why_not(self, name: str) -> str | None:
        return None if self.is_chosen else self.rules.why_not(self.way + name.removeprefix(self.prefix))

    def inheritance(self, name: str) -> Inheritance:
        inherited = self.rules.inheritance(self.way + name.removeprefix(self.prefix))
        return replace(inherited, in_site=True) if is_page(name) else inherited


def site_in(folder: Path, names: Collection[str], prefix: str, now: datetime) -> PlacedSite | None:
    """Return the site whose root is `folder`, which holds `names` and is at `prefix` from the content's root."""
    rules = None if _MARKS.isdisjoint(names) else _rules(folder.resolve(), now)
    return PlacedSite(rules, prefix) if rules else None


def site_around(folder: Path, now: datetime) -> PlacedSite | None:
    """Return the nearest site in or above `folder`, which is the content's root."""
    for site, way in folders_above(folder):
        try:
            rules = None if _MARKS.isdisjoint(os.listdir(site)) else _rules(site, now)  # noqa: PTH208 (names suffice)
        except OSError:
            break
        if rules:
            steps = (way[: end + 1] for end, character in enumerate(way) if character == "/")
            return PlacedSite(rules, way=way, is_chosen=not rules.warning and any(map(rules.why_not, steps)))
    return None


def _rules(site: Path, now: datetime) -> Rules | None:
    from tertulia.content.sites.hugo import Hugo
    from tertulia.content.sites.jekyll import Jekyll
    from tertulia.content.sites.others import Astro, Eleventy, MkDocs, Pelican

    if find_file(site, *ASTRO_FILES):
        return Astro(site)
    hugo = find_file(site, *HUGO_FILES)
    if hugo and _is_hugos(hugo, site):
        files = configuration_files(site)
        return next((Unreadable(it.name) for it in files if _is_broken(it)), None) or Hugo(site, now)
    if find_file(site, "pelicanconf.py"):
        return Pelican(site)
    if find_file(site, *MKDOCS_FILES):
        return _configured(site, MKDOCS_FILES, MkDocs)
    if find_file(site, *ELEVENTY_FILES):
        return Eleventy(site)
    if find_file(site, *JEKYLL_FILES):
        return _configured(site, JEKYLL_FILES, Jekyll)
    return None


def _is_hugos(file: Path, site: Path) -> bool:
    """Many programs have a `config` file, and `hugo.json` may be about a person."""
    text = " ".join(read_text(it.parent, it.name) for it in configuration_files(site)).lower()
    has_content = (site / "content").is_dir() or "contentdir" in text or "mounts" in text
    return has_content and (file.stem == "hugo" or "baseurl" in text)


def _configured(site: Path, names: tuple[str, ...], make: Callable[[dict[str, Any]], Rules]) -> Rules:
    """Return the rules that a configuration gives, unless it is broken and may keep something out."""
    file = find_file(site, *names)
    return Unreadable(file.name) if file and _is_broken(file) else make(read_data(site, *names) or {})


def _is_broken(file: Path) -> bool:
    if read_data(file.parent, file.name) is not None:
        return False
    return _MAY_WITHHOLD.search(without_comments(read_text(file.parent, file.name))) is not None
