"""Records of a search, each with the words that show why it was found."""

from collections.abc import Sequence
from dataclasses import replace

from tertulia.content.keys import text_keys
from tertulia.query import Bound, Search, Words
from tertulia.records import DOCUMENTS, Column, Part, Passage, Record
from tertulia.search.library import Library
from tertulia.search.records import Finder
from tertulia.spanish.sentences import sentences
from tertulia.spanish.words import stems
from tertulia.tools.evidence import Excerpt, NoMatch, Shown, Tally
from tertulia.tools.quoting import opening

_SAME_MEANING = 0.97
_SENTENCES_READ, _ANSWERS = 6, -1.0
_RECENTLY_SEEN = 40
_MOST_TALLIED, _MOST_VALUES_SHOWN = 60, 12


def show(records: Sequence[Record], words: Sequence[Words], seen: Sequence[str], library: Library) -> list[Shown]:
    """Return the records with their excerpts, marking those that repeat one of the records `seen`."""
    has_one_source = len(library.collections) + bool(library.index.contents.documents) == 1
    may_repeat = any(it.id not in seen and (it.group or it.url or not has_one_source) for it in records)
    earlier = library.index.records(seen[-_RECENTLY_SEEN:]) if may_repeat else []
    return [
        Shown(
            record,
            opening(record, library) if record.collection == DOCUMENTS else matching_words(record, words),
            record.id in seen or any(_is_the_same(record, other, library) for other in earlier),
        )
        for record in records
    ]


def matching_words(record: Record, words: Sequence[Words]) -> Excerpt | None:
    """Return the sentence of a record's description that holds most of the words, or else its first one."""
    if not (text := record.summary):
        return None
    passage = Passage(text, (Part("paragraph", 0, len(text)),))
    return Excerpt(record, passage, max(sentences(text), key=lambda span: held(text[slice(*span)], words)), 1.0)


def whole_description(record: Record) -> Excerpt | None:
    excerpt = matching_words(record, [])
    return excerpt and replace(excerpt, span=(0, len(record.summary)))


def described(record: Record, question: str, library: Library) -> Excerpt | None:
    """Return the sentence of a record's description that the reranker takes for an answer, if any."""
    if not library.models or not (first := matching_words(record, [])):
        return None
    spans = sentences(record.summary)[:_SENTENCES_READ]
    logits = library.models.rerank(question, [record.summary[start:end] for start, end in spans])
    return replace(first, span=spans[logits.index(max(logits))]) if max(logits) > _ANSWERS else None


def held(text: str, words: Sequence[Words]) -> int:
    """Return how many of the conditions have one of their phrases in `text`."""
    keys = f" {' '.join(text_keys(text))} "
    return sum(any(f" {phrase} " in keys for phrase in it.phrases) for it in words)


def _is_the_same(record: Record, other: Record, library: Library) -> bool:
    """Whether two records are one thing listed twice. A shared title is not enough: every fonds has a "Carpeta 1"."""
    if record.group and record.group == other.group:
        return True
    if record.url and other.url:
        return record.url == other.url
    if (record.context, record.period, record.price) != (other.context, other.period, other.price):
        return False
    if record.collection == other.collection:
        # Within a table identical rows were collapsed, so these differ in something.
        return False
    if record.title.casefold() == other.title.casefold() and record.summary == other.summary:
        return True
    one, two = (library.embed(f"{it.title}. {it.summary}") for it in (record, other))
    return one is not None and two is not None and float(one @ two) >= _SAME_MEANING


def overlap(records: Sequence[Record], earlier: Sequence[Record]) -> float | None:
    """Return the share of the words in these records' titles, tags and descriptions that the earlier ones have too."""
    now, before = (
        {stem for it in group for stem in stems(" ".join([it.title, *it.tags, it.summary[:300]]))}
        for group in (records, earlier)
    )
    return round(len(now & before) / len(now | before), 2) if now and before else None


def no_match(
    search: Search, missing: list[str], newest: Sequence[Words | Bound], kept: Bound | None, finder: Finder
) -> NoMatch:
    """Return the failure, with a search that finds something by giving up one condition other than `kept`."""
    collection = finder.library.collection(search.collection)
    if missing:
        total = finder.count(search) if search.conditions else 0
        return NoMatch(collection, search, missing, search if total else None, total)
    head = next((it for it in search.words if it.is_topic), None)

    def reluctance(condition: Words | Bound) -> tuple[bool, ...]:
        is_new = condition in newest
        return condition is head, isinstance(condition, Words) and condition.is_topic and not is_new, is_new

    for condition in sorted((it for it in reversed(search.conditions) if it is not kept), key=reluctance):
        wider = search.without(condition)
        if wider.conditions and (total := finder.count(wider)):
            return NoMatch(collection, search, [], wider, total)
    return NoMatch(collection, search)


def tally(search: Search, column: Column, finder: Finder, most: int = _MOST_VALUES_SHOWN) -> Tally:
    """Return the `most` commonest values of a column among a search's results."""
    values = sorted(column.values, key=lambda value: -column.values[value])
    base = finder.selection(search)
    counts = {
        value: finder.library.index.count(replace(base, required=(*base.required, finder.cell(column.name, value))))
        for value in values[: max(_MOST_TALLIED, most)]
    }
    found = sorted(((value, count) for value, count in counts.items() if count), key=lambda it: -it[1])
    is_complete = len(values) == len(counts) and len(found) <= most
    return Tally(finder.library.collection(search.collection), search, column, dict(found[:most]), is_complete)
