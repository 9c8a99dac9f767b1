"""The calls of WhatsApp's Cloud API."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from tertulia.server.channels.formatting import Span
from tertulia.server.channels.layout import Choice, Part, Shape, length, shortened
from tertulia.server.channels.transport import Keys, Pace, Problem, Transport, key_of
from tertulia.server.channels.wording import WORDING
from tertulia.store.messaging.rows import Conversation

_MARKS = {"bold": "*", "italic": "_", "code": "`", "pre": "```"}
_MOST_BUTTONS, _LONGEST_BUTTON = 3, 20
_MOST_ROWS, _LONGEST_ROW, _LONGEST_DESCRIPTION = 10, 24, 72
_LONGEST_PARAMETER = 900
_PROBLEMS: dict[int, Problem] = {
    **dict.fromkeys((0, 3, 10, 190, 200, 131005), "keys"),
    **dict.fromkeys((4, 80007, 130429, 131056), "throttled"),
    **dict.fromkeys((1, 2, 131000, 131016, 131057, 133004), "unreachable"),
    131047: "window",
}


def _written(span: Span) -> str:
    """WhatsApp has no escapes, so words that hold a mark go without it."""
    mark, words = _MARKS.get(span.style, ""), span.text.strip()
    return span.text if not words or mark in words else span.text.replace(words, f"{mark}{words}{mark}", 1)


def _are_buttons(choices: Sequence[Choice]) -> bool:
    return len(choices) <= _MOST_BUTTONS and all(length(it.label) <= _LONGEST_BUTTON for it in choices)


SHAPE = Shape(
    written=_written,
    has_links=False,
    longest_text=4_096,
    longest_caption=1_024,
    longest_with_choices=1_024,
    has_room_for_a_photo=_are_buttons,
    window_seconds=86_400,
)


class WhatsApp:
    """Implements `Channel`. The overall pace is that of a number which the Business app shares, the slowest."""

    pace_in_a_chat = Pace(6, 40)
    pace_overall = Pace(1 / 15, 5)

    def __init__(self, keys: Keys) -> None:
        token = key_of(keys, "TERTULIA_WHATSAPP_TOKEN")
        self.phone_id = key_of(keys, "TERTULIA_WHATSAPP_PHONE_ID")
        self.app_secret = key_of(keys, "TERTULIA_WHATSAPP_APP_SECRET")
        self.verify_token = key_of(keys, "TERTULIA_WHATSAPP_VERIFY_TOKEN")
        self._api = key_of(keys, "TERTULIA_WHATSAPP_API_URL", "https://graph.facebook.com/v26.0").rstrip("/")
        self._transport = Transport("WhatsApp", token, {"Authorization": f"Bearer {token}"})

    def number(self) -> str:
        return str(self._call(self.phone_id).get("display_phone_number", self.phone_id))

    def send(self, conversation: Conversation, part: Part, ticket: str) -> str | None:
        contact = conversation.contact or ""
        to = {"to": contact[1:]} if contact.startswith("+") else {"recipient": conversation.address}
        kind, content = _content(part)
        head = {"messaging_product": "whatsapp", "recipient_type": "individual", "biz_opaque_callback_data": ticket}
        answer = self._call(self.phone_id, "/messages", {**head, **to, "type": kind, kind: content})
        return next((it.get("id") for it in answer.get("messages", [])), None)

    def download(self, file: str) -> bytes:
        url = str(self._call(file).get("url", ""))
        # The token goes with it.
        if not url.startswith(("https://", "/".join(self._api.split("/")[:3]) + "/")):
            raise self._transport.error("refused", "a photo has no secure address")
        return self._transport.download(url)

    def _call(self, node: str, edge: str = "", body: object = None) -> dict[str, Any]:
        status, answer = self._transport.call(f"{self._api}/{quote(node, safe='')}{edge}", body)
        if status >= 300 or "error" in answer:
            raise self._transport.error(*meaning_of(answer.get("error", {}), status))
        return answer

    def close(self) -> None:
        self._transport.close()


def meaning_of(error: dict[str, Any], status: int = 400) -> tuple[Problem, str]:
    """Return what an error of a call or of a later status means, and its words."""
    by_status: Problem = "throttled" if status == 429 else "unreachable" if status >= 500 else "refused"
    problem = _PROBLEMS.get(error.get("code", -1), by_status)
    return problem, f"{error.get('code', status)} {error.get('message') or error.get('title', '')}"


def _content(part: Part) -> tuple[str, dict[str, object]]:
    """Return a message's type, and what goes under it."""
    text = "".join(map(_written, part.spans))
    if part.template:
        name, language = part.template
        parameter = {"type": "text", "text": shortened(" ".join(part.text.split()), _LONGEST_PARAMETER)}
        components = [{"type": "body", "parameters": [parameter]}]
        return "template", {"name": name, "language": {"code": language}, "components": components}
    if part.choices and _are_buttons(part.choices):
        buttons = [{"type": "reply", "reply": {"id": it.id, "title": it.label}} for it in part.choices]
        header = {"header": {"type": "image", "image": {"link": part.photo}}} if part.photo else {}
        return "interactive", {"type": "button", **header, "body": {"text": text}, "action": {"buttons": buttons}}
    if part.choices:
        action = {"button": WORDING["options"], "sections": [{"rows": [*map(_row, part.choices[:_MOST_ROWS])]}]}
        return "interactive", {"type": "list", "body": {"text": text}, "action": action}
    if part.photo:
        return "image", {"link": part.photo, **({"caption": text} if text else {})}
    return "text", {"body": text, "preview_url": False}


def _row(choice: Choice) -> dict[str, str]:
    """A long label that would lose its end, where it differs from the others, loses its start."""
    row = {"id": choice.id, "title": shortened(choice.label, _LONGEST_ROW)}
    if row["title"] != choice.label:
        row["description"] = shortened(choice.label[::-1], _LONGEST_DESCRIPTION)[::-1]
    return row
