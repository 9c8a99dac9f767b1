"""What the text says outright about two people: their relation, or an event that changes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import Pair, Quote, Relation
from tertulia.manuscript.relations.ties import may_state_ties, read_ties
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.parsing import Parse
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.text.lexicon import Phrases, table, words
from tertulia.manuscript.text.sentences import Sentence, read_sentences
from tertulia.manuscript.text.verbs import parse_verb

_EVENTS = Phrases({entry: kind for kind in table("relations.events") for entry in words(f"relations.events.{kind}")})


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    """reconciliation, quarrel or pretence."""
    people: Pair
    quote: Quote
    is_firm: bool
    """Whether its own words show that it is between these people, rather than their being near."""


class Statements:
    """Keeps which segments have a word that could state anything, so as to read only those again."""

    def __init__(self) -> None:
        self._is_telling: dict[Parse, bool] = {}

    def find(
        self, story: Story, turns: list[Attribution], ids: Mapping[Person, str]
    ) -> tuple[list[Relation], list[Event]]:
        for segment, parse in story.parses.items():
            if parse not in self._is_telling:
                self._is_telling[parse] = may_state_ties(segment, story) or _EVENTS.occur_in(segment.words)
        telling = {segment for segment, parse in story.parses.items() if self._is_telling[parse]}
        relations, events = list[Relation](), list[Event]()
        for sentence in read_sentences(story, turns, telling):
            for kind, first, second, is_firm in read_ties(sentence, story):
                if first is not second:
                    quote = sentence.quote(story.script.text)
                    source: Literal["stated", "suggested"] = "stated" if is_firm else "suggested"
                    relations.append(Relation(ids[first], ids[second], kind, source, quote.chapter, None, quote))
            for start, end, event in _EVENTS.find(sentence.words):
                at = sentence.span.start + start
                if not sentence.is_doubted(at) and (event == "pretence" or not sentence.is_imagined(at)):
                    people = frozenset(ids[person] for person in _involved(sentence, event, sentence.words[start]))
                    is_firm = _is_firm(sentence, sentence.words[start:end])
                    events.append(Event(event, people, sentence.quote(story.script.text), is_firm))
        return relations, events


def _is_firm(sentence: Sentence, phrase: list[str]) -> bool:
    """Tell "hicieron las paces" and "te perdono" from "aquella discusión" and "me ha robado"."""
    verbs = [verb for word in phrase if (verb := parse_verb(word)) and verb.is_finite]
    if sentence.segment.kind == "speech":
        return phrase[0] in ("te", "nos") or any(word.endswith(("mos", "ste")) for word in phrase)
    named = {mention.person for mention in sentence.mentions if mention.person}
    return len(named) >= 2 or any(verb.person == "plural" for verb in verbs)


def _involved(sentence: Sentence, event: str, opening: str) -> list[Person]:
    """Return whom an event concerns: those named with it and, if they are too few, those already on the page."""
    named = list(dict.fromkeys(mention.person for mention in sentence.mentions if mention.person))
    if sentence.segment.kind == "speech":
        return named + sentence.context
    is_complete = len(named) >= (1 if event == "pretence" else 2)
    # "Discutieron" is about the last two people; "una pelea" may be anybody's.
    return named if is_complete or opening == "una" else named + sentence.context
