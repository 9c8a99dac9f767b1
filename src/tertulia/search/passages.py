"""Find the passages that bear on a question, by its words and by its meaning."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, tee

from tertulia.search.library import Library
from tertulia.search.question import Question, Term
from tertulia.store.rows import StoredPassage

_BY_WORDS, _BY_MEANING, _PER_DOCUMENT = 40, 10, 150
_K1, _B, _TYPICAL_LENGTH = 1.2, 0.5, 50
_MEANING_SHARE = 0.3
_MOST_POSTINGS = 12_000
"""How many matches the store is asked to rank. Commoner words still count, among the passages that these find."""


@dataclass(frozen=True, slots=True)
class Found:
    """A passage and how well it matches. `words` and `score` are relative to the best one."""

    stored: StoredPassage
    words: float
    cosine: float
    score: float


def find_passages(question: Question, library: Library, also_in: Collection[str] = ()) -> list[Found]:
    """Return the matching passages, best first. Those of the documents `also_in` are always weighed."""
    index, stems = library.index, _telling_stems(question.terms, library)
    held = {it.key: it for record_id in also_in for it in index.passages_of(record_id, _PER_DOCUMENT)}

    def by_words() -> Iterator[int]:
        yield from index.match_passages(stems, _BY_WORDS) if stems else []

    # Left lazy, the search by words runs while the store scans its vectors.
    keys, wanted = tee(by_words())
    cosines = library.cosines(question.text, chain(wanted, held), _BY_MEANING)
    passages = [*held.values(), *index.passages({*keys, *cosines} - held.keys())]
    if not passages:
        return []
    scores = [_bm25(question.terms, passage) for passage in passages]
    best = max(scores) or 1
    # A passage that is not embedded yet is taken for an ordinary one.
    typical = sorted(cosines.values())[len(cosines) // 2] if cosines else 0
    low, high = min(cosines.values(), default=0), max(cosines.values(), default=0)
    found = []
    for passage, score in zip(passages, scores, strict=True):
        cosine = cosines.get(passage.key, typical)
        meaning = (cosine - low) / max(high - low, 0.1)
        found.append(
            Found(passage, score / best, cosine, (1 - _MEANING_SHARE) * score / best + _MEANING_SHARE * meaning)
        )
    return sorted(found, key=lambda it: -it.score)


def _telling_stems(terms: Sequence[Term], library: Library) -> list[str]:
    stems: list[str] = []
    postings = 0
    for stem in sorted({stem for term in terms for stem in term.stems}, key=lambda it: (library.passage_count(it), it)):
        postings += library.passage_count(stem)
        if postings > _MOST_POSTINGS and len(stems) >= 2:
            break
        stems.append(stem)
    return stems


def _bm25(terms: Sequence[Term], passage: StoredPassage) -> float:
    """Scored here so that a word and its synonyms count once, and so that every store ranks alike."""
    counts = Counter([*passage.text_stems, *passage.context_stems])
    damping = _K1 * (1 - _B + _B * min(len(passage.text_stems), 4 * _TYPICAL_LENGTH) / _TYPICAL_LENGTH)
    return sum(
        term.weight * max(fit * counts[stem] / (counts[stem] + damping) for stem, fit in term.stems.items())
        for term in terms
        if term.stems
    )
