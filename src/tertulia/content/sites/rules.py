"""What every generator's rules answer, and what the answer does to a file's documents."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from tertulia.content.documents.document import decides_publication, is_public
from tertulia.content.documents.publication import field_key
from tertulia.content.reading import Document, Origin, Reading
from tertulia.content.sites.configuration import time_zone
from tertulia.core.records import Value

OUTSIDE = "outside the folders that the site publishes"
EXCLUDED = "excluded in the site's configuration"
UNDERSCORE = "the site does not publish names that begin with _"


class Route(Protocol):
    """How a generator addresses one file."""

    def place(self, document: Document, now: datetime) -> dict[str, str]:
        """Return the placeholders that it gives the file's document. `now` is in the site's time zone."""


@dataclass(frozen=True, slots=True)
class Inheritance:
    """What a page takes from its site and its folder. The page is read again when this changes."""

    values: dict[str, Value] = field(default_factory=dict)
    """Front matter that may keep it out, unless it has the same keys."""
    route: Route | None = None
    in_site: bool = False
    shows_future: bool = False
    zone: str | None = None
    """The name of the time zone that the site gives to dates with none."""
    is_released: bool = False
    styles: str = ""
    """Digests of the style sheets that it may link to."""
    url: str = ""
    """Where it was fetched from, which is its address whatever it says."""

    def __bool__(self) -> bool:
        return self != Inheritance()

    def origin(self, name: str, now: datetime) -> Origin:
        """Return the terms on which the file `name` is read."""
        now = now.astimezone(time_zone(self.zone) or now.tzinfo)
        return Origin(name, now, is_released=self.is_released, in_site=self.in_site, shows_future=self.shows_future)

    def apply(self, reading: Reading, origin: Origin) -> None:
        """Take out of `reading` the documents that are not published, and give the others their address."""
        kept = []
        for document in reading.documents:
            record = document.record
            if self.values and not is_public(reading, merged([self.values, record.private, record.fields]), origin):
                continue
            record.url = self.url or record.url
            if self.route:
                record.place |= self.route.place(document, origin.now)
            kept.append(document)
        reading.documents = kept


class Rules:
    """The rules of one site. Paths are from its root, and a folder's ends in a slash."""

    warning: str | None = None

    def why_not(self, path: str) -> str | None:
        """Return why a file or folder is not published, given that the folder it is in may be."""
        return None

    def inheritance(self, path: str) -> Inheritance:
        return Inheritance()


class Unreadable(Rules):
    """A site whose configuration is broken and may keep something out. There is no telling what."""

    def __init__(self, name: str) -> None:
        self._reason = f"the site's {name} is broken, and may say that it is not published"
        self.warning = f"{name} is broken and may say what is not published, so the site is not read. Mend it."

    def why_not(self, path: str) -> str | None:
        return self._reason


def merged(layers: Iterable[Mapping[str, Value]]) -> dict[str, Value]:
    """Return what decides publication in layers of front matter, of which a later one wins."""
    values: dict[str, Value] = {}
    for layer in layers:
        params = layer.get("params")
        pairs = [*(params.items() if isinstance(params, dict) else ()), *layer.items()]
        values |= {field_key(key): value for key, value in pairs if key != "params"}
    return {key: value for key, value in values.items() if decides_publication(key, value)}


def is_outside(path: str, folders: Iterable[str]) -> bool:
    """Tell whether `path` is neither in one of `folders` nor on the way to one."""
    return not any(path.startswith(folder) or folder.startswith(path) for folder in folders)


def is_page(path: str) -> bool:
    return path.lower().endswith((".md", ".markdown", ".mdx", ".html", ".htm"))
