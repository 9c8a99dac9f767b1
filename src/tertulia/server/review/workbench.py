"""The analysis that the editor is looking at, kept in step with the manuscript and its cast file."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from tertulia.core.errors import InputError, SettingsError, TertuliaError
from tertulia.manuscript import Analysis, edits
from tertulia.manuscript.analysis import Analyser
from tertulia.manuscript.cast.cast_file import default_cast_path
from tertulia.manuscript.second_reading import SecondReader
from tertulia.manuscript.wording import Notice, word

_Stamp = tuple[int, int, int] | None


@dataclass(frozen=True, slots=True)
class Snapshot:
    analysis: Analysis
    revision: int = 0
    """Goes up whenever there is something new to show."""
    text_revision: int = 0
    """Goes up whenever offsets stop meaning what they did."""
    problem: str = ""
    """Why the files cannot be analysed as they are now. The analysis is then the last that could be made."""
    can_undo: bool = False


class Workbench:
    """Raises what `analyze` does, but only at the start. Any thread may use it."""

    def __init__(self, path: Path, cast: Path | None = None, reader: SecondReader | None = None) -> None:
        self._path, self._cast = path, cast
        self._analyze = Analyser(path, cast, reader, history=True).run
        self._lock = threading.RLock()
        self._undoable: list[tuple[bytes | None, bytes | None]] = []
        self._stamps = self._look()
        self._snapshot = Snapshot(self._analyze())

    def current(self) -> Snapshot:
        """Analyse again first, if either file has changed."""
        with self._lock:
            if (stamps := self._look()) != self._stamps:
                self._stamps = stamps
                try:
                    self._show(self._analyze())
                except TertuliaError as error:
                    self._snapshot = replace(
                        self._snapshot, revision=self._snapshot.revision + 1, problem=self._in_spanish(error)
                    )
            return self._snapshot

    def change(self, edit: Callable[[Snapshot], None], check: Callable[[Analysis, Analysis], None]) -> None:
        """Save an edit, analyse again and `check` that it holds. Raise `InputError`, with nothing saved, if not."""
        with self._lock:
            snapshot = self.current()
            if snapshot.problem:
                raise InputError(word("errors.not_saved", reason=snapshot.problem))
            try:
                self._apply(edit, check, snapshot)
            except InputError as error:
                raise InputError(getattr(error.args[0], "spanish", error.args[0])) from error
            except TertuliaError as error:
                raise InputError(word("errors.not_saved", reason=self._in_spanish(error))) from error

    def export(self, write: Callable[[Analysis], bytes]) -> tuple[Analysis, bytes]:
        analysis = self.current().analysis
        try:
            return analysis, write(analysis)
        except TertuliaError as error:
            raise InputError(self._in_spanish(error)) from error

    def undo(self) -> None:
        """Take back the latest change, unless the cast file has been edited elsewhere since."""
        with self._lock:
            if not self._undoable:
                raise InputError(word("errors.nothing_to_undo"))
            try:
                edits.revert(self._snapshot.analysis, *self._undoable[-1])
            except InputError as error:
                raise InputError(word("errors.cannot_undo")) from error
            self._undoable.pop()

    def _apply(
        self, edit: Callable[[Snapshot], None], check: Callable[[Analysis, Analysis], None], snapshot: Snapshot
    ) -> None:
        analysis = snapshot.analysis
        before = edits.saved(analysis)
        try:
            edit(snapshot)
            after, stamps = edits.saved(analysis), self._look()
            analysis = self._analyze()
            check(snapshot.analysis, analysis)
        except TertuliaError:
            if (written := edits.saved(analysis)) != before:
                edits.revert(analysis, before, written)
            raise
        self._stamps = stamps
        self._undoable.append((before, after))
        self._show(analysis)

    def _show(self, analysis: Analysis) -> None:
        old = self._snapshot
        can_undo = bool(self._undoable) and self._undoable[-1][1] == edits.saved(analysis)
        text_revision = old.text_revision + (analysis.text != old.analysis.text)
        self._snapshot = Snapshot(analysis, old.revision + 1, text_revision, can_undo=can_undo)

    def _in_spanish(self, error: TertuliaError) -> str:
        """Say what is wrong. The terminal gets the whole message."""
        logging.getLogger("tertulia").warning(error)
        if isinstance(message := error.args[0], Notice):
            return message.spanish
        key = "errors.bad_cast" if isinstance(error, SettingsError) else "errors.bad_manuscript"
        return word(key, cast=self._snapshot.analysis.cast_path.name, manuscript=self._path.name)

    def _look(self) -> tuple[_Stamp, _Stamp]:
        return _stamp(self._path), _stamp(self._cast or default_cast_path(self._path))


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
