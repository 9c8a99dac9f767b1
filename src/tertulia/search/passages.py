"""Ask the store for the passages that bear on a query, by their words and by their meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import tee

from tertulia.core.datafiles import load_data
from tertulia.search.library import Library
from tertulia.search.query import Query
from tertulia.search.question import Term
from tertulia.spanish.words import stems
from tertulia.store.rows import StoredPassage

_BY_WORDS, _BY_CONTEXT, _BY_MEANING = 30, 15, 10
_COSINES = 150
"""How many passages get their own cosine. The rest are known to be further than these."""
_MOST_POSTINGS = 12_000
"""How many matches the store is asked to rank. Commoner words still count, among the passages that these find."""
_MATTERS = load_data("search", "questions")["matters"]


@dataclass(frozen=True, slots=True)
class Retrieved:
    rankings: list[list[StoredPassage]]
    """The best passages of each search, best first."""
    cosines: dict[int, float]
    """By passage key. Empty with no embedder."""


def retrieve(query: Query, library: Library) -> Retrieved:
    """Search by the question's words, by those together with its context, and by meaning."""
    index = library.index
    own = _telling_stems(query.terms, library)
    own += [stem for name in sorted(query.asking.matters) for stem in stems(_MATTERS[name]["words"])]
    around = [*query.told, *query.carried, *query.evoked]
    wider = _telling_stems([*query.terms, *around], library) if around else []

    def by_words() -> Iterator[list[int]]:
        for searched, limit in ((own, _BY_WORDS), (wider, _BY_CONTEXT)):
            yield index.match_passages(searched, limit) if searched else []

    # Left lazy, the search by words runs while the store scans its vectors.
    matched, wanted = tee(by_words())
    cosines = library.cosines(query.for_embedder, (key for keys in wanted for key in keys), _COSINES)
    rankings = [*matched, sorted(cosines, key=lambda key: (-cosines[key], key))[:_BY_MEANING]]
    passages = {it.key: it for it in index.passages({key for keys in rankings for key in keys})}
    return Retrieved([[passages[key] for key in keys if key in passages] for keys in rankings], cosines)


def _telling_stems(terms: Sequence[Term], library: Library) -> list[str]:
    telling: list[str] = []
    postings = 0
    for stem in sorted({stem for term in terms for stem in term.stems}, key=lambda it: (library.passage_count(it), it)):
        postings += library.passage_count(stem)
        if postings > _MOST_POSTINGS and len(telling) >= 2:
            break
        telling.append(stem)
    return telling
