""" "Cerca de mí", which means the visitor's city once they have given it."""

from dataclasses import replace

from tertulia.dialogue.catalogue.conversation import read_against
from tertulia.dialogue.context import catalogue_of
from tertulia.dialogue.message import aligned_fold, read_message
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.tools.evidence import Remark

_PLACES = ("city", "district", "region", "location")
_MOST_OFFERED, _LONGEST_NAME = 6, 4


def located(turn: Turn) -> Turn | Move:
    """Return the turn with the city in place of "cerca de mí", or else the move that asks for it."""
    catalogue, waiting, visitor = catalogue_of(turn), turn.state.awaits_city, turn.visitor
    places = [it for it in catalogue.columns if it.concept in _PLACES and it.values] if catalogue else []
    text = turn.message.text
    if not catalogue or not places or not (waiting or pattern("near_me").search(aligned_fold(text))):
        return turn
    edit = read_against(turn, catalogue).edit
    named = next(
        (it.text for it in edit.words if it.slot in [column.name for column in places] and not it.negated), None
    )
    visitor.city = named or visitor.city
    turn = replace(turn, state=turn.state.but(awaits_city=""))
    if waiting and named:
        text = waiting
    elif waiting and edit.strange and not edit.searches and len(turn.message.bare.split()) <= _LONGEST_NAME:
        cities = Remark("not_in_city", {"cities": list(places[0].values)[:_MOST_OFFERED]})
        return Move(cities, turn.state.but(awaits_city=waiting), "clarifying", conversation_type="chat")
    if not (found := pattern("near_me").search(aligned_fold(text))):
        return turn
    if not visitor.city:
        return Move(Remark("which_city"), turn.state.but(awaits_city=text), "clarifying", conversation_type="chat")
    return replace(turn, message=read_message(f"{text[: found.start()]}en {visitor.city}{text[found.end() :]}"))
