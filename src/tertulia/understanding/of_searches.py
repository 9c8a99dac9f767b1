"""The searches that a message may be: a new one, an edit of the one in force, or several at once."""

from collections.abc import Iterator

from tertulia.core.datafiles import phrases
from tertulia.core.records import DOCUMENTS
from tertulia.core.search import STOCK, Search
from tertulia.dialogue.commands import (
    Find,
    FindEach,
    Ref,
)
from tertulia.spanish.spelling import INTERROGATIVES
from tertulia.tools.builtin import BUILT_IN
from tertulia.tools.posts import MOST_POSTS
from tertulia.tools.vehicles import places_of
from tertulia.understanding.linking.lenience import forgiving, is_described, leniently
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.linking.references import quantity
from tertulia.understanding.message import Message
from tertulia.understanding.of_tools import called_again, placed
from tertulia.understanding.options import AWAITED, SURE, UNLIKELY, Option
from tertulia.understanding.things import far_apart, items_of, need_and_thing

_CORRECTIONS = tuple(f"{it} " for it in phrases(GRAMMAR["corrections"]))
_AS_TWO, _ANOTHER_WORD = 0.45, 0.3
_WHOLE = frozenset(GRAMMAR["whole"].split())
_ELLIPTICAL = 5


def searches(message: Message) -> Iterator[Option]:
    yield from _plain_searches(message)
    yield from _where_they_are(message)
    yield from _those_that_are(message)


def _plain_searches(message: Message) -> Iterator[Option]:
    state, (new, refine) = message.turn.state, _chances_of_a_search(message)
    if (new + refine < UNLIKELY and not message.named.terms) or not (find := _find(message)):
        return
    wanted = find.wanted
    if len(items := items_of(message)) > 1:
        each = tuple(map(message.linker.wanted, items))
        yield FindEach(collection=find.collection, items=each, asked=message.asked), max(new, refine)
        new, refine = 0.1 * new, 0.1 * refine
    elif len(items := far_apart(message)) > 1:
        each = tuple(map(message.linker.wanted, items))
        yield FindEach(collection=find.collection, items=each, asked=message.asked), _AS_TWO * max(new, refine)
    elif both := need_and_thing(message):
        yield FindEach(collection=find.collection, items=both, asked=message.asked), max(new, refine)
        new, refine = _AS_TWO * new, _AS_TWO * refine
    if wanted.missing and is_described(wanted):
        manner = "refine" if refine > new and state.search else "new"
        forgiven = find.model_copy(update={"wanted": forgiving(wanted), "manner": manner})
        yield placed(forgiven, message), _ANOTHER_WORD * max(new, refine)
    if not (state.search or state.failed) or _is_an_extreme_of_one(message, find):
        yield placed(find, message), max(min(new + refine, 1), UNLIKELY)
        return
    if again := called_again(message):
        yield again, min(refine + new * message.goes_on, 1)
        new, refine = new * (0.2 if message.goes_on else 1), refine * 0.2
    find, new, refine = _new_or_edit(message, find, new, refine)
    if _can_only_edit(message, find, new, refine):
        refine = max(new, refine)
    else:
        yield placed(find, message), max(new, 0.1 * refine, UNLIKELY)
    edit = find.model_copy(update={"manner": "refine", "wanted": leniently(wanted)})
    yield placed(edit, message), max(refine, 0.15 * new, UNLIKELY)


def _find(message: Message) -> Find | None:
    """Return the message as a new search, unless it is plainly a question."""
    chance, state, name = message.chance, message.turn.state, message.collection.name
    searching = max(chance("find", "refine", "more", "count", "sort"), message.counts)
    only_asks = chance("ask") > 0.9 and searching < 0.15 and message.collection.preset != "archive"
    if only_asks or (name == DOCUMENTS and not _lists_pages(message)):
        return None
    wanted = message.named if name == DOCUMENTS else message.wanted
    says_nothing = not (wanted.narrows or wanted.missing or wanted.order or wanted.hints or wanted.need)
    if says_nothing and chance("ask") > searching:
        return None
    is_elliptical = message.goes_on and bool(wanted.terms) and not message.asked and not wanted.order
    asks_the_same = is_elliptical and not state.asked.question and chance("count") < 0.5
    is_a_rank = wanted.places is not None and wanted.places[0] > 1
    may_point = (state.listed or not wanted.terms) and not is_a_rank
    return Find(
        collection=name,
        wanted=wanted,
        ref=message.pointed if may_point else Ref(),
        asked=state.asked if asks_the_same else message.asked,
        counts=(message.counts > 0.3 and STOCK not in message.asked.fields) or (is_elliptical and state.counted),
        more=chance("more") > 0.5,
        quantity=next((quantity(it)[0] for it in message.having("qty")), None),
        is_a_correction=f"{' '.join(message.words)} ".startswith(_CORRECTIONS),
        is_unsatisfied=chance("reject") > 0.3,
    )


def _chances_of_a_search(message: Message) -> tuple[float, float]:
    """Return the chances of a new search and of an edit. Other acts lend theirs where a search may serve them."""
    chance, named = message.chance, message.named
    sets_something = bool(named.narrows or named.missing or named.order)
    lent = _lent_by_a_look(message) + _lent_by_a_question(message) + 0.4 * message.tagging.unexplained
    seeks_help = chance("describe", "remedy", "advise") * (1 - chance("complain"))
    has_pages = bool(message.turn.library.index.contents.documents)
    seeks_help *= 0.1 if message.turn.desk.character.guide else 0.4 if has_pages else 0.7
    new = max(chance("find", *_for_want_of_tools(message)), seeks_help + lent, chance("reset") * sets_something)
    sets_something &= chance("back") < 0.5 or named.narrows
    turns_down = chance("reject", "no", "similar") + chance("amend") * (not message.has_an_order)
    edits = max(chance("sort", "more"), message.counts) + turns_down * sets_something
    has_its_own_subject = chance("find") * bool(named.terms or named.missing or named.names_records)
    return min(new, 1), min(max(chance("refine"), edits * (1 - has_its_own_subject), lent), 1)


def _lent_by_a_look(message: Message) -> float:
    """A look at something that is named, or at nothing in particular, may need a search."""
    if message.named.terms:
        return 0.3 * message.chance("show")
    return 0 if message.asked or message.pointed != Ref() else 0.6 * message.chance("show")


def _lent_by_a_question(message: Message) -> float:
    """An archive's records answer questions too."""
    if message.collection.preset == "archive" and message.named.terms:
        return 0.3 * message.chance("ask")
    return (0.01 if message.having("question") else 0.1) * message.chance("ask")


def _can_only_edit(message: Message, find: Find, new: float, refine: float) -> bool:
    """Whether it speaks of those in view, or only sets a limit. If nothing is left then, that is the answer."""
    wanted = find.wanted
    names_a_thing = wanted.missing or wanted.need or any(it.leads for it in wanted.words)
    if names_a_thing or _is_of_the_whole(message):
        return False
    only_sets_a_limit = bool(wanted.bounds or wanted.conditions) and not (wanted.terms or wanted.names_records)
    is_among_them = bool(wanted.unit) and not wanted.narrows
    return message.pointed != Ref() or is_among_them or (only_sets_a_limit and refine > max(SURE, 2 * new))


def _is_of_the_whole(message: Message) -> bool:
    """Whether an extreme or a count is asked "de toda la tienda"."""
    is_named = not _WHOLE.isdisjoint(message.words)
    return is_named and (message.named.order is not None or message.chance("count") > 0.5)


def _new_or_edit(message: Message, find: Find, new: float, refine: float) -> tuple[Find, float, float]:
    """Shift the chances of a new search and of an edit by what the message names and what is in view."""
    wanted, state, goes_on = find.wanted, message.turn.state, message.goes_on
    takes_it_back = find.is_a_correction and wanted.names_a_kind and message.collection.preset == "archive"
    names_any = any(message.linker.vocabulary.is_generic(it) for it in message.words if it.endswith("s"))
    asks_of_the_whole_shop = names_any and message.collection.preset == "shop" and refine < 0.5
    if asks_of_the_whole_shop and wanted.narrows:
        find = find.model_copy(update={"wanted": wanted.model_copy(update={"names_records": True})})
    if takes_it_back or asks_of_the_whole_shop or _is_of_the_whole(message):
        new, refine = max(new, refine), 0.05 * refine
    elif refine > SURE and not wanted.names_a_kind and wanted.narrows:
        new *= 0.2
    if (
        goes_on
        and state.search
        and not (wanted.names_records or _is_of_the_whole(message))
        and len(message.words) <= _ELLIPTICAL
    ):
        # "¿Y el parabrisas?" keeps what still fits.
        new, refine = 0.15 * new, max(refine, new)
    return find, new, refine


def _is_an_extreme_of_one(message: Message, find: Find) -> bool:
    """There is no cheapest of the one thing that was asked for by name, so it is asked of everything."""
    wanted, search = find.wanted, message.turn.state.search
    asks_an_extreme = bool(wanted.order and wanted.places) and not wanted.narrows and message.pointed == Ref()
    if not asks_an_extreme or not search:
        return False
    was_by_name = not (search.filters or search.wishes)
    asks_of_any = bool(search.topic) and any(map(message.linker.vocabulary.is_generic, message.words))
    return (was_by_name or asks_of_any) and message.turn.finder.count(search) == 1


def _lists_pages(message: Message) -> bool:
    """Pages are listed as records only by date, order or kind. A topic alone is for `Browse`."""
    named, chance = message.named, message.chance
    has_a_limit = bool(named.bounds) or (named.names_records and named.narrows)
    is_a_search = has_a_limit and chance("find", "refine") > max(chance("ask"), 0.4)
    is_an_edit = chance("refine") > SURE or message.pointed.is_pointer
    is_a_search |= bool(message.turn.state.search) and named.narrows and is_an_edit and chance("ask") < SURE
    is_a_search |= chance("find") > 0.5 and names_a_shelf(message)
    return not (named.missing or named.unknown) and (is_a_search or chance("sort", "more", "count") > 0.5)


def names_a_shelf(message: Message) -> bool:
    """Whether it names an author, or a tag with more pages than `Browse` shows."""
    wanted = message.named.words
    if not wanted or not all(it.cells for it in wanted):
        return False
    is_by_author = any(column == "author" for it in wanted for column, _ in it.cells)
    return is_by_author or message.turn.finder.count(Search(collection=DOCUMENTS, words=tuple(wanted))) > MOST_POSTS


def _where_they_are(message: Message) -> Iterator[Option]:
    """In the middle of a search, to say where one is narrows it, if a column has that place."""
    if not (message.turn.state.search and message.having("place")):
        return
    wanted = message.linker.wanted([it.as_("what") if it.role == "place" else it for it in message.phrases])
    places = {it.name for it in places_of(message.collection)}
    if any(it.slot in places for it in wanted.words):
        yield (
            Find(collection=message.collection.name, wanted=wanted, manner="refine"),
            1 - message.chance("ask", "dealers"),
        )


def _those_that_are(message: Message) -> Iterator[Option]:
    """To ask whether any is so is to search for those: "¿alguno está digitalizado?", "¿y en negro?"."""
    asks_of_any = any(word.startswith("algun") or word in ("cual", "cuales") for word in message.words[:3])
    asked = [it for it in message.having("field") if it.span.field in ("other", "access", "color", "size", "stock")]
    asks_for_it_in = any("en" in it.words[-3:-1] and not INTERROGATIVES.keys() & set(it.words) for it in asked)
    if not (message.turn.state.search and ((asks_of_any and len(message.turn.in_view) > 1) or asks_for_it_in)):
        return
    qualities = message.linker.wanted([it.as_("what") for it in asked])
    if asks_for_it_in and not any(it.slot for it in qualities.words):
        return
    wanted = message.linker.wanted([*message.having("what"), *(it.as_("what") for it in asked)])
    if wanted.narrows and not wanted.missing:
        yield (
            Find(collection=message.collection.name, wanted=wanted, manner="refine"),
            message.chance("show", "refine") * (AWAITED if asks_for_it_in else 1),
        )


def _for_want_of_tools(message: Message) -> list[str]:
    """Where there are no car tools, "¿en cuánto anda un taladro?" is a search."""
    has_tools = message.turn.desk.may_use(BUILT_IN["get_market_insights"])
    return [] if has_tools else ["market.price", "dealers"]
