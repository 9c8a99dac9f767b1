"""Settle which search a message makes, by asking the data. Conditions filter, and every other word only ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tertulia.core.records import Record
from tertulia.core.search import Search, Words
from tertulia.dialogue.commands import Term, Wanted
from tertulia.dialogue.flows.catalogue.revising import category_of, kind_of, revised
from tertulia.search.needs import suited, titled
from tertulia.search.records import Finder

CLEAR_WISH = 0.3
"""From this weight on, the records that lack a wish are left for the next page."""
_SURELY_WANTED = 0.6
"""A term of this weight is missed when it is given up."""
_LEAST_WISH, _NAMES_A_KIND = 0.1, 0.45
_LEAST_MERIT, _AS_SUITED, _MOST_SUGGESTED = 0.2, 0.2, 12
_MOST_HINTS, _MOST_STARTS = 8, 4
_EARLIER_WISH, _AS_TELLING = 0.35, 0.2


@dataclass(frozen=True, slots=True)
class Fit:
    search: Search
    is_found: bool = True
    given_up: tuple[Words, ...] = ()
    """Words that were wanted, and that no record has together with the rest."""
    let_go: bool = False
    """Whether conditions of the search in force had to go."""
    suggested: float = 0
    """If the subject comes from a need and not from a name, how well its best record suits it."""
    wished: float = 0
    """The weight of the weightiest word that only ranks."""


def fit(bases: Sequence[Search], wanted: Wanted, shown: Sequence[Record], finder: Finder) -> Fit:
    """Return the search that keeps most of what is wanted, on the first of `bases` that allows it."""
    for base in bases:
        if finder.has_any(whole := revised(base, wanted, wanted.words, shown)):
            return _with_hints(Fit(whole, let_go=base is not bases[0]), wanted, finder)
    failed = Fit(revised(bases[0], wanted, wanted.words, shown), is_found=False)
    if not (loose := sorted((it for it in wanted.terms if not it.is_firm), key=lambda it: -it.weight)):
        return failed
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
            return failed
        near = revised(base, wanted, [it.words for it in kept], shown)
        return _with_hints(Fit(near, given_up=given_up, let_go=base is not bases[0]), wanted, finder)
    return failed


def by_itself(wanted: Wanted, collection: str, finder: Finder) -> Search:
    """Return what is wanted as a search of its own. What the catalogue lacks stays in it, so nothing passes for it."""
    found = revised(Search(collection=collection), wanted, wanted.words, [])
    if not finder.has_any(found) and not (near := fit([Search(collection=collection)], wanted, [], finder)).given_up:
        found = near.search
    return found.needing(*(Words(text=it, phrases=(it,)) for it in wanted.missing))


def _with_hints(fitted: Fit, wanted: Wanted, finder: Finder) -> Fit:
    """Rank by the words of a need, or else by its meaning. If nothing says what is sought, the best match does."""
    search, preset = fitted.search.but(wishes=()), finder.library.collection(fitted.search.collection).preset
    hints = [*wanted.hints, *(Term(words=it, weight=_EARLIER_WISH) for it in fitted.search.wishes)]
    hints = [it for it in hints if it.weight >= _LEAST_WISH and not any(map(it.words.overlaps, search.words))]
    bar = _AS_TELLING * _weightiest(hints)
    telling = sorted((it for it in hints if it.weight >= bar), key=lambda it: -it.weight)[:_MOST_HINTS]
    fitted = replace(fitted, search=search)
    has_a_subject = bool(search.topic) or any(it.cells and not it.negated and not it.diet for it in search.words)
    # Whatever a dealer lists is a vehicle.
    has_a_subject |= preset == "cars" and bool(search.conditions or search.order)
    weighed, said = [(it.words, it.weight) for it in telling], [it for it in (wanted.need, wanted.story) if it]
    if not has_a_subject and (telling or wanted.need):
        ranked = suited(search, weighed, said, finder, of_one_kind=False)
        if ranked and ranked[0][1] >= _LEAST_MERIT:
            return _of_the_best_kind(fitted, ranked, telling, finder)
    chain = _best_chain(search, telling, finder)
    is_unmet = wanted.need and not any(it.weight >= CLEAR_WISH and it in wanted.hints for it in chain)
    if has_a_subject and is_unmet and (ranked := suited(search, weighed, said, finder, of_one_kind=True)):
        lead = ranked[0][1] - ranked[len(ranked) // 2][1]
        if lead >= _AS_SUITED:
            return replace(fitted, search=search.but(wishes=(_best_of(ranked),)), wished=lead)
    return replace(fitted, search=search.but(wishes=tuple(it.words for it in chain)), wished=_weightiest(chain))


def _best_of(ranked: Sequence[tuple[Record, float]]) -> Words:
    return titled([record for record, merit in ranked if merit >= ranked[0][1] - _AS_SUITED][:_MOST_SUGGESTED])


def _of_the_best_kind(fitted: Fit, ranked: list[tuple[Record, float]], hints: Sequence[Term], finder: Finder) -> Fit:
    """Search for the kind of the record that best suits a need, with the records that suit it as well first."""
    (best, merit), search = ranked[0], fitted.search
    kinds = [it.words for it in hints if it.weight >= _NAMES_A_KIND]
    kinds += [category_of(best, finder.library.collection(search.collection)), *(it.words for it in hints)]
    kind = next((it for it in kinds if finder.count(search.needing(it), [best.id])), kind_of(best))
    return replace(fitted, search=search.needing(kind).but(wishes=(_best_of(ranked),)), suggested=merit, wished=1)


def _weightiest(terms: Sequence[Term]) -> float:
    return max((it.weight for it in terms), default=0)


def _best_chain(search: Search, hints: Sequence[Term], finder: Finder) -> list[Term]:
    """Return the weightiest set of hints that some record of the search has all of, the weightiest first."""

    def holds(chain: Sequence[Term]) -> bool:
        return finder.has_any(search.but(wishes=tuple(it.words for it in chain)), as_wished=True)

    present = [it for it in hints if holds([it])]
    chains = []
    for start in present[:_MOST_STARTS]:
        chain = [start]
        for hint in present:
            if not any(hint.words.overlaps(it.words) for it in chain) and holds([*chain, hint]):
                chain.append(hint)
        chains.append(chain)
    return max(chains, key=lambda chain: sum(it.weight**2 for it in chain), default=[])
