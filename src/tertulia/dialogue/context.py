"""What a turn hands to a tool."""

from collections.abc import Sequence

from tertulia.core.records import DOCUMENTS, Collection, Record
from tertulia.core.search import Search, Words
from tertulia.dialogue.catalogue.reading import read_edit
from tertulia.dialogue.catalogue.revising import revise
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Turn
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.verbs import is_verb
from tertulia.tools.registry import ToolContext

_EVERYDAY = 4.3


def catalogue_of(turn: Turn) -> Collection | None:
    """Return the table under discussion, or else the largest."""
    current = turn.library.collections.get(turn.state.search.collection) if turn.state.search else None
    return current or turn.library.catalogue


def tool_context(turn: Turn, in_view: Sequence[Record] = (), place: int = 0) -> ToolContext:
    catalogue, library, request = catalogue_of(turn), turn.library, turn.request

    def read(text: str) -> Search:
        table = catalogue or library.collection(DOCUMENTS)
        edit = read_edit(read_message(text), Vocabulary(table, library), None, [], staff=request.is_staff)
        search = revise(None, edit, table.name, [], turn.finder)
        # What the catalogue lacks stays a condition, so that nothing is passed off as it.
        return search.needing(*(Words(text=word, phrases=(word,)) for word in edit.missing if _is_a_name(word)))

    current = (
        turn.state.search
        if catalogue and turn.state.search and turn.state.search.collection == catalogue.name
        else None
    )
    return ToolContext(request.role, request.user, turn.finder, catalogue, turn.visitor, read, in_view, current, place)


def _is_a_name(word: str) -> bool:
    """Whether a word that the catalogue lacks is rare enough to be a make or a place, and not just talk."""
    return word.isalpha() and (word.istitle() or commonness(fold(word)) < _EVERYDAY) and not is_verb(fold(word), True)
