"""The little syntax that it takes to tell whose figure is whose in a sentence about several records."""

import re

from tertulia.answer.claims.figures import Figure
from tertulia.answer.claims.terms import Term

_PLURAL_VERBS = frozenset(("son", "estan", "tienen", "van", "fueron", "eran", "ambos", "ambas", "pueden"))
_OPTIONS = re.compile(r" (?:opciones|alternativas)\b")
_NO_NOUN = re.compile(r" (?:son|tienen|estan)\b|\W*$|,")
_SAMENESS = ("igual", "mismo", "misma")
_CONTRASTS = ("diferencia", "frente", "comparado", "comparada", "comparacion", "respecto")


def counts_the_records(term: Term, folded: str, records: int) -> bool:
    """Whether a figure is that of "estas dos opciones": the model counts what it was given, which no ground states."""
    if not isinstance(term.value, Figure) or term.value.unit or term.value.value not in range(2, records + 1):
        return False
    is_pointed_at = term.lead[-1:] in (("estos",), ("estas",), ("los",), ("las",)) and not term.value.digits
    return bool(_OPTIONS.match(folded, term.end) or (is_pointed_at and _NO_NOUN.match(folded, term.end)))


def opens_plural(term: Term) -> bool:
    """Whether a predicate with several subjects begins at `term`."""
    is_plural_verb = term.kind == "word" and term.key.endswith(("an", "en")) and term.key != "sedan"
    return bool(_PLURAL_VERBS.intersection(term.lead)) or (is_plural_verb and term.place > 0)


def owns(subject: Term, facts: list[Term], sentence: list[Term]) -> bool:
    """Whether `facts` are said of `subject`, which is not the first record that its sentence names.

    They are not in "el Kicks, más barato que el Civic, cuesta $200", nor in "el Kicks, a $200, supera al Civic".
    """
    before = sentence[subject.place - 1].key
    if "como" in subject.lead or before in _SAMENESS:
        # What was said of the first record would have to hold of this one too.
        return False
    is_compared = before in _CONTRASTS or ("que" in subject.lead and before != "mientras") or subject.role == "a"
    for fact in facts:
        if fact.place < subject.place:
            is_its_price = subject.role in ("de", "para") or (not subject.role and fact.preposition == "por")
            if fact.clause != subject.clause or not is_its_price:
                return False
        elif is_compared and fact.clause != subject.clause and fact.lead not in (("(",), (",", "con")):
            return False
    return True
