"""The address that Jekyll gives a post, a page or a document of a collection."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import PurePosixPath

from tertulia.content.documents.dates import parse_date
from tertulia.content.reading import Document
from tertulia.core.records import Value

PLACEHOLDER = "jekyll_page"
STYLES = {
    "date": "/:categories/:year/:month/:day/:title:output_ext",
    "pretty": "/:categories/:year/:month/:day/:title/",
    "ordinal": "/:categories/:year/:y_day/:title:output_ext",
    "none": "/:categories/:title:output_ext",
}

_TOKEN = re.compile(r":([a-z]++(?:_[a-z]++)*+)")
_POST_NAME = re.compile(r"(\d{4}-\d\d?-\d\d?)-(.*)")
_YAML_TIME = re.compile(r"\d{4}-\d\d?-\d\d?[T ]\d\d?:\d\d:\d\d(?:\.\d++)?")
"""Ruby's YAML takes such a time, which has seconds and no zone, to be in UTC."""
_DATE_FORMATS = {"year": "%Y", "short_year": "%y", "month": "%m", "day": "%d", "y_day": "%j", "hour": "%H"}
_NOT_PRETTY = re.compile(r"[^\w.~!$&'()+,;=@]++")
_NOT_PLAIN = re.compile(r"[\W_]++")


@dataclass(frozen=True, slots=True)
class JekyllRoute:
    """A file, from its collection's folder or else from the source, and the `permalink` that applies to it."""

    file: str
    template: str
    collection: str | None = None
    categories: tuple[str, ...] = ()
    """The folders above its `_posts`, then those that the site's defaults give it."""

    def place(self, document: Document, now: datetime) -> dict[str, str]:
        fields = document.record.fields
        own = fields.get("permalink")
        template = own if isinstance(own, str) else self.template
        tokens = self._of_document(document, now) if self.collection else self._of_page()
        if not tokens.keys() >= set(_TOKEN.findall(template)):
            return {}
        address = re.sub("//++", "/", _TOKEN.sub(lambda token: tokens[token[1]], template))
        return {PLACEHOLDER: address.lstrip("/")}

    def _of_page(self) -> dict[str, str]:
        path = PurePosixPath(self.file)
        return {"path": "/".join(path.parent.parts), "basename": path.stem, "output_ext": ".html"}

    def _of_document(self, document: Document, now: datetime) -> dict[str, str]:
        fields, path = document.record.fields, PurePosixPath(self.file)
        dated = _POST_NAME.fullmatch(path.stem)
        slug = str(fields.get("slug") or (dated[2] if dated else path.stem).rstrip("."))
        categories = dict.fromkeys(name.lower() for name in (*self.categories, *stated_categories(fields)))
        tokens = {
            "collection": self.collection or "",
            "path": str(path.with_suffix("")),
            "name": _slug(path.stem),
            "title": _NOT_PRETTY.sub("-", slug).strip("-"),
            "slug": _slug(slug),
            "categories": "/".join(categories),
            "slugified_categories": "/".join(map(_slug, categories)),
            "output_ext": ".html",
        }
        stated = document.stated_date or (dated[1] if dated else "")
        if when := parse_date(stated, UTC if _YAML_TIME.fullmatch(stated) else now.tzinfo):
            moment = when.start.astimezone(now.tzinfo)
            tokens |= {name: moment.strftime(code) for name, code in _DATE_FORMATS.items()}
            tokens |= {"i_month": str(moment.month), "i_day": str(moment.day)}
        return tokens


def stated_categories(fields: dict[str, Value]) -> list[str]:
    """Return the categories in front matter: `categories` may be several words, and `category` is one."""
    several, one = fields.get("categories", []), fields.get("category", [])
    names = [
        *(several if isinstance(several, list) else str(several).split()),
        *(one if isinstance(one, list) else [one]),
    ]
    return list(map(str, names))


def _slug(text: str) -> str:
    return _NOT_PLAIN.sub("-", text).strip("-").lower()
