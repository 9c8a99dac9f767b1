"""Accordions and tabs. A closed panel is hidden only until a click, so it is content, under its control's words."""

import re
from collections import Counter

from lxml.etree import _Element as Element

from tertulia.content.documents.blocks import collapse
from tertulia.content.documents.unseen import OPEN, is_unseen

_TARGETS = ("aria-controls", "data-bs-target", "data-target", "data-tab", "data-tab-target")
_TOGGLES = ("data-toggle", "data-bs-toggle")
_HANDLERS = ("onclick", "@click", "x-on:click", "aria-expanded")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BOXES = ("div", "section", "article", "p", "dd", "ul", "ol", "table")
_PANEL_CLASS = re.compile(
    r"(?:accordion|acordeon|faq|tabs?|toggle|collapsible)[-_]*+(?:content|contenido|body|panel?|answer|respuesta)\b",
    re.IGNORECASE,
)
_NO_PANEL = re.compile(r"modal|dialog|popup|menu|nav|cookie|alert|toast|error|success", re.IGNORECASE)
_CANDIDATES = " | ".join(
    [
        "//button | //label[@for] | //dt | //*[@role='tab' or @role='button']",
        f"//*[{' or '.join(f'@{name}' for name in (*_TARGETS, *_TOGGLES, 'onclick', 'aria-expanded'))}]",
        "//*[text()[contains(., '?')]][string-length() < 200]",
    ]
)


def open_panels(root: Element) -> None:
    """Mark the panels of a page with `OPEN`, and give each the words of its control as a heading."""
    by_id = {element.get("id"): element for element in root.iterfind(".//*[@id]")}
    controls: list[Element] = root.xpath(_CANDIDATES)
    pairs = {control: panel for control in controls if (panel := _named_panel(control, by_id)) is not None}
    beside = {control: panel for control in controls if (panel := _next_box(control)) is not None}
    # One button before a hidden box may be a form and its thanks. An accordion asks, is clicked, repeats: two of these.
    shapes = Counter(_shape(control, panel) for control, panel in beside.items())
    for control, panel in beside.items():
        signs = (_words(control).endswith("?"), _is_clickable(control), shapes[_shape(control, panel)] > 1)
        if sum(signs) > 1 and (control.tag == "button" or is_unseen(panel)):
            pairs.setdefault(control, panel)
    for panel in root.xpath("//*[@role='tabpanel' or @hidden='until-found' or @class]"):
        if panel.get("role") == "tabpanel" or panel.get("hidden") == "until-found" or _has_panel_class(panel):
            panel.set(OPEN, "")
    for control, panel in pairs.items():
        if not _NO_PANEL.search(f"{panel.get('role')} {panel.get('class')} {panel.get('id')}"):
            panel.set(OPEN, "")
            _give_heading(control, panel)


def _named_panel(control: Element, by_id: dict[str | None, Element]) -> Element | None:
    names = [control.get(name, "") for name in _TARGETS]
    if control.get("role") == "tab" or any(map(control.get, _TOGGLES)):
        names.append(control.get("href", ""))
    names += re.findall(r"""["']#?([\w-]++)["']""", control.get("onclick", ""))
    panels = (by_id.get(name.removeprefix("#")) for name in names if name)
    return next(
        (it for it in panels if it is not None and it.tag in _BOXES and it not in control.iterancestors()), None
    )


def _next_box(control: Element) -> Element | None:
    """Return what follows a control, or the heading or bar that holds nothing else."""
    holder, parent = control, control.getparent()
    if control.getnext() is None and parent is not None and _words(parent) == _words(control):
        holder = parent
    box = holder.getnext()
    return box if box is not None and box.tag in _BOXES and not (holder.tail or "").strip() else None


def _is_clickable(control: Element) -> bool:
    is_in_a_form = next(control.iterancestors("form"), None) is not None
    return (control.tag == "button" and not is_in_a_form) or any(name in control.attrib for name in _HANDLERS)


def _shape(control: Element, panel: Element) -> tuple[object, ...]:
    return control.tag, panel.tag, *panel.get("class", "").split()[:1]


def _has_panel_class(element: Element) -> bool:
    return _PANEL_CLASS.search(element.get("class", "")) is not None


def _words(element: Element) -> str:
    texts = element.xpath(".//text()[not(ancestor::svg or ancestor::*[@aria-hidden='true'][self::span or self::i])]")
    return collapse("".join(texts)).strip("+-−–×▼▲▾▸›⌄ ")


def _give_heading(control: Element, panel: Element) -> None:
    words = _words(control)
    if control.tag in _HEADINGS or not words or panel.tag not in ("div", "section", "article", "p", "dd"):
        return
    holder = next(control.iterancestors(*_HEADINGS), None)
    heading = panel.makeelement("h4" if holder is None else str(holder.tag))
    heading.text, heading.tail, panel.text = words, panel.text, None
    panel.insert(0, heading)
    control.clear(keep_tail=True)
