"""The links around a post's text: its tags, which describe it, and the posts before and after, which do not."""

import re

from lxml import etree

from tertulia.content.documents.html import Element
from tertulia.content.documents.main_content import text_of
from tertulia.content.remote.links import is_of_a_tag
from tertulia.content.remote.teasers import Targets, find_entries
from tertulia.core.text import xml_text

_MOST_TAGS = 20
_BESIDE = re.compile(r"(?:^| )(?:sidebar|widget|menu|tag-?cloud)")
_ARROW = re.compile(r"^[«‹←<][^»›>]*$|^[^«‹<]*[»›→>]$")


def take_signposts(root: Element, targets: Targets) -> None:
    """Move a post's tags to its head, and take out the lines that are only such links. Many tags are the site's."""
    links = {link: targets[link] for link in root.iter("a") if link in targets}
    tags = [link for link, url in links.items() if is_of_a_tag(url) or "tag" in _relations(link)]
    own = [link for link in tags if not any(map(_is_beside, link.iterancestors()))]
    for link in own if len(own) <= _MOST_TAGS else ():
        state(root, "article:tag", text_of(link).lstrip("# "))
    steps = [link for link in links if _relations(link) & {"prev", "next"} or _ARROW.match(text_of(link))]
    for line in find_entries(root, {link: links[link] for link in (*tags, *steps)}):
        line.clear(keep_tail=True)


def state(root: Element, name: str, value: str) -> None:
    """Say in the head, where the reader of pages looks, what the page says some other way."""
    if value and (head := root.find("head")) is not None:
        etree.SubElement(head, "meta", name=name, content=xml_text(value))


def _relations(link: Element) -> set[str]:
    return set(link.get("rel", "").lower().split())


def _is_beside(element: Element) -> bool:
    is_outside = next(element.iterancestors("main", "article"), None) is None
    is_named = _BESIDE.search(element.get("class", "")) is not None and element.find(".//h1") is None
    return is_named or element.tag in ("nav", "aside") or (element.tag in ("header", "footer") and is_outside)
