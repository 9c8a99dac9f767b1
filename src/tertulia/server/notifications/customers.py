"""Tell a customer what has become of their request, wherever they can be reached."""

from tertulia.answer.requests import spell_line, spell_subject, spell_total
from tertulia.assistant.resources import Resources
from tertulia.server.channels.layout import shortened
from tertulia.server.channels.posting import is_window_closed, post
from tertulia.server.channels.wording import WORDING, say
from tertulia.server.notifications.channels import deliver, email
from tertulia.spanish.contacts import addresses_in
from tertulia.store.messaging.rows import Message
from tertulia.store.panel.rows import Notification
from tertulia.store.rows import StaffRequest

_LONGEST_SUBJECT = 120


def tell_customer(notification: Notification, resources: Resources) -> list[str]:
    """Return the ways that were taken: their conversation's channel, or `window` if that must wait, and `email`."""
    request, settings, ways = notification.request, resources.settings.panel, []
    kind = WORDING["kinds"][request.kind]
    text = say(resources, WORDING[f"request_{notification.news}"], kind=kind, about=_about(request))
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


def _about(request: StaffRequest) -> str:
    """An order is told in full, since that is what staff have confirmed."""
    if request.kind != "order":
        return spell_subject(request).rstrip(".")
    lines, total = request.details.lines, spell_total(request.details.lines)
    return "; ".join(map(spell_line, lines)) + (WORDING["total"].format(total=total) if total else "")
