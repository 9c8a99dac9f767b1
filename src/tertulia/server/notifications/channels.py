"""The ways to send the owner a notification. Each raises `Undelivered` with a reason that holds no secret."""

import base64
import hmac
import json
import os
import smtplib
import ssl
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import asdict
from email.message import EmailMessage
from email.utils import formatdate
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from importlib.metadata import version
from urllib.parse import urlencode, urlsplit

from tertulia.answer.requests import spell_line, spell_subject, spell_total
from tertulia.core.datafiles import load_data
from tertulia.core.orders import totals
from tertulia.core.settings.panel import PanelSettings
from tertulia.server.channels import ChannelError
from tertulia.server.channels.formatting import Span
from tertulia.server.channels.layout import Part, shortened
from tertulia.server.channels.telegram import SHAPE, Telegram
from tertulia.spanish.contacts import addresses_in
from tertulia.store.panel.rows import Notification

_PATIENCE_SECONDS = 10
_NOT_SENT = ("session", "only_contact")
_GO_ON, _SIGNED_IN = 334, 235
_SMTP_PORTS = {"starttls": 587, "tls": 465, "none": 25}


class Undelivered(Exception):
    """A notification that is still to be sent. `reached` are the addresses that took it this time."""

    def __init__(self, reason: str, reached: Sequence[str] = (), wait: float = 0) -> None:
        super().__init__(reason)
        self.reached, self.wait = reached, wait


def send_webhook(notification: Notification, settings: PanelSettings) -> None:
    """Post it, signed. Only a 2xx counts, and a redirect is not followed."""
    if not (secret := os.environ.get("TERTULIA_WEBHOOK_SECRET")):
        raise Undelivered("TERTULIA_WEBHOOK_SECRET is not set, and nothing is sent unsigned.")
    request = {name: value for name, value in asdict(notification.request).items() if name not in _NOT_SENT}
    request["details"]["totals"] = [asdict(it) for it in totals(notification.request.details.lines)]
    event = {"id": notification.id, "type": f"request.{notification.news}", "at": notification.at, "request": request}
    body, now = json.dumps({**event, "text": _subject(notification)}).encode(), str(int(time.time()))
    headers = {
        "Content-Type": "application/json",
        "User-Agent": f"Tertulia/{version('tertulia')}",
        "X-Tertulia-Timestamp": now,
        "X-Tertulia-Signature": hmac.new(os.fsencode(secret), f"{now}.".encode() + body, "sha256").hexdigest(),
    }
    url = urlsplit(settings.webhook_url or "")
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    try:
        with closing(connect(url.netloc, timeout=_PATIENCE_SECONDS)) as connection:
            connection.request("POST", (url.path or "/") + f"?{url.query}" * bool(url.query), body, headers)
            with connection.getresponse() as response:
                status = response.status
    except (OSError, HTTPException, UnicodeError) as error:
        raise Undelivered(f"{url.netloc}: {_cause(error)}.") from error
    if not 200 <= status < 300:
        raise Undelivered(f"{url.netloc} answered {status}.")


def send_email(notification: Notification, settings: PanelSettings) -> None:
    """Send it to those who lack it. It is delivered once the server has taken it for all of them."""
    if recipients := [it for it in settings.email_to if it not in notification.reached]:
        subject, lines = _subject(notification), _facts(notification, settings)
        message = email(notification, settings, settings.email_to, subject, "\n".join([subject, "", *lines]))
        deliver(message, recipients, settings)


def send_telegram(notification: Notification, settings: PanelSettings, keys: Mapping[str, str]) -> None:
    try:
        with closing(Telegram(keys)) as telegram:
            text = "\n".join([_subject(notification), *_facts(notification, settings)])
            telegram.post(settings.telegram_chat or 0, Part(spans=[Span(shortened(text, SHAPE.longest_text))]))
    except ChannelError as error:
        raise Undelivered(str(error), wait=error.wait) from error


def deliver(message: EmailMessage, recipients: list[str], settings: PanelSettings) -> None:
    host, security = settings.smtp_host or "", settings.smtp_security
    port, password = settings.smtp_port or _SMTP_PORTS[security], os.environ.get("TERTULIA_SMTP_PASSWORD")
    if settings.smtp_user and not password:
        raise Undelivered("TERTULIA_SMTP_PASSWORD is not set.")
    try:
        if security == "tls":
            server: smtplib.SMTP = smtplib.SMTP_SSL(
                host, port, timeout=_PATIENCE_SECONDS, context=ssl.create_default_context()
            )
        else:
            server = smtplib.SMTP(host, port, timeout=_PATIENCE_SECONDS)
        with closing(server):
            if security == "starttls":
                server.starttls(context=ssl.create_default_context())
            if settings.smtp_user and password:
                _log_in(server, settings.smtp_user, password)
            refused = server.send_message(message, to_addrs=recipients)
            # The message has been taken, and must not be sent again for a rude goodbye.
            with suppress(OSError):
                server.quit()
    except smtplib.SMTPRecipientsRefused as error:
        # A server that hangs up halfway has sent nothing, and named only some.
        raise Undelivered(f"{host}:{port} refused {_listed(error.recipients)}.") from error
    except (OSError, UnicodeError) as error:
        raise Undelivered(f"{host}:{port}: {_cause(error)}.") from error
    if refused:
        reached = [it for it in recipients if it not in refused]
        raise Undelivered(f"{host}:{port} refused {_listed(refused)}.", reached)


def _listed(refused: dict[str, tuple[int, bytes]]) -> str:
    return ", ".join(f"{address} ({code})" for address, (code, _) in refused.items())


def _log_in(server: smtplib.SMTP, user: str, password: str) -> None:
    """The protocol takes UTF-8, and `smtplib` only ASCII."""
    server.ehlo_or_helo_if_needed()
    if (user + password).isascii() or not server.has_extn("auth"):
        server.login(user, password)
        return
    is_plain = "PLAIN" in server.esmtp_features["auth"].upper().split()
    code, said = server.docmd("AUTH", "PLAIN" if is_plain else "LOGIN")
    for answer in [f"\0{user}\0{password}"] if is_plain else [user, password]:
        if code == _GO_ON:
            code, said = server.docmd(base64.b64encode(answer.encode(errors="surrogateescape")).decode())
    if code != _SIGNED_IN:
        raise smtplib.SMTPAuthenticationError(code, said)


def _cause(error: Exception) -> str:
    """A server's own words are left out, as they may repeat what it was sent."""
    if isinstance(error, smtplib.SMTPResponseException):
        return f"{type(error).__name__} {error.smtp_code}"
    return getattr(error, "strerror", None) or type(error).__name__


def _subject(notification: Notification) -> str:
    request, wording = notification.request, load_data("server/notifications", "wording")
    about = ": ".join(filter(None, [wording["kinds"][request.kind], spell_subject(request)]))
    return " ".join(wording["news"][notification.news].format(about=about).split())


def _facts(notification: Notification, settings: PanelSettings) -> list[str]:
    request, wording = notification.request, load_data("server/notifications", "wording")
    page = f"chat?{urlencode({'session': request.session})}" if request.session else "content"
    link = settings.public_url and f"{settings.public_url.rstrip('/')}/admin/{page}"
    details = request.details
    facts = {
        "total": spell_total(details.lines),
        "name": request.name,
        "contact": request.contact or (request.session and wording["no_contact"]),
        "user": request.user,
        "said": details.said,
        "looking_at": " | ".join(request.also_in_view),
        "sought": details.sought,
        "link": link,
    }
    heading = [wording["unconfirmed"]] if details.lines and not request.is_a_purchase else []
    labelled = [f"{wording['labels'][name]}: {value}" for name, value in facts.items() if value]
    return [*heading, *map(spell_line, details.lines), *labelled]


def email(notification: Notification, settings: PanelSettings, to: list[str], subject: str, text: str) -> EmailMessage:
    message = EmailMessage()
    # Mail servers refuse a sender who is not the account that signed in.
    login = next((it.text for it in addresses_in(settings.smtp_user or "")), None)
    message["From"] = sender = settings.email_from or login or settings.email_to[0]
    message["To"] = ", ".join(to)
    message["Subject"] = subject
    message["Date"] = formatdate(localtime=True)
    message["Message-ID"] = f"<{notification.id}@{sender.partition('@')[2]}>"
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(text, cte="quoted-printable")
    return message
