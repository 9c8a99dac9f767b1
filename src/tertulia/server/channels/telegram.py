"""Telegram's Bot API: its calls, and what its updates mean."""

import logging
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import Field, ValidationError

from tertulia.server.channels.formatting import Span
from tertulia.server.channels.layout import Part, Shape, length
from tertulia.server.channels.receiving import Delivery, Payload
from tertulia.server.channels.transport import PATIENCE_SECONDS, ChannelError, Keys, Pace, Problem, Transport, key_of
from tertulia.server.channels.wording import WORDING
from tertulia.store.messaging.rows import Arrival, ArrivalKind, Conversation, Customer

SHAPE = Shape(
    written=lambda span: span.text,
    has_links=True,
    longest_text=4_096,
    longest_caption=1_024,
    longest_with_choices=4_096,
    has_room_for_a_photo=lambda _: True,
)

_WANTED = ["message", "callback_query"]
_PROBLEMS: dict[int, Problem] = {400: "refused", 401: "keys", 403: "refused", 404: "keys", 429: "throttled"}
_UNREAD: dict[str, ArrivalKind] = {
    **dict.fromkeys(("voice", "audio", "video_note"), "voice"),
    **dict.fromkeys(("sticker", "animation", "dice"), "sticker"),
    **dict.fromkeys(("document", "video", "location", "poll", "story"), "other"),
}
_COMMAND = re.compile(r"/(\w+)(?:@\w+)?")

logger = logging.getLogger(__name__)


class _User(Payload):
    first_name: str = ""
    last_name: str = ""
    username: str = ""


class _Chat(Payload):
    id: int
    type: str = "private"


class _File(Payload):
    file_id: str
    mime_type: str = ""


class _Contact(Payload):
    phone_number: str


class _Message(Payload, extra="allow"):
    chat: _Chat
    sender: _User = Field(default=_User(), alias="from")
    text: str = ""
    caption: str = ""
    photo: list[_File] = []
    document: _File | None = None
    contact: _Contact | None = None


class _Press(Payload):
    id: str
    sender: _User = Field(alias="from")
    message: _Message
    data: str = ""


class _Update(Payload):
    update_id: int
    message: _Message | None = None
    callback_query: _Press | None = None


class Telegram:
    """Implements `Channel`."""

    pace_in_a_chat = Pace(1.1, 1)
    pace_overall = Pace(1 / 25, 5)

    def __init__(self, keys: Keys) -> None:
        self.token = key_of(keys, "TERTULIA_TELEGRAM_TOKEN")
        if not re.fullmatch(r"[\w:-]+", self.token):
            raise ChannelError("keys", "TERTULIA_TELEGRAM_TOKEN should be the token alone, as BotFather gives it.")
        self._api = key_of(keys, "TERTULIA_TELEGRAM_API_URL", "https://api.telegram.org").rstrip("/")
        has_webhook = keys.get("TERTULIA_TELEGRAM_WEBHOOK_URL", "").strip()
        self.webhook = key_of(keys, "TERTULIA_TELEGRAM_WEBHOOK_URL") if has_webhook else None
        self._transport = Transport("Telegram", self.token)

    def username(self) -> str:
        return f"@{self._call('getMe', {})['username']}"

    def set_webhook(self, secret: str) -> None:
        """Ask for updates at the webhook, or with none by polling, since each excludes the other."""
        if self.webhook:
            self._call("setWebhook", {"url": self.webhook, "secret_token": secret, "allowed_updates": _WANTED})
        else:
            self._call("deleteWebhook", {})

    def updates(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        """Wait for updates. This acknowledges those before `offset`."""
        asked = {"timeout": seconds, "allowed_updates": _WANTED, **({"offset": offset} if offset else {})}
        return list(self._call("getUpdates", asked, seconds + PATIENCE_SECONDS))

    def send(self, conversation: Conversation, part: Part, ticket: str) -> None:
        self.post(int(conversation.address or 0), part)

    def post(self, chat: int, part: Part) -> None:
        method, content = _content(part)
        self._call(method, {"chat_id": chat, **content})

    def download(self, file: str) -> bytes:
        path = self._call("getFile", {"file_id": file}).get("file_path")
        return self._transport.download(f"{self._api}/file/bot{self.token}/{path}")

    def deliveries(self, payload: object) -> Iterator[Delivery]:
        """Yield what a customer sent in an update, and once that is stored do what Telegram expects."""
        try:
            update = _Update.model_validate(payload)
        except ValidationError:
            logger.warning("Telegram sent an update that cannot be read, which is skipped.")
            return
        press = update.callback_query
        if not (message := press.message if press else update.message):
            return
        if not press and (command := _COMMAND.fullmatch(message.text)) and command[1] == "id":
            with suppress(ChannelError):
                self.post(message.chat.id, Part(spans=[Span(WORDING["chat_id"].format(id=message.chat.id))]))
        elif message.chat.type == "private":
            customer = _customer(message.chat, press.sender if press else message.sender)
            for kind, text, file in _contents(message, press):
                # Each bot numbers its own updates.
                arrival_id = f"telegram {self.token.partition(':')[0][:12]} {update.update_id}"
                yield Delivery(customer, Arrival(arrival_id, time.time(), kind, text, file))
        if press:
            with suppress(ChannelError):
                self._call("answerCallbackQuery", {"callback_query_id": press.id})

    def _call(self, method: str, body: object, patience: float = PATIENCE_SECONDS) -> Any:
        status, answer = self._transport.call(f"{self._api}/bot{self.token}/{method}", body, patience)
        if answer.get("ok"):
            return answer.get("result")
        status, wait = answer.get("error_code", status), answer.get("parameters", {}).get("retry_after", 0)
        raise self._transport.error(
            _PROBLEMS.get(status, "unreachable"), f"{status} {answer.get('description', '')}", wait
        )

    def close(self) -> None:
        self._transport.close()


def _content(part: Part) -> tuple[str, dict[str, object]]:
    """Return the method that sends a message, and what it takes."""
    keyboard = [[{"text": it.label, "callback_data": it.id}] for it in part.choices]
    buttons = {"reply_markup": {"inline_keyboard": keyboard}} if keyboard else {}
    entities = [*_entities(part.spans)]
    if part.photo:
        return "sendPhoto", {"photo": part.photo, "caption": part.text, "caption_entities": entities, **buttons}
    no_preview = {"link_preview_options": {"is_disabled": True}}
    return "sendMessage", {"text": part.text, "entities": entities, **no_preview, **buttons}


def _entities(spans: list[Span]) -> Iterator[dict[str, object]]:
    """Styles go beside the text, so nothing in it needs escaping."""
    offset = 0
    for span in spans:
        place = {"offset": offset, "length": length(span.text)}
        if span.link:
            yield {"type": "text_link", "url": span.link, **place}
        elif span.style:
            yield {"type": span.style, **place}
        offset += length(span.text)


def _customer(chat: _Chat, user: _User) -> Customer:
    contact = f"Telegram @{user.username}" if user.username else f"Telegram {chat.id}"
    return Customer("telegram", str(chat.id), f"{user.first_name} {user.last_name}".strip() or None, contact)


def _contents(message: _Message, press: _Press | None) -> Iterator[tuple[ArrivalKind, str, str]]:
    """Yield the kind, the text and the file of a message, unless it is only the app's own news."""
    sent = message.model_fields_set
    if press:
        yield "choice", press.data, ""
    elif message.photo:
        yield "photo", message.caption, message.photo[-1].file_id
    elif message.document and message.document.mime_type.startswith("image/"):
        yield "photo", message.caption, message.document.file_id
    elif message.contact:
        yield "text", "+" + message.contact.phone_number.removeprefix("+"), ""
    elif kind := next((kind for name, kind in _UNREAD.items() if name in sent), None):
        yield kind, message.caption, ""
    elif command := _COMMAND.match(message.text):
        yield "text", WORDING["greeting"] if command[1] == "start" else command[1] + message.text[command.end() :], ""
    elif message.text:
        yield "text", message.text, ""
