"""Which elements of a page hold nothing to read."""

import re

from lxml.etree import _Element as Element

OPEN = "data-tertulia-open"
"""The attribute that marks a closed panel, which a click opens."""
LABEL = "data-tertulia-label"
"""The attribute that gives the name of a tab or a call-out."""

# Struck-out text is dropped too: quoted without its line, it would say what the author took back.
UNSEEN = frozenset({
    "head", "title", "script", "style", "template", "noscript", "svg", "canvas", "iframe", "object", "audio", "video",
    "map", "button", "select", "textarea", "datalist", "dialog", "nav", "del", "s", "strike", "annotation", "rt", "rp",
})  # fmt: skip
_UNSEEN_CLASSES = frozenset({
    "hidden", "d-none", "is-hidden", "sr-only", "visually-hidden", "screen-reader-text", "headerlink", "linenos",
    "lineno", "lnt", "gutter", "rouge-gutter", "footnote-ref", "footnote-backref", "prompt", "mw-editsection",
})  # fmt: skip
_SHOWN_WHEN_WIDE = re.compile(r"(?:\b(?:sm|md|lg|xl):|\bd-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table)")


def is_unseen(element: Element) -> bool:
    """Tell whether an element is hidden, or is of a kind that holds no prose."""
    if element.tag in UNSEEN or not isinstance(element.tag, str):
        return True
    if not element.attrib or element.get(OPEN) is not None:
        return False
    if element.get("hidden") is not None or element.get("aria-hidden", "").lower() == "true":
        return True
    classes = element.get("class", "")
    return not _UNSEEN_CLASSES.isdisjoint(classes.split()) and not _SHOWN_WHEN_WIDE.search(classes)
