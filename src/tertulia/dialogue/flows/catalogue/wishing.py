"""Put first the records of a search that the rest of the message speaks for, by its words and by its meaning."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from tertulia.core.records import Record
from tertulia.core.search import Search, Words
from tertulia.dialogue.commands import Term, Wanted
from tertulia.dialogue.flows.catalogue.revising import category_of, kind_of
from tertulia.search.extremes import utmost
from tertulia.search.needs import suited, titled
from tertulia.search.records import Finder

Ranked: TypeAlias = list[tuple[Record, float]]

CLEAR_WISH = 0.3
"""From this weight on, the records that lack a wish are left for the next page."""
_LEAST_WISH, _NAMES_A_KIND = 0.1, 0.45
_LEAST_MERIT, _CLEAR_MERIT, _MOST_SUGGESTED = 0.3, 0.7, 12
_AS_SUITED, _SHARE_OF_THE_LEAD = 0.2, 0.35
"""How far behind the best a record may be and suit as well: by so much, or by that share of the best one's lead."""
_LEAD_OF_A_NEED, _LEAD_OF_A_STORY = 0.2, 0.35
"""How far the best must be ahead of the middle record, for meaning to choose among those of one kind."""
_OUTDONE, _OUTDONE_IF_SURE = 0.1, 0.5
"""How much better another kind of thing must suit than the kind that was named, and how much more if that is sure."""
_MOST_HINTS, _MOST_STARTS = 8, 4
_EARLIER_WISH, _AS_TELLING = 0.35, 0.2


class Wished(NamedTuple):
    search: Search
    weight: float = 0
    """That of the weightiest word that only ranks."""
    suggested: float = 0
    """If the subject comes from a need and not from a name, how well its best record suits it."""


def wished_for(found: Search, wanted: Wanted, finder: Finder) -> Wished:
    """Return a search with its wishes. If nothing says what is sought, the record that suits best does."""
    search = found.but(wishes=())
    if wanted.order and wanted.unit:
        best = utmost(search.but(order=None), wanted.unit, finder, is_most=wanted.order.descending)
        return Wished(search.but(order=None, wishes=(titled(best),) if best else ()), bool(best))
    hints = _telling([*wanted.hints, *(Term(words=it, weight=_EARLIER_WISH) for it in found.wishes)], search)
    said = [it for it in (wanted.need, wanted.story) if it]
    has_a_subject = _has_a_subject(search, finder)
    if not has_a_subject:
        ranked = _ranked(search, hints, said, finder) if hints or said else []
        if ranked and ranked[0][1] >= (_LEAST_MERIT if said else _LEAST_WISH):
            return _of_the_best_kind(search, ranked, hints, finder)
    elif said and (other := _of_another_kind(search, wanted, hints, finder)):
        return other
    chain = _best_chain(search, hints, finder)
    by_words = Wished(search.but(wishes=tuple(it.words for it in chain)), _weightiest(chain))
    if not said or search.order or not has_a_subject:
        return by_words
    values = [it for it in chain if it.weight >= CLEAR_WISH and it.words.cells]
    rest = [it for it in hints if it not in values]
    ranked = _ranked(search.needing(*(it.words for it in values)), rest, said, finder)
    is_met = any(it in wanted.hints for it in values)
    if (lead := _lead(ranked)) < (_LEAD_OF_A_NEED if wanted.need and not is_met else _LEAD_OF_A_STORY):
        return by_words
    return Wished(search.but(wishes=(*(it.words for it in values), _best_of(ranked, lead))), max(lead, CLEAR_WISH))


def by_meaning_alone(search: Search, wanted: Wanted, finder: Finder) -> Wished | None:
    """Return what clearly suits the whole message, where its doubtful names find nothing."""
    hints = _telling(wanted.hints, search)
    ranked = _ranked(search, hints, [wanted.as_said], finder) if wanted.need or wanted.story else []
    return _of_the_best_kind(search, ranked, hints, finder) if ranked and ranked[0][1] >= _CLEAR_MERIT else None


def _telling(hints: Sequence[Term], search: Search) -> list[Term]:
    new = [it for it in hints if it.weight >= _LEAST_WISH and not any(map(it.words.overlaps, search.words))]
    bar = _AS_TELLING * _weightiest(new)
    return sorted((it for it in new if it.weight >= bar), key=lambda it: -it.weight)[:_MOST_HINTS]


def _has_a_subject(search: Search, finder: Finder) -> bool:
    """Whatever a dealer lists is a vehicle."""
    is_a_dealers = finder.library.collection(search.collection).preset == "cars"
    names_one = bool(search.topic) or any(it.cells and not it.negated and not it.diet for it in search.words)
    return names_one or (is_a_dealers and bool(search.conditions or search.order))


def _ranked(search: Search, hints: Sequence[Term], said: Sequence[str], finder: Finder) -> Ranked:
    return suited(search, [(it.words, it.weight) for it in hints], said, finder)


def _of_another_kind(search: Search, wanted: Wanted, hints: Sequence[Term], finder: Finder) -> Wished | None:
    """The thing that is named may be only part of the story: "harta de hervir las mamaderas" wants a steriliser."""
    names = [it for it in wanted.terms if it.words.is_topic and it.words in search.words]
    is_all_new = bool(names) and len(names) == sum(it.is_topic for it in search.words)
    if not is_all_new or search.order or finder.library.collection(search.collection).preset != "shop":
        return None
    wider = search.without(*(it.words for it in names))
    ranked = _ranked(wider, [*names, *hints], [wanted.as_said], finder)
    named = {it.id for it in finder.find(search, len(ranked), [it.id for it, _ in ranked])}
    of_that_kind = max((merit for it, merit in ranked if it.id in named), default=None)
    if of_that_kind is None or ranked[0][1] - of_that_kind < _OUTDONE + _OUTDONE_IF_SURE * _weightiest(names) ** 2:
        return None
    return _of_the_best_kind(wider, ranked, hints, finder)


def _lead(ranked: Ranked) -> float:
    return ranked[0][1] - ranked[(len(ranked) + 1) // 2][1] if len(ranked) > 1 else 0


def _best_of(ranked: Ranked, lead: float = 0) -> Words:
    least = ranked[0][1] - max(_AS_SUITED, _SHARE_OF_THE_LEAD * lead)
    return titled([record for record, merit in ranked if merit >= least][:_MOST_SUGGESTED])


def _of_the_best_kind(search: Search, ranked: Ranked, hints: Sequence[Term], finder: Finder) -> Wished:
    """Search for the kind of the record that best suits a need, with the records that suit it as well first."""
    best, merit = ranked[0]
    kinds = [it.words for it in hints if it.weight >= _NAMES_A_KIND]
    kinds += [category_of(best, finder.library.collection(search.collection)), *(it.words for it in hints)]
    kind = next((it for it in kinds if finder.count(search.needing(it), [best.id])), kind_of(best))
    return Wished(search.needing(kind).but(wishes=(_best_of(ranked),)), 1, merit)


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
