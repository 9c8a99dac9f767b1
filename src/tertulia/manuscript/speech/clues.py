"""Evidence about who speaks a turn and who listens."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tertulia.manuscript.cast.people import Person, Role
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import Gender, words
from tertulia.manuscript.text.tokens import Turn

Reason = Literal["corrected", "tag", "lead_in", "turn_taking", "second_reading", "unknown"]
_NAMESAKE = 0.3


class Clue(NamedTuple):
    """One piece of evidence about a speaker or an addressee."""

    kind: str
    """How much each kind counts is learnt."""
    doubt: float
    """How likely it is to be seen with the wrong person, relative to the right one."""
    person: Person | None = None
    gender: Gender = ""
    is_elder: bool | None = None
    excludes: bool = False
    """Whether it tells who is not meant."""
    namesakes: tuple[Person, ...] = ()
    """Others whom the same name may mean."""

    def likelihood(self, person: Person | None) -> float:
        """`None` stands for somebody outside the cast."""
        if self.is_elder is not None:
            return 1 if person is None or person.is_role or person.is_elder == self.is_elder else self.doubt
        if self.gender and person and person.gender:
            return 1 if person.gender == self.gender else self.doubt
        if self.gender:
            # A name of unknown gender is usually a surname, and more men than women go by theirs.
            return max(self.doubt, 0.6 if self.gender == "m" or person is None else 0.25)
        if person in self.namesakes:
            return _NAMESAKE
        return 1 if (person is self.person) != self.excludes else self.doubt


@dataclass(eq=False, slots=True)
class Cues:
    turn: Turn
    speaker: list[Clue] = field(default_factory=list)
    addressee: list[Clue] = field(default_factory=list)
    hints: list[Clue] = field(default_factory=list)
    """Those that may be about either of the two."""
    fixed: tuple[Person, Person | None] | None = None
    """The speaker, and perhaps the addressee, that the editor gave it."""
    reason: Reason = "turn_taking"
    verb_kind: str = ""
    """That of its verb of speech, if it has one."""
    role: Role | None = None
    """The common noun that its tag calls the speaker by."""
    habits: set[str] = field(default_factory=set)
    """The ways of address in it, which a speaker keeps with each person: "tú", "usted", "mamá"."""
    is_thought: bool = False
    named: set[Person] = field(default_factory=set)
    entering: set[Person | None] = field(default_factory=set)
    """Those whom the narration just before it brings forward."""
    source: Clause | None = None
    """The clause that tags or introduces it."""


def add_once(clues: list[Clue], clue: Clue) -> None:
    if clue not in clues:
        clues.append(clue)


def add_age(clues: list[Clue], role: Role, doubt: float) -> None:
    if role[0] in words("people.young", "people.elder"):
        add_once(clues, Clue("age", doubt, is_elder=role[0] in words("people.elder")))
