"""When the rules are unsure, a model says the message in plainer words, and the rules decide again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from tertulia.answer.writing.brief import answer_in, confirms
from tertulia.answer.writing.coverage import figures
from tertulia.answer.writing.prompt import Exchange, fitted
from tertulia.core.datafiles import load_data
from tertulia.core.errors import InputError
from tertulia.core.reply import IntentType
from tertulia.core.request import parse_request
from tertulia.dialogue.context import catalogue_of
from tertulia.dialogue.decide import decide
from tertulia.dialogue.intents import intent_of
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.social import social
from tertulia.models.llm import Llm, LlmError, Meter, Prompt
from tertulia.search.library import Library
from tertulia.tools.evidence import Evidence, Listing, Remark

_UNSURE, _INTERPRETED = 0.7, 0.8
_MAX_TOKENS = 160
_VALUES_A_COLUMN = (12, 4, 0)
_MOST_COLUMNS = 24


class Reading(BaseModel):
    """What a model makes of a message."""

    intent: IntentType
    rewrite: str = Field(default="", max_length=200)
    tool: str | None = None


def is_unsure(turn: Turn, move: Move) -> bool:
    """Whether the rules could not tell what kind of message it is, or left out words of a search."""
    request, state = turn.request, turn.state
    is_a_button = request.search is not None or request.drop_filter is not None
    if is_a_button or request.image or not turn.message.core or move.conversation_type == "greeting":
        return False
    if confirms(turn, move) or state.case:
        return False
    if move.outcome == "declined" and move.intent == "question" and state.search and isinstance(move.evidence, Remark):
        # In the middle of a search, words that the content lacks may still be an edit to it.
        return move.doubtful
    # A request that is declined out of the blue is no follow-up that the rules might have missed.
    may_be_missed = move.outcome == "social" or (move.outcome == "declined" and bool(state.search or state.documents))
    return _leaves_words_out(move.evidence) or (may_be_missed and move.confidence < _UNSURE)


def _leaves_words_out(evidence: Evidence) -> bool:
    answer = answer_in(evidence)
    remarks = answer.notes if isinstance(answer, Listing) else [answer] if isinstance(answer, Remark) else []
    return any(remark.key == "unapplied" for remark in remarks)


async def interpret(llm: Llm, turn: Turn, recent: Sequence[Exchange], meter: Meter) -> Reading | None:
    """Make the one structured call. Return None if it fails."""
    said = load_data("answer/writing", "prompts")
    blank = Prompt(f"{said['interpreter']}\n{said['data']}", "", _MAX_TOKENS)
    try:
        return await llm.json(fitted(blank, _versions(turn), recent, llm), meter, Reading)
    except LlmError as error:
        llm.health.log(error, "The message was read by the rules alone.")
        return None


def _versions(turn: Turn) -> Iterator[dict[str, object]]:
    catalogue = catalogue_of(turn)
    columns = [it for it in catalogue.columns if not it.private][:_MOST_COLUMNS] if catalogue else []
    tools = {name: tool["does"] for name, tool in _tools(turn).items()}
    for most in _VALUES_A_COLUMN:
        commonest = {it.label: sorted(it.values, key=it.values.__getitem__, reverse=True)[:most] for it in columns}
        yield {"catálogo": commonest, "herramientas": tools, "mensaje": turn.request.message}


def _tools(turn: Turn) -> dict[str, dict[str, str]]:
    known = load_data("answer/writing", "prompts")["tools"]
    return {tool.name: known[tool.name] for tool in turn.desk.triggered() if tool.name in known}


def reread(turn: Turn, move: Move, reading: Reading, library: Library) -> Move:
    """Return the move that a reading leads to, or else `move`.

    The rewrite is decided on as a message from a client's history is, so it runs none of the owner's tools. It is
    refused if it brings a figure of its own, or would do anything but show content.
    """
    if reading.intent != "question":
        return move if move.outcome == "answered" else _social(turn, move, reading.intent, library)
    tool = _tools(turn).get(reading.tool or "")
    if (reading.tool and not tool) or not figures(reading.rewrite) <= _known_figures(turn):
        return move
    try:
        message = parse_request({"message": f"{tool['says']} {reading.rewrite}" if tool else reading.rewrite}).message
    except InputError:
        return move
    second = decide(Turn.begin(turn.request, turn.state, library, turn.desk.character, replayed=message))
    is_understood = second.outcome == "answered" and not second.doubtful and not _leaves_words_out(second.evidence)
    if not is_understood or confirms(turn, second):
        return move
    return replace(second, confidence=min(second.confidence, _INTERPRETED))


def _known_figures(turn: Turn) -> set[float]:
    """Those of the message, and those of the search in force, whose dates are kept as 19750101."""
    search = turn.state.search
    ends = {end for bound in (search.bounds if search else ()) for end in (bound.low, bound.high) if end is not None}
    named = " ".join(it.text for it in search.words) if search else ""
    return figures(turn.request.message) | figures(named) | ends | {end // 10_000 for end in ends if end > 10**7}


def _social(turn: Turn, move: Move, intent: IntentType, library: Library) -> Move:
    again = Turn.begin(turn.request, turn.state, library, turn.desk.character)
    acts = again.guess.acts
    act = max((act for act in acts if intent_of(act) == intent), key=acts.__getitem__)
    return replace(social(again, act, _INTERPRETED), state=move.state, persona=move.persona)
