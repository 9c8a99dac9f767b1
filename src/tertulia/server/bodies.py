"""The parts that several routes' bodies have in common."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from tertulia.core.errors import InputError
from tertulia.core.request import MAX_HISTORY_MESSAGES, MAX_MESSAGE_CHARACTERS

Id = Annotated[str, Field(min_length=1, max_length=200)]
Message = Annotated[str, Field(min_length=1, max_length=MAX_MESSAGE_CHARACTERS, examples=["¿Qué puedo preguntarte?"])]
Page = Annotated[str, Field(max_length=2_000)]


class Input(BaseModel):
    """A body, or a part of one. Unknown fields are ignored, and a value of the wrong type is never converted."""

    model_config = ConfigDict(strict=True)


def split_messages(messages: Iterable[tuple[str, str]]) -> tuple[str, list[dict[str, str]]]:
    """Return the message and the history in a chat client's pairs of role and text.

    Instructions and tool results are left out. A message that was never answered is given an empty answer.
    """
    history: list[dict[str, str]] = []
    for role, text in messages:
        if role == "user" and history and history[-1]["role"] == "user":
            history.append({"role": "assistant", "content": ""})
        if role == "user" or (role == "assistant" and history and history[-1]["role"] == "user"):
            history.append({"role": role, "content": text})
    if not history or history[-1]["role"] != "user":
        raise InputError("The messages should end with one from the user.")
    return history.pop()["content"], history[-MAX_HISTORY_MESSAGES:]
