"""Pretend catalogues, so that the networks learn what a word's presence in one is worth."""

from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random

from tertulia.spanish.frequency import commonness
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.understanding.tagging.tags import Presence
from training.understanding.corpus import Message

_NO_CATALOGUE = 0.3
_VALUE_KINDS = ("what", "not", "than", "diet")


class Catalogues:
    """A file's catalogue names what its other messages want, and most of what the message itself does."""

    def __init__(self, messages: list[Message]) -> None:
        self._named: dict[str, Counter[str]] = defaultdict(Counter)
        for message in messages:
            self._named[message.file].update(_values(message))
        self._files = [file for file, named in self._named.items() if named]

    def presence(self, message: Message, random: Random) -> Callable[[str], Presence] | None:
        # A message with no spans would be given away by a catalogue that never has its subject.
        if random.random() < _NO_CATALOGUE or "content" in message.acts:
            return None
        named = self._named[message.file] or self._named[random.choice(self._files)]
        own = _values(message)
        stocked = random.choice((0.0, 0.6, 0.9, 1.0, 1.0))
        wordiness = random.choice((0.0, 0.15, 0.4, 0.8))
        has_stop_words = random.random() < 0.5
        drawn: dict[str, Presence] = {}

        def draw(word: str) -> Presence:
            if word in STOP_WORDS and not has_stop_words:
                return "absent"
            if word in own and random.random() < stocked:
                return "named" if random.random() < 0.85 else "described"
            if named[word] > (word in own) and random.random() < 0.8:
                return "named"
            # Common words turn up in descriptions, and in the titles of a large catalogue.
            chance = wordiness * (1 if word[0].isdigit() else min(commonness(word) / 5, 1.2))
            luck = random.random()
            return "named" if luck < chance / 4 else "described" if luck < chance else "absent"

        return lambda word: drawn.get(word) or drawn.setdefault(word, draw(word))


def _values(message: Message) -> set[str]:
    kinds = (*_VALUE_KINDS, "drop") if "amend" in message.acts else _VALUE_KINDS
    return {word for part in message.parts if part.label in kinds for word in words(part.text)}
