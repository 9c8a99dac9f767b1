"""An answer that is a file: a table, a document or a feed."""

import mimetypes
import re
import zipfile
from contextlib import suppress
from datetime import UTC
from io import BytesIO

from lxml import etree

from tertulia.content.documents.dates import parse_date
from tertulia.content.documents.html import Element
from tertulia.content.remote.addresses import absolute, file_name, short_digest, suffix_of
from tertulia.content.remote.fetching import Answer
from tertulia.content.remote.products import WORDS
from tertulia.content.remote.sheets import HOST, sheet_download
from tertulia.content.safe_xml import parse_xml
from tertulia.content.suffixes import SUFFIXES
from tertulia.content.tables.formats.merchant import is_product_feed
from tertulia.core.errors import ContentError

_LINKED = (".pdf", ".docx")
"""Visitors are sent to these. A table's address is never shown, since the file has its private columns too."""
_PAGE_OPENING = re.compile(rb"<(?:!doctype html|html|head|body)\b")
_ZIPPED = {"xl/workbook.xml": ".xlsx", "word/document.xml": ".docx", "content.xml": ".ods"}
_TYPES = {"text/csv": ".csv", "text/tab-separated-values": ".tsv", "application/vnd.ms-excel": ".xls"}


def format_of(answer: Answer) -> str | None:
    """Return the suffix that an answer would have as a file, or None if it is in no format that is read."""
    kind = answer.headers.get("content-type", "").partition(";")[0].strip().lower()
    opening = answer.body[:1_000].lstrip(b"\xef\xbb\xbf \t\r\n").lower()
    if opening.startswith(b"%pdf"):
        return ".pdf"
    if opening.startswith(b"pk\x03\x04"):
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(BytesIO(answer.body)) as archive:
            return next((suffix for part, suffix in _ZIPPED.items() if part in archive.namelist()), None)
    is_html = _PAGE_OPENING.search(opening) is not None
    if opening.startswith((b"<?xml", b"<rss", b"<feed", b"<urlset", b"<sitemapindex", b"<oai-pmh")) and not is_html:
        return ".xml"
    if (is_html and opening.startswith(b"<")) or ("html" in kind and opening.startswith(b"<")):
        return ".html"
    by_type = _TYPES.get(kind) or mimetypes.guess_extension(kind)
    return next((suffix for suffix in (suffix_of(answer.url), by_type) if suffix in SUFFIXES), None)


def is_a_repository(body: bytes) -> bool:
    return b"<OAI-PMH" in body[:2_000] or b":OAI-PMH" in body[:2_000]


def name_and_link(url: str, suffix: str) -> tuple[str, str]:
    """Return the name of a download's copy, and the address that visitors may be given."""
    if sheet_download(url):
        return f"{HOST}/{WORDS['sheet']}-{short_digest(url)}{suffix}", ""
    return file_name(url, suffix), url if suffix in _LINKED else ""


def entry_links(answer: Answer) -> list[str]:
    """Return the pages that a feed announces."""
    links = (link for entry in _entries(_feed(answer.body)).values() for link in entry.iterchildren("{*}link"))
    return [url for link in links if (url := absolute(link.get("href") or link.text or "", answer.url))]


def with_older_entries(body: bytes, old: bytes | None) -> bytes:
    """Return a feed with the entries that have dropped off its end. One missing from among the others was deleted."""
    root = _feed(body)
    entries, earlier = _entries(root), _entries(_feed(old or b""))
    days = [day for day in map(_day, entries.values()) if day]
    older = [it for key, it in earlier.items() if key not in entries and days and "" < _day(it) < min(days)]
    if root is None or not older:
        return body
    last = list(entries.values())[-1]
    for entry in reversed(older):
        last.addnext(entry)
    return etree.tostring(root, encoding="utf-8")


def _feed(body: bytes) -> Element | None:
    """A feed of products is a whole catalogue, and a WordPress export has no end to drop off."""
    try:
        root = parse_xml(body)
    except ContentError:
        return None
    is_a_feed = etree.QName(root).localname in ("rss", "RDF", "feed")
    return root if is_a_feed and not is_product_feed(root) and root.find("channel/{*}wxr_version") is None else None


def _entries(root: Element | None) -> dict[str, Element]:
    entries = root.iter("{*}item", "{*}entry") if root is not None else ()
    return {_first_text(entry, "guid", "id", "link", "title"): entry for entry in entries}


def _day(entry: Element) -> str:
    when = parse_date(_first_text(entry, "pubDate", "published", "date", "updated"), UTC)
    return when.start.astimezone(UTC).isoformat() if when else ""


def _first_text(entry: Element, *names: str) -> str:
    return next(filter(None, (entry.findtext(f"{{*}}{name}", "").strip() for name in names)), "")
