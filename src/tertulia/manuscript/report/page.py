"""Fill in the report's template."""

from base64 import b64encode
from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from tertulia.manuscript.findings import Analysis, Pattern, Quote, Tone
from tertulia.manuscript.relations.patterns import find_encounters
from tertulia.manuscript.report import charts
from tertulia.manuscript.report.labels import changes, chapters_of, excerpt, pair_name, relation_label
from tertulia.manuscript.text.lexicon import say, table
from tertulia.manuscript.text.passages import surroundings

_CONTEXT = 450
_PAIRS_SHOWN = 8


@dataclass(slots=True)
class _Passages:
    """The passages that the page links to, each with some text on either side."""

    analysis: Analysis
    shown: dict[str, tuple[int, str, str, str]] = field(default_factory=dict)

    def link(self, quote: Quote) -> str:
        key = f"p{quote.start_char}-{quote.end_char}"
        self.shown[key] = quote.chapter, *surroundings(self.analysis, quote, _CONTEXT)
        return f"#{key}"


def render_report(analysis: Analysis, *, tools: str = "") -> str:
    """Return the page. It quotes the passages behind the findings, never the whole manuscript.

    `tools` is markup for its head, from a server whose own files edit the findings and open the passages.
    """
    names = {character.id: character.name for character in analysis.characters}
    encounters = find_encounters(analysis.interactions)
    nodes, edges = charts.network(analysis.patterns)
    script = _asset("report.js")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(_asset("report.html")).render(
        analysis=analysis,
        tools=tools,
        counts=_counts(analysis),
        names=names,
        turns=Counter(speech.speaker_id for speech in analysis.speeches),
        nodes=nodes,
        edges=edges,
        ticks=charts.ticks(analysis),
        tones=list(Tone),
        pairs_shown=_PAIRS_SHOWN,
        most_nodes=charts.MOST_NODES,
        passages=_Passages(analysis),
        style=_asset("report.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        say=say,
        table=table,
        excerpt=excerpt,
        relation_label=relation_label,
        changes=changes,
        chapters_of=chapters_of,
        pair_name=lambda item: pair_name(names[item.entity1_id], names[item.entity2_id]),
        points=lambda pattern: charts.points(encounters[_pair(pattern)], analysis),
        relations_of=lambda p: [r for r in analysis.relations if r.pair == _pair(p) and r.source != "suggested"],
    )


def _asset(name: str) -> str:
    return (files("tertulia.manuscript.report") / name).read_text(encoding="utf-8")


def _pair(pattern: Pattern) -> frozenset[str]:
    return frozenset((pattern.entity1_id, pattern.entity2_id))


def _counts(analysis: Analysis) -> list[tuple[str, str]]:
    counts = {name: len(getattr(analysis, name)) for name in ("chapters", "characters", "interactions")}
    counts["alerts"] = sum(not alert.intentional for alert in analysis.alerts)
    return [
        (f"{count:,}".replace(",", "\u202f"), say(f"report.{'counts_of_one' if count == 1 else 'counts'}.{name}"))
        for name, count in counts.items()
    ]
