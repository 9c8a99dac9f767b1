"""Where a reply differs from what its story expects."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from tertulia.cli.stories.comparing import compare, leaves, mentions, same
from tertulia.cli.stories.schema import Filter, Rule, Step
from tertulia.core.reply import Reply, Source
from tertulia.spanish.folding import fold

_ORDERS = {"lt": (-1,), "lte": (-1, 0), "gt": (1,), "gte": (0, 1)}
_MARKER = re.compile(r"(?:^| )\[\d+\]|^\d+\. ", re.MULTILINE)
"""A citation marker or the number of a list item, which no figure should be found in."""
# Ids, times and offsets are not something said, and could hold any figure by chance.
_BOOKKEEPING: dict[str, Any] = {
    "session_id": True,
    "turn_id": True,
    "metadata": True,
    "intent": {"confidence"},
    "search": {"overlap"},
    "sources": {"__all__": {"id": True, "index": True, "score": True, "quotes": {"__all__": {"start", "end"}}}},
}


class Difference(NamedTuple):
    key: str
    expected: str
    came: str


def differences(step: Step, reply: Reply) -> list[Difference]:
    """Return each expectation that the reply does not meet."""
    found = (*_of_labels(step, reply), *_of_search(step, reply), *_of_sources(step, reply), *_of_words(step, reply))
    return [it for it in found if it.key in step.model_fields_set]


def spell_filters(filters: Iterable[Mapping[str, Any]]) -> str:
    return "; ".join(map(_condition, filters)) or "none"


def spell_order(order: Mapping[str, str] | None) -> str:
    return f"{order['field']} {order['direction']}" if order else "none"


def _condition(condition: Mapping[str, Any]) -> str:
    values = ", ".join(map(str, leaves(condition.get("value"))))
    return " ".join(filter(None, [condition["field"], condition.get("op"), values]))


def _quoted(texts: Iterable[object]) -> str:
    return ", ".join(f'"{text}"' for text in texts) or "none"


def _of_labels(step: Step, reply: Reply) -> Iterator[Difference]:
    for key, choices, came in (
        ("outcome", step.outcome, reply.outcome),
        ("intent", step.intent, reply.intent.type),
        ("follow_up", [step.follow_up or "none"], reply.intent.follow_up or "none"),
        ("conversation_type", step.conversation_type, reply.conversation_type),
        ("persona", [step.persona or "none"], reply.persona or "none"),
    ):
        if not any(same(came, choice) for choice in choices):
            yield Difference(key, " or ".join(choices), came)


def _of_search(step: Step, reply: Reply) -> Iterator[Difference]:
    search = reply.search
    topic = search.topic if search else reply.intent.topic
    if not same(topic or "", step.topic or ""):
        yield Difference("topic", step.topic or "none", topic or "none")
    filters = search.filters if search else []
    is_each_in_force = all(any(_is_filter(it, wanted) for it in filters) for wanted in step.filters)
    is_each_expected = all(any(_is_filter(it, wanted) for wanted in step.filters) for it in filters)
    if not (is_each_in_force and is_each_expected):
        yield Difference("filters", spell_filters(it.model_dump() for it in step.filters), spell_filters(filters))
    order = spell_order(search.order if search else None)
    wanted_order = spell_order(step.order.model_dump() if step.order else None)
    if not same(order, wanted_order):
        yield Difference("order", wanted_order, order)
    if not search or search.total != step.total:
        yield Difference("total", str(step.total), str(search.total) if search else "no search")


def _is_filter(held: Mapping[str, Any], wanted: Filter) -> bool:
    if not same(held["field"], wanted.field) or wanted.op not in (None, held["op"]):
        return False
    values = list(leaves(held["value"]))
    return wanted.value is None or (
        all(any(same(value, it) for value in values) for it in wanted.value)
        and all(any(same(value, it) for it in wanted.value) for value in values)
    )


def _of_sources(step: Step, reply: Reply) -> Iterator[Difference]:
    records = [source for source in reply.sources if source.kind == "record"]
    titles = [record.title for record in records]
    if not any(mentions(title, wanted) for title in titles for wanted in step.cites_any):
        yield Difference("cites_any", f"one of {_quoted(step.cites_any)}", _quoted(titles))
    if unwanted := [title for title in titles if any(mentions(title, it) for it in step.cites_none)]:
        yield Difference("cites_none", f"none of {_quoted(step.cites_none)}", _quoted(unwanted))
    if len(records) != step.cites_count:
        yield Difference("cites_count", str(step.cites_count), f"{len(records)} ({_quoted(titles)})")
    for rule in step.every_record:
        misses = [_held(record, rule.field) for record in records if not _meets(_values(record, rule.field), rule)]
        if misses or not records:
            yield Difference("every_record", _condition(rule.model_dump()), "; ".join(misses) or "no record")


def _values(record: Source, field: str) -> list[object]:
    """Return what a record holds in a column of its file or, with none by that name, in a part of every source."""
    common = {
        "title": record.title,
        "date": record.date,
        "url": record.url,
        "price": record.price and record.price.amount,
        "availability": record.availability,
        "is_new": record.is_new,
    }
    named = {**common, **{fold(name): value for name, value in record.fields.items()}}
    return list(leaves(named.get(fold(field))))


def _held(record: Source, field: str) -> str:
    values = ", ".join(map(str, _values(record, field)))
    return f'"{record.title}" with ' + (values or f"no {field} (it has {', '.join(record.fields) or 'no fields'})")


def _meets(values: list[object], rule: Rule) -> bool:
    """A record that lacks the field meets no rule, so that a misspelt field never passes."""
    pairs = [(value, wanted) for value in values for wanted in rule.value]
    if not pairs:
        return False
    if rule.op in ("eq", "ne"):
        return any(same(*pair) for pair in pairs) == (rule.op == "eq")
    if rule.op in ("contains", "not_contains"):
        return any(mentions(str(value), wanted) for value, wanted in pairs) == (rule.op == "contains")
    if rule.op == "between":
        low, high = rule.value
        return any(compare(value, low) in (0, 1) and compare(value, high) in (-1, 0) for value in values)
    return any(compare(*pair) in _ORDERS[rule.op] for pair in pairs)


def _of_words(step: Step, reply: Reply) -> Iterator[Difference]:
    text = _MARKER.sub("", reply.response)
    if absent := [phrase for phrase in step.has if not mentions(text, phrase)]:
        yield Difference("has", _quoted(absent), "a response without it")
    if present := [phrase for phrase in step.lacks if mentions(text, phrase)]:
        yield Difference("lacks", f"no {_quoted(present)}", "a response with it")
    parts = reply.model_dump(mode="json", exclude=_BOOKKEEPING)
    parts["response"] = text
    parts["sources"] += [name for source in reply.sources for name in source.fields]
    for phrase in step.nowhere:
        if found := [name for name, part in parts.items() if any(mentions(str(it), phrase) for it in leaves(part))]:
            yield Difference("nowhere", f'no "{phrase}"', f"a reply with it in {' and '.join(found)}")
