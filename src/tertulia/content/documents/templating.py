"""What site generators add to Markdown and visitors never see: Liquid tags, shortcodes, imports and JSX."""

import re
from collections.abc import Callable

from tertulia.content.documents.tabs import Components

# Every pattern that may run far ends at the end of the text if it is never closed, so that none is tried twice.
_CODE_SPAN = r"(?<!`)(?P<ticks>`{1,3})(?!`)(?:[^`\n]++|\n(?!\n)|(?!(?P=ticks)(?!`))`++){0,200}+(?P=ticks)"
_HIGHLIGHT = re.compile(
    r"^[ \t]*+\{(?:%-?|\{[<%]) *+(?:highlight|codeblock)\b *+\"?([\w+#-]*+)[^\n}]*+\}++[ \t]*+\n(.*?)"
    r"(?:\{(?:%-?|\{[<%]) *+(?:end|/ ?)(?:highlight|codeblock)[^\n}]*+\}++|\Z)",
    re.DOTALL | re.MULTILINE,
)
_RAW = re.compile(r"\{%-? ?(?:end)?raw ?-?%\}")
_COMMENT = re.compile(
    _CODE_SPAN + r"|(?P<drop>\{%-? *+comment *+-?%\}.*?(?:\{%-? *+endcomment *+-?%\}|\Z)|\{/\*.*?(?:\*/\s*+\}|\Z)"
    r"|\{\{[<%] *+comment *+[>%]\}\}.*?(?:/ ?comment *+[>%]\}\}|\Z)"
    r"|\{::comment\b[^{}\n]*+(?<!/)\}.*?(?:\{:/(?:comment)?\}|\Z))",
    re.DOTALL,
)
_TAG = re.compile(
    _CODE_SPAN + r"|(?P<drop>\{\{[<%][^{}]*+\}\}|\{%[^{}]*+(?<=%)\}"
    r"|\{\{-? *+[\w\"'./-]++ *+(?:\|[^{}]*+)?-?\}\}"  # Liquid output, but not {{some words}}
    r"|\{:[^{}\n]*+\}|(?<= )\{ ?#[\w-]++[^{}\n]*+\}$"  # attributes
    r"|^ *+:::++[\w -]*+(?:\[[^\]\n]*+\])?(?:\{[^}\n]*+\})?$|(?<=> )\[![A-Za-z]++\]|^\[TOC\]$"  # call-outs
    r"|^\[\^[^\[\]\s]++\]:|\[\^[^\[\]\s]++\])",  # footnote marks
    re.MULTILINE,
)
_SIGNS = ("{", ":::", "\n///", "[!", "[^", "[TOC]")
_MODULE_LINE = r"^(?:import|export)\s"
_JSX_START = re.compile(rf"{_CODE_SPAN}|\\.|(?P<jsx>\{{|</?[A-Za-z>](?!\w*+://)|{_MODULE_LINE})", re.MULTILINE)
_JSX_STEP = re.compile(r""""[^"\n]*+"|'[^'\n]*+'|`[^`]*+`|[{}>]|\n[ \t]*+\n""")
_HTML_TAG = re.compile(r"<(/?[a-z][a-z0-9]*+)[\s/>]")
_LONGEST_INDENT = 40
_HIDING = re.compile(r"\shidden\b|display\W++none")


def has_templating(text: str) -> bool:
    """Tell quickly whether `without_templating` could change `text`."""
    return any(sign in text for sign in _SIGNS)


def without_raw_tags(text: str) -> str:
    """Return `text` without Liquid's `raw` tags, which are not shown even inside code."""
    return _RAW.sub("", text)


def replace_highlights(text: str, replace: Callable[[str], str]) -> str:
    """Put in place of each Jekyll or Hugo `highlight` block what `replace` makes of it, written as fenced code."""
    return _HIGHLIGHT.sub(lambda found: replace(f"~~~~~~~~{found[1]}\n{found[2]}\n~~~~~~~~\n"), text)


def without_comments(text: str) -> str:
    """Return Markdown without Liquid, kramdown, shortcode and JSX comments."""
    return _COMMENT.sub(_drop, text)


def without_templating(text: str) -> str:
    """Return Markdown without template tags. Code spans are spared; code blocks must not be passed in."""
    return _TAG.sub(_drop, text)


def without_jsx(text: str) -> str:
    """Return MDX as Markdown: no imports, exports or expressions, and of a component its label and what it wraps."""
    pieces, position, components = [], 0, Components()
    while found := _JSX_START.search(text, position):
        end = _end_of_jsx(text, found) if found["jsx"] else found.end()
        piece = text[found.start() : end]
        if found["jsx"]:
            opens_line = not text[max(found.start() - _LONGEST_INDENT, 0) : found.start()].rpartition("\n")[2].strip()
            piece = _as_html(piece) or components.section(piece, opens_line)
        pieces += [text[position : found.start()], piece]
        position = end
    return "".join([*pieces, text[position:]])


def _drop(found: re.Match[str]) -> str:
    return "" if found["drop"] else found[0]


def _end_of_jsx(text: str, start: re.Match[str]) -> int:
    """An expression ends at its brace, a tag at its `>` and an import at a blank line, each outside any braces."""
    closer = {"{": "}", "<": ">"}.get(start[0][0], "\n")
    depth = 0
    for step in _JSX_STEP.finditer(text, start.start()):
        depth += (step[0] == "{") - (step[0] == "}")
        if depth <= 0 and step[0][0] in (closer, "\n"):
            return step.start() if step[0][0] == "\n" else step.end()
    return len(text)


def _as_html(jsx: str) -> str:
    tag = _HTML_TAG.match(jsx)
    if tag is None:
        return ""
    return jsx if "{" not in jsx else f"<{tag[1]}{' hidden' * bool(_HIDING.search(jsx))}{'/' * jsx.endswith('/>')}>"
