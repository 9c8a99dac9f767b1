"""Put a question to the documents: the one way in for a conversation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tertulia.core.records import Record
from tertulia.search.candidates import coverage
from tertulia.search.library import Library
from tertulia.search.question import Question, read_question
from tertulia.search.ranking import Hints, Ranking, rank
from tertulia.spanish.words import stems
from tertulia.tools.evidence import Excerpt, Posts, Quotation
from tertulia.tools.posts import find_posts
from tertulia.tools.quoting import ending, quote

_ANSWERED = 0.5
_MOST_NEAREST = 3
_FEW_TERMS = 4


@dataclass(frozen=True)
class Enquiry:
    """A question and what the conversation adds to it."""

    question: str
    """As typed, less chatter."""
    background: str = ""
    """The rest of the message: weak evidence for which page, and never required."""
    earlier: str = ""
    """The last question put to the pages, for elliptical follow-ups and corrections."""
    at_hand: Sequence[str] = ()
    """Ids of the documents under discussion, the latest first, and then the open page."""
    recent: Sequence[str] = ()
    """Ids of the pages that the visitor has read."""
    subject: str = ""
    """The product under discussion, on a site with a catalogue: weak evidence too."""
    ruled_out: str = ""
    """Words that the visitor excluded."""


@dataclass(frozen=True)
class Consultation:
    """What the documents have for an enquiry."""

    evidence: Quotation | Posts | None
    """`Posts` when a page is clearly the one and no sentence clearly answers; None when the fact is missing."""
    confidence: float
    """The chance that the evidence answers."""
    relevance: float
    """The chance that the pages are about this at all, whether or not they hold the fact."""
    nearest: list[Record]
    """Pages to suggest, other than those cited."""
    topic: str | None
    """The names asked about."""
    lacking: str | None
    """A name that no page has."""
    standalone: str
    """The question to remember as `earlier`."""


def consult(enquiry: Enquiry, library: Library) -> Consultation:
    """Return the best that the documents have, and how far to trust it."""
    question = read_question(enquiry.question, library)
    if not question.terms or not library.index.contents.documents:
        return Consultation(None, 0, 0, [], None, None, enquiry.question)
    ranking, evidence, asked = Ranking(), None, question
    for asked, hints in _attempts(enquiry, question, library):
        ranking = rank(asked, library, hints)
        if ranking.confidence >= _ANSWERED:
            evidence = quote(asked, ranking, hints)
            break
    cited = {excerpt.record.id for excerpt in evidence.excerpts} if evidence else set()
    close = dict.fromkeys(it.stored.record_id for it in ranking.passages if it.words >= 0.5)
    nearest = library.index.records([it for it in close if it not in cited][:_MOST_NEAREST])
    covered = max((coverage(question.terms, it.stored.text_stems) for it in ranking.passages[:5]), default=0)
    names = [term.written for term in question.terms if term.is_name and term.stems]
    lacking = [term.written for term in question.missing if term.is_name]
    return Consultation(
        evidence,
        ranking.confidence,
        max(ranking.confidence, 0.8 * covered),
        nearest,
        " ".join(names[:3]) or None,
        " ".join(lacking) if 0 < len(lacking) <= 2 else None,
        asked.text,
    )


def pages_about(topic: str, library: Library, background: str = "") -> Posts | None:
    """Return the documents that are about a topic. Failing that, those that mention it."""
    question = read_question(topic, library)
    return find_posts(question, topic, library, Hints()) if question.terms else None


def listed_item(record: Record, library: Library, read_to: str, place: int) -> Excerpt | None:
    """Return an item of the list that was quoted up to `read_to`. `place` counts from 1, and -1 is the last."""
    for stored in library.index.passages_of(record.id, 400):
        passage = stored.passage
        items = [Excerpt(record, passage, (it.start, it.end), 1.0) for it in passage.parts if it.kind == "item"]
        if read_to in map(ending, items) and 0 < abs(place) <= len(items):
            return items[place - 1 if place > 0 else place]
    return None


def _attempts(enquiry: Enquiry, question: Question, library: Library) -> Iterator[tuple[Question, Hints]]:
    unwanted = set(stems(enquiry.ruled_out))
    ruled_out = [it.id for it in library.index.records(enquiry.at_hand) if unwanted & set(stems(it.title))]
    hints = Hints(in_focus=enquiry.at_hand, recent=enquiry.recent, ruled_out=ruled_out)
    if enquiry.at_hand and len(question.terms) <= _FEW_TERMS:
        follow_up = question.following(read_question(enquiry.earlier, library))
        yield follow_up, replace(hints, only_in_focus=True, signs={"follows_up": 1})
    yield question, hints
    if extra := enquiry.subject or enquiry.background:
        yield read_question(f"{extra}: {enquiry.question}", library), hints
