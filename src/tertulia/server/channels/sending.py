"""Send one parcel at its service's pace, and store what became of it."""

import logging
import time
from dataclasses import replace

from tertulia.core.settings.panel import PanelSettings
from tertulia.server.channels.layout import Part
from tertulia.server.channels.posting import is_window_closed
from tertulia.server.channels.transport import Channel, ChannelError, Pace
from tertulia.server.logs import log_event
from tertulia.store import Store
from tertulia.store.messaging.rows import Conversation, Parcel

FIRST_RETRY_SECONDS = 1.0

_LONGEST_RETRY_SECONDS = 600
_MOST_ATTEMPTS = 40
"""About five hours' worth."""


def send(store: Store, channel: Channel, conversation: Conversation, parcel: Parcel, settings: PanelSettings) -> None:
    mailbox, part = store.mailbox, Part.model_validate_json(parcel.body)
    if parcel.author == "assistant" and conversation.is_held:
        return mailbox.change(parcel, replace(parcel, state="withdrawn", problem=None, error=None))
    if is_window_closed(conversation):
        if parcel.author != "notice" or not settings.whatsapp_template:
            return mailbox.change(parcel, replace(parcel, state="waiting", problem="window", error=None))
        part = part.model_copy(update={"template": (settings.whatsapp_template, settings.whatsapp_language)})
    if wait := _wait(store, f"chat {conversation.id}", channel.pace_in_a_chat):
        return mailbox.change(parcel, parcel, time.time() + wait)
    while wait := _wait(store, f"channel {conversation.channel}", channel.pace_overall):
        time.sleep(wait)
    try:
        remote_id = channel.send(conversation, part, f"{parcel.id} {parcel.attempts}")
    except ChannelError as error:
        return note_failure(store, parcel, error)
    return mailbox.change(parcel, replace(parcel, state="sent", problem=None, error=None), remote_id=remote_id)


def note_late_failure(store: Store, ticket: str, remote_id: str, error: ChannelError) -> None:
    """Its ticket tells a report that comes before the send is stored, or that comes again after another attempt."""
    parcel_id, _, attempts = ticket.rpartition(" ")
    parcel = store.mailbox.parcel(parcel_id, remote_id)
    if parcel and attempts in ("", str(parcel.attempts)):
        note_failure(store, parcel, error)


def note_failure(store: Store, parcel: Parcel, error: ChannelError) -> None:
    part = Part.model_validate_json(parcel.body)
    after = replace(parcel, state="pending", attempts=parcel.attempts + 1, problem=error.problem, error=str(error))
    wait = max(error.wait, min(FIRST_RETRY_SECONDS * 2**parcel.attempts, _LONGEST_RETRY_SECONDS))
    if error.problem == "window":
        after = replace(after, state="waiting")
    elif part.photo and error.problem in ("refused", "unreachable"):
        # The service fetches the photo itself, and the words must not be lost with it.
        body, wait = part.model_copy(update={"photo": None}).model_dump_json(), 0
        after = replace(after, body=body, state="pending" if part.spans else "sent", problem=None, error=None)
    elif error.problem == "refused" or after.attempts >= _MOST_ATTEMPTS:
        after = replace(after, state="failed")
    store.mailbox.change(parcel, after, time.time() + wait)
    if after.error and after.error != parcel.error:
        log_event("message_failed", f"A message was not delivered. {error}", logging.WARNING, state=after.state)


def _wait(store: Store, name: str, pace: Pace) -> float:
    """Take a turn to send, which all servers count together, or return the seconds until there is one."""
    return store.charge_client(name, time.time(), pace.seconds, pace.seconds * pace.burst)
