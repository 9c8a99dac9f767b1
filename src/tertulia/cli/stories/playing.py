"""Play stories, and put their failures into words."""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tertulia.assistant.assistant import Assistant
from tertulia.cli.stories.checking import Difference, differences, spell_filters, spell_order
from tertulia.cli.stories.schema import Story
from tertulia.core.progress import Progress, silent
from tertulia.core.reply import Reply


@dataclass(frozen=True, slots=True)
class Failure:
    """A turn, counted from 1, whose reply is not what its story expects."""

    turn: int
    said: str
    differences: list[Difference]
    reply: Reply


@contextmanager
def rehearsal(path: Path, progress: Progress = silent) -> Iterator[Assistant]:
    """Open the content on a database that is thrown away, so that the owner's own is never touched."""
    with (
        TemporaryDirectory(prefix="tertulia-", ignore_cleanup_errors=True) as folder,
        Assistant(path, db=Path(folder) / "stories.db", progress=progress) as assistant,
    ):
        assistant.wait_until_ready()
        yield assistant


def play(story: Story, assistant: Assistant) -> list[Failure]:
    """Say every turn of a story in a new session, and return those that fail."""
    failures, session_id = [], None
    for number, step in enumerate(story.turns, 1):
        reply = assistant.ask(step.say, session_id=session_id, role=story.role, user=story.user)
        session_id = reply.session_id
        if found := differences(step, reply):
            failures.append(Failure(number, step.say, found, reply))
    return failures


def describe(failure: Failure) -> str:
    """Return indented lines with what was said, what was expected, what came and the search in force."""
    search, in_force = failure.reply.search, "none"
    if search:
        in_force = (
            f"topic: {search.topic or 'none'} | filters: {spell_filters(search.filters)} | "
            f"order: {spell_order(search.order)} | total: {search.total}"
        )
    lines = [
        f'  Turn {failure.turn}: "{failure.said}"',
        *(f"    {it.key}: expected {it.expected}, got {it.came}" for it in failure.differences),
        f"    Read as: {'; '.join(failure.reply.commands)}",
        f"    Search in force: {in_force}",
        "    Response:",
        textwrap.indent(failure.reply.response, "      "),
    ]
    return "\n".join(lines)
