"""Send what is due, and try again later what fails."""

import logging
import threading
import time
from collections.abc import Sequence
from datetime import UTC, datetime

from tertulia.assistant.resources import Resources
from tertulia.core.errors import StoreError
from tertulia.core.settings.panel import PanelSettings
from tertulia.server.logs import log_event
from tertulia.server.notifications.channels import Undelivered, send_email, send_telegram, send_webhook
from tertulia.server.notifications.customers import tell_customer
from tertulia.store.panel.rows import CUSTOMER, Notification

LOOK_SECONDS = 1.0
FIRST_RETRY_SECONDS = 5.0

_LONGEST_RETRY_SECONDS = 3_600
_CLAIM_SECONDS = 120
"""How long a notification is left to a process that may have died while sending it."""
_CHANNELS = ("email", "webhook", "telegram", CUSTOMER)

logger = logging.getLogger(__name__)


def channels_of(settings: PanelSettings) -> list[str]:
    """Return the ways by which the owner is told."""
    ways = {"email": settings.email_to, "webhook": settings.webhook_url, "telegram": settings.telegram_chat}
    return [name for name, is_set in ways.items() if is_set]


class Notifier:
    """Each channel has a thread, so one that hangs holds up neither the others nor the server's exit."""

    def __init__(self, resources: Resources) -> None:
        self._resources, self._dispatch = resources, resources.store.dispatch
        self._stopped = threading.Event()

    def start(self) -> None:
        for channel in _CHANNELS:
            threading.Thread(target=self._run, args=[channel], name=f"tertulia-{channel}", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def look_for_restocks(self) -> None:
        """Bring up the requests whose product can be bought again."""
        if awaited := self._dispatch.awaited():
            with self._resources.store.index() as index:
                back = [record.id for record in index.records(awaited) if record.availability in ("in", "low")]
            if back:
                self._dispatch.restock(back, datetime.now(UTC).isoformat(timespec="seconds"))

    def _run(self, channel: str) -> None:
        while not self._stopped.wait(LOOK_SECONDS):
            try:
                while not self._stopped.is_set() and self._send_next(channel):
                    pass
            except StoreError:
                # The server's other chores report it, and what was claimed falls due again.
                continue

    def _send_next(self, channel: str) -> bool:
        settings, now = self._resources.settings.panel, time.time()
        if channel not in (channels := channels_of(settings)) and channel != CUSTOMER:
            return False
        self._dispatch.route(channels)
        if not (notification := self._dispatch.claim(channel, now, now + _CLAIM_SECONDS)):
            return False
        try:
            reached = self._send(notification, settings)
        except Undelivered as error:
            self._put_off(notification, str(error), error.reached, error.wait)
        # No fault in one notification may end the thread that sends the rest.
        except Exception as error:
            logger.exception("A notification could not be made.")
            self._put_off(notification, f"{type(error).__name__}. The server's log has the cause.")
        else:
            self._dispatch.sent(notification.id, reached)
            return True
        return False

    def _send(self, notification: Notification, settings: PanelSettings) -> list[str]:
        """Return the ways by which a customer was told."""
        match notification.channel:
            case "email":
                send_email(notification, settings)
            case "webhook":
                send_webhook(notification, settings)
            case "telegram":
                send_telegram(notification, settings, self._resources.environment)
            case _:
                return tell_customer(notification, self._resources)
        return []

    def _put_off(self, notification: Notification, error: str, reached: Sequence[str] = (), asked: float = 0) -> None:
        wait = max(asked, min(FIRST_RETRY_SECONDS * 2 ** min(notification.attempts, 20), _LONGEST_RETRY_SECONDS))
        self._dispatch.failed(notification.id, error, time.time() + wait, [*notification.reached, *reached])
        if error != notification.error:
            message = f"A notification stays pending. {error}"
            log_event("notification_failed", message, logging.WARNING, channel=notification.channel)
