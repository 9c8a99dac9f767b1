"""What to ask next. Each suggestion is made from the content, so the content can answer it."""

from collections.abc import Sequence

from tertulia.core.records import DOCUMENTS, Record
from tertulia.search.library import Library
from tertulia.search.passages import Found
from tertulia.store.rows import Selection
from tertulia.tools.evidence import Excerpt, Remark

MOST_SUGGESTIONS = 3

_LONGEST_NAME = 90
_RELATED = 0.5


def suggest_documents(records: Sequence[Record]) -> list[Remark]:
    titles = dict.fromkeys(record.title for record in records if _can_be_named(record.title))
    return [Remark("suggest_document", {"title": title}) for title in titles][:MOST_SUGGESTIONS]


def starters(library: Library) -> list[Remark]:
    """Suggest a look at the catalogue, if there is one, and the newest documents."""
    newest = library.index.select(Selection(DOCUMENTS, order=(("first_day", True),)), MOST_SUGGESTIONS)
    return [*[Remark("suggest_survey")] * bool(library.catalogue), *suggest_documents(newest)][:MOST_SUGGESTIONS]


def related(passages: Sequence[Found], library: Library, besides: Sequence[str] = ()) -> list[Remark]:
    """Suggest the documents that came closest to a question."""
    close = (it.stored.record_id for it in passages if it.words >= _RELATED and it.stored.record_id not in besides)
    return suggest_documents(library.index.records(list(dict.fromkeys(close))[:MOST_SUGGESTIONS]))


def read_on(excerpt: Excerpt, library: Library) -> list[Remark]:
    """Suggest the two sections that follow the one quoted."""
    record = excerpt.record
    passages = library.index.passages_of(record.id, 60)
    headings = list(dict.fromkeys(it.passage.headings[-1] for it in passages if it.passage.headings))
    quoted = excerpt.passage.headings[-1] if excerpt.passage.headings else None
    at = headings.index(quoted) if quoted in headings else -1
    following = [it for it in [*headings[at + 1 :], *headings[: max(at, 0)]] if _can_be_named(it)]
    sections = [Remark("suggest_section", {"title": record.title, "heading": heading}) for heading in following[:2]]
    return sections if _can_be_named(record.title) else []


def _can_be_named(name: str) -> bool:
    return len(name) <= _LONGEST_NAME and any(map(str.isalnum, name))
