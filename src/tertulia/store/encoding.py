"""Rows as JSON, the way that every store keeps them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import Any

import msgspec

from tertulia.core.orders import Details
from tertulia.core.records import Collection, Column, Conflict, Money, Part, Passage, Record
from tertulia.core.site import Site
from tertulia.store.rows import Accepted, Contents, StaffRequest

_PUBLIC = [field.name for field in fields(Record) if field.name not in ("private", "price")]
_public_values = attrgetter(*_PUBLIC)


def _fields(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


dump = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_fields).encode
"""Return JSON for plain values and dataclasses."""


def _plain(value: object) -> object:
    """Parsers give their own kinds of text and numbers."""
    return next(kind(value) for kind in (str, int, float) if isinstance(value, kind))


_encode = msgspec.json.Encoder(enc_hook=_plain).encode


def dump_values(values: Mapping[str, object]) -> str:
    """As `dump`, several times faster. A number that is not finite becomes null."""
    return _encode(values).decode()


def dump_record(record: Record) -> str:
    """Leave out the private fields, which are kept apart so that a visitor's query never reads them."""
    body = dict(filter(itemgetter(1), zip(_PUBLIC, _public_values(record))))  # noqa: B905 (as long as each other)
    body["title"] = record.title
    if record.price:
        body["price"] = [record.price.amount, record.price.currency]
    return dump_values(body)


def load_record(text: str, private: str | None, site: Site) -> Record:
    body = json.loads(text)
    price, period = body.pop("price", None), body.pop("period", None)
    record = Record(**body, price=price and Money(*price), period=period and tuple(period))
    record.private = json.loads(private) if private else {}
    record.url = record.url or (site.address(record.place) if record.place else None)
    return record


def dump_passage(passage: Passage) -> str:
    parts = [[part.kind, part.start, part.end, part.language, part.is_link] for part in passage.parts]
    return dump([passage.text, parts, passage.headings, passage.page])


def load_passage(text: str) -> Passage:
    body, parts, headings, page = json.loads(text)
    return Passage(body, tuple(Part(*part) for part in parts), tuple(headings), page)


def load_request(row: Sequence[Any]) -> StaffRequest:
    """Its details come last, and a request of an earlier release has none."""
    *columns, details = row
    return replace(StaffRequest(*columns), details=msgspec.json.decode(details or "{}", type=Details))


def load_collection(text: str) -> Collection:
    return _collection(json.loads(text))


def _collection(body: dict[str, Any]) -> Collection:
    body["columns"] = [Column(**column) for column in body["columns"]]
    body["parts"] = [_collection(part) for part in body.get("parts", ())]
    body["conflicts"] = [Conflict(**conflict) for conflict in body.get("conflicts", ())]
    return Collection(**body)


@lru_cache(maxsize=8)
def load_contents(text: str) -> Contents:
    """Every turn asks for this, and none may change what it gets."""
    body = json.loads(text)
    known = {field.name: body[field.name] for field in fields(Contents) if field.name in body}
    accepted = {name: Accepted(*values) for name, values in body.get("accepted", {}).items()}
    return Contents(**{**known, "site": Site(**body.get("site", {})), "accepted": accepted})
