"""The values that a document offers to the site's address pattern."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import PurePosixPath

from tertulia.core.records import Value

DATED_NAME = re.compile(r"(\d{4}-\d\d-\d\d)[-_ ]?(.*)")
MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdx")
SOURCE_FOLDER = re.compile(r"(?:content|docs|src/pages|src/content/[^/]+|src)/")
"""Where generators keep their pages, from the root of a site."""

_PAGE_SUFFIXES = (*MARKDOWN_SUFFIXES, ".html", ".htm", ".xhtml")
_INDEXES = ("index", "_index", "README")
_LONGEST_VALUE = 120


def place_of(name: str, fields: Mapping[str, Value], date: str | None, title: str) -> dict[str, str]:
    """Return the placeholders of the file `name`, given its public front matter.

    A PDF or another download gets only those of its path, so that a pattern meant for posts gives it no address.
    """
    file = PurePosixPath(name)
    path = file.with_suffix("")
    if file.suffix.lower() not in _PAGE_SUFFIXES:
        return {"file": name, "path": str(path), "filename": path.name}
    stated = {key: str(value) for key, value in fields.items() if _fits_an_address(value)}
    stated |= {key.lower(): value for key, value in stated.items() if key.lower() in ("slug", "permalink", "url")}
    own = stated.pop("permalink", None) or stated.pop("url", "")
    slug = stated.get("slug", "").strip("/")
    place = stated | _from_path(path, slug) | {"file": name, "title_slug": slug or _slugify(title)}
    place["category_path"] = _category_path(fields)
    place |= dict(zip(("year", "month", "day"), date.split("-") if date else (), strict=False))
    if own and not any(mark in own for mark in ":{"):
        place["permalink"] = own.removesuffix("index.html") or "/"
    return place


def _fits_an_address(value: Value) -> bool:
    return isinstance(value, str | int) and not isinstance(value, bool) and 0 < len(str(value)) <= _LONGEST_VALUE


def _from_path(path: PurePosixPath, slug: str) -> dict[str, str]:
    parts = path.parts[:-1] if path.name in _INDEXES else path.parts
    page = "".join(f"{part}/" for part in parts)
    with_slug = (*parts[:-1], slug) if slug else parts
    slug_page = "".join(f"{part}/" for part in with_slug).lower().replace(" ", "-")
    place = {"path": str(path), "page": page, "slug_page": slug_page}
    if parts:
        dated = DATED_NAME.fullmatch(parts[-1])
        place |= {"filename": parts[-1], "slug": slug or (dated and dated[2]) or parts[-1]}
        if dated:
            place["dated_slug"] = place["slug"]
    if sources := SOURCE_FOLDER.match(str(path)):
        place["site_page"] = (slug_page if "content/" in sources[0] else page)[sources.end() :]
    return place | ({"slug": slug, "stated_slug": slug} if slug else {})


def _category_path(fields: Mapping[str, Value]) -> str:
    """Jekyll's `:categories`."""
    value = fields.get("categories", fields.get("category", []))
    names = value if isinstance(value, list) else str(value).split() if "categories" in fields else [value]
    return "/".join(str(name).lower() for name in names)


def _slugify(title: str) -> str:
    """Pelican's slug."""
    letters = unicodedata.normalize("NFKD", title).encode("ascii", errors="ignore").decode().lower()
    return "-".join(re.sub(r"[^\w\s-]", "", letters).replace("-", " ").split())
