"""Every place where the text refers to someone: by name, by a common noun or by a pronoun."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tertulia.manuscript.cast.names import ARTICLES, FUNCTION_WORDS, GIVEN_NAMES, NameUse, is_vocative
from tertulia.manuscript.cast.people import Cast, Person, Role, is_generic, make_role
from tertulia.manuscript.cast.places import place_sign
from tertulia.manuscript.text.lexicon import Gender, gendered, words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import parse_verb

_PREPOSITIONS = words("grammar.prepositions")
_DETERMINERS: dict[str, Gender] = dict.fromkeys(words("grammar.possessives"), "")
_DETERMINERS |= dict.fromkeys(words("grammar.masculine_determiners"), "m")
_DETERMINERS |= dict.fromkeys(words("grammar.feminine_determiners"), "f")
_PRONOUNS: dict[str, Gender] = dict.fromkeys(words("grammar.masculine_pronouns"), "m")
_PRONOUNS |= dict.fromkeys(words("grammar.feminine_pronouns"), "f")
_DEMONSTRATIVES: dict[str, Gender] = {"este": "m", "esta": "f", "aquel": "m", "aquella": "f"}
_FORMS_OF_ADDRESS = gendered("people.vocatives", "people.generic", "people.kin", "people.trades")
_OFFICES = gendered("people.trades").keys() - words("people.young", "people.elder")
_NO_NOUNS = words("grammar.prepositions", "grammar.clitics", "grammar.negations", "grammar.conjunctions")
_CONTRACTIONS = {"al": "a", "á": "a", "del": "de"}
_RECENT = 6000
"""Characters for which someone named stays in the reader's mind."""


@dataclass(eq=False, slots=True)
class Mention:
    kind: Literal["name", "role", "pronoun", "narrator"]
    first: int
    end: int
    """With `first`, its place among the words of its segment."""
    gender: Gender = ""
    person: Person | None = None
    """Who it is, when its own words tell."""
    role: Role | None = None
    preposition: str = ""
    is_vocative: bool = False
    is_stranger: bool = False
    """Whether it brings in somebody new: "un hombre"."""
    namesakes: tuple[Person, ...] = ()
    """Others who bear the name and have been narrated lately."""

    @property
    def is_vague(self) -> bool:
        """For a pronoun or a description, whether it fits anyone of its gender."""
        return self.role is None or is_generic(self.role)


Mentions = dict[Segment, list[Mention]]
LastSeen = dict[Person, int]
"""The offset at which each person was last in the reader's mind. `find_named` keeps it up to date."""


def with_descriptions(segment: Segment, names: list[Mention], cast: Cast) -> list[Mention]:
    """Return a segment's mentions in reading order, given its names. `identify` says whom the others mean."""
    taken = {index for name in names for index in range(name.first, name.end)}
    others = _addresses(segment) if segment.kind == "speech" else _descriptions(segment, cast)
    mentions = names + [other for other in others if other.first not in taken and other.end - 1 not in taken]
    for mention in mentions:
        opening, before = segment.words[mention.first], segment.word(mention.first - 1)
        preposition = opening if opening in _CONTRACTIONS else before if before in _PREPOSITIONS else ""
        is_noun = preposition == "bajo" and segment.word(mention.first - 2) in ("lo", "muy", "más", "tono")
        mention.preposition = "" if is_noun else _CONTRACTIONS.get(preposition, preposition)
        mention.is_vocative = is_vocative(segment, mention.first, mention.end)
    return sorted(mentions, key=lambda mention: mention.first)


def find_named(segment: Segment, cast: Cast, last_seen: LastSeen) -> Iterator[Mention]:
    for use in cast.finder.uses(segment):
        if _is_nobody(segment, use, cast):
            continue
        forms = [use.key[:size] for size in range(len(use.key), 0, -1)]
        forms += [use.key[1:]] if segment.is_boundary(use.first - 1) else []
        bearers = next((cast.by_name[key] for key in forms if key in cast.by_name), None)
        if not bearers and use.key in cast.removed and not place_sign(segment, use):
            yield Mention("name", _phrase_start(segment, use), use.end, use.gender, is_stranger=True)
        if not bearers or segment.word(use.first - 1) in ("san", "santa"):
            continue
        first = _phrase_start(segment, use)
        # "La Rubín" is his wife.
        is_wife = segment.word(first) == "la" and first == use.first - 1 and use.key[0] not in GIVEN_NAMES
        gender = use.gender or ("f" if is_wife and segment.kind != "speech" else "")
        fitting = [person for person in bearers if {person.gender, gender} != {"m", "f"}]
        if fitting:
            person = _likeliest(fitting, segment.start, last_seen) or fitting[0]
            lately = (it for it in fitting if segment.start - last_seen.get(it, -_RECENT) < _RECENT)
            namesakes = tuple(it for it in lately if it is not person)
            # Being talked about does not bring someone into the scene.
            is_there = segment.kind != "speech" or is_vocative(segment, first, use.end)
            if (is_there and not namesakes) or person not in last_seen:
                last_seen[person] = segment.start if is_there else segment.start - _RECENT
            yield Mention("name", first, use.end, person.gender, person, namesakes=namesakes)
        else:
            # "La señora Vidal" is not Vidal, but she is a woman.
            yield Mention("role", first, use.end, gender)


def _is_nobody(segment: Segment, use: NameUse, cast: Cast) -> bool:
    if use.key in cast.things and use.key not in cast.by_name:
        return True
    return use.key in cast.also_places and bool(place_sign(segment, use))


def _phrase_start(segment: Segment, use: NameUse) -> int:
    """Take in what goes before a name: "la Rubia", "su amigo Pedro", "el buen don Luis"."""
    if segment.word(use.first - 1) in _DETERMINERS:
        return use.first - 1
    between = segment.word(use.first - 1)
    verb = parse_verb(between)
    is_modifier = between.isalpha() and between not in _PREPOSITIONS and not (verb and verb.tense != "present")
    is_clitic = verb is not None and segment.word(use.first - 2) == "la" and between not in _FORMS_OF_ADDRESS
    if is_modifier and not is_clitic and segment.word(use.first - 2) in _DETERMINERS:
        return use.first if between in words("grammar.time_nouns", "things.kinds") else use.first - 2
    return use.first


def _likeliest(people: list[Person], position: int, last_seen: LastSeen) -> Person | None:
    """Return the first of several people if they were named lately, or else the latest to be, within reason."""
    ago = {person: position - last_seen[person] for person in people if person in last_seen}
    if people and ago.get(people[0], _RECENT) < _RECENT / 2:
        return people[0]
    return min((person for person in ago if ago[person] < _RECENT * 2), key=ago.__getitem__, default=None)


def _descriptions(segment: Segment, cast: Cast) -> Iterator[Mention]:
    end = 0
    for index, word in enumerate(segment.words):
        if index < end:
            continue
        if word in _PRONOUNS:
            yield Mention("pronoun", index, index + 1, _PRONOUNS[word])
        elif word in _DEMONSTRATIVES and _stands_alone(segment, index):
            yield Mention("pronoun", index, index + 1, _DEMONSTRATIVES[word])
        elif word in words("grammar.first_person"):
            yield Mention("narrator", index, index + 1)
        elif word in _DETERMINERS and (mention := _description(segment, index, cast)):
            end = mention.end
            yield mention


def _description(segment: Segment, index: int, cast: Cast) -> Mention | None:
    """Read "el cura", "la pobre mujer" or "la de Vidal"."""
    determiner, following = segment.words[index], segment.word(index + 1)
    is_modifier = following.isalpha() and (following not in FUNCTION_WORDS or following in cast.nouns)
    if following in cast.nouns and (noun := segment.word(index + 2)) in cast.nouns:
        head = index + 1 if is_generic((noun, "")) and not is_generic((following, "")) else index + 2
    elif following in cast.nouns:
        head = index + 1
    elif is_modifier and segment.word(index + 2) in cast.nouns and not _is_past(following):
        head = index + 2
    elif following == "de" and determiner in ("el", "la") and any(segment.capitals[index + 2 : index + 3]):
        is_subject = _is_past(segment.word(index - 1)) or segment.is_boundary(index - 1)
        return Mention("role", index, index + 1, ARTICLES[determiner]) if is_subject else None
    else:
        return None
    noun = segment.words[head]
    if noun in words("people.also_adjectives") and not (segment.is_boundary(head + 1) or _leads_on(segment, head + 1)):
        return None
    gender = cast.nouns[noun] or _DETERMINERS[determiner]
    stranger = determiner in words("grammar.indefinites")
    return Mention("role", index, head + 1, gender, role=make_role(noun, gender), is_stranger=stranger)


def _stands_alone(segment: Segment, index: int) -> bool:
    """Whether "este" is a pronoun, which is now written with no accent: "dijo este riendo", "esta prosiguió"."""
    word = segment.word(index + 1)
    verb = parse_verb(word)
    is_verb = verb is not None and verb.tense in ("past", "imperfect", "gerund")
    return (
        is_verb or segment.is_boundary(index + 1) or word in _NO_NOUNS or (word.endswith("mente") and word != "mente")
    )


def _is_past(word: str) -> bool:
    verb = parse_verb(word)
    return verb is not None and verb.tense in ("past", "imperfect")


def _leads_on(segment: Segment, index: int) -> bool:
    """Whether a word cannot be the noun of the adjective before it."""
    word = segment.word(index)
    verb = parse_verb(word)
    return word in FUNCTION_WORDS or word.endswith(("mente", "ado", "ada")) or bool(verb and verb.tense != "present")


def _addresses(segment: Segment) -> Iterator[Mention]:
    for index, word in enumerate(segment.words):
        if word in _FORMS_OF_ADDRESS and is_vocative(segment, index, index + 1):
            gender = "" if word in words("people.interjections") else _FORMS_OF_ADDRESS[word]
            if word not in words("people.also_adjectives"):
                yield Mention("role", index, index + 1, gender, role=make_role(word, gender))


def identify(mention: Mention, segment: Segment, cast: Cast, last_seen: LastSeen) -> None:
    """Set whom a mention that is no name means, if its own words tell."""
    mention.person = cast.narrator if mention.kind == "narrator" else None
    holders = cast.holders(mention.role) if mention.role else None
    if holders and mention.role and (segment.kind != "speech" or mention.role[0] in _OFFICES):
        named = [] if mention.is_stranger else [person for person in holders if not person.is_role]
        unnamed = next((person for person in holders if person.is_role), None)
        is_fixed = named and (named[0].is_declared or mention.role in cast.fixed_roles)
        sole = named[0] if is_fixed and not is_generic(mention.role) else None
        mention.person = _likeliest(named, segment.start, last_seen) or unnamed or sole
