"""Replies and progress in a terminal."""

import logging
import re
import sys
import threading
import time

from tertulia.answer.wording import Style
from tertulia.core.reply import Reply

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_CLEAR_REST = "\x1b[K"
_QUIET_SECONDS = 0.5

logger = logging.getLogger(__name__)


def printable(text: str) -> str:
    """Drop what a terminal would obey rather than show. File names and content are other people's text."""
    return _CONTROL.sub("", text)


def show(reply: Reply) -> None:
    """Print a reply with its sources and suggestions."""
    sources = [" · ".join(filter(None, [f"[{it.index}] {it.title}", it.date, it.url])) for it in reply.sources]
    suggestions = [Style().say("suggestions"), *(f"  {it}" for it in reply.suggestions)] if reply.suggestions else []
    notes = {"dim": sources, "dim italic": suggestions}
    paragraphs = {style: printable("\n".join(["", *lines])) for style, lines in notes.items() if lines}
    if not sys.stdout.isatty():
        print(printable(reply.response), *paragraphs.values(), sep="\n")
        return
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.text import Text

    console = Console(highlight=False)
    console.print(Markdown(printable(reply.response), hyperlinks=False))
    for style, paragraph in paragraphs.items():
        console.print(Text(paragraph, style), soft_wrap=True)


class ProgressLine:
    """Shows work that lasts on standard error: redrawn in place where it can be, else a line at each fifth."""

    def __init__(self) -> None:
        self.is_logged = False
        """Whether the lines go to the log instead, where that has a format of its own."""
        self._began: dict[str, float] = {}
        self._shown: dict[str, int] = {}

    def __call__(self, task: str, done: int, total: int) -> None:
        # Background work must not draw over the line that someone is typing.
        redraws = sys.stderr.isatty() and threading.current_thread() is threading.main_thread()
        is_long = time.monotonic() - self._began.setdefault(task, time.monotonic()) > _QUIET_SECONDS
        percent = 100 * done // max(total, 1)
        step = percent if redraws else percent // 20
        if (is_long and done < total and step != self._shown.get(task)) or (done >= total and task in self._shown):
            self._shown[task] = step
            line = f"{printable(task)}: {percent}%"
            if self.is_logged:
                logger.info("%s", line)
            else:
                end = "\r" if redraws and done < total else "\n"
                print(line + _CLEAR_REST * redraws, end=end, file=sys.stderr, flush=True)
        if done >= total:
            self._began.pop(task, None)
            self._shown.pop(task, None)
