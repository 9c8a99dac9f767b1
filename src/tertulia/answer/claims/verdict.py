"""What goes into a check, and what comes out."""

from dataclasses import dataclass

from tertulia.spanish.sentences import Span


@dataclass(frozen=True, slots=True)
class Ground:
    """One numbered piece of evidence: prose, a computed sentence, or a record as lines of `label: value`."""

    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Support:
    """The words that bear a sentence out: a place in the list of grounds, and offsets into that ground's `text`."""

    ground: int
    span: Span


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a sentence may be shown."""

    supported: bool
    score: float
    """From 0 to 1; a supported sentence has 0.5 or more. It is not a probability."""
    reason: str
    """In English, for the owner's log. It may quote the sentence, so it is not for a visitor."""
    supports: tuple[Support, ...] = ()
    """In the order that the sentence uses the grounds. One ground may give several spans."""
    needs_source: bool = True
    """False for a question or a courtesy, which has no supports."""
