"""Decide which forms of a name belong to one person."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from tertulia.manuscript.cast.names import GIVEN_NAMES, Key
from tertulia.manuscript.cast.personhood import Name
from tertulia.manuscript.text.lexicon import Gender, table, words
from tertulia.spanish.folding import fold

_NEARBY = 4000
"""Characters within which two forms of one name are expected to meet."""
_USUAL = 30
_NICKNAMES = {(fold(name), fold(short)) for name, row in table("people.nicknames").items() for short in row.split()}


@dataclass(eq=False, slots=True)
class Group:
    """The forms of one person's name."""

    keys: list[Key]
    gender: Gender = ""
    declared: int | None = None
    """Its position in the cast file."""
    refused: frozenset[Key] = frozenset()
    """The forms that the editor says are not this person's."""


@dataclass(slots=True)
class Grouping:
    names: dict[Key, Name]
    groups: dict[Key, Group] = field(default_factory=dict)
    shared: dict[Key, list[Key]] = field(default_factory=dict)
    """For a short form that fits several people, the longer forms of each."""
    doubts: list[tuple[Key, Key]] = field(default_factory=list)
    """Forms that look alike, with too little evidence to join them."""

    claimed: dict[Key, list[int | None]] = field(default_factory=dict)
    """The entries of the cast file that have a form. It means nobody else."""

    def count(self, key: Key) -> int:
        return len(self.names[key].positions) if key in self.names else 0

    def weight(self, key: Key) -> int:
        return sum(map(self.count, self.groups[key].keys))

    def may_join(self, one: Key, other: Key) -> bool:
        first, second = self.groups[one], self.groups[other]
        both_declared = first.declared is not None and second.declared is not None
        is_refused = not (first.refused.isdisjoint(second.keys) and second.refused.isdisjoint(first.keys))
        return first is not second and not (both_declared or is_refused) and {first.gender, second.gender} != {"m", "f"}

    def join(self, one: Key, other: Key) -> None:
        if self.may_join(one, other):
            kept, gone = self.groups[one], self.groups[other]
            kept.keys += gone.keys
            kept.refused |= gone.refused
            kept.gender = kept.gender or gone.gender
            kept.declared = gone.declared if kept.declared is None else kept.declared
            self.groups |= dict.fromkeys(gone.keys, kept)


def group_names(names: dict[Key, Name], declared: list[Group]) -> Grouping:
    """Group the names found around those that the editor declared, which are never joined to each other."""
    grouping = Grouping(names, {key: Group([key], _gender(key, name)) for key, name in names.items()})
    for group in declared:
        genders = (_gender(key, names.get(key, Name())) for key in group.keys)
        group.gender = group.gender or next(filter(None, genders), "")
        grouping.groups |= dict.fromkeys(group.keys, group)
        for key in group.keys:
            grouping.claimed.setdefault(key, []).append(group.declared)
    keys = sorted(grouping.groups, key=lambda key: (-len(key), -grouping.count(key), key))
    for key in keys:
        longer = (other for other in keys if key[0] in other and len(other) > len(key))
        _join_longer(grouping, key, [other for other in longer if _shortens(key, other)])
    _join_nicknames(grouping, [key for key in keys if len(key) == 1 and key in names])
    return grouping


def _gender(key: Key, name: Name) -> Gender:
    men, women = name.genders["m"], name.genders["f"]
    if key[0] in GIVEN_NAMES and abs(men - women) < 3:
        return GIVEN_NAMES[key[0]]
    if men != women:
        return "m" if men > women else "f"
    return ""


def guess_gender(key: Key) -> Gender:
    """Go by the ending, which is all there is for a first name that no list or title explains."""
    return "f" if key[0].endswith("a") else "m" if key[0].endswith(("o", "in", "on", "or", "an")) else ""


def _shortens(short: Key, long: Key) -> bool:
    """Whether `short` is the first names or the surnames of `long`. "Juan" is not "Juan Pablo"."""
    if long[: len(short)] == short:
        return not _is_compound(short[0], long[len(short)])
    if all(word in GIVEN_NAMES for word in long[: len(short) + 1]) and short[0] in GIVEN_NAMES:
        return False
    inside = any(long[start : start + len(short)] == short for start in range(1, len(long)))
    return inside or (len(short) > 1 and short[0] == long[0] and short[-1] == long[-1])


def _is_compound(first: str, second: str) -> bool:
    """Whether two words are one first name. In "Elena Martín" the second is a surname, since it is a man's."""
    if first not in GIVEN_NAMES or second not in GIVEN_NAMES:
        return False
    return GIVEN_NAMES[first] == GIVEN_NAMES[second] or second in words("people.second_names")


def _join_longer(grouping: Grouping, key: Key, longer: list[Key]) -> None:
    """Give a short form to the likeliest of those who bear it, and remember the others."""
    bearers = Counter[Group]()
    for other in longer:
        are_two = _are_opposed(grouping, key, other) or _are_relatives(grouping, key, other)
        if grouping.may_join(key, other) and not are_two:
            bearers[grouping.groups[other]] += 20 * grouping.count(other) + grouping.count(other[:1])
    if len(longer) > 1:
        grouping.shared[key] = longer
    # A surname that the editor gave to one of its bearers does not make that person the others too.
    if bearers and not any(grouping.groups[other] is grouping.groups[key] for other in longer):
        grouping.join(bearers.most_common(1)[0][0].keys[0], key)


def _join_nicknames(grouping: Grouping, keys: list[Key]) -> None:
    for one, other in combinations(keys, 2):
        if not (_is_nickname(one[0], other[0]) or _is_nickname(other[0], one[0])) or not grouping.may_join(one, other):
            continue
        genders = {grouping.groups[key].gender or guess_gender(key) for key in (one, other)}
        keeps_ending = any(a.startswith(b[:-1]) and a[-1] == b[-1] for a, b in ((one[0], other[0]), (other[0], one[0])))
        # The ending of a clipping says nothing of its gender: "Caro" for "Carolina".
        short, full = sorted((one[0], other[0]), key=len)
        is_clipped = full.startswith(short) and len(short) < 5 and not grouping.groups[short,].gender
        if (genders == {"m", "f"} and not (keeps_ending or is_clipped)) or _are_opposed(grouping, one, other):
            continue
        may_be_two = _surnames_differ(grouping, one, other) or _are_namesakes(grouping, one, other)
        if _go_together(grouping, one, other) and not may_be_two:
            grouping.join(one, other)
        else:
            grouping.doubts.append((one, other))


def _is_nickname(short: str, full: str) -> bool:
    if (full, short) in _NICKNAMES:
        return True
    if short[:3] != full[:3] and short[-3:] != full[-3:]:
        return False
    if short in GIVEN_NAMES and full in GIVEN_NAMES:
        return False
    # A clipping may take an ending of its own: "Fedes" for "Federico".
    opens = full.startswith(short) or (len(short) > 4 and short[-1] in "si" and full.startswith(short[:-1]))
    is_clipping = 3 < len(short) < len(full) - 1 and (opens or full.endswith(short))
    return is_clipping or any(root in (full, full.rstrip("aeo"), full[:-2] + full[-1]) for root in _roots(short))


def _roots(diminutive: str) -> Iterator[str]:
    for suffix in words("people.diminutives"):
        root = diminutive.removesuffix(suffix)
        if root != diminutive and len(root) > 2:
            yield root.removesuffix("qu") + "c" if root.endswith("qu") else root
            yield root + "i"


def _are_opposed(grouping: Grouping, one: Key, other: Key) -> bool:
    """Whether two forms often share a sentence, as two people do and two names of one person seldom do."""
    if one not in grouping.names or other not in grouping.names:
        return False
    first, second = grouping.names[one].sentences, grouping.names[other].sentences
    return len(first & second) >= max(2, min(len(first), len(second)) * 0.3)


def _often_meet(grouping: Grouping, one: Key, other: Key) -> bool:
    """A weaker sign than `_are_opposed`, for forms that have another against them."""
    if one not in grouping.names or other not in grouping.names:
        return False
    first, second = grouping.names[one].sentences, grouping.names[other].sentences
    return len(first & second) >= max(3, min(len(first), len(second)) * 0.04)


def _are_relatives(grouping: Grouping, surname: Key, full: Key) -> bool:
    """Whether a bare surname is not the woman who bears it, but her father or her husband."""
    is_hers = grouping.groups[full].gender == "f" and full[0] in GIVEN_NAMES and surname[0] != full[0]
    return is_hers and grouping.groups[surname].gender != "f" and _often_meet(grouping, surname, full[:1])


def _are_namesakes(grouping: Grouping, one: Key, other: Key) -> bool:
    """Whether a name and its diminutive are an elder who always has a title and a junior who never does."""
    low, high = sorted(grouping.names[key].signs["title"] / grouping.count(key) for key in (one, other))
    are_both_usual = min(grouping.count(one), grouping.count(other)) >= _USUAL
    return low < 0.1 and high > 0.5 and (are_both_usual or _often_meet(grouping, one, other))


def _go_together(grouping: Grouping, one: Key, other: Key) -> bool:
    """Whether the rarer form mostly appears where the other person is named too."""
    rare, common = sorted((one, other), key=grouping.weight)
    known = [grouping.names[key] for key in grouping.groups[common].keys if key in grouping.names]
    places = sorted(position for name in known for position in name.positions)
    uses = grouping.names[rare].positions
    near = sum(bisect_left(places, use + _NEARBY) > bisect_left(places, use - _NEARBY) for use in uses)
    return near >= len(uses) / 4


def _surnames_differ(grouping: Grouping, one: Key, other: Key) -> bool:
    first, second = (
        {full[-1] for full in grouping.groups[key].keys if full[:-1] and full[0] == key[0] and grouping.count(full) > 1}
        for key in (one, other)
    )
    return bool(first and second and not first & second)
