"""The prompts by which Open WebUI and LibreChat get a chat's title, tags or follow-ups. No visitor wrote them."""

import json
import re
import textwrap

_HISTORY = "<chat_history>"
_ASKS_FOR_A_TITLE = re.compile(
    r"(?:Provide|Please generate|Write|Create|Generate) a concise[^\n]{0,30} title\b"
    r"|Analyze this conversation and provide:"
)
_FIRST_MESSAGE = re.compile(r'^(?:\|\|>)?user:\s{1,3}"?([^\n"]+)', re.IGNORECASE | re.MULTILINE)
_JSON_FIELD = re.compile(r'"(title|tags|follow_ups|queries|text|prompt)" ?:')
_LISTS = ("tags", "follow_ups", "queries")
_LONGEST_TITLE = 50


def answer_to_housekeeping(prompt: str) -> str | None:
    """Return what the client expects, or None for any other message. A title is how the visitor began."""
    instructions, has_history, history = prompt.partition(_HISTORY)
    if not has_history and not _ASKS_FOR_A_TITLE.match(prompt.lstrip()):
        return None
    first = _FIRST_MESSAGE.search(history or prompt)
    title = textwrap.shorten(first[1][: 4 * _LONGEST_TITLE] if first else "", _LONGEST_TITLE, placeholder="…")
    if not has_history or not (field := _JSON_FIELD.search(instructions)):
        return title
    if field[1] in _LISTS:
        return json.dumps({field[1]: []})
    return json.dumps({field[1]: title if field[1] == "title" else ""}, ensure_ascii=False)
