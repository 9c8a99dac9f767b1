"""Each sentence of the story, with the people in it and those whom the reader has in mind."""

from collections.abc import Iterator
from dataclasses import dataclass

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import Quote
from tertulia.manuscript.relations.factuality import is_denied, is_hedged, is_imagined
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.text.clauses import Clause, beginning_in
from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.text.tokens import Segment

_DOUBTS = words("grammar.negations", "grammar.hypotheticals") | {"¿"}


@dataclass(frozen=True, slots=True)
class Sentence:
    segment: Segment
    span: range
    mentions: list[Mention]
    context: list[Person]
    """The two who were last narrated or who are talking."""
    earlier: list[Person]
    """The same two as they stood before this sentence."""
    clauses: list[Clause]
    """Those of the whole segment."""

    @property
    def words(self) -> list[str]:
        return self.segment.words[self.span.start : self.span.stop]

    def quote(self, text: str) -> Quote:
        start, end = self.segment.starts[self.span.start], self.segment.ends[self.span.stop - 1]
        return Quote(text[start:end], self.segment.paragraph.scene.chapter, start, end)

    def is_doubted(self, index: int) -> bool:
        """Whether the words at a position are denied, asked or supposed."""
        before = self.segment.words[max(self.span.start, index - 5) : index]
        return not _DOUBTS.isdisjoint(before[max((i for i, word in enumerate(before) if word in ",;"), default=0) :])

    def is_imagined(self, index: int) -> bool:
        return self.segment.kind != "speech" and is_imagined(self.clauses, self.segment, self.span, index)

    def asserts(self, index: int, *, in_passing: bool = False) -> bool:
        """What is said in passing holds even inside a rumour: "Decían que Luis, el marido de Ana, bebía"."""
        if in_passing:
            return not (self.is_doubted(index) or is_hedged(self.segment, self.span, index))
        return not (self.is_doubted(index) or self.is_imagined(index) or is_denied(self.segment, self.span, index))


def read_sentences(story: Story, turns: list[Attribution], wanted: set[Segment]) -> Iterator[Sentence]:
    """Yield those of the segments `wanted`."""
    by_segment = {segment: turn for turn in turns for segment in turn.cues.turn.speech}
    context: list[Person] = []
    scene = None
    for segment in story.script.segments:
        if segment.paragraph.scene is not scene:
            context, scene = [], segment.paragraph.scene
        if turn := by_segment.get(segment):
            context = [person for person in (turn.addressee, turn.speaker) if person]
        for span in segment.sentences() if segment in wanted else [range(len(segment.words))]:
            mentions, earlier = beginning_in(story.mentions[segment], span), context
            for person in (mention.person for mention in mentions if mention.person and not turn):
                context = [*(other for other in context if other is not person), person][-2:]
            if segment in wanted:
                yield Sentence(segment, span, mentions, context, earlier, story.clauses.get(segment, []))
