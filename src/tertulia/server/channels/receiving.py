"""Store what a customer sent. Only then may the service be told that it arrived."""

import time
from typing import NamedTuple

from pydantic import BaseModel, model_validator

from tertulia.core.request import plain_text
from tertulia.core.text import well_formed
from tertulia.store import Store
from tertulia.store.messaging.rows import Arrival, Customer

BURST_SECONDS = 2.0
"""How long a message waits for another of the same thought."""

_LONGEST_NAME = 80


class Payload(BaseModel):
    """A part of what a service sends. A field that is null is one that is missing."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: object) -> object:
        return {name: it for name, it in fields.items() if it is not None} if isinstance(fields, dict) else fields


class Delivery(NamedTuple):
    customer: Customer
    arrival: Arrival


def session_of(store: Store, customer: Customer) -> str:
    name = plain_text(customer.name or "")[:_LONGEST_NAME]
    return store.conversations.of(customer._replace(name=name or None))


def receive(store: Store, delivery: Delivery) -> None:
    arrival = delivery.arrival._replace(text=well_formed(delivery.arrival.text))
    wait = 0 if arrival.kind == "choice" else BURST_SECONDS
    store.mailbox.receive(session_of(store, delivery.customer), arrival, time.time() + wait)
