"""The metrics, for a period and day by day."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Query, Response

from tertulia.server.panel.access import Staff
from tertulia.server.panel.charts import bar_chart
from tertulia.server.panel.figures import Figures
from tertulia.server.panel.formats import dollars, duration, number, percent
from tertulia.server.panel.pages import page

_CHARTED: dict[str, Callable[[float], str]] = {
    "turns": number,
    "cited_rate": percent,
    "declined_rate": percent,
    "satisfaction": percent,
    "mean_words": number,
    "mean_milliseconds": duration,
    "usd": dollars,
}
"""The attributes of `Figures` that have a chart, and how each is written."""

router = APIRouter(prefix="/admin")


@router.get("/metrics")
def metrics(visit: Staff, days: Annotated[int, Query(ge=1, le=366)] = 30) -> Response:
    today = datetime.now(UTC).date()
    dates = [(today - timedelta(back)).isoformat() for back in reversed(range(days))]
    figures = Figures.since(visit.service.store.inbox, dates[0])
    by_day = figures.by_day()
    charts = {
        name: bar_chart({date: getattr(by_day[date], name) for date in dates}, write, 1 if write is percent else None)
        for name, write in _CHARTED.items()
    }
    return page(visit, "metrics", figures=figures, charts=charts, days=days)
