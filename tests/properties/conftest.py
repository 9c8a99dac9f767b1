"""Work is counted in lines of our code that run, which is the same on any machine and under any load."""

import sys
import threading
from pathlib import Path

import pytest

import tertulia

PACKAGE = str(Path(tertulia.__file__).parent)


class Meter:
    """Counts in this thread, and in those that start while it is installed."""

    def __init__(self):
        self._lines = None

    def on_call(self, frame, event, argument):
        return self._on_line if self._lines is not None and frame.f_code.co_filename.startswith(PACKAGE) else None

    def _on_line(self, frame, event, argument):
        if self._lines is not None:
            self._lines += 1
        return self._on_line

    def work(self, read, text):
        previous, self._lines = sys.gettrace(), 0
        sys.settrace(self.on_call)
        try:
            read(text)
            return self._lines
        finally:
            sys.settrace(previous)
            self._lines = None

    def assert_linear(self, read, unit, length):
        """Four times the text takes four times the work if that is linear, and sixteen times if it is quadratic."""
        short = unit * max(length // 4 // len(unit), 1)
        # The caches of words are filled first, with another text than those that are measured.
        read(unit * 3)
        little, much = self.work(read, short), self.work(read, short * 4)
        assert 0 < much <= 6 * little, unit


@pytest.fixture(scope="module")
def meter():
    meter, previous = Meter(), threading.gettrace()
    threading.settrace(meter.on_call)
    yield meter
    threading.settrace(previous)
