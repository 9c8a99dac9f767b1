"""Where documents are published."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Site:
    """A base URL and a pattern such as `/blog/{slug}`. Either may be unknown."""

    base_url: str | None = None
    url_pattern: str | None = None

    def address(self, place: Mapping[str, str]) -> str | None:
        """Return a document's address: relative while the base URL is unknown, None when there is no telling.

        A `permalink` in `place` is the document's own path, and wins over the pattern.
        """
        path = place.get("permalink")
        if path is None:
            if not self.url_pattern or not all(name in place for name in PLACEHOLDER.findall(self.url_pattern)):
                return None
            path = PLACEHOLDER.sub(lambda found: place[found[1]], self.url_pattern)
        return f"{(self.base_url or '').rstrip('/')}/{quote(path.lstrip('/'), safe='/%')}"
