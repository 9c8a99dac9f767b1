"""Tell which product a request is for, or ask."""

from dataclasses import replace

from tertulia.core.records import Record
from tertulia.core.search import Search, Words
from tertulia.dialogue.catalogue.looking import pointed_at
from tertulia.dialogue.catalogue.results import Asking, results
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.shop.contacts import note_contact
from tertulia.dialogue.shop.counts import Count
from tertulia.dialogue.state import Wanted
from tertulia.tools.evidence import Listing, Remark, Report, Several, Statement
from tertulia.tools.records import held


def names_in(asking: Asking) -> list[Words]:
    return [it for it in asking.edit.words if it.cells or asking.vocabulary.is_in_titles(it.phrases)]


def meant(asking: Asking, *, is_counted: bool = False) -> list[Record]:
    """Return the records that a request may be for: by their place, by their name, or for being in view."""
    edit, finder, names = asking.edit, asking.finder, names_in(asking)
    if edit.positions:
        return pointed_at(asking) or []
    if not names and not edit.order:
        has_an_article = asking.turn.message.bare.lstrip(", ").startswith(("el ", "la ", "un", "los ", "las "))
        return [] if edit.missing and (is_counted or has_an_article) else asking.in_view
    search = Search(collection=asking.collection.name, words=tuple(names), order=edit.order)
    most = 1 if edit.order else 2
    titled = [it for it in asking.in_view if held(it.title, names) == len(names)]
    elsewhere = [it for it in finder.find(search, most) if held(it.title, names) == len(names)] if names else []
    in_view = finder.find(search, most, [it.id for it in titled or asking.in_view])
    return (in_view if titled else elsewhere or in_view) or finder.find(search, most)


def ask_which(turn: Turn, asking: Asking, count: Count | None) -> Move | None:
    """Ask which product is meant. If the message names a kind that is not in view, the question is over its list."""
    note_contact(turn)
    state = turn.state.but(wanted=Wanted(count=count.number)) if count else turn.state
    if asking.edit.missing and not asking.edit.words:
        missing = Remark("not_for_reserving", {"words": [f"«{it}»" for it in asking.edit.missing]})
        return Move(missing, turn.state, "declined", conversation_type="chat")
    asks = Remark("which_to_reserve" if asking.in_view or asking.edit.words else "what_to_reserve")
    if not (names := names_in(asking)):
        return Move(asks, state, "clarifying", conversation_type="chat", proposal="choice")
    turn.desk.signal("product_question")
    move = results(asking, Search(collection=asking.collection.name, words=tuple(names)))
    if not isinstance(move.evidence, Listing):
        return move
    evidence = Several(replace(move.evidence, has_more=False), Report([Statement(asks, apart=True)]))
    state = move.state.but(wanted=state.wanted, offer=None)
    return replace(move, evidence=evidence, state=state, outcome="clarifying", proposal="choice")
