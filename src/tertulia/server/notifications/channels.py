"""The two ways to send a notification. Each raises `Undelivered` with a reason that holds no secret."""

import hmac
import json
import os
import smtplib
import ssl
import time
from contextlib import closing, suppress
from dataclasses import asdict
from email.message import EmailMessage
from email.utils import formatdate
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from tertulia.core.datafiles import load_data
from tertulia.core.settings.panel import PanelSettings
from tertulia.store.panel.rows import Notification

_PATIENCE_SECONDS = 10
_NOT_SENT = ("session", "only_contact")
_SMTP_PORTS = {"starttls": 587, "tls": 465, "none": 25}


class Undelivered(Exception):
    """A notification that is still to be sent."""


def send_webhook(notification: Notification, settings: PanelSettings) -> None:
    """Post it, signed. Only a 2xx counts, and a redirect is not followed."""
    if not (secret := os.environ.get("TERTULIA_WEBHOOK_SECRET")):
        raise Undelivered("TERTULIA_WEBHOOK_SECRET is not set, and nothing is sent unsigned.")
    request = {name: value for name, value in asdict(notification.request).items() if name not in _NOT_SENT}
    event = {"id": notification.id, "type": f"request.{notification.news}", "at": notification.at, "request": request}
    body, now = json.dumps({**event, "text": _subject(notification)}).encode(), str(int(time.time()))
    headers = {
        "Content-Type": "application/json",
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
                server.login(settings.smtp_user, password)
            server.send_message(_email(notification, settings))
            # The message has been taken, and must not be sent again for a rude goodbye.
            with suppress(OSError):
                server.quit()
    except (OSError, UnicodeError) as error:
        raise Undelivered(f"{host}:{port}: {_cause(error)}.") from error


def _cause(error: Exception) -> str:
    """A server's own words are left out, as they may repeat what it was sent."""
    if isinstance(error, smtplib.SMTPResponseException):
        return f"{type(error).__name__} {error.smtp_code}"
    return getattr(error, "strerror", None) or type(error).__name__


def _subject(notification: Notification) -> str:
    request, wording = notification.request, load_data("server/notifications", "wording")
    about = ": ".join(filter(None, [wording["kinds"][request.kind], request.title]))
    return " ".join(wording["news"][notification.news].format(about=about).split())


def _email(notification: Notification, settings: PanelSettings) -> EmailMessage:
    request, wording = notification.request, load_data("server/notifications", "wording")
    link = settings.public_url and f"{settings.public_url.rstrip('/')}/admin/requests"
    contact = request.contact or wording["no_contact"]
    facts = {"name": request.name, "contact": contact, "user": request.user, "link": link}
    message = EmailMessage()
    message["From"] = sender = settings.email_from or settings.email_to[0]
    message["To"] = ", ".join(settings.email_to)
    message["Subject"] = subject = _subject(notification)
    message["Date"] = formatdate(localtime=True)
    message["Message-ID"] = f"<{notification.id}@{sender.partition('@')[2]}>"
    message["Auto-Submitted"] = "auto-generated"
    lines = [f"{wording['labels'][name]}: {value}" for name, value in facts.items() if value]
    message.set_content("\n".join([subject, "", *lines]), cte="quoted-printable")
    return message
