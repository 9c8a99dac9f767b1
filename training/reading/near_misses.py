"""Turn a question that a text answers into one that it only seems to."""

import re

from tertulia.spanish.folding import fold
from tertulia.spanish.verbs import is_verb
from training.reading.sites import lines_of

_FAMILIES = [line.split(", ") for line in lines_of("siblings.txt")]
_SIBLINGS = {fold(word): [it for it in family if it != word] for family in _FAMILIES for word in family}
_NAME = re.compile(r"(?<=[a-zá-ú,] )[A-ZÁÉÍÓÚ][a-zá-úñ]{3,}")


def near_miss(question, text, around, chance):
    """Change a word that the question shares with the text, or return None. `around` supplies other names."""
    held, changes = set(re.findall(r"\w+", fold(text))), []
    names = sorted(set(_NAME.findall(around)))
    for word in re.finditer(r"\w+", question):
        key = fold(word[0])
        if key not in held:
            continue
        others = _SIBLINGS.get(key, [])
        if key.isdigit():
            others = [str(abs(int(key) + step)) for step in (-10, -3, -1, 1, 2, 7, 20)]
        elif word[0] in names and word.start() > 1 and not others:
            others = names
        if others := [it for it in others if fold(it) not in held and fold(it) not in fold(question)]:
            other = chance.choice(others)
            changes.append(
                question[: word.start()] + (other.title() if word[0].istitle() else other) + question[word.end() :]
            )
    return chance.choice(changes) if changes else None


def denied(question, text):
    """Deny the question's verb, if neither it nor the text denies anything."""
    if re.search(r"\b(?:no|nunca|sin)\b", fold(f"{question} {text}")):
        return None
    for word in re.finditer(r"(?<= )(?:se )?([a-zá-úñ]+)", question):
        if word[1].endswith(("ó", "aron", "ieron")) or (word[0].startswith("se ") and is_verb(fold(word[1]))):
            return f"{question[: word.start()]}no {question[word.start() :]}"
    return None
