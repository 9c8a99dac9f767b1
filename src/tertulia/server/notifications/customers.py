"""Tell a customer what has become of their request, wherever they can be reached."""

from tertulia.answer.requests import spell_subject
from tertulia.assistant.resources import Resources
from tertulia.server.channels.layout import shortened
from tertulia.server.channels.posting import is_window_closed, post
from tertulia.server.channels.wording import WORDING, say
from tertulia.server.notifications.channels import deliver, email
from tertulia.spanish.contacts import addresses_in
from tertulia.store.messaging.rows import Message
from tertulia.store.panel.rows import Notification

_LONGEST_SUBJECT = 120


def tell_customer(notification: Notification, resources: Resources) -> list[str]:
    """Return the ways that were taken: their conversation's channel, or `window` if that must wait, and `email`."""
    request, settings, ways = notification.request, resources.settings.panel, []
    kind = WORDING["kinds"].get(request.kind, WORDING["kinds"]["reservation"])
    text = say(resources, WORDING[f"request_{notification.news}"], kind=kind, title=spell_subject(request).rstrip("."))
    conversation = resources.store.conversations.find(request.session)
    if conversation and conversation.channel:
        # The same id stores nothing new, when the mail below has to be tried again.
        post(resources.store, conversation, Message("notice", text, id=notification.id))
        must_wait = is_window_closed(conversation) and not settings.whatsapp_template
        ways.append("window" if must_wait else conversation.channel)
    recipients = [it.text for it in addresses_in(request.contact or "")][:1]
    if recipients and settings.smtp_host:
        subject = shortened(" ".join(text.split()), _LONGEST_SUBJECT)
        deliver(email(notification, settings, recipients, subject, text), recipients, settings)
        ways.append("email")
    return ways
