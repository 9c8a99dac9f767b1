"""The sources' copies as files of a sync. They are read from the database, so that any server can index them."""

import os
from functools import lru_cache
from pathlib import Path

from tertulia.content.discovery import Listing, patterns_of
from tertulia.content.documents.publication import say_held
from tertulia.content.private_names import why_private_file, why_private_folder
from tertulia.content.remote.addresses import folder_of
from tertulia.content.sites.rules import Inheritance
from tertulia.content.stamps import Snapshot
from tertulia.core.settings import ADDRESS_FILE, Settings
from tertulia.store.sources import Copy, Sources


class Copies:
    """Adds them to `listing` after the folder's own files, under the same rules for names. `include` only releases."""

    def __init__(self, store: Sources, settings: Settings, listing: Listing) -> None:
        self._store, self._settings = store, settings
        self._sources: dict[str, str] = {}
        self.by_name: dict[str, Copy] = {}
        listing.skipped.pop(ADDRESS_FILE, None)
        for source in settings.sources:
            self._add(source.url, listing)

    def _add(self, source: str, listing: Listing) -> None:
        content = self._settings.content
        named = frozenset(part for pattern in content.include if pattern[:1] != "!" for part in pattern.split("/"))
        excluded = patterns_of("exclude", content.exclude) if content.exclude else None
        for name, copy in sorted(self._store.copies(source).items()):
            if excluded and excluded.match_file(name):
                listing.skipped[name] = "excluded in the settings"
            elif held := _held(name, named):
                listing.skipped[held[0]] = held[1]
            elif name not in listing.files:
                # Nothing is beside it on disk, whatever it links to.
                listing.files[name] = Path(os.devnull, name)
                is_page, is_named = name.endswith(".html"), name.rpartition("/")[2] in named
                terms = Inheritance(in_site=is_page, shows_future=is_page, is_released=is_named, url=copy.url)
                listing.inherited[name], self.by_name[name], self._sources[name] = terms, copy, source

    def snapshot(self, name: str, path: Path) -> Snapshot:
        """Return a copy, or else the file on disk."""
        return Snapshot(path, self._store.body(self._sources[name], name) if name in self._sources else None)

    def awaited(self) -> list[str]:
        """Return the folders of the sources that have not been read whole yet, whose tables may have settings."""
        statuses = self._store.statuses() if self._settings.sources and self._settings.tables else {}
        read = {url for url, status in statuses.items() if status.succeeded_at}
        return [f"{folder_of(it.url)}/" for it in self._settings.sources if it.url not in read]

    def is_composed(self, name: str) -> bool:
        """Such a table has only what the site shows, so a column that is new in it is no cause for doubt."""
        return name in self.by_name and self.by_name[name].is_composed


@lru_cache(maxsize=100_000)
def _held(name: str, named: frozenset[str]) -> tuple[str, str] | None:
    """Return the folder or file whose name says that it is private, and how to release it."""
    site, *folders, own = name.split("/")
    for depth, folder in enumerate(folders, 1):
        if folder not in named and (reason := why_private_folder(folder, in_site=True)):
            place = "/".join([site, *folders[:depth], ""])
            return place, say_held(place, reason)
    # A post is named as a page is, for what it is about.
    as_named = name.removesuffix(".rss") + ".html" if name.endswith(".rss") else name
    reason = None if own in named else why_private_file(as_named, set(named))
    return (name, say_held(name, reason)) if reason else None
