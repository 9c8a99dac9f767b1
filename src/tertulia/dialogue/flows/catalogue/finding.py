"""The commands that make, edit, page and undo a search."""

from dataclasses import replace
from itertools import chain

from tertulia.core.records import DOCUMENTS, Collection, Record
from tertulia.core.reply import Entities, FollowUp
from tertulia.core.search import DATE, SIZE, UNIT_PRICE, Search
from tertulia.dialogue.commands import Back, Drop, Find, FindEach, Item, Open, Ref, Wanted
from tertulia.dialogue.flows.catalogue.fitting import Fit, fit
from tertulia.dialogue.flows.catalogue.judging import has_subject, signs_of_a_find
from tertulia.dialogue.flows.catalogue.listing import View, failure, results
from tertulia.dialogue.flows.catalogue.pointing import meant, no_such_place, siblings
from tertulia.dialogue.flows.catalogue.revising import afresh, bases, is_a_name, kind_of
from tertulia.dialogue.flows.catalogue.showing import facts
from tertulia.dialogue.flows.catalogue.surveying import ask_what_kind, values
from tertulia.dialogue.flows.catalogue.wishing import CLEAR_WISH
from tertulia.dialogue.move import Move, Turn, remark
from tertulia.dialogue.state import State
from tertulia.search.needs import titled
from tertulia.search.qualities import is_a_body, is_colour
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.spanish.words import words
from tertulia.tools.evidence import Facts, Remark, Shown

_MOST_OF_SEVERAL = 6


def on(turn: Turn, collection: str) -> Turn:
    """Return the turn without what only holds for another collection."""
    if turn.state.search and turn.state.search.collection != collection:
        return turn.but(search=None, earlier=[], listed=[], paged=[], selected=None, compared=[], failed=None)
    return turn


def find(turn: Turn, command: Find) -> Move:
    before, turn = turn.state.search, on(turn, command.collection)
    wanted, collection = command.wanted, turn.library.collection(command.collection)
    shown = meant(turn, Ref(named=Wanted(terms=wanted.than)) if wanted.than else command.ref, collection.name)
    if command.ref.places and not shown:
        return no_such_place(turn)
    starts = _starts(turn, command, collection, shown)
    fitted = fit(starts, wanted, shown, turn.finder)
    for currency in collection.currencies[1:] if not fitted.is_found and not wanted.currency else ():
        # Flats may be let in one currency and sold in another.
        if (
            in_it := fit([it.but(currency=currency) for it in starts], wanted, shown, turn.finder)
        ).is_found and not wanted.bounds:
            fitted = in_it
    if _asks_for_a_sibling(command, collection) and fitted.is_found and (alike := siblings(turn, fitted.search)):
        fitted = replace(fitted, search=fitted.search.but(order=None, wishes=(titled(alike),)), wished=1)
    move = _answer(turn, command, fitted, shown)
    spoken_of = Item(ref=Ref(ids=tuple(move.state.listed)), count=command.quantity) if command.quantity else None
    return replace(
        move,
        state=move.state.but(spoken_of=spoken_of or move.state.spoken_of),
        follow_up=_follow_up(command, before, fitted.search),
        entities=_entities(wanted, collection, turn.state.search),
        signs=signs_of_a_find(turn, command, before, fitted, move),
    )


def _asks_for_a_sibling(command: Find, collection: Collection) -> bool:
    """Whether it only gives another size or colour for the product under discussion: "¿y esas en queen?"."""
    wanted, is_of_it = command.wanted, command.ref.is_pointer or bool(command.asked)
    gives_a_value = bool(wanted.terms) and not (has_subject(wanted, collection) or wanted.order or wanted.beyond)
    return command.manner == "refine" and collection.preset == "shop" and is_of_it and gives_a_value


def _starts(turn: Turn, command: Find, collection: Collection, shown: list[Record]) -> list[Search]:
    """Return what the message may build on, the likeliest first."""
    state, wanted = turn.state, command.wanted
    olds = [state.search] if state.search else []
    if state.failed and state.failed.collection == collection.name:
        # The visitor may be mending the search that failed, taking the wider one on offer, or giving both up.
        wider = state.offered.search if isinstance(state.offered, Open) else None
        olds = [it for it in (state.failed, wider if wider and wider.topic else None, state.search) if it]
    starts = [afresh(state.failed or state.search, collection)]
    if not olds and not wanted.terms and state.last_call and state.last_call.search:
        # After a report on a dealership, "el más potente" is one of its own.
        starts = [state.last_call.search]
    if command.manner == "refine" and olds:
        starts = list(dict.fromkeys(base for old in olds for base in bases(old, wanted, collection)))
    is_one_product = len({it.group or it.id for it in shown}) == 1
    if wanted.beyond and (wanted.than or is_one_product) and shown:
        starts = [wider for start in starts for wider in _less_particular(start, wanted, shown[0], collection)]
    return starts


def _less_particular(search: Search, wanted: Wanted, record: Record, collection: Collection) -> list[Search]:
    """Something cheaper than one product is of its kind, and need not have its name."""
    head = next((it for it in search.words if it.leads), None)
    details = [it for it in reversed(search.words) if it is not head and not (it.negated or it.diet or it.slot == SIZE)]
    if collection.preset != "shop":
        names = [it for it in search.words if it.is_topic or is_a_name(it, collection)]
        return [search.without(*names)] if wanted.than else [search, search.without(*names)]
    kind = [] if head or has_subject(wanted, collection) else [kind_of(record)]
    narrowest = [search, *(search.without(it) for it in details if head)] if search.conditions else []
    return [*narrowest, search.without(*details).needing(*kind)]


def _answer(turn: Turn, command: Find, fitted: Fit, shown: list[Record]) -> Move:
    wanted, search, state = command.wanted, fitted.search, turn.state
    collection = turn.library.collection(command.collection)
    if wanted.missing:
        return _lacking(turn, wanted, search)
    if not fitted.is_found:
        return _nothing(turn, wanted, search, shown)
    if wanted.unit and not search.wishes:
        return replace(remark(turn, "cannot_tell", "declined"), doubtful=True)
    if command.asked.each_value and (move := values(turn, search, command.asked)):
        return move
    adds_nothing = state.search and search.conditions == state.search.conditions and not wanted.order
    if adds_nothing and wanted.unknown and not wanted.narrows and not fitted.suggested:
        return replace(remark(turn, "never_mentioned", "declined", words=list(wanted.unknown)), doubtful=True)
    if adds_nothing and not wanted.narrows and command.asked and state.listed and not (command.more or command.counts):
        return facts(turn, turn.in_view, command.asked)
    is_idle = not (wanted.narrows or wanted.names_records or command.more or command.counts or command.asked)
    if adds_nothing and is_idle and state.search and search.wishes == state.search.wishes and search.conditions:
        return remark(turn, "what_kind", hints=Remark(f"hints_{collection.preset}"))
    wants_everything = command.counts or wanted.order or (wanted.names_records and not wanted.need)
    if not search.conditions and not wants_everything and not (command.manner == "refine" and state.search):
        return ask_what_kind(turn, collection)
    if wanted.places == (1, 1) and not (wanted.narrows or wanted.unit) and (among := _among(turn, command.ref)):
        first = turn.finder.find(Search(collection=collection.name, order=wanted.order), 1, among)
        assert wanted.order
        # A size is read from the title, and has no field to show.
        measured = [it for it in [wanted.order.field] if it not in (SIZE, UNIT_PRICE)]
        move = facts(turn, first, command.asked.model_copy(update={"fields": (*measured, *command.asked.fields)}))
        return replace(move, state=move.state.but(compared=state.compared))
    unmet = [*(it.text for it in fitted.given_up), *wanted.unknown]
    preface = Remark("unapplied", {"words": unmet}) if unmet else Remark("suggested") if fitted.suggested else None
    more = command.more and (
        search.but(wishes=()) == (state.search and state.search.but(wishes=())) or bool(wanted.sames)
    )
    notes, only_wished = _notes(turn, wanted, collection), fitted.wished >= CLEAR_WISH
    view = View(more, command.counts, wanted.places, command.asked, preface, notes, only_wished)
    move = results(turn, search, view)
    if command.asked.question and move.state.selected and not unmet:
        after = replace(turn, state=move.state)
        told = facts(after, after.in_view, command.asked)
        was_in_view = move.state.selected in (*state.listed, state.selected)
        if told.outcome == "answered" or was_in_view:
            return told
        return results(
            turn, search, replace(view, notes=[*notes, *[Remark("cannot_tell")] * (not command.asked.lacking)])
        )
    return move


def _among(turn: Turn, ref: Ref) -> list[str]:
    """Return the records that an extreme is asked of, if they are not all those of the search."""
    state = turn.state
    is_a_selection = not state.search or bool(state.search.wishes) or not state.paged
    means_those_shown = ref.every == len(state.listed) or (is_a_selection and len(state.listed) > 1)
    return state.compared or (state.listed if means_those_shown else [])


def _lacking(turn: Turn, wanted: Wanted, search: Search) -> Move:
    """The visitor's next words may build on what was understood, but not on a lone detail of the missing thing."""
    turn.desk.signal("product_question")
    move = failure(turn, search, wanted.missing)
    details = [it for it in wanted.words if (it.is_topic and not it.cells and not it.leads) or it.slot == SIZE]
    return replace(move, state=move.state.but(failed=search.without(*details)))


def _nothing(turn: Turn, wanted: Wanted, search: Search, shown: list[Record]) -> Move:
    """If nothing goes past a whole list, order it. Otherwise say what would have to give."""
    beyond = next((it for it in search.bounds if wanted.beyond and it.field == wanted.beyond.field), None)
    if beyond and len({it.group or it.id for it in shown}) > 1 and not wanted.than:
        same = search.without(beyond).but(order=wanted.beyond)
        if turn.finder.has_any(same):
            return results(turn, same, View(notes=[Remark("nothing_beyond")]))
    if turn.library.collection(search.collection).preset == "archive" and any(it.is_topic for it in wanted.words):
        # The new subject has been tried without the old one too.
        search = search.without(*(it for it in search.words if it.is_topic and it not in wanted.words))
    return failure(turn, search, newest=[*wanted.words, *wanted.conditions, *wanted.bounds], kept=beyond)


def _notes(turn: Turn, wanted: Wanted, collection: Collection) -> list[Remark]:
    """With no column for it, the few titles that say "SUV" or "negro" are not all that are."""
    notes = [Remark("mended", {"typed": typed, "meant": meant}) for typed, meant in wanted.mended]
    vocabulary = Vocabulary(collection, turn.library)
    versions = [it.name for it in collection.columns if it.concept == "version"]
    in_titles = [it for it in (*wanted.words, *wanted.conditions) if not it.cells or it.slot in versions]
    if vocabulary.leaves_to_titles("body") and (
        bodies := [it for it in in_titles if any(map(is_a_body, words(it.text)))]
    ):
        notes.append(Remark("body_by_name", {"words": ", ".join(it.text for it in bodies)}))
    if vocabulary.leaves_to_titles("color") and any(is_colour(fold(it.text)) for it in in_titles):
        notes.append(Remark("colour_by_name"))
    return notes


def _follow_up(command: Find, before: Search | None, search: Search) -> FollowUp | None:
    if before is None:
        return None
    if command.is_unsatisfied:
        return "unsatisfied"
    keeps_something = any(it in search.conditions for it in before.conditions)
    goes_on = command.manner == "refine" or command.is_a_correction or keeps_something
    return "refinement" if goes_on else "new_search"


def _entities(wanted: Wanted, collection: Collection, before: Search | None) -> Entities:
    ends = [end for it in wanted.bounds if it.field == DATE for end in (it.low, it.high) if end]
    types = {column.name for column in collection.columns if column.concept == "doc_type"}
    held = before.conditions if before else ()
    return Entities(
        years=sorted({int(end) // 10_000 for end in ends}),
        doc_types=[it.text for it in wanted.words if it.slot in types],
        topics=[*(it.text for it in wanted.words if it.is_topic and it.slot not in types), *wanted.missing],
        has_new_info=bool(wanted.missing) or any(it not in held for it in (*wanted.words, *wanted.bounds)),
    )


def find_each(turn: Turn, command: FindEach) -> Move:
    """Show the first records of each product, and say which have more and which there is none of."""
    turn, collection = on(turn, command.collection), turn.library.collection(command.collection)
    turn.desk.signal("product_question")
    start, each = afresh(turn.state.search, collection), _MOST_OF_SEVERAL // len(command.items)
    fits = [fit([start], wanted, [], turn.finder) for wanted in command.items]
    found, notes = [], []
    for wanted, fitted in zip(command.items, fits, strict=True):
        name = " ".join([*(it.text for it in wanted.words), *wanted.missing]) or fitted.search.topic
        found.append(turn.finder.find(fitted.search, each) if fitted.is_found and not wanted.missing else [])
        if not found[-1]:
            notes.append(Remark("basket_none", {"words": name}))
        elif (total := turn.finder.count(fitted.search)) > len(found[-1]):
            notes.append(Remark("basket_more", {"words": name, "count": total}))
    if not (records := list({it.id: it for it in chain(*found)}.values())):
        return failure(turn, fits[0].search, [it for wanted in command.items for it in wanted.missing])
    ids = [it.id for it in records]
    last = next(fitted.search for fitted, shown in zip(fits[::-1], found[::-1], strict=True) if shown)
    state = turn.state.but(search=last, listed=ids, selected=ids[0] if len(ids) == 1 else None, compared=[], paged=[])
    notes += [Remark("diet_caveat")] * any(it.diet for it in last.words)
    evidence = Facts(collection, [Shown(it) for it in records], list(command.asked.fields), [*notes, Remark("basket")])
    return Move(evidence, state, signs={"missing": not all(found)})


def open_search(turn: Turn, command: Open) -> Move:
    search = command.search or turn.state.search
    if not search or search.collection not in (DOCUMENTS, *turn.library.collections):
        return remark(turn, "no_list")
    return results(on(turn, search.collection), search, View(more=command.more))


def drop(turn: Turn, command: Drop) -> Move:
    search = turn.state.failed or turn.state.search
    return open_search(turn, Open(search=search and search.without(*search.filters[command.place :][:1])))


def back(turn: Turn, command: Back) -> Move:
    state = turn.state
    if command.to_start:
        blank = State(seen=state.seen, errands=state.errands, trail=state.trail)
        return replace(remark(turn, "started_over", "social"), state=blank)
    if state.failed and state.search:
        return results(turn, state.search)
    if not state.earlier:
        return remark(turn, "nothing_to_undo")
    move = results(turn, state.earlier[-1])
    return replace(move, state=move.state.but(earlier=state.earlier[:-1]))
