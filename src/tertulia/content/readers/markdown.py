"""Markdown and MDX. They are rendered to HTML and read as such, so raw HTML means what it does on the page."""

import re
from datetime import datetime
from functools import cache

from lxml.html.defs import tags as html_tags
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from tertulia.content.decoding import decode
from tertulia.content.readers import templating
from tertulia.content.readers.document import one_document
from tertulia.content.readers.front_matter import split_front_matter
from tertulia.content.readers.html import BREAKING, UNSEEN, html_prose
from tertulia.content.reading import Reading

_INLINE_MARKUP = re.compile(r"[\\`*_~\[<&]")
_PLAIN_PARAGRAPH = re.compile(r"\n\n([^\W\d_][^\n\\`*_~\[<&|]{80,}+)(?=\n\n)")
_STAND_IN = re.compile("\ue000(\\d+)\ue000")
_BARE_TAG = re.compile(r"<([A-Za-z]\w*+)[^=/>]*+>")
_CLOSING_TAG = re.compile(r"</(\w++)")
_HTML_TAGS = html_tags | BREAKING | UNSEEN | {"wbr", "source", "track", "embed"}
_SHELVED_CODE = re.compile("\ue001(\\d+)\n")
_MAX_NESTING = 50


def read(data: bytes, name: str, now: datetime) -> Reading:
    """Return the post or page in a Markdown or MDX file."""
    is_mdx = name.lower().endswith(".mdx")
    header = split_front_matter(decode(data), bare_headers=True)
    text = header.body.replace("\ue000", "").replace("\ue001", "")
    if is_mdx or templating.has_templating(text):
        text = _without_templating(text, is_mdx)
    prose = html_prose(_render(text, is_mdx))
    reading = Reading("mdx" if is_mdx else "markdown", notices=header.notices)
    return one_document(reading, name, now, prose.blocks, header.values, prose.links)


def _render(text: str, is_mdx: bool) -> str:
    """Long paragraphs with no markup sit out the parsing behind a number, as it costs time for every character."""
    plain: list[str] = []

    def stand_in(found: re.Match[str]) -> str:
        plain.append(found[1])
        return f"\n\n\ue000{len(plain) - 1}\ue000"

    environment = {"closed": {name.lower() for name in _CLOSING_TAG.findall(text)}}
    html: str = _parser(is_mdx).render(_PLAIN_PARAGRAPH.sub(stand_in, text), environment)
    return _STAND_IN.sub(lambda found: plain[int(found[1])], html)


@cache
def _parser(is_mdx: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING}).enable(["table", "strikethrough"])
    parser.core.ruler.at("inline", _parse_inline)
    return parser.disable("code") if is_mdx else parser  # MDX has no indented code.


def _parse_inline(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "html_block" and _is_prose(token.content, state.env.get("closed", ())):
            token.type, token.children = "inline", []
        if token.type != "inline":
            continue
        if not _INLINE_MARKUP.search(token.content):
            token.children = [Token("text", "", 0, content=token.content)]
            continue
        token.children = state.md.inline.parse(token.content, state.md, state.env, [])
        for child in token.children:
            if child.type == "html_inline" and _is_prose(child.content, state.env.get("closed", ())):
                child.type = "text"


def _is_prose(html: str, closed: set[str]) -> bool:
    """`List<String>` and `<<así>>` look like tags, but are no element of HTML and are never closed."""
    tag = _BARE_TAG.match(html)
    return tag is not None and tag[1].lower() not in _HTML_TAGS and tag[1].lower() not in closed


def _without_templating(text: str, is_mdx: bool) -> str:
    """Code blocks are shelved meanwhile: they stay exact, unless a comment around them takes them away."""
    text = templating.with_fences(text)
    lines = f"{text}\n".split("\n")
    tokens: list[Token] = []
    parser = _parser(is_mdx)
    parser.block.parse(text, parser, {}, tokens)
    shelf: list[str] = []
    for token in reversed(tokens):
        is_code = token.type in ("fence", "code_block") or (token.type == "html_block" and "<pre" in token.content)
        if is_code and token.map:
            start, end = token.map
            shelf.append("\n".join(lines[start:end]) + "\n")
            lines[start:end] = [f"\ue001{len(shelf) - 1}"]
    text = templating.without_templating(templating.without_comments("\n".join(lines)))
    if is_mdx:
        text = templating.without_jsx(text)
    return _SHELVED_CODE.sub(lambda found: shelf[int(found[1])], text)
