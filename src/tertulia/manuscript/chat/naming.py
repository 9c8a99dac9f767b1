"""Which characters a message names, however it spells them."""

from collections import defaultdict
from dataclasses import dataclass, field

from rapidfuzz.distance import OSA

from tertulia.manuscript.cast.names import TITLES
from tertulia.manuscript.findings import Character
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.spelling import REAL_WORD, sound
from tertulia.spanish.words import STOP_WORDS, words

SOMEONE = "@"
"""What stands for a name in the words that are left."""

_NOT_NAMES = STOP_WORDS | {fold(title) for title in TITLES}
_NARRATOR = ("narrador", "narradora")
_LONGEST_NAME = 6
_COMMON_WORD = 3.8


@dataclass(slots=True)
class Named:
    rest: list[str] = field(default_factory=list)
    people: list[str] = field(default_factory=list)
    namesakes: list[str] = field(default_factory=list)
    """The ids of those who share a name in the message, if it does not tell which is meant."""


class Names:
    def __init__(self, characters: list[Character]) -> None:
        exact: dict[tuple[str, ...], list[str]] = defaultdict(list)
        partial: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for character in characters:
            for label in (character.name, *character.aliases, *_NARRATOR * character.narrator):
                whole = tuple(words(label))
                exact[whole].append(character.id)
                # A role is one only with its article: "la madre" is somebody, and "madre de Ana" is not.
                own = [key for part in label.split() if part[0].isupper() for key in words(part)]
                own = [key for key in own if key not in _NOT_NAMES]
                for key in (tuple(own), *((key,) for key in own)):
                    partial[key].append(character.id)
        names = {tuple(words(character.name)): [character.id] for character in reversed(characters)}
        self._bearers = {key: list(dict.fromkeys(ids)) for key, ids in (partial | exact | names).items() if key}
        self._words = list(dict.fromkeys(key[0] for key in self._bearers if len(key) == 1))

    def find(self, message: list[str], preferred: tuple[str, ...]) -> Named:
        """Read folded words. Of several who share a name, one who is `preferred` is meant."""
        typed = [part for it in message for part in {"al": ("a", "el"), "del": ("de", "el")}.get(it, (it,))]
        typed, found, at = [*map(self._repaired, typed)], Named(), 0
        while at < len(typed):
            keys = (tuple(typed[at:end]) for end in range(min(at + _LONGEST_NAME, len(typed)), at, -1))
            key = next((key for key in keys if key in self._bearers), None)
            if key and key[0] in ("el", "la") and typed[at + len(key) : at + len(key) + 1] == ["de"]:
                # "La sobrina de Fermín" asks about a relation, though somebody goes by "la sobrina".
                key = None
            found.rest.append(SOMEONE if key else typed[at])
            at += len(key) if key else 1
            if key:
                bearers = [it for it in self._bearers[key] if it in preferred] or self._bearers[key]
                if len(bearers) > 1:
                    found.namesakes = bearers
                elif bearers[0] not in found.people:
                    found.people.append(bearers[0])
        return found

    def _repaired(self, typed: str) -> str:
        """A common word is never a slip: "pero" is not Pedro."""
        if len(typed) < 4 or (typed,) in self._bearers or (frequency := commonness(typed)) >= _COMMON_WORD:
            return typed
        alike = (name for name in self._words if sound(name) == sound(typed))
        near = (name for name in self._words if frequency < REAL_WORD and OSA.distance(name, typed) == 1)
        return next(alike, None) or next(near, typed)
