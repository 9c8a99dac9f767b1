"""Read the labelled messages. README.md has their format."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tertulia.understanding.tagging.chain import partings
from tertulia.understanding.tagging.labels import (
    ACTS,
    CONTEXTS,
    FIELDS,
    KINDS,
    LISTED_KINDS,
    choices,
    first_tag,
    kind_of,
)
from tertulia.understanding.tagging.tokens import Token, tokenise

FOLDER = Path(__file__).parent
HELD_OUT = ("counter-05", "first-04", "listings-06", "pantry-07", "reading-09", "shops-07")
"""A file from each writer, for the calibration and the figures."""
CONTENT = "content"
"""In place of an act: the message asks or searches, and nobody has said how."""

_MARKED = re.compile(r"\[([^\[\]]+)\]\(([a-z_:]+)\)")


class Part(NamedTuple):
    """A stretch of a message, with its label as written: `what`, `least:price`, or nothing for chatter."""

    text: str
    label: str = ""

    @property
    def role(self) -> str:
        return self.label.partition(":")[0]

    @property
    def kind(self) -> str:
        return kind_of(self.role)


class Marked(NamedTuple):
    """A labelled span, in tokens."""

    kind: str
    first: int
    end: int
    role: str
    field: str


@dataclass(frozen=True)
class Message:
    file: str
    contexts: tuple[str, ...]
    acts: tuple[str, ...]
    parts: tuple[Part, ...]
    has_spans: bool = True
    """False if only the acts were labelled."""

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


def read_messages() -> tuple[list[Message], list[Message]]:
    """Return the messages to train on and the held-out ones. A bad line stops everything, and is named."""
    messages = []
    for file in sorted([*FOLDER.glob("messages/*.tsv"), *FOLDER.glob("phrases/*.tsv")]):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                try:
                    messages.append(parse(line, file.stem, has_spans=file.parent.name == "messages"))
                except ValueError as error:
                    raise SystemExit(f"{file}, line {number}: {error}") from error
    return [it for it in messages if it.file not in HELD_OUT], [it for it in messages if it.file in HELD_OUT]


def parse(line: str, file: str = "", *, has_spans: bool = True) -> Message:
    cells = line.split("\t")
    if len(cells) != 3 or not tokenise(cells[2]):
        raise ValueError("a line needs a context, acts and a text, parted by tabs")
    contexts = CONTEXTS if cells[0] == "any" else tuple(cells[0].split("|"))
    acts = tuple(cells[1].split(","))
    pieces = _MARKED.split(cells[2])
    parts = [Part(pieces[0])]
    for text, label, chatter in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        parts += [Part(text, label), Part(chatter)]
    unknown = {*contexts} - {*CONTEXTS} | {*acts} - {*ACTS, CONTENT} | {it.label for it in parts if not _is_known(it)}
    if unknown:
        raise ValueError(f"unknown label: {', '.join(sorted(unknown))}")
    return Message(file, contexts, acts, tuple(part for part in parts if part.text), has_spans)


def _is_known(part: Part) -> bool:
    field = part.label.partition(":")[2]
    field_fits = field in FIELDS if "field" in choices(part.kind) else not field
    return not part.label or (part.kind in KINDS and field_fits)


def marked_spans(message: Message, tokens: list[Token]) -> list[Marked]:
    """Return a message's spans from word to word, with lists cut into their items."""
    spans, start = [], 0
    for part in message.parts:
        end = start + len(part.text)
        if part.label:
            cuts = partings(tokens) if part.kind in LISTED_KINDS else []
            items: list[list[int]] = [[]]
            for place, token in enumerate(tokens):
                if place in cuts:
                    items.append([])
                elif token.is_word and start <= token.start < end:
                    items[-1].append(place)
            field = part.label.partition(":")[2]
            spans += [Marked(part.kind, item[0], item[-1] + 1, part.role, field) for item in items if item]
        start = end
    return spans


def path_of(spans: list[Marked], length: int) -> list[int]:
    path = [0] * length
    for span in spans:
        tag = first_tag(span.kind)
        path[span.first : span.end] = [tag, *[tag + 1] * (span.end - span.first - 1)]
    return path
