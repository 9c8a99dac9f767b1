"""Set formulas of yes and no. Only these are taken for consent: what a tagger thinks is a yes is asked about."""

import re
from typing import Literal, TypeAlias

from tertulia.core.datafiles import any_of, load_data, phrases
from tertulia.spanish.folding import fold

Consent: TypeAlias = Literal["yes", "faint", "shows", "thanks", "later", "no"]
"""Only `yes` is enough to act on. `faint` and `thanks` may be one, and `shows` asks to see something."""

_KINDS = {phrase: kind for kind, text in load_data("understanding", "consent").items() for phrase in phrases(text)}
_PHRASE = re.compile(rf"({any_of(_KINDS)}) ")
_TOKEN = re.compile(r"\w+|[?¿,]|" + any_of(it for it in _KINDS if not it[0].isalpha()))
_LONGEST_ANSWER = 16


def consent(text: str) -> Consent | None:
    """Return None for a question, and for a message that says anything besides its answer."""
    said = _phrases(text)
    kinds = {_KINDS[it] for it in said}
    if "refuses" in kinds:
        return "no"
    if "postpones" in kinds:
        return "later"
    if "shows" in kinds:
        return "shows"
    if not kinds & {"sure", "plain", "faint"}:
        return None
    # "Dale, gracias" may be taking leave; "sí, gracias" accepts.
    if "thanks" in kinds and not any(it.split()[0] in ("si", "sii", "sip") or "favor" in it for it in said):
        return "thanks"
    return "yes" if "sure" in kinds or ("plain" in kinds and not kinds & {"musing", "plans"}) else "faint"


def _phrases(text: str) -> list[str]:
    """Return the known phrases that make up the whole text, if they do. None reaches across a comma."""
    tokens = _TOKEN.findall(text)
    said: list[str] = []
    for clause in " ".join(fold(it) if it.isalnum() else it for it in tokens).split(","):
        rest, at = clause.strip() + " ", 0
        while found := _PHRASE.match(rest, at):
            said.append(found[1])
            at = found.end()
        if rest[at:].strip():
            return []
    return said if len(tokens) <= _LONGEST_ANSWER else []
