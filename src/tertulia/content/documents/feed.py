"""RSS and Atom feeds."""

from collections.abc import Iterator
from copy import deepcopy
from html import escape
from urllib.parse import urljoin

from lxml import etree

from tertulia.content.documents import wordpress
from tertulia.content.documents.blocks import collapse, web_address
from tertulia.content.documents.entries import Entry, add_entries
from tertulia.content.documents.html import Element, html_text
from tertulia.content.reading import Origin, Reading
from tertulia.content.safe_xml import parse_xml
from tertulia.core.errors import ContentError

_CONTENT = "{http://purl.org/rss/1.0/modules/content/}encoded"
_DUBLIN_CORE = "{http://purl.org/dc/elements/1.1/}"
_MEDIA = "{http://search.yahoo.com/mrss/}"
_BLOGGER_KIND = "http://schemas.google.com/g/2005#kind"
_ATOM = ("http://www.w3.org/2005/Atom", "http://purl.org/atom/ns#", None)


def read(data: bytes, origin: Origin) -> Reading:
    """Return the public posts of a feed or a WordPress export."""
    reading = read_root(parse_xml(data), origin)
    if reading is None:
        raise ContentError("it is XML, but not a WordPress export, RSS or Atom. Export it as one of those.")
    return reading


def read_root(root: Element, origin: Origin) -> Reading | None:
    """Return the public posts under `root`, or None if it is some other kind of XML."""
    kind = etree.QName(root)
    if wordpress.is_export(root):
        return wordpress.read_root(root, origin)
    if kind.localname in ("rss", "RDF") and root.find("{*}channel") is not None:
        site = _own(root.findall("{*}channel")[0], "link")
        return add_entries(Reading("rss"), (_item(item, site) for item in root.iter("{*}item")), origin.now)
    if kind.localname == "feed" and kind.namespace in _ATOM and (kind.namespace or root.find("entry") is not None):
        return add_entries(Reading("atom"), _entries(root), origin.now)
    return None


def _child(parent: Element, name: str) -> Element | None:
    """Return the child in its parent's namespace: `media:content` and `itunes:summary` are other things."""
    return parent.find(etree.QName(etree.QName(parent).namespace, name).text)


def _own(parent: Element, name: str) -> str:
    child = _child(parent, name)
    return (child.text or "").strip() if child is not None else ""


def _markup(element: Element | None) -> str:
    """Return the HTML in an element, be it escaped or written as child elements."""
    if element is None or len(element) == 0:
        return "" if element is None else element.text or ""
    copy = deepcopy(element)
    for descendant in copy.iter("*"):
        descendant.tag = etree.QName(descendant).localname
    copy.tag = "div"
    return etree.tostring(copy, method="html", encoding="unicode", with_tail=False)


def _absolute(address: str, base: str) -> str | None:
    try:
        return web_address(urljoin(base, address.strip())) if address.strip() else None
    except ValueError:
        return None


def _image(item: Element) -> str | None:
    for element in item.iterchildren(f"{_MEDIA}thumbnail", f"{_MEDIA}content", "enclosure"):
        if element.tag == f"{_MEDIA}thumbnail" or element.get("type", element.get("medium", "")).startswith("image"):
            return web_address(element.get("url"))
    return None


def _item(item: Element, site: str) -> Entry:
    guid = _own(item, "guid")
    guid_is_address = not item.xpath("guid[@isPermaLink='false']")
    return Entry(
        key=guid,
        title=wordpress.title_text(_markup(_child(item, "title"))),
        url=_absolute(_own(item, "link"), site) or (web_address(guid) if guid_is_address else None),
        date=_own(item, "pubDate") or item.findtext(f"{_DUBLIN_CORE}date", ""),
        content=_markup(item.find(_CONTENT)),
        summary=_markup(_child(item, "description")),
        tags=[tag.text or "" for tag in item.iterchildren("category", f"{_DUBLIN_CORE}subject")],
        author=item.findtext(f"{_DUBLIN_CORE}creator") or _own(item, "author"),
        image=_image(item),
    )


def _entries(feed: Element) -> Iterator[Entry]:
    site = _alternate(feed, "") or ""
    for entry in feed.iterchildren("{*}entry"):
        if not _is_a_post(entry):
            continue
        status = entry.findtext("{*}status", "live").strip().lower()
        is_draft = entry.findtext("{*}control/{*}draft", "no").strip().lower() != "no"
        categories = (tag for tag in entry.iterchildren("{*}category") if tag.get("scheme") != _BLOGGER_KIND)
        yield Entry(
            key=_own(entry, "id"),
            title=html_text(_atom_text(entry, "title")),
            url=_alternate(entry, site),
            date=_own(entry, "published") or _own(entry, "issued") or _own(entry, "updated"),
            content=_atom_text(entry, "content"),
            summary=_atom_text(entry, "summary"),
            tags=[tag.get("label") or tag.get("term", "") for tag in categories],
            author=collapse(entry.findtext("{*}author/{*}name", "")),
            image=_image(entry),
            withheld="it is a draft" if is_draft or status not in ("live", "scheduled") else None,
        )


def _is_a_post(entry: Element) -> bool:
    """A Blogger export lists comments, settings and the template as entries too."""
    kinds = [tag.get("term", "") for tag in entry.iterchildren("{*}category") if tag.get("scheme") == _BLOGGER_KIND]
    kinds += [kind.text or "" for kind in entry.iterchildren("{http://schemas.google.com/blogger/2018}type")]
    return entry.find("{*}in-reply-to") is None and all(kind.lower().endswith(("post", "page")) for kind in kinds)


def _alternate(parent: Element, site: str) -> str | None:
    for link in parent.iterchildren("{*}link"):
        if link.get("rel", "alternate") == "alternate":
            return _absolute(link.get("href", ""), web_address(link.base) or site)
    return None


def _atom_text(entry: Element, name: str) -> str:
    element = _child(entry, name)
    if element is None or "html" in element.get("type", "text") or len(element):
        return _markup(element)
    is_text = element.get("type", "text").startswith("text")
    return escape(element.text or "").replace("\n\n", "<p>") if is_text else ""
