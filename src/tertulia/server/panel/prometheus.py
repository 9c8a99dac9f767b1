"""`/metrics`. It reads the store, so every process gives the same figures and a restart loses none."""

import asyncio
import hmac
import math
import os
from collections.abc import Iterator
from typing import get_args

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from tertulia.core.reply import IntentType, Outcome
from tertulia.server.caller import Served
from tertulia.server.panel.access import admit, bearer
from tertulia.server.panel.figures import Figures
from tertulia.store import Store
from tertulia.store.panel.rows import LATENCY_BOUNDS_MS
from tertulia.store.rows import PENDING

router = APIRouter()


@router.get("/metrics")
async def scrape(request: Request, service: Served) -> Response:
    token = os.environ.get("TERTULIA_METRICS_TOKEN")
    if not (token and hmac.compare_digest(bearer(request).encode(), os.fsencode(token))):
        await admit(request)
    body = await asyncio.to_thread(generate_latest, _Stored(service.store))
    return Response(body, media_type=CONTENT_TYPE_PLAIN_0_0_4)


class _Stored(Collector):
    def __init__(self, store: Store) -> None:
        self._store = store

    def collect(self) -> Iterator[Metric]:
        store = self._store
        figures, requests = Figures.since(store.inbox), store.dispatch.counts()
        yield from _sums(figures)
        yield from _distributions(figures)
        for name, meaning, value in [
            ("avg_response_length", "Mean words in a reply.", figures.mean_words),
            ("sources_cited_rate", "Share of replies with a source.", figures.cited_rate),
            ("declined_rate", "Share of replies that declined.", figures.declined_rate),
            ("user_satisfaction", "Share of the stored ratings that are up.", figures.satisfaction),
            ("ratings", "Stored ratings.", figures.up + figures.down),
            ("pending_reviews", "Turns in the inbox.", store.inbox.counts(handled=False)[None]),
            ("pending_requests", "Requests that staff have yet to close.", sum(requests.get(it, 0) for it in PENDING)),
            ("pending_notifications", "Notifications not sent.", sum(n for n, _ in store.dispatch.pending().values())),
        ]:
            yield GaugeMetricFamily(f"tertulia_{name}", meaning, math.nan if value is None else value)


def _sums(figures: Figures) -> Iterator[Metric]:
    for name, meaning, value in [
        ("invocations", "Turns.", figures.turns),
        ("response_words", "Words in replies.", figures.words),
        ("responses_with_sources", "Replies with a source.", figures.with_sources),
        ("cost_usd", "What turns spent on models, in dollars.", figures.usd),
        ("tokens", "Tokens that turns used.", figures.tokens),
    ]:
        yield CounterMetricFamily(f"tertulia_{name}", meaning, value)


def _distributions(figures: Figures) -> Iterator[Metric]:
    intents = CounterMetricFamily("tertulia_intent_distribution", "Turns by intent.", labels=["intent"])
    for intent in get_args(IntentType):
        intents.add_metric([intent], figures.count(intent=intent))
    outcomes = CounterMetricFamily("tertulia_outcomes", "Turns by outcome.", labels=["outcome"])
    for outcome in get_args(Outcome):
        outcomes.add_metric([outcome], figures.count(outcome=outcome))
    bounds = [*(str(bound / 1_000) for bound in LATENCY_BOUNDS_MS), "+Inf"]
    buckets = [*zip(bounds, figures.turns_within_bounds, strict=True)]
    seconds = figures.milliseconds / 1_000
    yield from (intents, outcomes, HistogramMetricFamily("tertulia_turn_seconds", "Time to a reply.", buckets, seconds))
