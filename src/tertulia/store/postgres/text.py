"""Keys as `tsvector` and `tsquery` literals. PostgreSQL's own parser and dictionaries are never used."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence

from tertulia.store.rows import ZONES, Zone

_TOKEN = re.compile("[0-9A-Za-z._\x80-\U0010ffff]+")
"""What FTS5 takes for a word in SQLite. It leaves out all that is syntax in these literals."""
_LONGEST_TOKEN = 40
_MOST_PLACES = 16_383
_MOST_CHARACTERS = 80_000
"""Of a zone. With the limit above, it keeps a `tsvector` within its megabyte."""
_MARKS: dict[Zone, str] = dict(zip(ZONES, "ftlxcp", strict=True))
"""Each lexeme begins with the letter of its zone."""
NOTHING = "'-'"


def tokens(text: str) -> list[str]:
    found = _TOKEN.findall(text.lower())
    return [it if len(it) <= _LONGEST_TOKEN else hashlib.sha256(it.encode()).hexdigest()[:32] for it in found]


def collection_lexeme(collection: int) -> str:
    """Every record has one, so that a search that only excludes still has something to look up."""
    return f"'#{collection}'"


def search_vector(collection: int, zones: Mapping[Zone, str]) -> str:
    lexemes = [collection_lexeme(collection)]
    for zone, text in zones.items():
        mark, found = _MARKS[zone], tokens(text[:_MOST_CHARACTERS])[:_MOST_PLACES]
        lexemes += [f"'{mark}{token}':{place}" for place, token in enumerate(found, 1) if token != "_"]
    return " ".join(lexemes)


def alternatives(phrases: Iterable[str], zones: Sequence[Zone]) -> list[str]:
    """Return a query for each phrase in each zone."""
    split = [found for phrase in phrases if (found := tokens(phrase))]
    return [" <-> ".join(f"'{_MARKS[zone]}{token}'" for token in found) for found in split for zone in zones]


def any_of(phrases: Iterable[str], zones: Sequence[Zone]) -> str:
    return f"({' | '.join(alternatives(phrases, zones)) or NOTHING})"
