"""Store what a customer sent. Only then may the service be told that it arrived."""

import time
from typing import NamedTuple

from tertulia.core.text import well_formed
from tertulia.store import Store
from tertulia.store.messaging.rows import Arrival, Customer

BURST_SECONDS = 2.0
"""How long a message waits for another of the same thought."""

_LONGEST_NAME = 80


class Delivery(NamedTuple):
    customer: Customer
    arrival: Arrival


def session_of(store: Store, customer: Customer) -> str:
    name = " ".join(well_formed(customer.name or "").split())[:_LONGEST_NAME]
    return store.conversations.of(customer._replace(name=name or None))


def receive(store: Store, delivery: Delivery) -> None:
    arrival = delivery.arrival._replace(text=well_formed(delivery.arrival.text))
    wait = 0 if arrival.kind == "choice" else BURST_SECONDS
    store.mailbox.receive(session_of(store, delivery.customer), arrival, time.time() + wait)
