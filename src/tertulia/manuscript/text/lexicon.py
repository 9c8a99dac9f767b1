"""The word lists and tables of `data/`, and a matcher for the phrases in them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Generic, Literal, TypeVar

from tertulia.core.datafiles import load_data

Gender = Literal["m", "f", ""]
T = TypeVar("T")


@cache
def table(path: str) -> Any:
    """Return the entry that a dotted path names: `verbs.speech` is the key `speech` of `data/verbs.yaml`."""
    parent, _, key = path.rpartition(".")
    return table(parent)[key] if parent else load_data("manuscript", key)


@cache
def words(*paths: str) -> frozenset[str]:
    """Return the words of one or more lists."""
    return frozenset(word for path in paths for word in table(path).split())


def gendered(*paths: str) -> dict[str, Gender]:
    """Return each word of lists of `masculine/feminine` pairs with its gender, which is empty for a lone word."""
    genders: dict[str, Gender] = {}
    for entry in sorted(words(*paths)):
        masculine, slash, feminine = entry.partition("/")
        genders |= {masculine: "m", feminine: "f"} if slash else {entry: ""}
    genders.pop("-", None)
    return genders


def say(path: str, **values: object) -> str:
    """Return a sentence of `data/wording.yaml`, filled in."""
    return str(table(f"wording.{path}")).format(**values)


class Phrases(Generic[T]):
    """Finds listed phrases in a sequence of words, longest first.

    In an entry `_` separates words, `|` separates the choices for one word, a final `@` stands for the endings
    o, a, os and as, and a final `*` for any ending.
    """

    def __init__(self, entries: Mapping[str, T]) -> None:
        self._entries = [
            ([slot.split("|") for slot in entry.split("_")], value)
            for entry, value in sorted(entries.items(), key=lambda item: (-item[0].count("_"), item[0]))
        ]
        self._starting: dict[str, list[tuple[list[list[str]], T]]] = {}
        self._going_on: dict[tuple[str, str], list[tuple[list[list[str]], T]]] = {}
        self._by_initial: dict[str, list[tuple[list[list[str]], T]]] = {}
        for entry in self._entries:
            for initial in {choice[0] for choice in entry[0][0]}:
                self._by_initial.setdefault(initial, []).append(entry)

    def find(self, text: Sequence[str]) -> Iterator[tuple[int, int, T]]:
        """Yield the start, end and value of each match. Matches do not overlap."""
        end, starting = 0, self._starting
        for start, word in enumerate(text):
            # Most words are known to start nothing.
            if start < end or not starting.get(word, True):
                continue
            for slots, value in self._candidates(word, text[start + 1] if start + 1 < len(text) else ""):
                rest = text[start + 1 : start + len(slots)]
                if len(rest) == len(slots) - 1 and all(map(_fits, rest, slots[1:])):
                    end = start + len(slots)
                    yield start, end, value
                    break

    def occur_in(self, text: Sequence[str]) -> bool:
        return next(self.find(text), None) is not None

    def _candidates(self, word: str, following: str) -> list[tuple[list[list[str]], T]]:
        if word not in self._starting:
            self._starting[word] = [entry for entry in self._by_initial.get(word[0], ()) if _fits(word, entry[0][0])]
        if self._starting[word] and (word, following) not in self._going_on:
            fitting = (it for it in self._starting[word] if len(it[0]) == 1 or _fits(following, it[0][1]))
            self._going_on[word, following] = list(fitting)
        return self._going_on.get((word, following), [])


def _fits(word: str, choices: list[str]) -> bool:
    for choice in choices:
        if choice[-1] not in "*@":
            if word == choice:
                return True
        elif word.startswith(choice[:-1]) and (choice[-1] == "*" or word[len(choice) - 1 :] in ("o", "a", "os", "as")):
            return True
    return False


def phrases(path: str) -> Phrases[bool]:
    """Return a matcher for a plain list."""
    return Phrases(dict.fromkeys(words(path), True))
