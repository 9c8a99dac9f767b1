"""Run a search over a collection. Counts and orders are the database's, over every row."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from cachetools import LRUCache

from tertulia.content.keys import (
    AVAILABILITY,
    UNIT_PRICE_FACET,
    cell_key,
    day_number,
    denial_key,
    number_facets,
    size_of,
)
from tertulia.core.datafiles import load_data
from tertulia.core.presets import profile
from tertulia.core.records import DOCUMENTS, Collection, Record
from tertulia.core.search import DATE, LEVEL, PRICE, SIZE, STOCK, UNIT_PRICE, Bound, Search, Words
from tertulia.search.library import Library
from tertulia.spanish.folding import fold
from tertulia.spanish.inflection import singular
from tertulia.spanish.words import stem
from tertulia.store.rows import Match, Range, Selection, Zone

_LEAD: tuple[Zone, ...] = ("lead", "cell")
_SHORT: tuple[Zone, ...] = ("title", "label", "cell")
_ANYWHERE: tuple[Zone, ...] = (*_SHORT, "text")
_OWN_WORDS: tuple[Zone, ...] = ("title", "text", "cell")
_NOT_VEHICLES = frozenset(load_data("search", "vocabulary")["not_vehicles"].split())
_ACCESSORIES = tuple(load_data("search", "vocabulary")["accessories"].split())
_JUST = 1e-6
_MOST_TALLIES = 2_000


class _Tallies:
    """The latest counts of a generation. A follow-up that orders or pages a search does not count it again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._known = LRUCache[tuple[str, Selection], int](_MOST_TALLIES)

    def recall(self, key: tuple[str, Selection], work_out: Callable[[Selection], int]) -> int:
        """What private columns match depends on who asks, and is never kept."""
        if any("private" in it.zones for it in (*key[1].required, *key[1].excluded)):
            return work_out(key[1])
        with self._lock:
            known = self._known.get(key)
        if known is None:
            known = work_out(key[1])
            with self._lock:
                self._known[key] = known
        return known


class Finder:
    """Searches the library for one turn."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._selections: dict[Search, Selection] = {}
        self._tallies = library.remember(("tallies",), _Tallies)

    def count(self, search: Search, among: Sequence[str] | None = None, *, as_wished: bool = False) -> int:
        """Return how many records match, counting the variants of a product once."""
        return self._count(_wishing(self.selection(search, among), search.wishes if as_wished else ()))

    def has_any(self, search: Search, *, as_wished: bool = False) -> bool:
        """Whether a record matches. With `as_wished`, it must have the search's wishes too."""
        return self._exists(_wishing(replace(self.selection(search), order=()), search.wishes if as_wished else ()))

    def has_sold_out(self, collection: str) -> bool:
        return self._exists(Selection(collection, ranges=(Range("availability", low=AVAILABILITY["out"]),)))

    def find(
        self, search: Search, limit: int, among: Sequence[str] | None = None, without: Sequence[str] = ()
    ) -> list[Record]:
        """Return the first records. With no order asked for, those with its wishes, or its topic in the title, lead."""
        selection = replace(self.selection(search, among), without_ids=tuple(without))
        topics = [words for words in search.words if words.is_topic and not words.private]
        in_stock = (*selection.ranges, Range("availability", high=AVAILABILITY["in"]))
        places: list[tuple[Zone, ...]] = [("title",), ("title", "text")] if topics and not search.order else []
        rounds = [
            replace(
                selection, required=(*selection.required, *(Match(it.phrases, zones) for it in topics)), ranges=in_stock
            )
            for zones in places
        ]
        if not search.order:
            wished = (_wishing(selection, search.wishes[:kept]) for kept in range(len(search.wishes), 0, -1))
            rounds = [*wished, *rounds]
        found: list[Record] = []
        for narrowed in [*rounds, selection]:
            if len(found) < limit and self._is_possible(narrowed):
                rest = replace(narrowed, without_ids=(*without, *(record.id for record in found)))
                found += self.library.index.select(rest, limit - len(found))
        return found

    def wishing(self, search: Search, wish: Words, limit: int) -> list[Record]:
        """Return records of the search that have the words anywhere."""
        return self.library.index.select(_wishing(self.selection(search), [wish]), limit)

    def undated(self, search: Search) -> int:
        """Return how many records a date filter leaves out for having no date."""
        dated = [bound for bound in search.bounds if bound.field == DATE and (bound.low or bound.high)]
        return self._count(replace(self.selection(search.without(*dated)), unknown=("first_day",))) if dated else 0

    @staticmethod
    def cell(column: str, value: str) -> Match:
        return Match((cell_key(column, value),), ("cell",))

    def selection(self, search: Search, among: Sequence[str] | None = None) -> Selection:
        search = search.but(wishes=()) if search.wishes else search
        if search not in self._selections:
            self._selections[search] = self._selection(search)
        selection = self._selections[search]
        return selection if among is None else replace(selection, only_ids=tuple(among))

    def _selection(self, search: Search) -> Selection:
        collection = self.library.collection(search.collection)
        facets = {
            PRICE: "price",
            SIZE: "size",
            UNIT_PRICE: UNIT_PRICE_FACET,
            STOCK: "availability",
            **number_facets(collection),
        }
        ranges = [
            it
            for bound in search.bounds
            if bound.field == DATE or bound.field in facets
            for it in _ranges(bound, facets)
        ]
        order: list[tuple[str, bool]] = [("availability", False)]
        if search.order and search.order.field == DATE:
            order.append(("last_day" if search.order.descending else "first_day", search.order.descending))
        elif search.order and search.order.field in facets:
            order.append((facets[search.order.field], search.order.descending))
        elif collection.preset == "blog":
            order.append(("first_day", True))
        elif collection.preset == "shop" and search.topic:
            order.append(("title_length", False))
        selection = replace(self._tier(search), ranges=tuple(ranges), order=tuple(order))
        if any(it == Bound(field=DATE, negated=True) for it in search.bounds):
            selection = replace(selection, unknown=("first_day",))
        if currency := priced_in(search, collection):
            selection = replace(selection, required=(*selection.required, self.cell(PRICE, currency[0])))
        return selection

    def _tier(self, search: Search) -> Selection:
        """Return the words of a search, looked for in the most telling place that has them all.

        The place is settled before any filter or order. Otherwise "the cheapest" would find a spare part.
        """
        collection = self.library.collection(search.collection)
        wanted = [words for words in search.words if not words.negated]
        excluded = tuple(match for words in search.words for match in _exclusions(words))
        tiers = [Selection(collection.name, required) for required in _tiers(wanted, profile(collection.preset).tiers)]
        not_vehicles = self.library.remember(("not vehicles", collection.name), lambda: _not_vehicles(collection))
        if others := not_vehicles or _accessories(wanted, collection):
            tiers = [it for tier in tiers for it in (replace(tier, excluded=others), tier)]
        found = next(filter(self._exists, tiers), tiers[-1]) if len(tiers) > 1 else tiers[0]
        return replace(found, excluded=found.excluded + excluded)

    def _exists(self, selection: Selection) -> bool:
        exists = self.library.index.exists
        return self._is_possible(selection) and bool(self._tallies.recall(("exists", selection), exists))

    def _is_possible(self, selection: Selection) -> bool:
        """The store is slow to find that a word of many descriptions is in no title, and the vocabulary knows."""

        def is_only_described(key: str) -> bool:
            known = (it for it in self.library.words_stemmed(selection.collection, stem(key)) if it.word == key)
            return any(not (it.in_title or it.in_label) for it in known)

        in_names = [it for it in selection.required if set(it.zones) <= {*_LEAD, *_SHORT}]
        is_a_table = selection.collection != DOCUMENTS
        return not is_a_table or not any(all(map(is_only_described, it.phrases)) for it in in_names)

    def _count(self, selection: Selection) -> int:
        return self._tallies.recall(("count", replace(selection, order=())), self.library.index.count)


def _wishing(selection: Selection, wishes: Sequence[Words]) -> Selection:
    required = (*selection.required, *(_match(it, _ANYWHERE) for it in wishes))
    return replace(selection, required=required, excluded=(*selection.excluded, *chain(*map(_exclusions, wishes))))


def _tiers(wanted: Sequence[Words], prefers_titles: bool) -> list[tuple[Match, ...]]:
    """Return the ways to look for the words, the strictest first."""
    head = next((it for it in wanted if it.leads), None) or next((it for it in wanted if not it.diet), None)
    places = [(_ANYWHERE, _ANYWHERE)]
    if head and prefers_titles:
        places = [*[(_LEAD, _SHORT), (_LEAD, _ANYWHERE)] * head.leads, (_SHORT, _SHORT), (_SHORT, _ANYWHERE), *places]
    tiers = [
        tuple(_match(words, first if words is head else others, prefers_titles) for words in wanted)
        for first, others in places
    ]
    # "Alba" is a publisher, and also a word of "La casa de Bernarda Alba".
    spelt = [Match(words.spelt, ("title",)) if words.spelt else None for words in wanted]
    for at, match in enumerate(spelt):
        if match and len(wanted) > 1:
            tiers.append((*tiers[len(places) - 1][:at], match, *tiers[len(places) - 1][at + 1 :]))
    return list(dict.fromkeys(tiers))


def _accessories(wanted: Sequence[Words], collection: Collection) -> tuple[Match, ...]:
    """Someone who names a phone does not want its cases, unless they say so."""
    is_named = any(words.phrases and words.slot != SIZE for words in wanted) and not any(
        it.leads and it.cells for it in wanted
    )
    asks_for_one = any(singular(phrase) in _ACCESSORIES for words in wanted for phrase in words.phrases)
    return (Match(_ACCESSORIES, ("lead",)),) if collection.preset == "shop" and is_named and not asks_for_one else ()


def _not_vehicles(collection: Collection) -> tuple[Match, ...]:
    """A helmet in a list of motorbikes must not be "la más barata"."""
    columns = [it for it in collection.columns if it.meaning == "category" and collection.preset == "cars"]
    keys = [
        cell_key(it.name, value)
        for it in columns
        if len(it.values) < 50
        for value in it.values
        if singular(fold(value)) in _NOT_VEHICLES
    ]
    return (Match(tuple(keys), ("cell",)),) if keys else ()


def _match(words: Words, zones: tuple[Zone, ...], tiers: bool = False) -> Match:
    if words.slot == LEVEL:
        return Match(tuple(cell_key(LEVEL, phrase) for phrase in words.phrases), ("cell",))
    if words.cells and not words.is_topic and tiers:
        # A column says it; a product's description may only compare with it.
        zones = _SHORT
    if words.diet:
        # A category may hold wheat and gluten-free flours alike.
        zones = _OWN_WORDS
    keys = (*words.phrases, *(cell_key(column, value) for column, value in words.cells))
    return Match(keys, ("private",) if words.private else zones)


def _exclusions(words: Words) -> list[Match]:
    if words.negated:
        return [_match(words, _SHORT if words.cells else _ANYWHERE)]
    # "No es sumergible" has the word, and is not what someone who asks for that wants.
    denials = [denial_key(phrase) for phrase in words.phrases if phrase.isalpha() and not words.leads]
    return [Match((*denials, *words.unless), _ANYWHERE)] if denials or words.unless else []


def _ranges(bound: Bound, facets: dict[str, str]) -> list[Range]:
    if bound.field == STOCK:
        return [Range("availability", high=AVAILABILITY["in"], inverted=bound.negated)]
    margin = _JUST * bound.strict
    low = None if bound.low is None else bound.low + margin
    high = None if bound.high is None else bound.high - margin
    if bound.field != DATE:
        return [Range(facets[bound.field], low, high, bound.negated)]
    if bound.negated:
        return [Range("first_day", low, high, inverted=True)] if low or high else []
    # A record that covers several years matches if any of them is asked for.
    return [Range("last_day", low=low), Range("first_day", high=high)]


def value_of(record: Record, field: str, latest: bool) -> float | None:
    """Return a record's value for a numeric field. For `DATE`, that is its last day if `latest`, else its first."""
    if field == PRICE:
        return record.price.amount if record.price else None
    if field == DATE:
        return day_number(record.period[latest]) if record.period else None
    if field == SIZE:
        return size_of(record)
    value = record.fields.get(field)
    return value if isinstance(value, int | float) else None


def priced_in(search: Search, collection: Collection) -> list[str]:
    """Return the currency that a search by price is confined to, where rows have several. Nothing is converted."""
    by_price = any(it.field == PRICE for it in search.bounds) or (search.order and search.order.field == PRICE)
    if not by_price or len(collection.currencies) < 2:
        return []
    return [search.currency if search.currency in collection.currencies else collection.currencies[0]]
