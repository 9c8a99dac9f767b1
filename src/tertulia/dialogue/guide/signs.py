"""Hear a guide's signs and causes in what a customer says."""

import re
from collections.abc import Iterable

from tertulia.dialogue.catalogue.tokens import read_tokens
from tertulia.dialogue.patterns import pattern
from tertulia.presets.guide import Cause, Guide, GuideQuestion
from tertulia.spanish.folding import fold
from tertulia.spanish.inflection import undiminished
from tertulia.spanish.spelling import repairs
from tertulia.spanish.words import STOP_WORDS, WORD, stem, words
from tertulia.tools.diagnosis import Case

_DENIALS = frozenset(["no", "sin", "nunca", "ni"])
_CLAUSE_END = re.compile(r"[,.;:?!]| pero | y (?=no |se |le |les |tiene|esta|hay |veo )")
_NEVER = re.compile(r"\b(?:nunca|jamas)\b")
_DENIED_AFTER = re.compile(
    r"(?:^|(?<=, )|(?<= y ))(\w+) (?:no (?:tienen?|hay|veo|vi|se ven?)|tampoco)(?: ningun\w*| nada)?(?= *[,.]| y )"
)
_LONGEST_TOLD = 400


def root(word: str) -> str:
    return stem(undiminished(word))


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
        self._clauses = [
            [(root(token.key), token.negated) for token in read_tokens(clause) if token.key not in STOP_WORDS]
            for clause in clauses
        ]

    @property
    def affirmed(self) -> str:
        """The roots of the words that are not denied."""
        return " ".join(key for clause in self._clauses for key, is_denied in clause if not is_denied)

    def signs(self) -> dict[str, bool]:
        """Return each sign that is mentioned, and whether it is there or denied."""
        found: dict[str, bool] = {}
        for name, sign in self._guide.signs.items():
            if heard := [it for phrase in sign.says if (it := self._says(phrase)) is not None]:
                found[name] = any(heard)
        return found

    def cause(self) -> Cause | None:
        named = [
            (len(it), cause)
            for cause in self._guide.causes
            for it in (cause.name, *cause.also_called)
            if self._says(it)
        ]
        return max(named, key=lambda it: it[0])[1] if named else None

    def has_any(self, phrases: Iterable[str]) -> bool:
        return any(self._says(phrase) is not None for phrase in phrases)

    def _says(self, phrase: str) -> bool | None:
        """Return True if a clause says the phrase, False if one denies it, and None if none has its words."""
        said = words(phrase)
        roots = {root(word) for word in said if word not in STOP_WORDS and word not in _DENIALS}
        for clause in self._clauses if roots else ():
            if roots <= {key for key, _ in clause}:
                is_denied = any(is_denied for key, is_denied in clause if key in roots)
                # "No crece" is said only by a denial. "Crece" does not deny it: it may go on "crece lento".
                return (is_denied or None) if _DENIALS & set(said) else not is_denied
        return None


def is_an_answer(case: Case, hearing: Hearing, guide: Guide) -> bool:
    """Whether the message has a sign, or a yes, a no or a "no sé" to the question that is waiting."""
    question = guide.question(case.pending)
    return bool(hearing.signs() or (question and (is_unsure(hearing) or _short_answer(question, hearing.text, guide))))


def is_unsure(hearing: Hearing) -> bool:
    return pattern("unsure").search(hearing.text) is not None


def updated(case: Case, hearing: Hearing, guide: Guide) -> Case:
    """Return the case with what the message adds to it."""
    heard, question = hearing.signs(), guide.question(case.pending)
    if question and not is_unsure(hearing) and not set(question.signs) & set(heard):
        heard |= _short_answer(question, hearing.text, guide)
    for other in guide.questions.values():
        # Of signs that exclude one another, the one reported rules the rest out.
        if len(chosen := [sign for sign in other.signs if heard.get(sign)]) == 1:
            heard |= {sign: False for sign in other.signs if sign not in chosen}
    signs = {**dict.fromkeys(case.present, True), **dict.fromkeys(case.absent, False), **heard}
    return Case(
        present=[it for it in signs if signs[it]],
        absent=[it for it in signs if not signs[it]],
        asked=case.asked,
        told=f"{case.told} {hearing.affirmed}"[-_LONGEST_TOLD:],
    )


def _short_answer(question: GuideQuestion, text: str, guide: Guide) -> dict[str, bool]:
    if pattern("denies").search(text):
        return {**dict.fromkeys(question.signs, False), **({question.if_no: True} if question.if_no else {})}
    if pattern("affirms").search(text) and not question.options:
        return {**dict.fromkeys(question.signs, False), **({question.if_yes: True} if question.if_yes else {})}
    # "Seca" chooses between "tierra seca" and "tierra mojada".
    said = {root(word) for word in words(text)}
    own = {option: {root(word) for word in words(guide.signs[option].says[0])} for option in question.options}
    chosen = [it for it in own if said & own[it].difference(*(roots for other, roots in own.items() if other != it))]
    if len(chosen) == 1:
        return {chosen[0]: True}
    return dict.fromkeys(question.options, True) if re.search(r"\b(?:amb[oa]s|l[oa]s dos|tod[oa]s?)\b", text) else {}
