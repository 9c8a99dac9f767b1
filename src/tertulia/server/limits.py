"""How much one client may ask, and how much the server takes at once. Both are used from the event loop alone."""

import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

from tertulia.errors import BusyError, RateLimitError

_MINUTE = 60
_MOST_CLIENTS = 50_000


class RateLimit:
    """Each client may spend a minute's requests at once, and regains them evenly."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._rested_at: OrderedDict[Hashable, float] = OrderedDict()

    def spend(self, client: Hashable, per_minute: int) -> None:
        """Count a request, or raise `RateLimitError`. A limit of 0 is no limit."""
        if not per_minute:
            return
        now, clients = self._clock(), self._rested_at
        owed = max(clients.get(client, now) - now, 0) + _MINUTE / per_minute
        if (wait := math.ceil(round(owed - _MINUTE, 6))) > 0:
            raise RateLimitError(f"The limit is {per_minute:,} requests a minute. Try again in {wait} s.", wait)
        clients[client] = now + owed
        clients.move_to_end(client)
        while len(clients) > _MOST_CLIENTS or next(iter(clients.values())) < now:
            clients.popitem(last=False)


def network_of(address: str) -> str:
    """Return what tells one client from another. An IPv6 subscriber has a whole /64 to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


class Capacity:
    """Counts the work that is running or waiting, and refuses any beyond the limit."""

    def __init__(self) -> None:
        self._taken = 0

    def take(self, limit: int) -> None:
        if self._taken >= limit:
            raise BusyError("The server is at capacity. Try again in a moment.")
        self._taken += 1

    def release(self) -> None:
        self._taken -= 1
