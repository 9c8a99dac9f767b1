"""Natural keys may give away a path or a code, so records are stored under opaque ones."""

import hashlib

from tertulia.content.reading import Reading
from tertulia.core.records import Record
from tertulia.core.text import to_bytes


def identify(reading: Reading, file: str, secret: bytes) -> None:
    """Replace each record's natural keys. A table's go by its own name, whatever it is later merged with."""
    for document in reading.documents:
        _identify(document.record, file, secret)
    for table in reading.tables:
        for record in table.records:
            _identify(record, table.collection.name, secret)


def _identify(record: Record, scope: str, secret: bytes) -> None:
    record.id = _hash(scope, record.id, secret)
    record.group = record.group and _hash(scope, record.group, secret)


def _hash(scope: str, key: str, secret: bytes) -> str:
    text = to_bytes(f"{scope}\n{key}")
    return hashlib.blake2b(text, key=secret, digest_size=10).hexdigest()
