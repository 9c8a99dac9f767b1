"""A person takes a conversation from the assistant, writes in it, and gives it back."""

import time
from dataclasses import replace

from tertulia.assistant.resources import Resources
from tertulia.server.channels.posting import post
from tertulia.server.channels.wording import WORDING, say
from tertulia.store.messaging.rows import Conversation, Message, now_in_iso


def take(resources: Resources, session_id: str, by: str | None) -> None:
    """Silence the assistant, until the conversation has gone without a word from staff for a while."""
    until = time.time() + 60 * resources.settings.panel.idle_minutes
    if resources.store.conversations.hold(session_id, by, until):
        _note(resources, session_id, "joined")


def reply(resources: Resources, conversation: Conversation, message: Message) -> None:
    take(resources, conversation.id, message.by)
    post(resources.store, conversation, replace(message, at=now_in_iso()))


def note_outside_reply(resources: Resources, session_id: str, message: Message) -> None:
    """Take up what staff have already sent from WhatsApp's own app."""
    if all(it.id != message.id for it in resources.store.conversations.messages(session_id)):
        take(resources, session_id, message.by)
        resources.store.conversations.post(session_id, replace(message, at=now_in_iso()))


def hand_back(resources: Resources, session_id: str) -> None:
    """This also closes the conversation's calls for a person."""
    store = resources.store
    for request in store.dispatch.pending_in(session_id):
        if request.kind == "person":
            store.dispatch.set_status(request.id, "done")
    if store.conversations.release(session_id):
        _note(resources, session_id, "left")


def end_idle_holds(resources: Resources) -> None:
    """A customer who was left with no answer is told so, and stays among those who wait."""
    store = resources.store
    for conversation in store.conversations.release_idle(time.time()):
        if conversation.awaits_staff:
            post(store, conversation, Message("notice", say(resources, WORDING["left_waiting"])))
        else:
            _note(resources, conversation.id, "left")


def _note(resources: Resources, session_id: str, key: str) -> None:
    """No channel is sent it: there staff's messages are signed, and the assistant introduces itself again."""
    resources.store.conversations.post(session_id, Message("notice", say(resources, WORDING[key])))
