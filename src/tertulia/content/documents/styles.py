"""What a page's style sheets hide. An element counts as hidden when it is so on every screen, until a script acts."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import cssselect2
import tinycss2
from lxml.etree import _Element as Element

from tertulia.content.decoding import decode
from tertulia.content.limits import read_bytes
from tertulia.core.errors import ContentError

# For each property, the values that hide. `opacity: 0` is not one: pages start so to fade in as they are scrolled.
_FAR_OFF = re.compile(r"-\d{4,}+(?:px)?|-\d{3,}+r?em")
_HIDING = {
    "display": re.compile("none"),
    "visibility": re.compile("hidden|collapse"),
    "content-visibility": re.compile("hidden"),
    "font-size": re.compile("0[a-z%]*+"),
    "clip": re.compile(r"rect\((?:[01](?:px)?[ ,]*+){4}\)"),
    **dict.fromkeys(("left", "top", "text-indent"), _FAR_OFF),
}
_SOUGHT = _HIDING | {"cursor": re.compile("pointer")}
_INHERITED = ("font-size", "visibility")
"""An element inside a hidden one may undo these."""
_EVERY_SCREEN = re.compile(r"(?:only )?(?:all|screen)?(?: ?, ?\w++)*+")
_INTERACTION = re.compile(r":(?:hover|focus-within|focus|active|checked|target)\b")
_ENTRANCE = re.compile(r"animat|fade-?in|reveal|\bwow\b", re.IGNORECASE)
"""In its attributes, the sign that an element is invisible only until it is scrolled to."""
_INLINE = (1_000, 0, 0)
_MOST_IMPORTS = 3


class _Rule(NamedTuple):
    selector: str
    declarations: tuple[tuple[str, bool, bool], ...]
    """Each property, whether its value hides, and whether it is `!important`."""


def apply_styles(root: Element, page: Path | None) -> None:
    """Set `hidden` on what an element's style, the page's or a local sheet hides, and `onclick` on what invites one."""
    rules = list(_page_rules(root, page))
    if not any(is_so for rule in rules for _, is_so, _ in rule.declarations):
        styled = ((element, _inline(element)) for element in root.iterfind(".//*[@style]"))
        return _mark({element: {name: hides for name, hides, _ in own} for element, own in styled})
    matcher = _matcher(tuple(rules))
    computed: dict[Element, dict[str, bool]] = {}
    for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
        layers = [(specificity, own) for specificity, _, pseudo, own in matcher.match(wrapper) if not pseudo]
        layers.append((_INLINE, _inline(wrapper.etree_element)))
        declarations = sorted((it for _, own in layers for it in own), key=lambda declaration: declaration[2])
        if declarations:
            computed[wrapper.etree_element] = {name: hides for name, hides, _ in declarations}
    return _mark(computed)


def _mark(computed: dict[Element, dict[str, bool]]) -> None:
    def is_undone(element: Element, name: str) -> bool:
        inner = (computed.get(it, {}).get(name) for it in element.iterdescendants())
        return name in _INHERITED and any(hides is False for hides in inner)

    for element, properties in computed.items():
        if properties.pop("cursor", False):
            element.set("onclick", element.get("onclick", ""))
        if properties.get("visibility") and _ENTRANCE.search(" ".join(map(" ".join, element.items()))):
            del properties["visibility"]
        is_hidden = any(hides and not is_undone(element, name) for name, hides in properties.items())
        # A whole page is hidden only until it has loaded.
        if is_hidden and element.tag not in ("html", "body"):
            element.set("hidden", "")


@lru_cache(maxsize=16)
def _matcher(rules: tuple[_Rule, ...]) -> Any:
    matcher = cssselect2.Matcher()
    hiding = {name for rule in rules for name, hides, _ in rule.declarations if hides}
    for rule in rules:
        if any(name in hiding for name, _, _ in rule.declarations):
            with suppress(cssselect2.SelectorError):  # A browser drops such a rule too.
                for selector in cssselect2.compile_selector_list(rule.selector):
                    matcher.add_selector(selector, rule.declarations)
    return matcher


def _page_rules(root: Element, page: Path | None) -> Iterator[_Rule]:
    for element in root.iter("style", "link"):
        holders = {it.tag for it in element.iterancestors("noscript", "template")}
        is_a_sheet = element.tag == "style" or element.get("rel", "").lower().strip() == "stylesheet"
        if "template" in holders or not is_a_sheet:
            continue
        if element.tag == "style":
            rules = _sheet_rules(element.text or "", page, _MOST_IMPORTS)
        else:
            rules = _linked_rules(element.get("href", ""), page, _MOST_IMPORTS)
        yield from _under(element.get("media", ""), map(_uncovering, rules) if holders else rules)


def _uncovering(rule: _Rule) -> _Rule:
    """What a sheet for browsers with no scripts makes visible, a script brings in for the others."""
    return rule._replace(declarations=tuple(it for it in rule.declarations if it[:2] == ("visibility", False)))


def _linked_rules(address: str, page: Path | None, imports: int) -> Iterator[_Rule]:
    """An address that starts at the site's root is looked for from each folder above the page."""
    name = unquote(re.split("[?#]", address.strip())[0])
    if page is None or not imports or "//" in name or not name.lower().endswith(".css"):
        return
    folders = page.absolute().parents if name.startswith("/") else [page.parent]
    with suppress(ContentError, OSError, ValueError):
        if file := next((it for folder in folders if (it := folder / name.lstrip("/")).is_file()), None):
            yield from _sheet_rules(decode(read_bytes(file)), file, imports - 1)


def _sheet_rules(sheet: str, file: Path | None, imports: int) -> Iterator[_Rule]:
    for item in _parsed(sheet):
        yield from _linked_rules(item, file, imports) if isinstance(item, str) else [item]


@lru_cache(maxsize=32)
def _parsed(sheet: str) -> tuple[_Rule | str, ...]:
    """Return a sheet's rules, and the addresses that it imports."""
    return tuple(_items(tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)))


def _items(nodes: list[Any]) -> Iterator[_Rule | str]:
    for node in nodes:
        if node.type == "qualified-rule" and (declarations := _declarations(node.content)):
            selector = tinycss2.serialize(node.prelude).strip()
            yield _Rule(selector, declarations)
            if _INTERACTION.search(selector):  # What a click or the pointer shows is there to be read.
                yield _showing(_Rule(_INTERACTION.sub(":is(*, #a)", selector), declarations))
        elif node.type == "at-rule" and node.lower_at_keyword == "import":
            yield from re.findall(r"""[^\s"'(]+?\.css""", tinycss2.serialize(node.prelude))[:1]
        elif node.type == "at-rule" and node.content and node.lower_at_keyword in ("media", "supports", "layer"):
            inner = (it for it in _items(tinycss2.parse_rule_list(node.content)) if isinstance(it, _Rule))
            yield from _under(tinycss2.serialize(node.prelude) if node.lower_at_keyword == "media" else "", inner)


def _under(media: str, rules: Iterator[_Rule]) -> Iterator[_Rule]:
    """Rules for some screens can show an element, but not hide it. Those for paper do neither."""
    media = " ".join(media.lower().split())
    if _EVERY_SCREEN.fullmatch(media):
        yield from rules
    elif media.removeprefix("only ") != "print":
        yield from map(_showing, rules)


def _showing(rule: _Rule) -> _Rule:
    return rule._replace(declarations=tuple(it for it in rule.declarations if not it[1]))


def _inline(element: Element) -> tuple[tuple[str, bool, bool], ...]:
    return _inline_declarations(style) if (style := element.get("style")) else ()


@lru_cache(maxsize=1024)
def _inline_declarations(style: str) -> tuple[tuple[str, bool, bool], ...]:
    return _declarations(style)


def _declarations(block: Any) -> tuple[tuple[str, bool, bool], ...]:
    nodes = tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True)
    return tuple(
        (it.lower_name, bool(hiding.fullmatch(tinycss2.serialize(it.value).strip().lower())), it.important)
        for it in nodes
        if it.type == "declaration" and (hiding := _SOUGHT.get(it.lower_name))
    )
