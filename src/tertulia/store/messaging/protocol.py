"""The queries of takeovers and channels. Like a `Store`, each is safe to use from several threads and processes."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from tertulia.store.messaging.rows import (
    Arrival,
    Burst,
    Conversation,
    Customer,
    Listed,
    Message,
    Parcel,
    Posting,
    View,
)


class Conversations(Protocol):
    """Who holds each conversation, and what is said in it outside its turns."""

    def find(self, session_id: str) -> Conversation | None: ...

    def of(self, customer: Customer) -> str:
        """Return the id of a customer's one session, which begins now if they have none."""

    def count(self, view: View) -> int: ...

    def latest(self, view: View, offset: int, limit: int) -> list[Listed]:
        """Return conversations, the one last written in first."""

    def search(self, words: str, limit: int) -> list[Listed]:
        """Return the latest whose name, contact or one of whose messages has all the words, in any case or accents."""

    def note_listener(self, session_id: str) -> None:
        """Give the channel `WEB` to a session that has none."""

    def hold(self, session_id: str, by: str | None, until: float) -> bool:
        """Silence the assistant until a Unix time. Return whether it was not silent already."""

    def release(self, session_id: str) -> bool:
        """End a hold and the customer's wait for staff. Return whether it was held."""

    def release_idle(self, now: float) -> list[Conversation]:
        """End the holds that have run out, and return each to one caller only."""

    def post(self, session_id: str, message: Message, bodies: Sequence[str] = ()) -> bool:
        """Store a message with the parcels that carry it, once for each id. Return False if the session is gone."""

    def messages(self, session_id: str, after: int = 0) -> list[Message]:
        """Return a session's messages in order, from the one numbered `after + 1`."""

    def every_message(self) -> Iterator[tuple[str, Message]]:
        """Yield the messages with their sessions, oldest first."""

    def last_numbers(self, since: str) -> dict[str, int]:
        """Return, by session, the number of the last message, for those that have one since a time."""


class Mailbox(Protocol):
    """What channels have delivered and are yet to send. What is claimed falls due again at the Unix time `until`."""

    def receive(self, session_id: str, arrival: Arrival, due: float) -> None:
        """Store an arrival, unless its id is known, and make due the parcels that waited for the customer."""

    def claim_burst(self, channels: Sequence[str], now: float, until: float) -> Burst | None:
        """Return the arrivals of one session, once all of them are due."""

    def settle(self, burst: Burst, postings: Sequence[Posting]) -> None:
        """Close a burst and store what answers it, together and once."""

    def forget_arrivals(self, before: float) -> None:
        """Delete the ids of the settled arrivals that were sent before a Unix time."""

    def claim_parcel(self, channels: Sequence[str], now: float, until: float) -> Parcel | None:
        """Return a parcel that is due, and is the first pending one of its session."""

    def change(self, before: Parcel, after: Parcel, due: float = 0, remote_id: str | None = None) -> None:
        """Store what became of a parcel, unless a failure has been stored since it was read."""

    def parcel(self, parcel_id: str, remote_id: str) -> Parcel | None:
        """Return the parcel that has either id."""

    def parcels(self, session_id: str) -> list[Parcel]: ...

    def retry(self, session_id: str) -> None:
        """Make due the parcels of a session that have failed."""

    def dismiss(self, session_id: str) -> None:
        """Stop counting as undelivered the parcels of a session that have failed, or wait for the customer."""

    def lease(self, name: str, holder: str, now: float, until: float) -> bool:
        """Take or renew a job that one process does at a time. Return False while another has it."""
