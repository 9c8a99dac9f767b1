"""Whether a text defines what a question asks about."""

import re
from collections.abc import Sequence

from tertulia.core.datafiles import load_data
from tertulia.search.matching import Stems
from tertulia.search.question import Term
from tertulia.spanish.folding import fold
from tertulia.spanish.words import stems

_VERB = re.compile(load_data("search", "questions")["answers"]["definition"])
_ASIDE = re.compile(r"\([^()]*\)|, [^,.]{1,60},(?= (?:es|son) )")
_CLAUSE_BREAK = re.compile(r"[.:;,]\s|\n")
_SUBJECT_CHARACTERS, _SUBJECT_STEMS = 120, 4


def defines(text: str, terms: Sequence[Term]) -> float:
    """Return how nearly the terms are the very subject of a definition. "Las ventajas de X son" does not define X."""
    said = _ASIDE.sub(" ", fold(text))
    leads = (said[max(it.start() - _SUBJECT_CHARACTERS, 0) : it.start()].rstrip(" ,") for it in _VERB.finditer(said))
    subjects = [Stems(stems(_CLAUSE_BREAK.split(it)[-1])[-_SUBJECT_STEMS:]) for it in leads]
    return max((it.coverage(terms) * it.named_by(terms) for it in subjects), default=0)
