"""Questions about the text itself go to the ordinary engine, on a private and temporary copy of the chapters."""

import os
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tertulia.answer.markdown import item
from tertulia.assistant.resources import Resources
from tertulia.assistant.turns import Turns
from tertulia.core.blocking import Portal
from tertulia.core.events import DoneEvent, Event
from tertulia.core.request import parse_request
from tertulia.core.text import to_bytes
from tertulia.manuscript import Analysis
from tertulia.manuscript.findings import Quote
from tertulia.manuscript.text.lexicon import say
from tertulia.manuscript.text.passages import locate
from tertulia.models.encoders import installed_models


class _Offline(Resources):
    """Calls no LLM whatever the environment says, and downloads nothing."""

    def __init__(self, path: Path, database: str | os.PathLike[str]) -> None:
        super().__init__(path, database, environment={})
        self.warmer.models = installed_models()

    def refresh(self, *, is_busy: bool = False, at_once: bool = False) -> None:
        """The copy never changes."""


class TextSearch:
    """Indexes one text. Closing it deletes the copy."""

    def __init__(self, analysis: Analysis) -> None:
        self._text, self._chapters = analysis.text, analysis.chapters
        with ExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="tertulia-")))
            _write_chapters(analysis, folder / "book")
            resources = stack.enter_context(closing(_Offline(folder / "book", folder / "book.db")))
            resources.sync()
            self._portal = stack.enter_context(closing(Portal()))
            self._turns = Turns(resources)
            stack.callback(lambda: self._portal.call(self._turns.close()))
            self.close = stack.pop_all().close

    def find(self, message: str, *, only_sure: bool = False) -> list[Quote]:
        """Return the words that answer a question, if the engine finds any."""
        events: list[Event] = []
        self._portal.call(self._turns.take(parse_request({"message": message}), events.extend))
        [reply] = (event.reply for event in events if isinstance(event, DoneEvent))
        if only_sure and reply.metadata.requires_human_review:
            return []
        chapters = {say("report.chapter", chapter=it.number): it for it in self._chapters}
        found = [
            locate(quote.text, self._text, self._chapters, chapter.start_char, chapter.end_char)
            for source in reply.sources
            if reply.outcome == "answered" and (chapter := chapters.get(source.title))
            for quote in source.quotes
        ]
        return list(dict.fromkeys(filter(None, found)))


def _write_chapters(analysis: Analysis, folder: Path) -> None:
    chapters: dict[int, list[str]] = defaultdict(list)
    for paragraph in analysis.paragraphs:
        chapters[paragraph.scene.chapter].append(item(analysis.text[paragraph.start : paragraph.end]))
    folder.mkdir()
    for number, paragraphs in chapters.items():
        text = "\n\n".join([f"# {say('report.chapter', chapter=number)}", *paragraphs])
        (folder / f"{number}.md").write_bytes(to_bytes(text))
