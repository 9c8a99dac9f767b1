"""Word a quotation, or a list of documents, within the length limit."""

from collections.abc import Iterator
from dataclasses import replace

from tertulia.answer.citations import Cite, Draft, word_count
from tertulia.answer.markdown import fenced, inert, item
from tertulia.answer.trimming import Terms, trim
from tertulia.answer.wording import Style
from tertulia.core.records import Part, Record
from tertulia.search.units import kind_of
from tertulia.spanish.dates import spell_date
from tertulia.spanish.sentences import Span, sentences
from tertulia.tools.evidence import Excerpt, Posts, Quotation

_PROSE_WORDS = {"friendly": 78, "professional": 78, "concise": 50}
"""What a chat bubble holds. Code and lists may go beyond it, up to the visitor's own limit."""
_LIST_WORDS = 130
_FEWEST_QUOTED_WORDS = 14
_FIRST_OF_TWO = 0.67
_TITLE_WORDS, _LIKELIEST_WORDS = 14, 50
_TEASER_WORDS = {"friendly": 22, "professional": 22, "concise": 0}


def word_quotation(quotation: Quotation, style: Style) -> Draft:
    excerpts = _merged(quotation.excerpts)
    if style.personality == "concise" and quotation.stance != "differing":
        excerpts = excerpts[:1]
    first = excerpts[0]
    prose_limit = min(style.max_words, _PROSE_WORDS[style.personality])
    key = "quote" if quotation.stance == "sure" else f"quote_{quotation.stance}"
    lead = style.say(key, source=_name(first, quotation.dated, style))
    if len(lead.split()) > prose_limit // 2:
        lead = style.say("quote_bare_doubtful" if quotation.stance == "doubtful" else "quote_bare")
    leads = [lead, *(_link(first, other, quotation, style) for other in excerpts[1:])]
    # Two answers that differ matter alike, so each gets half the room.
    share = 0.5 if quotation.stance == "differing" else _FIRST_OF_TWO if len(excerpts) > 1 else 1
    spared = min(int(prose_limit * (1 - share)), _prose_words(excerpts[-1]) + len(leads[-1].split()) + 1)
    draft: Draft = []
    for lead, excerpt in zip(leads, excerpts, strict=True):
        used = word_count(draft) + len(lead.split()) + 1
        room = (prose_limit - used) if draft else (prose_limit - spared - used)
        if draft and room < min(_FEWEST_QUOTED_WORDS, len(excerpt.text.split())):
            break
        room = room if draft else max(room, min(_FEWEST_QUOTED_WORDS, prose_limit - used))
        draft += ["\n\n" * bool(draft) + lead, *_body(excerpt, room, style.max_words - used, quotation.terms, style)]
    return draft


def word_posts(posts: Posts, style: Style) -> Draft:
    key = "posts_one" if len(posts.excerpts) == 1 else "posts_many"
    key = "posts_mentioned" if posts.only_mentioned else "posts_instead" if posts.for_want_of_an_answer else key
    draft: Draft = [style.say(key, topic=inert(posts.topic)) + "\n"]
    for position, excerpt in enumerate(posts.excerpts):
        line = teaser(excerpt.record, excerpt, style)
        if word_count([*draft, *line]) > style.max_words:
            line = teaser(excerpt.record, excerpt, replace(style, personality="concise"))
        if position and word_count([*draft, *line]) > style.max_words:
            break
        draft += line
    lead = style.say("posts_likeliest")
    room = style.max_words - word_count(draft) - len(lead.split())
    if posts.likeliest and style.personality != "concise" and room >= _FEWEST_QUOTED_WORDS:
        draft += [f"\n\n{lead}", *_body(posts.likeliest, min(room, _LIKELIEST_WORDS), room, [], style)]
    return draft


def teaser(record: Record, excerpt: Excerpt | None, style: Style, mark: str = "", is_repeat: bool = False) -> Draft:
    """Return a list item with a document's title, its date and its first words."""
    line = f"\n- {mark}**{inert(record.title)}**" + (f" ({spell_date(record.date)})" if record.date else "")
    if not excerpt:
        return [line, Cite(record, is_repeat=is_repeat)]
    text, (part, (start, end)) = excerpt.passage.text, next(_blocks(excerpt))
    if (words := _TEASER_WORDS[style.personality]) and part.kind != "code":
        start, end = trim(text, (start, end), words, [])
        line += f": {quoted(text, (start, end), part)}"
    return [line, Cite(record, excerpt.score, excerpt.passage, (start, end), is_repeat)]


def _merged(excerpts: list[Excerpt]) -> list[Excerpt]:
    """Join two excerpts that follow one another, if they are short enough to be quoted whole."""
    if len(excerpts) != 2 or excerpts[0].passage is not excerpts[1].passage:
        return excerpts
    early, late = sorted(excerpts, key=lambda excerpt: excerpt.span)
    whole = replace(excerpts[0], span=(early.span[0], max(early.span[1], late.span[1])))
    are_neighbours = not early.passage.text[early.span[1] : late.span[0]].strip()
    return [whole] if are_neighbours and _prose_words(whole) <= 64 else excerpts


def _prose_words(excerpt: Excerpt) -> int:
    return sum(
        len(excerpt.passage.text[slice(*span)].split()) for part, span in _blocks(excerpt) if part.kind != "code"
    )


def _name(excerpt: Excerpt, dated: bool, style: Style) -> str:
    words = excerpt.record.title.split()
    title = inert(" ".join(words[:_TITLE_WORDS]) + "…" * (len(words) > _TITLE_WORDS))
    heading = "".join(excerpt.passage.headings[-1:])
    if heading.endswith("?") and len(heading.split()) <= _TITLE_WORDS and excerpt.span[0] == 0:
        # "Por ahora no" means nothing without its question.
        return style.say("source_asked", title=title, question=inert(heading))
    if dated and excerpt.record.date:
        return style.say("source_dated", title=title, date=spell_date(excerpt.record.date))
    return style.say("source_on_page" if excerpt.passage.page else "source", title=title, page=excerpt.passage.page)


def _link(first: Excerpt, other: Excerpt, quotation: Quotation, style: Style) -> str:
    if other.record.id == first.record.id:
        return style.say("quote_also")
    return style.say("quote_other_source", source=_name(other, quotation.dated, style))


def _blocks(excerpt: Excerpt) -> Iterator[tuple[Part, Span]]:
    start, end = excerpt.span
    for part in excerpt.passage.parts:
        if part.start < end and start < part.end:
            yield part, (max(start, part.start), min(end, part.end))


def _body(excerpt: Excerpt, prose_room: int, room: int, terms: Terms, style: Style) -> Draft:
    """Return the excerpt as quoted prose, list items and code, and its marker."""
    passage, blocks = excerpt.passage, list(_blocks(excerpt))
    is_prose = len(blocks) == 1 or all(kind_of(passage, part) == "paragraph" for part, _ in blocks)
    if is_prose and blocks[0][0].kind != "code":
        cut = replace(excerpt, span=trim(passage.text, excerpt.span, max(prose_room, 1), terms, excerpt.answer))
        pieces = [(f" {quoted(passage.text, span, part, _highlight(excerpt))}", span) for part, span in _blocks(cut)]
    else:
        pieces = _laid_out(excerpt, prose_room, room, terms, style)
    while len(pieces) > 1 and pieces[-1][0].endswith(":”"):
        pieces.pop()
    span = pieces[0][1][0], pieces[-1][1][1]
    return ["".join(shown for shown, _ in pieces), Cite(excerpt.record, excerpt.score, passage, span)]


def _laid_out(excerpt: Excerpt, prose_room: int, room: int, terms: Terms, style: Style) -> list[tuple[str, Span]]:
    """Return the blocks that fit, each as it is shown and with its span. Code is given whole or not at all."""
    passage, text = excerpt.passage, excerpt.passage.text
    pieces: list[tuple[str, Span]] = []
    for part, span in _blocks(excerpt):
        so_far = "".join(shown for shown, _ in pieces)
        left, size = room - len(so_far.split()), len(text[slice(*span)].split())
        if part.kind == "code" and size + 2 <= left:
            pieces.append((f"\n\n{fenced(text[slice(*span)], part.language)}\n", span))
        elif part.kind == "code":
            notice = style.say("code_too_long")
            shown = f"\n\n{notice}" if len(notice.split()) <= left else ""
            return [*pieces, (shown, pieces[-1][1] if pieces else span)]
        elif not pieces and (kind_of(passage, part) == "paragraph" or size >= prose_room):
            kept = trim(text, span, max(prose_room, 1), terms, excerpt.answer)
            pieces.append((f" {quoted(text, kept, part, _highlight(excerpt))}", kept))
        elif size + 1 > min(left, left - room + prose_room + _LIST_WORDS):
            break
        elif kind_of(passage, part) == "paragraph":
            pieces.append(
                (
                    f"\n\n{quoted(text, span, part, _highlight(excerpt))}".removeprefix("\n" * so_far.endswith("\n")),
                    span,
                )
            )
        else:
            gap = "\n" if so_far.endswith("\n") or "\n- " in "".join(shown for shown, _ in pieces[-1:]) else "\n\n"
            pieces.append((f"{gap}- {item(text[slice(*span)])}", span))
    return pieces


def _highlight(excerpt: Excerpt) -> Span | None:
    return excerpt.answer if excerpt.is_pinpointed else None


def quoted(text: str, span: Span, part: Part, highlight: Span | None = None) -> str:
    """Put the words in quotation marks, with an ellipsis where a sentence was cut."""
    whole = sentences(text, part.start, part.end)
    opening = "" if any(start == span[0] for start, _ in whole) else "…"
    closing = "" if any(end == span[1] for _, end in whole) else "…"
    return f"“{opening}{_emphasised(text, span, highlight)}{closing}”"


def _emphasised(text: str, span: Span, highlight: Span | None) -> str:
    """A highlight is whole words, so what is on either side of it is made inert by itself."""
    if not highlight or not span[0] <= highlight[0] < highlight[1] <= span[1] or highlight == span:
        return inert(text[slice(*span)])
    before, words, after = text[span[0] : highlight[0]], text[slice(*highlight)], text[highlight[1] : span[1]]
    bare = words.rstrip(".,;:") or words
    return " ".join(filter(None, [inert(before), f"**{inert(bare)}**{words[len(bare) :]}", inert(after)]))
