"""What WhatsApp posts to the webhook: customers' messages, staff's from the Business app, and failures."""

import logging
import time
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from pydantic import Field, ValidationError

from tertulia.server.channels.receiving import Delivery, Payload
from tertulia.server.channels.wording import WORDING
from tertulia.store.messaging.rows import Arrival, ArrivalKind, Customer

M = TypeVar("M", bound=Payload)

_IGNORED = ("reaction", "system", "edit", "revoke")
_UNREAD: dict[str, ArrivalKind] = {"audio": "voice", "sticker": "sticker"}

logger = logging.getLogger(__name__)


class Echo(NamedTuple):
    """What staff wrote to a customer from the Business app."""

    customer: Customer
    id: str
    text: str


class Failure(NamedTuple):
    """A message that was taken, and then could not be delivered."""

    ticket: str
    remote_id: str
    error: dict[str, Any]


class _Content(Payload):
    """The fields that are read, of every type of message."""

    id: str = ""
    body: str = ""
    text: str = ""
    caption: str = ""
    mime_type: str = ""
    button_reply: "_Content | None" = None
    list_reply: "_Content | None" = None


class _Message(Payload, extra="allow"):
    id: str
    type: str
    timestamp: float = Field(allow_inf_nan=False)
    phone: str = Field(default="", alias="from")
    from_user_id: str = ""
    to: str = ""
    to_user_id: str = ""
    group_id: str = ""


class _Profile(Payload):
    name: str = ""
    username: str = ""


class _Contact(Payload):
    wa_id: str = ""
    user_id: str = ""
    profile: _Profile = _Profile()


class _Status(Payload):
    id: str
    status: str
    biz_opaque_callback_data: str = ""
    errors: list[dict[str, Any]] = []


class _Value(Payload):
    metadata: dict[str, Any] = {}
    contacts: list[_Contact] = []
    messages: list[object] = []
    message_echoes: list[object] = []
    statuses: list[object] = []


class _Change(Payload):
    value: _Value


class _Entry(Payload):
    changes: list[object] = []


class _Notification(Payload):
    entry: list[_Entry] = []


def events_in(payload: object, phone_id: str) -> Iterator[Delivery | Echo | Failure]:
    """Yield what concerns this number. One app may serve several."""
    changes = [change for whole in _each(_Notification, [payload]) for entry in whole.entry for change in entry.changes]
    for value in (it.value for it in _each(_Change, changes)):
        if str(value.metadata.get("phone_number_id", phone_id)) != phone_id:
            continue
        for message in _each(_Message, value.messages):
            customer = _customer(message.from_user_id, message.phone, value.contacts)
            if customer.address and not message.group_id and message.type not in _IGNORED:
                sent_at = min(message.timestamp, time.time())
                yield Delivery(customer, Arrival(f"whatsapp {message.id}", sent_at, *_read(message)))
        for message in _each(_Message, value.message_echoes):
            customer, (kind, text, _) = _customer(message.to_user_id, message.to, value.contacts), _read(message)
            if customer.address and message.type not in _IGNORED:
                yield Echo(customer, f"whatsapp {message.id}", text or WORDING["unread"].get(kind, ""))
        for status in _each(_Status, value.statuses):
            if status.status == "failed":
                yield Failure(status.biz_opaque_callback_data, status.id, next(iter(status.errors), {}))


def _each(model: type[M], values: list[object]) -> Iterator[M]:
    """One part that cannot be read must not cost the others, nor have the whole sent again for a week."""
    for value in values:
        try:
            yield model.model_validate(value)
        except ValidationError:
            logger.warning("WhatsApp sent something that cannot be read, which is skipped.")


def _customer(user_id: str, phone: str, contacts: list[_Contact]) -> Customer:
    """Someone who has a username may show no telephone."""
    same = (it for it in contacts if (user_id and it.user_id == user_id) or (phone and it.wa_id == phone))
    known = next(same, _Contact())
    user_id, phone = user_id or known.user_id, (phone or known.wa_id).removeprefix("+")
    handle = f"@{known.profile.username.removeprefix('@')}" if known.profile.username else user_id
    return Customer(
        "whatsapp", user_id or phone, known.profile.name or None, f"+{phone}" if phone else f"WhatsApp {handle}"
    )


def _read(message: _Message) -> tuple[ArrivalKind, str, str]:
    """Return a message's kind, its text and its file."""
    sent = (message.model_extra or {}).get(message.type)
    content = next(_each(_Content, [sent] if isinstance(sent, dict) else []), _Content())
    if pressed := content.button_reply or content.list_reply:
        return "choice", pressed.id, ""
    if message.type == "image" or (message.type == "document" and content.mime_type.startswith("image/")):
        return "photo", content.caption, content.id
    if message.type in ("text", "button"):
        return "text", content.body or content.text, ""
    return _UNREAD.get(message.type, "other"), content.caption, ""
