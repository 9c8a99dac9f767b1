"""From several tables to one, and back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tertulia.content.merging.columns import unite_columns
from tertulia.content.merging.duplicates import Duplicates
from tertulia.content.merging.kinds import own_name
from tertulia.content.reading import Table
from tertulia.content.record_columns import RecordColumns
from tertulia.content.tables.building import summarize
from tertulia.core.records import Collection, Money, Record

_USED_BESIDE_PESOS = ("USD", "CLF")


def merge(name: str, tables: Sequence[Table]) -> Table:
    """Return the tables as the collection `name`. Their records have their ids already."""
    _share_currency(tables)
    parts = [table.collection for table in tables]
    columns, names = unite_columns(parts)
    collection = Collection(name, parts[0].preset, columns, parts=parts)
    duplicates = Duplicates(collection, tables)
    for table in tables:
        united = names[table.collection.name]
        headers = {shared: own for own, shared in united.items() if shared != own}
        records = list(table.records)
        for record in records:
            record.collection, record.table, record.headers = name, table.collection.name, headers
            record.fields = {united.get(own, own): value for own, value in record.fields.items()}
        duplicates.add(records)
    merged = Table(collection, RecordColumns.of(duplicates.records()))
    summarize(merged)
    return merged


def _share_currency(tables: Sequence[Table]) -> None:
    """A list that names no currency is in that of the others, if they agree."""
    named = {code for table in tables for code in table.collection.currencies if code}
    if len(named) != 1 or (code := named.pop()) in _USED_BESIDE_PESOS:
        return
    for table in (table for table in tables if table.collection.currencies == [""]):
        table.collection.currencies = [code]
        for column in (column for column in table.collection.columns if column.meaning == "money"):
            column.unit = column.unit or (None if column.private else code)
        table.records.attributes["price"] = [it and Money(it.amount, code) for it in table.records.column("price")]


def take_part(part: Collection, records: Iterable[Record]) -> Table:
    """Return one table out of a merged collection's records, without what the other tables lent them."""
    public = {column.name for column in part.columns if not column.private}
    taken = []
    for record in (record for record in records if record.table == part.name):
        fields = {name: value for name, value in record.own_fields.items() if name in public}
        own = [item for value in fields.values() for item in (value if isinstance(value, list) else [value])]
        taken.append(
            replace(
                record,
                fields=fields,
                summary=record.summary if record.summary in own else "",
                url=record.url if record.url in own else None,
                image=record.image if record.image in own else None,
                tags=[tag for tag in record.tags if tag in own],
                context=(record.context or "").removesuffix(own_name(part.name)).removesuffix(" / ") or None,
                former_ids=[],
            )
        )
    return Table(part, RecordColumns.of(taken))
