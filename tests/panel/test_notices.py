"""The engine's messages in Spanish."""

import ast
import re
from pathlib import Path

import pytest

import tertulia
from tertulia.content.tables.privacy.columns import _REASONS
from tertulia.core.datafiles import load_data
from tertulia.server.panel.notices import in_spanish

SOURCE = Path(tertulia.__file__).parent
SPEAKERS = {"ContentError", "Notice", "Undelivered", "Fault", "_refuse"}
BEFORE_SERVING = ("Give the path", "Give a file", "Check its permissions", "Use one of")
NEVER_SHOWN = (
    "its header",
    "its values",
    "its header and its values",
    "its prices",
    "it is never closed",
    "it is not a list of keys and values",
)


def nodes(folder):
    """A source's failures are worded by their cause instead."""
    for file in (it for it in (SOURCE / folder).rglob("*.py") if it.parent.name != "remote"):
        yield from ast.walk(ast.parse(file.read_text(encoding="utf-8")))


def wordings():
    """Yield the literal text of each message that is written where it is raised."""
    for folder in ("content", "server/notifications", "answer/claims"):
        for call in nodes(folder):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in SPEAKERS:
                for text in (it for it in call.args if isinstance(it, ast.Constant | ast.JoinedStr)):
                    yield [it.value for it in getattr(text, "values", [text]) if isinstance(it, ast.Constant)]


def reasons():
    """Yield what a function returns of a file, such as "it is a draft"."""
    for statement in nodes("content"):
        texts = (
            [it.value for it in ast.walk(statement) if isinstance(it, ast.Constant)]
            if isinstance(statement, ast.Return)
            else []
        )
        yield from ([it] for it in texts if isinstance(it, str) and re.match("its? ", it) and it not in NEVER_SHOWN)


def test_every_phrase_of_a_message_is_in_the_catalogue():
    known = "\n".join(load_data("server/panel", "notices"))
    messages = [it for it in [*wordings(), *reasons()] if not any(words in str(it) for words in BEFORE_SERVING)]
    phrases = {phrase.strip(' "()') for pieces in messages for it in pieces for phrase in re.split(r"[.:,]", str(it))}
    assert len(phrases) > 150
    assert {it for it in phrases if " " in it and it not in known} == set()
    assert all(map(in_spanish, _REASONS.values()))


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        (
            'In "Hoja 2": Skipped rows 4, 9-12 and 30 more: no name or title. Fill it in.',
            "En «Hoja 2»: No se leyó lo que hay en las filas 4, 9-12 y 30 más: falta el nombre. Completa ese dato.",
        ),
        ('"it is. {a}" is left out: it is a draft.', "«it is. {a}» no se publica: es un borrador."),
        ("it refused the key (HTTP 401)", "El proveedor rechazó la clave."),
        ("it is empty. Some new advice.", None),
    ],
)
def test_a_message_is_translated_whole_or_not_at_all(english, spanish):
    assert in_spanish(english) == spanish
