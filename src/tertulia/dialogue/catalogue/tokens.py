"""The words of a message, clause by clause, and which of them are negated."""

import re
from dataclasses import dataclass

from tertulia.content.keys import LINKING_WORDS, plain_key
from tertulia.core.datafiles import load_data, one_line
from tertulia.dialogue.catalogue.scanner import TAKEN
from tertulia.spanish.inflection import singular
from tertulia.spanish.verbs import is_verb
from tertulia.spanish.words import STOP_WORDS, WORD, word_key

_DATA, _TALK = load_data("dialogue", "edits"), load_data("dialogue", "small_talk")
_NEGATORS, _RESUMERS, _POLITE = (frozenset(_DATA[name].split()) for name in ("negators", "resumers", "polite_no"))
REQUESTS, _DETERMINERS = frozenset(_DATA["requests"].split()), frozenset(_DATA["determiners"].split())
_NEVER, _IDLE = (frozenset(map(singular, _TALK[name].split())) for name in ("never", "idle"))
_NEGATES_BACKWARDS = re.compile(one_line(_DATA["trailing_no"]))
_STORY = re.compile(rf"\b(?:{_DATA['stories']})\b")
_CLAUSE_END = re.compile(r"[,.](?!\d)(?!(?<=\w\.)\w)|[;:?!]")
_TOKEN = re.compile(rf"{WORD.pattern}|{TAKEN}+")
_PRONOUNS = frozenset(["me", "te", "le", "se", "nos", "les", "no", "yo", "lo"])
_MOST_TOKENS = 80


@dataclass(frozen=True, slots=True)
class Token:
    key: str
    before: tuple[str, ...]
    """The words of its clause that come before it."""
    following: str
    negated: bool
    run: int
    """Words with the same number stand together, with nothing but linking words between them."""

    @property
    def previous(self) -> str:
        return self.before[-1] if self.before else ""

    @property
    def is_small_talk(self) -> bool:
        return self.key in STOP_WORDS or singular(self.key) in _NEVER or self.key in _NEGATORS

    @property
    def lead_in(self) -> str | None:
        """The word before it that is no article or the like, if its clause has one."""
        return next((word for word in reversed(self.before) if word not in _DETERMINERS), None)

    @property
    def is_requested(self) -> bool:
        """Whether it stands where the thing sought does, after "busco" or "tienen"."""
        return self.lead_in in REQUESTS

    @property
    def is_in_a_story(self) -> bool:
        return _STORY.search(" ".join(self.before)) is not None and not self.is_requested

    @property
    def is_idle(self) -> bool:
        return singular(self.key) in _IDLE

    @property
    def is_verb(self) -> bool:
        return is_verb(self.key, self.previous in _PRONOUNS or self.following in ("un", "una", "unos", "unas"))


def read_tokens(text: str) -> list[Token]:
    """Return the words of folded text, less the linking words and what has been taken."""
    tokens: list[Token] = []
    run = 0
    for clause in _CLAUSE_END.split(text):
        found = (TAKEN if word[0] == TAKEN else plain_key(word_key(word)) for word in _TOKEN.findall(clause))
        keys = list(filter(None, found))[: _MOST_TOKENS - len(tokens)]
        run += 1
        for at, (key, negated) in enumerate(zip(keys, _negations(keys), strict=True)):
            if key in (TAKEN, "o", "u", "y"):
                run += 1
            elif key not in LINKING_WORDS:
                tokens.append(Token(key, tuple(keys[:at]), "".join(keys[at + 1 : at + 2]), negated, run))
    return tokens


def negated_words(folded: str) -> set[str]:
    """Return the words that a message rules out."""
    return {token.key for token in read_tokens(folded) if token.negated}


def _negations(keys: list[str]) -> list[bool]:
    """A negation reaches to the end of its clause or to a word that resumes. One that ends the clause reaches back."""
    flags: list[bool] = []
    negated, opened = False, 0
    for at, key in enumerate(keys):
        just_negated = bool(set(keys[max(at - 2, 0) : at]) & _NEGATORS - {"menos"}) or (
            key == "y" and "".join(keys[at + 1 : at + 2]) in ("el", "la", "los", "las")
        )
        if key in _RESUMERS or key == TAKEN or (key in ("con", "y", "quiero", "busco", "que") and not just_negated):
            negated, opened = False, at
        flags.append(negated)
        if at > opened and _reaches_back(keys, at):
            flags[opened:] = [True] * (at + 1 - opened)
        elif key in _NEGATORS:
            following = "".join(keys[at + 1 : at + 2])
            negated = not (key == "no" and following in _POLITE) and (key != "nada" or following == "de")
    return flags


def _reaches_back(keys: list[str], at: int) -> bool:
    """Whether the word at `at` negates the one before it: "diésel no", "ford no, que me salió malo"."""
    if keys[at - 1] in STOP_WORDS or singular(keys[at - 1]) in _NEVER:
        return False
    if keys[at] == "no" and _POLITE & set(keys[at + 1 : at + 3]) - {"se"}:
        # "La roja no te queda?" asks for it.
        return False
    ends_in_talk = all(key == TAKEN or key in STOP_WORDS or singular(key) in _NEVER for key in keys[at + 1 :])
    return (keys[at] == "no" and ends_in_talk) or _NEGATES_BACKWARDS.match(" ".join(keys[at : at + 6])) is not None
