"""Fill in the report's template."""

import re
from base64 import b64encode
from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from tertulia.manuscript.findings import Analysis, Pattern, Quote, Relation, Tone
from tertulia.manuscript.labels import excerpt, pair_name, relation_label
from tertulia.manuscript.lexicon import say, table
from tertulia.manuscript.patterns import find_encounters
from tertulia.manuscript.report import charts
from tertulia.manuscript.structure import Chapter

_CONTEXT = 450
_PAIRS_SHOWN = 8
_WRAPPED_LINE = re.compile(r"(?<![\n.?!…:»”])\n(?!\n)|(?<!\n)\n(?=[a-zñáéíóú])")


@dataclass(slots=True)
class _Passages:
    """The passages that the page links to, each with some text on either side."""

    text: str
    chapters: list[Chapter]
    shown: dict[str, tuple[int, str, str, str]] = field(default_factory=dict)

    def link(self, quote: Quote) -> str:
        key = f"p{quote.start_char}-{quote.end_char}"
        chapter = next((chapter for chapter in self.chapters if chapter.number == quote.chapter), None)
        opening, closing = (chapter.start_char, chapter.end_char) if chapter else (0, len(self.text))
        first, last = max(quote.start_char - _CONTEXT, opening), min(quote.end_char + _CONTEXT, closing)
        before, after = self.text[first : quote.start_char], self.text[quote.end_char : last]
        if first > opening:
            before = before.partition("\n\n")[2] if "\n\n" in before[:-100] else "…" + before.partition(" ")[2]
        if last < closing:
            after = after.rpartition("\n\n")[0] if "\n\n" in after[100:] else after.rpartition(" ")[0] + "…"
        self.shown[key] = quote.chapter, _tidy(before).lstrip(), _tidy(quote.text), _tidy(after).rstrip()
        return f"#{key}"


def _tidy(text: str) -> str:
    """Undo hard wrapping, and drop Markdown's heading marks and runs of blank lines."""
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^#{1,6} ", "", _WRAPPED_LINE.sub(" ", text)))


def render_report(analysis: Analysis) -> str:
    """Return the page. It quotes the passages behind the findings, never the whole manuscript."""
    names = {character.id: character.name for character in analysis.characters}
    encounters = find_encounters(analysis.interactions)
    nodes, edges = charts.network(analysis.patterns)
    script = _asset("report.js")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(_asset("report.html")).render(
        analysis=analysis,
        counts=_counts(analysis),
        names=names,
        turns=Counter(speech.speaker_id for speech in analysis.speeches),
        nodes=nodes,
        edges=edges,
        ticks=charts.ticks(analysis),
        tones=list(Tone),
        pairs_shown=_PAIRS_SHOWN,
        most_nodes=charts.MOST_NODES,
        passages=_Passages(analysis.text, analysis.chapters),
        style=_asset("report.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        say=say,
        table=table,
        excerpt=excerpt,
        relation_label=relation_label,
        chapters_of=_chapters_of,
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


def _chapters_of(relation: Relation) -> str:
    first, last = relation.from_chapter, relation.to_chapter
    key = ("whole_book" if last is None else "up_to") if not first else "from" if last is None else "range"
    return say(f"report.{key}", first=first, last=last)
