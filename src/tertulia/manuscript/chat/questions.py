"""A message as a question about the findings. A follow-up is an edit to the question before it."""

import re
from dataclasses import dataclass, replace
from functools import cache

from tertulia.core.datafiles import load_data, one_line
from tertulia.manuscript import Analysis
from tertulia.manuscript.chat.chapters import take_chapters
from tertulia.manuscript.chat.naming import SOMEONE, Names
from tertulia.manuscript.findings import InteractionType, RelationType
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.spelling import REAL_WORD, expand_chat, repairs, sound
from tertulia.spanish.words import STOP_WORDS, words

_DATA = load_data("manuscript", "questions")
_VOCABULARY = frozenset(_DATA["vocabulary"].split())
_BY_SOUND = {sound(word): word for word in sorted(_VOCABULARY)}
_IDLE = STOP_WORDS | frozenset(_DATA["idle"].split()) | {SOMEONE}
_ABOUT_PEOPLE = ("evolution", "relations", "count", "moments", "first", "last", "profile", "presence", "partners")
_LISTS = ("alerts", "why", "moments", "partners", "relations", "cast", "quietest", "fading", "worst", "best", "busiest")
_PLACES = {form: number for number, forms in enumerate(_DATA["item_places"], 1) for form in forms.split()}
_PLACES |= dict.fromkeys(_DATA["last_item"].split(), -1)


@dataclass(frozen=True, slots=True)
class Question:
    kind: str
    """A key of `kinds` in `data/questions.yaml`, or one that is worked out from them, such as chapter or text."""
    people: tuple[str, ...] = ()
    chapters: tuple[int, ...] | None = None
    bond: RelationType | None = None
    act: InteractionType | None = None
    side: int = 0
    """1 for kindness and -1 for hostility."""
    way: int = 0
    """1 if the first of the people acts, and -1 if that person is acted on."""
    trend: int = 0
    """1 for getting better and -1 for getting worse."""
    gesture: str = ""
    """A pattern that the words of an interaction must match."""
    noun: str = ""
    """What somebody is to the first of the people: "madre"."""
    is_negated: bool = False
    item: int = 0
    """The one entry of a list that is asked for, from 1, or -1 for the last."""
    page: int = 0
    is_follow_up: bool = False
    stranger: str = ""
    """A name that is nobody's."""

    def covers(self, chapter: int) -> bool:
        return self.chapters is None or chapter in self.chapters


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w@])(?:{one_line(source)})(?![\w@])")


class _Message:
    """Folded words, from which each thing that is understood is taken out."""

    def __init__(self, text: str) -> None:
        self.whole = self.left = text

    def has(self, name: str) -> bool:
        return bool(_pattern(_DATA[name]).search(self.whole))

    def take(self, table: dict[str, str]) -> list[str]:
        """Return the keys whose pattern is in it, in the table's order."""
        found = [key for key, source in table.items() if _pattern(source).search(self.whole)]
        for key in found:
            for match in _pattern(table[key]).finditer(self.whole):
                self.left = self.left[: match.start()] + " " * len(match[0]) + self.left[match.end() :]
        return found

    @property
    def unknown(self) -> list[str]:
        return [word for word in self.left.split() if word not in _IDLE and not word.isdigit()]


def understand(text: str, analysis: Analysis, previous: Question | None) -> Question:
    """Read a message in the light of the question before it."""
    named = Names(analysis.characters).find(words(expand_chat(text)), previous.people if previous else ())
    if entry := _entry(" ".join(named.rest), previous):
        return entry
    if previous and previous.item:
        if re.fullmatch(one_line(_DATA["bare_why"]), " ".join(named.rest)):
            return replace(previous, is_follow_up=True)
        previous = replace(previous, item=0)
    rest, chapters = take_chapters(
        " ".join(map(_repaired, named.rest)), analysis, previous.chapters if previous else None
    )
    message = _Message(rest)
    kinds, bonds, acts, sides, gestures = (
        message.take(_DATA[name]) for name in ("kinds", "bonds", "acts", "sides", "gestures")
    )
    question = Question(
        kind=kinds[0] if kinds else "",
        people=tuple(named.people),
        chapters=chapters,
        bond=RelationType(bonds[0]) if bonds else None,
        act=InteractionType(acts[0]) if acts else None,
        side={"hostile": -1, "kind": 1}[sides[0]] if sides else 0,
        way=1 if message.has("acts_on") else -message.has("is_acted_on"),
        trend=message.has("improving") - message.has("deteriorating"),
        gesture=gestures[0] if gestures else "",
        noun=_noun(message, bonds[0]) if bonds else "",
        is_negated=message.has("negation"),
    )
    if question.kind == "cast" and message.has("who_speaks"):
        question = replace(question, act=None)
    if question.kind == "unchecked":
        return Question("unchecked")
    if named.namesakes:
        return Question("namesakes", tuple(named.namesakes))
    if stranger := _stranger(text, message, question, analysis):
        return Question("stranger", stranger=stranger)
    # Words that are not about the findings make it a question about the text, unless it plainly is not.
    is_plain = message.has("plainly_alerts") or (question.kind == "evolution" and len(question.people) > 1)
    if message.unknown and not (is_plain or (message.has("relationship") and question.people)):
        return Question("text", question.people, chapters)
    question = _settled(_continued(question, message, previous) if previous else question)
    if question.kind == "moments" and message.has("asks_who") and len(question.people) < 2:
        question = replace(question, kind="partners")
    return _in_the_negative(question, message) if question.is_negated else question


def _entry(text: str, previous: Question | None) -> Question | None:
    """Read "explícame la segunda" as one entry of the list before it."""
    found = _pattern(_DATA["item"]).search(text)
    if not found or not (place := int(found["place"]) if found["place"].isdecimal() else _PLACES.get(found["place"])):
        return None
    if found["before"] or found["after"]:
        if not previous or previous.kind not in ("alerts", "why", "chapter"):
            return Question("alerts", item=place)
        return replace(previous, kind="alerts", item=place, is_follow_up=True)
    # After a question about one chapter, "¿y el 3?" and "en el último" are other chapters.
    is_chapter = previous and (previous.chapters or "en" in text.split()) and "el" in text.split()
    if not previous or previous.kind not in _LISTS or is_chapter:
        return None
    return replace(previous, item=place, is_follow_up=True)


def _noun(message: _Message, bond: str) -> str:
    found = _pattern(_DATA["bonds"][bond]).search(message.whole)
    is_owned = found and re.search(_DATA["whose"].replace("NOUN", re.escape(found[0])), message.whole)
    return found[0] if found and is_owned else ""


def _in_the_negative(question: Question, message: _Message) -> Question:
    """What cannot be answered in the negative is declined, and never answered in the affirmative."""
    if question.kind == "cast":
        return replace(question, kind="missing")
    if question.kind == "alerts" and message.has("which_chapters"):
        return replace(question, kind="without_alerts")
    is_answerable = question.kind in ("presence", "missing", "without_alerts", "fading", "why", "text")
    return question if is_answerable else Question("negated")


def _repaired(word: str) -> str:
    if word in _VOCABULARY:
        return word
    alike = _BY_SOUND.get(sound(word)) if commonness(word) < REAL_WORD else None
    return alike or next(iter(repairs(word, _VOCABULARY)), word)


def _stranger(text: str, message: _Message, question: Question, analysis: Analysis) -> str:
    """Return a word that stands where a name would, in a question about people, and that the book never has."""
    is_alone = not question.kind and len(message.unknown) == 1
    if not (question.bond or is_alone or question.kind in (*_ABOUT_PEOPLE, "alerts", "cast")):
        return ""
    for typed in re.findall(r"[^\W\d_]+", text):
        key = fold(typed)
        if key in message.unknown and re.search(one_line(_DATA["name_place"]).replace("NAME", key), message.whole):
            is_name = typed[0].isupper() or (SOMEONE in message.whole and bool(question.kind or question.bond))
            if is_name and not re.search(rf"(?i)\b{typed}\b", analysis.text):
                return str(typed)
    return ""


def _continued(question: Question, message: _Message, previous: Question) -> Question:
    """Fill in what a follow-up leaves unsaid."""
    says_what = question.kind or question.bond or question.act or question.side or question.gesture
    if question.kind == "more" and not (question.people or question.chapters):
        return replace(previous, page=previous.page + 1, is_follow_up=True)
    if question.kind in ("greeting", "thanks", "help") or message.has("whole_book"):
        return question if says_what else replace(previous, chapters=None, page=0, is_follow_up=True)
    people = _people(question, message, previous)
    if (not says_what or question.kind == "more") and previous.kind != "text":
        if not (message.has("continues") or question.chapters) or not (question.people or question.chapters):
            return question
        if question.people and message.has("asks_anew"):
            return replace(
                question, chapters=question.chapters or (previous.chapters if message.has("there") else None)
            )
        chapters = question.chapters or previous.chapters
        # A chapter that was only asked about does not narrow the next question.
        kind = "" if previous.kind in ("chapter", "profile", "why") else previous.kind
        if question.people and kind in ("cast", "quietest", "missing"):
            kind = "presence"
        return replace(previous, kind=kind, people=people, chapters=chapters, page=0, is_follow_up=True)
    is_there = message.has("there") or (question.kind == "why" and not question.people)
    chapters = question.chapters or (previous.chapters if is_there else None)
    is_follow_up = (people, chapters) != (question.people, question.chapters)
    return replace(question, people=people, chapters=chapters, is_follow_up=is_follow_up)


def _people(question: Question, message: _Message, previous: Question) -> tuple[str, ...]:
    if len(question.people) == 1 and message.has("with_another"):
        return (*[key for key in previous.people if key not in question.people][:1], *question.people)
    if not question.people and message.has("with_whom") and not message.has("who_with_whom"):
        return previous.people[:1]
    is_of_a_chapter = question.kind == "profile" and question.chapters
    if question.people or ((message.has("anyone") or is_of_a_chapter) and not message.has("them")):
        return question.people
    is_about_people = question.kind in (*_ABOUT_PEOPLE, "why") or question.bond or question.act or question.side
    if not (is_about_people or question.gesture or message.has("them") or message.has("continues")):
        return ()
    return previous.people[:1] if question.bond and message.has("their") else previous.people


def _settled(question: Question) -> Question:
    """Choose what to answer from all that was asked."""
    kind, people = question.kind, question.people
    is_about_acts = question.act or question.side or question.gesture
    if kind in ("", "more", "greeting", "thanks", "help", "profile", "cast") and question.bond:
        kind = "relations"
    elif kind in ("", "more", "greeting", "thanks", "help", "profile", "cast") and is_about_acts:
        kind = "moments"
    elif kind in ("", "more", "greeting", "thanks", "help", "profile") and (people or question.chapters):
        kind = "chapter" if not people else "moments" if question.chapters else "profile"
    if kind == "presence" and not people:
        kind = "text"
    if kind in ("profile", "relations") and len(people) > 1 and not question.bond:
        kind = "evolution"
    if kind in ("", "more", "profile") and not people:
        kind = "text"
    return replace(question, kind=kind, way=question.way * (kind in ("moments", "partners", "count", "first", "last")))
