"""What is kept of content that is fetched by address: the last good copy, and how the fetching goes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from tertulia.core.errors import SourceCause
from tertulia.store.rows import FileState, StaffRequest


@dataclass(frozen=True, slots=True)
class SourceStatus:
    """How a source's passes went. Times are Unix times, and 0 is never."""

    terms: str = ""
    """The settings under which the last pass ran."""
    succeeded_at: float = 0
    ended_at: float = 0
    seconds: float = 0
    """How long the last pass took."""
    not_before: float = 0
    """Until when the site has asked to be left alone."""
    is_wanted: bool = False
    """Whether staff have asked for a pass now."""
    failures: int = 0
    """Of passes, in a row."""
    failing_since: float = 0
    cause: SourceCause | None = None
    error: str | None = None
    failed_pages: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    files: int = 0
    products: int = 0
    done: int = 0
    total: int = 0
    """How many addresses the pass under way has asked for, and how many it knows of."""
    held_until: float = 0
    """A pass is under way until then, unless its process renews the hold."""


class Copy(NamedTuple):
    """A file that a source gave."""

    name: str
    digest: str
    url: str
    """Where visitors find it, or nothing if they are not to be sent there."""
    is_composed: bool = False
    """Whether it is a table that was put together from what the site shows."""


class Sources(Protocol):
    """Each goes by its address as the settings give it. Any server can index the copies, and one at a time fetches."""

    def statuses(self) -> dict[str, SourceStatus]: ...

    def hold(self, source: str, holder: str, now: float, until: float) -> bool:
        """Take or renew the right to fetch a source, unless another has it."""

    def report(self, source: str, holder: str, status: SourceStatus, request: StaffRequest | None = None) -> bool:
        """Store a status, with its `held_until` and any request for staff. Return False if the hold is another's."""

    def want(self, source: str) -> None:
        """Ask for a pass as soon as may be."""

    def copies(self, source: str) -> dict[str, Copy]: ...

    def origins(self, keys: Sequence[str]) -> dict[str, tuple[SourceStatus, FileState]]:
        """For those names of files and ids of documents that are a source's, return its status and the file's state."""

    def body(self, source: str, name: str) -> bytes | None: ...

    def memo(self, source: str, url: str) -> str | None:
        """Return what was noted of an address's last answer."""

    def save(self, source: str, files: Sequence[tuple[Copy, bytes]], memos: Mapping[str, str]) -> None:
        """Add files and memos, in place of any of the same name or address."""

    def keep_only(self, source: str, names: Collection[str], urls: Collection[str]) -> None:
        """Delete a source's other files and memos."""

    def forget(self, source: str) -> None:
        """Delete all that is kept of a source."""
