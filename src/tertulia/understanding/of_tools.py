"""The calls to built-in tools that a message may be."""

from collections.abc import Iterator

from tertulia.core.search import DESCRIPTION, Search
from tertulia.dialogue.commands import (
    Call,
    Command,
    Find,
    Nearby,
    Ref,
)
from tertulia.dialogue.flows.catalogue.fitting import by_itself
from tertulia.tools.builtin import BUILT_IN
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.message import Message
from tertulia.understanding.options import AWAITED, UNLIKELY, Option

_TOOLS = {
    "market.price": ("get_market_insights", None),
    "market.standing": ("get_market_insights", "standing"),
    "market.trend": ("get_market_insights", "trend"),
    "dealers": ("search_dealerships", None),
    "dealers.best": ("search_dealerships", "best"),
    "dealer": ("analyze_dealership", None),
    "dealer.reviews": ("analyze_dealership", "reviews"),
    "dealer.promotions": ("analyze_dealership", "promotions"),
    "dealer.details": ("analyze_dealership", "details"),
    "dealer.prices": ("analyze_dealership", "prices"),
    "advise": ("generate_recommendations", None),
    "history": ("get_search_history", None),
    "preferences.save": ("save_user_preference", None),
    "preferences.show": ("save_user_preference", "show"),
    "preferences.forget": ("save_user_preference", "forget"),
}
"""The tool of each act, and the option that it sets."""
_HERE = frozenset(GRAMMAR["here"].split())
_MOST_COMPARED = 3


def for_tools(message: Message) -> Iterator[Option]:
    dealers = {it.name for it in message.collection.columns if it.concept == "dealer"}
    names_a_dealer = [it.slot in dealers for it in message.named.words] == [True] and not message.asked.fields
    for act, (name, option) in _TOOLS.items():
        is_of_one_listed = act == "dealer.details" and _has_shown_a_dealership(message) and not message.named.terms
        chance = 0.7 * message.chance("ask") * is_of_one_listed + message.chance(
            act, *["show"] * (act == "dealer" and names_a_dealer)
        )
        if chance > UNLIKELY and message.turn.desk.may_use(BUILT_IN[name]):
            if (
                name == "save_user_preference"
                and option != "show"
                and (chance < 0.5 or (option and message.is_a_question))
            ):
                continue
            spans = [it.as_("what") if it.role == "place" and act == "dealers" else it for it in message.phrases]
            wanted = message.linker.wanted([it for it in spans if it.role != "what" or _HERE.isdisjoint(it.words)])
            search = by_itself(wanted, message.collection.name, message.turn.finder)
            call = Call(tool=name, arguments={option: option} if option else {}, search=search, ref=message.pointed)
            yield placed(call, message), chance * (0.1 if wanted.places and act == "market.price" else 1)
    if (last := message.turn.state.last_call) and _has_shown_a_dealership(message):
        yield from _among_dealerships(message, last)


def _has_shown_a_dealership(message: Message) -> bool:
    last = message.turn.state.last_call
    return last is not None and last.tool in ("search_dealerships", "analyze_dealership")


def _among_dealerships(message: Message, last: Call) -> Iterator[Option]:
    """Dealerships are pointed at, compared and paged as any list is."""
    chance, ref, listed = message.chance, message.pointed, message.turn.visitor.dealerships
    blank = Search(collection=message.collection.name)
    if last.tool == "search_dealerships":
        yield last.model_copy(update={"arguments": {**last.arguments, "more": "more"}}), AWAITED * chance("more")
    if listed and not message.named.terms and (ref.places or ref.every is not None or chance("compare") > 0.5):
        places = ref.places or tuple(range(1, min(ref.every or _MOST_COMPARED, len(listed)) + 1))
        is_in_general = set(message.asked.fields) <= {DESCRIPTION}
        arguments = {"briefly": "briefly"} if len(places) > 1 else {}
        analysis = Call(tool="analyze_dealership", arguments=arguments, search=blank, ref=Ref(places=places))
        yield analysis, AWAITED * chance("show", "compare", "refine") * is_in_general


def called_again(message: Message) -> Call | None:
    """Return the last tool with another value, if the message has nothing else: "¿y en Puebla?"."""
    last, named = message.turn.state.last_call, message.named
    is_bare = not (message.asked or named.order or named.beyond or named.names_records or named.missing)
    if not last or not last.search or not is_bare or not (named.terms or named.bounds):
        return None
    search = last.search.updated(by_itself(named, message.collection.name, message.turn.finder))
    return last.model_copy(update={"search": search, "ref": Ref()})


def placed(command: Find | Call, message: Message) -> Command:
    """ "Cerca de mí" confines a search to the visitor's city. To say where one lives does not."""
    is_near = any(
        _HERE & set(it.words) and not message.linker.wanted([it.as_("what")]).terms for it in message.having("place")
    )
    return Nearby(command=command) if is_near else command
