"""When the cited records that came by address were last read there, and what a reply says of an old price."""

import time
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from tertulia.answer.citations import Cite, Draft
from tertulia.answer.wording import Style
from tertulia.assistant.resources import Resources
from tertulia.core.records import DOCUMENTS, Record
from tertulia.store.sources import Sources

_UNITS = {"days": 86_400, "hours": 3_600, "minutes": 60}


class LastRead(NamedTuple):
    at: datetime
    is_stale: bool
    """Whether reading it again has failed since."""


def with_freshness(draft: Draft, resources: Resources, style: Style) -> tuple[Draft, dict[str, LastRead]]:
    """Return the draft with any warning of old prices, and when its records were read, by id."""
    reads = _last_reads(draft, resources.store.sources) if resources.settings.sources else {}
    return [*draft, *_old_prices(draft, reads, style)], reads


def _last_reads(draft: Draft, sources: Sources) -> dict[str, LastRead]:
    """A record of the folder has none, nor has one whose first pass is under way."""
    records = _cited(draft)
    if not records:
        return {}
    keys = {it.id: it.id if it.collection == DOCUMENTS else _file_of(it) for it in records}
    origins, reads = sources.origins(list(keys.values())), {}
    for record_id, origin in ((it, origins[key]) for it, key in keys.items() if key in origins):
        status, file = origin
        if file.error and file.read_at:
            reads[record_id] = LastRead(datetime.fromisoformat(file.read_at), is_stale=True)
        elif at := status.succeeded_at or status.failing_since:
            reads[record_id] = LastRead(datetime.fromtimestamp(round(at), UTC), is_stale=status.failures > 0)
    return reads


def _old_prices(draft: Draft, reads: Mapping[str, LastRead], style: Style) -> list[str]:
    """Return a paragraph on the age of the prices, if the source of any is failing."""
    priced = (reads[it.id] for it in _cited(draft) if it.price and it.id in reads)
    oldest = min((it.at for it in priced if it.is_stale), default=None)
    return ["\n\n" + style.say("old_prices", ago=_ago(time.time() - oldest.timestamp(), style))] if oldest else []


def _cited(draft: Draft) -> list[Record]:
    return [piece.record for piece in draft if isinstance(piece, Cite)]


def _file_of(row: Record) -> str:
    return (row.table or row.collection).partition("#")[0]


def _ago(seconds: float, style: Style) -> str:
    unit = next((unit for unit, length in _UNITS.items() if seconds >= 2 * length), None)
    return style.say(f"{unit}_ago", count=int(seconds // _UNITS[unit])) if unit else style.say("a_moment_ago")
