"""The pieces of an answer: names, quotations, and the markers that lead to a passage, a count or the cast file."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from tertulia.answer.citations import Cite, Draft
from tertulia.answer.markdown import inert
from tertulia.core.records import Passage, Record
from tertulia.manuscript import Analysis
from tertulia.manuscript.findings import Interaction, Quote, Relation
from tertulia.manuscript.relations.interactions import digest
from tertulia.manuscript.report.labels import chapters_of, excerpt, pair_name, relation_label
from tertulia.manuscript.text.lexicon import say
from tertulia.manuscript.text.passages import surroundings
from tertulia.manuscript.wording import word
from tertulia.spanish.sentences import sentences

_AROUND, _QUOTED = 240, 160
_COLLECTION = "manuscript"
_MARKS = "«»“”—–- "


@dataclass(frozen=True, slots=True)
class Citer:
    analysis: Analysis

    def plain_name(self, key: str) -> str:
        return next((it.name for it in self.analysis.characters if it.id == key), key)

    def name(self, key: str) -> str:
        return inert(self.plain_name(key))

    def names(self, keys: Iterable[str]) -> str:
        *others, last = map(self.name, keys)
        return pair_name(", ".join(others), last) if others else last

    def passage(self, quote: Quote) -> Cite:
        before, quoted, after = surroundings(self.analysis, quote, _AROUND)
        place = f"p{quote.start_char}-{quote.end_char}"
        title, context = say("report.chapter", chapter=quote.chapter), excerpt(quote.text, 50)
        record = Record(place, title, _COLLECTION, url=f"#{place}", context=context)
        return Cite(record, passage=Passage(before + quoted + after, ()), span=(len(before), len(before + quoted)))

    def quoted(self, quote: Quote, limit: int = _QUOTED) -> Draft:
        return [f"«{inert(excerpt(quote.text, limit).strip(_MARKS))}»", self.passage(quote)]

    def count(self, interactions: list[Interaction], what: str | None) -> Cite:
        """`what` says which interactions were counted."""
        record = Record(digest(what), word("chat.count_title"), _COLLECTION, context=what)
        record.fields["total"] = len(interactions)
        return Cite(record, is_computed=True)

    def tally(self, title: str, total: int) -> Cite:
        return Cite(Record(digest(title), title, _COLLECTION, fields={"total": total}), is_computed=True)

    def pair_count(self, interactions: list[Interaction]) -> Cite:
        first = interactions[0]
        return self.count(interactions, pair_name(*map(self.plain_name, (first.initiator_id, first.receiver_id))))

    def relation(self, relation: Relation) -> Cite:
        """Lead to the words that state it, else to the editor's entry, else to the tone that suggests it."""
        if relation.quote:
            return self.passage(relation.quote)
        if relation.source == "suggested":
            return self.pair_count([it for it in self.analysis.interactions if it.pair == relation.pair])
        pair = pair_name(self.plain_name(relation.entity1_id), self.plain_name(relation.entity2_id))
        entry = word("chat.entry", pair=pair, relation=relation_label(relation), chapters=chapters_of(relation))
        record = Record(digest(entry), word("chat.cast_title"), _COLLECTION, context=self.analysis.cast_path.name)
        return Cite(record, passage=Passage(entry, ()), span=(0, len(entry)))

    def moment(self, interaction: Interaction) -> Draft:
        """Return a list item that says who does what to whom, and quotes it."""
        line = word(
            "chat.moment",
            chapter=interaction.chapter,
            who=self.name(interaction.initiator_id),
            to_whom=to(self.name(interaction.receiver_id)),
            tone=say(f"tones.{interaction.tone}"),
        )
        return [f"\n- {line} ", *self.quoted(self.whole(interaction))]

    def whole(self, interaction: Interaction) -> Quote:
        """An action is found in a clause, which reads badly without the rest of its sentence."""
        quote, text, paragraphs = interaction.quote, self.analysis.text, self.analysis.paragraphs
        paragraph = paragraphs[bisect_right(paragraphs, quote.start_char, key=lambda it: it.start) - 1]
        for start, end in sentences(text, paragraph.start, paragraph.end):
            if start <= quote.start_char and quote.end_char <= end <= start + _QUOTED:
                return (
                    quote
                    if interaction.interaction_type == "dialogue"
                    else Quote(text[start:end], quote.chapter, start, end)
                )
        return quote


def to(name: str) -> str:
    return f"al {name[3:]}" if name.startswith("el ") else f"a {name}"
