"""What an analysis finds. Offsets count characters of `Analysis.text`, and an end is exclusive."""

from bisect import bisect_right
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, Literal

from tertulia.manuscript.text.structure import Chapter, Paragraph
from tertulia.manuscript.wording import Notice


class InteractionType(StrEnum):
    DIALOGUE = "dialogue"
    ACTION = "action"
    THOUGHT = "thought"
    OBSERVATION = "observation"
    PHYSICAL = "physical"
    GIFT = "gift"


class Tone(StrEnum):
    HOSTILE = "hostile"
    COLD = "cold"
    NEUTRAL = "neutral"
    WARM = "warm"
    AFFECTIONATE = "affectionate"

    @classmethod
    def of(cls, score: float) -> "Tone":
        """Return the band of a score from -1 to 1."""
        return _BANDS[bisect_right((-0.5, -0.2, 0.2, 0.5), score)]


_BANDS = tuple(Tone)


class RelationType(StrEnum):
    FRIEND = "friend"
    ENEMY = "enemy"
    LOVER = "lover"
    RIVAL = "rival"
    PARENT = "parent"
    SPOUSE = "spouse"
    SIBLING = "sibling"
    RELATIVE = "relative"
    COLLEAGUE = "colleague"
    MENTOR = "mentor"
    OTHER = "other"


class AlertCode(StrEnum):
    TONE_MISMATCH = "INT_TONE_MISMATCH"
    SUDDEN_CHANGE = "INT_SUDDEN_CHANGE"
    MISSING_REACTION = "INT_MISSING_REACTION"
    ONE_SIDED = "INT_ONE_SIDED"
    ENEMY_FRIENDLY = "INT_ENEMY_FRIENDLY"
    FRIEND_HOSTILE = "INT_FRIEND_HOSTILE"


Pair = frozenset[str]
"""The ids of two characters."""


@dataclass(frozen=True, slots=True)
class Quote:
    text: str
    chapter: int
    start_char: int
    end_char: int


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: str
    aliases: list[str]
    narrator: bool
    declared: bool
    possibly_same_as: list[str]
    """The ids of characters with a similar name, for the editor to join or not."""
    gender: Literal["male", "female"] | None = None
    in_text: bool = True
    """False for someone in the cast file whom the manuscript never names."""


@dataclass(frozen=True, slots=True)
class Speech:
    start_char: int
    end_char: int
    chapter: int
    speaker_id: str | None
    addressee_id: str | None
    tone: Tone
    confidence: float
    reason: str
    """What gave the speaker: corrected, tag, lead_in, turn_taking, second_reading or unknown."""
    thought: bool
    evidence: Quote | None = None
    """The words that a second reading gave for it."""


@dataclass(slots=True)
class Interaction:
    id: str
    project_id: int
    initiator_id: str
    receiver_id: str
    interaction_type: InteractionType
    tone: Tone
    chapter: int
    scene_index: int
    text_excerpt: str
    start_char: int
    end_char: int
    sentiment_score: float
    intensity: float
    confidence: float
    cues: list[str]
    """The words that gave its tone."""
    expected_tone: Tone | None = None
    is_coherent: bool = True
    coherence_note: str = ""
    intentional: bool = False

    @property
    def pair(self) -> Pair:
        return frozenset((self.initiator_id, self.receiver_id))

    @property
    def quote(self) -> Quote:
        return Quote(self.text_excerpt, self.chapter, self.start_char, self.end_char)


@dataclass(frozen=True, slots=True)
class Relation:
    entity1_id: str
    entity2_id: str
    type: RelationType
    source: Literal["declared", "stated", "suggested"]
    """From the cast file, from a statement in the text, or only inferred. A suggestion raises no alert."""
    from_chapter: int | None = None
    to_chapter: int | None = None
    quote: Quote | None = None

    @property
    def pair(self) -> Pair:
        return frozenset((self.entity1_id, self.entity2_id))

    def holds_in(self, chapter: int) -> bool:
        return (self.from_chapter or 0) <= chapter and (self.to_chapter is None or chapter <= self.to_chapter)


@dataclass(frozen=True, slots=True)
class Pattern:
    entity1_id: str
    entity2_id: str
    total_interactions: int
    interactions_by_type: dict[InteractionType, int]
    average_tone: Tone
    average_score: float
    tone_variance: float
    tone_trend: Literal["improving", "deteriorating", "stable"]
    first_interaction_chapter: int
    last_interaction_chapter: int


@dataclass(slots=True)
class Alert:
    id: str
    code: AlertCode
    severity: Literal["warning", "info"]
    chapter: int
    message: str
    suggestion: str
    character_ids: list[str]
    interaction_ids: list[str]
    quote: Quote
    evidence: list[Quote]
    """The earlier passages that it is at odds with."""
    intentional: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class Justification:
    """A deviation that raises no alert, because the story explains it."""

    code: AlertCode
    kind: str
    """reconciliation, quarrel, pretence, relation_change or second_reading."""
    message: str
    character_ids: list[str]
    interaction_ids: list[str]
    quote: Quote
    evidence: Quote | None


@dataclass(frozen=True, slots=True)
class Comparison:
    """How the alerts differ from those of the draft before."""

    draft: str
    """Its file's name."""
    new: list[str]
    unchanged: list[str]
    gone: list[Alert]
    """With the chapters and offsets that they had in it."""


@dataclass(slots=True)
class Analysis:
    path: Path
    cast_path: Path
    """Where the editor's changes are kept. The file may not exist yet."""
    text: str = field(repr=False)
    paragraphs: list[Paragraph] = field(repr=False)
    chapters: list[Chapter]
    characters: list[Character]
    speeches: list[Speech]
    interactions: list[Interaction]
    relations: list[Relation]
    patterns: list[Pattern]
    alerts: list[Alert]
    justifications: list[Justification]
    notices: list[Notice]
    """What the editor should know about the manuscript or the cast file."""
    removed: list[str] = field(default_factory=list)
    """The names that the editor has said are nobody."""
    renumbered: dict[str, tuple[int | None, int | None]] = field(default_factory=dict, repr=False)
    """The chapters that each relation of the cast file has in this draft, by the entry's key."""
    offered_cast: Path | None = None
    """Another draft's cast file, if this one has none."""
    since_last_draft: Comparison | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return the findings as plain values for JSON, without the manuscript's text."""
        lists = ("chapters", "characters", "speeches", "interactions", "relations", "patterns", "alerts")
        found = {name: [asdict(item) for item in getattr(self, name)] for name in (*lists, "justifications")}
        comparison = asdict(self.since_last_draft) if self.since_last_draft else None
        return {**found, "since_last_draft": comparison, "notices": list(map(str, self.notices))}
