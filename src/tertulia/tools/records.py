"""Records of a search, each with the words that show why it was found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from tertulia.content.keys import cell_values, text_keys
from tertulia.core.datafiles import load_data, phrases
from tertulia.core.records import DOCUMENTS, Column, Part, Passage, Record
from tertulia.core.search import LEAD, Bound, Search, Words
from tertulia.search.library import Library
from tertulia.search.records import Finder
from tertulia.spanish.folding import fold
from tertulia.spanish.sentences import sentences
from tertulia.spanish.words import stems
from tertulia.store.rows import Match
from tertulia.tools.evidence import Excerpt, NoMatch, Shown, Tally
from tertulia.tools.quoting import opening

_SAME_MEANING = 0.97
_RECENTLY_SEEN = 40
_MOST_TALLIED, _MOST_VALUES_SHOWN = 60, 12
_RECORDS_READ = 1_000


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
    if not library.models:
        return False
    one, two = library.models.embed_each([f"{it.title}. {it.summary}" for it in (record, other)])
    return float(one @ two) >= _SAME_MEANING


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

    negotiable = [it for it in reversed(search.conditions) if it is not kept and not getattr(it, "diet", None)]

    def reluctance(condition: Words | Bound) -> tuple[bool, ...]:
        is_new = condition in newest
        return condition is head, isinstance(condition, Words) and condition.is_topic and not is_new, is_new

    for condition in sorted(negotiable, key=reluctance):
        wider = search.without(condition)
        keeps_the_thing = condition is not head or not any(it.diet for it in search.words)
        if wider.conditions and keeps_the_thing and (total := finder.count(wider)):
            return NoMatch(collection, search, [], wider, total)
    return NoMatch(collection, search)


def tally(search: Search, column: Column, finder: Finder, most: int = _MOST_VALUES_SHOWN) -> Tally:
    """Return the `most` commonest values of a column among a search's results."""
    values = sorted(column.values, key=lambda value: -column.values[value])
    if len(values) > _MOST_TALLIED and search.conditions and finder.count(search) <= _RECORDS_READ:
        # The values of a narrow search may be rare in the table as a whole.
        every = finder.library.index.select(replace(finder.selection(search), each_variant=True), _RECORDS_READ)
        present = Counter(it for record in every for it in cell_values(record.fields.get(column.name, [])))
        values = [value for value, _ in present.most_common() if value in column.values]
    return _tally(search, column, {value: finder.cell(column.name, value) for value in values}, finder, most)


def tally_makes(search: Search, finder: Finder) -> Tally:
    """Return the commonest makes among vehicles that have no column for it, by how their titles open."""
    data = load_data("search", "vocabulary")
    two_words = {text_keys(make)[0]: make for make in phrases(data["two_word_makes"])}
    names: dict[str, str] = {}
    leads: Counter[str] = Counter()
    for record in finder.find(search, _RECORDS_READ):
        for lead in text_keys(record.title)[:1]:
            opening_words = record.title.split()[: 1 + (lead in two_words and two_words[lead] in fold(record.title))]
            names.setdefault(lead, " ".join(opening_words))
            leads[lead] += 1
    matches = {names[lead]: Match((lead,), ("lead",)) for lead, _ in leads.most_common()}
    return _tally(search, Column(LEAD, "category", data["make_label"]), matches, finder, _MOST_VALUES_SHOWN)


def _tally(search: Search, column: Column, matches: dict[str, Match], finder: Finder, most: int) -> Tally:
    """`matches` has what to look for to count each value, the likeliest to be common first."""
    base = finder.selection(search)
    counts = {
        value: finder.library.index.count(replace(base, required=(*base.required, match)))
        for value, match in islice(matches.items(), max(_MOST_TALLIED, most))
    }
    found = sorted(((value, count) for value, count in counts.items() if count), key=lambda it: -it[1])
    is_complete = len(matches) == len(counts) and len(found) <= most
    return Tally(finder.library.collection(search.collection), search, column, dict(found[:most]), is_complete)
