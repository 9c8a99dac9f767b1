"""Whose voice a text is in. A line may give signs of someone's own affairs, and signs of a text for the public."""

import re

from tertulia.content.tables.columns.headers import is_secret, read_header
from tertulia.content.tables.privacy.signs import is_given_name, is_surname
from tertulia.core.datafiles import alternatives, load_data
from tertulia.spanish.folding import fold
from tertulia.spanish.verbs import is_verb

_WORDS = {kind: alternatives(listed) for kind, listed in load_data("content", "private")["voices"].items()}
_TO_CUSTOMERS, _TO_READER, _OF_ONESELF = (re.compile(rf"\b{_WORDS[it]}\b") for it in ("public", "reader", "own"))
_ROLES = re.compile(rf"\b{_WORDS['roles']}\b")

_TOLD = re.compile(r"\b(?:\w{2,}(?:aban?|ábamos|íamos)|había|tenía|eran?|(?:en|de|desde) (?:1[5-9]|20)\d\d(?<!00))\b")
"""How a story or a history is told."""
_QUOTED = re.compile(r'\s*(?:[—―«“"]|--?[^\s\d]|¿.*\?$)')
_I_DID = re.compile(r"\b(?!(?:qué|porqué|café|bebé|puré|esté|josé|carné|aquí|allí|así|ahí|maní)\b)[a-zñ]{3,}[éí]\b")
_TO_SOMEONE = re.compile(r"\bles? [a-zñ]{2,}[oéí]\b|\b[a-zñ]{2,}[aei]rles?\b")
_TASK = re.compile(r"\W*(?:no |hay que |falta )?([a-zñ]+[aei]r)(?:l[aeo]s?|se)? ")
_MONEY = re.compile(r"[$€] ?\d|\d ?(?:[€%]|mil\b|euros|pesos|soles)|\d[.,]\d{3}\b|\b\d{2,}00\b|\b(?:plata|dinero)\b")
_CAPITAL = r"[A-ZÁÉÍÓÚÑ][a-záéíóúñü]++"
_TITLE = r"(?i:doña|don|señora?|sra?\.?) "
_NAME = re.compile(rf"(?P<title>{_TITLE})?(?P<first>{_CAPITAL})(?P<rest>(?: {_CAPITAL})*+)")
_BEFORE_A_PERSON = re.compile(r"\b(?:a|con|para|de|que|si) $")
_HOUR = re.compile(r"(?:\d[:.]\d\d(?: ?hs?\.?)?|\d ?hs?\.?)\W{1,3}$")
_REMARK = re.compile(r"[^\w\n]{1,3}[a-záéíóú]")
_OWN_DATUM = re.compile(
    r"\W{1,4}(?:\$ ?)?\d[\d.,]{2,}+(?! ?(?:[a-z]{1,3}|[a-z]+s)\b)"  # A bare sum
    r"|.{0,30}(?:\d{1,2}/\d{1,2}/\d{2,4}|\d(?:[ .-]?\d){7,})"  # A birthday, or a telephone or identity number
)
_LABELLED_SUM = re.compile(r"((?:[^\W\d]+ ){0,2}[^\W\d]+)(?:: (?:[$€] ?)?|:? [$€] ?| (?=[\d.,]{4}))\d[\d.,]{2,}+")
_FIGURE = re.compile(r"\d[\d.,:/ -]*")
_ADDRESSEE = re.compile(rf"(?:Hola,? )?{_CAPITAL}[:,] [a-záéíóú]")
_WITH_AN_AGE = re.compile(rf"(?:{_TITLE})?{_CAPITAL}(?: {_CAPITAL})*+(?:, | ?\()\d{{1,3}} años")
"""How the record of a patient or a pupil opens."""
SENTENCE_BREAK = re.compile(r"(?<=[^\W\d]{3}[.!?]) |(?<=\d\.) (?=[A-Z])")
_CHARACTERS_A_SIGN = 150
_FEWEST_SIGNS = 2


def own_voice(lines: list[str]) -> float:
    """Return 1 or more for lines that are dense with signs of a private note, and less than 0 for the opposite."""
    weight = sum(-1 if _QUOTED.match(line) else sum(map(_weight, SENTENCE_BREAK.split(line))) for line in lines)
    whole = "\n".join(lines)
    if (persons := _listed_people(whole)) > 1 and 2 * persons >= len(_FIGURE.findall(whole)):
        weight += 2 * persons
    if len(sums := _LABELLED_SUM.findall(whole)) > 1 and any(map(_is_takings, sums)):
        weight += len(sums)
    return weight / max(_FEWEST_SIGNS, sum(map(len, lines)) / _CHARACTERS_A_SIGN)


def _is_takings(label: str) -> bool:
    """A lone `Costo` is what the buyer pays."""
    header = read_header(label)
    return is_secret(header) and header.concept == "margin"


def _weight(line: str) -> float:
    """Return how much a sentence sounds like a private note, or if negative, like a text for the public."""
    lower = line.lower()
    if _TO_CUSTOMERS.search(fold(lower)):
        return -3
    if _TOLD.search(lower):
        return -1
    if _WITH_AN_AGE.match(line) and not _ROLES.search(fold(line)):
        return 2
    is_own = bool(_OF_ONESELF.search(lower) or _I_DID.search(lower))
    is_for_someone = bool(_TO_SOMEONE.search(lower))
    has_money, knows_someone = bool(_MONEY.search(lower)), _knows_someone(line)
    is_task = knows_someone and _is_a_task(lower)
    is_to_the_reader = bool(_TO_READER.search(lower))
    # Any one of these is common in public. Two in one sentence are someone's own affairs.
    signs = (is_own or is_task) + is_for_someone + (has_money and not is_task) + knows_someone
    weight = 2 if signs > 1 else 0.5 if signs and not (has_money or is_task) else 0
    return weight + bool(_ADDRESSEE.match(line) and is_given_name(line.split()[0][:-1])) - is_to_the_reader


def _is_a_task(lower: str) -> bool:
    found = _TASK.match(lower)
    return found is not None and is_verb(found[1])


def _knows_someone(line: str) -> bool:
    """Whether someone is called by a first name alone, or as `doña Inés`, and not by their job."""
    for found in _NAME.finditer(line):
        names, before = [found["first"], *found["rest"].split()], line[: found.start()]
        if not before and names[0] in ("Con", "Para"):
            names, before = names[1:], f"{names[0].lower()} "
        is_a_subject = not before and re.match(r" [a-záéíóú]+ ", line[found.end() :])
        is_in_a_sentence = is_a_subject or _BEFORE_A_PERSON.search(before.lower())
        if found["title"] or (len(names) == 1 and is_given_name(names[0]) and is_in_a_sentence):
            return not _ROLES.search(fold(line))
    return False


def _listed_people(text: str) -> int:
    """Count the entries of a list of people: a name with its sum or its number, or an hour with its name."""
    count = 0
    for found in _NAME.finditer(text):
        rest = found["rest"].split()
        if found["title"] or is_given_name(found["first"]) or (len(rest) == 1 and is_surname(rest[0])):
            has_an_hour = _HOUR.search(text, max(found.start() - 12, 0), found.start())
            # A bill of concerts has an hour and a whole name too, but no remark.
            is_expected = has_an_hour and (not rest or _REMARK.match(text, found.end()))
            count += bool(is_expected or _OWN_DATUM.match(text, found.end()))
    return 0 if count and _ROLES.search(fold(text)) else count
