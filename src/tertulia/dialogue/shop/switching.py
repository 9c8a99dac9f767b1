"""A visitor's request for another persona: "actúa como técnico"."""

from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.spanish.folding import fold
from tertulia.tools.evidence import Remark, Report, Statement


def switch(turn: Turn) -> Move | None:
    personas, found = turn.desk.character.personas, pattern("switch").search(turn.message.bare)
    if not personas or not found:
        return None
    said = f"{next(filter(None, found.groups()))} "
    named = (
        name
        for name, it in personas.personas.items()
        if any(said.startswith(f"{fold(word)} ") for word in [name, *it.called])
    )
    name = next(named, None)
    if turn.desk.persona and turn.desk.persona.staff:
        remarks = [Remark("staff_persona_fixed")]
    elif name is None:
        choices = [next(iter(it.called), key.lower()) for key, it in personas.personas.items() if not it.staff]
        remarks = [Remark("persona_unknown", {"personas": choices})]
    elif personas.personas[name].staff:
        remarks = [Remark("persona_refused")]
    else:
        turn.desk.mode = name
        remarks = [Remark("persona_switched"), Remark("persona_goal")]
    report = Report([Statement(it) for it in remarks])
    return Move(
        report, turn.state, "social" if turn.desk.mode == name else "declined", "help", conversation_type="chat"
    )
