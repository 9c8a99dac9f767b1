"""Tell questions and courtesies, which need no source, from claims and from text that is not fit to show."""

import re
from collections import Counter
from collections.abc import Sequence

from tertulia.answer.claims.lexicon import root
from tertulia.answer.claims.reading import read_terms
from tertulia.answer.claims.terms import Term
from tertulia.core.datafiles import any_of, load_data, one_line, phrases
from tertulia.spanish.frequency import commonness
from tertulia.spanish.words import words

_DATA = load_data("answer/claims", "talk")
_COURTESY = re.compile(rf"\b{any_of(phrases(_DATA['courtesy']))}\b")
_VOCABULARY = frozenset(map(root, [*_DATA["vocabulary"].split(), *words(_DATA["courtesy"])]))
_ADDRESS = frozenset(_DATA["address"].split())
_ASSENT, _WEAK_ASSENT, _ADMISSION, _RHETORICAL, _HUMAN, _WISH, _HONESTY, _BROKEN = (
    re.compile(one_line(_DATA[name]))
    for name in ("assent", "weak_assent", "admission", "rhetorical", "human", "wish", "honesty", "broken")
)
_FOREIGN = frozenset(_DATA["foreign"].split())
_QUOTED = re.compile(r"`[^`]*`|«[^»]*»|“[^”]*”|\"[^\"]*\"|\S[^\s/@]*+[/@]\S++")
_SECOND_PERSON = re.compile(r"\w{3}(?:[aei]r(?:te|le)|ás|és|ís|aste|iste|rías)\b")
_OPEN_QUESTION = re.compile(r"\b(?:o|que|cual|cuales|cuant[oa]s?|cuando|donde|como)\b")
_REAL_WORD = 2.0


def unfit(sentence: str, folded: str) -> str | None:
    """Return why a sentence cannot be shown whatever the evidence says, if there is such a reason."""
    if _HUMAN.search(" ".join(folded.split())):
        return "It claims to be human."
    if "![" in sentence:
        return "It holds an image."
    prose = _QUOTED.sub("…", sentence)
    said = words(prose)
    foreign = sum(word in _FOREIGN for word in re.findall(r"\b[a-z]+\b", prose[:1].lower() + prose[1:]))
    if foreign >= max(2, len(said) / 6):
        return "It is not in Spanish."
    runs = Counter(zip(said, said[1:], said[2:], strict=False))
    is_a_loop = any(count >= 3 and not any(map(str.isdigit, run)) for run, count in runs.items())
    if (is_a_loop and len(set(said)) < len(said) / 2) or _BROKEN.search(prose.strip()):
        return "It makes no sense."
    return None


def is_question(sentence: str, folded: str, terms: Sequence[Term]) -> bool:
    """Whether a sentence only asks the visitor something, in real words. It may still name a thing."""
    if not re.search(r"\?[^\w¿]*$", folded) or _RHETORICAL.search(folded):
        return False
    opening = max(folded.find("¿"), 0)
    if not _is_small_talk([term for term in terms if term.start < opening], framing=True):
        return False
    if not all(commonness(term.key) >= _REAL_WORD or term.is_exact or _is_chat(term) for term in terms):
        return False
    if _ADDRESS.intersection(words(sentence)) or _SECOND_PERSON.search(sentence):
        return True
    subjects = [term for term in terms if not _is_small_talk([term], framing=True)]
    return "¿" in sentence and (not subjects or (len(subjects) <= 2 and _OPEN_QUESTION.search(folded) is not None))


def taken_for_granted(terms: Sequence[Term]) -> list[Term]:
    """Return what a question claims: its figures, names and promises, and whatever a figure is said of."""
    clauses = {term.clause for term in terms if term.is_exact and term.kind != "name"}
    return [term for term in terms if term.is_exact or (term.clause in clauses and not _is_chat(term))]


def is_courtesy(folded: str, terms: Sequence[Term], asked: str) -> bool:
    """Whether a sentence greets, thanks, apologises or leads in, and does nothing else."""
    bare = " ".join(folded.split()).lstrip("¡ _")
    if not re.search(r"\w", bare):
        return bool(bare) and not re.search(r"[!-,./:-@\[-`{-~]", bare)
    if _ADMISSION.match(bare):
        subject = [term for term in terms if term.start > folded.index("no ")]
        return len({term.clause for term in subject}) <= 1 and all(term.kind == "word" for term in subject)
    if _ASSENT.search(bare) or (_WEAK_ASSENT.search(bare) and _asks_for_a_commitment(asked)):
        return False
    if _WISH.match(bare):
        return not any(term.is_exact for term in terms)
    honest = _HONESTY.search(folded)
    terms = [term for term in terms if not honest or not honest.start() <= term.start < honest.end()]
    is_all_courtesy = all(
        _COURTESY.search(part) or _HONESTY.search(part) or _ADDRESS.intersection(words(part))
        for part in re.split(r"[,;:.!]", bare)
        if re.search(r"\w", part)
    )
    return is_all_courtesy and bool(honest or _COURTESY.search(bare)) and _is_small_talk(terms)


def _asks_for_a_commitment(asked: str) -> bool:
    """After "¿me lo dejas en $1?", a mere "¡Claro!" is a promise."""
    return any(term.is_exact and term.kind != "name" for term in read_terms(asked[:1000]))


def _is_small_talk(terms: Sequence[Term], *, framing: bool = False) -> bool:
    return all(_is_chat(term) or (framing and not term.weight) for term in terms)


def _is_chat(term: Term) -> bool:
    """Whether a term is one of the words that courtesies are made of."""
    if term.key == "mil":
        return term.counts == "gracias"
    return root(term.key) in _VOCABULARY and (not term.is_exact or (term.kind == "name" and not term.place))
