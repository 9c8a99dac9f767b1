"""Plain messages, which writers of examples tend to skip, made from `templates.tsv`."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random

from training.understanding.corpus import FOLDER, Message, parse, read_messages

_CHOICE = re.compile(r"\{([^{}]*)\}")
_SLOT = re.compile(r"<(\w+)>")
_DRAWS = 12
_LONGEST_FILLER = 4
_NUMBERS = ("2", "3", "4", "5", "6", "8", "10", "12", "20", "50", "100", "dos", "tres", "cuatro", "cinco", "seis")


def from_templates(messages: list[Message]) -> list[Message]:
    """Return a few messages for each template, with its slots filled from the spans of `messages`."""
    random = Random(0)
    fillers = _fillers(messages, random)
    lines = (FOLDER / "templates.tsv").read_text(encoding="utf-8").splitlines()
    made: list[Message] = []
    for line in filter(lambda it: it and not it.startswith("#"), lines):
        for text in sorted({_filled(line, fillers, random) for _ in range(_DRAWS)}):
            message = parse(text, "templates")
            made.append(replace(message, contexts=(random.choice(message.contexts),)))
    return made


def _filled(line: str, fillers: dict[str, Callable[[], str]], random: Random) -> str:
    while _CHOICE.search(line):
        line = _CHOICE.sub(lambda it: random.choice(it[1].split("|")), line)
    line = _SLOT.sub(lambda it: fillers[it[1]](), line)
    return "\t".join(" ".join(cell.split()) for cell in line.split("\t"))


def _fillers(messages: list[Message], random: Random) -> dict[str, Callable[[], str]]:
    def first(role: str, act: str = "") -> Callable[[], str]:
        about = [it for it in messages if not act or it.acts[0].partition(".")[0] == act]
        firsts = [next((part.text for part in it.parts if part.label == role), "") for it in about]
        texts = sorted({it for it in firsts if 0 < len(it.split()) <= _LONGEST_FILLER})
        return lambda: random.choice(texts)

    return {
        "thing": first("what", "find"),
        "quality": first("what", "refine"),
        "model": first("what", "market"),
        "dealer": first("what", "dealer"),
        **{role: first(role) for role in ("name", "place", "contact", "need")},
        "n": lambda: random.choice(_NUMBERS),
        "figure": lambda: str(random.randint(2, 60)),
        "money": lambda: f"{random.randint(2, 90)}{random.choice((' mil', '000', '.000', '0 euros', '00 pesos'))}",
        "year": lambda: str(random.randint(1880, 2026)),
        "nth": lambda: random.choice(("primero", "segundo", "tercero", "cuarto", "último", "primera", "segunda")),
    }


def training_messages() -> list[Message]:
    written, _ = read_messages()
    return [*written, *from_templates(written)]
