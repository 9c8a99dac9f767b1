"""Read a message once: its likeliest readings, each a short list of commands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from tertulia.core.reply import IntentType
from tertulia.dialogue.commands import Answer, Command, Find, Give, Handoff, Reading, Social, Switch
from tertulia.dialogue.move import Turn
from tertulia.dialogue.state import Choose
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.understanding.asides import undiluted
from tertulia.understanding.message import Message
from tertulia.understanding.of_pages import (
    about_pages,
    about_the_guide,
    ask_of,
    has_a_noun,
    owners_answer,
    questions_in,
)
from tertulia.understanding.of_records import about_records
from tertulia.understanding.of_staff import answers, for_staff, given
from tertulia.understanding.options import UNLIKELY, Option
from tertulia.understanding.rules import by_rule
from tertulia.understanding.tagging import tag
from tertulia.understanding.tagging.tags import Context, Tagging
from tertulia.understanding.traits import signs_of

MOST_READINGS = 3
_SECOND_REQUEST = 0.4
"""The chance that each of two requests needs, for a reading to have both."""
_HINT_ODDS = 3
_BESIDE_A_THING = 0.1
_SOCIAL = {
    "greet": "chitchat.greeting",
    "bye": "chitchat.farewell",
    "thanks": "feedback.positive",
    "identity": "chitchat.identity",
    "help": "help.capabilities",
    "help.confused": "help.confused",
    "offtopic": "off-topic.request",
    "reject": "feedback.negative",
    "foreign": "foreign",
    "haggle": "no_haggling",
}
"""The wording of each act that is answered with no search."""
_CHAT = ("chat.mood", "chat.personal", "chat.joke", "chat.rude")


def tagged(text: str, turn: Turn) -> Message:
    presence = Vocabulary(turn.catalogue, turn.library).presence if turn.catalogue else None
    read = partial(tag, context=context_of(turn), presence=presence, models=turn.library.models)
    return Message(undiluted(read(text), read), turn)


def context_of(turn: Turn) -> Context:
    """Return what the assistant last did."""
    state = turn.state
    if state.awaits("contact") or state.awaits("name"):
        return "contact"
    if state.case and state.case.pending is not None:
        return "symptom"
    if state.failed:
        return "none"
    if (state.offered and state.offered.kind != "open") or state.checkout or state.awaits("when"):
        return "offer"
    if state.read_to and not isinstance(state.pending, Choose):
        return "quote"
    if state.selected:
        return "record"
    if state.listed or state.search:
        return "list"
    return "quote" if state.documents else "start"


def readings_of(message: Message, hint: IntentType | None = None) -> list[Reading]:
    """Return what an owner's rules make of it, then its likeliest readings. `hint` is the intent a client expects."""
    rules = [Reading((it,), is_given=True) for it in by_rule(message)]
    owners = owners_answer(message)
    if owners and owners[1] == 1:
        return [Reading((owners[0],), is_given=True)]
    records, pages, staff = list(about_records(message)), list(about_pages(message)), list(for_staff(message))
    others = [*about_the_guide(message), *answers(message), *_social(message), *([owners] if owners else [])]
    options = [(it, chance * _favour(it, hint)) for it, chance in [*records, *pages, *staff, *others]]
    found = [Reading((command,), chance) for command, chance in options if chance >= UNLIKELY]
    found = _with_two_requests(found, message, records, pages, staff)
    if give := given(message):
        found = _with_contact(found, give, message)
    best: dict[str, Reading] = {}
    for reading in sorted(found, key=lambda it: -it.chance):
        best.setdefault(repr(reading.commands), reading)
    signs = signs_of(message)
    return [*rules, *(replace(it, signs=signs) for it in list(best.values())[:MOST_READINGS])]


def read_as(tagging: Tagging, turn: Turn) -> list[Reading]:
    """Return the readings of a message that something other than our tagger has tagged."""
    return readings_of(Message(tagging, turn))


def _favour(command: Command, hint: IntentType | None) -> float:
    intent = command.act.partition(".")[0] if isinstance(command, Social) else "question"
    return 1 / _HINT_ODDS if hint and intent != hint else 1


def _social(message: Message) -> Iterator[Option]:
    """No search tells one of these acts from another, so only the likeliest is a reading."""
    chance, personas = message.chance, message.turn.desk.character.personas
    names_a_value = bool(message.turn.state.search) and any(it.cells for it in message.named.words)
    acts = {key: chance(act) for act, key in _SOCIAL.items()}
    acts[max(_CHAT, key=chance).replace("chat.", "chitchat.")] = chance("chat") * (0.3 if names_a_value else 1)
    if message.named.narrows or message.named.order or message.pointed.places or chance("ask", "find") > 0.5:
        acts[_SOCIAL["reject"]] *= 0.1
    acts[_SOCIAL["help"]] *= 1 - chance("switch", "overview.site")
    likeliest = max(acts, key=acts.__getitem__)
    yield Social(act=likeliest), acts[likeliest]
    if message.turn.desk.character.guide and {"foto", "fotos"} & set(message.words) and not message.named.terms:
        yield Social(act="send_photo"), chance("ask", "help")
    if personas and chance("switch") > UNLIKELY:
        said = f" {' '.join(message.words)} "
        names = (
            key for key, it in personas.personas.items() if any(f" {fold(word)} " in said for word in [key, *it.called])
        )
        yield Switch(persona=next(names, None)), chance("switch")


def _with_two_requests(
    singles: list[Reading], message: Message, records: list[Option], pages: list[Option], staff: list[Option]
) -> list[Reading]:
    """Add a reading with both requests, where there are two. Each alone is then less likely."""
    has_a_question = bool(questions := questions_in(message)) and message.chance("ask") > _SECOND_REQUEST
    searches = message.chance("find", "refine", "sort", "count", "show", "more", "compare") > _SECOND_REQUEST
    likely = [[it for it in group if it[1] > _SECOND_REQUEST] for group in (records, pages, staff)]
    of_records, of_pages, of_staff = (
        likely[0] * (message.has_a_thing and searches),
        likely[1][:1] * has_a_question,
        likely[2],
    )
    looks = [it for it in of_records if it[0].kind == "show" and message.asked]
    reserves = [it for it in of_staff if it[0].kind == "reserve"]
    cancels = [it for it in of_staff if it[0].kind == "cancel"]
    finds = [it for it in of_records if it[0].kind == "find" and it[0].manner == "new"]
    pairs = [
        *product(of_records, of_pages),
        *product(of_pages, of_staff),
        *product(looks, reserves),
        *product(cancels, finds),
        *product(
            [it for it in of_staff if it[0].kind == "estimate"], [it for it in of_staff if it[0].kind == "handoff"]
        ),
    ]
    both = [Reading((first, second), min(one, other)) for (first, one), (second, other) in pairs]
    are_two = len(questions) == 2 and all(has_a_noun([it]) for it in questions)
    if are_two and has_a_question and not both and message.turn.library.collections:
        both = [Reading(tuple(ask_of(message, [it]) for it in questions), message.chance("ask"))]
        return [
            *both,
            *(Reading(it.commands, it.chance * (0.5 if it.commands[0].kind == "ask" else 1)) for it in singles),
        ]
    paired = [command for it in both for command in it.commands]
    alone = 1 - max((it.chance for it in both), default=0)
    return [*both, *(Reading(it.commands, it.chance * (alone if it.commands[0] in paired else 1)) for it in singles)]


def _with_contact(readings: Sequence[Reading], give: Give, message: Message) -> list[Reading]:
    """A contact or a name goes with whatever else is asked. By itself it is a reading of its own."""
    state = message.turn.state
    is_awaited = (give.contact is not None and bool(state.errands or state.pending)) or (
        state.awaits("city") and give.city
    )
    is_awaited = bool(is_awaited or (context_of(message.turn) == "contact" and give.name) or give.due)
    chance = max(message.chance("give"), 0.9 * is_awaited, 0.4 * state.awaits("city"))

    def takes_it(command: Command) -> bool:
        is_a_faint_yes = isinstance(command, Answer) and command.answer != "yes"
        seeks_nothing = isinstance(command, Find) and command.wanted.is_empty and give.due is not None
        return (
            not (is_a_faint_yes or seeks_nothing)
            and not (isinstance(command, Social) and (give.contact or give.due))
            and not (isinstance(command, Handoff) and not command.is_clear)
        )

    asked = [
        Reading((give, *it.commands), it.chance)
        for it in readings
        if takes_it(it.commands[0]) and not give.is_incomplete
    ]
    request = max((it.chance for it in asked if it.commands[1].kind != "social"), default=0)
    # Whoever names a thing beside a contact wants more than to leave it.
    alone = chance * (_BESIDE_A_THING if request and message.named.terms else 1 - 0.9 * request**2)
    return [*asked, Reading((give,), 1 if state.awaits("city") and give.city else alone)]
