"""An analysis as a few screens of text for the terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tertulia.manuscript.findings import Alert, Analysis
from tertulia.manuscript.report.labels import changes, chapter_range, excerpt, pair_name, relation_label
from tertulia.manuscript.text.lexicon import say, table

_PAIRS_SHOWN = 10


def summarize(analysis: Analysis) -> RenderableType:
    return Group(*_parts(analysis))


def _parts(analysis: Analysis) -> Iterator[RenderableType]:
    counts = {name: len(getattr(analysis, name)) for name in ("chapters", "characters", "interactions")}
    yield Text(analysis.path.name, style="bold")
    yield Text(say("summary.counts", **counts) + "\n")
    if analysis.patterns:
        yield Padding(_pairs(analysis), (0, 0, 1, 0), expand=False)
    if analysis.since_last_draft:
        yield Text(changes(analysis) + "\n")
    pending = [alert for alert in analysis.alerts if not alert.intentional]
    for alert in pending:
        if analysis.since_last_draft and alert.id in analysis.since_last_draft.new:
            yield Text(say("report.new"), style="bold")
        yield from _alert(alert)
    if not pending:
        yield Text(say("summary.no_alerts"))
        if not any(it.source == "declared" for it in analysis.relations):
            yield Text(say("summary.declare"), style="dim")
    for key, count in (
        ("justified", len(analysis.justifications)),
        ("intentional", len(analysis.alerts) - len(pending)),
    ):
        if count:
            yield Text(say(f"summary.{key}", count=count), style="dim")


def _pairs(analysis: Analysis) -> Table:
    names = {character.id: character.name for character in analysis.characters}
    rows = Table(*table("wording.summary.columns"), box=None, pad_edge=False, header_style="bold")
    for pattern in analysis.patterns[:_PAIRS_SHOWN]:
        pair = frozenset((pattern.entity1_id, pattern.entity2_id))
        relations = [r for r in analysis.relations if r.pair == pair and r.source != "suggested"]
        cells = (
            pair_name(names[pattern.entity1_id], names[pattern.entity2_id]),
            str(pattern.total_interactions),
            say(f"tones.{pattern.average_tone}"),
            say(f"trends.{pattern.tone_trend}"),
            chapter_range(pattern),
            ", ".join(dict.fromkeys(map(relation_label, relations))),
        )
        rows.add_row(*map(Text, cells))
    return rows


def _alert(alert: Alert) -> Iterator[RenderableType]:
    severity, title = say(f"severities.{alert.severity}"), say(f"alerts.{alert.code}.title")
    heading = say("summary.alert", severity=severity, chapter=alert.chapter, title=title)
    yield Text.assemble((heading, "bold yellow" if alert.severity == "warning" else "bold"), (f"  {alert.code}", "dim"))
    lines = [Text(alert.message), Text(excerpt(alert.quote.text), style="italic")]
    for quote in alert.evidence[:1]:
        lines.append(Text.assemble(say("summary.earlier", chapter=quote.chapter), " ", (excerpt(quote.text), "italic")))
    yield Padding(Group(*lines, Text(say("summary.suggestion", text=alert.suggestion))), (0, 0, 1, 2), expand=False)
