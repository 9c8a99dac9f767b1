"""Natural keys may give away a path or a code, so records are stored under opaque ones."""

import hashlib
from collections.abc import Sequence

from tertulia.content.reading import Reading
from tertulia.content.record_columns import Derived
from tertulia.core.text import to_bytes


def identify(reading: Reading, file: str, secret: bytes) -> None:
    """Replace each record's natural keys. A table's go by its own name, whatever it is later merged with."""
    for document in reading.documents:
        document.record.id = _hash(file, document.record.id, secret)
    for table in reading.tables:
        for name in table.records.attributes.keys() & {"id", "group"}:
            table.records.attributes[name] = _hashed(table.records.column(name), table.collection.name, secret)


def _hashed(keys: Sequence[str | None], scope: str, secret: bytes) -> Derived:
    return Derived({"": keys}, lambda row: row[0] and _hash(scope, row[0], secret))


def _hash(scope: str, key: str, secret: bytes) -> str:
    text = to_bytes(f"{scope}\n{key}")
    return hashlib.blake2b(text, key=secret, digest_size=10).hexdigest()
