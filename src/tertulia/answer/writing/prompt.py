"""The writer's prompt, fitted to the model's context: the rules first, then the sources, then recent turns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from tertulia.answer.citations import Cite
from tertulia.answer.writing.brief import Brief
from tertulia.answer.writing.markup import CODE_BLOCK, plain
from tertulia.core.datafiles import load_data
from tertulia.core.request import Request
from tertulia.models.llm import Llm, LlmError, Prompt, as_data
from tertulia.spanish.contacts import contacts_in
from tertulia.store import Store
from tertulia.store.rows import Session

Exchange: TypeAlias = dict[str, str]
"""An earlier turn, as a model reads it."""

_RECENT_TURNS, _CHARACTERS_A_MESSAGE = 4, 400
_WORDS = {"answer": 120, "restate": 90, "comment": 45, "general": 120}
_TOKENS_A_WORD = 3
_CHARACTERS_A_SOURCE = (4_000, 1_500, 700, 350)
_MARKER = re.compile(r" ?\[\d+\]")


def recent_turns(store: Store, session: Session, request: Request) -> list[Exchange]:
    """Return the last turns, oldest first, less any contact. A client's history gives only their side."""
    if session.turns:
        pairs = [(said, plain(_MARKER.sub("", it.response))) for said, it in store.turns(session.id, _RECENT_TURNS)]
    else:
        pairs = [(it.content, "") for it in request.history if it.role == "user"][-_RECENT_TURNS:]
    return [
        {
            speaker: without_contacts(text)[:_CHARACTERS_A_MESSAGE]
            for speaker, text in zip(("visitante", "asistente"), pair, strict=True)
            if text
        }
        for pair in pairs
    ]


def without_contacts(text: str) -> str:
    for contact in contacts_in(text):
        text = text.replace(contact.text, "…")
    return text


def writers_prompt(brief: Brief, message: str, recent: Sequence[Exchange], llm: Llm) -> Prompt:
    """Raise `LlmError` if not even the first source fits."""
    words = min(_WORDS[brief.task] // (2 if brief.style.personality == "concise" else 1), brief.room * 4 // 5)
    blank = Prompt(_rules(brief, words), "", max_tokens=(words + 20) * _TOKENS_A_WORD)
    return fitted(blank, _versions(brief, message), recent, llm)


def fitted(blank: Prompt, versions: Iterator[dict[str, object]], recent: Sequence[Exchange], llm: Llm) -> Prompt:
    """Return the prompt with the first version of the data that fits, and as many recent turns as still do."""
    for data in versions:
        for kept in range(len(recent), -1, -1):
            earlier = {"conversación": recent[-kept:]} if kept else {}
            prompt = replace(blank, data=as_data(earlier | data))
            if prompt.tokens <= llm.room_for(blank.max_tokens):
                return prompt
    raise LlmError("the message does not fit in its context; raise [llm] context_tokens")


def _rules(brief: Brief, words: int) -> str:
    said, style = load_data("answer/writing", "prompts"), brief.style
    has_code = any(CODE_BLOCK.search(piece) for piece in brief.body if isinstance(piece, str))
    lines = [
        said["who"].format(name=f"{style.name}, " if style.name else ""),
        said["goal"].format(goal=style.voiced(style.goal)) if style.goal else "",
        said["voice"][style.address],
        said["personality"][style.personality],
        said["data"],
        said["task"][brief.task].format(words=words, abstention=said["abstention"]),
        said["code_follows"] if has_code else "",
        said["no_question"] if brief.asks else "",
        said["sourced"].format(words=words) if brief.exhibits else "",
    ]
    return "\n".join(filter(None, lines))


def _versions(brief: Brief, message: str) -> Iterator[dict[str, object]]:
    """Yield the data with ever shorter sources, and then with ever fewer."""
    if not (count := len(brief.exhibits)):
        yield {"mensaje": message}
        return
    sizes = [(count, it) for it in _CHARACTERS_A_SOURCE]
    sizes += [(it, _CHARACTERS_A_SOURCE[-1]) for it in range(count - 1, 0, -1)]
    draft = {"borrador": _draft(brief)} if brief.task == "restate" else {}
    for kept, characters in sizes:
        sources = [
            {"marcador": f"[{number}]", "título": it.ground.title[:characters], "texto": it.within(characters)}
            for number, it in enumerate(brief.exhibits[:kept], 1)
        ]
        yield {"fuentes": sources, **draft, "mensaje": message}


def _draft(brief: Brief) -> str:
    numbers = {it.cite.record.id: f" [{number}]" for number, it in reversed(list(enumerate(brief.exhibits, 1)))}
    return plain("".join(numbers.get(it.record.id, "") if isinstance(it, Cite) else it for it in brief.body))
