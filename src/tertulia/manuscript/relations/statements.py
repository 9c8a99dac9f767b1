"""What the text says outright about two people: their relation, or an event that changes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import Pair, Quote, Relation
from tertulia.manuscript.relations.ties import may_state_ties, read_ties
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.text.lexicon import Phrases, table, words
from tertulia.manuscript.text.sentences import Sentence, read_sentences

_EVENTS = Phrases({entry: kind for kind in table("relations.events") for entry in words(f"relations.events.{kind}")})


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    """reconciliation, quarrel or pretence."""
    people: Pair
    quote: Quote


class Statements:
    """Keeps which segments have a word that could state anything, so as to read only those again."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._telling = {it for it in story.script.segments if may_state_ties(it, story) or _EVENTS.occur_in(it.words)}

    def find(self, turns: list[Attribution], ids: Mapping[Person, str]) -> tuple[list[Relation], list[Event]]:
        story, relations, events = self._story, list[Relation](), list[Event]()
        for sentence in read_sentences(story, turns, self._telling):
            for kind, first, second, is_firm in read_ties(sentence, story):
                if first is not second:
                    quote = sentence.quote(story.script.text)
                    source: Literal["stated", "suggested"] = "stated" if is_firm else "suggested"
                    relations.append(Relation(ids[first], ids[second], kind, source, quote.chapter, None, quote))
            for start, _, event in _EVENTS.find(sentence.words):
                at = sentence.span.start + start
                if not sentence.is_doubted(at) and (event == "pretence" or not sentence.is_imagined(at)):
                    people = frozenset(ids[person] for person in _involved(sentence, event, sentence.words[start]))
                    events.append(Event(event, people, sentence.quote(story.script.text)))
        return relations, events


def _involved(sentence: Sentence, event: str, opening: str) -> list[Person]:
    """Return whom an event concerns: those named with it and, if they are too few, those already on the page."""
    named = list(dict.fromkeys(mention.person for mention in sentence.mentions if mention.person))
    if sentence.segment.kind == "speech":
        return named + sentence.context
    is_complete = len(named) >= (1 if event == "pretence" else 2)
    # "Discutieron" is about the last two people; "una pelea" may be anybody's.
    return named if is_complete or opening == "una" else named + sentence.context
