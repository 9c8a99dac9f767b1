"""How much one client may ask, and how much the server takes at once."""

import hashlib
import ipaddress
import math
import time
from collections.abc import Callable
from contextlib import suppress

from tertulia.core.errors import BusyError, RateLimitError, StoreError
from tertulia.store import Store

_MINUTE = 60
_MOST_REFUSED = 50_000


class RateLimit:
    """Each client may spend a minute's requests at once, and regains them evenly. All servers share the count."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store, self._clock = store, clock
        self._refused_until: dict[tuple[object, int], float] = {}

    def check(self, client: object, per_minute: int) -> None:
        """Raise `RateLimitError` for a client that was told to wait, so that a flood costs the database nothing."""
        if (wait := math.ceil(round(self._refused_until.get((client, per_minute), 0) - self._clock(), 3))) > 0:
            raise RateLimitError(f"The limit is {per_minute:,} requests a minute. Try again in {wait} s.", wait)

    def spend(self, client: object, per_minute: int) -> None:
        """Count a request, or raise `RateLimitError`. It blocks. Addresses are stored only as keyed hashes."""
        name = hashlib.blake2b(repr(client).encode(), key=self._store.id_key, digest_size=12).hexdigest()
        now = self._clock()
        # A database that fails will refuse the request's own work, if it has any.
        with suppress(StoreError):
            if wait := self._store.charge_client(name, now, _MINUTE / per_minute, _MINUTE):
                if len(self._refused_until) >= _MOST_REFUSED:
                    self._refused_until.clear()
                self._refused_until[client, per_minute] = now + wait
        self.check(client, per_minute)


def network_of(address: str) -> str:
    """Return what tells one client from another. An IPv6 subscriber has a whole /64 to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


class Capacity:
    """Counts the work that is running or waiting, and refuses any beyond the limit. For the event loop alone."""

    def __init__(self) -> None:
        self._taken = 0

    def take(self, limit: int) -> None:
        if self._taken >= limit:
            raise BusyError("The server is at capacity. Try again in a moment.")
        self._taken += 1

    def release(self) -> None:
        self._taken -= 1
