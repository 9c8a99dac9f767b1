"""Run a search and decide how its results are shown."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Literal

from tertulia.content.keys import LINKING_WORDS
from tertulia.core.records import DOCUMENTS, Collection, Record
from tertulia.core.reply import FollowUp, Outcome
from tertulia.core.search import SIZE, Search
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.matching import Matcher
from tertulia.dialogue.catalogue.summary import entities, summarise
from tertulia.dialogue.context import tool_context
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import State
from tertulia.dialogue.suggestions import MOST_SUGGESTIONS, suggest_documents
from tertulia.search.qualities import is_a_body, is_colour
from tertulia.search.records import Finder, priced_in
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.spanish.words import WORD
from tertulia.tools.evidence import Evidence, Facts, Listing, Remark, Tally
from tertulia.tools.products import find_products_by_name, get_vehicle_inventory
from tertulia.tools.records import no_match, overlap, show

_MOST_EARLIER, _MOST_PAGED = 10, 200
_UNDERSTOOD, _PARTLY_UNDERSTOOD = 0.95, 0.75


@dataclass(frozen=True)
class Asking:
    """A message read against one collection."""

    turn: Turn
    vocabulary: Vocabulary
    edit: Edit

    @property
    def finder(self) -> Finder:
        return self.turn.finder

    @property
    def collection(self) -> Collection:
        return self.vocabulary.collection

    @cached_property
    def state(self) -> State:
        """The conversation's state, without what only held for the last turn or for another collection."""
        state = self.turn.state.but(offer=None, failed=None, awaits_record=False)
        if state.search and state.search.collection != self.collection.name:
            return state.but(search=None, earlier=[], listed=[], paged=[], selected=None)
        return state

    @property
    def listed(self) -> list[Record]:
        return self.turn.listed if self.state.listed else []

    @cached_property
    def in_view(self) -> list[Record]:
        """The record under discussion, or else the last list."""
        return self.turn.library.index.records([self.state.selected] if self.state.selected else []) or self.listed

    def move(self, evidence: Evidence, state: State, outcome: Outcome = "answered", **details: object) -> Move:
        edit = self.edit
        move = Move(
            evidence,
            state.but(asked=edit.asked, counted="count" in edit.acts),
            outcome,
            confidence=_PARTLY_UNDERSTOOD if edit.missing or edit.unapplied else _UNDERSTOOD,
            topic=state.search.topic if state.search else None,
            follow_up="refinement" if self.turn.state.search else None,
            entities=entities(edit, self.collection, self.state.search),
        )
        if isinstance(evidence, Facts) and state.search:
            # Looking at a record leaves the filters in force.
            move = replace(move, search=summarise(state.search, self.collection, self.finder.count(state.search)))
        return replace(move, **details)  # type: ignore[arg-type]

    def remark(self, key: str, outcome: Outcome = "clarifying", state: State | None = None, **values: object) -> Move:
        kind = "follow_up_branch" if self.state.search else "chat"
        return self.move(Remark(key, values), state or self.state, outcome, conversation_type=kind)


def results(asking: Asking, search: Search, *, more: bool = False, notes: list[Remark] | None = None) -> Move:
    """Return the first page of a search or, with `more`, the next one."""
    turn, finder, edit, state = asking.turn, asking.finder, asking.edit, asking.state
    paged = state.paged if more else []
    page = max(edit.limit or asking.vocabulary.profile.page, edit.place)
    tool = get_vehicle_inventory if turn.desk.may_use(get_vehicle_inventory) else find_products_by_name
    found = turn.desk.call(tool, tool_context(turn), search, page + 1, paged)
    total, records = found.total, found.records
    if not total:
        return failure(asking, search)
    if not records:
        return asking.remark("no_more", "declined")
    kind: Literal["list", "more", "count", "first", "variants"] = "more" if more else "list"
    has_more, records, notes = len(records) > page, records[:page], list(notes or [])
    if "count" in edit.acts:
        kind = "count"
    elif edit.picks_one and search.order and edit.place > 1:
        records, has_more = records[edit.place - 1 : edit.place] or records, False
    elif edit.picks_one and search.order and not more:
        kind, has_more, records = "first", False, _first(asking, search, records[0], notes)
    elif "plainest" in edit.acts:
        records, has_more = [min(records, key=lambda record: len(record.title))], False
    elif total == 1 and records[0].group:
        kind, records = (
            "variants",
            asking.turn.library.index.select(replace(finder.selection(search), each_variant=True), page),
        )
    shown = show(records, search.words, state.seen, asking.turn.library)
    notes += _notes(edit) + _currency_notes(search, asking) + _body_notes(asking) + _colour_notes(asking)
    listing = Listing(
        asking.collection,
        search,
        shown,
        total,
        kind,
        edit.asked,
        finder.undated(search),
        has_more,
        bool(state.seen),
        notes,
    )
    return asking.move(
        listing,
        _after(state, listing, paged),
        search=summarise(search, asking.collection, total, overlap(records, asking.listed)),
        follow_up=_follow_up(asking, search),
        suggestions=_suggestions(listing, asking.vocabulary),
    )


def tallied(asking: Asking, found: Tally) -> Move:
    """Give the count of each value and, within a search, its first page too."""
    search = found.search
    if not found.counts:
        return asking.move(Remark("lacking", {"what": found.column.label}), asking.state, "declined")
    key = "suggest_topic" if search.collection == DOCUMENTS else "suggest_value"
    suggestions = [Remark(key, {"value": value}) for value in list(found.counts)[:MOST_SUGGESTIONS]]
    if not search.conditions:
        return asking.move(found, asking.state.but(search=search), suggestions=suggestions)
    move = results(replace(asking, edit=replace(asking.edit, asked=[], lacking=[])), search)
    assert isinstance(move.evidence, Listing)
    return replace(move, evidence=replace(found, listing=move.evidence), suggestions=suggestions)


def failure(asking: Asking, search: Search) -> Move:
    """Say that nothing matches, keep the search that did, and offer a wider one."""
    edit = asking.edit
    beyond = next((it for it in search.bounds if edit.beyond and it.field == edit.beyond.field), None)
    missing = _with_links(edit.missing, asking.turn.message.core)
    evidence = no_match(search, missing, [*edit.words, *edit.bounds], beyond, asking.finder)
    understood = (
        search.without(*(it for it in edit.words if (it.is_topic and not it.cells) or it.slot == SIZE))
        if edit.missing
        else search
    )
    state = asking.state.but(failed=understood, offer=evidence.wider)
    return asking.move(
        replace(evidence, notes=_currency_notes(search, asking)),
        state,
        "declined",
        topic=" ".join(missing) or search.topic,
        search=summarise(search, asking.collection, 0),
        follow_up=_follow_up(asking, search),
        doubtful=bool(edit.missing),
    )


def _with_links(words: list[str], message: str) -> list[str]:
    """Put back the linking words that stood between these: "cinta de embalar"."""
    typed, linked = WORD.findall(message), words[:1]
    for word, following in pairwise(words):
        after = typed[typed.index(word) + 1 :] if word in typed else []
        links = list(takewhile(lambda it: it.lower() in LINKING_WORDS, after))
        linked += [*links, following] if after[len(links) :][:1] == [following] else [following]
    return linked


def _first(asking: Asking, search: Search, first: Record, notes: list[Remark]) -> list[Record]:
    """Return the record that leads the order. If that is sold out, the first one in stock comes after it."""
    selection = asking.finder.selection(search)
    leader = asking.turn.library.index.select(replace(selection, order=selection.order[1:]), 1)[0]
    if leader.availability != "out" or first.availability == "out":
        return [first]
    notes.append(Remark("first_sold_out"))
    return [leader, first]


def _notes(edit: Edit) -> list[Remark]:
    notes = [Remark("mended", {"typed": typed, "meant": meant}) for typed, meant in edit.mended.items()]
    notes += [Remark("unapplied", {"words": ", ".join(edit.unapplied)})] if edit.unapplied else []
    return notes + [Remark("lacking", {"what": what}) for what in edit.lacking]


def _currency_notes(search: Search, asking: Asking) -> list[Remark]:
    collection, said = asking.collection, asking.edit.currency
    if confined := priced_in(search, collection):
        return [Remark("one_currency", {"currency": confined[0] or "$"})]
    is_another = said and collection.currencies and collection.currencies[0] not in (said, "")
    return [Remark("other_currency", {"currency": collection.currencies[0]})] if is_another else []


def _body_notes(asking: Asking) -> list[Remark]:
    """With no column for it, the few titles that say "SUV" are not all the SUVs."""
    if not asking.vocabulary.leaves_to_titles("body"):
        return []
    # A value that is the word alone shows that some column sorts them by body after all.
    matcher = Matcher(asking.vocabulary)
    said = [
        it.text
        for it in asking.edit.words
        if any(is_a_body(key) and not matcher.is_a_value(key) for key in it.spelt or it.phrases)
    ]
    return [Remark("body_by_name", {"words": ", ".join(said)})] if said else []


def _colour_notes(asking: Asking) -> list[Remark]:
    """With no column for it, a car whose title does not say "negro" may well be black."""
    names_one = any(is_colour(fold(it.text)) and not it.cells for it in asking.edit.words)
    return [Remark("colour_by_name")] if names_one and asking.vocabulary.leaves_to_titles("color") else []


def _after(state: State, listing: Listing, paged: list[str]) -> State:
    ids = [shown.record.id for shown in listing.records]
    changed = state.search is not None and state.search != listing.search
    keeps_list = (
        listing.kind == "first" and state.search is not None and state.search.conditions == listing.search.conditions
    )
    return state.but(
        search=listing.search,
        earlier=[*state.earlier, state.search][-_MOST_EARLIER:] if changed else state.earlier,
        listed=state.listed if keeps_list else ids,
        paged=[*paged, *ids][-_MOST_PAGED:],
        selected=ids[-1] if len(ids) == 1 or listing.kind == "first" else None,
        compared=[],
        offer="more" if listing.has_more else None,
        documents=ids if listing.collection.name == DOCUMENTS else [],
        question=listing.search.topic or "" if listing.collection.name == DOCUMENTS else "",
    )


def _follow_up(asking: Asking, search: Search) -> FollowUp | None:
    before, edit = asking.turn.state.search, asking.edit
    if before is None:
        return None
    if "complaint" in edit.acts:
        return "unsatisfied"
    goes_on = not edit.words or any(it in search.conditions for it in before.conditions) or "corrects" in edit.cues
    return "refinement" if goes_on and not (edit.missing and "refine" not in edit.cues) else "new_search"


def _suggestions(listing: Listing, vocabulary: Vocabulary) -> list[Remark]:
    if listing.collection.name == DOCUMENTS:
        return suggest_documents([shown.record for shown in listing.records])
    keys = ["suggest_more"] * listing.has_more
    if listing.total > 1 and listing.kind != "first" and not listing.search.order:
        keys += ["suggest_cheapest"] if vocabulary.prices else ["suggest_oldest"] * bool(vocabulary.years)
    if len(listing.records) > 1:
        keys += ["suggest_details", "suggest_compare"]
    return [Remark(key) for key in keys[:MOST_SUGGESTIONS]]
