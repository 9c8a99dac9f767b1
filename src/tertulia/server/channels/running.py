"""The channels that have keys, and the threads that answer and send for them."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from tertulia.assistant.assistant import Assistant, resources_of
from tertulia.core.errors import StoreError
from tertulia.server.channels.answering import Answer
from tertulia.server.channels.polling import Poller
from tertulia.server.channels.sending import send
from tertulia.server.channels.telegram import Telegram
from tertulia.server.channels.transport import Channel, ChannelError, Keys
from tertulia.server.channels.whatsapp import WhatsApp
from tertulia.server.logs import log_event

LOOK_SECONDS = 0.15
CLAIM_SECONDS = 30.0
"""How long a burst or a parcel is left to a process that may have died."""

_JOBS_AT_ONCE = 8
_SECONDS_TO_STOP = 5

logger = logging.getLogger(__name__)


def check_telegram(keys: Keys) -> str:
    """Return the bot's @username. Raise `ChannelError`, whose `problem` says why not."""
    with closing(Telegram(keys)) as telegram:
        return telegram.username()


def check_whatsapp(keys: Keys) -> str:
    """Return the business's number. Raise `ChannelError`. Only a delivery can show that the app's secret is right."""
    with closing(WhatsApp(keys)) as whatsapp:
        return whatsapp.number()


class Channels:
    """Any number of servers may run them on one database."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._resources = assistant, resources_of(assistant)
        self._store = self._resources.store
        self._lock = threading.Lock()
        self._keys: dict[str, str] = {}
        self._refusals: dict[str, ChannelError] = {}
        self._poller: Poller | None = None
        self._pumps: list[_Pump] = []
        self.telegram: Telegram | None = None
        self.whatsapp: WhatsApp | None = None

    def configure(self, keys: Keys) -> None:
        """Start, stop or restart the channels to match the keys. The same keys again cost nothing.

        It calls no service, and raises nothing: what is wrong is logged, and shown in `failures`.
        """
        prefixes = ("TERTULIA_TELEGRAM_", "TERTULIA_WHATSAPP_")
        wanted = {name: value for name, value in keys.items() if name.startswith(prefixes) and value.strip()}
        with self._lock:
            if wanted != self._keys:
                self._stop()
                self._keys = wanted
                self._start()

    @property
    def failures(self) -> dict[str, ChannelError]:
        """Why a channel gets no messages, by its name, as far as this process knows."""
        polling = self._poller and self._poller.failure
        return {**self._refusals, **({"telegram": polling} if polling else {})}

    def follow_keys(self) -> None:
        """Match the keys of the environment and the panel, as the process last saw them."""
        self.configure(self._resources.environment)

    def close(self) -> None:
        self.configure({})

    def _start(self) -> None:
        self._refusals = {}
        for name, kind in (("telegram", Telegram), ("whatsapp", WhatsApp)):
            try:
                if any(name.upper() in key and not key.endswith("_URL") for key in self._keys):
                    setattr(self, name, kind(self._keys))
            except ChannelError as error:
                self._refusals[name] = error
                log_event("channel_failed", f"{error} That channel is off.", logging.WARNING, channel=name)
        self._poller = Poller(self.telegram, self._store) if self.telegram else None
        named: dict[str, Channel | None] = {"telegram": self.telegram, "whatsapp": self.whatsapp}
        if channels := {name: it for name, it in named.items() if it}:
            self._pumps = [_Pump(partial(claim, channels)) for claim in (self._next_answer, self._next_send)]

    def _stop(self) -> None:
        if self._poller:
            self._poller.stop()
        for pump in self._pumps:
            pump.stop()
        for channel in (self.telegram, self.whatsapp):
            if channel:
                channel.close()
        self._poller, self._pumps, self.telegram, self.whatsapp = None, [], None, None

    def _next_answer(self, channels: dict[str, Channel]) -> Callable[[], None] | None:
        burst = self._store.mailbox.claim_burst([*channels], now := time.time(), now + CLAIM_SECONDS)
        if not burst or not (conversation := self._store.conversations.find(burst.session)):
            return None
        return Answer(self._assistant, channels[conversation.channel or ""], conversation, burst).give

    def _next_send(self, channels: dict[str, Channel]) -> Callable[[], None] | None:
        parcel = self._store.mailbox.claim_parcel([*channels], now := time.time(), now + CLAIM_SECONDS)
        if not parcel or not (conversation := self._store.conversations.find(parcel.session)):
            return None
        channel = channels[conversation.channel or ""]
        return partial(send, self._store, channel, conversation, parcel, self._resources.settings.panel)


class _Pump:
    """Claims jobs from the store while it has room, and gives each a thread, so that a slow one holds up no other."""

    def __init__(self, claim: Callable[[], Callable[[], None] | None]) -> None:
        self._claim = claim
        self._stopped = threading.Event()
        self._jobs: list[threading.Thread] = []
        self._thread = threading.Thread(target=self._run, name="tertulia-channels", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        deadline = time.monotonic() + _SECONDS_TO_STOP
        self._thread.join(_SECONDS_TO_STOP)
        for job in self._jobs:
            job.join(max(0, deadline - time.monotonic()))

    def _run(self) -> None:
        while not self._stopped.wait(LOOK_SECONDS / 10 if self._jobs else LOOK_SECONDS):
            _attempt(self._fill)

    def _fill(self) -> None:
        self._jobs = [it for it in self._jobs if it.is_alive()]
        while len(self._jobs) < _JOBS_AT_ONCE and not self._stopped.is_set() and (job := self._claim()):
            thread = threading.Thread(target=_attempt, args=[job], name="tertulia-channel-job", daemon=True)
            thread.start()
            self._jobs.append(thread)


def _attempt(job: Callable[[], None]) -> None:
    """What was claimed falls due again."""
    try:
        job()
    # The server's other chores report it.
    except StoreError:
        pass
    except Exception:
        logger.exception("A channel's message could not be handled.")
