"""XML as exporters write it, parsed without fetching anything."""

import re
from html.entities import html5

from lxml import etree

from tertulia.content.decoding import decode
from tertulia.content.limits import MAX_NESTING, check_nesting
from tertulia.core.errors import ContentError
from tertulia.core.text import xml_text

_DECLARATION = re.compile(r"\s*+<\?xml\s[^>]*+>")
_INTERNAL_ENTITY = re.compile(r"""<!ENTITY\s++([\w.-]++)\s++["']""")
_EXTERNAL_ENTITY = re.compile(r"<!ENTITY\s++([\w.-]++)\s++(?:SYSTEM|PUBLIC)")
_REFERENCE = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?:(#?[\w.-]++);)?", re.DOTALL)
_TOO_DEEP = "boolean(" + "/*" * (MAX_NESTING + 1) + ")"


def parse_xml(data: bytes) -> etree._Element:
    """Return the root element, with no comments or processing instructions; raise `ContentError` if it is broken.

    A DTD is never loaded and external entities read as nothing. HTML's entities and a bare `&` are accepted.
    """
    text = xml_text(decode(data))
    if declaration := _DECLARATION.match(text):
        text = "\n" * declaration[0].count("\n") + text[declaration.end() :]
    if not text.strip():
        raise ContentError("it is empty. Export it again.")
    try:
        root = _parse(text)
    except etree.XMLSyntaxError:
        root = _parse_mended(text)
    if root.xpath(_TOO_DEEP):
        check_nesting(MAX_NESTING + 1)
    return root


def _parse(text: str) -> etree._Element:
    parser = etree.XMLParser(
        resolve_entities="internal", load_dtd=False, no_network=True, remove_comments=True, remove_pis=True
    )
    return etree.fromstring(text.encode(), parser)


def _parse_mended(text: str) -> etree._Element:
    """Broken structure is never guessed at: half an item could have lost the element that makes it private."""
    try:
        return _parse(_mend_references(text))
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            check_nesting(MAX_NESTING + 1)
        if "amplification" in error.msg or "loop" in error.msg:
            raise ContentError("its entities expand beyond the limit. Export it again without them.") from error
        if "Text node too long" in error.msg:
            raise ContentError("one of its texts is over the limit of 10 MB. Split or remove that item.") from error
        raise ContentError(f"it is not well-formed XML ({' '.join(error.msg.split())}). Export it again.") from error


def _mend_references(text: str) -> str:
    known = {"amp", "lt", "gt", "quot", "apos", *_INTERNAL_ENTITY.findall(text)}
    external = set(_EXTERNAL_ENTITY.findall(text))

    def mend(found: re.Match[str]) -> str:
        name = found[1] or ""
        if found[0].startswith("<") or name in known or name.startswith("#"):
            return found[0]
        if name in external:
            return ""
        if characters := html5.get(f"{name};"):
            return "".join(f"&#{ord(character)};" for character in characters)
        return "&amp;" + found[0][1:]

    return _REFERENCE.sub(mend, text)
