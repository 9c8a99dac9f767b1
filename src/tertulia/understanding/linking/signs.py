"""Hear a guide's signs and causes in what a customer says."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tertulia.core.presets.guide import Cause, Guide, GuideQuestion
from tertulia.spanish.folding import fold
from tertulia.spanish.inflection import singular
from tertulia.spanish.spelling import repairs
from tertulia.spanish.words import STOP_WORDS, WORD, root, words

_DENIALS = frozenset(["no", "sin", "nunca", "ni"])
_RESUMERS = frozenset(["si", "sino", "solo", "con", "y", "aunque"])
_CLAUSE_END = re.compile(r"[,.;:?!]| pero | y (?=no |se |le |les |tiene|esta|hay |veo )")
_NEVER = re.compile(r"\b(?:nunca|jamas)\b")
_DENIED_AFTER = re.compile(
    r"(?:^|(?<=, )|(?<= y ))(\w+) (?:no (?:tienen?|hay|veo|vi|se ven?)|tampoco)(?: ningun\w*| nada)?(?= *[,.]| y )"
)
_IS_FINE = re.compile(r"(?<!no )\b(?:estan?|siguen?|se ven?) (?:bien|san[oa]s?|perfect[oa]s?|normal(?:es)?|verdes?) *$")
_A_PART = re.compile(r"(?:y )?(?:l[oa]s?|el) (?:de|otr[oa]s?|demas|resto)\b")


class _Mention(NamedTuple):
    places: list[tuple[int, int, str]]
    """Each of its words, as clause, place and root."""
    holds: bool
    is_together: bool


class Hearing:
    """One message, clause by clause, with its typos mended against the guide's own words."""

    def __init__(self, text: str, guide: Guide) -> None:
        self._guide = guide
        known = {word for sign in guide.signs.values() for phrase in sign.says for word in words(phrase)}
        known |= {word for cause in guide.causes for name in (cause.name, *cause.also_called) for word in words(name)}
        known |= set(words(" ".join(guide.topics)))

        def mended(word: re.Match[str]) -> str:
            typed = re.sub(r"(\D)\1{2,}", r"\1", word[0])
            return typed if typed in known else next(iter(repairs(typed, known)), typed)

        self.text = WORD.sub(mended, fold(text))
        # "Olor no tiene" denies what "no tiene olor" does.
        clauses = _CLAUSE_END.split(_DENIED_AFTER.sub(r", no \1,", _NEVER.sub("no", self.text)))
        clauses = ["" if _IS_FINE.search(it) and _A_PART.match(it.strip()) else it for it in clauses]
        self._clauses = [_denied(words(clause)) for clause in clauses]

    @property
    def affirmed(self) -> str:
        """The roots of the words that are not denied."""
        return " ".join(key for clause in self._clauses for key, is_denied in clause if not is_denied)

    def signs(self) -> dict[str, bool]:
        """Return each sign that is mentioned, and whether it is there or denied."""
        heard = [
            (name, it) for name, sign in self._guide.signs.items() for said in sign.says for it in self._says(said)
        ]
        topics = {root(word) for word in words(" ".join(self._guide.topics))}
        # In "hojas con puntitos amarillos", it is the dots that are yellow.
        taken = {place: name for name, it in heard if it.is_together for place in it.places if place[2] not in topics}
        found: dict[str, bool] = {}
        for name, it in heard:
            if it.is_together or all(taken.get(place, name) == name for place in it.places):
                found[name] = found.get(name, False) or it.holds
        return found

    def cause(self) -> Cause | None:
        """Return the cause that is named in so many words. "Baba" is not "babosas"."""
        said = {singular(word) for word in words(self.text)}
        named = [
            (len(name), cause)
            for cause in self._guide.causes
            for name in (cause.name, *cause.also_called)
            if {singular(word) for word in words(name) if word not in STOP_WORDS} <= said
            and any(it.holds for it in self._says(name))
        ]
        return max(named, key=lambda it: it[0])[1] if named else None

    def _says(self, phrase: str) -> Iterator[_Mention]:
        """Yield a mention for each clause that has all the words of the phrase."""
        said = words(phrase)
        roots = {root(word) for word in said if word not in STOP_WORDS and word not in _DENIALS}
        for number, clause in enumerate(self._clauses) if roots else ():
            places = [(number, at, key) for at, (key, _) in enumerate(clause) if key in roots]
            if {key for _, _, key in places} == roots:
                is_denied = any(clause[at][1] for _, at, _ in places)
                # "No crece" is said only by a denial. "Crece" does not deny it: it may go on "crece lento".
                if is_denied or not _DENIALS & set(said):
                    is_together = 1 < len(places) == places[-1][1] - places[0][1] + 1
                    yield _Mention(places, is_denied == bool(_DENIALS & set(said)), is_together)


def _denied(clause: list[str]) -> list[tuple[str, bool]]:
    """Return each root of a clause, and whether it is denied. A closing "no" reaches back: "baba no"."""
    reaches_back = len(clause) > 1 and clause[-1] in ("no", "tampoco")
    marked, is_denied = [], reaches_back
    for word in clause:
        is_denied = word in _DENIALS or (is_denied and word not in _RESUMERS)
        if word not in STOP_WORDS:
            marked.append((root(word), is_denied))
    return marked


def short_answer(question: GuideQuestion, hearing: Hearing, answer: bool | None, guide: Guide) -> dict[str, bool]:
    """Return the signs that a yes, a no or a word or two give for the question that is waiting."""
    said = {root(word) for word in words(hearing.text) if word not in STOP_WORDS}
    never_does_it = _NEVER.search(hearing.text) and said & {root(word) for word in words(question.ask)}
    if answer is False or never_does_it:
        return {**dict.fromkeys(question.signs, False), **({question.if_no: True} if question.if_no else {})}
    if answer and not question.options:
        return {**dict.fromkeys(question.signs, False), **({question.if_yes: True} if question.if_yes else {})}
    # "Seca" chooses between "tierra seca" and "tierra mojada".
    own = {option: {root(word) for word in words(guide.signs[option].says[0])} for option in question.options}
    chosen = [it for it in own if said & own[it].difference(*(roots for other, roots in own.items() if other != it))]
    if len(chosen) == 1:
        return {chosen[0]: True}
    return (
        dict.fromkeys(question.options, True)
        if re.search(r"\b(?:amb[oa]s|l[oa]s dos|tod[oa]s?)\W*$", hearing.text)
        else {}
    )
