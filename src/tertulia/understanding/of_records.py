"""The commands about records that a message may be, each with its chance."""

from collections.abc import Iterator

from tertulia.core.records import DOCUMENTS
from tertulia.core.search import STOCK
from tertulia.dialogue.commands import (
    Advise,
    Asked,
    Back,
    Compare,
    Find,
    Open,
    Ref,
    Show,
    Similar,
    Survey,
)
from tertulia.dialogue.state import Choose
from tertulia.understanding.linking.phrases import Phrase
from tertulia.understanding.linking.questions import asked_in
from tertulia.understanding.linking.references import reference
from tertulia.understanding.message import Message
from tertulia.understanding.of_diets import whether_it_suits
from tertulia.understanding.of_searches import searches
from tertulia.understanding.of_tools import for_tools
from tertulia.understanding.options import AWAITED, SURE, UNLIKELY, Option
from tertulia.understanding.things import items_of


def about_records(message: Message) -> Iterator[Option]:
    name, state, chance = message.collection.name, message.turn.state, message.chance
    suits = whether_it_suits(message)
    # A search that names nothing would answer with other things, which do suit.
    yield from searches(message) if not suits or message.named.terms else ()
    if suits:
        yield suits, AWAITED
    else:
        yield from _looks(message)
        yield from _questions(message) if name != DOCUMENTS else ()
    yield from _comparisons(message)
    if message.asks_how_many_are_left:
        yield Show(collection=name, ref=message.pointed, asked=Asked(fields=(STOCK,))), SURE
    yield from _advice(message)
    yield from for_tools(message)
    yield Back(), chance("back") * (not message.named.terms and not message.named.bounds)
    yield Back(to_start=True), chance("reset") * (not message.named.narrows)
    is_of_pages = message.turn.library.index.contents.documents and {"blog", "temas"} & set(message.words)
    yield Survey(collection=DOCUMENTS if is_of_pages else name), chance("overview.site")
    if state.search and message.pointed.places and not message.named.narrows:
        yield Open(more=True), chance("reject")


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
        is_elliptical = message.goes_on and not message.asked and message.ref != Ref()
        yield Show(collection=name, ref=message.ref, asked=state.asked if is_elliptical else message.asked), looks


def _comparisons(message: Message) -> Iterator[Option]:
    chance, state, name = message.chance, message.turn.state, message.collection.name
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


def _advice(message: Message) -> Iterator[Option]:
    chance, state, name = message.chance, message.turn.state, message.collection.name
    yield (
        Advise(about="restock", ref=message.pointed),
        chance("restock") * any(it.availability == "out" for it in message.turn.in_view),
    )
    if name != DOCUMENTS and not message.named.narrows and not message.having("need"):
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
