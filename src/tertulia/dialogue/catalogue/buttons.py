"""Edits that come from a click and not from words: a filter's chip, or the link of a computed source."""

from pydantic import ValidationError

from tertulia.core.errors import InputError
from tertulia.core.records import DOCUMENTS
from tertulia.core.search import DATE, FIELDS, Search
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.results import Asking, results
from tertulia.dialogue.catalogue.summary import filters_of
from tertulia.dialogue.move import Move, Turn
from tertulia.search.vocabulary import Vocabulary

_MOST_CONDITIONS, _LARGEST, _LAST_DAY = 30, 1e15, 99991231


def pressed(turn: Turn) -> Move | None:
    request, search = turn.request, turn.state.failed or turn.state.search
    if request.search is not None:
        search = _from_a_link(turn, request.search)
    elif request.drop_filter is None or not search:
        return None
    else:
        search = search.without(*filters_of(search)[request.drop_filter :][:1])
    return results(Asking(turn, Vocabulary(turn.library.collection(search.collection), turn.library), Edit()), search)


def _from_a_link(turn: Turn, text: str) -> Search:
    """Anyone can edit a link, so it may ask for nothing that this role's own words could not."""
    wrong = InputError("The search is not one that a source of this site links to.")
    try:
        search = Search.model_validate_json(text)
    except ValidationError as error:
        raise wrong from error
    ends = [(it.field, end) for it in search.bounds for end in (it.low, it.high) if end is not None]
    if (
        search.collection not in (DOCUMENTS, *turn.library.collections)
        or len(search.conditions) > _MOST_CONDITIONS
        or (any(it.private for it in search.words) and not turn.request.is_staff)
        or not all(10_000 <= end <= _LAST_DAY if field == DATE else abs(end) < _LARGEST for field, end in ends)
        or any(it.field[:1] == "@" and it.field not in FIELDS for it in (*search.bounds, search.order) if it)
    ):
        raise wrong
    return search
