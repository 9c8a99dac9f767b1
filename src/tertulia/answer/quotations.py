"""Word a quotation, or a list of documents, within the length limit."""

from collections.abc import Iterator
from dataclasses import replace

from tertulia.answer.citations import Cite, Draft, word_count
from tertulia.answer.markdown import fenced, inert, item
from tertulia.answer.trimming import Terms, trim
from tertulia.answer.wording import Style
from tertulia.core.records import Part, Record
from tertulia.spanish.dates import spell_date
from tertulia.spanish.sentences import Span, sentences
from tertulia.tools.evidence import Excerpt, Posts, Quotation

_PROSE_WORDS = {"friendly": 78, "professional": 78, "concise": 50}
"""What a chat bubble holds. Code and lists may go beyond it, up to the visitor's own limit."""
_LIST_WORDS = 130
_FEWEST_QUOTED_WORDS = 14
_TITLE_WORDS = 14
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
    share = len(excerpts) if quotation.stance == "differing" else 1
    draft: Draft = []
    for lead, excerpt in zip(leads, excerpts, strict=True):
        used = word_count(draft) + len(lead.split()) + 1
        room = (prose_limit - used) if draft else (prose_limit // share - used)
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
    prose = sum(len(whole.passage.text[a:b].split()) for part, (a, b) in _blocks(whole) if part.kind != "code")
    return [whole] if not early.passage.text[early.span[1] : late.span[0]].strip() and prose <= 64 else excerpts


def _name(excerpt: Excerpt, dated: bool, style: Style) -> str:
    words = excerpt.record.title.split()
    title = inert(" ".join(words[:_TITLE_WORDS]) + "…" * (len(words) > _TITLE_WORDS))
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
    """Return the excerpt as quoted prose, list items and code, and its marker. Code is given whole or not at all."""
    text, blocks = excerpt.passage.text, list(_blocks(excerpt))
    shown = ""
    spans: list[Span] = []
    for part, span in blocks:
        used, words = len(shown.split()), len(text[span[0] : span[1]].split())
        if part.kind == "code":
            fits = used + words + 2 <= room
            block = fenced(text[span[0] : span[1]], part.language) + "\n" if fits else style.say("code_too_long")
            shown += f"\n\n{block}" if fits or used + len(block.split()) <= room else ""
            spans += [span] if fits or not spans else []
        elif part.kind != "paragraph" and len(blocks) > 1 and (spans or words < prose_room):
            if used + words + 1 > min(room, prose_room + _LIST_WORDS):
                break
            shown += ("\n" if "\n- " in shown else "\n\n") + f"- {item(text[span[0] : span[1]])}"
            spans.append(span)
        elif not spans or used + words <= prose_room:
            spans.append(trim(text, span, max(prose_room - used, 1), terms))
            shown += f"{' ' if not shown.endswith(chr(10)) else chr(10)}{quoted(text, spans[-1], part)}"
            if spans[-1][1] != span[1] and not any(other.kind == "code" for other, _ in blocks):
                break
        else:
            break
    return [shown, Cite(excerpt.record, excerpt.score, excerpt.passage, (spans[0][0], spans[-1][1]))]


def quoted(text: str, span: Span, part: Part) -> str:
    """Put the words in quotation marks, with an ellipsis where a sentence was cut."""
    whole = sentences(text, part.start, part.end)
    opening = "" if any(start == span[0] for start, _ in whole) else "…"
    closing = "" if any(end == span[1] for _, end in whole) else "…"
    return f"“{opening}{inert(text[span[0] : span[1]])}{closing}”"
