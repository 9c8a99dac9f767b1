"""The address that Hugo gives a page."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath

from tertulia.content.documents.dates import parse_date
from tertulia.content.reading import Document

PLACEHOLDER = "hugo_page"

_TOKEN = re.compile(r":(\w++)")
_DROPPED = re.compile(r"[^\w\s./\\#+~@\u0300-\u036f-]++")
_DOUBTFUL = re.compile(r"%[\da-fA-F]{2}")
"""What a title may hold whose place in an address is not certain."""
_DATED = re.compile(r"(\d{4}-\d\d-\d\d)(-\d\d-\d\d-\d\d)?(.*)")
_DATE_KEYS = ("date", "publishdate", "pubdate", "published", "lastmod", "modified")
# The first versions in which a slash in a title is a hyphen, and in which a file's name may give the time of day.
_HYPHENS_SLASHES, _READS_TIMES = 166, 148


@dataclass(frozen=True, slots=True)
class HugoRoute:
    """A page's file, from the content folder and with no language in its name, and what the site says of it."""

    file: str
    rule: str | None = None
    """The `permalinks` rule of its section."""
    prefix: str = ""
    """The folder of its language."""
    dates: tuple[str, ...] = (":default",)
    """Where its date is looked for, as under `[frontmatter]`."""
    version: int | None = None
    """None for the current one."""

    def place(self, document: Document, now: datetime) -> dict[str, str]:
        address = self._address(document, now)
        return {} if address is None else {PLACEHOLDER: self.prefix + address}

    def _address(self, document: Document, now: datetime) -> str | None:
        """Return the path from the language's base, or None if the rule needs what is not known."""
        path = PurePosixPath(self.file)
        parts = path.parts[:-1] if path.stem in ("index", "_index") else (*path.parts[:-1], path.stem)
        fields = {key.lower(): str(value) for key, value in document.record.fields.items()}
        day, slug_in_name = self._day_and_slug(fields, parts[-1] if parts else "", now)
        slug = (document.record.place.get("stated_slug") or slug_in_name) if path.stem != "_index" else None
        if self.rule is None or not parts:
            return "".join(f"{_as_path(part)}/" for part in ((*parts[:-1], slug) if slug else parts))
        title = re.sub("[+#]", "", fields.get("title", ""))
        if self._is_from(_HYPHENS_SLASHES):
            title = title.replace("/", "-")
        tokens = dict(zip(("year", "month", "day"), day.split("-"), strict=False))
        tokens |= {"title": title, "slug": slug or title, "section": parts[0] if len(parts) > 1 else ""}
        tokens["sections"] = parts[0] if len(parts) == 2 else ""
        for name in ("filename", "contentbasename"):
            tokens |= {name: parts[-1], f"slugor{name}": slug or parts[-1]}
        texts = {name: tokens.get(name, "") for name in _TOKEN.findall(self.rule)}
        values = {name: _as_path(text) for name, text in texts.items()}
        if not values or not all(values.values()) or any(map(_DOUBTFUL.search, texts.values())):
            return None
        address = _TOKEN.sub(lambda token: values[token[1]], self.rule).strip("/")
        return address if address.endswith(".html") else f"{address}/"

    def _day_and_slug(self, fields: dict[str, str], name: str, now: datetime) -> tuple[str, str]:
        """A name that gives the date also gives the slug, which is the rest of it."""
        for source in self.dates:
            if source == ":filename" and (dated := _DATED.fullmatch(name)):
                rest = dated[3] if self._is_from(_READS_TIMES) else (dated[2] or "") + dated[3]
                return dated[1], rest.strip(" -_")
            keys = _DATE_KEYS if source == ":default" else [source]
            if when := next(filter(None, (parse_date(fields.get(key, ""), now.tzinfo) for key in keys)), None):
                return when.iso, ""
            if source in (":git", ":filemodtime"):
                break
        return "", ""

    def _is_from(self, version: int) -> bool:
        return self.version is None or self.version >= version


def _as_path(text: str) -> str:
    """Accents stay, most signs go, and spaces become one hyphen unless there is one beside them."""
    path = ""
    for word in _DROPPED.sub("", text.lower()).split():
        path += "-" * bool(path and "-" not in (path[-1], word[0])) + word
    return path
