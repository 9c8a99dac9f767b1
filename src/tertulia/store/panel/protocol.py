"""The queries of the staff panel. Like a `Store`, each is safe to use from several threads and processes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from tertulia.store.panel.rows import (
    DayRatings,
    DayTally,
    Holdings,
    Notification,
    Pass,
    PassKind,
    Reason,
    StoredTurn,
    Unanswered,
)
from tertulia.store.rows import Answer, RequestStatus, StaffRequest


class Inbox(Protocol):
    """What was asked and answered."""

    def reviews(self, *, handled: bool, reason: Reason | None, offset: int, limit: int) -> list[StoredTurn]:
        """Return turns that were put up for review, the latest first."""

    def counts(self, *, handled: bool) -> dict[Reason | None, int]:
        """Return how many reviews have each reason, and under None how many there are."""

    def mark(self, turn_ids: Sequence[str], *, handled: bool) -> None: ...

    def transcript(self, session_id: str, offset: int, limit: int) -> list[StoredTurn]:
        """Return a session's turns in order, from the one numbered `offset + 1`."""

    def every_turn(self) -> Iterator[StoredTurn]:
        """Yield the turns, oldest first, holding nothing open between them."""

    def unanswered(self, limit: int) -> list[Unanswered]:
        """Return the open questions, the most asked first and then the latest."""

    def close_questions(self, keys: Sequence[str]) -> None:
        """Take questions off the list, and out of the inbox the turns that had no other reason to be there."""

    def save_answer(self, answer: Answer) -> None:
        """Store an answer in place of any with its id. The next `Index` has it."""

    def delete_answer(self, answer_id: str) -> None: ...

    def tallies(self, since: str) -> list[DayTally]:
        """Return the sums from an ISO date on, by day."""

    def ratings(self, since: str) -> list[DayRatings]:
        """Return the stored ratings from an ISO date on, by the day that they were given."""


class Dispatch(Protocol):
    """Requests for staff, and the notifications of them. `Store.add_turn` makes both."""

    def requests(self, statuses: Sequence[RequestStatus], offset: int, limit: int) -> list[StaffRequest]:
        """Return those whose product is back first, and then the latest."""

    def pending_in(self, session_id: str) -> list[StaffRequest]:
        """Return the pending requests of a session, oldest first."""

    def counts(self) -> dict[RequestStatus, int]: ...

    def set_status(self, request_id: str, status: RequestStatus, seen: RequestStatus | None = None) -> bool:
        """Return False if there is no such request, or its status is no longer the one `seen`.

        Closing one also handles the reviews that were only about it, and notifies its customer.
        """

    def awaited(self) -> list[str]:
        """Return the ids of the records that open back-in-stock requests wait for."""

    def restock(self, record_ids: Sequence[str], at: str) -> None:
        """Mark the open requests that wait for these records, and notify the owner and the customer of each."""

    def route(self, channels: Sequence[str]) -> None:
        """Turn each notification that has no channel into one for each of these."""

    def claim(self, channel: str, now: float, until: float) -> Notification | None:
        """Return the oldest notification that is due, which nobody else gets before the Unix time `until`."""

    def sent(self, notification_id: str, reached: Sequence[str] = ()) -> None: ...

    def failed(self, notification_id: str, error: str, retry_at: float, reached: Sequence[str] = ()) -> None:
        """Put a notification off. `reached` are the addresses that have it by now."""

    def retry_now(self) -> None:
        """Make the notifications that have failed due."""

    def notifications(self, request_ids: Sequence[str]) -> list[Notification]:
        """Return the notifications of these requests, oldest first."""

    def pending(self) -> dict[str | None, tuple[int, str | None]]:
        """Return, by channel, how many notifications are yet to be sent, and an error that one of them met."""


class Custody(Protocol):
    """Who gets into the panel, the keys that they save, and how long visitors' data is kept."""

    def add_pass(self, kind: PassKind, digest: str, holder: Pass) -> None:
        """Store a pass. A link takes the place of any earlier link, and all but a cookie of its holder's last."""

    def passes(self, kind: PassKind, now: float) -> dict[str, Pass]:
        """Return the valid passes of a kind, by digest and in order of user."""

    def revoke(self, user: str) -> None:
        """Delete all of someone's passes."""

    def keys(self) -> dict[str, str]:
        """Return the keys to other services, each under the name of the variable that it stands for."""

    def save_keys(self, keys: Mapping[str, str]) -> None:
        """Store these keys together. An empty one is deleted."""

    def find_pass(self, kind: PassKind, digest: str, now: float) -> Pass | None: ...

    def take_pass(self, kind: PassKind, digest: str, now: float) -> Pass | None:
        """Delete a pass, and return it to one caller only, if it was still valid."""

    def has_been_entered(self) -> bool:
        """Return whether a cookie has ever been issued."""

    def holdings(self, who: str) -> Holdings:
        """Count the data of one session, or all of a person who is named by their user or by a contact."""

    def erase(self, who: str) -> Holdings:
        """Delete all that `holdings` counts, together, with its reviews and notifications."""

    def expire(self, before: str) -> int:
        """Delete older turns, profiles and closed requests, and the sessions left empty. Return how many turns."""
