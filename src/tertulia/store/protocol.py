"""What a database must offer. A store knows no Spanish: it is given keys, and gives back rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from tertulia.core.records import Collection, Record
from tertulia.core.reply import Reply
from tertulia.store.messaging import Conversations, Mailbox
from tertulia.store.panel import Custody, Dispatch, Inbox
from tertulia.store.panel.rows import Review
from tertulia.store.rows import (
    Answer,
    Contents,
    Entry,
    Feedback,
    FileState,
    PriceChange,
    Selection,
    Session,
    StaffRequest,
    StoredPassage,
    Vector,
    Word,
    Zone,
)
from tertulia.store.sources import Sources


class Index(Protocol):
    """The content at one moment. A sync that ends meanwhile changes nothing in it."""

    @property
    def contents(self) -> Contents: ...

    @property
    def embedder(self) -> str | None:
        """The model that made the vectors."""

    def files(self) -> dict[str, FileState]: ...

    def collections(self) -> dict[str, Collection]:
        """Return the tables by name, in order."""

    def answers_version(self) -> int:
        """Return a number that grows with each change to the owner's answers, and is 0 before the first."""

    def answers(self) -> list[Answer]:
        """Return the owner's answers, the last written first."""

    def requests(self, ids: Iterable[str]) -> dict[str, StaffRequest]:
        """Return those of the requests that exist, by id, each with the status that staff see."""

    def passage_counts(self, stems: Iterable[str]) -> dict[str, int]:
        """Return how many passages hold each stem."""

    def match_passages(self, stems: Sequence[str], limit: int) -> list[int]:
        """Return the keys of the passages that hold any of the stems, best first by BM25."""

    def passages(self, keys: Iterable[int]) -> list[StoredPassage]:
        """Return those of the passages that exist, in reading order."""

    def passages_of(self, record_id: str, limit: int) -> list[StoredPassage]:
        """Return a record's first passages, in reading order."""

    def records(self, ids: Iterable[str]) -> list[Record]:
        """Return those of the records that exist, in the order asked. A former id gives its record, under that id."""

    def record_named(self, name: str) -> str | None:
        """Return the id of the document that has `name` among the `names` of its entry."""

    def count(self, selection: Selection) -> int:
        """Return how many records meet the selection, counting the variants of a product once."""

    def exists(self, selection: Selection) -> bool: ...

    def extreme(self, selection: Selection, facet: str, highest: bool) -> float | None:
        """Return the lowest or highest known value of a facet among the records that meet the selection."""

    def numbers(self, selection: Selection, facet: str) -> list[float]:
        """Return a facet's known values among the records that meet the selection, in ascending order."""

    def price_changes(self, selection: Selection) -> list[PriceChange]:
        """Return the changes that syncs have seen in the prices of those records, oldest first."""

    def select(self, selection: Selection, limit: int) -> list[Record]:
        """Return the first records that meet the selection, with one variant for each product."""

    def images(self, collection: str) -> Iterator[str]:
        """Yield the address of the photo of each record that has one."""

    def words_stemmed(self, collection: str, stem: str) -> list[Word]:
        """Return a collection's public words that have this stem."""

    def words_from(self, collection: str, prefix: str) -> list[Word]:
        """Return a collection's public words whose `sound` starts with `prefix`."""

    def cosines(self, query: Vector, wanted: Iterable[int], nearest: int) -> dict[int, float]:
        """Return, by key, the cosine of the `nearest` passages and of those `wanted` that have a vector.

        Reading `wanted` may run a query on this index, and a store may compare vectors meanwhile.
        """

    def median_cosine(self, query: Vector) -> float:
        """Return the cosine of an ordinary passage, or 0 if none has a vector."""

    def unembedded(self) -> list[int]:
        """Return the keys of the passages that have no vector, those that describe a whole document first."""

    def texts_to_embed(self, keys: Sequence[int]) -> dict[bytes, str]:
        """Return the text that stands for each passage, by its digest."""


class TableRows(Protocol):
    """A table's rows, whose entries are made only when they are asked for."""

    @property
    def marks(self) -> NDArray[np.int64]:
        """For each row, a hash that changes whenever its entry would."""

    @property
    def leaders(self) -> NDArray[np.int64]:
        """For each row, the place of its product's first variant, or else its own."""

    def entries(self, places: Sequence[int]) -> Iterator[Entry]: ...

    def words(self, less: Iterable[Mapping[Zone, str]] = ()) -> Iterator[Word]:
        """Yield the vocabulary of the entries made so far. The keys in `less` are taken off its counts."""


class Draft(Protocol):
    """The next generation of the content. Nobody sees it before `publish`."""

    def add_file(self, name: str, state: FileState, collections: Sequence[Collection] = ()) -> None:
        """Begin a file, which replaces any of that name. What is added next belongs to it."""

    def add_entries(self, entries: Iterable[Entry]) -> None: ...

    def add_words(self, collection: str, words: Iterable[Word]) -> None: ...

    def write_table(self, collection: Collection, rows: TableRows) -> None:
        """Store a table apart from any file, in place of one of that name. Rows that are the same are left alone."""

    def remove_table(self, name: str) -> None: ...

    def remove_file(self, name: str) -> None: ...

    def restate_file(self, name: str, state: FileState) -> None:
        """Change what is known of a file, keeping its records."""

    def publish(self, contents: Contents) -> None:
        """Switch to this generation, all at once."""


class Store(Protocol):
    """Content and conversations. Safe to use from several threads and processes; failures are `StoreError`."""

    @property
    def id_key(self) -> bytes:
        """The secret with which this database's record ids are hashed."""

    @property
    def inbox(self) -> Inbox: ...

    @property
    def dispatch(self) -> Dispatch: ...

    @property
    def custody(self) -> Custody: ...

    @property
    def conversations(self) -> Conversations: ...

    @property
    def mailbox(self) -> Mailbox: ...

    @property
    def sources(self) -> Sources: ...

    def secret(self) -> str:
        """Return the random key that was made with this database, for signing what a server issues."""

    def index(self, *, staff: bool = False) -> AbstractContextManager[Index]:
        """Open the current content. Private fields are left in the database unless `staff` is set."""

    def draft(self) -> AbstractContextManager[Draft]:
        """Open the next generation, waiting for any other sync. Leaving without `publish` discards it."""

    def add_vectors(self, vectors: Mapping[bytes, Vector]) -> None:
        """Store vectors by the digest of their text."""

    def use_embedder(self, name: str) -> bool:
        """Note which model makes the vectors. If another made those stored, delete them and return True."""

    def add_spending(self, day: str, usd: float, tokens: int) -> tuple[float, int]:
        """Add to the dollars and tokens spent on an LLM on an ISO date, or take from them. Return the new totals."""

    def charge_client(self, client: str, now: float, seconds: float, most: float) -> float:
        """Add seconds to a client's debt, which time pays off, and return 0.

        If the debt would pass `most`, add nothing and return the seconds to wait.
        """

    def forget_clients(self, now: float) -> None:
        """Delete the clients that owe nothing at a Unix time."""

    def turns(self, session_id: str, limit: int) -> list[tuple[str, Reply]]:
        """Return a session's last messages with their replies, oldest first."""

    def request_ids(self, session_id: str) -> dict[str, str | None]:
        """Return the request that each of a session's turns answered, by the turn's id."""

    def session(self, session_id: str) -> Session | None: ...

    def reply_to(self, session_id: str, request_id: str) -> Reply | None:
        """Return the stored reply to a request of this session."""

    def add_turn(
        self,
        session: Session,
        request_id: str | None,
        message: str,
        reply: Reply,
        requests: Sequence[StaffRequest] = (),
        review: Review | None = None,
    ) -> bool:
        """Store a turn with all that it leaves, together. Return False if another turn took its number first."""

    def delete_session(self, session_id: str) -> None:
        """Delete a session with all that was said in it. Its requests, and its user's profile, stay."""

    def add_feedback(self, session_id: str, turn_id: str, feedback: Feedback) -> bool:
        """Store feedback in place of any that the turn had. Return False if the session has no such turn."""

    def feedback(self, session_id: str) -> dict[str, Feedback]:
        """Return a session's feedback, by turn id."""

    def add_photo(self, photo_id: str, image: bytes, at: float, user: str | None = None) -> None:
        """Store a photo that was sent at a Unix time."""

    def photo(self, photo_id: str, since: float) -> bytes | None:
        """Return a photo, unless it was sent before a Unix time."""

    def expire_photos(self, before: float, keep: int) -> None:
        """Delete the photos sent before a Unix time, and all but the newest `keep`."""

    def profile(self, role: str, user: str) -> dict[str, Any]:
        """Return what this user's last turn left for their next session."""

    def requests(self) -> list[StaffRequest]:
        """Return what visitors have asked of staff, oldest first."""

    def close(self) -> None: ...
