"""The commands about records that a message may be, each with its chance."""

from collections.abc import Iterator

from tertulia.core.datafiles import phrases
from tertulia.core.records import DOCUMENTS
from tertulia.dialogue.commands import (
    Advise,
    Back,
    Compare,
    Find,
    FindEach,
    Open,
    Ref,
    Show,
    Similar,
    Survey,
    Wanted,
)
from tertulia.dialogue.state import Choose
from tertulia.search.qualities import is_quality
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.words import words
from tertulia.tools.builtin import BUILT_IN
from tertulia.tools.vehicles import places_of
from tertulia.understanding.linking.phrases import GRAMMAR, Phrase
from tertulia.understanding.linking.questions import asked_in
from tertulia.understanding.linking.references import quantity, reference
from tertulia.understanding.message import Message
from tertulia.understanding.of_tools import called_again, for_tools, placed
from tertulia.understanding.options import SURE, UNLIKELY, Option

_CORRECTIONS = tuple(f"{it} " for it in phrases(GRAMMAR["corrections"]))
_MOST_ITEMS, _AS_TWO, _ELLIPTICAL = 4, 0.45, 5
_EVERYDAY = 3.3


def about_records(message: Message) -> Iterator[Option]:
    name, state, chance = message.collection.name, message.turn.state, message.chance
    yield from _searches(message)
    yield from _where_they_are(message)
    yield from _looks(message)
    yield from for_tools(message)
    yield Back(), chance("back") * (not message.named.terms and not message.named.bounds)
    yield Back(to_start=True), chance("reset") * (not message.named.narrows)
    is_of_pages = message.turn.library.index.contents.documents and {"blog", "temas"} & set(message.words)
    yield Survey(collection=DOCUMENTS if is_of_pages else name), chance("overview.site")
    if state.search and message.pointed.places and not message.named.narrows:
        yield Open(more=True), chance("reject")


def _searches(message: Message) -> Iterator[Option]:
    chance, state, name = message.chance, message.turn.state, message.collection.name
    new, refine = _chances_of_a_search(message)
    if new + refine < UNLIKELY and not message.named.terms:
        return
    if name == DOCUMENTS and not _lists_pages(message):
        return
    wanted, goes_on = message.wanted if name != DOCUMENTS else message.named, message.words[:1] == ["y"]
    says_nothing = not (wanted.narrows or wanted.missing or wanted.order or wanted.hints or wanted.need)
    searches = chance("find", "refine", "more", "count", "sort")
    only_asks = chance("ask") > 0.9 and searches < 0.15 and message.collection.preset != "archive"
    if only_asks or (says_nothing and chance("ask") > searches):
        return
    is_elliptical = goes_on and bool(wanted.terms) and not message.asked and not wanted.order
    is_a_rank = wanted.places is not None and wanted.places[0] > 1
    find = Find(
        collection=name,
        wanted=wanted,
        ref=message.pointed if (state.listed or not wanted.terms) and not is_a_rank else Ref(),
        asked=state.asked if is_elliptical and not state.asked.question and chance("count") < 0.5 else message.asked,
        counts=chance("count") > 0.3 or (is_elliptical and state.counted),
        more=chance("more") > 0.5,
        quantity=next((quantity(it)[0] for it in message.having("qty")), None),
        is_a_correction=f"{' '.join(message.words)} ".startswith(_CORRECTIONS),
        is_unsatisfied=chance("reject") > 0.3,
    )
    if len(items := items_of(message)) > 1:
        yield (
            FindEach(collection=name, items=tuple(message.linker.wanted(it) for it in items), asked=message.asked),
            max(new, refine),
        )
        new, refine = 0.1 * new, 0.1 * refine
    elif len(items := _far_apart(message)) > 1:
        yield FindEach(collection=name, items=tuple(map(message.linker.wanted, items))), _AS_TWO * max(new, refine)
    if not (state.search or state.failed):
        yield placed(find, message), max(min(new + refine, 1), UNLIKELY)
        return
    if again := called_again(message):
        yield again, min(refine + new * goes_on, 1)
        new, refine = new * (0.2 if goes_on else 1), refine * 0.2
    find, new, refine = _new_or_edit(message, find, new, refine)
    yield placed(find, message), max(new, 0.1 * refine, UNLIKELY)
    yield (
        placed(find.model_copy(update={"manner": "refine", "wanted": _leniently(wanted)}), message),
        max(refine, 0.15 * new, UNLIKELY),
    )


def _new_or_edit(message: Message, find: Find, new: float, refine: float) -> tuple[Find, float, float]:
    """Shift the chances of a new search and of an edit by what the message names and what is in view."""
    wanted, state, goes_on = find.wanted, message.turn.state, message.words[:1] == ["y"]
    takes_it_back = find.is_a_correction and wanted.names_a_kind and message.collection.preset == "archive"
    names_any = any(message.linker.vocabulary.is_generic(it) for it in message.words if it.endswith("s"))
    asks_of_the_whole_shop = names_any and message.collection.preset == "shop" and refine < 0.5
    if asks_of_the_whole_shop and wanted.narrows:
        find = find.model_copy(update={"wanted": wanted.model_copy(update={"names_records": True})})
    if takes_it_back or asks_of_the_whole_shop:
        new, refine = max(new, refine), 0.05 * refine
    elif refine > SURE and not wanted.names_a_kind and wanted.narrows:
        new *= 0.2
    if goes_on and state.search and not wanted.names_records and len(message.words) <= _ELLIPTICAL:
        # "¿Y el parabrisas?" keeps what still fits.
        new, refine = 0.15 * new, max(refine, new)
    if wanted.order and not wanted.narrows and len(state.listed) == 1 and wanted.places and state.paged == state.listed:
        # There is no cheapest of one.
        new, refine = max(new, refine), 0.1 * refine
    return find, new, refine


def _lists_pages(message: Message) -> bool:
    """Pages are listed as records only by date, order or kind. A topic alone is for `Browse`."""
    named, chance = message.named, message.chance
    has_a_limit = bool(named.bounds) or (named.names_records and named.narrows)
    is_a_search = has_a_limit and chance("find", "refine") > max(chance("ask"), 0.4)
    is_a_search |= bool(message.turn.state.search) and named.narrows and chance("refine") > SURE
    return not (named.missing or named.unknown) and (is_a_search or chance("sort", "more", "count") > 0.5)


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


def _chances_of_a_search(message: Message) -> tuple[float, float]:
    """Return the chances of a new search and of an edit. Other acts lend theirs where a search may serve them."""
    chance, named = message.chance, message.named
    sets_something = bool(named.narrows or named.missing or named.order)
    seeks_help = chance("describe", "remedy", "advise") * (0.1 if message.turn.desk.character.guide else 0.7)
    looks_at_nothing = chance("show") * (
        0.3 if named.terms else 0 if message.asked or message.pointed != Ref() else 0.6
    )
    is_in_an_archive = message.collection.preset == "archive" and bool(named.terms)
    may_be_asked = 0.3 if is_in_an_archive else 0.01 if message.having("question") else 0.1
    in_doubt = 0.4 * message.tagging.unexplained + may_be_asked * chance("ask")
    new = max(
        chance("find", *_for_want_of_tools(message)),
        seeks_help + looks_at_nothing + in_doubt,
        chance("reset") * sets_something,
    )
    sets_something &= chance("back") < 0.5 or named.narrows
    edits = chance("sort", "more", "count") + chance("reject", "no", "similar") * sets_something
    return min(new, 1), min(
        max(chance("refine"), edits * (1 - chance("find") * named.names_a_kind), looks_at_nothing + in_doubt), 1
    )


def _leniently(wanted: Wanted) -> Wanted:
    """In an edit, an everyday word that the catalogue lacks is a quality of the thing, and not another thing."""
    is_everyday = all(
        commonness(fold(it)) > _EVERYDAY and not is_quality(fold(it)) and it.isalpha() for it in wanted.missing
    )
    if not wanted.narrows or not is_everyday:
        return wanted
    return wanted.model_copy(update={"missing": (), "unknown": (*wanted.unknown, *wanted.missing)})


def _for_want_of_tools(message: Message) -> list[str]:
    """Where there are no car tools, "¿en cuánto anda un taladro?" is a search."""
    has_tools = message.turn.desk.may_use(BUILT_IN["get_market_insights"])
    return [] if has_tools else ["market.price", "dealers"]


def items_of(message: Message, *, of_any_kind: bool = False) -> list[list[Phrase]]:
    """Split the spans by the thing that each is about: "2 martillos y una cinta de 5 m"."""
    items: list[list[Phrase]] = [[]]
    has_thing = False
    for phrase in message.phrases if of_any_kind or message.collection.preset == "shop" else ():
        is_a_thing = phrase.role == "ref" if of_any_kind else False
        is_a_thing |= phrase.role == "what" and (of_any_kind or _names_a_thing(message.linker.wanted([phrase])))
        between = words(phrase.gap)
        is_joined = "," in phrase.gap or bool({"y", "e", "tambien", "ademas", "vs", "o" * of_any_kind} & set(between))
        is_a_use = bool({"para", "sin", "contra", "sea", "sean"} & set(between[-3:])) or (
            phrase.is_alternative and not of_any_kind
        )
        opens_an_item = is_a_thing or phrase.role == "qty"
        if opens_an_item and has_thing and (is_joined or (of_any_kind and between)) and not is_a_use:
            items.append([])
            has_thing = False
        items[-1].append(phrase)
        has_thing |= is_a_thing
        tells_its_use = (is_a_use and items[0][0] is not phrase) or "para" in phrase.words[1:]
        if is_a_thing and tells_its_use and len(items) == 1 and not of_any_kind:
            return [message.phrases]
    diets = [it for it in message.phrases if it.role == "diet"]
    return [
        [*it, *(diet for diet in diets if diet not in it)]
        for it in items[:_MOST_ITEMS]
        if any(one.role in ("what", "ref") for one in it)
    ]


def _far_apart(message: Message) -> list[list[Phrase]]:
    """Things named in clauses of their own may be two requests, which only a search can tell."""
    are_apart = any("y" in words(it.gap) for it in message.having("what")[1:])
    if not are_apart or message.collection.preset != "shop" or "para" in message.said("what").split():
        return []
    items = items_of(message, of_any_kind=True)
    things = [[word for it in item if it.role == "what" for word in it.words] for item in items]
    return items if all(any(not is_quality(word) for word in it) for it in things) else []


def _names_a_thing(wanted: Wanted) -> bool:
    """A kind of thing does, and so does a name of several words. "La negra" does not."""
    has_a_name = len(wanted.terms) > 1 and any(it.is_topic for it in wanted.words)
    return bool(wanted.missing) or has_a_name or any(it.leads or " " in "".join(it.phrases) for it in wanted.words)


def _looks(message: Message) -> Iterator[Option]:
    chance, state, name = message.chance, message.turn.state, message.collection.name
    searches = max(chance("find"), chance("refine"), chance("sort"))
    is_pointed = bool(message.pointed.places or message.pointed.is_other) and not message.named.narrows
    looks = max(chance("show") * (1 - 0.7 * searches), 0.5 * is_pointed * searches, chance("usage") * 0.5)
    looks = max(looks, 0.04 * chance("refine") * bool(message.named.terms and state.listed))
    if (
        isinstance(state.pending, Choose)
        and isinstance(waiting := state.pending.command, Show)
        and message.ref != Ref()
    ):
        yield waiting.model_copy(update={"ref": message.ref}), SURE * (not message.asked)
    if (
        looks > UNLIKELY
        and (message.asked or not message.having("question"))
        and (name != DOCUMENTS or (message.pointed.places and state.listed))
    ):
        is_elliptical = message.words[:1] == ["y"] and not message.asked and message.ref != Ref()
        yield Show(collection=name, ref=message.ref, asked=state.asked if is_elliptical else message.asked), looks
    yield from _questions(message) if name != DOCUMENTS else ()
    is_waiting = isinstance(state.pending, Choose) and isinstance(state.pending.command, Compare)
    if (compares := max(chance("compare"), SURE * (is_waiting and len(message.having("what", "ref")) > 1))) > UNLIKELY:
        refs = [_ref_of(it, message) for it in items_of(message, of_any_kind=True)]
        yield (
            Compare(collection=name, refs=tuple(refs), asked=message.asked),
            compares * (1 - 0.8 * bool(message.named.order)),
        )
        if message.named.order:
            first = message.named.model_copy(update={"places": (1, 1)})
            yield Find(collection=name, wanted=first, manner="refine", ref=message.pointed), compares
    if chance("similar") > UNLIKELY and chance("more") < 0.9:
        ref = message.pointed if message.named.beyond or message.named.bounds else message.ref
        yield (
            Similar(ref=ref, is_cheaper=message.named.beyond is not None),
            chance("similar") * (1 - 0.8 * bool(message.named.bounds)),
        )
    yield (
        Advise(about="restock", ref=message.pointed),
        chance("restock") * any(it.availability == "out" for it in message.turn.in_view),
    )
    if not message.named.narrows and not message.having("need"):
        yield Advise(about="choice", ref=message.pointed), 0.8 * chance("advise")
    yield (
        Advise(about="usage", ref=message.pointed),
        chance("usage") * bool(message.turn.in_view) * (0.2 if state.read_to else 0.6),
    )


def _questions(message: Message) -> Iterator[Option]:
    """What sounds like a question for the pages may be answered by a column, or by the record in view."""
    chance = message.chance
    asked = asked_in(message.having("question"), message.linker.vocabulary, message.linker.fields)
    if asked and (message.turn.in_view or message.named.terms or asked.each_value):
        has_a_column = (
            bool(asked.fields) and chance("show") > 0.1 and (asked.each_value or message.turn.selected is not None)
        )
        is_of_it = message.ref != Ref() or chance("show") > 0.3 or has_a_column
        show = Show(collection=message.collection.name, ref=message.ref, asked=asked)
        yield show, max(chance("show"), chance("ask") * (0.4 if is_of_it else 0.08))


def _ref_of(item: list[Phrase], message: Message) -> Ref:
    pointed, named = reference(item), message.linker.wanted(item)
    return pointed if pointed.places or not (named.narrows or named.missing) else Ref(named=named)
