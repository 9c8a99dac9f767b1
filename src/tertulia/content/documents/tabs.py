"""Tabs and call-outs in Markdown. Each becomes a section that carries its label, so its text is found by that label."""

import re
from html import escape

from markdown_it.rules_block import StateBlock

from tertulia.content.documents.unseen import LABEL

CLOSING = "\n\n</section>\n\n"

_MKDOCS = re.compile(r"""(?:===[!+]{0,2}|!!!|\?\?\?\+?) *+(?=[\w"])[\w -]*+(?:"(?P<label>.*)")?\s*+""")
_MKDOCS_INDENT = 4
_SHORTCODE = re.compile(
    r"""^[ \t]*+\{\{[<%] *+(?P<closes>/?)(?:tab|details|expand)(?![\w-])[^"{}]*+(?:"(?P<label>[^"{}]*+)")?[^{}]*+\}\}"""
    r"|\{\{[<%] *+/ ?(?:tab|details|expand) *+[>%]\}\}",
    re.MULTILINE,
)
_FENCED = re.compile(
    r"^(?P<indent> *+)(?:::{2,}+|/{3,}+) *+(?:(?P<kind>[a-z][\w-]*+)(?:\[| *+\|? *+)(?P<label>[^\]{\n]*+).*+)?$",
    re.MULTILINE,
)
_ICON = re.compile(r":[a-z]++-[a-z0-9-]++:|[*`]")


def opening(label: str, indent: str = "") -> str:
    name = escape(_ICON.sub("", label))
    return f'\n\n{indent}<section {LABEL}="{name}">\n\n'


def mkdocs_panel(state: StateBlock, start: int, last: int, silent: bool) -> bool:
    """The parser's rule for `=== "Tab"`, `!!! note "Title"` and `??? note`, whose text is indented under them."""
    marker = _MKDOCS.fullmatch(state.src, state.bMarks[start] + state.tShift[start], state.eMarks[start])
    if marker is None or state.is_code_block(start):
        return False
    indent, end = state.sCount[start] + _MKDOCS_INDENT, start + 1
    while end < last and (state.isEmpty(end) or state.sCount[end] >= indent):
        end += 1
    if all(map(state.isEmpty, range(start + 1, end))):
        return False
    if not silent:
        outer = state.blkIndent, state.lineMax
        state.push("html_block", "", 0).content = opening(marker["label"] or "")
        state.blkIndent, state.lineMax = indent, end
        state.md.block.tokenize(state, start + 1, end)
        state.blkIndent, state.lineMax = outer
        state.push("html_block", "", 0).content = CLOSING
        state.line = end
    return True


class Components:
    """Follows the tags of MDX components, and gives a section for each that opens a line and has a label."""

    _TAG = re.compile(r"<(?P<closes>/?)(?P<name>[A-Z][\w.]*+)")
    _LABEL = re.compile(r"""\s(?:label|title|summary|question|header)=\{?(["'])(?P<label>.*?)\1""")
    _VALUE = re.compile(r"""\svalue=(["'])(?P<label>.*?)\1""")
    _ITEMS = re.compile(r"\sitems=\{\[([^\[\]{}]*+)\]")

    def __init__(self) -> None:
        self._open: list[tuple[str, bool]] = []
        self._listed: list[str] = []
        """The labels that a set of tabs gave in advance, for those still to come."""

    def section(self, jsx: str, opens_line: bool) -> str:
        """Return what stands for this piece of JSX: the start of a section, its end or nothing."""
        tag = self._TAG.match(jsx)
        if tag is None or jsx.endswith("/>"):
            return ""
        if tag["closes"]:
            is_matched = bool(self._open) and self._open[-1][0] == tag["name"]
            return CLOSING if is_matched and self._open.pop()[1] else ""
        label = self._label(jsx, is_tab=tag["name"].endswith(("Tab", "TabItem"))) if opens_line else ""
        if items := self._ITEMS.search(jsx):
            self._listed = [text for _, text in re.findall(r"""(["'])(.*?)\1""", items[1])]
        self._open.append((tag["name"], bool(label)))
        return opening(label) if label else ""

    def _label(self, jsx: str, is_tab: bool) -> str:
        if found := self._LABEL.search(jsx) or (is_tab and self._VALUE.search(jsx)):
            return found["label"]
        return self._listed.pop(0) if is_tab and self._listed else ""


def _fence(found: re.Match[str]) -> str:
    return opening(found["label"], found["indent"]) if found["kind"] else f"\n{found['indent']}{CLOSING.lstrip()}"


def with_sections(text: str) -> str:
    """Return Markdown with a section for each of Hugo's panels, `:::tip[Title]` and `/// tab | Label`."""
    text = _FENCED.sub(_fence, text)
    return _SHORTCODE.sub(lambda found: opening(found["label"] or "") if found["closes"] == "" else CLOSING, text)
