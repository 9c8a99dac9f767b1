"""When our tagger is not sure, an LLM tags the message. Its tags are checked, and then linked as any others are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from tertulia.answer.writing.prompt import Exchange, fitted, without_contacts
from tertulia.core.datafiles import load_data
from tertulia.dialogue.commands import Call, Reading
from tertulia.dialogue.move import Turn
from tertulia.models.llm import Llm, LlmError, Meter, Prompt
from tertulia.spanish.quantities import figures
from tertulia.spanish.words import WORD
from tertulia.understanding.reading import context_of, read_as
from tertulia.understanding.tagging.tags import Span, TaggedWord, Tagging

_MAX_TOKENS = 300
_VALUES_A_COLUMN = (25, 6, 0)
_MOST_COLUMNS = 24
_ONLY_OFFERED = ("reserve", "checkout", "cancel", "handoff")
_NEVER = ("give", "switch")


class Part(BaseModel):
    role: str = Field(max_length=30)
    text: str = Field(max_length=200)


class Tags(BaseModel):
    """What a model makes of a message."""

    acts: list[str] = Field(max_length=4)
    parts: list[Part] = Field(max_length=12)


async def ask_for_tags(llm: Llm, text: str, turn: Turn, recent: Sequence[Exchange], meter: Meter) -> Tags | None:
    """Make the one structured call. Return None if it fails."""
    said = load_data("understanding", "prompt")
    lists = {
        name: "\n".join(f"- {key}: {meaning}" for key, meaning in said[name].items()) for name in ("acts", "roles")
    }
    blank = Prompt(said["task"].format(**lists, fields=said["fields"]), "", _MAX_TOKENS)
    try:
        return await llm.json(fitted(blank, _versions(without_contacts(text), turn), recent, llm), meter, Tags)
    except LlmError as error:
        llm.health.log(error, "The message was read without it.")
        return None


def _versions(text: str, turn: Turn) -> Iterator[dict[str, object]]:
    catalogue, search = turn.catalogue, turn.state.search
    columns = [it for it in catalogue.columns if not it.private][:_MOST_COLUMNS] if catalogue else []
    in_force = [it.text for it in search.words if not it.private] if search else []
    for most in _VALUES_A_COLUMN:
        commonest = {it.label: sorted(it.values, key=it.values.__getitem__, reverse=True)[:most] for it in columns}
        yield {"catálogo": commonest, "búsqueda": in_force, "lo último": context_of(turn), "mensaje": text}


def readings_from(tags: Tags, text: str, turn: Turn) -> list[Reading]:
    """Return nothing for tags that are unknown or bring a figure of their own.

    They store and change nothing: a request that they find is only offered, and they run none of the owner's tools.
    """
    said = load_data("understanding", "prompt")
    roles = [it.role.partition(":") for it in tags.parts]
    is_known = set(tags.acts) <= set(said["acts"]) and all(role in said["roles"] for role, _, _ in roles)
    if (
        not tags.acts
        or not is_known
        or not figures(" ; ".join(it.text for it in tags.parts)) <= _known_figures(text, turn)
    ):
        return []
    return [it for reading in read_as(_tagging(tags, text), turn) if (it := _harmless(reading, turn))]


def _tagging(tags: Tags, text: str) -> Tagging:
    """A part that is not in the message, being in the catalogue's words, is put after it."""
    spans: list[Span] = []
    for part in (it for it in tags.parts if it.text.strip()):
        role, _, field = part.role.partition(":")
        start = text.lower().find(part.text.lower())
        if start < 0 or any(it.start < start + len(part.text) and start < it.end for it in spans):
            if role == "or" and spans and spans[-1].end < len(text):
                # An alternative must come right after what it is one to.
                text = f"{text} ; {spans[-1].text}"
                spans[-1] = replace(spans[-1], start=len(text) - len(spans[-1].text), end=len(text))
            text = f"{text}{' o ' if role == 'or' else ' ; '}{part.text}"
            start = len(text) - len(part.text)
        end = start + len(part.text)
        spans.append(Span("what" if role == "or" else role, text[start:end], start, end, 1, field))
    spans.sort(key=lambda it: it.start)
    words = [
        TaggedWord(it[0], *it.span(), {span.role: 1 for span in spans if span.start <= it.start() < span.end})
        for it in WORD.finditer(text)
    ]
    return Tagging(text, dict.fromkeys(tags.acts, 1.0), tuple(spans), tuple(words))


def _harmless(reading: Reading, turn: Turn) -> Reading | None:
    commands = []
    for command in reading.commands:
        is_a_change = isinstance(command, Call) and (
            command.tool in turn.desk.character.own_tools or "prefer" in command.tool
        )
        if is_a_change or command.kind in _NEVER:
            return None
        if command.kind in _ONLY_OFFERED:
            command = command.model_copy(update={"is_clear": False})
        elif command.kind == "answer" and command.answer == "yes":
            command = command.model_copy(update={"answer": "faint"})
        commands.append(command)
    return Reading(tuple(commands), reading.chance)


def _known_figures(text: str, turn: Turn) -> set[float]:
    """Those of the message, and those of the search in force, whose dates are kept as 19750101."""
    search = turn.state.search
    ends = {end for bound in (search.bounds if search else ()) for end in (bound.low, bound.high) if end is not None}
    named = " ".join(it.text for it in search.words) if search else ""
    return figures(text) | figures(named) | ends | {end // 10_000 for end in ends if end > 10**7}
