"""What every generator's rules answer, and what the answer does to a file's documents."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from tertulia.content.documents.document import decides_publication, is_public
from tertulia.content.documents.publication import field_key
from tertulia.content.reading import Reading
from tertulia.content.sites.hugo_addresses import PLACEHOLDER, Route
from tertulia.core.records import Value

OUTSIDE = "outside the folders that the site publishes"
EXCLUDED = "excluded in the site's configuration"
UNDERSCORE = "the site does not publish names that begin with _"


@dataclass(frozen=True, slots=True)
class Inheritance:
    """What a page takes from its site. The page is read again when this changes."""

    values: dict[str, Value] = field(default_factory=dict)
    """Front matter that may keep it out, unless it has the same keys."""
    route: Route | None = None

    def __bool__(self) -> bool:
        return bool(self.values or self.route)

    def apply(self, reading: Reading, now: datetime) -> None:
        """Take out of `reading` the documents that are not published, and give the others their address."""
        kept = []
        for document in reading.documents:
            record = document.record
            if self.values and not is_public(reading, merged([self.values, record.private, record.fields]), now):
                continue
            if self.route and (address := self.route.address(record)) is not None:
                record.place[PLACEHOLDER] = address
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
