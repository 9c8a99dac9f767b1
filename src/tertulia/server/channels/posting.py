"""Put a message in a conversation, in the shape that its channel takes."""

import time

from tertulia.server.channels import telegram, whatsapp
from tertulia.server.channels.formatting import Span
from tertulia.server.channels.layout import laid_out
from tertulia.server.channels.wording import WORDING
from tertulia.store import Store
from tertulia.store.messaging.rows import Conversation, Message

SHAPES = {"telegram": telegram.SHAPE, "whatsapp": whatsapp.SHAPE}


def post(store: Store, conversation: Conversation, message: Message) -> bool:
    """Store it for the widget, or for the channel to send. Return False if the conversation is gone."""
    signature = [Span(WORDING["from_staff"], "bold"), Span("\n")] if message.author == "staff" else []
    shape = SHAPES.get(conversation.channel or "")
    parts = laid_out([*signature, Span(message.text)], shape) if shape else []
    return store.conversations.post(conversation.id, message, [it.model_dump_json() for it in parts])


def window_end(conversation: Conversation) -> float | None:
    """Return the Unix time until which the channel takes free text, if it has such a limit."""
    shape = SHAPES.get(conversation.channel or "")
    return conversation.heard_at + shape.window_seconds if shape and shape.window_seconds else None


def is_window_closed(conversation: Conversation) -> bool:
    return (end := window_end(conversation)) is not None and end <= time.time()
