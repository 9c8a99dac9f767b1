"""Tell which records a reference means."""

from dataclasses import replace

from tertulia.content.keys import text_keys
from tertulia.core.records import Record
from tertulia.core.search import Search
from tertulia.dialogue.commands import Ref, Wanted
from tertulia.dialogue.flows.catalogue.fitting import fit
from tertulia.dialogue.flows.catalogue.revising import bases, is_a_name, kind_of, revised
from tertulia.dialogue.move import Move, Turn, remark
from tertulia.search.needs import singled_out
from tertulia.store.rows import Selection
from tertulia.tools.records import held

MOST_MEANT = 5
_PAGE = 3
_MOST_SIBLINGS, _ALIKE = 40, 0.5


def meant(turn: Turn, ref: Ref, collection: str) -> list[Record]:
    """Return the records meant: by id, by place, by name, or for being in view. None, if the reference fits none."""
    index, listed = turn.library.index, turn.state.listed
    if ref.ids:
        return index.records(ref.ids)
    if ref.places:
        if (search := turn.state.search) and listed == turn.state.paged and len(listed) < max(ref.places) <= _PAGE:
            # The list showed only what fitted best, and "el tercero" may be the next.
            listed = [*listed, *(it.id for it in turn.finder.find(search, _PAGE - len(listed), without=listed))]
        is_within = all(abs(place) <= len(listed) for place in ref.places)
        return index.records(listed[place - (place > 0)] for place in ref.places) if is_within else []
    if ref.described and (described := _described(turn, ref.described, collection)):
        return described
    if ref.named and (ref.named.narrows or ref.named.order or ref.named.missing):
        return [] if ref.named.missing else _named(turn, ref.named, collection)
    if ref.every is not None:
        return index.records(turn.state.compared) or turn.listed
    if ref.is_other and turn.selected:
        return [it for it in index.records(turn.state.compared) or turn.listed if it.id != turn.selected.id]
    return turn.in_view if turn.selected else index.records(turn.state.compared) or turn.listed


def no_such_place(turn: Turn) -> Move:
    return remark(turn, "no_such_place" if turn.state.listed else "no_list", count=str(len(turn.state.listed)))


def _described(turn: Turn, wanted: Wanted, collection: str) -> list[Record]:
    """Return the records of the list that "el que habla" fits, by its very words or else clearly best."""
    exact = revised(Search(collection=collection), wanted, wanted.words, turn.in_view)
    is_all_known = wanted.narrows and not (wanted.missing or wanted.unknown)
    if is_all_known and (_variants(turn, exact) or turn.finder.find(exact, 1, turn.state.listed)):
        return []
    hints = [(it.words, it.weight) for it in (*wanted.terms, *wanted.hints)]
    is_elsewhere = is_all_known and turn.finder.has_any(exact)
    return singled_out(turn.listed, hints, "" if is_elsewhere else wanted.need, turn.library)


def _named(turn: Turn, wanted: Wanted, collection: str) -> list[Record]:
    """Look for a name in what is in view, then in the search in force, and then anywhere."""
    finder, current = turn.finder, turn.state.search
    blank, table = Search(collection=collection), turn.library.collection(collection)
    most = 1 if wanted.order else MOST_MEANT
    own = fit([blank], wanted, turn.in_view, finder).search
    if variants := _variants(turn, own):
        return variants[:most]
    is_only_a_value = not (wanted.order or wanted.names_a_kind or any(is_a_name(it, table) for it in wanted.words))
    if is_only_a_value and (alike := siblings(turn, own)):
        return alike
    # The smallest of a kind may be one that the list left out.
    among = [] if wanted.order and wanted.names_a_kind else [*turn.state.listed, *(it.id for it in turn.in_view)]
    in_view = finder.find(own, most, among) if among else []
    titled = [it for it in in_view if held(f"{it.title} {it.context or ''}", own.words) == len(own.words)]
    if in_view:
        return titled or in_view
    starts = [blank]
    if current and current.collection == collection:
        kept = bases(current.but(order=None), wanted, table)
        starts = [*kept, blank.needing(*(it for it in current.words if it.leads)), blank]
    return finder.find(fit(starts, wanted, turn.in_view, finder).search, most)


def siblings(turn: Turn, search: Search) -> list[Record]:
    """Return the records of a search that are the one under discussion in another colour or size."""
    if len({it.group or it.id for it in turn.in_view}) != 1:
        return []
    selected = turn.in_view[0]
    own = set(text_keys(selected.title))

    def likeness(other: Record) -> float:
        keys = set(text_keys(other.title))
        return 1 if other.group and other.group == selected.group else len(own & keys) / len(own | keys)

    found = turn.finder.find(search.but(order=None, wishes=()).needing(kind_of(selected)), _MOST_SIBLINGS)
    most = max(map(likeness, found), default=0)
    alike = [it for it in found if likeness(it) == most]
    return alike if most >= _ALIKE and len(alike) == 1 else []


def _variants(turn: Turn, search: Search) -> list[Record]:
    """Return the variants that fit a search, if it singles out one product of those in view."""
    selection: Selection = replace(turn.finder.selection(search), each_variant=True)
    pool = turn.in_view + [it for it in turn.listed if it not in turn.in_view]
    products = {record.group: record.id for record in reversed(pool) if record.group}
    found = [turn.library.index.select(replace(selection, variants_of=it), MOST_MEANT) for it in products.values()]
    fitting = [it for it in found if it]
    own = [it for it in fitting if turn.selected and it[0].group == turn.selected.group]
    return own[0] if own else fitting[0] if len(fitting) == 1 else []
