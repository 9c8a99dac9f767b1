"""An LLM's second reading of doubtful turns and of alerts. It counts only with words that we find in the text."""

import logging
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from pydantic import BaseModel

from tertulia.core.errors import SettingsError
from tertulia.core.settings.llm import LlmSettings
from tertulia.manuscript.cast.people import Cast, Person
from tertulia.manuscript.findings import Alert, AlertCode, Analysis, Justification, Quote
from tertulia.manuscript.relations.interactions import CONFIDENT_DIALOGUE
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.text.lexicon import say, table
from tertulia.manuscript.text.passages import chapter_at, locate
from tertulia.manuscript.text.structure import Chapter
from tertulia.manuscript.wording import Notice, notice
from tertulia.models.llm import LlmError, Prompt, as_data, ask_for_json
from tertulia.models.llm.endpoints import chat_endpoint

_Shape = TypeVar("_Shape", bound=BaseModel)

MOST_PASSAGES = 100
"""Of each kind, which bounds what one analysis sends and costs."""
_FAILURES_TOLERATED = 3
_CONVERSATION, _TURNS_AT_ONCE, _LEAD, _TRAIL = 2_000, 8, 1_200, 400
_EARLIER_PASSAGES, _AROUND_EARLIER, _LONGEST_QUOTE = 3, 250, 600
"""With these sizes, in characters, a prompt fits the 4,096 tokens of a small local model."""
_FEWEST_WORDS = 3
_ACCEPTED = 0.7

logger = logging.getLogger(__name__)


class _Turn(BaseModel):
    number: int
    quote: str
    speaker: str | None
    addressee: str | None


class _Turns(BaseModel):
    turns: list[_Turn]


class _Verdict(BaseModel):
    quote: str
    verdict: Literal["holds", "justified", "misread"]


@dataclass(slots=True)
class SecondReader:
    """Calls the LLM that the environment names. It remembers the answers, so the same prompt is sent only once."""

    _answers: dict[Prompt, BaseModel] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not (endpoint := chat_endpoint(LlmSettings(), os.environ)):
            raise SettingsError("A second reading needs an LLM. Set TERTULIA_LLM_BASE_URL and TERTULIA_LLM_MODEL.")
        logger.info("Second reading: doubtful passages are sent to %s at %s.", endpoint.model, endpoint.host)

    def ask(self, prompt: Prompt, shape: type[_Shape]) -> _Shape:
        """Raise `LlmError`."""
        if not isinstance(answer := self._answers.get(prompt), shape):
            answer = self._answers[prompt] = ask_for_json(prompt, shape)
        return answer


@dataclass(slots=True)
class SecondReading:
    """One pass over one text. Whatever fails or cannot be checked leaves the first reading as it was."""

    reader: SecondReader
    text: str
    chapters: list[Chapter]
    notices: list[Notice] = field(default_factory=list)
    _failures: int = 0

    def revise_turns(self, turns: list[Attribution], cast: Cast) -> None:
        """Attribute again, in place, the turns that were too doubtful to be interactions."""
        talks = sorted(_doubtful(turns), key=len, reverse=True)
        self._note_left_out(len(talks), "doubtful conversations")
        for talk in talks[:MOST_PASSAGES]:
            start, end = self._around(talk[0].cues.turn.start, talk[-1].cues.turn.end, _LEAD, _TRAIL)
            near = [turn for turn in turns if start - _CONVERSATION < turn.cues.turn.start < end + _CONVERSATION]
            people = {it for turn in near for it in (turn.speaker, turn.addressee, *turn.cues.named) if it}
            people |= {it for turn in near for it in turn.cues.entering if it}
            data = {
                "personajes": sorted(person.name for person in people),
                "narrador": cast.narrator.name if cast.narrator in people else None,
                "pasaje": self.text[start:end],
                "intervenciones": {
                    number: self.text[turn.cues.turn.start : turn.cues.turn.end][:100]
                    for number, turn in enumerate(talk, 1)
                },
            }
            answer = self._ask("turns", data, _Turns, 100 * len(talk) + 50)
            for said in answer.turns if answer else ():
                if 0 < said.number <= len(talk) and (quote := self._find(said.quote, [(start, end)])):
                    speaker, addressee = (cast.find(name) if name else None for name in (said.speaker, said.addressee))
                    if speaker in people and speaker is not addressee:
                        _attribute(talk[said.number - 1], speaker, addressee if addressee in people else None, quote)

    def revise_alerts(self, analysis: Analysis) -> None:
        """Move to the justifications each alert that a quotation explains, or shows to be a misreading."""
        pending = [alert for alert in analysis.alerts if not alert.intentional and alert.code != AlertCode.ONE_SIDED]
        self._note_left_out(len(pending), "alerts")
        for alert in pending[:MOST_PASSAGES]:
            spans = [self._around(alert.quote.start_char, alert.quote.end_char, _LEAD, _TRAIL)]
            for start, end in _earlier(alert, analysis, spans[0][0]):
                spans.append(self._around(start, min(end, start + _AROUND_EARLIER), _AROUND_EARLIER, _AROUND_EARLIER))
            data = {
                "alerta": alert.message,
                "cita": alert.quote.text[:_LONGEST_QUOTE],
                "pasaje": self.text[slice(*spans[0])],
                "pasajes_anteriores": [self.text[start:end] for start, end in spans[1:]],
            }
            answer = self._ask("alert", data, _Verdict, 200)
            if answer and answer.verdict != "holds" and (quote := self._find(answer.quote, spans)):
                _withdraw(alert, answer.verdict, quote, analysis)

    def _around(self, start: int, end: int, before: int, after: int) -> tuple[int, int]:
        chapter = chapter_at(self.chapters, start)
        opening = min(start, max(start - before, chapter.start_char))
        return opening, min(min(end, start + _CONVERSATION) + after, chapter.end_char)

    def _find(self, words: str, spans: list[tuple[int, int]]) -> Quote | None:
        """Only what was sent can be quoted, and a word or two would be found anywhere."""
        quotes = (locate(words[:_LONGEST_QUOTE], self.text, self.chapters, *span) for span in spans)
        return next((quote for quote in quotes if quote and len(quote.text.split()) >= _FEWEST_WORDS), None)

    def _ask(self, task: str, data: object, shape: type[_Shape], max_tokens: int) -> _Shape | None:
        if self._failures >= _FAILURES_TOLERATED:
            return None
        try:
            answer = self.reader.ask(Prompt(table(f"prompts.{task}"), as_data(data), max_tokens), shape)
        except LlmError as error:
            self._failures += 1
            if (failure := notice("llm_failed", reason=error)) not in self.notices:
                self.notices.append(failure)
            return None
        self._failures = 0
        return answer

    def _note_left_out(self, count: int, what: str) -> None:
        if count > MOST_PASSAGES:
            self.notices.append(notice("not_reread", most=MOST_PASSAGES, count=count, what=what))


def _doubtful(turns: list[Attribution]) -> Iterator[list[Attribution]]:
    """Yield runs of doubtful turns that fit one prompt. What the editor corrected is never in doubt."""
    talk: list[Attribution] = []
    for turn in turns:
        is_sure = turn.speaker and turn.addressee and turn.pair_confidence >= CONFIDENT_DIALOGUE
        if is_sure or turn.cues.is_thought or turn.cues.reason == "corrected":
            continue
        spoken, first = turn.cues.turn, (talk or [turn])[0].cues.turn
        is_apart = spoken.paragraph.scene is not first.paragraph.scene or spoken.end - first.start > _CONVERSATION
        if talk and (is_apart or len(talk) == _TURNS_AT_ONCE):
            yield talk
            talk = []
        talk.append(turn)
    if talk:
        yield talk


def _attribute(turn: Attribution, speaker: Person | None, addressee: Person | None, quote: Quote) -> None:
    """A speaker whom the text makes plain stays, so there the LLM can only add the addressee."""
    if speaker is not turn.speaker and turn.confidence > 0.9:
        return
    turn.confidence = max(turn.confidence, _ACCEPTED) if speaker is turn.speaker else _ACCEPTED
    turn.speaker, turn.addressee, turn.pair_confidence, turn.evidence = speaker, addressee, _ACCEPTED, quote


def _earlier(alert: Alert, analysis: Analysis, before: int) -> list[tuple[int, int]]:
    """Return the last paragraphs that have both characters in them, where an explanation would be."""
    pair = frozenset(alert.character_ids)
    names = [(it.name, *it.aliases) for it in analysis.characters if it.id in pair]
    met = [item.start_char for item in analysis.interactions if item.pair == pair]
    found: list[tuple[int, int]] = []
    for paragraph in reversed(analysis.paragraphs):
        start, end = paragraph.start, paragraph.end
        if end <= before - _AROUND_EARLIER * bool(found):
            are_named = all(any(name in analysis.text[start:end] for name in own) for own in names)
            if are_named or any(start <= position < end for position in met):
                found.append((start, end))
                before = start
        if len(found) == _EARLIER_PASSAGES:
            break
    return found[::-1]


def _withdraw(alert: Alert, verdict: str, quote: Quote, analysis: Analysis) -> None:
    message = say(f"second_reading.{verdict}", alert=alert.message)
    analysis.alerts.remove(alert)
    analysis.justifications.append(
        Justification(
            alert.code, "second_reading", message, alert.character_ids, alert.interaction_ids, alert.quote, quote
        )
    )
    analysis.justifications.sort(key=lambda justification: justification.quote.start_char)
    for interaction in analysis.interactions:
        if interaction.id in alert.interaction_ids and alert.severity == "warning" and not interaction.intentional:
            interaction.is_coherent = True
            interaction.coherence_note = say("cited", message=message, quote=" ".join(quote.text.split()))
