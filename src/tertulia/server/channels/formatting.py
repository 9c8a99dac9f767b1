"""A reply's Markdown and sources as styled text, which is all that a messaging app shows."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from tertulia.core.reply import Reply, Source
from tertulia.server.channels.wording import WORDING

_MARKER = re.compile(r" ?\[(\d{1,3})\]")
_WEB_ADDRESS = re.compile(r"https?://[^\s/.]++\.\S++")


class Span(NamedTuple):
    text: str
    style: Literal["", "bold", "italic", "code", "pre"] = ""
    link: str | None = None


def _marker(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "[" or not (found := _MARKER.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending = state.pending.removesuffix(" ")
        state.push("marker", "", 0).content = found[1]
    state.pos = found.end()
    return True


_MARKDOWN = MarkdownIt("zero").enable(
    ["list", "fence", "table", "emphasis", "backticks", "escape", "entity", "newline", "autolink"]
)
_MARKDOWN.inline.ruler.push("marker", _marker)


def styled(reply: Reply, *, has_links: bool) -> list[Span]:
    """Return the response, and under it the sources that it does not lead to by itself.

    `has_links` says whether the app can put a link on words. A marker that would lead nowhere is left out.
    """
    tree = SyntaxTreeNode(_MARKDOWN.parse(reply.response))
    words = "".join(it.text for it in _Writer({}).blocks(tree))
    markers: dict[int, Span] = {}
    notes: list[Span] = []
    for source in reply.sources:
        link, is_named = _link_of(source), source.title in words
        if not link and (is_named or source.kind == "computed"):
            continue
        label = f"[{len(markers) + 1}]"
        markers[source.index] = Span(label, link=link if has_links else None)
        if has_links and not is_named:
            notes += [Span(f"\n{label} "), Span(source.title, link=link)]
        elif not has_links:
            # An address that is written out does without the fragment that finds the quote.
            address = link and link.partition(":~:")[0].removesuffix("#")
            notes.append(Span("\n" + " ".join(filter(None, [label, None if is_named else source.title, address]))))
    footer = [Span("\n\n"), Span(WORDING["sources"], "italic"), *notes] if notes else []
    return [*_Writer(markers).blocks(tree), *footer]


def photo_of(reply: Reply) -> str | None:
    """Return the photo of the first record that has one, unless the reply lists several that do."""
    photos = {it.image for it in reply.sources if it.image and _WEB_ADDRESS.fullmatch(it.image)}
    return photos.pop() if len(photos) == 1 else None


def _link_of(source: Source) -> str | None:
    return source.url if source.url and _WEB_ADDRESS.fullmatch(source.url) else None


class _Writer:
    def __init__(self, markers: dict[int, Span]) -> None:
        self._markers = markers

    def blocks(self, parent: SyntaxTreeNode, between: str = "\n\n") -> Iterator[Span]:
        for place, block in enumerate(parent.children):
            if place:
                yield Span(between)
            yield from self._block(block)

    def _block(self, block: SyntaxTreeNode) -> Iterator[Span]:
        match block.type:
            case "fence":
                yield Span(block.content.rstrip("\n"), "pre")
            case "bullet_list" | "ordered_list" | "table" | "thead" | "tbody":
                yield from self.blocks(block, "\n")
            case "list_item":
                yield Span(f"{block.info}. " if block.info else "• ")
                yield from self.blocks(block, "\n")
            case "tr":
                yield from self._row(block.children)
            case _:
                yield from self._inline(block, Span(""))

    def _row(self, cells: Sequence[SyntaxTreeNode]) -> Iterator[Span]:
        """A table is a line for each row: "Precio: $5 | $7"."""
        label, *values = ([*self._inline(cell, Span(""))] for cell in cells)
        if any(it.text for it in label):
            yield from [*label, Span(": ")]
        for place, value in enumerate(values):
            yield from [Span(" | "), *value] if place else value

    def _inline(self, node: SyntaxTreeNode, look: Span) -> Iterator[Span]:
        match node.type:
            case "marker":
                yield from [Span(" "), marker] if (marker := self._markers.get(int(node.content))) else []
            case "softbreak" | "hardbreak":
                yield Span("\n")
            case "text":
                yield look._replace(text=node.content)
            case "code_inline":
                yield Span(node.content, "code")
            case "link":
                # Both apps make a link of an address by themselves.
                yield Span(str(node.attrs["href"]).removeprefix("mailto:"))
            case _:
                look = {"strong": Span("", "bold"), "em": Span("", "italic")}.get(node.type, look)
                for child in node.children:
                    yield from self._inline(child, look)
