"""Cut a model's stream into sentences.

Every decision is taken a character at a time, so the result cannot depend on where the chunks were split.
"""

import re
from dataclasses import dataclass

from tertulia.answer.claims.markers import CLOSERS, closing_marker, may_become_marker
from tertulia.answer.claims.reasoning import ReasoningFilter
from tertulia.spanish.sentences import sentences

LONGEST_SENTENCE = 1000
LONGEST_CODE = 20_000
"""Anything longer comes out in pieces, which bounds what is held back."""

_STOPS = ".!?…"
_AFTER_A_STOP = "\"»”’')*_"
_BULLET = re.compile(r"(?:[-*+•–>]|\d{1,2}[.)]|#{1,6})[ \t]")
_BETWEEN_MARKERS = ("", ",", ";", "y")
_LOOK_BACK = 60


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence, a line of a list or a fenced block of code."""

    lead: str
    """The white space and list bullet before it."""
    text: str
    """Without its markers. Code keeps its fences."""
    cited: tuple[int, ...] = ()
    """The numbers as the model wrote them, from 1, each once."""
    is_code: bool = False


class SentenceStream:
    """A sentence comes out when the next one begins, since markers may still follow its full stop."""

    def __init__(self) -> None:
        self._reasoning = ReasoningFilter()
        self._ready: list[Sentence] = []
        self._is_first = True
        self._begin()

    def feed(self, chunk: str) -> list[Sentence]:
        """Return the sentences that `chunk` completes."""
        for character in chunk:
            released = self._reasoning.push(character)
            if released is None:
                self._begin()
            else:
                self._read(released)
        return self._take()

    def close(self, complete: bool) -> list[Sentence]:
        """Return what is left. If the model was cut short, an unfinished sentence is dropped."""
        self._read(self._reasoning.close())
        self._end_run()
        if self._end is not None and (self._is_surely_over() or (complete and self._text[self._end :].strip())):
            # What follows can only be half a marker.
            self._emit(self._end)
        elif complete:
            self._emit(len(self._text))
        self._begin()
        return self._take()

    def _begin(self) -> None:
        self._lead = self._text = ""
        self._cited: dict[int, None] = {}
        self._marker_at: int | None = None
        self._end: int | None = None
        """Where the sentence ends, if what follows turns out to be another."""
        self._run = ""
        """The backticks or tildes just read."""
        self._opening = ""
        """The run that opened the code being read."""
        self._is_code = False

    def _take(self) -> list[Sentence]:
        ready, self._ready = self._ready, []
        return ready

    def _read(self, text: str) -> None:
        for character in text:
            if character != self._run[:1]:
                self._end_run()
            if self._is_code and self._opening:
                self._text += character
            else:
                self._read_prose(character)
            if character in "`~":
                self._run += character
            if len(self._lead) + len(self._text) >= (LONGEST_CODE if self._is_code else LONGEST_SENTENCE):
                self._overflow()

    def _read_prose(self, character: str) -> None:
        if not self._text and character.isspace():
            self._lead += character
            return
        if character.isalnum() and self._marker_at == len(self._text) and self._text[-1:].isalnum():
            self._text += " "
        self._text += character
        if character == "\n":
            self._opening = ""
        if self._opening:
            return
        if (self._is_first or "\n" in self._lead) and _BULLET.fullmatch(self._text):
            self._lead, self._text, self._end = self._lead + self._text, "", None
        elif character in CLOSERS and (marker := closing_marker(self._text)):
            self._cite(*marker)
        elif character == "]" and self._text.endswith("[]") and self._marker_at == len(self._text) - 1:
            self._cite(len(self._text) - 2, [])
        else:
            self._look_for_end(character)

    def _cite(self, start: int, numbers: list[int]) -> None:
        if self._marker_at is not None and self._text[self._marker_at : start].strip() in _BETWEEN_MARKERS:
            start = min(start, self._marker_at)
        self._text = self._text[:start].rstrip(" \t")
        self._marker_at = len(self._text)
        self._cited.update(dict.fromkeys(numbers))
        if self._end is not None and self._end > len(self._text):
            self._end = None

    def _look_for_end(self, character: str) -> None:
        length = len(self._text)
        if self._end is None:
            if character in _STOPS:
                self._end = length
            elif character == "\n":
                self._end = len(self._text.rstrip())
        elif self._end == length - 1 and character in _STOPS + _AFTER_A_STOP and not self._is_code:
            self._end = length
        elif (following := self._following(self._end)) and not may_become_marker(following):
            if self._is_over(self._text[self._end :].lstrip()[0]):
                self._cut(self._end)
            else:
                self._end = None
                self._look_for_end(character)

    def _following(self, end: int) -> str:
        """Return what has come since `end`, but for white space and the comma of "[1], [2]"."""
        return self._text[end:].lstrip().removeprefix("," if self._marker_at == end else "").lstrip()

    def _is_over(self, following: str) -> bool:
        """Whether the sentence ends at `_end`, given the first character after the gap."""
        assert self._end is not None
        gap = self._text[self._end :].removesuffix(self._text[self._end :].lstrip())
        if self._is_code or "\n" in gap:
            return True
        body = self._text[: self._end].rstrip(_AFTER_A_STOP)
        if self._marker_at is not None and self._marker_at >= len(body) - 1:
            return following not in ",;:)" and (bool(gap) or not following.isdigit())
        tail = body[-_LOOK_BACK:]
        return bool(gap) and sentences(f"{tail} {following}")[-1][0] > len(tail)

    def _is_surely_over(self) -> bool:
        """A stream cut after "Cuesta $2." may have been going on to "500"."""
        text = self._text
        is_in_a_figure = self._end == len(text) and text[-2:-1].isdigit() and self._marker_at is None
        self._text += " "
        is_over = self._is_over("A") and not is_in_a_figure
        self._text = text
        return is_over

    def _end_run(self) -> None:
        """Open or close code, now that the length of the run of backticks is known."""
        if not self._run:
            return
        run, self._run = self._run, ""
        before = self._text[: -len(run)]
        if self._is_code and self._opening:
            if run.startswith(self._opening) and ("\n" not in before or not before.rpartition("\n")[2].strip()):
                self._opening, self._end = "", len(self._text)
        elif self._opening:
            self._opening = "" if run == self._opening else self._opening
        elif len(run) >= 3:
            if before:
                self._emit(len(before))
                self._begin()
                self._lead = before[len(before.rstrip()) :]
            self._text, self._opening, self._is_code, self._end = run, run, True, None
        elif run[0] == "`":
            self._opening, self._end = run, None

    def _overflow(self) -> None:
        if self._is_code and self._opening:
            opening = self._opening
            self._emit(len(self._text))
            self._begin()
            self._opening, self._is_code = opening, True
        elif self._text:
            space = self._text.rfind(" ", len(self._text) - _LOOK_BACK)
            self._cut(self._end or (space if space > 0 else len(self._text)))
        else:
            self._lead = self._lead[-_LOOK_BACK:]

    def _cut(self, end: int) -> None:
        rest = self._text[end:]
        self._emit(end)
        self._begin()
        self._read(rest)
        # The caller counts the last character towards a run itself.
        self._run = ""

    def _emit(self, end: int) -> None:
        if text := self._text[:end].rstrip():
            self._ready.append(Sentence(self._lead, text, tuple(self._cited), self._is_code))
            self._is_first = False
