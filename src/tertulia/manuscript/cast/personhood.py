"""Judge which proper names are people, by all that the text does with each."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from tertulia.manuscript.cast.names import (
    ARTICLES,
    GIVEN_NAMES,
    KIN,
    Key,
    NameFinder,
    NameUse,
    is_own_name,
    is_vocative,
)
from tertulia.manuscript.cast.places import is_known_thing, place_sign
from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.text.lexicon import Gender, table, words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import SPEECH, parse_verb, verb_after
from tertulia.spanish.folding import fold
from tertulia.spanish.roman import roman_number

_NOT_NAMES = frozenset(map(fold, words("people.not_names")))
_HOLY = frozenset(map(fold, words("things.holy")))
_PREPOSITIONS = words("grammar.prepositions")
_DEEDS = {lemma: kind for row, (kind, _) in table("actions.direct").items() for lemma in row.split()}
_HUMAN_VERBS = words("things.human_verbs") | {lemma for lemma, kind in _DEEDS.items() if kind == "physical"}


@dataclass(slots=True)
class Name:
    """What the whole text shows about one form of a name."""

    spellings: Counter[str] = field(default_factory=Counter)
    genders: Counter[Gender] = field(default_factory=Counter)
    signs: Counter[str] = field(default_factory=Counter)
    """How often it is a speaker, a subject, a vocative, titled, a place and so on."""
    positions: list[int] = field(default_factory=list)
    sentences: set[int] = field(default_factory=set)
    """The offsets of the sentences that it appears in."""

    @property
    def as_place(self) -> int:
        return self.signs["located"] + self.signs["place"]

    @property
    def as_human(self) -> int:
        """How often it does or gets what only a living being can."""
        return sum(self.signs[sign] for sign in ("speaker", "title", "human", "called"))


@dataclass(frozen=True, slots=True)
class Names:
    people: dict[Key, Name]
    things: set[Key]
    """Those that are nobody even if they hold somebody's name: "Hotel Carmen"."""
    also_places: set[Key]
    """Those of people that a place may bear too: "Santiago"."""


def find_names(script: Script, finder: NameFinder) -> Names:
    names = _gather(script, finder)
    names = {key: name for key, name in names.items() if not _is_accident(key, names)}
    known = {key for key, name in names.items() if _is_person(key, name)}
    things = {key for key, name in names.items() if key not in known and _is_thing(key, name)}
    known |= {key for key, name in names.items() if key not in things and _extends(key, known)}
    parts = {word for key in known for word in key}
    known |= {key for key, name in names.items() if key not in things and _abridges(key, name, parts)}
    people = {key: name for key, name in names.items() if key in known}
    return Names(people, things, {key for key, name in names.items() if name.signs["located"] or is_known_thing(key)})


def _gather(script: Script, finder: NameFinder) -> dict[Key, Name]:
    names: dict[Key, Name] = {}
    for segment in script.segments:
        uses = finder.uses(segment)
        openings = [sentence.start for sentence in segment.sentences()] if uses else []
        for use in uses:
            name = names.setdefault(use.key, Name())
            shown = use.first if segment.word(use.head - 1) in ("de", "don", "doña") else use.head
            name.spellings[" ".join(script.text[segment.starts[shown] : segment.ends[use.end - 1]].split())] += 1
            name.genders[use.gender or ARTICLES.get(segment.word(use.first - 1), "")] += 1
            name.signs.update(_signs(segment, use))
            name.positions.append(segment.starts[use.head])
            name.sentences.add(segment.starts[openings[bisect_right(openings, use.head) - 1]])
    return names


def _signs(segment: Segment, use: NameUse) -> Iterator[str]:
    first = use.first - (segment.word(use.first - 1) in ("el", "la"))
    before = segment.word(first - 1)
    if place := place_sign(segment, use):
        yield place
    if before == "," or before.isalpha():
        yield "inside"
    if segment.word(use.head - 1) == "de" and use.first < use.head:
        # "El señor de Valdemora" goes by his surname or by his land.
        yield "rank"
    elif use.first < use.head or _is_introduced(segment, use):
        yield "title"
    if is_vocative(segment, use.first, use.end) and (before == "," or segment.word(use.end) != "…"):
        yield "vocative"
        # Not the last of a list, nor "Lima, Perú".
        if before == "," and first > 1 and (not segment.capitals[first - 2] or segment.is_boundary(first - 3)):
            yield "called"
    if before in _PREPOSITIONS:
        yield "object"
        verb = parse_verb(segment.word(first - 2))
        if before in ("a", "á", "al") and verb and verb.lemma in _DEEDS and segment.kind != "speech":
            yield "human" if _DEEDS[verb.lemma] in ("physical", "gift") else "doer"
    elif segment.kind != "speech":
        yield from _subject_signs(segment, use, first)


def _is_introduced(segment: Segment, use: NameUse) -> bool:
    """Whether a name is given as somebody's: "su cuñado Asier", "Asier, su cuñado", "me llamo Asier"."""
    comma, owner, noun = (segment.word(use.end + step) for step in range(3))
    is_apposed = comma == "," and owner in ("mi", "su") and noun in KIN and segment.is_boundary(use.end + 3)
    follows = segment.word(use.first - 1) in KIN and segment.word(use.first - 2) in words("grammar.possessives")
    follows |= segment.kind == "narration" and is_own_name(segment, use.first)
    return follows or (is_apposed and not place_sign(segment, use))


def _subject_signs(segment: Segment, use: NameUse, first: int) -> Iterator[str]:
    verb = parse_verb(segment.word(first - 1))
    if verb and verb.is_finite and verb.lemma in SPEECH:
        # Further into a tag, what follows such a verb may be its object: "dijo, y señaló Toledo en el mapa".
        if (segment.kind == "tag" and first < 4) or segment.word(use.end) == ":":
            yield "speaker"
        elif segment.kind == "tag":
            yield "late_speaker"
    if verb := verb_after(segment.words, use.end, plural=segment.word(first - 1) in ("y", "e")):
        yield "subject"
        if verb.lemma in _HUMAN_VERBS or (verb.lemma in SPEECH and ":" in segment.words[use.end : use.end + 4]):
            yield "human"
        elif verb.lemma not in words("things.verbs"):
            yield "doer"


def _is_accident(key: Key, names: dict[Key, Name]) -> bool:
    """Whether a rare form is just two capitals side by side: "Apreciable Pedro", "le dijo a Pedro Marta"."""
    count = len(names[key].positions)
    if is_known_thing(key):
        return False
    if len(key) > 1 and not names[key].signs["inside"] and key[0] not in GIVEN_NAMES and key[:1] not in names:
        return key[1:] in names and count < 3
    if _joins_two_people(key, names):
        return True
    if len(key) != 2 or count > 2 or names[key].signs["object"] < count:
        return False
    return all(part in names and names[part].signs["subject"] > 2 for part in (key[:1], key[1:]))


def _joins_two_people(key: Key, names: dict[Key, Name]) -> bool:
    """Whether a rare form's two ends each act alone and often meet in a sentence: "se apartó Ana de Luis"."""
    one, other = names.get(key[:1]), names.get(key[-1:])
    if len(key) < 2 or one is None or other is None:
        return False
    fewest = min(len(one.sentences), len(other.sentences))
    both_act = min(one.signs["subject"], other.signs["subject"]) > 2
    often_meet = len(one.sentences & other.sentences) >= max(3, fewest / 20)
    return both_act and often_meet and len(names[key].positions) <= max(1, fewest / 20)


def _is_person(key: Key, name: Name) -> bool:
    signs, count = name.signs, len(name.positions)
    if _is_revered(key):
        return signs["speaker"] > count / 20 or (key[0] not in _NOT_NAMES and signs["human"] > count / 10)
    if signs["speaker"] + signs["title"] > name.as_place / 4 and not signs["rank"]:
        return True
    if _is_place(key, name):
        return False
    if signs["speaker"] or signs["title"] or signs["rank"]:
        return True
    acts = signs["doer"] + signs["human"] + signs["vocative"]
    if is_known_thing(key):
        # Many surnames are a place's, but they take no article and nobody goes to them: "Castillo", "Zamora".
        is_surname = acts >= 3 and not name.as_place and name.genders[""] == count
        return acts > 0 if key[0] in GIVEN_NAMES else name.as_human >= 2 or is_surname
    if key[0] in GIVEN_NAMES:
        return True
    if name.as_place and not name.as_human and acts <= 2 * name.as_place:
        return False
    is_active = acts > 0 and max(acts, signs["subject"] + signs["vocative"]) >= max(2, count / 5)
    return bool(signs["late_speaker"]) or (is_active and (signs["inside"] > 0 or signs["subject"] > 1))


def _is_revered(key: Key) -> bool:
    """Whether a name is one that people invoke or cite: "Dios", "María Santísima", "Felipe II"."""
    is_regnal = len(key) > 1 and len(key[-1]) > 1 and set(key[-1]) <= set("ivx") and roman_number(key[-1].upper())
    return key[0] in _NOT_NAMES or not _HOLY.isdisjoint(key) or bool(is_regnal)


def _is_place(key: Key, name: Name) -> bool:
    count = len(name.positions)
    if name.as_place <= name.as_human:
        return False
    if is_known_thing(key) or (name.signs["located"] and len(key) == 1):
        return name.as_place > count / 10 or not name.as_human
    if key[0] not in GIVEN_NAMES:
        return name.as_place > count / 4
    if len(key) > 1:
        return name.as_place > count / 2
    # "Había algo en Elena" looks like "había algo en Zamora", so a first name needs more against it.
    return name.as_place > (max(2, count / 2) if name.as_human else max(1, count / 3))


def _is_thing(key: Key, name: Name) -> bool:
    return _is_revered(key) or _is_place(key, name) or (is_known_thing(key) and not name.as_human)


def _extends(key: Key, people: set[Key]) -> bool:
    """Whether a form adds a surname to a known name, or a first name to a known surname."""
    return len(key) > 1 and (key[:1] in people or key[-1:] in people)


def _abridges(key: Key, name: Name, parts: set[str]) -> bool:
    """Whether someone is called by a piece of a known name: its surname, or "Moha" for "Mohamed"."""
    if len(key) > 1 or name.as_place or not name.as_human:
        return False
    roots = {key[0].removesuffix(suffix) for suffix in ("", *words("people.diminutives"))}
    return key[0] in parts or any(part.startswith(root) for root in roots if len(root) > 3 for part in parts)
