"""Find the documents about a topic."""

from tertulia.search.documents import Document, find_documents
from tertulia.search.library import Library
from tertulia.search.matching import Stems
from tertulia.search.query import read_query
from tertulia.search.question import Question
from tertulia.search.ranking import Ranking, ordered
from tertulia.spanish.sentences import sentences
from tertulia.spanish.words import stems
from tertulia.tools.evidence import Excerpt, Posts
from tertulia.tools.quoting import opening

MOST_POSTS = 3

_WEIGHED = 12
_ABOUT, _MENTIONED, _SAME_MEANING = 0.66, 0.8, 0.55
_AS_LIKELY = 1.0
"""How far behind the best, in log chance, a page is offered beside it."""


def pages_about(topic: str, library: Library, background: str = "") -> Posts | None:
    """Return the documents that are about a topic. Failing that, those that mention it."""
    query = read_query(library, topic, background)
    names = [term for term in query.terms if term.is_name and not term.may_be_reworded]
    if not query.terms or (names and not any(term.stems for term in names)):
        return None
    documents = ordered(find_documents(query, library, _WEIGHED), "document", library.models is not None)
    best = max(map(_aboutness, documents), default=0)
    if about := [it for it in documents if _aboutness(it) >= max(_ABOUT, best - 0.2)]:
        return _introduced(about, topic, library)
    mentions = filter(None, (_mention(query.question, document) for document in documents))
    found = [mention for _, mention in zip(range(MOST_POSTS), mentions, strict=False)]
    return Posts(found, topic, only_mentioned=True) if found else None


def likeliest_pages(ranking: Ranking, topic: str, library: Library) -> Posts | None:
    """Return the page that should hold an answer which no unit gives, and any other that is as likely to."""
    best = ranking.candidates[0].document
    others = [it for it in ranking.documents if it is not best and it.log_chance >= best.log_chance - _AS_LIKELY]
    return _introduced([best, *others], topic, library, for_want_of_an_answer=True)


def _introduced(
    documents: list[Document], topic: str, library: Library, *, for_want_of_an_answer: bool = False
) -> Posts | None:
    excerpts = [excerpt for it in documents[:MOST_POSTS] if (excerpt := opening(it.record, library))]
    return Posts(excerpts, topic, for_want_of_an_answer=for_want_of_an_answer) if excerpts else None


def _aboutness(document: Document) -> float:
    """A word counts in full in the title and the tags, and less in the summary and the headings."""
    signs = document.signs
    named = max(signs["title_coverage"], 0.85 * signs["blurb_coverage"], 0.72 * signs["outline_coverage"])
    means_it = (
        signs["overview_cosine"] >= _SAME_MEANING - 0.25 * named
        and named > 0.2
        and signs["document_coverage"] > _MENTIONED
    )
    return max(named, _ABOUT) + signs["overview_cosine"] / 10 if means_it else named


def _mention(topic: Question, document: Document) -> Excerpt | None:
    for section in document.sections:
        passage = section.leaf.passage
        if section.leaf.stems.coverage(topic.terms) < _MENTIONED:
            continue
        for part in passage.parts:
            for start, end in sentences(passage.text, part.start, part.end) if part.kind != "code" else []:
                if Stems(stems(passage.text[start:end])).coverage(topic.terms) >= _MENTIONED:
                    return Excerpt(document.record, passage, (start, end), 0.6)
    return None
