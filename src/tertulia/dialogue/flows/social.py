"""Turns that ask nothing of the content: greetings, thanks, calls for help, another persona, another language."""

from dataclasses import replace
from typing import cast

from tertulia.core.reply import Entities, FollowUp, IntentType
from tertulia.dialogue.commands import Handoff, Social, Switch, Unclear
from tertulia.dialogue.flows.orders.contacting import ways_to_reach
from tertulia.dialogue.move import Move, Turn, remark
from tertulia.dialogue.state import Offer
from tertulia.dialogue.suggestions import starters
from tertulia.tools.evidence import Remark, Report, Statement

_FOLLOW_UPS: dict[str, FollowUp] = {"feedback.positive": "satisfied", "feedback.negative": "unsatisfied"}
_CLOSING = ("feedback.positive", "chitchat.farewell")


def social(turn: Turn, command: Social) -> Move:
    act, state = command.act, turn.state
    if act == "no_haggling":
        return remark(turn, act, "declined")
    if act == "no_price_alerts":
        return replace(remark(turn, act, "declined"), asks=Offer(command=Handoff()))
    if act == "send_photo":
        return replace(remark(turn, act, "social"), intent="help")
    if act == "foreign":
        report = Report([Statement(Remark("only_spanish")), *ways_to_reach(turn)])
        return Move(report, state, "declined", conversation_type="chat", doubtful=True)
    if act == "feedback.negative" and state.search and state.listed:
        hints = Remark(f"hints_{turn.library.collection(state.search.collection).preset}")
        move = remark(turn, "be_specific", hints=hints)
        return replace(move, intent="feedback", follow_up="unsatisfied", entities=Entities())
    if act == "chitchat.greeting":
        turn.desk.signal("greeting")
    intent = cast(IntentType, act.partition(".")[0])
    follow_up = _FOLLOW_UPS.get(act) if state.seen else None
    return Move(
        Remark(act),
        state,
        outcome="declined" if intent == "off-topic" else "social",
        intent=intent,
        follow_up=follow_up,
        conversation_type="follow_up_branch" if follow_up else "greeting" if act == "chitchat.greeting" else "chat",
        suggestions=[] if act in _CLOSING else starters(turn.library),
    )


def unclear(turn: Turn, _: Unclear) -> Move:
    """In the middle of a purchase, words that we cannot place are no reason to lose the thread."""
    said = Remark("lost_you_about", {"name": turn.selected}) if turn.selected else Remark("lost_you")
    return Move(said, turn.state, "clarifying", conversation_type="chat", doubtful=True)


def switch(turn: Turn, command: Switch) -> Move:
    desk, name = turn.desk, command.persona
    personas = desk.character.personas.personas if desk.character.personas else {}
    if desk.persona and desk.persona.staff:
        remarks = [Remark("staff_persona_fixed")]
    elif name is None or name not in personas:
        choices = [next(iter(it.called), key.lower()) for key, it in personas.items() if not it.staff]
        remarks = [Remark("persona_unknown", {"personas": choices})]
    elif personas[name].staff:
        remarks = [Remark("persona_refused")]
    else:
        desk.mode = name
        remarks = [Remark("persona_switched"), Remark("persona_goal")]
    report = Report([Statement(it) for it in remarks])
    return Move(report, turn.state, "social" if desk.mode == name else "declined", "help", conversation_type="chat")
