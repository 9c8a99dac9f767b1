"""Markdown and MDX. They are rendered to HTML and read as such, so raw HTML means what it does on the page."""

import re
from functools import cache

from lxml.html.defs import tags as html_tags
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from tertulia.content.decoding import decode
from tertulia.content.documents import tabs, templating
from tertulia.content.documents.document import one_document
from tertulia.content.documents.front_matter import split_front_matter
from tertulia.content.documents.html import BREAKING, html_prose
from tertulia.content.documents.unseen import UNSEEN
from tertulia.content.reading import Origin, Reading
from tertulia.core.errors import ContentError

_INLINE_MARKUP = re.compile(r"[\\`*_~\[<&]")
_PLAIN_PARAGRAPH = re.compile(r"\n\n([^\W\d_][^\n\\`*_~\[<&|]{80,}+)(?=\n\n)")
_STAND_IN = re.compile("\ue000(\\d+)\ue000")
_MARKER_AND_HARD_SPACE = re.compile(r"^(#{1,6}|[-*+>]|\d{1,2}\.)\xa0", re.MULTILINE)
_BARE_TAG = re.compile(r"<([A-Za-z]\w*+)([^=/>]*+)>")
_CLOSING_TAG = re.compile(r"</(\w++)")
_HTML_TAGS = html_tags | BREAKING | UNSEEN | {"wbr", "source", "track", "embed"}
_SHELVED_CODE = re.compile("\ue001(\\d+)\n")
_MAX_NESTING = 50
_IMPORTS_TABS = re.compile(r"""\A\s*+(?:import .*+\s++)*?import .*['"]@theme/""")
"""Docusaurus reads its `.md` files as MDX."""


def read(data: bytes, origin: Origin) -> Reading:
    """Return the post or page in a Markdown or MDX file."""
    is_mdx = origin.name.lower().endswith(".mdx")
    header = split_front_matter(decode(data), bare_headers=True)
    text = header.body.replace("\ue000", "").replace("\ue001", "")
    if "\xa0" in text:
        text = _MARKER_AND_HARD_SPACE.sub(r"\1 ", text)
    is_mdx = is_mdx or bool(_IMPORTS_TABS.match(text))
    if is_mdx or templating.has_templating(text):
        text = _without_templating(text, is_mdx)
    prose = html_prose(_render(text, is_mdx))
    reading = Reading("mdx" if is_mdx else "markdown", notices=header.notices)
    return one_document(reading, origin, prose.blocks, header.values, prose.links)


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
def _parser(is_mdx: bool, html: bool = True) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING, "html": html}).enable(["table", "strikethrough"])
    parser.block.ruler.before("fence", "mkdocs", tabs.mkdocs_panel, {"alt": ["paragraph", "list"]})
    parser.core.ruler.at("inline", _parse_inline)
    return parser.disable("code") if is_mdx else parser  # MDX has no indented code.


def _parse_inline(state: StateCore) -> None:
    closed = state.env["closed"]
    for token in state.tokens:
        if token.level >= _MAX_NESTING - 1:  # The parser would drop what is deeper without a word.
            raise ContentError(f"its lists or quotes are nested {_MAX_NESTING} levels deep or more. Flatten them.")
        if token.type == "html_block" and _is_prose(token.content, closed, is_inline=False):
            token.type, token.children = "inline", []
        if token.type != "inline":
            continue
        if not _INLINE_MARKUP.search(token.content):
            token.children = [Token("text", "", 0, content=token.content)]
            continue
        token.children = state.md.inline.parse(token.content, state.md, state.env, [])
        for child in token.children:
            if child.type == "html_inline" and _is_prose(child.content, closed, is_inline=True):
                child.type = "text"


def _is_prose(html: str, closed: set[str], is_inline: bool) -> bool:
    """Tell words from a tag, which is closed or has a value: `List<String>`, `a<b y c>d`, "la etiqueta <nav>"."""
    tag = _BARE_TAG.match(html)
    if tag is None or (name := tag[1].lower()) in closed or "hidden" in tag[2]:
        return False
    return name not in _HTML_TAGS or (is_inline and (name in UNSEEN or bool(tag[2].strip())))


def _without_templating(text: str, is_mdx: bool) -> str:
    """Code blocks are shelved meanwhile: they stay exact, unless a comment around them takes them away."""
    shelf: list[str] = []

    def shelve(code: str) -> str:
        shelf.append(restore(code))
        return f"\ue001{len(shelf) - 1}\n"

    def restore(text: str) -> str:
        return _SHELVED_CODE.sub(lambda found: shelf[int(found[1])], text)

    lines = [f"{line}\n" for line in templating.without_raw_tags(text).split("\n")]
    for start, end in reversed(_code_lines("".join(lines), is_mdx)):
        lines[start:end] = [shelve("".join(lines[start:end]))]
    text = templating.replace_highlights("".join(lines), shelve)
    text = templating.without_templating(tabs.with_sections(templating.without_comments(text)))
    return restore(templating.without_jsx(text) if is_mdx else text)


def _code_lines(text: str, is_mdx: bool) -> list[list[int]]:
    """Return the first line of each code block and the line after its last. In MDX one may directly follow a tag."""
    tokens: list[Token] = []
    parser = _parser(is_mdx, html=not is_mdx)
    parser.block.parse(text, parser, {}, tokens)
    return [
        token.map
        for token in tokens
        if token.map
        and (token.type in ("fence", "code_block") or (token.type == "html_block" and "<pre" in token.content))
    ]
