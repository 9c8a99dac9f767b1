"""Ask Telegram for updates, in one process of all those on a database, or tell it of the webhook."""

import hmac
import logging
import secrets
import threading
import time
from contextlib import suppress

from tertulia.core.errors import StoreError, TertuliaError
from tertulia.server.channels.receiving import receive
from tertulia.server.channels.telegram import Telegram
from tertulia.server.channels.transport import ChannelError
from tertulia.server.logs import log_event
from tertulia.store import Store

POLL_SECONDS = 8
LEASE_SECONDS = 12.0
"""How long a process that has died keeps the others from polling."""

_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.25, 30
_LEASE = "telegram"

logger = logging.getLogger(__name__)


def webhook_secret(telegram: Telegram, store: Store) -> str:
    """Every server on a database arrives at the same one."""
    return hmac.new(store.secret().encode(), f"webhook {telegram.token}".encode(), "sha256").hexdigest()


def take_update(telegram: Telegram, store: Store, update: object) -> None:
    for delivery in telegram.deliveries(update):
        receive(store, delivery)


class Poller:
    def __init__(self, telegram: Telegram, store: Store) -> None:
        self._telegram, self._store = telegram, store
        self._id = secrets.token_hex(8)
        self._offset: int | None = None
        self._has_begun = False
        self._stopped = threading.Event()
        self.failure: ChannelError | None = None
        """Why nothing arrives, for as long as it lasts."""
        threading.Thread(target=self._run, name="tertulia-telegram", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        with suppress(StoreError):
            self._store.mailbox.lease(_LEASE, self._id, time.time(), 0)

    def _run(self) -> None:
        pause = 0.0
        while not self._stopped.wait(pause) and not (self._has_begun and self._telegram.webhook):
            try:
                pause = self._poll()
                self.failure = None
            # No failure may end the polling. What was not stored has not been acknowledged either.
            except Exception as error:
                asked = error.wait if isinstance(error, ChannelError) else 0
                pause = max(asked, min(2 * pause + _PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS))
                self._report(error)

    def _poll(self) -> float:
        """Return the seconds to wait before the next time."""
        if not self._has_begun:
            self._telegram.set_webhook(webhook_secret(self._telegram, self._store))
            self._has_begun = True
            return 0
        now = time.time()
        if not self._store.mailbox.lease(_LEASE, self._id, now, now + LEASE_SECONDS):
            return LEASE_SECONDS / 12
        updates = self._telegram.updates(self._offset, POLL_SECONDS)
        for update in updates:
            take_update(self._telegram, self._store, update)
        # After a quiet week Telegram numbers its updates afresh, perhaps from below an old offset.
        self._offset = updates[-1]["update_id"] + 1 if updates else None
        return 0 if updates else _PAUSE_SECONDS

    def _report(self, error: Exception) -> None:
        if self._stopped.is_set() or isinstance(error, StoreError):
            return
        if not isinstance(error, TertuliaError):
            logger.exception("Telegram's updates could not be taken.")
        elif isinstance(error, ChannelError):
            if str(error) != str(self.failure):
                log_event("channel_failed", f"{error} The server will try again.", logging.WARNING, channel="telegram")
            self.failure = error
