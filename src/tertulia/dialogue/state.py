"""What a conversation remembers. It holds ids and never content, so what is edited or deleted cannot come back."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from tertulia.query import Search

_MOST_SEEN = 300


class State(BaseModel):
    model_config = ConfigDict(frozen=True)

    seen: list[str] = []
    """Records cited in this session."""
    documents: list[str] = []
    """The documents under discussion."""
    question: str = ""
    """The last question put to the documents, which a follow-up may lean on."""

    read_to: str = ""
    """Where the last quotation ended, which "cuéntame más" goes on from."""
    search: Search | None = None
    """The last search that found something."""
    earlier: list[Search] = []
    """Those before it, for going back."""
    failed: Search | None = None
    """The last turn's search, if it found nothing. The next turn may mend it."""
    listed: list[str] = []
    """The records of the last list, which "el segundo" counts in."""
    paged: list[str] = []
    """The records of this search that have been listed."""
    selected: str | None = None
    """The one record under discussion."""
    compared: list[str] = []
    """The records that the last turn compared."""
    offer: Search | Literal["more"] | None = None
    """What a "sí" would accept."""
    asked: list[str] = []
    """The fields that the last turn asked for, which "¿y el segundo?" asks for again."""
    counted: bool = False
    awaits_record: bool = False
    """Whether we have just asked which record is meant."""

    def but(self, **changes: object) -> "State":
        return self.model_copy(update=changes)

    def having_seen(self, ids: list[str]) -> "State":
        return self.but(seen=list(dict.fromkeys([*self.seen, *ids]))[-_MOST_SEEN:])
