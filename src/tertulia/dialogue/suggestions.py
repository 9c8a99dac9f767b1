"""What to ask next. Each suggestion is made from the content, so the content can answer it."""

from collections.abc import Sequence

from tertulia.core.records import DOCUMENTS, Column, Record
from tertulia.core.search import LEAD, Search
from tertulia.dialogue.commands import Open, Read, Survey
from tertulia.dialogue.move import Suggestion
from tertulia.search.library import Library
from tertulia.store.rows import Selection
from tertulia.tools.evidence import Excerpt, Remark
from tertulia.tools.vehicles import having

MOST_SUGGESTIONS = 3
_LONGEST_NAME = 90


def suggest_documents(records: Sequence[Record]) -> list[Suggestion]:
    ids = {record.title: record.id for record in records if _can_be_named(record.title)}
    return [
        Suggestion(Remark("suggest_document", {"title": title}), Read(part="opening", page=page))
        for title, page in list(ids.items())[:MOST_SUGGESTIONS]
    ]


def suggest_values(search: Search, column: Column, values: Sequence[str]) -> list[Suggestion]:
    key = "suggest_topic" if search.collection == DOCUMENTS else "suggest_value"
    return [
        Suggestion(
            Remark(key, {"value": value}),
            None if column.name == LEAD else Open(search=search.needing(having(column, value))),
        )
        for value in values[:MOST_SUGGESTIONS]
    ]


def starters(library: Library) -> list[Suggestion]:
    """Suggest a look at the catalogue, if there is one, and the newest documents."""
    newest = library.index.select(Selection(DOCUMENTS, order=(("first_day", True),)), MOST_SUGGESTIONS)
    catalogue = library.catalogue
    survey = [Suggestion(Remark("suggest_survey"), Survey(collection=catalogue.name))] if catalogue else []
    return [*survey, *suggest_documents(newest)][:MOST_SUGGESTIONS]


def read_on(excerpt: Excerpt, library: Library) -> list[Suggestion]:
    """Suggest the two sections that follow the one quoted."""
    record = excerpt.record
    passages = library.index.passages_of(record.id, 60)
    headings = list(dict.fromkeys(it.passage.headings[-1] for it in passages if it.passage.headings))
    quoted = excerpt.passage.headings[-1] if excerpt.passage.headings else None
    at = headings.index(quoted) if quoted in headings else -1
    following = [it for it in [*headings[at + 1 :], *headings[: max(at, 0)]] if _can_be_named(it)]
    return [
        Suggestion(
            Remark("suggest_section", {"title": record.title, "heading": heading}),
            Read(part="opening", page=record.id, heading=heading),
        )
        for heading in (following[:2] if _can_be_named(record.title) else [])
    ]


def _can_be_named(name: str) -> bool:
    return len(name) <= _LONGEST_NAME and any(map(str.isalnum, name))
