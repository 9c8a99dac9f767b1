"""Questions about a document rather than its subject: who wrote it, when, and where it is."""

import re

from tertulia.content.keys import authors_of
from tertulia.core.datafiles import load_data, one_line
from tertulia.core.records import DOCUMENTS, Record
from tertulia.core.search import Search, Words
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.results import Asking, results
from tertulia.dialogue.move import Move, Turn
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.dates import spell_date
from tertulia.tools.evidence import Link, Remark, Report, Statement

_DATA = load_data("dialogue", "messages")
_ASKS = {
    name: re.compile(rf"(?:y )?(?:{one_line(pattern)})(?: (?:de |a |d(?=el ))?{_DATA['this_document']})?")
    for name, pattern in _DATA["byline"].items()
}
_BY_AUTHOR = re.compile(one_line(_DATA["by_author"]))


def byline(turn: Turn) -> Move | None:
    """Answer for the documents under discussion, or else for the page that is open."""
    asked = next((name for name, pattern in _ASKS.items() if pattern.fullmatch(turn.message.bare)), None)
    at_hand = turn.state.documents or ([] if turn.state.listed else turn.open_page)
    if not asked or not (records := turn.library.index.records(at_hand)):
        return None
    known = [(record, value) for record in records if (value := _value(record, asked))]
    if not known:
        return Move(Remark(f"no_byline_{asked}"), turn.state, "declined", doubtful=True)
    statements = [
        Statement(Remark(f"byline_{asked}", {"name": record, "value": value}), [record], bullet=len(known) > 1)
        for record, value in known
    ]
    return Move(Report(statements), turn.state, topic=records[0].title, follow_up="refinement")


def _value(record: Record, asked: str) -> str | Link | None:
    if asked == "author":
        return ", ".join(authors_of(record))
    if asked == "date":
        return record.date and spell_date(record.date)
    return Link(record.url) if record.url else None


def written_by(turn: Turn) -> Move | None:
    """List the documents that someone signs. Of anyone else, "¿qué escribió X?" is a question to their text."""
    if not (found := _BY_AUTHOR.fullmatch(turn.message.bare)):
        return None
    signed = Words(text=turn.message.as_typed(found[1]), cells=(("author", found[1]),), slot="author")
    search = Search(collection=DOCUMENTS, words=(signed,))
    if not turn.finder.count(search):
        return None
    return results(Asking(turn, Vocabulary(turn.library.collection(DOCUMENTS), turn.library), Edit()), search)
