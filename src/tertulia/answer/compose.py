"""Word any evidence."""

from dataclasses import replace

from tertulia.answer.citations import Cite, Draft, word_count
from tertulia.answer.listings import word_facts, word_listing, word_no_match, word_tally
from tertulia.answer.quotations import word_posts, word_quotation
from tertulia.answer.reports import word_remark, word_report
from tertulia.answer.wording import Style
from tertulia.spanish.sentences import sentences
from tertulia.tools.evidence import Evidence, Facts, Listing, NoMatch, Posts, Quotation, Remark, Report, Several, Tally

_SHORTEST_REPLY = 20


def compose(evidence: Evidence, style: Style) -> Draft:
    """Return the reply's text and citations, in at most `style.max_words` words."""
    match evidence:
        case Quotation():
            draft = word_quotation(evidence, style)
        case Posts():
            draft = word_posts(evidence, style)
        case Listing():
            draft = word_listing(evidence, style)
        case Facts():
            draft = word_facts(evidence, style)
        case NoMatch():
            draft = word_no_match(evidence, style)
        case Tally():
            draft = word_tally(evidence, style)
        case Remark():
            draft = [word_remark(evidence, style)]
        case Report():
            draft = word_report(evidence, style)
        case Several():
            # The addition may be a question that the next turn answers, so the answer is what gives way.
            if isinstance(evidence.addition, Report):
                addition = word_report(evidence.addition, style)
            else:
                addition = ["\n\n", *compose(evidence.addition, replace(style, max_words=style.max_words // 2))]
            room = max(style.max_words - word_count(addition), style.max_words // 2)
            draft = [*compose(evidence.first, replace(style, max_words=room)), *addition]
    return _within(draft, style.max_words)


def _within(draft: Draft, limit: int) -> Draft:
    """Cut what is still too long: after a marker, else after a sentence, else between words, keeping the marker."""
    if word_count(draft) <= limit:
        return draft
    markers = [at for at, piece in enumerate(draft) if isinstance(piece, Cite)]
    if whole := [at for at in markers if word_count(draft[: at + 1]) <= limit]:
        return draft[: whole[-1] + 1]
    text = "".join(str(piece) for piece in draft[: markers[0] if markers else None]).strip()
    marker = [draft[at] for at in markers[:1]]
    room = limit - len(marker)
    if marker:
        # What is cited is on the last line, and a heading above it is the first thing to go.
        text = text.rpartition("\n")[2] if len(text.rpartition("\n")[2]) >= _SHORTEST_REPLY else text
    fitting = [text[:end] for _, end in sentences(text) if end >= _SHORTEST_REPLY and len(text[:end].split()) <= room]
    return [fitting[-1] if fitting else " ".join(text.split()[:room]) + "…", *marker]
