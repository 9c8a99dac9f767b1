"""Tell which records an item of an order may be, down to the variant."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tertulia.content.keys import text_keys
from tertulia.core.orders import full_title
from tertulia.core.records import Record
from tertulia.core.search import Search
from tertulia.dialogue.commands import Item, Ref, Term, Wanted
from tertulia.dialogue.flows.catalogue.fitting import fit
from tertulia.dialogue.flows.catalogue.pointing import meant
from tertulia.dialogue.flows.catalogue.revising import kind_of, revised
from tertulia.dialogue.move import Turn
from tertulia.spanish.words import words
from tertulia.store.rows import Selection
from tertulia.tools.records import held

_MOST_OPTIONS, _MOST_NEW_WORDS = 60, 2


@dataclass(frozen=True, slots=True)
class Options:
    records: Sequence[Record] = ()
    is_near: bool = False
    """Whether they lack something that was asked for, so that not even one alone is taken unasked."""


def options_for(turn: Turn, item: Item, before: Record | None = None) -> Options:
    """`before` is what the item follows or replaces, whose kind it may leave unsaid."""
    ref, named, collection = item.ref, item.ref.named, _collection(turn)
    if not named or ref.ids or ref.places:
        records = meant(turn, ref, collection)
        return Options(variants_of(turn, ref, records[0]) if len(records) == 1 else records)
    if named.missing:
        # "Cubetas de pintura" may be paint, and "fundas de almohada" are no pillows.
        known = named.model_copy(update={"missing": ()})
        return Options(_anywhere(turn, known).records, is_near=True) if known.names_a_kind else Options()
    names_its_kind = any(it.leads for it in named.words)
    leans_on_it = before is not None and (item.is_elliptical or not names_its_kind or is_of_its_kind(before, named))
    if before and leans_on_it and (like := _like(turn, named, before)):
        return Options(_nearest(like, before), bool(named.unknown))
    in_view = [*turn.in_view, *turn.listed]
    if not names_its_kind and (seen := among(turn, named, _with_variants(turn, in_view))):
        return Options(seen, bool(named.unknown))
    found = _anywhere(turn, named)
    is_at_hand = turn.selected is not None and turn.selected.id in {it.id for it in found.records}
    if turn.selected and is_at_hand and not turn.selected.group:
        return replace(found, records=[turn.selected])
    return found


def among(turn: Turn, named: Wanted, ids: Sequence[str]) -> list[Record]:
    """Return those of some records that have all that is named."""
    if not ids or named.missing or not (named.narrows or named.order):
        return []
    search = revised(Search(collection=_collection(turn)), named, named.words, [])
    if found := _each(turn, search, ids):
        return _closest(found, named)
    # A search looks only in the most telling place that any record has the words in.
    records = turn.library.index.records(ids) if named.words and not (named.bounds or named.conditions) else []
    spelt = [it.model_copy(update={"phrases": it.phrases or it.spelt}) for it in named.words]
    return [it for it in records if held(full_title(it), spelt) == len(spelt)]


def variants_of(turn: Turn, ref: Ref, record: Record) -> list[Record]:
    """Return the variants that a reference leaves open. A list shows one variant for all of its product."""
    if not record.group or ref.ids or record.id in turn.state.reserved:
        return [record]
    ids = _with_variants(turn, [record])
    if ref.named:
        return among(turn, ref.named, ids) or [record]
    lists_variants = sum(it.group == record.group for it in turn.listed) > 1
    if lists_variants or not (search := turn.state.search) or search.collection != record.collection:
        return [record]
    return _each(turn, search.but(order=None), ids) or [record]


def _collection(turn: Turn) -> str:
    return turn.catalogue.name if turn.catalogue else ""


def _with_variants(turn: Turn, records: Sequence[Record]) -> list[str]:
    products = {it.group: it for it in records if it.group}.values()
    selections = [Selection(it.collection, variants_of=it.id, each_variant=True) for it in products]
    variants = [one for it in selections for one in turn.library.index.select(it, _MOST_OPTIONS)]
    return list(dict.fromkeys(it.id for it in [*records, *variants]))


def is_of_its_kind(record: Record, named: Wanted) -> bool:
    openings = {phrase.partition(" ")[0] for it in named.words for phrase in (*it.phrases, *it.spelt)}
    return not openings.isdisjoint(text_keys(record.title)[:1])


def has_such_a_variant(turn: Turn, record: Record, named: Wanted) -> bool:
    return bool(record.context) and any(it.title == record.title for it in _like(turn, named, record))


def variants_like(turn: Turn, item: Item, lines: Sequence[Record]) -> list[Record]:
    """Return what an item that names no product may be, beside some lines: "otra igual en azul"."""
    named = item.ref.named
    if not named or any(it.leads for it in named.words):
        return []
    found = [one for it in lines for one in _nearest(_like(turn, named, it) or [it], it) if one.title == it.title]
    return among(turn, named, list(dict.fromkeys(it.id for it in found)))


def _nearest(records: list[Record], other: Record) -> list[Record]:
    """What is left unsaid stays as it was: the blue one in the same size."""
    known = set(words(full_title(other)))
    news = [len(set(words(full_title(it))) - known) for it in records]
    is_a_small_change = 0 < min(news) <= _MOST_NEW_WORDS
    return [it for it, count in zip(records, news, strict=True) if count == min(news)] if is_a_small_change else records


def _like(turn: Turn, named: Wanted, other: Record) -> list[Record]:
    """Look among a record's own variants, and then among its kind."""
    if variants := among(turn, named, _with_variants(turn, [other]) if other.group else []):
        return variants
    needed = [kind_of(other), *(it.model_copy(update={"leads": False}) for it in named.words)]
    wanted = named.model_copy(update={"terms": tuple(Term(words=it) for it in needed)})
    found = _each(turn, revised(Search(collection=other.collection), wanted, needed, []))
    same_kind = [it for it in found if text_keys(it.title)[:1] == needed[0].phrases]
    return _closest(same_kind, named)


def _anywhere(turn: Turn, named: Wanted) -> Options:
    fitted = fit([Search(collection=_collection(turn))], named, [], turn.finder)
    if not fitted.is_found or not fitted.search.conditions:
        return _of_the_kind(turn, named)
    records = _closest(_each(turn, fitted.search), named)
    topics = [it for it in named.words if it.is_topic and it.phrases]
    is_only_mentioned = bool(topics) and not any(held(_said_of(it), topics) for it in records)
    return Options(records, bool(fitted.given_up or named.unknown) or is_only_mentioned)


def _of_the_kind(turn: Turn, named: Wanted) -> Options:
    """Where a search has nothing, a title may still spell it all out. Else the rest of its kind is near."""
    kind = next((it for it in named.words if it.leads), None)
    if not kind or named.conditions or named.bounds:
        return Options()
    records = _each(turn, Search(collection=_collection(turn), words=(kind,)))
    rest = [f" {' '.join(words(it.text))} " for it in named.words if it is not kind]
    spelt = [it for it in records if all(one in f" {' '.join(words(full_title(it)))} " for one in rest)]
    return Options(spelt or records, is_near=not spelt or bool(named.unknown))


def _said_of(record: Record) -> str:
    return " ".join(
        [full_title(record), *(it for it in record.fields.values() if isinstance(it, str) and len(it) < 40)]
    )


def _each(turn: Turn, search: Search, ids: Sequence[str] | None = None) -> list[Record]:
    selection = replace(turn.finder.selection(search, ids), each_variant=True)
    return turn.library.index.select(selection, 1 if search.order else _MOST_OPTIONS)


def _closest(records: list[Record], named: Wanted) -> list[Record]:
    """Keep the records that are called just that or, failing those, have the most of it in their titles."""
    said = {key for it in named.words for phrase in it.phrases for key in phrase.split()}
    if exact := [it for it in records if set(text_keys(it.title)) <= said]:
        return exact
    counts = [held(full_title(it), named.words) for it in records]
    return [it for it, count in zip(records, counts, strict=True) if count == max(counts)]
