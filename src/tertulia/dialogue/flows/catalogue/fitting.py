"""Settle which search a message makes, by asking the data. Conditions filter, and every other word only ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tertulia.core.records import Record
from tertulia.core.search import Search, Words
from tertulia.dialogue.commands import Wanted
from tertulia.dialogue.flows.catalogue.revising import revised
from tertulia.dialogue.flows.catalogue.wishing import by_meaning_alone, wished_for
from tertulia.search.records import Finder

_SURELY_WANTED = 0.6
"""A term of this weight is missed when it is given up."""
_SURELY_NAMED = 0.85


@dataclass(frozen=True, slots=True)
class Fit:
    search: Search
    is_found: bool = True
    given_up: tuple[Words, ...] = ()
    """Words that were wanted, and that no record has together with the rest."""
    let_go: bool = False
    """Whether conditions of the search in force had to go."""
    suggested: float = 0
    wished: float = 0
    """These two are as in `Wished`."""


def fit(bases: Sequence[Search], wanted: Wanted, shown: Sequence[Record], finder: Finder) -> Fit:
    """Return the search that keeps most of what is wanted, on the first of `bases` that allows it."""
    for base in bases:
        if finder.has_any(whole := revised(base, wanted, wanted.words, shown)):
            return _ranked(Fit(whole, let_go=base is not bases[0]), wanted, finder)
    failed = Fit(revised(bases[0], wanted, wanted.words, shown), is_found=False)
    return _near(bases, wanted, shown, finder) or _suggested(bases[0], wanted, shown, finder) or failed


def _near(bases: Sequence[Search], wanted: Wanted, shown: Sequence[Record], finder: Finder) -> Fit | None:
    """Give up the words that are no condition, the least sure first."""
    if not (loose := sorted((it for it in wanted.terms if not it.is_firm), key=lambda it: -it.weight)):
        return None
    for base in bases:
        kept = [it for it in wanted.terms if it.is_firm]
        if not finder.has_any(revised(base, wanted, [it.words for it in kept], shown)):
            continue
        for term in loose:
            with_it = [it for it in wanted.terms if it is term or it in kept]
            if finder.has_any(revised(base, wanted, [it.words for it in with_it], shown)):
                kept = with_it
        given_up = tuple(it.words for it in loose if it not in kept and it.weight >= _SURELY_WANTED)
        if given_up and not kept:
            return None
        near = revised(base, wanted, [it.words for it in kept], shown)
        return _ranked(Fit(near, given_up=given_up, let_go=base is not bases[0]), wanted, finder)
    return None


def _suggested(base: Search, wanted: Wanted, shown: Sequence[Record], finder: Finder) -> Fit | None:
    """A doubtful name may be only part of the story: "la campana negra de cochambre" wants a degreaser."""
    doubtful = [it.words for it in wanted.terms if it.weight < _SURELY_NAMED]
    rest = revised(base, wanted, [it for it in wanted.words if it not in doubtful], shown)
    if base.topic or not doubtful or not (found := by_meaning_alone(rest, wanted, finder)):
        return None
    return Fit(found.search, given_up=tuple(doubtful), suggested=found.suggested, wished=found.weight)


def by_itself(wanted: Wanted, collection: str, finder: Finder) -> Search:
    """Return what is wanted as a search of its own. What the catalogue lacks stays in it, so nothing passes for it."""
    found = revised(Search(collection=collection), wanted, wanted.words, [])
    if not finder.has_any(found) and not (near := fit([Search(collection=collection)], wanted, [], finder)).given_up:
        found = near.search
    return found.needing(*(Words(text=it, phrases=(it,)) for it in wanted.missing))


def _ranked(fitted: Fit, wanted: Wanted, finder: Finder) -> Fit:
    search, wished, suggested = wished_for(fitted.search, wanted, finder)
    return replace(fitted, search=search, wished=wished, suggested=suggested)
