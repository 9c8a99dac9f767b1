"""Commands that come from a click and not from words: a suggestion, a filter's chip, or a computed source's link."""

from pydantic import ValidationError

from tertulia.core.errors import InputError
from tertulia.core.records import DOCUMENTS
from tertulia.core.request import Request
from tertulia.core.search import DATE, FIELDS, UNIT_PRICE, Search
from tertulia.dialogue.commands import Command, Drop, Open
from tertulia.dialogue.move import Turn
from tertulia.dialogue.state import digest

_MOST_CONDITIONS, _LARGEST, _LAST_DAY = 30, 1e15, 99991231


def pressed(request: Request, turn: Turn) -> Command | None:
    if request.search is not None:
        return Open(search=_from_a_link(turn, request.search))
    if request.drop_filter is not None and (turn.state.failed or turn.state.search):
        return Drop(place=request.drop_filter)
    return turn.state.buttons.get(digest(request.message))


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
        or len(search.conditions) + len(search.wishes) > _MOST_CONDITIONS
        or (any(it.private for it in (*search.words, *search.wishes)) and not turn.is_staff)
        or not all(10_000 <= end <= _LAST_DAY if field == DATE else abs(end) < _LARGEST for field, end in ends)
        or any(it.field[:1] == "@" and it.field not in FIELDS for it in search.bounds)
        or (search.order and search.order.field[:1] == "@" and search.order.field not in (*FIELDS, UNIT_PRICE))
    ):
        raise wrong
    return search
