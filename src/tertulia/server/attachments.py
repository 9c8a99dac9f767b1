"""Drop the files that a chat client sends again with every turn, as its body arrives."""

import re

from starlette.types import Message, Receive

_OPENING = b";base64,"
_ENCODED_FILE = re.compile(re.escape(_OPENING) + rb"[A-Za-z0-9+/=]+")


def without_files(receive: Receive) -> Receive:
    """Return a body in which each `data:` address is empty, so that it holds no more memory than its text."""
    tail = b""

    async def receive_text() -> Message:
        nonlocal tail
        message = await receive()
        if not message.get("body"):
            return message
        # What was last passed on ends in the opening for as long as a file goes on, or in a part of the opening.
        kept = _ENCODED_FILE.sub(_OPENING, tail + message["body"])
        body, tail = kept[len(tail) :], kept[-len(_OPENING) :]
        return {**message, "body": body}

    return receive_text
