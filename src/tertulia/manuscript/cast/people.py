"""The people of a story: those that the text names, those it knows by their role, and its narrator."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from tertulia.manuscript.cast.aliases import Group, Grouping, group_names, guess_gender
from tertulia.manuscript.cast.cast_file import CastFile, DeclaredCharacter
from tertulia.manuscript.cast.census import Census
from tertulia.manuscript.cast.names import (
    ARTICLES,
    FUNCTION_WORDS,
    KIN,
    PERSON_NOUNS,
    TITLES,
    Key,
    NameFinder,
)
from tertulia.manuscript.text.lexicon import Gender, say, table, words
from tertulia.manuscript.text.tokens import tokenize
from tertulia.spanish.folding import fold

_GENDERS: dict[str | None, Gender] = {"male": "m", "female": "f", None: ""}
_GENERIC = frozenset(word for entry in words("people.generic") for word in entry.split("/"))
_SYNONYMS = {noun: main for main, row in table("people.synonyms").items() for noun in row.split()}
_DETERMINERS = words("grammar.masculine_determiners", "grammar.feminine_determiners", "grammar.possessives")


@dataclass(eq=False, slots=True)
class Person:
    name: str
    gender: Gender = ""
    aliases: list[str] = field(default_factory=list)
    is_declared: bool = False
    is_elder: bool = False
    """Whether they go by "don" or "doña"."""
    is_role: bool = False
    """Whether the text only ever calls this person by a common noun."""
    kind_of_role: str = ""
    refused: frozenset[str] = frozenset()
    """The names, folded, that the editor says are not this person's."""


Role = tuple[str, Gender]
"""A noun for a person, with the gender of its article."""


@dataclass(slots=True)
class Cast:
    finder: NameFinder
    narrator: Person
    """Who says "yo" in the narration. In a third-person story nothing refers to this person."""
    people: list[Person] = field(default_factory=list)
    by_name: dict[Key, list[Person]] = field(default_factory=dict)
    """Those who bear a name, the likeliest first."""
    by_role: dict[Role, list[Person]] = field(default_factory=dict)
    fixed_roles: set[Role] = field(default_factory=set)
    """Those that mean their first holder even far from that person's name."""
    nouns: dict[str, Gender] = field(default_factory=lambda: dict(PERSON_NOUNS))
    doubts: list[tuple[Person, Person]] = field(default_factory=list)
    things: set[Key] = field(default_factory=set)
    """The names that are nobody even if they hold somebody's: "Hotel Carmen"."""
    also_places: set[Key] = field(default_factory=set)
    """The names that mean a place where the words before them suggest one."""
    removed: set[Key | Role | None] = field(default_factory=set)
    """What the editor has struck out. Whatever it says or does is nobody else's."""

    def find(self, name: str) -> Person | None:
        """Return the person whom an editor means by a name."""
        wanted = fold(name)
        for person in self.people:
            if wanted == fold(person.name):
                return person
        key, role = _read_label(name)
        holders = self.holders(role) if role else None
        called = (person for person in self.people if wanted in map(fold, person.aliases))
        return next(iter(self.by_name.get(key) or holders or called), None)

    def holders(self, role: Role) -> list[Person]:
        """Return who has a role. "Comandante", with no article, fits one of either gender."""
        genders: tuple[Gender, ...] = (role[1],) if role[1] else ("", "m", "f")
        return next(filter(None, (self.by_role.get((role[0], gender)) for gender in genders)), [])

    def extra(self, role: Role) -> Person | None:
        """Return the character who stands for the nameless people called by a noun: "la mujer"."""
        name = say("extra_woman" if role[1] == "f" else "extra_man", noun=role[0])
        if {role, _read_label(name)[1]} & self.removed:
            return None
        if declared := next((it for it in self.holders(_read_label(name)[1] or role) if it.is_declared), None):
            return declared
        if (person := next((person for person in self.people if person.name == name), None)) is None:
            person = Person(name, role[1], [name], is_role=True)
            self.people.append(person)
        return person

    def make_narrator(self, person: Person) -> None:
        """Record that `person` is a name of the narrator."""
        narrator = self.narrator
        if not narrator.aliases:
            narrator.name, narrator.gender, narrator.is_declared = person.name, person.gender, person.is_declared
        narrator.aliases += person.aliases
        self.people.remove(person)
        for holders in (*self.by_name.values(), *self.by_role.values()):
            holders[:] = [narrator if holder is person else holder for holder in holders]


def make_role(noun: str, gender: Gender) -> Role:
    """Return the role for a noun, which is the same for its synonyms."""
    return _SYNONYMS.get(noun, noun), gender


def kind_of(role: Role) -> str:
    """A trade is often all the name that someone has. Kinship and age describe people who have another."""
    if role[0] in words("people.young", "people.elder") and role[0] not in KIN:
        return "age"
    return "kin" if role[0] in KIN else "trade" if role[0] in PERSON_NOUNS else "epithet"


def is_generic(role: Role) -> bool:
    return role[0] in _GENERIC


def find_cast(census: Census, declared: CastFile) -> Cast:
    seeds = [
        Group(_keys(entry), _GENDERS[entry.gender], index, _refused_keys(entry))
        for index, entry in enumerate(declared.characters)
    ]
    finder, names = census.names({word for seed in seeds for key in seed.keys for word in key})
    ignored = {_read_label(name)[0] for name in declared.not_characters}
    grouping = group_names({key: name for key, name in names.people.items() if key not in ignored}, seeds)
    cast = Cast(finder, Person(say("narrator")), things=names.things, also_places=names.also_places)
    _add_named(cast, grouping, declared.characters)
    cast.removed = {key or role for key, role in map(_read_label, declared.not_characters)}
    _add_roles(cast, census)
    if cast.narrator not in cast.people:
        cast.people.append(cast.narrator)
    return cast


def _read_label(label: str) -> tuple[Key, Role | None]:
    """Read an editor's "Doña Inés" as a name, and "el cura" as a role."""
    found, _, _, capitals = tokenize(label, 0, len(label))
    for index, word in enumerate(found):
        if capitals[index] and word not in TITLES and word not in FUNCTION_WORDS and word not in PERSON_NOUNS:
            is_description = index and found[index - 1] == "de" and found[0] in _DETERMINERS
            return () if is_description else tuple(fold(part) for part in found[index:] if part.isalpha()), None
    nouns = [word for word in found if word not in _DETERMINERS]
    if len(nouns) != 1:
        return (), None
    return (), make_role(nouns[0], PERSON_NOUNS.get(nouns[0]) or ARTICLES.get(found[0], ""))


def _keys(entry: DeclaredCharacter) -> list[Key]:
    keys = (_read_label(label)[0] for label in (entry.name, *entry.aliases))
    return list(dict.fromkeys(filter(None, keys)))


def _refused_keys(entry: DeclaredCharacter) -> frozenset[Key]:
    return frozenset(_read_label(label)[0] for label in entry.not_aliases).difference(_keys(entry))


def refuses(person: Person, role: Role) -> bool:
    """Whether the editor has said that a role is not this person's."""
    return any(_read_label(label)[1] == (fold(role[0]), role[1]) for label in person.refused)


def _add_named(cast: Cast, grouping: Grouping, entries: list[DeclaredCharacter]) -> None:
    declared = [_add_declared(cast, entry) for entry in entries]
    persons: dict[Group, Person] = {}
    for group in dict.fromkeys(grouping.groups.values()):
        spellings = Counter[str]()
        for key in group.keys:
            if key in grouping.names:
                spellings[grouping.names[key].spellings.most_common(1)[0][0]] = grouping.count(key)
        forms = [spelling for spelling, _ in spellings.most_common()]
        if group.declared is None:
            shared = {form for key in group.keys if len(_bearers(grouping, key)) > 1 for form in _forms(grouping, key)}
            usual = (form for form in forms if form not in shared and spellings[form] >= spellings[forms[0]] / 10)
            cast.people.append(Person(next(usual, forms[0])))
        person = persons[group] = cast.people[-1] if group.declared is None else declared[group.declared]
        person.aliases = list(dict.fromkeys(person.aliases + forms))
        person.is_elder = bool(forms) and forms[0].lower().startswith(("don ", "doña "))
        person.gender = group.gender or person.gender or guess_gender(max(group.keys, key=len))
    cast.by_name = {key: [persons[bearer] for bearer in _bearers(grouping, key)] for key in grouping.groups}
    for one, other in grouping.doubts:
        cast.doubts.append((cast.by_name[one][0], cast.by_name[other][0]))


def _bearers(grouping: Grouping, key: Key) -> list[Group]:
    """Return whom a form may mean, leaving out namesakes who are only mentioned in passing."""
    if key in grouping.claimed:
        return [it for it in dict.fromkeys(grouping.groups.values()) if it.declared in grouping.claimed[key]]
    others = [form for form in grouping.shared.get(key, ()) if grouping.weight(form) > min(grouping.count(key) / 30, 5)]
    groups = dict.fromkeys(grouping.groups[form] for form in (key, *others))
    return [group for group in groups if key not in group.refused]


def _forms(grouping: Grouping, key: Key) -> Iterable[str]:
    return grouping.names[key].spellings if key in grouping.names else ()


def _add_declared(cast: Cast, entry: DeclaredCharacter) -> Person:
    person = Person(entry.name, _GENDERS[entry.gender], [entry.name, *entry.aliases], is_declared=True)
    person.is_role, person.refused = not _keys(entry), frozenset(map(fold, entry.not_aliases))
    cast.people.append(person)
    if entry.narrator:
        cast.narrator = person
    for role in filter(None, (_read_label(label)[1] for label in person.aliases)):
        genders: Iterable[Gender] = (role[1],) if role[1] else ("m", "f", "")
        cast.nouns.setdefault(role[0], "")
        person.gender = person.gender or role[1]
        for gender in genders:
            cast.by_role.setdefault((role[0], gender), []).append(person)
    return person


def _add_roles(cast: Cast, census: Census) -> None:
    """Make a character of each role that speaks: "dijo el herrero". Some turn out to be people who have a name."""
    labels: dict[Role, Counter[str]] = {}
    for determiner, noun, weight in census.nouns:
        gender = cast.nouns.setdefault(noun, "") or ARTICLES.get(determiner, "")
        labels.setdefault(make_role(noun, gender), Counter())[f"{determiner} {noun}"] += weight
    for role, counts in labels.items():
        is_common = counts.total() >= (2 if role[0] in PERSON_NOUNS else 4)
        if is_common and not is_generic(role) and role not in cast.by_role and role not in cast.removed:
            forms = [label for label, _ in counts.most_common()]
            cast.people.append(Person(forms[0], role[1], forms, is_role=True, kind_of_role=kind_of(role)))
            cast.by_role[role] = [cast.people[-1]]
