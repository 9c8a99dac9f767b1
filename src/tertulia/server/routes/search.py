"""Searching records without a conversation."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tertulia.core.records import Availability, Money, Record
from tertulia.core.request import STAFF_ROLES
from tertulia.search.records import Finder
from tertulia.server.caller import Caller
from tertulia.server.searching import Criteria, build_search

router = APIRouter()


class SearchInput(Criteria):
    """Every condition must hold."""

    limit: int = Field(default=10, ge=1, le=50)
    offset: int = Field(default=0, ge=0, le=1_000)


class FoundRecord(BaseModel):
    id: str
    title: str
    url: str | None
    date: str | None
    image: str | None
    price: Money | None
    availability: Availability
    context: str | None
    tags: list[str]
    fields: dict[str, Any] = Field(description="Every known value that this role may see.")


class SearchOutput(BaseModel):
    collection: str
    total: int = Field(description="How many records match, counting the variants of a product once.")
    records: list[FoundRecord]


@router.post("/api/search")
async def search_records(body: SearchInput, caller: Caller) -> SearchOutput:
    """Find records by words, tags and fields. Nothing is stored."""
    staff = caller.identity.role in STAFF_ROLES

    def find() -> SearchOutput:
        with caller.service.resources.library(staff=staff) as library:
            finder = Finder(library)
            search = build_search(body, finder, staff)
            records = finder.find(search, body.offset + body.limit)[body.offset :]
            return SearchOutput(
                collection=search.collection, total=finder.count(search), records=[*map(_found, records)]
            )

    return await caller.service.run(find)


def _found(record: Record) -> FoundRecord:
    values = {name: getattr(record, name) for name in FoundRecord.model_fields}
    return FoundRecord(**{**values, "fields": {**record.own_fields, **record.private}})
