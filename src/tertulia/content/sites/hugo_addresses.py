"""The address that Hugo gives a page."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from tertulia.core.records import Record

PLACEHOLDER = "hugo_page"

_TOKEN = re.compile(r":(\w++)")
_DROPPED = re.compile(r"[^\w\s./\\#+~@\u0300-\u036f-]++")
_DOUBTFUL = re.compile(r"\+|%[\da-fA-F]{2}")
"""What a title may hold whose place in an address is not certain."""


@dataclass(frozen=True, slots=True)
class Route:
    """A page's file, from the content folder, and the `permalinks` rule of its section if there is one."""

    file: str
    rule: str | None

    def address(self, record: Record) -> str | None:
        """Return the path from the site's base, or None if the rule needs what is not known."""
        path = PurePosixPath(self.file)
        parts = path.parts[:-1] if path.stem in ("index", "_index") else (*path.parts[:-1], path.stem)
        slug = record.place.get("stated_slug") if path.stem != "_index" else None
        if self.rule is None or not parts:
            return "".join(f"{_as_path(part)}/" for part in ((*parts[:-1], slug) if slug else parts))
        title = next((str(value) for key, value in record.fields.items() if key.lower() == "title"), None)
        tokens = {name: record.place.get(name) for name in ("year", "month", "day")}
        tokens |= {"title": title, "slug": slug or title, "section": parts[0] if len(parts) > 1 else None}
        for name in ("filename", "contentbasename"):
            tokens |= {name: parts[-1], f"slugor{name}": slug or parts[-1]}
        texts = {name: tokens.get(name) or "" for name in _TOKEN.findall(self.rule)}
        values = {name: _as_path(text) for name, text in texts.items()}
        if not values or not all(values.values()) or any(map(_DOUBTFUL.search, texts.values())):
            return None
        address = _TOKEN.sub(lambda token: values[token[1]], self.rule).strip("/")
        return address if address.endswith(".html") else f"{address}/"


def _as_path(text: str) -> str:
    """Accents stay, most signs go, and spaces become one hyphen unless there is one beside them."""
    path = ""
    for word in _DROPPED.sub("", text.lower()).split():
        path += "-" * bool(path and "-" not in (path[-1], word[0])) + word
    return path
