"""Find the documents about a topic."""

import math
from dataclasses import replace

from tertulia.search.documents import Document, find_documents
from tertulia.search.library import Library
from tertulia.search.matching import Stems
from tertulia.search.query import read_query
from tertulia.search.question import Question
from tertulia.search.ranking import Ranking, ordered
from tertulia.spanish.sentences import sentences
from tertulia.spanish.words import stems
from tertulia.tools.evidence import Excerpt, Posts
from tertulia.tools.excerpts import quote
from tertulia.tools.quoting import opening

MOST_POSTS = 3

_WEIGHED = 12
_ABOUT, _MENTIONED, _SAME_MEANING = 0.66, 0.8, 0.55
_ON_THE_SUBJECT = 0.4
_WORTH_A_TRY = 0.1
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
        posts = _introduced(about, topic, library)
        return posts and replace(posts, is_titled=about[0].signs["title_coverage"] >= _MENTIONED)
    mentions = filter(None, (_mention(query.question, document) for document in documents))
    found = [mention for _, mention in zip(range(MOST_POSTS), mentions, strict=False)]
    return Posts(found, topic, only_mentioned=True) if found else None


def likeliest_pages(ranking: Ranking, topic: str, library: Library) -> Posts | None:
    """Return the page that should hold an answer which no unit gives, and any other that is as likely to."""
    best, others = ranking.candidates[0].document, _as_likely(ranking)
    if not (posts := _introduced([best, *others], topic, library)):
        return None
    likeliest, opened = quote(ranking).excerpts[0], posts.excerpts[0]
    says_more = likeliest.passage.text != opened.passage.text or likeliest.span[1] > opened.span[1]
    is_worth_quoting = not others and ranking.in_unit >= _WORTH_A_TRY and says_more
    return replace(posts, for_want_of_an_answer=True, likeliest=likeliest if is_worth_quoting else None)


def chance_in_pages(ranking: Ranking) -> float:
    """Return the chance that one of the likeliest pages answers. Two pages on one subject share it out between them."""
    if not ranking.candidates:
        return ranking.in_page
    best = ranking.candidates[0].document
    alike = [it for it in _as_likely(ranking)[: MOST_POSTS - 1] if min(map(_aboutness, (it, best))) >= _ON_THE_SUBJECT]
    return min(ranking.in_page * (1 + sum(math.exp(min(it.log_chance - best.log_chance, 0)) for it in alike)), 1)


def _as_likely(ranking: Ranking) -> list[Document]:
    best = ranking.candidates[0].document
    return [it for it in ranking.documents if it is not best and it.log_chance >= best.log_chance - _AS_LIKELY]


def _introduced(documents: list[Document], topic: str, library: Library) -> Posts | None:
    excerpts = [excerpt for it in documents[:MOST_POSTS] if (excerpt := opening(it.record, library))]
    return Posts(excerpts, topic) if excerpts else None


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
