"""Word any evidence."""

from tertulia.answer.citations import Cite, Draft, word_count
from tertulia.answer.listings import word_facts, word_listing, word_no_match, word_tally
from tertulia.answer.quotations import word_posts, word_quotation
from tertulia.answer.wording import Style
from tertulia.spanish.sentences import sentences
from tertulia.tools.evidence import Evidence, Facts, Listing, NoMatch, Posts, Quotation, Remark, Tally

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
            draft = [style.remark(evidence)]
    return _within(draft, style.max_words)


def _within(draft: Draft, limit: int) -> Draft:
    """Cut what is still too long, after a sentence if possible, keeping the marker of whatever is cut."""
    if word_count(draft) <= limit:
        return draft
    end = next(end for end in range(len(draft)) if word_count(draft[: end + 1]) > limit)
    kept, piece = draft[:end], draft[end]
    if isinstance(piece, Cite):
        return [*kept, piece]
    marker = [other for other in draft[end:] if isinstance(other, Cite)][:1]
    if any(isinstance(other, Cite) for other in kept):
        return kept
    room = limit - word_count(kept) - len(marker)
    whole = [
        piece[:stop] for _, stop in sentences(piece) if stop >= _SHORTEST_REPLY and len(piece[:stop].split()) <= room
    ]
    return [*kept, whole[-1] if whole else " ".join(["", *piece.split()[:room]])[0 if kept else 1 :] + "…", *marker]
