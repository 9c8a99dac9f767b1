"""Tell questions and courtesies, which need no source, from claims and from text that is not fit to show."""

import re
from collections import Counter
from collections.abc import Sequence

from tertulia.claims.lexicon import any_of, root
from tertulia.claims.terms import Term, read_terms
from tertulia.datafiles import load_data, one_line, phrases
from tertulia.spanish.frequency import commonness
from tertulia.spanish.words import words

_DATA = load_data("claims", "talk")
_COURTESY = re.compile(rf"\b{any_of(phrases(_DATA['courtesy']))}\b")
_VOCABULARY = frozenset(map(root, [*_DATA["vocabulary"].split(), *words(_DATA["courtesy"])]))
_ADDRESS = frozenset(_DATA["address"].split())
_ASSENT, _WEAK_ASSENT, _ADMISSION, _RHETORICAL, _OFFER, _HUMAN = (
    re.compile(one_line(_DATA[name]))
    for name in ("assent", "weak_assent", "admission", "rhetorical", "offers", "human")
)
_FOREIGN = frozenset(_DATA["foreign"].split())
_ARTICLE, _PREPOSITION = (any_of(_DATA[name].split()) for name in ("articles", "prepositions"))
_BROKEN = re.compile(
    rf"\b(?:{_ARTICLE} (?:{_ARTICLE}|en|con|por|y)|de de|en en|(?:{_ARTICLE}|{_PREPOSITION})[.!?]$)(?!\w)"
)
_QUOTED = re.compile(r"`[^`]*`|«[^»]*»|“[^”]*”|\"[^\"]*\"|\S+[/@]\S+")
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


def offer(folded: str) -> str | None:
    """Return the words of an offer that no single word gives away, such as "corre por nuestra cuenta"."""
    found = _OFFER.search(folded)
    return found[0] if found else None


def is_question(sentence: str, folded: str, terms: Sequence[Term]) -> bool:
    """Whether a sentence only asks the visitor something, in real words. It may still name a thing."""
    if not re.search(r"\?[^\w¿]*$", folded) or _RHETORICAL.search(folded):
        return False
    opening = max(folded.find("¿"), 0)
    if not _is_small_talk([term for term in terms if term.start < opening], framing=True):
        return False
    if not all(commonness(term.key) >= _REAL_WORD or term.is_exact or _is_small_talk([term]) for term in terms):
        return False
    said = words(sentence)
    has_pronoun = any(word.endswith(("rte", "rle")) and root(word) in _VOCABULARY for word in said)
    is_addressed = (
        has_pronoun or bool(_ADDRESS.intersection(said)) or re.search(r"\w{3}(?:ás|és|ís|aste|iste)\b", sentence)
    )
    is_short = len([term for term in terms if not _is_small_talk([term], framing=True)]) <= 2
    return bool(
        is_addressed
        or (
            is_short
            and "¿" in sentence
            and (" o " in folded or re.search(r"qu[ée] |cu[áa][ln]|d[óo]nde|c[óo]mo", folded))
        )
    ) or (bool(said) and _is_small_talk(terms))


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
    return _COURTESY.search(bare) is not None and _is_small_talk(terms)


def _asks_for_a_commitment(asked: str) -> bool:
    """After "¿me lo dejas en $1?", a mere "¡Claro!" is a promise."""
    return any(term.is_exact and term.kind != "name" for term in read_terms(asked[:1000]))


def _is_small_talk(terms: Sequence[Term], *, framing: bool = False) -> bool:
    return all(
        (root(term.key) in _VOCABULARY and (term.kind == "name" and term.place == 0 or not term.is_exact))
        or (framing and not term.weight)
        or term.key == "mil"
        for term in terms
    )


def is_chat(term: Term) -> bool:
    """Whether a term is one of the words that courtesies are made of."""
    return _is_small_talk([term])
